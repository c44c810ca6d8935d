import { groupBy, itemAt } from "../../../collections.js";
import { mean, sum } from "../../../stats/descriptive.js";
import type { Estimate } from "../../../stats/estimates.js";
import { isOffDiagonal, type MatrixCell, meanOfCells } from "./matrix.js";
import { type Column, isGiven, minus, pairsOf, type RatingTable } from "./ratings.js";

export interface JudgeEvidence {
  judge: string;
  /** The judge's mean rating of others' translations. The lower, the stricter. */
  meanRating: number | null;
  /** The share of its judgements that are valid. */
  coverage: number;
  /** How much more it gives its own translation than its usual distance from the other judges explains. */
  selfPreference: Estimate | null;
}

export interface Agreement {
  judges: [string, string];
  /** Translations that both rated, their own left out. */
  shared: number;
  /** The share with the same rating. */
  same: number;
  /** Cohen's kappa with quadratic weights; null when neither judge's ratings vary. */
  kappa: number | null;
}

/** A judge's rating less the mean of the other judges who did not write the candidate. */
function surplus(ratings: RatingTable, translator: string, judge: string): Column {
  const others = ratings.judges.filter((other) => other !== judge && other !== translator);
  const usual = ratings.meanOf(others.map((other) => ratings.of(translator, other)));
  return minus(ratings.of(translator, judge), usual);
}

function selfPreference(ratings: RatingTable, judge: string): Estimate | null {
  if (!ratings.translators.includes(judge)) return null;
  const others = ratings.translators.filter((translator) => translator !== judge);
  const onOthers = ratings.meanOf(others.map((translator) => surplus(ratings, translator, judge)));
  return ratings.estimate(minus(surplus(ratings, judge, judge), onOthers));
}

/** The strictest first. */
export function judgeEvidence(ratings: RatingTable, matrix: readonly MatrixCell[]): JudgeEvidence[] {
  const columns = groupBy(matrix, ({ judge }) => judge);
  const evidence = ratings.judges.flatMap((judge) => {
    const column = columns.get(judge);
    if (!column) return [];
    return {
      judge,
      meanRating: meanOfCells(column.filter(isOffDiagonal)),
      coverage: sum(column.map(({ valid }) => valid)) / sum(column.map(({ asked }) => asked)),
      selfPreference: selfPreference(ratings, judge),
    };
  });
  return evidence.sort((first, second) => (first.meanRating ?? 6) - (second.meanRating ?? 6));
}

function quadraticKappa(first: readonly number[], second: readonly number[]): number | null {
  const meanSquare = (values: readonly number[]): number => mean(values.map((value) => value ** 2));
  const observed = meanSquare(first.map((rating, index) => rating - (second[index] ?? 0)));
  const byChance = meanSquare(first) + meanSquare(second) - 2 * mean(first) * mean(second);
  return byChance > 1e-9 ? 1 - observed / byChance : null;
}

export function agreementOf(ratings: RatingTable): Agreement[] {
  return pairsOf(ratings.judges).flatMap((pair) => {
    const first: number[] = [];
    const second: number[] = [];
    for (const translator of ratings.translators.filter((name) => !pair.includes(name))) {
      const theirs = ratings.of(translator, pair[1]);
      ratings.of(translator, pair[0]).forEach((one, item) => {
        const other = itemAt(theirs, item);
        if (!isGiven(one) || !isGiven(other)) return;
        first.push(one);
        second.push(other);
      });
    }
    if (first.length === 0) return [];
    const same = first.filter((rating, index) => rating === second[index]).length / first.length;
    return [{ judges: pair, shared: first.length, same, kappa: quadraticKappa(first, second) }];
  });
}
