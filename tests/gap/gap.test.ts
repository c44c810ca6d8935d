import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { range } from "../../src/collections.js";
import { runGap } from "../../src/studies/gap/run-gap.js";
import { readScore } from "../../src/studies/gap/scores.js";
import { rebuildReport } from "../../src/studies/rebuild-report.js";
import { langgap } from "../support/cli.js";
import { jsonLines, loadJson, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";

const LOGS = "tests/fixtures/quiz/logs";
const DATE = "2026-01-02T03-04-05.678901";

/** 100 items: 50 right in both languages, and 8 only in English. */
const ROWS = range(100).flatMap((id) => [
  { id, language: "ja", model: "m", score: Number(id < 50) },
  { id, language: "en", model: "m", score: Number(id < 58) },
]);

const table = (rows) => scratchFile("scores.jsonl", jsonLines(rows));
const gap = (scores: string[], options = {}) => runGap({ scores, out: scratchFolder(), ...options });

describe("a table of scores", () => {
  test("gets McNemar's exact test and its flipped items", async () => {
    const out = scratchFolder();
    const summary = await gap([table(ROWS)], { out });
    const [, { gap: japanese }] = summary.results.gaps;
    expect(japanese.difference.p).toBeCloseTo(0.0078125, 9);
    expect(japanese).toMatchObject({
      verdict: "worse",
      lost: range(8).map((id) => `${50 + id}`),
      gained: [],
    });
    expect(JSON.parse((await langgap(["report", out, "--json"])).stdout)).toEqual(summary);
  });

  test("reads the same from a spreadsheet's export", async () => {
    const lines = ROWS.map(
      ({ id, language, score }) => `${id};${language === "ja" ? "JA-jp" : "EN"};m;${score},0`,
    );
    const csv = scratchFile(
      "scores.csv",
      `\uFEFFMy scores\r\nID;Lang;Model;Score\r\n${lines.join("\r\n")}\r\n;;;\r\n`,
    );
    expect((await gap([csv])).results).toEqual((await gap([table(ROWS)])).results);
  });

  test("may be split by language, with other column names and another scale", async () => {
    const files = ["en", "ja"].map((code) => {
      const rows = ROWS.filter(({ language }) => language === code);
      return `${code}=${table(rows.map(({ id, model, score }) => ({ key: id, model, grade: score * 5 })))}`;
    });
    const { results } = await gap(files, { idField: "key", metric: "grade", maxScore: 5 });
    expect(results).toEqual((await gap([table(ROWS)])).results);
  });

  test("is unpaired when its languages have different items, or when told so", async () => {
    const apart = await gap([table(ROWS.map((row) => ({ ...row, id: `${row.language}${row.id}` })))]);
    expect(apart.warnings.join()).toContain("unpaired, since Japanese shares 0 ids");
    for (const { results } of [apart, await gap([table(ROWS)], { unpaired: true })]) {
      expect(results.gaps[1].gap).toMatchObject({ paired: false, verdict: "not enough evidence" });
      expect(results.gaps[1].gap.difference.p).toBeCloseTo(0.25, 1);
    }
  });

  test("shows no gap that rests on one cluster, or on missing scores", async () => {
    const passages = ROWS.map((row) => ({ ...row, passage: Math.floor(row.id / 10) }));
    const clustered = await gap([table(passages)], { cluster: "passage" });
    expect(clustered.results.gaps[1].gap.verdict).toBe("not enough evidence");
    const blanks = ROWS.map((row) => (row.language === "ja" && row.id >= 50 ? { ...row, score: "" } : row));
    const { results } = await gap([table(blanks)], { maxGap: 5 });
    expect(results.gate.verdict).toBe("undecided");
    expect(results.gaps[1]).toMatchObject({
      score: { value: 1 },
      failed: 0.5,
      gap: { verdict: "inconclusive" },
    });
  });

  test.each([
    [{ score: 4 }, ":2: the score 4 is not from 0 to 1. --max-score sets the scale."],
    [{ score: "good" }, ":2: the score good is not a number"],
    [{ language: "Englisch" }, ':2: "Englisch" is not a language code'],
    [{ language: "ja" }, ":2: the id 0 already has a score in ja"],
    [{ status: "flaky" }, ':2: the status "flaky" is not known'],
    [{ id: "" }, ":2: id is empty"],
    [{ language: "de" }, "The scores have no en to measure gaps from. They have ja, de."],
  ])("is refused for %j", async (fault, message) => {
    await expect(gap([table([ROWS[0], { ...ROWS[1], ...fault }])])).rejects.toThrow(message);
  });

  test("keeps failed calls out of the score, whatever their status is called", async () => {
    const statuses = ["error", "Timed out", "API_ERROR", 503];
    const rows = ROWS.map((row) =>
      row.language === "ja" && row.id >= 96
        ? { ...row, status: statuses[row.id - 96], score: row.id === 99 ? "ERR" : 0 }
        : { ...row, status: row.id === 0 ? "length" : "OK" },
    );
    const { results } = await gap([table(rows)]);
    expect(results.gaps[1]).toMatchObject({ scored: 96, failed: 0.04, truncated: 0.01 });
  });

  test("gives the gap for each value of --by, with twins in the baseline's group", async () => {
    const topics = { en: ["billing", "parcels"], ja: ["請求", ""] };
    const rows = ROWS.map((row) => ({ ...row, Topic: topics[row.language][Number(row.id >= 50)] }));
    rows[3].Topic = " Billing";
    const out = scratchFolder();
    const summary = await gap([table(rows)], { by: "topic", out });
    // McNemar's p for 8 of 8 is 2 / 256, doubled by Holm for the two topics.
    expect(summary.results.groups.filter(({ gap }) => gap)).toMatchObject([
      { value: "billing", scored: 50, gap: { difference: { value: 0 } } },
      { value: "parcels", gap: { difference: { value: -0.16 }, adjustedP: expect.closeTo(1 / 64, 9) } },
    ]);
    expect(summary.answer).toContain("By topic, there is a loss on parcels in Japanese (-16.0 points).");
    expect((await rebuildReport(out)).results).toEqual(summary.results);
    await expect(gap([table(rows)], { by: ["level"] })).rejects.toThrow(
      "has no level. --by takes id, language",
    );
  });

  test("is read from every visible sheet of a workbook, unrounded", async () => {
    const { results } = await gap(["tests/fixtures/tables/three-sheets.xlsx"], { maxGap: 10 });
    expect(results.gaps[1]).toMatchObject({ scored: 60, score: { value: expect.closeTo(0.498, 6) } });
    expect(results.gate.verdict).toBe("failed");
  });

  test("may have a sheet for each language", async () => {
    const path = join(scratchFolder(), "scores.xlsx");
    const sheetOf = (sheet, code) => ({
      sheet,
      data: [
        ["id", "model", "score"],
        ...ROWS.filter(({ language }) => language === code).map(({ id, score }) => [id, "m", score]),
      ],
    });
    await writeWorkbook([sheetOf("EN", "en"), sheetOf("Japanese", "ja")]).toFile(path);
    expect((await gap([path])).results).toEqual((await gap([table(ROWS)])).results);
    await writeWorkbook([sheetOf("v1", "en"), sheetOf("v2", "en")]).toFile(path);
    await expect(gap([`en=${path}`])).rejects.toThrow(
      /sheet "v2", row 2: the id 0 already .* sheet "v1", row 2/,
    );
  });

  test("is not replaced by the results", async () => {
    const out = scratchFolder();
    await gap([table(ROWS)], { out });
    await expect(gap([join(out, "items.jsonl")], { out })).rejects.toThrow("--out would replace the run");
  });
});

test.each([
  [true, 1],
  ["FALSE", 0],
  ["0,25", 0.25],
  ["85 %", 0.85],
  ["5e-1", 0.5],
  ["NaN", null],
  [[true, false, false, false], 0.25],
])("the score %j is %s", (cell, score) => {
  expect(readScore(cell, "here")).toBe(score);
});

describe("logged samples", () => {
  test("give the harness's own accuracy", async () => {
    const accuracy = loadJson("tests/fixtures/quiz/accuracy.json");
    const meanIn = (code) =>
      (accuracy[`arithmetic_${code}_sums`] + accuracy[`arithmetic_${code}_products`]) / 2;
    const { results, warnings } = await gap([LOGS]);
    expect(results.gaps).toMatchObject([
      { model: "tiny/llama", language: "en", scored: 12, score: { value: expect.closeTo(meanIn("en")) } },
      { language: "de", scored: 12, score: { value: expect.closeTo(meanIn("de")) }, gap: { paired: true } },
    ]);
    expect(warnings).toContain("The metric is acc. The samples also have acc_norm: choose with --metric.");
    await expect(gap([LOGS], { metric: "f1" })).rejects.toThrow("--metric takes acc and acc_norm");
  });

  test("of an earlier run are skipped", async () => {
    const folder = join(scratchFolder(), "tiny__llama");
    cpSync(join(LOGS, "tiny__llama"), folder, { recursive: true });
    const [name] = readdirSync(folder);
    const allRight = loadJsonLines(folder, name).map((sample) => ({ ...sample, acc: 1 }));
    writeFileSync(join(folder, name.replace(/_\d{4}-/, "_2001-")), jsonLines(allRight));
    const summary = await gap([folder]);
    expect(summary.results).toEqual((await gap([LOGS])).results);
    expect(summary.warnings[0]).toContain("Skipped 1 file");
  });

  test("without ids are matched by task and place, under one filter", async () => {
    const folder = scratchFolder();
    for (const task of ["sums_easy", "sums_hard", "sums_sw_easy", "sums_sw_hard"]) {
      const samples = ["strict", "loose"].flatMap((filter) =>
        range(3).map((doc_id) => {
          const missed = filter === "loose" && task === "sums_sw_hard" && doc_id === 2;
          return { doc_id, doc: {}, filter, resps: [["18"]], exact_match: Number(!missed) };
        }),
      );
      writeFileSync(join(folder, `samples_${task}_${DATE}.jsonl`), jsonLines(samples));
    }
    const { results, title, warnings } = await gap([`en=${folder}`], { filter: "loose" });
    expect(title).toContain("exact_match, loose");
    expect(results.gaps[1]).toMatchObject({ language: "sw", scored: 6, gap: { lost: ["sums_hard/2"] } });
    expect(warnings[0]).toContain("matched by their place");
    await expect(gap([`en=${folder}`], { filter: "none" })).rejects.toThrow(
      "--filter takes strict and loose",
    );
  });
});

test("--max-gap fails only when the gap passes it by more than the noise", async () => {
  const run = (limit) => langgap(["gap", table(ROWS), "--max-gap", limit, "--out", scratchFolder()]);
  const [failed, passed] = await Promise.all([run("1"), run("6")]);
  expect([failed.code, passed.code]).toEqual([1, 0]);
  expect(failed.stdout).toMatch(
    /-8\.0 \[-13\.4, -2\.6\].*The gate failed\..*The gap in Japanese is -8\.0 points, past the limit of 1\./s,
  );
});
