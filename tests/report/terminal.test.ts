import stringWidth from "string-width";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { ProgressLine } from "../../src/cli/progress-line.js";
import { renderAs } from "../../src/index.js";
import { CallError } from "../../src/models/call-error.js";
import { tableLines } from "../../src/report/terminal/table.js";
import { wrapped } from "../../src/report/terminal/text.js";
import { assistant, audit, casesFile, parcels, SENTENCES, translator } from "../cases/support.js";
import { langgap } from "../support/cli.js";
import { gatedRun, LOST_IN_JAPANESE, NEARLY_EQUAL, straying } from "../support/gated-runs.js";

const ESCAPE = "\u001b";
const cellsOf = (line) => line.split(/ {2,}/);
const printed = async ({ out }, flags = [], env = {}) =>
  (await langgap(["report", out, ...flags], { COLUMNS: "120", ...env })).stdout;

describe("a gated audit", () => {
  let failed;
  beforeAll(async () => {
    failed = await gatedRun([LOST_IN_JAPANESE()]);
  });

  test("opens with a table of languages, gives each gap once, and ends with one next step", async () => {
    const text = await printed(failed);
    const lines = text.split("\n");
    expect([3, 5, 6].map((index) => cellsOf(lines[index]))).toEqual([
      ["Language", "Verdict", "Pass rate", "In English", "Gap", "Main cause"],
      ["German", "✓ Ready", "100.0%", "100.0%", "0.0"],
      ["Japanese", "✗ Not ready", "60.0%", "100.0%", "-40.0", "It answers in another language"],
    ]);
    expect(lines[8]).toBe("Not ready in Japanese. Ready in German. The gate failed.");
    expect(text.match(/40\.0/g)).toHaveLength(1);
    expect(text.match(/^Next.*/gm)).toEqual([expect.stringContaining("--try auto")]);
    expect(text.slice(text.indexOf("gate failed"))).not.toContain("German");
    expect(lines.length).toBeLessThan(25);
  });

  test("keeps the bounds for --verbose", async () => {
    const bounds = /\[-\d|at least/g;
    expect(await printed(failed)).not.toMatch(bounds);
    expect((await printed(failed, ["--verbose"])).match(bounds)).toEqual(["[-3", "[-4", "at least"]);
  });

  test.each([40, 80, 120])("fits %i columns", async (width) => {
    const text = await printed(failed, ["--verbose"], { COLUMNS: String(width) });
    const lines = text.split("\n").filter((line) => !line.includes("report.html"));
    expect(lines.filter((line) => stringWidth(line) > width)).toEqual([]);
    expect(text).toContain("-40.0");
  });

  test("colours its verdicts only where colour is wanted", async () => {
    expect(await printed(failed)).not.toContain(ESCAPE);
    const text = await printed(failed, [], { FORCE_COLOR: "1", NO_COLOR: "" });
    expect(text).toContain(`${ESCAPE}[31m✗ Not ready`);
    expect(text).toContain(`${ESCAPE}[32m✓ Ready`);
  });

  test("gives a pull request the same table first", () => {
    const [, conclusion, , table] = renderAs(failed.summary, "markdown").split("\n\n");
    expect(conclusion).toBe("**Not ready in Japanese. Ready in German. The gate failed.**");
    expect(table).toContain("| Japanese | ✗ Not ready | 60.0% | 100.0% | -40.0 |");
  });
});

test("a passed gate asks for nothing, and an undecided one says what would decide it", async () => {
  expect(await printed(await gatedRun([NEARLY_EQUAL()]))).not.toMatch(/^Next|Main cause|evidence/m);
  const nearLimit = straying((language, place) => language === "de" && place < 8);
  const text = await printed(await gatedRun([nearLimit]), [], { COLUMNS: "400" });
  expect(text).toMatch(/German +\? Undecided/);
  expect(text).toMatch(/Why +A loss of up to 1\d\.\d points is not ruled out\. About \d+ phrasings/);
});

test("what went unchecked stands beside a verdict of Ready", async () => {
  const spoiling = translator((text) => (text.includes("100") ? "Wo ist das Paket mit Banane 100?" : text));
  const summary = await audit({ cases: parcels(60) }, { langs: ["de"], translator: spoiling, within: 15 });
  expect(summary.overview.outcome.decisions).toMatchObject([
    {
      verdict: { words: "Ready" },
      grounds: [{ name: "Unchecked", text: expect.stringMatching(/^1 case was/) }],
    },
  ]);
});

describe("remedies", () => {
  test("are named, and tried only where something is lost", async () => {
    const run = await gatedRun([LOST_IN_JAPANESE()], { try: ["pin-language", "plain-arguments"] });
    expect(run.summary.results.remedies.tried.map(({ language }) => language)).toEqual(["ja", "ja"]);
    expect(await printed(run)).toMatch(/Remedies +Tried pin-language and plain-arguments\. None is shown/);
  });

  test("cost no call where a language fails only what the baseline fails", async () => {
    const answer = vi.fn((language, number) => (number < 120 ? "" : SENTENCES[language]));
    const { summary } = await gatedRun([assistant(answer)], { try: ["auto", "pin-language"] });
    expect([summary.results.remedies.tried, answer.mock.calls.length]).toEqual([[], 300]);
  });
});

describe("progress", () => {
  function shown(events) {
    const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const line = new ProgressLine();
    for (const event of events) line.update(event);
    line.finish();
    const text = write.mock.calls.join("");
    write.mockRestore();
    return text;
  }
  const stage = (name, done, cost) => ({
    type: "stage",
    name,
    done,
    total: done,
    cached: 0,
    failed: 0,
    cost,
  });

  test("leaves one line for all stages, in a user's words and with the whole cost", () => {
    const stages = [stage("localise", 4, 0.1), stage("tried-cases", 20, 0.5), stage("judge-check", 8, 0.75)];
    expect(shown(stages)).toMatch(/^Trying remedies █+ 20\/20, \$0\.75\n$/);
  });

  test("tells of saved translations without a warning", async () => {
    const events = [];
    await audit(casesFile({ cases: parcels(3) }), { onProgress: (event) => events.push(event) });
    expect(shown(events)).toMatch(/^Saved translations to /m);
  });
});

test("a wide table is split, and every part names its rows", () => {
  const columns = [{ name: "言語" }, ...["A", "B", "C", "D"].map((name) => ({ name, unit: "percent" }))];
  const score = { value: 0.5, low: 0.25, high: 0.75 };
  const lines = tableLines({ columns, rows: [["日本語", score, score, score, score]] }, 50);
  const row = "日本語  50.0% [25.0, 75.0]  50.0% [25.0, 75.0]";
  expect(lines.filter((line) => line.includes("50.0%"))).toEqual([row, row]);
});

test("a line break cannot make a CI command of a model's text", () => {
  expect(wrapped("aaaa bbbb ::error::x", 10)).toEqual(["aaaa bbbb", "\\u003a:error::x"]);
});

test("several models get a table each, and those that fail alike share a sentence", async () => {
  const twin = straying((language, place) => language === "ja" && place < 50, "shakier");
  const text = await printed(await gatedRun([NEARLY_EQUAL(), LOST_IN_JAPANESE(), twin]));
  expect(text.match(/^\w+(?=\nLanguage )/gm)).toEqual(["steady", "shaky", "shakier"]);
  expect(text).toContain("Not ready in Japanese for 2 models. The gate failed.");
});

test("an incomplete run says so in its conclusion", async () => {
  const failing = assistant((language, number) => {
    if (number === 100) throw new CallError("The server is down.");
    return SENTENCES[language];
  });
  const { summary } = await gatedRun([failing], { within: undefined, retries: 0, keepGoing: true });
  expect(summary.overview.outcome.conclusion).toEqual({
    tone: "unsure",
    words: expect.stringMatching(/^The run is incomplete/),
  });
});

test("the gate's table has a row for the rule that failed it, where no loss did", async () => {
  const { summary } = await gatedRun([NEARLY_EQUAL()], { minPass: 99 });
  const { rows } = summary.findings.find(({ title }) => title === "What the gate went by");
  expect(rows.map((row) => row.at(-1))).toEqual(["passed", "passed", "failed"]);
});

test("a gate that lets a proven loss through is not shown in green", async () => {
  const { summary } = await gatedRun([LOST_IN_JAPANESE()], { within: undefined, maxGap: 50 });
  expect([summary.results.gate.verdict, summary.overview.outcome.conclusion.tone]).toEqual([
    "passed",
    "unsure",
  ]);
});
