import { expect, test } from "vitest";
import { tableToCsv } from "../../src/report/table-csv.js";
import { renderTerminal } from "../../src/report/terminal/summary.js";
import { sampleSummary } from "../support/sample-summary.js";

test("terminal columns line up around wide characters", () => {
  expect(renderTerminal(sampleSummary()).split("\n").slice(5, 9)).toEqual([
    "Model                    Gap",
    "───────  ───────────────────",
    "model-b  -12.5 [-20.0, -5.0]",
    "日本語                     –",
  ]);
});

test("a long cell is printed whole, under a rule that fits a terminal", () => {
  const lines = renderTerminal(sampleSummary("x".repeat(200))).split("\n");
  expect(lines[6]).toMatch(/^─{80} /);
  expect(lines[7]).toMatch(/^x{200} /);
});

test("escape codes reach the terminal spelt out", () => {
  const output = renderTerminal(sampleSummary("\x1b[2J\x9b\u202e"));
  expect(output).toContain("\\u001b[2J\\u009b\\u202e is worse");
  expect([...output].filter((character) => /\p{Cc}/u.test(character) && character !== "\n")).toEqual([]);
});

test("in CSV, text cannot become a formula and a negative number stays a number", () => {
  const table = sampleSummary("=1+1\n2").findings[1];
  expect(tableToCsv(table)).toBe(
    '\uFEFFModel,Gap (points),Gap low (points),Gap high (points)\r\n"\'=1+1\n2",-12.5,-20,-5\r\n日本語,,,\r\n',
  );
});
