import { describe, expect, test } from "vitest";
import { groupBy, range } from "../../src/collections.js";
import { PackRegistry } from "../../src/language/packs.js";
import { problemWording, wordProblems } from "../../src/studies/reason/builtin/word-problems.js";

const LANGUAGES = "en de es fr ja ko zh zh-Hant id ar th bn sw te nb".split(" ");
const registry = await PackRegistry.open();
const english = await registry.get("en");
const suite = { seed: 7, size: 1000 };
const problems = wordProblems(english, suite);

const numbersIn = (question) => question.match(/\d+/g).map(Number);
const heaps = (count, each) => range(count).flatMap(() => range(each));
const ascending = (first, second) => first - second;
/** The only whole number that fits the story. */
const search = (fits) => range(2000).find(fits);

/** Each English story acted out by counting or by trial, from its numbers in reading order, with no formula. */
const STORIES = {
  eggs: (boxes, each, broken) => heaps(boxes, each).slice(broken).length,
  bus: (start, off, on, offAgain) => range(start).slice(off).concat(range(on)).slice(offAgain).length,
  book: (pages, daily, days) => range(days).reduce((left) => left.slice(daily), range(pages)).length,
  chairs: (rows, each, more, newRows) =>
    search((inRow) => inRow * newRows === heaps(rows, each).concat(range(more)).length),
  tank: (start, inflow, outflow, minutes) => range(minutes).reduce((held) => held + inflow - outflow, start),
  mangoes: (morning, afternoon, kept, each) =>
    search((baskets) => baskets * each + kept === morning + afternoon),
  ages: (mother, daughter, years) => mother + years + (daughter + years),
  fence: (length, width, entrance) => length + width + length + (width - entrance),
  boat: (hours, speed, moreHours, newSpeed) => heaps(hours, speed).concat(heaps(moreHours, newSpeed)).length,
  pencils: (boxes, each, given, pupils) =>
    range(pupils).reduce((left) => left.slice(given), heaps(boxes, each)).length,
  trees: (first, fewer) => [range(first), heaps(2, first), heaps(2, first).slice(fewer)].flat().length,
  rope: (length, cut) => search((left) => left + cut + (left + cut) === length),
  legs: (chickens, goats, sold) =>
    heaps(chickens, 2).concat(heaps(range(goats).slice(sold).length, 4)).length,
  quiz: (questions, won, lost, wrong) =>
    range(questions).reduce((points, question) => points + (question < wrong ? -lost : won), 0),
  rice: (bags, weight, otherBags) => search((otherWeight) => otherWeight * bags === weight * otherBags),
  bricks: (first, second, hours) => heaps(hours, first).concat(heaps(hours, second)).length,
  shelf: (books, returned) => range(books).filter((book) => book % 3 > 0).length + returned,
  number: (factor, added, result) => search((number) => number * factor + added === result),
  fish: (total, more) => search((first) => first + (first - more) === total),
  shirts: (wanted, daily, days, later) => search((moreDays) => daily * days + later * moreDays === wanted),
};

test("every answer is what acting out the English story gives", () => {
  for (const { cluster, question, answer } of problems)
    expect(answer, question).toBe(STORIES[cluster](...numbersIn(question)));
});

test("no answer can be copied from its question", () => {
  for (const { question, answer } of problems) expect(numbersIn(question)).not.toContain(answer);
});

test("twenty problems use twenty templates, and each template varies", () => {
  expect(new Set(problems.slice(0, 20).map(({ cluster }) => cluster)).size).toBe(20);
  for (const [cluster, group] of groupBy(problems, ({ cluster }) => cluster))
    expect(new Set(group.map(({ question }) => question)).size, cluster).toBeGreaterThan(25);
});

test("a larger size contains a smaller, and another seed gives other problems", () => {
  expect(wordProblems(english, { ...suite, size: 33 })).toEqual(problems.slice(0, 33));
  const other = wordProblems(english, { seed: 8, size: 33 }).map(({ question }) => question);
  expect(problems.slice(0, 33).filter(({ question }) => other.includes(question)).length).toBeLessThan(3);
});

test.each([...LANGUAGES, "ru", "pl", "cs"])(
  "in %s, a slot's numbers all take one form of the noun",
  (language) => {
    const plurals = new Intl.PluralRules(language);
    for (const [cluster, group] of groupBy(problems, ({ cluster }) => cluster)) {
      const forms = group.map(({ question }) => numbersIn(question).map((number) => plurals.select(number)));
      expect(new Set(forms.map(String)).size, cluster).toBe(1);
    }
  },
);

describe.each(LANGUAGES)("in %s", (language) => {
  test("problems have the English ids, numbers and answers, and no other digits", async () => {
    const essence = ({ question, ...rest }) => ({ ...rest, numbers: numbersIn(question).sort(ascending) });
    const translated = wordProblems(await registry.get(language), { ...suite, size: 100 });
    expect(translated.map(essence)).toEqual(problems.slice(0, 100).map(essence));
    expect(translated.filter(({ question }) => /[{}]/.test(question))).toEqual([]);
  });
});

test("a template without one of its numbers is named", () => {
  const reason = { problems: { ...problemWording(english), eggs: "{a} boxes of {b} eggs?" } };
  expect(() => wordProblems({ ...english, reason }, suite)).toThrow(/problems\.eggs: needs .*\{c\}/);
});
