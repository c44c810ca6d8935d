import { itemAt } from "../../src/collections.js";
import { CandidateIndex } from "../../src/studies/translate/candidates.js";
import { importedRatings, sourceRecord } from "../../src/studies/translate/records.js";
import { select } from "../../src/studies/translate/selection/select.js";

export const NAMES = ["a", "b", "c", "d"];

/** Each translator's percentage of the wins. `items[item][translator][judge]` is a rating, or null. */
export function winShares(items: (number | null)[][][], rules) {
  const index = new CandidateIndex({
    language: "nb",
    name: "nb",
    fields: [],
    seed: 1,
    minScore: 4,
    outputs: [],
    selfJudgements: false,
  });
  items.forEach((ratings, position) => {
    const item = { id: `item${position}`, split: "test", position, values: {} };
    index.add(sourceRecord(item));
    ratings.forEach((row, by) => {
      const given = row.map((rating, judge) => ({ judge: itemAt(NAMES, judge), rating }));
      index.add(importedRatings(item, "nb", itemAt(NAMES, by), given));
    });
  });
  const { choices } = select(index, rules);
  const wins = (name) => choices.filter(({ winner }) => winner?.translator === name).length;
  return NAMES.map((name) => Number(((100 * wins(name)) / items.length).toFixed(1)));
}

export function worstDeviation(shares: number[]) {
  return Math.max(...shares.map((share) => Math.abs(share - 25)));
}
