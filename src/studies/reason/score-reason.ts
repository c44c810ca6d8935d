import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { groupsOf, unique } from "../../collections.js";
import { type DataFile, localFile } from "../../data/datasets.js";
import { filesAt, isFolder, tablesIn } from "../../data/table-files.js";
import { withTwinIds } from "../../data/twin-ids.js";
import { InputError } from "../../errors.js";
import { languageCode } from "../../language/codes.js";
import { PackRegistry } from "../../language/packs.js";
import { splitReasoning } from "../../models/reasoning.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { assignCauses } from "../../runs/faults.js";
import { DEFAULT_SEED } from "../../runs/options.js";
import type { ItemRecord } from "../../runs/records.js";
import { completeRecord } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import { requireApart } from "../../runs/save-run.js";
import { concludeRun, type ReasonResults, type RunSettings } from "./conclude-run.js";
import { problemsInRows, problemsInSuite } from "./generation-problems.js";
import type { Generation } from "./generations.js";
import { readGenerations } from "./generations.js";
import { Grader } from "./grading/grader.js";
import type { ScoreReasonOptions } from "./options.js";
import { SCORE_REASON_OPTIONS } from "./options.js";
import { splitReply } from "./prefill.js";
import { problemGrades } from "./probe.js";
import type { PosedProblem } from "./problem-set.js";
import { resultFileAt, STAGE_OF } from "./tables/published-results.js";
import { refuseToReplace } from "./tables/result-sources.js";
import { wordingOf } from "./wording.js";

/** A run folder gives its records, and a tree of the paper's results the files that hold replies. */
function filesOf(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    if (existsSync(join(path, "run.json"))) return [join(path, "items.jsonl")];
    const published = tablesIn(path, 4).filter((file) => resultFileAt(file)?.kind === "items");
    return published.length > 0 ? published : filesAt([path], () => true);
  });
}

function inLanguages(
  all: readonly Generation[],
  { langs, baseline = "en" }: ScoreReasonOptions,
): Generation[] {
  const present = unique(all.map(({ language }) => language));
  const languages = unique([baseline, ...(langs ?? present)].map(languageCode));
  const missing = languages.find((code) => !present.includes(code));
  if (missing)
    throw new InputError(
      `The responses have no ${missing}. They have ${present.join(", ")}. Check --langs and --baseline.`,
    );
  return languages.flatMap((code) => all.filter(({ language }) => language === code));
}

function requireDistinct(generations: readonly Generation[]): void {
  const same = groupsOf(generations, (one) => [
    one.id,
    one.language,
    one.problem.suite,
    one.model,
    one.seed,
    one.condition.aid,
  ]);
  const [first, second] = same.find(({ length }) => length > 1) ?? [];
  if (!first || !second) return;
  throw new InputError(
    `${second.place}: the id ${second.id} already has a response in ${second.language}, at ${first.place}. ` +
      'Tell them apart with a "model" or "seed" column.',
  );
}

function gradeGenerations(
  generations: readonly Generation[],
  problemOf: (generation: Generation) => PosedProblem,
  grader: Grader,
): ItemRecord[] {
  const seeds = unique(generations.map(({ seed }) => seed)).sort((first = -1, second = -1) => first - second);
  const replies = generations.map((generation) => {
    const { response, reasoning, status } = generation;
    const split = reasoning === undefined ? splitReasoning(response) : { text: response, reasoning };
    return {
      ...generation,
      split: splitReply({ ...split, status: status === "failed" ? "answered" : status }),
    };
  });
  const thinkers = new Set(replies.flatMap(({ model, split }) => (split.reasoning === null ? [] : [model])));
  return replies.map((reply) => {
    const { id, language, model, seed, condition, status, split } = reply;
    const problem = problemOf(reply);
    const graded =
      status === "failed"
        ? { score: null, scores: {}, found: {}, gold: problem.answer }
        : grader.grade(problem, status, split, thinkers.has(model));
    const record = completeRecord("reason", {
      stage: STAGE_OF[condition.aid],
      suite: problem.suite,
      id,
      language,
      model,
      condition,
      cluster: problem.cluster,
      repeat: seeds.indexOf(seed),
      seed,
      status,
      prompt: reply.problem.question || problem.question,
      ...graded,
      grades: problemGrades(graded),
    });
    assignCauses(record, "wrong answer");
    return record;
  });
}

/**
 * Grades replies that were generated elsewhere, and measures the gap in them. The command is
 * `langgap reason score`.
 */
export async function scoreReason(options: ScoreReasonOptions): Promise<Summary<ReasonResults>> {
  checkOptions(SCORE_REASON_OPTIONS, options);
  const paths = filesOf(options.responses);
  requireApart(options.out, paths.filter((path) => basename(path) === "items.jsonl").map(dirname));
  await refuseToReplace(options.out, "score");
  const files: DataFile[] = [];
  const read: Generation[][] = [];
  for (const path of paths) {
    read.push(await readGenerations(path));
    files.push(await localFile(path));
  }
  const generations = inLanguages(
    groupsOf(read.flat(), ({ problem }) => problem.suite).flatMap(withTwinIds),
    options,
  );
  requireDistinct(generations);

  const { suite, langs, rules = "corrected" } = options;
  const registry = await PackRegistry.open(options.packs);
  const problems = suite
    ? await problemsInSuite(suite, generations, options)
    : await problemsInRows(generations, registry);
  const grader = await Grader.open(wordingOf(await registry.get("en")), rules);
  const records = gradeGenerations(generations, (reply) => problems.of(reply), grader);

  // Whatever reads the records of `reason run` reads these too.
  const settings: RunSettings = {
    command: "run",
    suite,
    langs,
    seed: DEFAULT_SEED,
    dataWarnings: problems.dataWarnings,
  };
  const plan = {
    study: "reason",
    gate: options,
    settings,
    data: [...problems.data, ...files],
    packs: problems.packs ?? registry.versions(),
  };
  const folder = await Run.perform(plan, options, async (run) => {
    for (const record of records) run.add(record);
  });
  return publish(folder, await concludeRun(folder));
}
