import { groupBy } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import { type Column, columnTable, type Heading } from "../../report/column-table.js";
import type { IntervalPlot, Table } from "../../report/findings.js";
import { severalModels } from "../../report/several-models.js";
import type { Card } from "./cards.js";
import { STUDIES, STUDY_NAMES } from "./evidence.js";
import { FAULTS } from "./faults.js";
import type { Profile } from "./profiles.js";
import type { Standing } from "./ranking.js";

/** A row per model and language. The model is named only when there are several. */
function languageTable<Row extends { model: string; language: string }>(
  heading: Heading,
  rows: readonly Row[],
  own: Column<Row>[],
): Table {
  const several = severalModels(rows);
  return columnTable(heading, rows, [
    { name: "Language", cell: ({ language }) => languageName(language) },
    ...(several ? [{ name: "Model", cell: ({ model }: Row) => model }] : []),
    ...own,
  ]);
}

export function gapPlots(cards: readonly Card[], baseline: string): IntervalPlot[] {
  const several = severalModels(cards);
  const points = cards.flatMap((card) =>
    STUDIES.flatMap((study) => {
      const { difference } = card[study].gap;
      const series = several ? `${card.model}, ${STUDY_NAMES[study]}` : STUDY_NAMES[study];
      return difference ? [{ ...difference, label: languageName(card.language), series }] : [];
    }),
  );
  const title = `Gap to ${languageName(baseline)}`;
  const note = "Left of zero is worse. Lines are 95% intervals.";
  return points.length > 0
    ? [{ type: "intervals", title, note, axis: { name: "Difference in points", unit: "points" }, points }]
    : [];
}

export function rankingAnswer(standings: readonly Standing[]): string[] {
  if (standings.length === 0) return [];
  const bests = [...groupBy(standings, ({ language }) => language)].map(([language, rows]) => {
    const [best, ...tied] = rows
      .filter(({ place }) => place === "best" || place === "tied")
      .map(({ model }) => model);
    return `${languageName(language)}, ${best}${tied.length > 0 ? ` (tied with ${listed(tied)})` : ""}`;
  });
  return [`The highest score per language: ${bests.join("; ")}.`];
}

export function rankingTable(standings: readonly Standing[], profiles: readonly Profile[]): Table[] {
  if (standings.length === 0) return [];
  const profileOf = (row: Standing): Profile | undefined =>
    profiles.find(({ model, language }) => model === row.model && language === row.language);
  const note =
    'Instructions and word problems together. "Tied" means that a paired test cannot tell the model from the best.';
  return [
    languageTable({ title: "Models side by side", note, headline: true }, standings, [
      { name: "Score", unit: "percent", cell: ({ score }) => score },
      { name: "Place", cell: ({ place }) => place },
      {
        name: "Cost of 1,000 replies",
        unit: "dollars",
        cell: (row) => profileOf(row)?.costPerThousand ?? "unknown",
      },
      { name: "Median seconds", unit: "decimal", cell: (row) => profileOf(row)?.medianSeconds },
    ]),
  ];
}

export function remedyTable(cards: readonly Card[]): Table {
  const note =
    "Gains over the plain prompt. English instructions are tried on both studies, and translating first on word problems.";
  return languageTable({ title: "What the remedies gain", note }, cards, [
    { name: "English instructions", unit: "points", cell: (card) => card.englishInstructions?.difference },
    { name: "Verdict", cell: (card) => card.englishInstructions?.verdict },
    { name: "Translating first", unit: "points", cell: (card) => card.translateFirst?.difference },
    { name: "Verdict", cell: (card) => card.translateFirst?.verdict },
    {
      name: "Its extra tokens per question",
      unit: "integer",
      cell: (card) => card.diagnosis?.remedy?.extraTokens,
    },
  ]);
}

export function causeTable(cards: readonly Card[]): Table[] {
  const measured = cards.filter(({ diagnosis }) => diagnosis?.cause);
  if (measured.length === 0) return [];
  const note =
    "Points lost to each stage, unclipped. A model with no think block has no generation stage to tell apart. The last column is the control, which a sound prefill leaves near zero.";
  const columns = Object.entries({
    Lost: "lost",
    Understanding: "understanding",
    Generation: "generation",
    Unexplained: "unexplained",
  } as const);
  return [
    languageTable({ title: "Where reasoning is lost (exploratory)", note }, measured, [
      ...columns.map(
        ([name, part]): Column<Card> => ({
          name,
          unit: "points",
          cell: ({ diagnosis }) => diagnosis?.cause?.[part],
        }),
      ),
      { name: "Prefill in English", unit: "points", cell: ({ control }) => control?.difference },
    ]),
  ];
}

export function profileTables(profiles: readonly Profile[], baseline: string): Table[] {
  const byStudy = profiles.flatMap(({ model, language, faults }) => [
    { model, language, study: STUDY_NAMES.follow, rates: faults.follow },
    {
      model,
      language,
      study: STUDY_NAMES.reasoning,
      rates: { ...faults.reasoning, "wrong language": null },
    },
  ]);
  const tokenNote = `Relative to ${languageName(baseline)}. The prompts have the same content, and the chat template's tokens are left out.`;
  return [
    languageTable({ title: "Replies that went wrong (exploratory)" }, byStudy, [
      { name: "Study", cell: ({ study }) => study },
      ...FAULTS.map(
        (fault): Column<(typeof byStudy)[number]> => ({
          name: fault.charAt(0).toUpperCase() + fault.slice(1),
          unit: "percent",
          cell: ({ rates }) => rates[fault],
        }),
      ),
    ]),
    languageTable({ title: "Tokens, cost and time", note: tokenNote }, profiles, [
      { name: "Prompt tokens", unit: "decimal", cell: ({ promptTokens }) => promptTokens },
      { name: "Reply tokens", unit: "decimal", cell: ({ replyTokens }) => replyTokens },
      {
        name: "Cost of 1,000 replies",
        unit: "dollars",
        cell: ({ costPerThousand }) => costPerThousand ?? "unknown",
      },
      { name: "Median seconds", unit: "decimal", cell: ({ medianSeconds }) => medianSeconds },
    ]),
  ];
}
