import { languageColumns } from "../analysis/gap-findings.js";
import { GRADED, tagLabel, WORSE_THAN_TWIN } from "../analysis/transcripts.js";
import { unique } from "../collections.js";
import { listed } from "../language/english.js";
import type { Column } from "../report/column-table.js";
import { filledTable, labelled } from "../report/column-table.js";
import type { Filter, Table } from "../report/findings.js";
import type { Card, Cell, Place, ProbeScores, Scorecard } from "./card.js";
import { causeEntry } from "./causes.js";
import { repliesOfCell, scoresOfCell } from "./cells.js";

/** A line of a table about one cell. */
type CellLine<More> = Place & { cell: Cell; scores: ProbeScores } & More;

function linesOfCells<More>(
  cards: readonly Card[],
  probes: readonly ProbeScores[],
  linesOf: (cell: Cell) => readonly More[],
): CellLine<More>[] {
  return cards
    .flatMap(({ cells }) => cells)
    .flatMap((cell) => {
      const scores = scoresOfCell(cell, probes);
      return linesOf(cell).map((more) => ({
        model: cell.model,
        language: cell.language,
        cell,
        scores,
        ...more,
      }));
    });
}

function cellColumns<Line extends CellLine<unknown>>(lines: readonly Line[]): Column<Line>[] {
  const hasSeveralProbes = unique(lines.map(({ cell }) => cell.probe)).length > 1;
  return [
    ...languageColumns(lines),
    { name: "Probe", cell: ({ cell }) => (hasSeveralProbes ? cell.title : undefined) },
  ];
}

/** What a line's filter becomes for the same replies in the baseline. */
function inBaseline({ model, scores }: CellLine<unknown>, baseline: string): Filter {
  return repliesOfCell({ model, language: baseline }, scores);
}

export function causeTable(
  cards: readonly Card[],
  probes: readonly ProbeScores[],
  baseline: string,
): Table[] {
  const lines = linesOfCells(cards, probes, ({ causes }) => causes);
  const note = 'Shares of replies. "Lost" counts the items that do better in the baseline language.';
  const scope = (line: (typeof lines)[number]): Filter => ({
    ...repliesOfCell(line, line.scores),
    labels: ["failed", line.cause],
  });
  return filledTable({ title: "What breaks", note, scope }, lines, [
    ...cellColumns(lines),
    { name: "Cause", cell: ({ cause }) => causeEntry(cause).words },
    {
      name: "Lost",
      unit: "integer",
      cell: ({ lost, cell }) => (cell.gap.paired ? lost.length : undefined),
      opens: labelled(WORSE_THAN_TWIN),
    },
    { name: "Fail so", unit: "percent", cell: ({ share }) => share },
    {
      name: "In the baseline",
      unit: "percent",
      cell: ({ baselineShare }) => baselineShare,
      opens: (line) => inBaseline(line, baseline),
    },
    { name: "Example", cell: ({ example }) => example },
  ]);
}

export function tagTable(cards: readonly Card[], probes: readonly ProbeScores[], baseline: string): Table[] {
  const lines = linesOfCells(cards, probes, ({ byTag }) => byTag);
  const scope = (line: (typeof lines)[number]): Filter => ({
    ...repliesOfCell(line, line.scores),
    labels: [tagLabel(line.tag)],
  });
  // A case in several wordings has several replies, so its count opens none.
  const isPhrased = probes.some(({ observations }) => observations.some(({ stratum }) => stratum));
  return filledTable({ title: "By tag (exploratory)", scope }, lines, [
    ...cellColumns(lines),
    { name: "Tag", cell: ({ tag }) => tag },
    { name: "Items", unit: "integer", cell: ({ items }) => items, opens: !isPhrased && labelled(GRADED) },
    { name: "Score", unit: "percent", cell: ({ score }) => score?.value },
    {
      name: "In the baseline",
      unit: "percent",
      cell: ({ baselineScore }) => baselineScore?.value,
      opens: (line) => inBaseline(line, baseline),
    },
    { name: "Gap", unit: "points", cell: ({ gap }) => gap.difference },
  ]);
}

export function effectTable(lines: Scorecard["effects"]): Table[] {
  const scope = ({ model, language, condition }: (typeof lines)[number]): Filter => ({
    model,
    language,
    condition,
  });
  return filledTable(
    { title: "What the remedies gain", note: "Gains over the plain trials.", scope },
    lines,
    [
      ...languageColumns(lines),
      { name: "Remedy", cell: ({ remedy }) => remedy },
      { name: "Tried on", cell: ({ probes }) => listed([...probes]) },
      { name: "Gain", unit: "points", cell: ({ gap }) => gap.difference },
      { name: "Verdict", cell: ({ gap }) => gap.verdict },
    ],
  );
}
