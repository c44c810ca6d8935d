import { itemAt } from "../collections.js";
import type { Summary } from "./findings.js";
import { slugsOf } from "./format.js";
import { tableToLatex } from "./latex.js";
import { renderMarkdown, tableToMarkdown } from "./markdown.js";
import { scoreMatrices } from "./score-matrix.js";
import { tableToCsv } from "./table-csv.js";
import { chooseTables } from "./tables-of.js";

export type TextFormat = "markdown" | "latex" | "csv";

/**
 * Gives a `Summary` as text for a pull request or a paper. `table` keeps only the tables with those words in
 * their title. CSV holds only the first of them.
 */
export function renderAs(summary: Summary, format: TextFormat, table?: string): string {
  if (format === "markdown" && table === undefined) return renderMarkdown(summary);
  const isForPaper = format === "latex" || table !== undefined;
  const matrices = isForPaper && summary.overview ? scoreMatrices(summary.overview) : [];
  const tables = chooseTables([...summary.findings, ...matrices], table);
  if (format === "markdown") return tables.map(tableToMarkdown).join("\n\n");
  if (format === "csv") return tableToCsv(itemAt(tables, 0)).replaceAll("\r\n", "\n").replace(/\n$/, "");
  const preamble = [
    "Needs \\usepackage{booktabs,graphicx}, and XeLaTeX or LuaLaTeX for other scripts",
    ...summary.provenance.slice(0, 1),
  ];
  const comments = preamble.map((line) => `% ${line.replace(/\s+/g, " ")}`).join("\n");
  const labels = slugsOf(tables.map(({ title }) => title));
  return [comments, ...tables.map((one, index) => tableToLatex(one, labels[index]))].join("\n\n");
}
