import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../errors.js";
import { languageCode, languageName } from "../../language/codes.js";
import { firstFew } from "../../language/english.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import type { GivenRecord } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import { openRunFolder } from "../../runs/run-folder.js";
import { requireApart } from "../../runs/save-run.js";
import { conclude, type GapResults, type GapSettings } from "./conclude.js";
import type { LoadedScores } from "./load-scores.js";
import { loadScores } from "./load-scores.js";
import type { GapOptions } from "./options.js";
import { GAP_OPTIONS } from "./options.js";
import { columnsOf } from "./scores.js";

/** Past this, a column is no grouping. */
const MOST_GROUPS = 500;

/** The difference between two benchmarks is no language gap. `tasks` are each language's. */
function requireSharedTask(tasks: ReadonlyMap<string, Set<string>>, baseline: string): void {
  const inBaseline = tasks.get(baseline);
  for (const [language, ofLanguage] of inBaseline ? tasks : []) {
    if ([...ofLanguage].some((task) => inBaseline?.has(task))) continue;
    throw new InputError(
      `${languageName(language)} has ${firstFew([...ofLanguage], 3)}, and ${languageName(baseline)} has ${firstFew([...(inBaseline ?? [])], 3)}. ` +
        "Different benchmarks cannot be paired. If they hold the same items, name their id with --id-field. To compare them anyway, pass --unpaired.",
    );
  }
}

/** Writes the scores of the wanted languages, and returns the names of their metrics. */
async function addScores(run: Run, { forEach }: LoadedScores, options: GapOptions): Promise<string[]> {
  const base = languageCode(options.baseline ?? "en");
  const chosen = options.langs && [base, ...options.langs.map(languageCode)];
  const present = new Set<string>();
  const metrics = new Set<string>();
  const tasks = new Map<string, Set<string>>();
  const values = new Map(columnsOf(options).map((column) => [column, new Set<string | undefined>()]));
  await forEach((given) => {
    const { metric: suite, id, language, model, repeat, cluster = id, fingerprint, status, score } = given;
    const { scores = {}, groups, prompt, response, error } = given;
    present.add(language);
    if (chosen && !chosen.includes(language)) return;
    metrics.add(suite);
    if (given.numberedIn)
      tasks.set(language, (tasks.get(language) ?? new Set<string>()).add(given.numberedIn));
    for (const [column, seen] of values)
      if (language === base && seen.add(groups?.[column]).size > MOST_GROUPS)
        throw new InputError(
          `--by ${column} makes over ${MOST_GROUPS} groups. Name a column that many items share.`,
        );
    run.add({
      suite,
      id,
      language,
      model,
      repeat,
      cluster,
      fingerprint,
      status,
      score,
      scores,
      groups,
      prompt,
      response,
      error,
    } as GivenRecord);
  });
  const has = `They have ${[...present].join(", ")}.`;
  if (!present.has(base))
    throw new InputError(`The scores have no ${base} to measure gaps from. ${has} Name one with --baseline.`);
  const missing = chosen?.find((code) => !present.has(code));
  if (missing) throw new InputError(`The scores have no ${missing}. ${has} Check --langs.`);
  if (!options.unpaired) requireSharedTask(tasks, base);
  return [...metrics];
}

/** What a gate must know of the runs whose records it is given. */
async function sourceRunsAt(folders: string[]): Promise<GapSettings["sourceRuns"]> {
  const runs = await Promise.all(
    folders.filter((path) => existsSync(join(path, "run.json"))).map(openRunFolder),
  );
  const cached = runs.flatMap(({ path, cacheUse }) => (cacheUse ? [{ path, cacheUse }] : []));
  return cached.length > 0 ? cached : undefined;
}

/**
 * Gives the gap, its interval and a report for scores that were made elsewhere. `scores` may hold rows, as
 * objects, as well as paths. The command is `langgap gap`.
 */
export async function runGap(options: GapOptions): Promise<Summary<GapResults>> {
  checkOptions(GAP_OPTIONS, options);
  const { idField, cluster, maxScore, unpaired, maxGap, within } = options;
  const loaded = await loadScores(options.scores, options);
  const { data, notes } = loaded;
  const runs = data.filter(({ path }) => basename(path) === "items.jsonl").map(({ path }) => dirname(path));
  requireApart(options.out, runs);
  const sourceRuns = (maxGap ?? within) === undefined ? undefined : await sourceRunsAt(runs);
  const by = options.by === undefined ? undefined : columnsOf(options);
  const tasks = loaded.tasks.length > 0 ? loaded.tasks : undefined;
  const settings: GapSettings = {
    idField,
    cluster,
    maxScore,
    by,
    unpaired,
    notes,
    tasks,
    sourceRuns,
  };
  const folder = await Run.perform(
    { study: "gap", settings, data, gate: options, inputs: false },
    options,
    async (run) => {
      settings.metric = (await addScores(run, loaded, options)).join("; ");
    },
  );
  return publish(folder, await conclude(folder));
}
