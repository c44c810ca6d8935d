import { itemAt } from "../collections.js";
import type { Table, TableCell, Unit } from "./findings.js";
import { formatCell, formatSpread, marksOf, slugsOf } from "./format.js";
import { splitTable } from "./split-table.js";

const SPELT_OUT: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "–": "--",
  '"': "''",
  // At the start of a row, these would be read as arguments of the line break before it.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
};

function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\~^<>|–"[\]*&%$#_{}]/g, (mark) => SPELT_OUT[mark] ?? `\\${mark}`)
    .replace(/(?<=^|[\s(])''(?=\S)/g, "``");
}

function figure(text: string): string {
  return text.replace(/[%$]/g, "\\$&").replace(/[-+<±]/g, (sign) => (sign === "±" ? "$\\pm$" : `$${sign}$`));
}

function cellText(cell: TableCell, unit: Unit = "decimal"): string {
  if (cell === null || typeof cell === "string") return escaped(formatCell(cell));
  if (typeof cell === "number") return figure(formatCell(cell, unit));
  const value = figure(formatCell(cell.value, unit));
  const stars = marksOf(cell) && `$^{${marksOf(cell)}}$`;
  // A table of models by languages has no room for intervals.
  const hasSpread = cell.deviation !== undefined || cell.isBest === undefined;
  const spread = hasSpread ? ` {\\scriptsize ${figure(formatSpread(cell, unit))}}` : "";
  return (cell.isBest ? `\\textbf{${value}}` : value) + stars + spread;
}

/** In characters. A longer text wraps. */
const WIDEST_COLUMN = 42;
/** In characters. A table of this width is scaled to about 6.5 pt on the page of a plain article. */
const WIDEST_TABLE = 102;
const PADDING = 2;
const LONGEST_CELL = 600;
const LINES_IN_PAGE = 36;

/** Rows in parts that each fit a page. */
function pagesOf(rows: readonly TableCell[][]): TableCell[][][] {
  const pages: TableCell[][][] = [[]];
  let lines = 0;
  for (const row of rows) {
    const height = Math.max(
      1,
      ...row.map((cell) => (typeof cell === "string" ? Math.ceil(cell.length / WIDEST_COLUMN) : 1)),
    );
    if (lines > 0 && lines + height > LINES_IN_PAGE) {
      pages.push([]);
      lines = 0;
    }
    pages.at(-1)?.push(row);
    lines += height;
  }
  return pages;
}

function wraps({ rows }: Table, index: number): boolean {
  return rows.some((row) => typeof row[index] === "string" && row[index].length > WIDEST_COLUMN);
}

function widthsOf(table: Table): number[] {
  return table.columns.map(({ name, unit }, index) => {
    const printed = table.rows.map((row) =>
      cellText(row[index] ?? null, unit).replace(/\\[a-z]+|[\\{}$^]/g, ""),
    );
    const longest = printed.reduce((most, { length }) => Math.max(most, length), name.length);
    return PADDING + (wraps(table, index) ? WIDEST_COLUMN : longest);
  });
}

function floatOf(table: Table, caption: string, label: string): string {
  const { columns, rows } = table;
  const line = (cells: string[]): string => `    ${cells.join(" & ")} \\\\`;
  const layout = columns
    .map(({ unit }, index) => (unit ? "r" : wraps(table, index) ? "p{20em}" : "l"))
    .join("");
  return [
    "\\begin{table}[htbp]",
    "  \\centering\\small\\setlength{\\tabcolsep}{4pt}",
    `  \\caption{${escaped(caption)}}`,
    `  \\label{tab:${label}}`,
    "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
    `  \\begin{tabular}{${layout}}`,
    "    \\toprule",
    line(columns.map(({ name }) => escaped(name))),
    "    \\midrule",
    ...rows.map((row) => line(row.map((cell, index) => cellText(cell, columns[index]?.unit)))),
    "    \\bottomrule",
    "  \\end{tabular}}",
    "\\end{table}",
  ].join("\n");
}

function shortened(cell: TableCell): TableCell {
  return typeof cell === "string" && cell.length > LONGEST_CELL
    ? `${[...cell].slice(0, LONGEST_CELL).join("")}…`
    : cell;
}

/** Floating tables for a paper. One that is a little wider than the text is scaled down, and a wider one is split. */
export function tableToLatex(table: Table, label = itemAt(slugsOf([table.title]), 0)): string {
  const { title, note } = table;
  const whole = { ...table, rows: table.rows.map((row) => row.map(shortened)) };
  const parts = splitTable(whole, widthsOf(whole), WIDEST_TABLE).flatMap((part) =>
    pagesOf(part.rows).map((rows) => ({ ...part, rows })),
  );
  const floats = parts.map((part, place) =>
    place === 0
      ? floatOf(part, note ? `${title}. ${note}` : title, label)
      : floatOf(part, `${title}, continued.`, `${label}-part-${place + 1}`),
  );
  return floats.join("\n\n");
}
