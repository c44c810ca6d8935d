import { groupBy, itemAt, unique } from "../../collections.js";
import type { Manifest } from "../../runs/run-folder.js";
import { share, sum } from "../../stats/descriptive.js";
import { mcNemarP } from "../../stats/distributions.js";
import { type Gap, testGaps } from "../../stats/gaps.js";
import type { InstructionKind } from "./conditions.js";
import { type Outcome, observationOf, type Setting, settingKey, settingOf, twinKey } from "./outcomes.js";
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

export interface InstructResults {
  recommendations: Recommendation[];
  /** Native against English instructions. */
  comparisons: Comparison[];
  /** The machine-translated instruction against each of the others. */
  controls: Comparison[];
  scores: InstructionScore[];
}

function agreementOf(baseline: readonly Outcome[], other: readonly Outcome[]): Agreement {
  const twins = new Map(baseline.map((outcome) => [twinKey(outcome), outcome]));
  const asked = other.flatMap((second) => {
    const first = twins.get(twinKey(second));
    return first ? [{ first, second }] : [];
  });
  const pairs = asked.filter(({ first, second }) => first.score !== null && second.score !== null);
  const count = (firstScore: number, secondScore: number): number =>
    pairs.filter(({ first, second }) => first.score === firstScore && second.score === secondScore).length;
  const leanings = [...groupBy(pairs, ({ first }) => first.id).values()].map((repeats) =>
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

type Pairing = [baseline: InstructionKind, other: InstructionKind];

/** Makes the pairings in every setting of one model, and tests them as one Holm family. */
function compare(settings: readonly Outcome[][], pairings: Pairing[], margin: number): Comparison[] {
  const contrasts = settings.flatMap((outcomes) => {
    const byKind = groupBy(outcomes, ({ condition }) => condition.instruction);
    return pairings.flatMap(([baseline, other]) => {
      const [first, second] = [byKind.get(baseline), byKind.get(other)];
      return first && second ? [{ baseline, other, first, second }] : [];
    });
  });
  const gaps = testGaps(
    contrasts.map(({ first, second }) => ({
      baseline: first.map(observationOf),
      other: second.map(observationOf),
      paired: true,
    })),
    margin,
  );
  return contrasts.map(({ baseline, other, first, second }, index) => ({
    ...settingOf(itemAt(first, 0)),
    baseline,
    other,
    gap: itemAt(gaps, index),
    agreement: agreementOf(first, second),
  }));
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
  outcomes: readonly Outcome[],
  { rules, margin }: Manifest<unknown>,
): InstructResults {
  const models = [...groupBy(outcomes, ({ model }) => model).values()].map((ofModel) => [
    ...groupBy(ofModel, (outcome) => settingKey(settingOf(outcome))).values(),
  ]);
  const compared = (...pairings: Pairing[]): Comparison[] =>
    models.flatMap((settings) => compare(settings, pairings, margin / 100));
  const comparisons = compared(["english", "native"]);
  return {
    recommendations: [...groupBy(comparisons, subjectKey).values()].map((group) => {
      const { model, task, language } = itemAt(group, 0);
      return { model, task, language, advice: adviceOf(group) };
    }),
    comparisons,
    controls: compared(["english", "translated"], ["native", "translated"]),
    scores: models
      .flat()
      .flatMap((setting) => [...groupBy(setting, ({ condition }) => condition.instruction).values()])
      .map((group) => scoreInstruction(group, rules)),
  };
}
