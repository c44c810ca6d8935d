import { itemAt, range } from "../../../collections.js";
import type { Rules } from "../../../runs/options.js";
import { type Estimate, pairedDifference } from "../../../stats/estimates.js";
import type { CandidateIndex } from "../candidates.js";
import { judgementsOf } from "../selection/votes.js";

/** From 1 to 5. */
const RANGE = 4;

/** A value for each item, NaN where there is none. NaN carries through sums, so a gap needs no test of its own. */
export type Column = Float64Array;

/** The ratings by translator and judge. The evidence compares every pair of them, which is slow over the entries. */
export class RatingTable {
  readonly translators: string[];
  readonly judges: string[];
  readonly #ids: string[];
  readonly #columns: Column[];

  constructor(index: CandidateIndex, rules: Rules) {
    const entries = index.entries();
    this.translators = [...index.translators];
    this.judges = [...index.judges];
    this.#ids = entries.map(({ id }) => id);
    this.#columns = range(this.translators.length * this.judges.length).map(() => this.#empty());
    entries.forEach(({ candidates }, item) => {
      for (const candidate of candidates) {
        for (const { judge, rating } of judgementsOf(candidate, rules))
          this.of(candidate.translator, judge)[item] = rating ?? NaN;
      }
    });
  }

  of(translator: string, judge: string): Column {
    const row = this.translators.indexOf(translator);
    return itemAt(this.#columns, row * this.judges.length + this.judges.indexOf(judge));
  }

  /** For each item, the mean of the columns that have it. */
  meanOf(columns: readonly Column[]): Column {
    return this.#empty().map((_, item) => {
      let total = 0;
      let count = 0;
      for (const column of columns) {
        const value = column[item] ?? NaN;
        if (!isGiven(value)) continue;
        total += value;
        count++;
      }
      return total / count;
    });
  }

  /** The mean of per-item differences on the judges' scale, with its interval. */
  estimate(differences: Column): Estimate | null {
    const measurements = this.#ids
      .map((cluster, item) => ({ value: itemAt(differences, item) / RANGE, cluster }))
      .filter(({ value }) => isGiven(value));
    const found = pairedDifference(measurements);
    return found && { value: found.value * RANGE, low: found.low * RANGE, high: found.high * RANGE };
  }

  #empty(): Column {
    return new Float64Array(this.#ids.length).fill(NaN);
  }
}

export function isGiven(value: number): boolean {
  return !Number.isNaN(value);
}

export function minus(first: Column, second: Column): Column {
  return first.map((value, item) => value - (second[item] ?? NaN));
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [Item, Item] => [first, second]),
  );
}
