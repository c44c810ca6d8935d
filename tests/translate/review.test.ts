import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeEach, describe, expect, test } from "vitest";
import { collect } from "../../src/collections.js";
import { readTable } from "../../src/data/tables.js";
import { exportReview } from "../../src/studies/translate/review/export-sheet.js";
import { importReview } from "../../src/studies/translate/review/import-sheet.js";
import { runTranslate } from "../../src/studies/translate/run-translate.js";
import { jsonLines, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { collapse, englishFile, teamMember } from "./support.js";

const FORMULA = '=HYPERLINK("x")';
let options;
let sheet;
let rows;

/** Item 0 is damaged, 1 to 3 are rated low, and 4 is fine. */
beforeEach(async () => {
  const spoil = (text, number) => (number === 0 ? collapse(text) : { ...text, option_c: FORMULA });
  const judges = [teamMember("judge", { rate: (_, number) => (number < 4 ? 2 : 5) })];
  options = {
    langs: ["nb"],
    source: [englishFile(5)],
    models: [teamMember("m", { spoil })],
    judges,
    out: scratchFolder(),
  };
  await runTranslate(options);
  sheet = join(options.out, "review.xlsx");
  expect(await exportReview({ run: options.out, sheet })).toBe(4);
  rows = (await collect(readTable(sheet, { required: ["id"] }))).map(({ values }) => values);
});

function reviewed(edits: Record<number, object>, run = options.out) {
  const csv = Papa.unparse(
    rows.map((row, index) => ({ ...row, ...edits[index] })),
    { delimiter: ";" },
  );
  return importReview({ run, sheet: scratchFile("review.csv", `\uFEFF${csv}`) });
}

test("the sheet shows source beside translation, says why, and keeps text as text", async () => {
  expect(rows).toHaveLength(4 * 5);
  expect(rows[0]).toMatchObject({
    id: "fishing/test/0",
    field: "question",
    why: expect.stringContaining("Identical options"),
  });
  expect(rows[5].why).toBe("It is rated 2.00, which is below 4.\njudge gave 2: Seen by judge.");
  expect(rows[8]).toMatchObject({ english: "many goats", translation: FORMULA });
  await expect(exportReview({ run: options.out, sheet })).rejects.toThrow("someone's work");
  await expect(importReview({ run: options.out, sheet })).rejects.toThrow("no decision");
});

test("corrections win, are marked, and outlast a rerun", async () => {
  await reviewed({
    2: { correction: "noen geiter" },
    5: { verdict: "OK." },
    10: { verdict: "drop" },
    18: { translation: "mange" },
  });
  const expectReviewed = () => {
    expect(loadJsonLines(options.out, "selection.jsonl")).toMatchObject([
      { best_model: "review", reviewed: "corrected", option_a: "få geiter", option_b: "noen geiter" },
      { best_model: "m", reviewed: "approved", score: 2 },
      { best_model: "review", reviewed: "corrected", option_c: "mange" },
      { best_model: "m", id: "fishing/test/4" },
    ]);
    expect(loadJsonLines(options.out, "held-out.jsonl")).toEqual([
      { id: "fishing/test/2", reasons: ["Dropped in review"] },
    ]);
    expect(loadJsonLines(options.out, "dataset/jsonl/nb_test.jsonl")[0].option_b).toBe("noen geiter");
    expect(readFileSync(join(options.out, "dataset/README.md"), "utf8")).toContain("corrected in review (2)");
  };
  expectReviewed();
  const { findings } = await runTranslate(options);
  expectReviewed();
  expect(findings.at(-1).transcripts.filter(({ id }) => id === "fishing/test/0")).toMatchObject([
    {
      model: "review",
      verdict: "chosen",
      isChosen: true,
      checks: [{ reason: "It was corrected in a review." }],
    },
    { model: "m", verdict: "damaged" },
  ]);
  expect(await exportReview({ run: options.out, sheet: join(options.out, "second.xlsx") })).toBe(0);
  expect((await runTranslate({ ...options, langs: ["da"] })).results.selection.reviewed).toBe(0);
});

test.each([
  [{ 0: { verdict: "ok" } }, /review.csv:2: .* still damaged/],
  [{ 5: { verdict: "maybe" } }, "write ok or drop"],
  [{ 5: { id: "gone" } }, 'no item "gone"'],
  [{ 5: { field: "answer" } }, 'no field "answer"'],
])("the edit %j is refused", async (edits, message) => {
  await expect(reviewed(edits)).rejects.toThrow(message);
});

describe.each(["with stamps", "from before stamps"])("a sheet %s", (kind) => {
  const isStamped = kind === "with stamps";
  beforeEach(() => {
    if (!isStamped) rows = rows.map(({ stamp, ...row }) => row);
  });

  test("changes no run of another language or another model", async () => {
    const models = [teamMember("other")];
    const swedish = scratchFolder();
    await runTranslate({ ...options, models, langs: ["sv"], out: swedish });
    await runTranslate({ ...options, models });
    for (const edits of [{}, { 5: { verdict: "ok" } }, { 6: { correction: "et par geiter" } }]) {
      await expect(reviewed(edits, swedish)).rejects.toThrow(
        isStamped ? "is for Norwegian" : "no such translation",
      );
      await expect(reviewed(edits)).rejects.toThrow(
        isStamped ? /no decision|does not have/ : "no such translation",
      );
    }
    for (const run of [swedish, options.out]) expect(existsSync(join(run, "corrections.jsonl"))).toBe(false);
  });

  test("changes no run whose English has changed", async () => {
    const edited = loadJsonLines(options.source[0]).map((item) => ({ ...item, option_d: "Nothing" }));
    await runTranslate({ ...options, source: [scratchFile("en.jsonl", jsonLines(edited))] });
    await expect(reviewed({ 5: { verdict: "ok" } })).rejects.toThrow("is not this run's");
  });

  test("can be given twice, and approves the text that it showed although another has won since", async () => {
    const edits = { 5: { verdict: "ok" }, 11: { correction: "et par geiter" } };
    await reviewed({ 11: edits[11] });
    const judges = [teamMember("judge", { rate: (by) => (by === "better" ? 5 : 2) })];
    await runTranslate({ ...options, models: [...options.models, teamMember("better")], judges });
    await reviewed(edits);
    expect(loadJsonLines(options.out, "selection.jsonl")).toMatchObject([
      { best_model: "better" },
      { best_model: "m", reviewed: "approved" },
      { best_model: "review", option_a: "et par geiter", option_c: FORMULA },
      { best_model: "better" },
      { best_model: "better" },
    ]);
  });
});

test("a correction of one field does not clear the damage in another, unless the reviewer says ok", async () => {
  const spoil = (text) => ({ ...text, option_c: "Et svar med греческий tekst" });
  const run = scratchFolder();
  await runTranslate({ ...options, models: [teamMember("stray", { spoil })], out: run });
  await exportReview({ run, sheet: join(run, "review.xlsx") });
  rows = (await collect(readTable(join(run, "review.xlsx"), { required: ["id"] }))).map(
    ({ values }) => values,
  );
  const correction = "Hvilken fisk er dette, tror du?";
  await expect(reviewed({ 0: { correction } }, run)).rejects.toThrow(/still damaged.*write ok to keep it/);
  await reviewed({ 0: { correction }, 3: { verdict: "ok" } }, run);
  expect(loadJsonLines(run, "corrections.jsonl")).toMatchObject([{ verdict: "corrected" }]);
});
