import { existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeJson } from "../data/writing.js";
import { InputError } from "../errors.js";
import type { Watchers } from "../progress.js";
import { canonicalJson } from "./call.js";
import type { CacheUse } from "./freshness.js";
import { type Manifest, openRunFolder, type RunFolder } from "./run-folder.js";

const RUN_FILES = ["run.json", "items.jsonl", "summary.json", "report.html"];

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
  const [ours, theirs] = [termsOf(first), termsOf(second)];
  const name = [...ours.keys(), ...theirs.keys()].find((term) => ours.get(term) !== theirs.get(term));
  if (name === undefined) return undefined;
  const values = `${ours.get(name) ?? "none"} against ${theirs.get(name) ?? "none"}`;
  return values.length <= 120 ? `${name} (${values})` : name;
}

async function whyAnotherRun(out: string, manifest: Manifest<unknown>): Promise<string | undefined> {
  if (!existsSync(join(out, "run.json"))) return undefined;
  try {
    const earlier = (await openRunFolder(out)).manifest;
    const sameShard = canonicalJson(earlier.shard) === canonicalJson(manifest.shard);
    return differenceBetween(earlier, manifest) ?? (sameShard ? undefined : "its shard");
  } catch {
    return "its format";
  }
}

/** Writes `run.json` after `commitItems`. A different run that was in the folder moves to `previous/`. */
export async function saveRun<Settings>(
  { out, onProgress }: Watchers & { out: string },
  manifest: Manifest<Settings>,
  cacheUse: CacheUse | undefined,
  commitItems: () => void,
): Promise<RunFolder<Settings>> {
  const difference = await whyAnotherRun(out, manifest);
  if (difference) {
    const previous = join(out, "previous");
    mkdirSync(previous, { recursive: true });
    for (const name of RUN_FILES) {
      rmSync(join(previous, name), { force: true });
      if (existsSync(join(out, name))) renameSync(join(out, name), join(previous, name));
    }
    const message = `${out} held a run that differs in ${difference}. It is now in ${previous}, until the next one.`;
    onProgress?.({ type: "warning", message });
  }
  commitItems();
  await writeJson(join(out, "run.json"), { ...manifest, cacheUse });
  return openRunFolder(out);
}

/** Refuses an output folder that is one of the run folders being read, whose records it would replace. */
export function requireApart(out: string, folders: readonly string[]): void {
  if (!existsSync(out)) return;
  const same = folders.find((folder) => existsSync(folder) && realpathSync(folder) === realpathSync(out));
  if (same) throw new InputError(`--out would replace the run in ${same}. Name another folder.`);
}
