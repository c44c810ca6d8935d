import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { selectTranslations } from "../../src/studies/translate/single-stages.js";
import { jsonLines, scratchFolder } from "../support/files.js";
import { englishFile, englishItem, inNorwegian, OPTIONS } from "./support.js";

const ITEMS = 8;
/** Translator b has no translation of the items from this one on. */
const FIRST_LACKING = 4;
const RATINGS = { a: { a: 4, b: 4, p: 4, q: 4 }, b: { a: 3, b: 4, p: 3, q: 3 } };
const RATINGS_OF_NOTHING = { a: 5, b: 1, p: 5, q: 2 };

const NON_TRANSLATIONS = {
  "a failed call": (item) => ({ ...item, Reason: "Timed out.", Score: 0 }),
  "the source, unchanged": (item) => item,
  "empty fields": (item) => ({
    ...item,
    ...Object.fromEntries(["question", ...OPTIONS].map((field) => [field, "N/A"])),
  }),
};

async function select(standIn, rules) {
  const folder = scratchFolder();
  for (const [translator, byJudge] of Object.entries(RATINGS)) {
    for (const [judge, rating] of Object.entries(byJudge)) {
      const rows = range(ITEMS).map((number) => {
        const item = englishItem(number);
        const isLacking = translator === "b" && number >= FIRST_LACKING;
        return {
          id: item.sample_id,
          score: isLacking ? RATINGS_OF_NOTHING[judge] : rating,
          norwegian_data: isLacking ? standIn(item) : { ...item, ...inNorwegian(item) },
        };
      });
      writeFileSync(join(folder, `comparison_${translator}_by_${judge}.jsonl`), jsonLines(rows));
    }
  }
  const source = [englishFile(ITEMS)];
  return selectTranslations({ judgements: [folder], source, langs: ["nb"], rules, out: scratchFolder() });
}

function rowOf({ matrix }, name) {
  const cells = matrix.filter(({ translator }) => translator === name);
  return Object.fromEntries(cells.map(({ judge, mean }) => [judge, mean]));
}

test.each(Object.entries(NON_TRANSLATIONS))("the ratings of %s are in no mean", async (_, standIn) => {
  const { results, warnings } = await select(standIn, "corrected");
  expect(rowOf(results, "b")).toEqual(RATINGS.b);
  expect(results.translators[1]).toMatchObject({
    translator: "b",
    damaged: 4,
    meanRating: 3,
    meanRatingWithOwn: 3.25,
    againstLeader: { value: -1 },
  });
  expect(results.judges).toMatchObject([
    { judge: "a", meanRating: 3, coverage: 1, selfPreference: { value: 0 } },
    { judge: "p", meanRating: 3.5, coverage: 1 },
    { judge: "q", meanRating: 3.5, coverage: 1 },
    { judge: "b", meanRating: 4, coverage: 1, selfPreference: { value: 1 } },
  ]);
  expect(results.agreement).toContainEqual({ judges: ["p", "q"], shared: 12, same: 1, kappa: 1 });
  expect(warnings.join()).toContain("50.0% of the translations by b failed or were damaged");
});

test("the published rules count them, as the published scripts do", async () => {
  const { results } = await select(NON_TRANSLATIONS["a failed call"], "published");
  expect(rowOf(results, "b")).toEqual({ a: 4, b: 2.5, p: 4, q: 2.5 });
});
