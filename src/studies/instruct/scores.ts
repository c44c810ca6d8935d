import { groupBy, itemAt, unique } from "../../collections.js";
import type { Rules } from "../../runs/options.js";
import { mean, share, sum } from "../../stats/descriptive.js";
import { type Estimate, estimateScore } from "../../stats/estimates.js";
import { type GroupScore, scoreGroup } from "../../stats/gaps.js";
import type { InstructionKind } from "./conditions.js";
import { UNDETERMINED } from "./output-language.js";
import { type InstructRow, observe, type Setting, settingOf } from "./rows.js";

/** One instruction in one setting. `score` is exact match, or accuracy. Rates are shares of the scored items. */
export interface InstructionScore extends Setting, GroupScore {
  instruction: InstructionKind;
  exactMatch?: Record<Rules, number | null>;
  macroF1?: Estimate | null;
  /** How often each class was chosen. */
  predicted?: Record<string, number>;
  right: number;
  refused: number | null;
  notFollowing: number | null;
  empty: number | null;
  echoes: number | null;
  wrongLanguage?: Record<Rules, number | null>;
  /** How many outputs were in each language. */
  outputLanguages?: Record<string, number>;
}

export interface Classified {
  id: string;
  answer: string;
  /** Null when the reply named no class. */
  output: string | null;
  cluster: string;
}

/** The mean F1 of the classes that occur, with an interval from each item's influence on it (the delta method). */
export function macroF1(items: readonly Classified[]): Estimate | null {
  const names = unique(items.flatMap(({ answer, output }) => [answer, output ?? answer]));
  const hitsOf = ({ answer, output }: Classified, name: string): number =>
    answer === name && output === name ? 2 : 0;
  const usesOf = ({ answer, output }: Classified, name: string): number =>
    Number(answer === name) + Number(output === name);
  const classes = names.map((name) => {
    const uses = mean(items.map((item) => usesOf(item, name)));
    return { name, uses, f1: mean(items.map((item) => hitsOf(item, name))) / uses };
  });
  const value = mean(classes.map(({ f1 }) => f1));
  const influenceOf = (item: Classified): number =>
    sum(classes.map(({ name, uses, f1 }) => (hitsOf(item, name) - f1 * usesOf(item, name)) / uses)) /
    classes.length;
  return estimateScore(
    items.map((item) => ({ value: value + influenceOf(item), item: item.id, cluster: item.cluster })),
  );
}

function tally(values: readonly string[]): Record<string, number> {
  return Object.fromEntries(
    [...groupBy(values, (value) => value)].map(([value, group]) => [value, group.length]),
  );
}

function underBothRules(rate: (rules: Rules) => number | null): Record<Rules, number | null> {
  return { published: rate("published"), corrected: rate("corrected") };
}

function textMeasures(scored: readonly InstructRow[], rules: Rules): Partial<InstructionScore> {
  const isWrong = ({ language, outputLanguage }: InstructRow, under: Rules): boolean =>
    ![language, UNDETERMINED, undefined].includes(outputLanguage?.[under]);
  return {
    exactMatch: underBothRules((under) => share(scored, ({ scores }) => scores[under] === 1)),
    wrongLanguage: underBothRules((under) => share(scored, (outcome) => isWrong(outcome, under))),
    outputLanguages: tally(scored.map(({ outputLanguage }) => outputLanguage?.[rules] ?? "empty")),
  };
}

function classMeasures(scored: readonly InstructRow[]): Partial<InstructionScore> {
  return {
    macroF1: macroF1(
      scored.map(({ id, answers, output, cluster }) => ({ id, answer: itemAt(answers, 0), output, cluster })),
    ),
    predicted: tally(scored.flatMap(({ output }) => output ?? [])),
  };
}

/** Summarises the outcomes of one instruction in one setting. */
export function scoreInstruction(outcomes: readonly InstructRow[], rules: Rules): InstructionScore {
  const first = itemAt(outcomes, 0);
  const scored = outcomes.filter(({ score }) => score !== null);
  const rateOf = (flag: "notFollowing" | "echo"): number | null =>
    share(
      scored.filter((outcome) => outcome[flag] !== undefined),
      (outcome) => outcome[flag] === true,
    );
  const classifies = first.scorer === "label";
  return {
    ...settingOf(first),
    instruction: first.condition.instruction,
    ...scoreGroup(outcomes.map(observe)),
    right: scored.filter(({ score }) => score === 1).length,
    truncated: share(scored, ({ cutOff }) => cutOff === true),
    refused: share(scored, ({ status }) => status === "refused"),
    notFollowing: rateOf("notFollowing"),
    empty: classifies ? null : share(scored, ({ output }) => output === ""),
    echoes: rateOf("echo"),
    ...(classifies ? classMeasures(scored) : textMeasures(scored, rules)),
  };
}
