import { join } from "node:path";
import { isSameFile } from "../data/portable-paths.js";
import { type AtomicFile, writeJson } from "../data/writing.js";
import { InputError } from "../errors.js";
import type { Watchers } from "../progress.js";
import type { CacheUse } from "./cache-use.js";
import { canonicalJson } from "./call.js";
import type { Manifest } from "./manifest.js";
import { namingFolder, OwnFiles } from "./own-files.js";
import { keepAsPrevious, PREVIOUS_FOLDER } from "./previous-runs.js";
import { manifestIn, openRunFolder, RUN_FILES, type RunFolder } from "./run-folder.js";

/** Whatever can change a run's records or figures, by name. */
function termsOf({
  study,
  rules,
  baseline,
  margin,
  settings,
  models,
  data,
  packs,
}: Manifest<unknown>): Map<string, string> {
  // Each job of a cluster has its own address, and its own path to the data.
  const identities = models.map(({ label, identity, revision }) => [
    label,
    identity.replace(/,"baseUrl":"[^"]*"/, ""),
    revision,
  ]);
  const terms = [
    ...Object.entries({ study, rules, baseline, margin }),
    ...Object.entries(settings as object),
    ...Object.entries({ models: identities, data: data.map(({ sha256 }) => sha256), packs }),
  ];
  const found = new Map<string, string>();
  for (const [name, value] of terms) {
    if (value !== undefined) found.set(found.has(name) ? `${name} used` : name, canonicalJson(value));
  }
  return found;
}

/** The first thing in which two runs differ, such as `seed (1 against 2)`. */
export function differenceBetween(first: Manifest<unknown>, second: Manifest<unknown>): string | undefined {
  const ours = termsOf(first);
  const theirs = termsOf(second);
  const name = [...ours.keys(), ...theirs.keys()].find((term) => ours.get(term) !== theirs.get(term));
  if (name === undefined) return undefined;
  const values = `${ours.get(name) ?? "none"} against ${theirs.get(name) ?? "none"}`;
  return values.length <= 120 ? `${name} (${values})` : name;
}

function whyAnotherRun(earlier: Manifest<unknown>, manifest: Manifest<unknown>): string | undefined {
  const difference = differenceBetween(earlier, manifest);
  if (difference) return difference;
  if (canonicalJson(earlier.shard) !== canonicalJson(manifest.shard)) return "its shard";
  return earlier.langgap === manifest.langgap ? undefined : "the version of langgap";
}

/** What a run will do to its folder. */
export interface FolderUse {
  /** What it writes besides its four main files, as far as that is known before it starts. */
  writes?: readonly string[];
  /** The files that it reads, which stay where they are. */
  reads?: readonly string[];
  /** True for a stage that adds to what earlier stages of its study have left in the folder. */
  inherits?: boolean;
}

/** Refuses a folder in which a run would replace its own input, or any file of the user's. */
export async function requireRoom(out: string, { writes = [], reads = [] }: FolderUse): Promise<void> {
  const files = await OwnFiles.open(out);
  const names = [...RUN_FILES, ...writes];
  const input = reads.find((path) => names.some((name) => isSameFile(path, join(out, name))));
  if (input) throw new InputError(`--out would replace ${input}, which this run reads. Name another folder.`);
  await files.requireReplaceable(names);
  if (!files.holdsRun) return;
  const previous = await OwnFiles.open(join(out, PREVIOUS_FOLDER));
  await previous.requireReplaceable([...RUN_FILES, ...files.hashes.keys()]);
}

/** A run that has ended, and is not in its folder yet. */
export interface EndedRun<Settings> {
  manifest: Manifest<Settings>;
  cacheUse: CacheUse | undefined;
  /** The run's records. */
  items: AtomicFile;
  /** True when it goes on from an unfinished run, whose replies it has. */
  isResumed: boolean;
}

/** Describes the run that the folder holds, unless the new one repeats or completes it. */
async function runWorthKeeping(
  out: string,
  earlier: Manifest | undefined,
  { manifest, items, isResumed }: EndedRun<unknown>,
): Promise<string | undefined> {
  if (!earlier) return "results that are not of this run";
  const difference = whyAnotherRun(earlier, manifest);
  if (difference) return `a run that differs in ${difference}`;
  const isCompleted = isResumed && earlier.unanswered > 0 && manifest.unanswered <= earlier.unanswered;
  const hadNoReply = earlier.unanswered > 0 && earlier.unanswered === earlier.records;
  const isRepeated = async (): Promise<boolean> => items.equals(join(out, "items.jsonl"));
  return isCompleted || hadNoReply || (await isRepeated()) ? undefined : "this run with other replies";
}

/** Writes `items.jsonl` and `run.json`. The run that was in the folder moves to `previous/` with its files. */
export async function saveRun<Settings>(
  { out, onProgress }: Watchers & { out: string },
  run: EndedRun<Settings>,
  { reads = [], inherits }: FolderUse,
): Promise<RunFolder<Settings>> {
  const { manifest, cacheUse, items } = run;
  const files = await OwnFiles.open(out);
  const earlier = await manifestIn(out);
  const held = files.holdsRun ? await runWorthKeeping(out, earlier, run) : undefined;
  const stays = (name: string): boolean =>
    (inherits === true && earlier?.study === manifest.study) ||
    reads.some((path) => isSameFile(path, join(out, name)));
  await namingFolder(out, async () => {
    if (held) {
      const previous = await keepAsPrevious(files, stays);
      onProgress?.({
        type: "warning",
        message: `${out} held ${held}. It is now in ${previous}.`,
        isRoutine: true,
      });
    }
    // A folder without a run may list a report of langgap's, which now becomes this run's.
    for (const name of RUN_FILES) files.forget(name);
    items.commit();
    const hashes = Object.fromEntries(files.hashes);
    await writeJson(join(out, "run.json"), { ...manifest, files: Object.keys(hashes), hashes, cacheUse });
    await files.saveList();
  });
  return openRunFolder(out);
}

/** Refuses an output folder that is one of the run folders being read, whose records it would replace. */
export function requireApart(out: string, folders: readonly string[]): void {
  const same = folders.find((folder) => isSameFile(folder, out));
  if (same) throw new InputError(`--out would replace the run in ${same}. Name another folder.`);
}
