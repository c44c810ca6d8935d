import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { joinRuns, renderAs } from "../../src/index.js";
import { tableToLatex } from "../../src/report/latex.js";
import { tablesOf } from "../../src/report/tables-of.js";
import { reportOf } from "../support/every-report.js";
import { scratchFolder } from "../support/files.js";
import { sampleSummary } from "../support/sample-summary.js";

test("the LaTeX compiles, and every table fits its page at 6.5 pt or more", async () => {
  const audit = await reportOf("audit");
  const reason = await reportOf("reason with faults");
  const joined = await joinRuns([audit.out, reason.out]);
  const tables = [
    renderAs(joined, "latex"),
    ...tablesOf([
      ...audit.summary.findings,
      ...reason.summary.findings,
      ...sampleSummary('a_b & "c" 50% #1 {x} ~^\\').findings,
    ])
      // pdfTeX has no other scripts.
      .filter((table) => !/\p{Script=Han}|\p{Script=Thai}|\p{Script=Arabic}/u.test(JSON.stringify(table)))
      .map((table, index) => `${tableToLatex(table, `t${index}`)}\n\\clearpage`),
  ];
  const folder = scratchFolder();
  // Each table's width before it is scaled goes into the log.
  const preamble = String.raw`\documentclass{article}\usepackage{booktabs,graphicx}\let\scaled\resizebox
\renewcommand\resizebox[3]{\sbox0{#3}\typeout{Width \the\wd0}\scaled{#1}{#2}{#3}}\begin{document}`;
  writeFileSync(join(folder, "paper.tex"), [preamble, ...tables, "\\end{document}"].join("\n"));
  execFileSync("pdflatex", ["-halt-on-error", "-interaction=batchmode", "paper.tex"], {
    cwd: folder,
    stdio: "pipe",
  });
  const log = readFileSync(join(folder, "paper.log"), "utf8");
  expect(log).toMatch(/Output written on paper\.pdf \(\d\d pages/);
  expect(log.match(/Overfull.*|Float too large.*|multiply defined/g)).toBeNull();
  const widths = [...log.matchAll(/^Width ([\d.]+)pt/gm)].map(([, width]) => Number(width));
  expect(widths.length).toBeGreaterThanOrEqual(tables.length);
  // An article's text is 345 pt wide, and its small type is 9 pt.
  expect((9 * 345) / Math.max(...widths)).toBeGreaterThanOrEqual(6.5);
});
