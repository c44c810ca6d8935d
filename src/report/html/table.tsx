import type { JSX } from "preact";
import stringWidth from "string-width";
import type { Filter, HeatMap, Table, TableCell, Unit } from "../findings.js";
import { formatCell, formatSpread, marksOf } from "../format.js";
import { namingColumns, splitTable } from "../split-table.js";
import { heatGrid } from "../tables-of.js";

/** The address of some transcripts, unless the run has none of them. */
export type Href = (filter: Filter | undefined) => string | undefined;

/** In digits of the printed size: a page of A4, and a cell's padding. */
const PRINTED_WIDTH = 92;
const PADDING = 2;
/** A longer word may break anywhere, and a longer text wraps. */
const LONGEST_WORD = 16;
/** How much wider than a digit a letter of a bold heading may be. */
const BOLD = 1.1;

export function Linked({ href, children }: { href?: string; children: JSX.Element | string }): JSX.Element {
  return href ? <a href={href}>{children}</a> : <span>{children}</span>;
}

function CellContent({ cell, unit, href }: { cell: TableCell; unit?: Unit; href?: string }): JSX.Element {
  if (typeof cell !== "object" || cell === null || !unit)
    return <Linked href={cell === null ? undefined : href}>{formatCell(cell, unit)}</Linked>;
  const value = formatCell(cell.value, unit) + marksOf(cell);
  return (
    <>
      <Linked href={href}>{cell.isBest === false ? value : <b>{value}</b>}</Linked>{" "}
      <small>{formatSpread(cell, unit)}</small>
    </>
  );
}

function widestWord(text: string): number {
  return text.split(" ").reduce((most, word) => Math.max(most, stringWidth(word)), 0);
}

/** On paper an interval stands under its figure, and a heading wraps. */
function printedWidths({ columns, rows }: Table): number[] {
  return columns.map(({ name, unit }, index) => {
    const texts = rows.map((row) => formatCell(row[index] ?? null, unit));
    const widths = unit
      ? texts.flatMap((text) => text.split(/ (?=[[±])/)).map(({ length }) => length)
      : texts.map((text) => Math.min(stringWidth(text), LONGEST_WORD));
    const heading = BOLD * Math.min(widestWord(name), LONGEST_WORD);
    return PADDING + widths.reduce((most, width) => Math.max(most, width), heading);
  });
}

/** The stylesheet gives room to a cell that holds a sentence, and lets a long word break. */
function lengthClass(cell: TableCell): string | undefined {
  if (typeof cell !== "string") return undefined;
  if (widestWord(cell) > LONGEST_WORD) return "long-word";
  return cell.length > 2 * LONGEST_WORD ? "sentence" : undefined;
}

interface Props {
  table: Table;
  href: Href;
  /** From 0 to 1: how deeply a cell is coloured. */
  shadeOf?(cell: TableCell): number | undefined;
}

/** On a phone, the columns that name a row become one, which stays in view. */
function Grid({ table, href, shadeOf }: Props): JSX.Element {
  const { columns, rows, links } = table;
  const naming = namingColumns(table);
  const isJoined = naming > 1;
  const classOf = (index: number, cell: TableCell): string | undefined =>
    [
      index === 0 && "name",
      isJoined && index < naming && "wide",
      columns[index]?.unit && "number",
      lengthClass(cell),
    ]
      .filter(Boolean)
      .join(" ") || undefined;
  const joined = (texts: TableCell[]): JSX.Element[] =>
    texts.slice(0, naming).map((text) => <div>{formatCell(text)}</div>);
  return (
    <table>
      <thead>
        <tr>
          {isJoined && (
            <th scope="col" class="name narrow">
              {joined(columns.map(({ name }) => name))}
            </th>
          )}
          {columns.map(({ name }, index) => (
            <th scope="col" class={classOf(index, name)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr>
            {isJoined && (
              <th scope="row" class="name narrow">
                {joined(row)}
              </th>
            )}
            {row.map((cell, index) => {
              const Tag = index === 0 ? "th" : "td";
              const unit = columns[index]?.unit;
              return (
                <Tag
                  scope={index === 0 ? "row" : undefined}
                  class={classOf(index, cell)}
                  dir={unit ? undefined : "auto"}
                  style={shadeOf && { "--shade": shadeOf(cell)?.toFixed(2) }}
                >
                  <CellContent cell={cell} unit={unit} href={href(links?.[place]?.[index])} />
                </Tag>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A table scrolls on a screen. One that is too wide for paper is printed in parts, so that its type keeps its size. */
export function TableView({ table, href, shadeOf }: Props): JSX.Element {
  const parts = splitTable(table, printedWidths(table), PRINTED_WIDTH);
  const isSplit = parts.length > 1;
  const label = `${table.title}, table`;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class={`grid scroll${isSplit ? " split" : ""}`} tabIndex={0} aria-label={label}>
        <Grid table={table} href={href} shadeOf={shadeOf} />
      </section>
      {isSplit &&
        parts.map((part, index) => (
          <figure class="grid part">
            <figcaption class="note">{`Part ${index + 1} of ${parts.length}`}</figcaption>
            <Grid table={part} href={href} shadeOf={shadeOf} />
          </figure>
        ))}
    </>
  );
}

/** A table and not a drawing, so that its numbers keep their size on any screen. */
export function HeatMapView({ chart, href }: { chart: HeatMap; href: Href }): JSX.Element {
  const { columns, rows } = heatGrid({ ...chart, rowName: chart.rowName || "Name" });
  const links = rows.map(([row]) =>
    columns.map(({ name }, index) =>
      index > 0 ? chart.cells.find((cell) => cell.row === row && cell.column === name)?.opens : undefined,
    ),
  );
  const values = chart.cells.flatMap(({ value }) => value ?? []);
  const least = Math.min(...values);
  const most = Math.max(...values);
  const shadeOf = (cell: TableCell): number | undefined =>
    typeof cell === "number" ? (cell - least) / (most - least || 1) : undefined;
  return (
    <TableView
      table={{ type: "table", title: chart.title, columns, rows, links }}
      href={href}
      shadeOf={shadeOf}
    />
  );
}
