import Papa from "papaparse";
import type { Cell, Table, Unit } from "./findings.js";

const SCALED: (Unit | undefined)[] = ["percent", "points"];

/** Cells that a spreadsheet would run as a formula. Papa's own pattern misses those of several lines. */
const FORMULA = /^[=+\-@\t\r]/;

/** CSV for a spreadsheet: text stays text, and the byte-order mark tells Excel that it is UTF-8. */
export function toCsv(rows: (string | number | null)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

function hasInterval(cell: Cell | undefined): boolean {
  return typeof cell === "object" && cell !== null;
}

/** Numbers stay numbers, on the scale shown in the report, and an interval gets two columns of its own. */
export function tableToCsv({ columns, rows }: Table): string {
  const widened = columns.map((_, index) => rows.some((row) => hasInterval(row[index])));
  const header = columns.flatMap(({ name }, index) =>
    widened[index] ? [name, `${name} low`, `${name} high`] : [name],
  );
  const body = rows.map((row) =>
    row.flatMap((cell, index) => {
      const scale = SCALED.includes(columns[index]?.unit) ? 100 : 1;
      const values =
        typeof cell === "object" && cell ? [cell.value, cell.low, cell.high] : [cell, null, null];
      return values
        .slice(0, widened[index] ? 3 : 1)
        .map((value) => (typeof value === "number" ? Number((value * scale).toPrecision(10)) : value));
    }),
  );
  return toCsv([header, ...body]);
}
