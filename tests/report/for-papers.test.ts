import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { joinRuns, renderAs, runGap } from "../../src/index.js";
import { langgap } from "../support/cli.js";
import { jsonLines, loadJson, scratchFile, scratchFolder } from "../support/files.js";

/** Of 100 items, each seed gets so many right. */
async function runOf(model, rightBySeed, options = {}) {
  const rows = Object.entries(rightBySeed).flatMap(([language, counts]) =>
    counts.flatMap((count, repeat) =>
      Array.from({ length: 100 }, (_, id) => ({ id, model, language, repeat, score: Number(id < count) })),
    ),
  );
  const out = scratchFolder();
  const summary = await runGap({ scores: [scratchFile("scores.jsonl", jsonLines(rows))], out, ...options });
  return { out, summary };
}

test("runs join in one table, with mean and deviation, stars and the best in bold", async () => {
  const first = await runOf("a_1", { en: [78, 80, 82], de: [47, 50, 53] });
  const second = await runOf("b", { en: [70], de: [69], ja: [63] });
  const joined = await joinRuns([first.out, second.out]);
  // Seven items lost and none gained is p = 2/128, and twice that for two languages.
  expect(renderAs(joined, "latex")).toContain(
    String.raw`    Model & English & German & Japanese \\
    \midrule
    a\_1 & \textbf{80.0\%} {\scriptsize $\pm$ 2.0} & 50.0\%$^{***}$ {\scriptsize $\pm$ 3.0} & -- \\
    b & 70.0\% & \textbf{69.0\%} & \textbf{63.0\%}$^{*}$ \\`,
  );
  expect(renderAs(joined, "latex")).toContain(String.raw`\label{tab:score-by-model-and-language}`);
  expect(renderAs(joined, "csv")).toContain(
    "Model,English (%),English low (%),English high (%),English deviation (%),",
  );
  expect(joined.warnings).toEqual([]);
});

test("two runs of one model keep a row each, and runs that are graded differently get a warning", async () => {
  const runs = [await runOf("m", { en: [80], de: [50] }), await runOf("m", { en: [80], de: [60] })];
  const manifest = { ...loadJson(runs[1].out, "run.json"), rules: "published" };
  writeFileSync(join(runs[1].out, "run.json"), JSON.stringify(manifest));
  const { findings, warnings } = await joinRuns(runs.map(({ out }) => out));
  expect(findings[0].rows.map((row) => row[2].value)).toEqual([0.5, 0.6]);
  expect(warnings).toEqual([expect.stringContaining("differ in rules")]);
});

test("the first screen names the model to choose, and tells a loss from none by tone and in words", async () => {
  const rows = Object.entries({
    "a en": 90,
    "a de": 50,
    "a ja": 90,
    "b en": 80,
    "b de": 80,
    "b ja": 60,
  }).flatMap(([name, count]) =>
    Array.from({ length: 100 }, (_, id) => ({
      id,
      model: name[0],
      language: name.slice(2),
      score: Number(id < count),
    })),
  );
  const { overview } = await runGap({
    scores: [scratchFile("scores.jsonl", jsonLines(rows))],
    out: scratchFolder(),
  });
  const best = overview.outcome.decisions.filter(({ place }) => place);
  expect(best.map(({ language, model, place }) => [language, model, place])).toEqual([
    ["German", "b", "best"],
    ["Japanese", "a", "best"],
  ]);
  expect(
    overview.scores.filter(({ language }) => language === "German").map(({ finding }) => finding),
  ).toEqual([
    { isLoss: true, isPaired: true, words: "40 points worse", against: 0.9 },
    { isLoss: false, isPaired: true, words: "The same score", against: 0.8 },
  ]);
});

test("--figures writes each chart with its title, and replaces no file of the user's", async () => {
  const { out } = await runOf("m", { en: [80], de: [50] });
  const figures = scratchFolder();
  const report = () => langgap(["report", out, "--figures", figures]);
  expect([(await report()).code, (await report()).code, readdirSync(figures)]).toEqual([
    0,
    0,
    ["gap-to-english.svg"],
  ]);
  expect(readFileSync(join(figures, "gap-to-english.svg"), "utf8")).toMatch(
    /<text[^>]*>Gap to English<\/text>.*German/s,
  );
  writeFileSync(join(figures, "gap-to-english.svg"), "<svg>mine</svg>");
  expect([(await report()).code, readFileSync(join(figures, "gap-to-english.svg"), "utf8")]).toEqual([
    2,
    "<svg>mine</svg>",
  ]);
});
