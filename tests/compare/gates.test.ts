import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { compareRuns, runFollow, runGap } from "../../src/index.js";
import { ResponseCache } from "../../src/runs/response-cache.js";
import { plantedModel } from "../audit/planted.js";
import { langgap } from "../support/cli.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";

/** In each language the first so many of a hundred items are right, and the same in every further hundred. */
function rowsWith(right: Record<string, number>, size = 100, model = "m") {
  return Object.entries(right).flatMap(([language, count]) =>
    range(size).map((id) => ({ id, language, model, score: Number(id % 100 < count) })),
  );
}

const fileOf = (rows) => scratchFile("scores.jsonl", jsonLines(rows));
const gap = (rows, options = {}) => runGap({ scores: [fileOf(rows)], out: scratchFolder(), ...options });

async function runOf(rows) {
  const out = scratchFolder();
  await gap(rows, { out });
  return out;
}

test.each([
  ["a small loss", { en: 80, de: 80, ja: 79 }, 0, "proven smaller than 10 points"],
  ["a large one beside it", { en: 80, de: 80, ja: 50 }, 1, "the limit of 10"],
  ["one that is neither", { en: 80, de: 80, ja: 73 }, 3, "items would decide it"],
  ["one at the limit", { en: 80, ja: 70 }, 3, "since it lies at the limit"],
  ["no right answer anywhere", { en: 0, ja: 0 }, 3, "scores next to nothing anywhere"],
])("gap and compare with --within 10 meet %s", async (_, right, code, words) => {
  const after = rowsWith(right);
  const before = rowsWith(Object.fromEntries(Object.keys(right).map((language) => [language, right.en])));
  const commands = [
    ["gap", fileOf(after)],
    ["compare", await runOf(before), await runOf(after)],
  ];
  const outcomes = await Promise.all(
    commands.map((command) => langgap([...command, "--within", "10", "--out", scratchFolder()])),
  );
  for (const outcome of outcomes)
    expect(outcome).toMatchObject({ code, stdout: expect.stringContaining(words) });
});

test.each([
  [74, "passed"],
  [66, "failed"],
])("the number of items that is said to decide a score of %i against 80 does so", async (ja, verdict) => {
  const { answer } = await gap(rowsWith({ en: 80, ja }), { within: 10 });
  const needed = Number(/About ([\d,]+) items/.exec(answer.join(" "))[1].replace(",", ""));
  const gateAt = async (size) =>
    (await gap(rowsWith({ en: 80, ja }, size), { within: 10 })).results.gate.verdict;
  expect(await gateAt(100 * Math.ceil(needed / 100))).toBe(verdict);
  expect(await gateAt(100 * Math.floor(needed / 150))).toBe("undecided");
});

test("--within counts missing and failed items against a language", async () => {
  const rows = rowsWith({ en: 80, ja: 80 });
  const isHit = ({ id, language }) => language === "ja" && id < 20;
  for (const damaged of [
    rows.filter((row) => !isHit(row)),
    rows.map((row) => (isHit(row) ? { ...row, score: null } : row)),
  ]) {
    const { results, answer } = await gap(damaged, { within: 10 });
    expect(results.gate.verdict).toBe("undecided");
    expect(answer.join(" ")).toContain("counting 20 cut-off, failed, unread or missing scores against it");
  }
});

test("a proven regression that is within the limit passes --within, and fails a --max-drop beside it", async () => {
  const runs = {
    before: await runOf(rowsWith({ en: 80 }, 1000)),
    after: await runOf(rowsWith({ en: 77 }, 1000)),
  };
  const verdictWith = async (options) =>
    (await compareRuns({ ...runs, out: scratchFolder(), ...options })).results.gate.verdict;
  expect([await verdictWith({ within: 5 }), await verdictWith({ within: 5, maxDrop: 0 })]).toEqual([
    "passed",
    "failed",
  ]);
});

test.each([
  ["a language", ({ language }) => language === "en", "100 in Japanese"],
  ["twenty rows", ({ language, id }) => language === "en" || id >= 20, "20 in Japanese"],
])("compare is undecided when the new run has lost %s", async (_, isKept, words) => {
  const rows = rowsWith({ en: 80, ja: 70 });
  const runs = [await runOf(rows), await runOf(rows.filter(isKept))];
  const outcome = await langgap(["compare", ...runs, "--out", scratchFolder()]);
  expect(outcome).toMatchObject({ code: 3, stdout: expect.stringContaining(words) });
  expect((await langgap(["compare", ...runs.toReversed(), "--out", scratchFolder()])).code).toBe(0);
});

test("--max-gap is undecided on scores that are all zero, and on a model that lacks a language", async () => {
  const { results, answer } = await gap(rowsWith({ en: 0, ja: 0 }), { maxGap: 5 });
  expect([results.gate.verdict, results.gaps[1].gap.verdict]).toEqual(["undecided", "not enough evidence"]);
  expect(answer.join()).not.toContain("no gap");
  const uneven = await gap([...rowsWith({ en: 80, ja: 80 }), ...rowsWith({ en: 80 }, 100, "other")], {
    maxGap: 5,
  });
  expect(uneven.results.gate).toMatchObject({
    verdict: "undecided",
    reasons: ["other has no scores in Japanese."],
  });
});

test("a loss that --max-gap lets through is printed with the bound that let it through", async () => {
  const sound = ["de", "es", "fr", "it", "ko", "nl", "pl", "pt", "ru"].map((language) => [language, 80]);
  const { results, answer } = await gap(rowsWith({ en: 80, ja: 65, ...Object.fromEntries(sound) }), {
    maxGap: 5,
  });
  expect(results.gate.verdict).toBe("passed");
  // Half of the interval [-22.1, -7.9] is 7.12, and ten tests widen it by 2.807 / 1.960.
  expect(answer.join(" ")).toContain(
    "a loss of 15.0 points, but, allowing for 10 tests, only 4.8 of them are proven",
  );
});

test("a gate says how many of its run's replies came from the cache, and how old they were", async () => {
  const models = [plantedModel("m")];
  const follow = async (options = {}) => {
    const out = scratchFolder();
    await runFollow({ models, langs: ["es"], limit: 4, out, ...options });
    return out;
  };
  const before = await follow();
  new ResponseCache().execute("UPDATE replies SET created = created - 3 * 86400000");
  const said = async (after) => (await compareRuns({ before, after, out: scratchFolder() })).answer.join(" ");
  const cached = await follow();
  expect(await said(cached)).toMatch(
    /(\d+) of the \1 replies of .* came from the cache, 3 days old.*--fresh/,
  );
  const scores = [join(cached, "items.jsonl")];
  expect((await runGap({ scores, within: 10, out: scratchFolder() })).answer.join(" ")).toContain(
    "3 days old",
  );
  expect(await said(await follow({ fresh: true }))).not.toContain("cache");
});

test("a new run that scores nothing does not pass, however few its items", async () => {
  const [before, after] = [
    await runOf(rowsWith({ en: 2, ja: 1 }, 4)),
    await runOf(rowsWith({ en: 0, ja: 0 }, 4)),
  ];
  const { code, stdout } = await langgap(["compare", before, after, "--out", scratchFolder()]);
  expect([code, stdout]).toEqual([3, expect.stringContaining("The new run scores next to nothing")]);
});
