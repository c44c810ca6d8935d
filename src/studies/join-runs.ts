import { basename, resolve } from "node:path";
import { groupBy, groupsOf, itemAt, unique } from "../collections.js";
import { portablePath } from "../data/portable-paths.js";
import { InputError } from "../errors.js";
import { counted, listed } from "../language/english.js";
import type { AbilityScore, Bars, Overview, Summary } from "../report/findings.js";
import { mainTables } from "../report/main-table.js";
import { provenanceOf } from "../report/publish.js";
import { scoreMatrices } from "../report/score-matrix.js";
import { canonicalJson } from "../runs/call.js";
import type { Manifest } from "../runs/manifest.js";
import { openRunFolder, RUN_FORMAT } from "../runs/run-folder.js";
import { type JoinedRun, withBenchmarksApart } from "./joined-benchmarks.js";
import { studyOf } from "./rebuild-report.js";

/** The `results` of `joinRuns`. */
export interface JoinResults {
  scores: AbilityScore[];
}

/** What decides a run's items, and how they are graded. */
function termsOf({ rules, baseline, settings }: Manifest): Record<string, unknown> {
  const {
    suite,
    suiteVersion,
    suiteVersions,
    cases,
    levels,
    subjects,
    split,
    shots,
    limit,
    items,
    problems,
    seed,
    prompts,
    method,
  } = settings;
  return {
    rules,
    baseline,
    suite,
    version: suiteVersion ?? suiteVersions,
    cases,
    levels,
    subjects,
    split,
    shots,
    size: [limit, items, problems],
    seed,
    prompt: (prompts as string[] | undefined)?.[0] ?? "letter",
    method,
  };
}

/** Among the runs that share a table. */
function differences(runs: readonly JoinedRun[]): string[] {
  const abilitiesOf = ({ scores }: Overview): string[] => scores.map(({ ability }) => ability);
  const varies = (values: readonly unknown[]): boolean => unique(values.map(canonicalJson)).length > 1;
  return unique(runs.flatMap(({ overview }) => abilitiesOf(overview))).flatMap((ability) => {
    const manifests = runs
      .filter(({ overview }) => abilitiesOf(overview).includes(ability))
      .map(({ manifest }) => manifest);
    const terms = manifests.map(termsOf);
    // The data of `gap` is the scores themselves.
    const files = groupsOf(
      manifests.flatMap(({ study, data }) => (study === "gap" ? [] : data)),
      ({ name }) => basename(name),
    );
    const names = varies(manifests.map(({ study }) => study))
      ? ["study"]
      : [
          ...Object.keys(itemAt(terms, 0)).filter((name) => varies(terms.map((one) => one[name]))),
          ...(files.some((same) => varies(same.map(({ sha256 }) => sha256))) ? ["data"] : []),
        ];
    return names.length > 0
      ? [`The runs of "${ability}" differ in ${listed(names)}, so their scores may not be comparable.`]
      : [];
  });
}

/**
 * Joins several run folders in tables of models by languages, and writes nothing. The command is
 * `langgap report`.
 */
export async function joinRuns(paths: readonly string[]): Promise<Summary<JoinResults>> {
  const read: JoinedRun[] = [];
  for (const path of unique(paths.map((one) => resolve(one)))) {
    const folder = await openRunFolder(path);
    const { manifest } = folder;
    const { overview } = await (await studyOf(folder)).conclude(folder);
    if (!overview)
      throw new InputError(`The run in ${portablePath(path)} has no scores by language to join.`);
    read.push({ name: portablePath(path), manifest, overview });
  }
  const runs = withBenchmarksApart(read);
  const rowOf = ({ model, ability }: AbilityScore): string => `${model}\n${ability}`;
  const keyOf = ({ model, ability, language }: AbilityScore): string => [model, ability, language].join("\n");
  const all = runs.flatMap(({ name, overview }) => overview.scores.map((score) => ({ name, score })));
  // Runs of one model in different languages share a row, and each has the baseline.
  const clashing = new Set(
    groupsOf(all, ({ score }) => keyOf(score))
      .filter((same) => unique(same.map(({ score }) => score.score?.value)).length > 1)
      .map((same) => rowOf(itemAt(same, 0).score)),
  );
  const scores = all.map(({ name, score }) =>
    clashing.has(rowOf(score)) ? { ...score, model: `${score.model} (${name})` } : score,
  );
  const baseline = listed(unique(runs.map(({ overview }) => overview.baseline)));
  const manifests = runs.map(({ manifest }) => manifest);
  const hasSeveralAbilities = unique(scores.map(({ ability }) => ability)).length > 1;
  const unfinished = runs.filter(({ manifest }) => manifest.unanswered > 0 || manifest.shard);
  return {
    format: RUN_FORMAT,
    study: "joined",
    title: `${counted(runs.length, "run")} side by side`,
    answer: [],
    complete: unfinished.length === 0,
    warnings: [...differences(runs), ...unfinished.map(({ name }) => `${name} is incomplete, or a shard.`)],
    findings: [
      ...(hasSeveralAbilities ? mainTables({ baseline, scores }) : []),
      ...scoreMatrices({ baseline, scores }),
      ...scoreCharts(scores),
    ],
    provenance: unique(manifests.flatMap(provenanceOf)),
    results: { scores },
  };
}

function scoreCharts(scores: readonly AbilityScore[]): Bars[] {
  return [...groupBy(scores, ({ ability }) => ability)].map(([ability, ofAbility]) => ({
    type: "bars",
    title: `${ability}, with 95% intervals`,
    axis: { name: "Score", unit: "percent" },
    bars: ofAbility.flatMap(({ model: series, language: label, score }) =>
      score ? [{ label, series, value: score.value, low: score.low, high: score.high }] : [],
    ),
  }));
}
