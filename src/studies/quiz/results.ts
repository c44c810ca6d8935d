import { type Compared, contrast } from "../../analysis/contrast.js";
import { observationOf, type Row, rateOf } from "../../analysis/rows.js";
import type { Standings } from "../../analysis/standings.js";
import { groupBy, itemAt } from "../../collections.js";
import type { Method } from "../../eval/benchmarks/options.js";
import { languageNamed } from "../../language/file-names.js";
import type { Manifest } from "../../runs/manifest.js";
import type { GenerationOptions, ItemOptions } from "../../runs/options.js";
import type { ProbeScores, Scorecard } from "../../scorecard/card.js";
import { byPlace } from "../../scorecard/cells.js";
import { share } from "../../stats/descriptive.js";
import type { Estimate } from "../../stats/estimates.js";
import {
  type Gap,
  type GroupScore,
  type LanguageGap,
  pairDifferences,
  scoreGroup,
} from "../../stats/gaps.js";
import type { QuizFields } from "./probe.js";
import type { Split } from "./set-files.js";

export interface QuizSettings extends ItemOptions, GenerationOptions {
  sets: string[];
  baselineSet: string;
  split: Split;
  shots: number;
  subjects?: string[];
  method?: Method;
  leftOut: string[];
}

export type QuizRow = Row<QuizFields>;

/** A set's accuracy, and its gap to the baseline set on the items that both have. */
export interface SetGap extends LanguageGap {
  set: string;
  method: Method;
  shared: number;
  /** The share of replies that name no option. They count as wrong. */
  unread: number | null;
  refused: number | null;
}

/** The second set less the first. */
export interface SetPair {
  model: string;
  first: string;
  second: string;
  shared: number;
  gap: Gap;
}

export type Grouping = "category" | "group" | "sensitivity" | "subject";

export interface GroupAccuracy {
  model: string;
  set: string;
  by: Grouping;
  name: string;
  scored: number;
  score: Estimate | null;
}

/** The `results` of `runQuiz`. */
export interface QuizResults extends Omit<Scorecard, "gaps">, Standings {
  gaps: SetGap[];
  /** Every two sets in one language, other than the baseline set. */
  pairs: SetPair[];
  breakdown: GroupAccuracy[];
}

export const GROUPINGS: Record<Grouping, (outcome: QuizRow) => string | undefined> = {
  category: ({ category }) => category,
  // lm-evaluation-harness reports four groups where Global-MMLU has six categories.
  group: ({ category }) => (category === "Business" || category === "Medical" ? "Other" : category),
  sensitivity: ({ sensitivity }) => sensitivity,
  subject: ({ subject }) => subject || undefined,
};

export function isUnread({ choice, score, status }: QuizRow): boolean {
  return !choice && score !== null && status !== "refused";
}

function scoreOf(rows: readonly QuizRow[]): GroupScore {
  return scoreGroup(rows.map((row) => observationOf(row)));
}

function sharedCount({ tested }: Compared<QuizRow>): number {
  return pairDifferences(tested).length;
}

function breakdownOf(rows: readonly QuizRow[]): GroupAccuracy[] {
  const { model, suite: set } = itemAt(rows, 0);
  return Object.entries(GROUPINGS).flatMap(([by, nameOf]) =>
    [...groupBy(rows, nameOf)].flatMap(([name, group]) => {
      const { score, scored } = scoreOf(group);
      return name === undefined ? [] : [{ model, set, by: by as Grouping, name, scored, score }];
    }),
  );
}

/** A set stands in a language's place, since a language may have several. */
export function quizScores(rows: readonly QuizRow[]): ProbeScores {
  const sets = new Map<string, string>();
  const bySet = rows.map((row) => {
    const label = setLabel({ set: row.suite, language: row.language });
    sets.set(label, row.suite);
    return { ...row, language: label };
  });
  return {
    probe: "quiz",
    title: "multiple choice",
    unit: "question",
    rows: bySet,
    observations: bySet.map((row) => observationOf(row)),
    opens: ({ model, language }) => ({ model, set: sets.get(language) }),
  };
}

export function quizResults(
  rows: readonly QuizRow[],
  { cards, effects, gate }: Scorecard,
  { margin, settings }: Manifest<QuizSettings>,
): QuizResults {
  const { baselineSet, sets } = settings;
  const placeOf = ({ suite }: QuizRow): number => (suite === baselineSet ? -1 : sets.indexOf(suite));
  const by = ({ suite }: QuizRow): string => suite;
  const results: QuizResults = { cards, effects, gate, gaps: [], pairs: [], breakdown: [] };
  for (const [model, unordered] of groupBy(rows, (row) => row.model)) {
    const ordered = unordered.toSorted((first, second) => placeOf(first) - placeOf(second));
    const inBaseline = ordered.filter(({ suite }) => suite === baselineSet).map((row) => observationOf(row));
    for (const [set, group] of groupBy(ordered, by)) {
      const { language, method } = itemAt(group, 0);
      const [cell] = byPlace(cards)({ model, language: setLabel({ set, language }) })[0]?.cells ?? [];
      const other = group.map((row) => observationOf(row));
      results.gaps.push({
        model,
        set,
        language,
        method,
        ...scoreOf(group),
        shared: pairDifferences({ baseline: inBaseline, other, paired: true }).length,
        unread: share(group, isUnread),
        refused: rateOf(group, "refused"),
        gap: (inBaseline.length > 0 && cell?.gap) || null,
      });
      results.breakdown.push(...breakdownOf(group));
    }
    const others = ordered.filter(({ suite }) => suite !== baselineSet);
    for (const pair of contrast(others, {
      by,
      within: ({ language }) => [language],
      margin,
      observe: observationOf,
    }))
      results.pairs.push({
        model,
        first: pair.baselineLevel,
        second: pair.level,
        shared: sharedCount(pair),
        gap: pair.gap,
      });
  }
  return results;
}

/** A set that is named after its language goes by the language; any other shows both. */
export function setLabel({ set, language }: Pick<SetGap, "set" | "language">): string {
  return languageNamed(set) === language ? language : `${set} [${language}]`;
}
