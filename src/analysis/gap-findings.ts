import { groupBy } from "../collections.js";
import { languageName } from "../language/codes.js";
import { claimsAbout, firstFew, listed } from "../language/english.js";
import {
  type Column,
  columnTable,
  filledTable,
  labelled,
  modelColumn,
  percentColumns,
  plainReplies,
} from "../report/column-table.js";
import type { Filter, IntervalPlot, Opening, Table } from "../report/findings.js";
import { formatNumber } from "../report/format.js";
import type { Gap, GapVerdict, LanguageGap } from "../stats/gaps.js";
import { BETTER_THAN_TWIN, faultLabel, WORSE_THAN_TWIN } from "./transcripts.js";

const NOTABLE_TRUNCATION = 0.05;

export const UNCLOSED_ADVICE =
  "Check the chat template and the server's reasoning parser, or try --thinking off.";

/** A gate's verdict on a loss takes the place of the gap's own, so that a page gives one verdict. */
export const LIMIT_WORDS = {
  passed: "within the limit",
  failed: "past the limit",
  undecided: "not shown to be within the limit",
};

export interface Limited {
  /** How the loss stands to `--within`. */
  limit?: keyof typeof LIMIT_WORDS;
}

type Compared = LanguageGap & Limited & { gap: Gap };

/** By default, all its model's plain replies in its language. */
function scopeOf(row: Pick<LanguageGap, "model" | "language"> & Opening): Filter {
  return row.opens ?? plainReplies(row);
}

/** The rows of one of a run's sets, each opening its replies in that set. */
export function inSet<Row extends Pick<LanguageGap, "model" | "language">>(
  rows: readonly Row[],
  set: string,
): (Row & Opening)[] {
  return rows.map((row) => ({ ...row, opens: { ...plainReplies(row), set } }));
}

const RATE_LABELS: Record<string, string> = {
  Mixed: "mixed language",
  Copied: "copied prompt",
  "Failed calls": "failed",
};

/** Columns of the shares of replies with a fault, each of which opens those replies. */
export function faultColumns<Row>(cells: Record<string, Column<Row>["cell"]>): Column<Row>[] {
  return percentColumns(cells).map((column) => {
    const label = RATE_LABELS[column.name] ?? column.name.toLowerCase();
    return { ...column, opens: label.startsWith("score") ? {} : labelled(faultLabel(label)) };
  });
}

function compared(rows: readonly LanguageGap[]): Compared[] {
  return rows.filter((row): row is Compared => row.gap !== null);
}

function withSize({ language, gap }: Compared): string {
  const size = gap.difference ? ` (${formatNumber(gap.difference.value, "points")} points)` : "";
  return languageName(language) + size;
}

const CLAIMS: Record<GapVerdict, (languages: string) => string> = {
  worse: (languages) => `It is worse in ${languages}.`,
  better: (languages) => `It is better in ${languages}.`,
  "no gap": (languages) => `There is no gap in ${languages}.`,
  "not enough evidence": (languages) => `There is not enough evidence of a gap in ${languages}.`,
  inconclusive: (languages) => `Cut-off, failed or unread replies leave ${languages} inconclusive.`,
};

/** A sentence or two per model. `achieves` words a score, such as "follows 80.0% of instructions". */
export function gapAnswer(rows: readonly LanguageGap[], achieves: (percent: string) => string): string[] {
  return [...groupBy(rows, ({ model }) => model)].map(([model, ofModel]) => {
    const scores = ofModel.flatMap(({ language, score, gap }) =>
      score && !gap ? [`${achieves(formatNumber(score.value, "percent"))} in ${languageName(language)}`] : [],
    );
    const ungated = compared(ofModel).filter(({ limit }) => !limit);
    const claims = claimsAbout(ungated, ({ gap }) => gap.verdict, CLAIMS, withSize);
    return [
      `${model} ${scores.length > 0 ? listed(scores) : "has no score in the baseline language"}.`,
      ...claims,
    ].join(" ");
  });
}

/** Such as "5.0% in English and 12.5% in German". */
export function inEach<Row extends { language: string }>(
  rows: readonly Row[],
  rateOf: (row: Row) => number | null | undefined,
): string {
  return listed(
    rows.map((row) => `${formatNumber(rateOf(row) ?? 0, "percent")} in ${languageName(row.language)}`),
  );
}

/** Cut-off replies, and scores too near the floor or the ceiling to show a gap. */
export function gapWarnings(rows: readonly LanguageGap[]): string[] {
  return [...groupBy(rows, ({ model }) => model)].flatMap(([model, ofModel]) => {
    const warnings: string[] = [];
    const unfinished = ({ truncated, stuck }: LanguageGap): number => (truncated ?? 0) - (stuck ?? 0);
    if (ofModel.some((row) => unfinished(row) >= NOTABLE_TRUNCATION))
      warnings.push(
        `Replies of ${model} were cut off while still getting somewhere: ${inEach(ofModel, unfinished)}. Raise --max-tokens.`,
      );
    if (ofModel.some(({ stuck }) => (stuck ?? 0) >= NOTABLE_TRUNCATION))
      warnings.push(
        `Replies of ${model} had looped, copied the prompt or left the language before they were cut off: ${inEach(ofModel, ({ stuck }) => stuck)}. More tokens would not save them.`,
      );
    for (const [edge, near] of groupBy(ofModel, (row) => row.edge)) {
      const languages = listed(near.map(({ language }) => languageName(language)));
      if (edge)
        warnings.push(
          `${model} scores near the ${edge} in ${languages}, where differences have little room to show.`,
        );
    }
    return warnings;
  });
}

/** `left` says what lies left of zero. */
export function differencePlot(
  title: string,
  left: string,
  gaps: readonly { gap: Gap | null; label: string; series?: string; opens?: Filter }[],
  axis = "Difference in points",
): IntervalPlot[] {
  const points = gaps.flatMap(({ gap, label, series, opens }) =>
    gap?.difference ? [{ ...gap.difference, label, series, opens }] : [],
  );
  const note = `Left of zero ${left}. Lines are 95% intervals.`;
  return points.length > 0
    ? [{ type: "intervals", title, note, axis: { name: axis, unit: "points" }, points }]
    : [];
}

export function gapPlot(
  rows: readonly (Pick<LanguageGap, "model" | "language" | "gap"> & Opening)[],
  baseline: string,
): IntervalPlot[] {
  const gaps = rows.map((row) => ({
    gap: row.gap,
    label: languageName(row.language),
    series: row.model,
    opens: scopeOf(row),
  }));
  return differencePlot(`Gap to ${languageName(baseline)}`, `is worse than ${languageName(baseline)}`, gaps);
}

/** The language, and the model where there are several. */
export function languageColumns<Row extends { model: string; language: string }>(
  rows: readonly Row[],
): Column<Row>[] {
  return [...modelColumn(rows), { name: "Language", cell: ({ language }) => languageName(language) }];
}

/** How a table of gaps differs from the usual one. */
export interface GapTableLayout<Row> {
  leading?: Column<Row>[];
  beforeGap?: Column<Row>[];
  languageHeading?: string;
  /** What Holm's correction ran over. Default: "languages". */
  family?: string;
  /** With it, another language's row without a gap is marked as lacking a baseline. */
  baseline?: string;
  remark?: string;
}

/** Scores, gaps and verdicts, with the rates that could be mistaken for a gap. `rates` adds a study's own. */
export function gapTable<Row extends LanguageGap & Opening>(
  title: string,
  rows: readonly Row[],
  rates: Record<string, (row: Row) => number | null | undefined> = {},
  layout: GapTableLayout<Row> = {},
): Table {
  const {
    leading = [],
    beforeGap = [],
    languageHeading = "Language",
    family = "languages",
    baseline,
    remark,
  } = layout;
  const gaps = compared(rows);
  const paired = gaps.every(({ gap }) => gap.paired);
  const allRates: typeof rates = {
    "Cut off": ({ truncated }) => truncated,
    "Failed calls": ({ failed }) => failed,
    ...rates,
  };
  const gapColumns: Column<LanguageGap & Limited>[] = [
    { name: paired ? "Gap" : "Gap (unpaired)", unit: "points", cell: ({ gap }) => gap?.difference },
    { name: "p", unit: "p", cell: ({ gap }) => gap?.adjustedP },
    {
      name: "Verdict",
      cell: ({ gap, limit, language }) =>
        limit
          ? LIMIT_WORDS[limit]
          : (gap?.verdict ?? (language === (baseline ?? language) ? "baseline" : "no baseline")),
    },
  ];
  const columns: Column<Row>[] = [
    ...leading,
    ...modelColumn(rows),
    { name: languageHeading, cell: ({ language }) => languageName(language) },
    { name: "n", unit: "integer", cell: ({ scored }) => scored },
    { name: "Score", unit: "percent", cell: ({ score }) => score },
    ...(gaps.length > 0 ? [...beforeGap, ...gapColumns] : []),
    ...faultColumns(allRates),
  ];
  const design = paired
    ? "Gaps are paired on the same items"
    : "Gaps are unpaired: the languages have different items, so a gap mixes language with task";
  const note = `Brackets are 95% intervals.${gaps.length > 0 ? ` ${design}. p is Holm-corrected over ${family}.` : ""}${remark ? ` ${remark}` : ""}`;
  // The table of languages has the same gaps, unless these are broken down further.
  const isDetail = gaps.length > 0 && leading.length === 0;
  return columnTable({ title, headline: true, isDetail, note, scope: scopeOf }, rows, columns);
}

const MOST_IDS_LISTED = 8;

/** The items that score lower and higher than their twin, if any do. `against` says where the twins are. */
export function flipTable(
  rows: readonly (Pick<LanguageGap, "model" | "language" | "gap"> & Opening)[],
  against: string,
  [down, up] = [WORSE_THAN_TWIN, BETTER_THAN_TWIN],
): Table[] {
  const flipped = rows.filter(({ gap }) => gap && gap.lost.length + gap.gained.length > 0);
  const note = `Items that score lower (lost) or higher (gained) than in ${against}. summary.json lists them all.`;
  return filledTable({ title: "Items lost and gained", note, scope: scopeOf }, flipped, [
    ...languageColumns(rows),
    { name: "Lost", unit: "integer", cell: ({ gap }) => gap?.lost.length, opens: labelled(down) },
    { name: "Gained", unit: "integer", cell: ({ gap }) => gap?.gained.length, opens: labelled(up) },
    { name: "Lost ids", cell: ({ gap }) => firstFew(gap?.lost ?? [], MOST_IDS_LISTED) || null },
    { name: "Gained ids", cell: ({ gap }) => firstFew(gap?.gained ?? [], MOST_IDS_LISTED) || null },
  ]);
}
