import { narrowed, PLAIN } from "./filter.js";
import type { Filter, Table, TableCell, Unit } from "./findings.js";

export type Heading = Pick<Table, "title" | "note" | "headline" | "isDetail">;

/** With a `scope`, every number of a row opens those transcripts. */
export type Scoped<Row> = Heading & { scope?(row: Row): Filter | undefined };

export interface Column<Row> {
  name: string;
  /** A column without a unit holds text. */
  unit?: Unit;
  cell: (row: Row) => TableCell | undefined;
  /** How its transcripts differ from the row's. A text opens some only with this, and nothing does with false. */
  opens?: false | Filter | ((row: Row) => Filter);
}

/** A table whose columns each know how to fill their cell of a row. */
export function columnTable<Row>(
  { scope, ...heading }: Scoped<NoInfer<Row>>,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): Table {
  const linkOf = (row: Row, { unit, opens = unit && {} }: Column<Row>): Filter | undefined => {
    const rowScope = opens && scope?.(row);
    return opens && rowScope
      ? narrowed(rowScope, typeof opens === "function" ? opens(row) : opens)
      : undefined;
  };
  return {
    type: "table",
    ...heading,
    columns: columns.map(({ name, unit }) => ({ name, unit })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row) ?? null)),
    ...(scope && { links: rows.map((row) => columns.map((column) => linkOf(row, column))) }),
  };
}

/** A row's replies when asked in the usual way. */
export function plainReplies({ model, language }: { model: string; language: string }): Filter {
  return { model, language, condition: PLAIN };
}

export function labelled(...labels: string[]): Filter {
  return { labels };
}

/** Columns of shares, by name. */
export function percentColumns<Row>(cells: Record<string, Column<Row>["cell"]>): Column<Row>[] {
  return Object.entries(cells).map(([name, cell]) => ({ name, unit: "percent", cell }));
}

/** Leaves out a column that no row fills, and a table with no rows. */
export function filledTable<Row>(
  heading: Scoped<NoInfer<Row>>,
  rows: readonly Row[],
  columns: Column<Row>[],
): Table[] {
  const filled = columns.filter(({ cell }) => rows.some((row) => (cell(row) ?? null) !== null));
  return rows.length > 0 ? [columnTable(heading, rows, filled)] : [];
}

/** Findings name the model only when there is more than one. */
export function severalModels(rows: readonly { model: string }[]): boolean {
  return rows.some(({ model }) => model !== rows[0]?.model);
}

export function modelColumn(rows: readonly { model: string }[]): Column<{ model: string }>[] {
  return severalModels(rows) ? [{ name: "Model", cell: ({ model }) => model }] : [];
}
