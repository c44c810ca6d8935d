import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import type { Summary, Table } from "../../src/report/findings.js";
import { renderAs } from "../../src/report/render-as.js";
import { runGap } from "../../src/studies/gap/run-gap.js";
import { langgap } from "../support/cli.js";
import { scratchFile, scratchFolder } from "../support/files.js";
import { sampleSummary } from "../support/sample-summary.js";

test("Markdown opens with the answer, and keeps a model's name as text", () => {
  const markdown = renderAs(sampleSummary("a|b\n<img> [x](y) @all"), "markdown");
  const name = "a\\|b \\<img\\> [x\\](y) @&#8203;all";
  expect(markdown).toContain(`## Sample\n\n${name} is worse.\n\n> **Warning:** ${name}\n`);
  expect(markdown).toContain(
    `| Model | Gap |\n| :-- | --: |\n| ${name} | -12.5 [-20.0, -5.0] |\n| 日本語 | – |`,
  );
});

test("Markdown of a large run fits in a comment", () => {
  const table: Table = {
    type: "table",
    title: "Long",
    columns: [{ name: "Text" }],
    rows: range(500).map(() => ["x".repeat(90)]),
  };
  const summary: Summary = { ...sampleSummary(), findings: range(40).map(() => table) };
  const markdown = renderAs(summary, "markdown");
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toContain("The first 60 of 500 rows.");
  expect(markdown).toMatch(/The rest is in `report.html`.\n\n<\/details>$/);
  expect(renderAs(summary, "markdown", "long")).not.toContain("The first 60");
});

test("LaTeX has real minus signs, and keeps a model's name as text", () => {
  const latex = renderAs(sampleSummary("[a_b] 50% & \\input{x}"), "latex", "scores");
  expect(latex).toContain("\\begin{tabular}{lr}");
  expect(latex).toContain(
    "{[}a\\_b{]} 50\\% \\& \\textbackslash{}input\\{x\\} & $-$12.5 {\\scriptsize [$-$20.0, $-$5.0]} \\\\",
  );
});

test("CSV has numbers, and no formula", () => {
  expect(renderAs(sampleSummary("=1+1"), "csv", "scores")).toBe(
    `\uFEFFModel,Gap (points),Gap low (points),Gap high (points)\n"'=1+1",-12.5,-20,-5\n日本語,,,`,
  );
});

test("every finding with figures can be had as a table", () => {
  const summary = sampleSummary();
  for (const { type, title } of summary.findings) {
    if (type === "statement" || type === "transcripts") continue;
    expect(renderAs(summary, "csv", title).split("\n").length, title).toBeGreaterThan(1);
  }
  expect(renderAs(summary, "csv", "gap")).toContain(
    "Series,Name,Points,Points low,Points high\nmodel-a,Japanese,0,-6,6\n",
  );
  expect(() => renderAs(summary, "csv", "nothing")).toThrow(/The tables are:\n {2}Gap\n {2}Scores/);
});

test("report prints a run in the format asked for, and nothing else", async () => {
  const out = scratchFolder();
  await runGap({ scores: [scratchFile("scores.csv", "id,language,score\n1,en,0.5\n")], out });
  const { stdout, code } = await langgap(["report", out, "--format", "csv"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^\uFEFFLanguage,n,Score \(%\),Score low \(%\),Score high \(%\),Cut off \(%\),Failed calls \(%\)\nEnglish,1,50,0,100,0,0\n$/,
  );
});
