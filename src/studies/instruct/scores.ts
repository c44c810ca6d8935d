import { groupBy, itemAt } from "../../collections.js";
import type { Rules } from "../../runs/options.js";
import { share } from "../../stats/descriptive.js";
import type { Estimate } from "../../stats/estimates.js";
import { type GroupScore, scoreGroup } from "../../stats/gaps.js";
import type { InstructionKind } from "./conditions.js";
import { macroF1 } from "./macro-f1.js";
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
