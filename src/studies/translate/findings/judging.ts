import { filledTable } from "../../../report/column-table.js";
import type { Finding, HeatMap, Table } from "../../../report/findings.js";
import { cellOf, type MatrixCell } from "../evidence/matrix.js";
import type { TranslateResults } from "../results.js";

function grid(
  { translators, judges, matrix }: TranslateResults,
  title: string,
  unit: "decimal" | "percent",
  shown: (cell: MatrixCell) => number | null,
): Table {
  return {
    type: "table",
    title: `${title}, by translator and judge`,
    columns: [{ name: "Translator" }, ...judges.map(({ judge }) => ({ name: judge, unit }))],
    rows: translators.map(({ translator }) => [
      translator,
      ...judges.map(({ judge }) => {
        const cell = cellOf(matrix, translator, judge);
        return cell ? shown(cell) : null;
      }),
    ]),
    links: translators.map(({ translator: model }) => [undefined, ...judges.map(() => ({ model }))]),
  };
}

export function matrixTable(results: TranslateResults): Table {
  return grid(results, "Mean rating", "decimal", ({ mean }) => mean);
}

function heatMap({ translators, judges, matrix }: TranslateResults): HeatMap {
  const cells = translators.flatMap(({ translator: row }) =>
    judges.map(({ judge: column }) => ({
      row,
      column,
      value: cellOf(matrix, row, column)?.mean ?? null,
      opens: { model: row },
    })),
  );
  const title = "How each judge rates each translator";
  return { type: "heatmap", title, rowName: "Translator", columnName: "Judge", unit: "decimal", cells };
}

/** The means of the matrix's rows, as the published method gives them. */
function rowMeans({ translators }: TranslateResults, headline: boolean): Table[] {
  const hasOwn = translators.some(({ meanRating, meanRatingWithOwn }) => meanRating !== meanRatingWithOwn);
  const note =
    'From 1 to 5. A translator that also judges has other judges than its rivals, some stricter and some milder, so "Against the best" is the fairer comparison.';
  return filledTable({ title: "Each translator's mean over its judges", note, headline }, translators, [
    { name: "Translator", cell: (one) => one.translator },
    { name: "Rating", unit: "decimal", cell: (one) => one.meanRating },
    { name: "With its own rating", unit: "decimal", cell: (one) => (hasOwn ? one.meanRatingWithOwn : null) },
  ]);
}

/** `headline` is for the command whose result is the matrix. The terminal cannot show it as a heat map. */
export function judgingFindings(results: TranslateResults, headline: boolean): Finding[] {
  const { judges, matrix, agreement, selection } = results;
  if (matrix.length === 0) return [];
  const isWeighted = Object.values(selection?.weights ?? {}).some((weight) => weight !== 1);
  const judgeNote =
    "Self-preference is how much more a judge gives its own translation than the other judges do, " +
    "less the same difference on others' translations. It needs self-judgements.";
  const note =
    "On translations that both rated and neither wrote. Kappa has quadratic weights: 0 is chance, 1 is perfect.";
  return [
    heatMap(results),
    ...(headline ? [{ ...matrixTable(results), headline }] : []),
    ...(results.leader ? rowMeans(results, headline) : []),
    grid(results, "Valid judgements", "percent", ({ valid, asked }) => valid / asked),
    ...filledTable({ title: "Judges, the strictest first", note: judgeNote, headline: true }, judges, [
      { name: "Judge", cell: ({ judge }) => judge },
      { name: "Rating of others", unit: "decimal", cell: ({ meanRating }) => meanRating },
      { name: "Valid", unit: "percent", cell: ({ coverage }) => coverage },
      { name: "Self-preference", unit: "decimal", cell: ({ selfPreference }) => selfPreference },
      {
        name: "Weight",
        unit: "decimal",
        cell: ({ judge }) => (isWeighted ? selection?.weights[judge] : null),
      },
    ]),
    ...filledTable({ title: "Agreement between judges", note }, agreement, [
      { name: "Judge", cell: (pair) => pair.judges[0] },
      { name: "Other judge", cell: (pair) => pair.judges[1] },
      { name: "Translations", unit: "integer", cell: ({ shared }) => shared },
      { name: "Same rating", unit: "percent", cell: ({ same }) => same },
      { name: "Kappa", unit: "decimal", cell: ({ kappa }) => kappa },
    ]),
  ];
}
