import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { aggregateReason, attributeReason } from "../../src/studies/reason/tables/analyse.js";
import { loadJson, scratchFile, scratchFolder } from "../support/files.js";

const PREFIXED = "_thinking_intv_en";

function summaries(runs: Record<string, [en: number, sw: number]>) {
  const folder = scratchFolder();
  for (const [tag, [en, sw]] of Object.entries(runs)) {
    const rows = [
      "metric,en,sw",
      `eval_score,${en},${sw}`,
      `eval_score_from_trace,${en},${sw}`,
      "reasoning_percent_en,99,98",
    ];
    writeFileSync(join(folder, `eval_summary_My_Model_polymath_low_${tag}.csv`), rows.join("\n"));
  }
  return folder;
}

test("seeds that some cells lack are named, and left out under the corrected rules", async () => {
  const runs = [
    summaries({
      1: [0.9, 0.4],
      2: [0.9, 0.6],
      3: [0.9, 0.8],
      [`1${PREFIXED}`]: [0.9, 0.8],
      [`2${PREFIXED}`]: [0.9, 0.8],
    }),
  ];
  const swahili = async (rules) => {
    const out = scratchFolder();
    expect((await aggregateReason({ runs, out, rules })).warnings.join()).toContain("lack seed 3");
    return ["mean", "std"].map(
      (kind) => loadJson(out, `multilingual_reasoning_${kind}.json`).My_Model["Polymath-Low"].Base.sw,
    );
  };
  expect(await swahili("corrected")).toEqual([50, 10]);
  expect(await swahili("published")).toEqual([60, expect.closeTo(Math.sqrt(800 / 3), 9)]);
});

test("sample deviations keep out a language that population ones let in", async () => {
  // SciPy's Welch test of 90, 92, 94 against 85, 87, 89 gives p = 0.0376; with population deviations it is 0.0199.
  const plain = { 1: [0.9, 0.85], 2: [0.92, 0.87], 3: [0.94, 0.89] };
  const runs = [
    summaries({
      ...plain,
      ...Object.fromEntries(Object.entries(plain).map(([seed, row]) => [seed + PREFIXED, row])),
    }),
  ];
  const kept = async (rules) =>
    (await attributeReason({ runs, significantOnly: true, alpha: 0.03, rules, out: scratchFolder() })).results
      .attributions[0].languages.length;
  expect([await kept("published"), await kept("corrected")]).toEqual([1, 0]);
});

test("one seed cannot be tested, and nothing is written", async () => {
  const out = join(scratchFolder(), "out");
  const runs = [summaries({ 1: [0.9, 0.4], [`1${PREFIXED}`]: [0.9, 0.8] })];
  await expect(attributeReason({ runs, out, weighting: "hard" })).rejects.toThrow("has one seed");
  expect(existsSync(out)).toBe(false);
});

test("the published per-item files get intervals", async () => {
  const folder = scratchFolder();
  const items = (language, right) =>
    Object.fromEntries(
      range(50).map((id) => [
        `low-${language}-${id}`,
        { correct: Number(id < right), correct_from_trace: Number(id < right) },
      ]),
    );
  for (const [suffix, right] of [
    ["", 10],
    [PREFIXED, 40],
  ]) {
    const name = `M_task_eval_results_polymath_low_32${suffix}.json`;
    writeFileSync(join(folder, name), JSON.stringify({ en: items("en", 50), sw: items("sw", right) }));
  }
  const { answer, findings, results, warnings } = await attributeReason({
    runs: [folder],
    out: scratchFolder(),
  });
  const { understanding } = results.diagnoses[0].languages[1].cause.shares;
  expect(understanding.value).toBeCloseTo(0.75, 9);
  // 30 of 40 has a standard error of 0.068.
  expect([understanding.low, understanding.high]).toEqual([expect.closeTo(0.61, 1), expect.closeTo(0.88, 1)]);
  expect(results.attributions[0].total.weighted.U).toBeCloseTo(0.75, 9);
  expect(warnings.join()).not.toContain("No answer was found");
  expect(answer[0]).toBe("The largest part of the gap of M on Polymath-Low problems lies in understanding.");
  const headlines = findings.filter(({ headline }) => headline).map(({ title }) => title);
  expect(headlines).toEqual(["Problems solved", "Where the points are lost"]);
});

/** Swahili is 40 points behind, and the English question wins back so many. */
const winningBack = (points) => ({
  Base: { en: 90, sw: 50 },
  "w/ T": { en: 90, sw: 50 },
  "w/ U": { en: 90, sw: 50 + points },
  "w/ U+T": { en: 90, sw: 50 + points },
});

test.each([
  [{ a: winningBack(10) }, /^The largest part of the gap of m on a lies in reasoning\.$/],
  [{ a: winningBack(20) }, /lies in understanding and reasoning equally\.$/],
  [{ a: winningBack(30), b: winningBack(35) }, /lies in understanding, in all 2 pairs/],
  [
    { a: winningBack(30), b: winningBack(10) },
    /differs .* m on a it lies in understanding\. For m on b it lies in reasoning/,
  ],
  [{ a: { ...winningBack(0), Base: { en: 50, sw: 50 } } }, /^No gap can be attributed for m on a\.$/],
])("the conclusion names a stage only as far as the shares bear it out (%#)", async (suites, conclusion) => {
  const mean = scratchFile("mean.json", JSON.stringify({ m: suites }));
  expect((await attributeReason({ mean, out: scratchFolder() })).answer[0]).toMatch(conclusion);
});

test.each([
  [() => ({}), /either --runs, or --mean/],
  [() => ({ runs: [scratchFolder()] }), /Found no results/],
  [
    () => ({ runs: [scratchFile("eval_summary_M_polymath_low_1.csv", "metric,en\nscore,1")] }),
    /has no eval_score row/,
  ],
  [() => ({ runs: [summaries({ 1: [90, 40] })] }), /_1.csv:2: en is "90", and should be from 0 to 1/],
  [
    () => ({ runs: [summaries({ 1: [0.9, 0.4] }), summaries({ 1: [0.9, 0.5] })] }),
    /disagree on My_Model, Polymath-Low, Base, sw, 1/,
  ],
  [() => ({ mean: scratchFile("m.json", '{"m":{"d":{"Base":{"en":"x"}}}}') }), /m.d.Base.en/],
  [() => ({ mean: "m.json", significantOnly: true }), /--std/],
  [() => ({ mean: "m.json", weighting: "firm" }), /--weighting must be none, hard or soft/],
])("bad input is refused (%#)", async (options, message) => {
  await expect(attributeReason({ ...options(), out: scratchFolder() })).rejects.toThrow(message);
});
