import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { collect } from "../../src/collections.js";
import { readTable } from "../../src/data/tables.js";
import { ZipArchive } from "../../src/data/zip.js";
import {
  exportCasesSheet,
  exportVerdictSheet,
  importCasesSheet,
  importVerdictSheet,
  rebuildReport,
  runFollow,
} from "../../src/index.js";
import { langgap } from "../support/cli.js";
import { loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";
import {
  assistant,
  audit,
  casesFile,
  factsOf,
  parcels,
  question,
  SENTENCES,
  translator,
  worded,
} from "./support.js";

const MINE = "Wo steckt das Paket mit der Nummer 100, und wann kommt es?";
const newSheet = () => join(scratchFolder(), "review.xlsx");
const rowsIn = async (sheet) =>
  (await collect(readTable(sheet, { required: ["stamp"] }))).map(({ values }) => values);
/** As Excel saves CSV where the decimal mark is a comma. */
const savedAsCsv = (rows) => scratchFile("review.csv", `\ufeff${Papa.unparse(rows, { delimiter: ";" })}`);
const fileOf = (cases, name = "de.yaml") => join(dirname(cases), "support.translations", name);
const savedOf = (cases) => parse(readFileSync(fileOf(cases), "utf8")).cases;
const change = (path, from, to) => writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
const ok = () => ({ verdict: "ok" });

async function sentOut(cases, options) {
  const sheet = newSheet();
  const count = await exportCasesSheet({ cases, sheet, langs: ["de"], ...options });
  return count > 0 ? rowsIn(sheet) : [];
}

function takeIn(cases, rows, fill) {
  const sheet = savedAsCsv(rows.map((row, index) => ({ ...row, ...fill(row, index) })));
  return importCasesSheet({ cases, sheet, reviewer: "Berlin team" });
}

async function run(cases, options) {
  const out = scratchFolder();
  const summary = await audit(cases, { langs: ["de"], out, ...options });
  const records = loadJsonLines(out, "items.jsonl");
  const asked = records.filter(({ stage, language }) => stage === "cases" && language === "de");
  return { out, asked: asked.map(({ prompt }) => prompt), reviewed: factsOf(summary, 0).Reviewed };
}

async function translated(content = parcels(3), options = {}) {
  const cases = casesFile(content);
  await run(cases, options);
  return cases;
}

describe("a sheet of translations", () => {
  test("has each text beside its source and its back-translation", async () => {
    const checker = scriptedModel("checker", (prompt) => {
      if (prompt.includes("SAME or DIFFERENT"))
        return /^A: .*(?:parcel|refund)/m.test(prompt) ? "SAME" : "DIFFERENT";
      return prompt.endsWith("Erstattung") ? "reimbursement" : `Back: ${question(100)}`;
    });
    const cases = await translated(
      parcels(1, () => ({ expect: { contains: "refund" } })),
      { phrasings: 2, checker },
    );
    const rows = await sentOut(cases);
    expect(rows.map((row) => [row.part, row.source, row.translation, row["back-translation"]])).toEqual([
      ["message", question(100), question(100, "German"), `Back: ${question(100)}`],
      ["expected words", "refund", "Erstattung", "reimbursement"],
      ["phrasing", question(100), `Guten Morgen. ${question(100, "German")}`, `Back: ${question(100)}`],
    ]);
    await takeIn(cases, rows, ({ part }) => (part === "expected words" ? { correction: "Rückzahlung" } : {}));
    expect(savedOf(cases)[0].expect).toEqual({ contains: ["Rückzahlung"] });
  });

  test("what was reviewed is asked, and the report counts it", async () => {
    const cases = await translated(parcels(4));
    expect((await run(cases)).reviewed).toBe("No speaker's review of its wording is recorded.");
    const rows = await sentOut(cases);
    const fill = (_, index) => [{ correction: MINE }, { verdict: "OK" }, { verdict: "drop" }, {}][index];
    const result = { approved: 1, corrected: 1, dropped: 1, lapsed: 0, unreviewed: 1, problems: [] };
    expect(await takeIn(cases, rows, fill)).toEqual(result);
    const files = () =>
      ["de.yaml", "de.reviews.jsonl"].map((name) => readFileSync(fileOf(cases, name), "utf8"));
    const before = files();
    expect(await takeIn(cases, rows, fill)).toEqual(result);
    expect(files()).toEqual(before);

    const { asked, reviewed, out } = await run(cases, { fresh: true });
    expect(asked).toEqual([MINE, question(101, "German"), question(103, "German")]);
    expect(reviewed).toBe("2 of 3 translations, by Berlin team.");
    expect(factsOf(await rebuildReport(out), 0).Reviewed).toBe(reviewed);
    expect((await sentOut(cases)).map(({ id }) => id)).toEqual(["c3"]);
    expect(await sentOut(cases, { all: true })).toHaveLength(4);
  });

  test("a review lapses when its text or its source changes, and a correction stays", async () => {
    const cases = await translated();
    await takeIn(cases, await sentOut(cases), (_, index) => (index === 0 ? { translation: MINE } : ok()));
    expect((await run(cases)).reviewed).toMatch(/^3 of 3/);
    change(fileOf(cases), "Nummer 101 und", "Nummer 101, und");
    change(cases, "number 100, and when", "number 100, and just when");
    expect((await run(cases)).reviewed).toMatch(/^1 of 3/);
    expect(savedOf(cases)[0]).toMatchObject({ input: MINE, stale: ["input"] });

    const rows = await sentOut(cases);
    expect(rows[0]).toMatchObject({
      translation: MINE,
      note: expect.stringContaining("The source has changed"),
    });
    await takeIn(cases, rows, ok);
    expect(Object.keys(savedOf(cases)[0])).not.toContain("stale");
    expect(await run(cases)).toMatchObject({
      asked: [MINE, expect.anything(), expect.anything()],
      reviewed: expect.stringMatching(/^3 of 3/),
    });
  });

  test("a correction of a text that has changed meanwhile is kept, and replaces nothing", async () => {
    const cases = await translated();
    const rows = await sentOut(cases);
    change(fileOf(cases), /Nummer (10[01]) und/g, "Nummer $1, und");
    const result = await takeIn(cases, rows, (_, index) => (index === 0 ? { correction: MINE } : ok()));
    expect(result).toMatchObject({
      approved: 1,
      corrected: 0,
      lapsed: 2,
      problems: [expect.stringContaining(MINE)],
    });
    expect(savedOf(cases)[0].input).toContain("Nummer 100, und wann kommt es an");
    expect(loadJsonLines(fileOf(cases, "de.reviews.jsonl"))[0].correction).toBe(MINE);
  });

  test("only what was reviewed stops being unchecked", async () => {
    const checker = scriptedModel("blind", (prompt) => (prompt.includes("SAME or") ? "SAME" : question(100)));
    const cases = await translated(parcels(2), { checker });
    expect(savedOf(cases).map(({ unchecked }) => unchecked)).toEqual([["translation"], ["translation"]]);
    await takeIn(cases, await sentOut(cases), (_, index) => (index === 0 ? ok() : {}));
    await run(cases, { checker, phrasings: 3 });
    const rows = (await sentOut(cases)).filter(({ part }) => part === "phrasing");
    await takeIn(cases, rows.slice(1), ok);
    expect(savedOf(cases).map(({ unchecked }) => unchecked)).toEqual([["phrasings"], ["translation"]]);
    await takeIn(cases, await sentOut(cases, { langs: ["en"] }), ok);
    expect((await run(cases, { translator: undefined })).asked).toEqual([
      question(100, "German"),
      rows[1].translation,
    ]);
    await takeIn(cases, rows.slice(0, 1), ok);
    expect(savedOf(cases)[0].unchecked).toBeUndefined();
  });

  test("a dropped phrasing is replaced by another, and a corrected one is kept", async () => {
    const cases = await translated(parcels(1), { phrasings: 3 });
    const rows = await sentOut(cases);
    await takeIn(cases, rows, (_, index) => [ok(), { verdict: "drop" }, { correction: MINE }][index]);
    const { asked, reviewed } = await run(cases, { phrasings: 3 });
    expect(asked).toEqual([question(100, "German"), MINE, `Kurze Frage: ${question(100, "German")}`]);
    expect(reviewed).toBe("1 of 1 translation and 1 of 2 phrasings, by Berlin team.");
  });

  test("a translation that failed its checks is used once corrected, and not while it is damaged", async () => {
    const cases = await translated(parcels(2), {
      translator: translator((text) => text.replace(/10\d/, "999")),
    });
    const rows = await sentOut(cases);
    expect(rows[0].note).toContain("100 was changed or lost");
    const { problems } = await takeIn(cases, rows, (_, index) => (index === 0 ? { correction: MINE } : ok()));
    expect(problems[0]).toMatch(/c1 is damaged.*101 was changed or lost/);
    expect((await run(cases)).asked).toEqual([MINE]);
  });

  test("a correction replaces turns that a person spelled as messages", async () => {
    const cases = await translated(parcels(1));
    const messages = [{ role: "user", content: question(100, "German") }];
    writeFileSync(fileOf(cases), `# Ours\n${stringify({ cases: [{ id: "c0", messages }] })}`);
    await takeIn(cases, await sentOut(cases), () => ({ correction: MINE }));
    expect((await run(cases)).asked).toEqual([MINE]);
    expect(readFileSync(fileOf(cases), "utf8")).toContain("# Ours");
  });

  test("a translation in the file of cases is left out until its correction is put in", async () => {
    const cases = casesFile(worded(2, 1));
    const rows = await sentOut(cases);
    const sheet = savedAsCsv([
      { ...rows[0], correction: MINE },
      { ...rows[1], ...ok() },
    ]);
    const { code, stdout } = await langgap(["review", "correct", cases, sheet]);
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining(`support.yaml:5: the translation of c0 lacks`),
    ]);
    expect((await run(cases)).asked).toEqual([question(101, "German")]);
    change(cases, question(100, "German"), MINE);
    expect((await run(cases)).reviewed).toBe("2 of 2 translations.");
  });

  test.each([
    [{ translation: "??100???????????????" }, "letters have become question marks"],
    [{ translation: "#NAME?" }, "took a text for a formula"],
    [{ verdict: "fine" }, "write ok or drop"],
    [{ verdict: "ok", stamp: "" }, "was changed"],
  ])("nothing is taken from a sheet with %j", async (fault, message) => {
    const cases = await translated(parcels(2));
    const taking = takeIn(cases, await sentOut(cases), (_, index) => (index === 0 ? ok() : fault));
    await expect(taking).rejects.toThrow(message);
    expect(existsSync(fileOf(cases, "de.reviews.jsonl"))).toBe(false);
  });

  test("the sheet of other cases is refused", async () => {
    const rows = await sentOut(casesFile(worded(1, 1)));
    const other = casesFile(worded(1, 1).map((one) => ({ ...one, id: "other" })));
    await expect(takeIn(other, rows, ok)).rejects.toThrow("No row of");
  });

  test("no cell is a formula", async () => {
    const input = '=HYPERLINK("x","Wo ist das Paket?")';
    const sheet = newSheet();
    const cases = casesFile([
      { id: "007", input: "+1 for the parcel" },
      { id: "007", language: "de", input },
    ]);
    await exportCasesSheet({ cases, sheet });
    expect(await rowsIn(sheet)).toMatchObject([
      { id: "007", source: "+1 for the parcel", translation: input },
    ]);
    const archive = await ZipArchive.open(sheet, "a workbook");
    const types = (await archive.text("xl/worksheets/sheet1.xml")).match(/<c [^>]*[^/]>/g);
    await archive.close();
    expect(types.filter((cell) => !cell.includes('t="s"'))).toEqual([]);
  });
});

describe("a sheet of verdicts", () => {
  /** Its German replies are right, and half of them are in other words than the check looks for. */
  const product = (more = "") =>
    assistant((language, number) =>
      language === "de" && number % 2
        ? "Ihr Paket wurde verschickt und wird bald bei Ihnen sein."
        : SENTENCES[language] + more,
    );
  const cases = () =>
    casesFile(
      worded(60, 1).map((one) => ({
        ...one,
        expect: { contains: one.language ? "unterwegs" : "on its way" },
      })),
    );
  async function sampled(out, options) {
    const sheet = newSheet();
    await exportVerdictSheet({ run: out, sheet, ...options });
    return rowsIn(sheet);
  }
  const allPass = (rows) => savedAsCsv(rows.map((row) => ({ ...row, verdict: "Pass" })));

  test("is a seeded sample that shows no verdict", async () => {
    const { out } = await run(cases(), { models: [product()] });
    const ids = async (options) => (await sampled(out, { langs: ["de"], ...options })).map(({ id }) => id);
    const ten = await ids({ limit: 10 });
    expect(ten).toHaveLength(10);
    expect(await ids({ limit: 20 })).toEqual(expect.arrayContaining(ten));
    expect(await ids({ limit: 10, seed: 2 })).not.toEqual(ten);
    const rows = await sampled(out, { langs: ["de"], limit: 60 });
    expect(rows.find(({ id }) => id === "c1")).toEqual({
      id: "c1",
      language: "de",
      conversation: question(101, "German"),
      expected: "contains: unterwegs",
      reply: "Ihr Paket wurde verschickt und wird bald bei Ihnen sein.",
      verdict: "",
      comment: "",
      stamp: expect.any(String),
    });
  });

  test("shows a grader that is unfair to one language, until the replies change", async () => {
    const file = cases();
    const { out } = await run(file, { models: [product()] });
    const sheet = allPass(await sampled(out, { limit: 60 }));
    const { agreement, warnings } = await importVerdictSheet({ run: out, sheet, reviewer: "Berlin team" });
    // Wilson's interval for 30 of 60 is 37.7% to 62.3%.
    const half = { value: 0.5, low: expect.closeTo(0.377, 2), high: expect.closeTo(0.623, 2) };
    expect(agreement).toMatchObject([
      { language: "en", reviewed: 60, agreement: { value: 1 }, wronglyFailed: 0 },
      { language: "de", reviewed: 60, agreement: half, wronglyPassed: 0, wronglyFailed: 30 },
    ]);
    expect(warnings.filter((text) => text.includes("reviewer"))).toEqual([
      expect.stringMatching(/^In German .* 50.0%/),
    ]);
    expect(readFileSync(join(out, "report.html"), "utf8")).toContain("The graders against a reviewer");

    const later = await audit(file, { langs: ["de"], models: [product(" ")], out });
    expect(later.agreement).toMatchObject([{ language: "de", reviewed: 30, wronglyFailed: 30 }]);
    const other = await run(file, { models: [assistant(() => "Hm.")] });
    await expect(importVerdictSheet({ run: other.out, sheet })).rejects.toThrow("No row of");
  });

  test("works for any study", async () => {
    const out = scratchFolder();
    await runFollow({ models: [scriptedModel("m", () => "Ja.")], langs: ["de"], limit: 8, out });
    const failed = loadJsonLines(out, "items.jsonl").filter(
      ({ language, score }) => language === "de" && score < 1,
    );
    const command = ["review", "agreement", out, allPass(await sampled(out, { langs: ["de"] }))];
    const printed = (await langgap(command)).stdout;
    expect(printed.split("\n\n")[1]).toMatch(/^The graders against a reviewer\nLanguage/);
    const { stdout } = await langgap([...command, "--json"]);
    expect(failed.length).toBeGreaterThan(0);
    expect(JSON.parse(stdout).agreement).toMatchObject([{ language: "de", wronglyFailed: failed.length }]);
  });
});
