import { expect, test } from "vitest";
import { tableToCsv } from "../../src/report/table-csv.js";
import { renderTerminal } from "../../src/report/terminal/summary.js";
import { sampleSummary } from "../support/sample-summary.js";

test("terminal columns line up around wide characters", () => {
  expect(renderTerminal(sampleSummary(), { width: 80 }).split("\n").slice(5, 9)).toEqual([
    "Model                    Gap",
    "───────  ───────────────────",
    "model-b  -12.5 [-20.0, -5.0]",
    "日本語                     –",
  ]);
});

test("a long cell is printed whole, in lines that fit the terminal", () => {
  const { findings } = sampleSummary("x".repeat(200));
  const text = renderTerminal({ title: "", answer: [], findings, provenance: [] }, { width: 80 });
  expect(Math.max(...text.split("\n").map(({ length }) => length))).toBe(80);
  expect(text.match(/^x+/gm).join("")).toHaveLength(200);
});

test("escape codes reach the terminal spelt out", () => {
  const output = renderTerminal(sampleSummary("\x1b[2J\x9b\u202e"), { width: 80 });
  expect(output).toContain("\\u001b[2J\\u009b\\u202e is worse");
  expect([...output].filter((character) => /\p{Cc}/u.test(character) && character !== "\n")).toEqual([]);
});

test("in CSV, text cannot become a formula and a negative number stays a number", () => {
  const table = sampleSummary("=1+1\n2").findings[1];
  expect(tableToCsv(table)).toBe(
    '\uFEFFModel,Gap (points),Gap low (points),Gap high (points)\r\n"\'=1+1\n2",-12.5,-20,-5\r\n日本語,,,\r\n',
  );
});
