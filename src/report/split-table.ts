import { itemAt, range } from "../collections.js";
import { sum } from "../stats/descriptive.js";
import type { Table } from "./findings.js";

const MOST_NAMING_COLUMNS = 3;

/** How many of the first columns say what a row is: the texts before the first number, or else the first alone. */
export function namingColumns({ columns }: Pick<Table, "columns">): number {
  const firstNumber = columns.findIndex(({ unit }) => unit);
  return Math.max(1, Math.min(firstNumber, MOST_NAMING_COLUMNS));
}

/** Neighbouring columns in groups that each fit the room. A column that is wider stands alone. */
function packed(columns: readonly number[], widths: readonly number[], room: number): number[][] {
  const groups: number[][] = [];
  let left = 0;
  for (const column of columns) {
    const width = itemAt(widths, column);
    if (width > left) {
      groups.push([]);
      left = room;
    }
    groups.at(-1)?.push(column);
    left -= width;
  }
  return groups;
}

/**
 * A table's columns in as few parts as fit a page, each with the first `namingCount`, which name a row. `widths`
 * has each column's width, in the unit of `pageWidth`.
 */
export function splitColumns(widths: readonly number[], pageWidth: number, namingCount: number): number[][] {
  const all = range(widths.length);
  const naming = all.slice(0, namingCount);
  const others = all.slice(namingCount);
  let room = pageWidth - sum(widths.slice(0, namingCount));
  const count = packed(others, widths, room).length;
  if (count < 2) return [all];
  // The least room that needs no further part makes the parts about equally wide.
  while (room > 0 && packed(others, widths, room - 1).length === count) room--;
  return packed(others, widths, room).map((group) => [...naming, ...group]);
}

/** A table that fits is its own one part. */
export function splitTable(table: Table, widths: readonly number[], pageWidth: number): Table[] {
  const parts = splitColumns(widths, pageWidth, namingColumns(table));
  if (parts.length === 1) return [table];
  return parts.map((part) => {
    const kept = <Cell>(cells: readonly Cell[]): Cell[] => cells.filter((_, index) => part.includes(index));
    return { ...table, columns: kept(table.columns), rows: table.rows.map(kept), links: undefined };
  });
}
