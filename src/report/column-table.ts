import type { Cell, Table, Unit } from "./findings.js";

export type Heading = Pick<Table, "title" | "note" | "headline">;

export interface Column<Row> {
  name: string;
  /** A column without a unit holds text. */
  unit?: Unit;
  cell: (row: Row) => Cell | undefined;
}

/** A table whose columns each know how to fill their cell of a row. */
export function columnTable<Row>(
  heading: Heading,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): Table {
  return {
    type: "table",
    ...heading,
    columns: columns.map(({ name, unit }) => ({ name, unit })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row) ?? null)),
  };
}

/** Columns of shares, by name. */
export function percentColumns<Row>(cells: Record<string, Column<Row>["cell"]>): Column<Row>[] {
  return Object.entries(cells).map(([name, cell]) => ({ name, unit: "percent", cell }));
}

/** Leaves out a column that no row fills, and a table with no rows. */
export function filledTable<Row>(heading: Heading, rows: readonly Row[], columns: Column<Row>[]): Table[] {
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
