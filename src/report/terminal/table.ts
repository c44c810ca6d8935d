import { styleText } from "node:util";
import stringWidth from "string-width";
import { itemAt } from "../../collections.js";
import { sum } from "../../stats/descriptive.js";
import type { TonedTable } from "../decision-table.js";
import type { Tone } from "../findings.js";
import { formatCell } from "../format.js";
import { printable } from "../printable.js";
import { namingColumns, splitColumns } from "../split-table.js";
import { coloured, padding, wrapped } from "./text.js";

const GUTTER = "  ";
/** A column of text is wrapped down to this, or to its longest word. */
const NARROWEST_TEXT = 14;
/** A longer word, such as a sentence of a script without spaces, is broken. */
const LONGEST_WORD = 56;

interface LaidColumn {
  heading: string;
  cells: string[];
  tones: (Tone | undefined)[];
  isNumber: boolean;
  width: number;
  narrowest: number;
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 1);
}

function layColumns({ columns, rows, tones }: TonedTable, room: number): LaidColumn[] {
  const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ");
  return columns.map(({ name, unit }, index) => {
    const heading = oneLine(name);
    const cells = rows.map((row) => oneLine(formatCell(row[index] ?? null, unit)));
    const width = widest([heading, ...cells]);
    const words = [heading, ...(unit ? [] : cells)].flatMap((text) => text.split(" "));
    const longestWord = Math.min(widest(words), LONGEST_WORD, Math.floor(room / 2) - GUTTER.length);
    return {
      heading,
      cells,
      tones: rows.map((_, row) => tones?.[row]?.[index]),
      isNumber: unit !== undefined,
      width,
      narrowest: Math.min(width, Math.max(longestWord, unit ? widest(cells) : NARROWEST_TEXT)),
    };
  });
}

function span(columns: readonly LaidColumn[]): number {
  return sum(columns.map(({ width }) => width)) + GUTTER.length * (columns.length - 1);
}

function split(table: TonedTable, room: number): LaidColumn[][] {
  const columns = layColumns(table, room);
  const widths = columns.map(({ narrowest }) => narrowest + GUTTER.length);
  const naming = namingColumns(table);
  // In a narrow terminal, several columns of names would leave no room for a figure.
  const namingCount = sum(widths.slice(0, naming)) > room / 2 ? 1 : naming;
  return splitColumns(widths, room + GUTTER.length, namingCount).map((part) =>
    part.map((index) => itemAt(columns, index)),
  );
}

/** Takes the excess from the columns that have the most to spare. */
function narrowed(given: readonly LaidColumn[], room: number): LaidColumn[] {
  const columns = given.map((column) => ({ ...column, width: Math.min(column.width, room) }));
  const spare = ({ width, narrowest }: LaidColumn): number => width - narrowest;
  while (span(columns) > room) {
    const roomiest = columns.reduce((best, column) => (spare(column) > spare(best) ? column : best));
    if (spare(roomiest) <= 0) break;
    roomiest.width--;
  }
  return columns;
}

function rowLines(
  columns: readonly LaidColumn[],
  textOf: (column: LaidColumn) => string,
  paint: (text: string, column: LaidColumn) => string,
): string[] {
  const cells = columns.map((column) => wrapped(textOf(column), column.width, true));
  const height = Math.max(...cells.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) => {
    const texts = columns.map((column, index) => {
      const text = cells[index]?.[line] ?? "";
      const painted = text && paint(text, column);
      const space = padding(text, column.width);
      return column.isNumber ? space + painted : painted + space;
    });
    return texts.join(GUTTER).trimEnd();
  });
}

/** A table that is too wide has its texts wrapped, and then is split. */
export function tableLines(table: TonedTable, room: number): string[] {
  return split(table, room).flatMap((part, index) => {
    const columns = narrowed(part, room);
    const dim = (text: string): string => styleText("dim", text);
    return [
      ...(index > 0 ? [""] : []),
      ...rowLines(columns, ({ heading }) => heading, dim),
      dim(columns.map(({ width }) => "─".repeat(width)).join(GUTTER)),
      ...table.rows.flatMap((_, row) =>
        rowLines(
          columns,
          ({ cells }) => itemAt(cells, row),
          (text, { tones }) => coloured(text, tones[row]),
        ),
      ),
    ];
  });
}
