import { contrast } from "../../analysis/contrast.js";
import type { Standings } from "../../analysis/standings.js";
import { groupBy, groupsOf, itemAt, unique } from "../../collections.js";
import type { Manifest } from "../../runs/manifest.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Gate } from "../../scorecard/gate.js";
import { scorecard } from "../../scorecard/scorecard.js";
import { share, sum } from "../../stats/descriptive.js";
import { mcNemarP } from "../../stats/distributions.js";
import type { Gap } from "../../stats/gaps.js";
import type { InstructionKind } from "./conditions.js";
import { subjectName, variantName } from "./naming.js";
import { type InstructRow, observe, type Setting, settingKey, settingOf, twinKey } from "./rows.js";
import { type InstructionScore, scoreInstruction } from "./scores.js";

/** Counts of the items scored under both of two instructions. */
export interface Agreement {
  both: number;
  onlyBaseline: number;
  onlyOther: number;
  neither: number;
  /** McNemar's exact test, with no allowance for clusters or other comparisons. An item's repeats count once. */
  mcNemarP: number;
  /** The share of items with the same output under both. */
  identical: number | null;
  /** Items that only one of the two was asked. */
  unpaired: number;
}

/** `gap` is the score under `other` less that under `baseline`. */
export interface Comparison extends Setting {
  baseline: InstructionKind;
  other: InstructionKind;
  gap: Gap;
  agreement: Agreement;
}

/** `depends` is for settings that point different ways, and `inconclusive` for too many cut-off or failed replies. */
export type Advice = "english" | "native" | "no evidence" | "depends" | "inconclusive";

export interface Recommendation extends Pick<Setting, "model" | "task" | "language"> {
  advice: Advice;
}

/** The `results` of `runInstruct` and `analyseInstruct`. */
export interface InstructResults extends Standings {
  recommendations: Recommendation[];
  /** Native against English instructions. */
  comparisons: Comparison[];
  /** The machine-translated instruction against each of the others. */
  controls: Comparison[];
  scores: InstructionScore[];
  /** With `within` or `maxGap`, on what native instructions lose to English ones. */
  gate?: Gate;
}

function agreementOf(baseline: readonly InstructRow[], other: readonly InstructRow[]): Agreement {
  const twins = new Map(baseline.map((outcome) => [twinKey(outcome), outcome]));
  const asked = other.flatMap((second) => {
    const first = twins.get(twinKey(second));
    return first ? [{ first, second }] : [];
  });
  const pairs = asked.filter(({ first, second }) => first.score !== null && second.score !== null);
  const count = (firstScore: number, secondScore: number): number =>
    pairs.filter(({ first, second }) => first.score === firstScore && second.score === secondScore).length;
  const leanings = groupsOf(pairs, ({ first }) => first.id).map((repeats) =>
    Math.sign(
      sum(repeats.map(({ first, second }) => Number(second.score === 1) - Number(first.score === 1))),
    ),
  );
  const leaning = (sign: number): number => leanings.filter((one) => one === sign).length;
  return {
    both: count(1, 1),
    onlyBaseline: count(1, 0),
    onlyOther: count(0, 1),
    neither: count(0, 0),
    mcNemarP: mcNemarP(leaning(-1), leaning(1)),
    identical: share(pairs, ({ first, second }) => first.output === second.output),
    unpaired: baseline.length + other.length - 2 * asked.length,
  };
}

/** Sets one instruction of a model against others in every setting, as one Holm family. */
function compare(
  rows: readonly InstructRow[],
  margin: number,
  ...pairs: [InstructionKind, InstructionKind][]
): Comparison[] {
  const design = {
    within: (row: InstructRow) => [settingKey(settingOf(row))],
    by: ({ condition }: InstructRow) => condition.instruction,
  };
  return contrast(rows, { ...design, against: pairs, margin, observe }).map(
    ({ first, baselineLevel, level, baseline, other, gap }) => ({
      ...settingOf(first),
      baseline: baselineLevel as InstructionKind,
      other: level as InstructionKind,
      gap,
      agreement: agreementOf(baseline, other),
    }),
  );
}

function adviceOf(comparisons: readonly Comparison[]): Advice {
  const verdicts = unique(comparisons.map(({ gap }) => gap.verdict));
  if (verdicts.includes("better")) return verdicts.includes("worse") ? "depends" : "native";
  if (verdicts.includes("worse")) return "english";
  return verdicts.includes("inconclusive") ? "inconclusive" : "no evidence";
}

export function subjectKey({ model, task, language }: Pick<Setting, "model" | "task" | "language">): string {
  return JSON.stringify([model, task, language]);
}

export function instructResults(
  outcomes: readonly InstructRow[],
  { rules, margin }: Manifest<unknown>,
): InstructResults {
  const models = groupsOf(outcomes, ({ model }) => model);
  const comparisons = models.flatMap((rows) => compare(rows, margin, ["english", "native"]));
  return {
    recommendations: groupsOf(comparisons, subjectKey).map((group) => {
      const { model, task, language } = itemAt(group, 0);
      return { model, task, language, advice: adviceOf(group) };
    }),
    comparisons,
    controls: models.flatMap((rows) =>
      compare(rows, margin, ["english", "translated"], ["native", "translated"]),
    ),
    scores: models
      .flatMap((rows) => groupsOf(rows, (row) => settingKey(settingOf(row))))
      .flatMap((setting) => groupsOf(setting, ({ condition }) => condition.instruction))
      .map((group) => scoreInstruction(group, rules)),
  };
}

/** English instructions stand in the baseline language's place, and each setting in a probe's. */
export function instructGate(outcomes: readonly InstructRow[], run: RunFolder<unknown>): Gate | undefined {
  const { within, maxGap, margin } = run.manifest;
  if ((within ?? maxGap) === undefined) return undefined;
  const baseline = "English instructions";
  const compared = outcomes.filter(({ condition }) => condition.instruction !== "translated");
  const nameOf = (row: InstructRow): string =>
    `${subjectName(settingOf(row))}, ${variantName(row.condition)}`;
  const probes = [...groupBy(compared, nameOf)].map(([name, rows]) => ({
    probe: name,
    title: name,
    observations: rows.map((row) => ({
      ...observe(row),
      language: row.condition.instruction === "english" ? baseline : row.language,
    })),
  }));
  return scorecard(probes, { baseline, margin, family: "model" }, run).gate;
}
