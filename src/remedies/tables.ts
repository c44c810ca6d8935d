import { languageColumns } from "../analysis/gap-findings.js";
import type { Spent } from "../analysis/spending.js";
import { BETTER_THAN_TWIN, WORSE_THAN_TWIN } from "../analysis/transcripts.js";
import { itemAt } from "../collections.js";
import { languageName } from "../language/codes.js";
import { filledTable, labelled, severalModels } from "../report/column-table.js";
import { PLAIN } from "../report/filter.js";
import type { Filter, Point, Scatter, Table } from "../report/findings.js";
import type { Estimate } from "../stats/estimates.js";
import type { RemedyResults, TriedRemedy } from "./results.js";

/** Prices are given for this many. */
export const REQUESTS = 1000;

export type Place = Pick<TriedRemedy, "model" | "language">;

export function repliesUnder({ model, language, remedy: condition }: Place & { remedy: string }): Filter {
  return { model, language, condition };
}

export function remedyTables({ tried, untried }: RemedyResults, baseline: string): Table[] {
  const extra =
    (key: keyof Spent, times = 1) =>
    ({ spent, plainSpent }: TriedRemedy): number | null =>
      spent[key] && plainSpent[key] ? times * (spent[key] - plainSpent[key]) : null;
  const note =
    "Each remedy beside the plain run of the same items. Verdicts are Holm-corrected over the table. The best of several gains is flattered by chance, and the confirmed gain is not.";
  return [
    ...filledTable({ title: "Every remedy tried", note, scope: repliesUnder }, tried, [
      ...languageColumns(tried),
      { name: "Remedy", cell: ({ remedy }) => remedy },
      {
        name: "Verdict",
        cell: ({ proven, gain }) =>
          proven
            ? "proven"
            : gain.verdict === "better"
              ? "not confirmed"
              : gain.verdict === "no gap"
                ? "no effect"
                : gain.verdict,
      },
      { name: "Score", unit: "percent", cell: ({ score }) => score },
      { name: "Gain", unit: "points", cell: ({ gain }) => gain.difference },
      { name: "Confirmed gain", unit: "points", cell: ({ confirmation }) => confirmation.gain },
      {
        name: "Mended",
        unit: "integer",
        cell: ({ mended }) => mended.length,
        opens: labelled(BETTER_THAN_TWIN),
      },
      {
        name: "Broken",
        unit: "integer",
        cell: ({ broken }) => broken.length,
        opens: labelled(WORSE_THAN_TWIN),
      },
      {
        name: `Change in ${languageName(baseline)}`,
        unit: "points",
        cell: ({ inBaseline }) => inBaseline?.difference,
        opens: { language: baseline },
      },
      { name: "Extra tokens", unit: "integer", cell: extra("tokens") },
      { name: "Extra price of 1,000", unit: "dollars", cell: extra("dollars", REQUESTS) },
      { name: "Extra seconds", unit: "decimal", cell: extra("seconds") },
    ]),
    ...filledTable(
      {
        title: "Remedies by probe (exploratory)",
        scope: (one) => ({ ...repliesUnder(one), set: one.probe }),
      },
      tried.flatMap((one) => one.probes.map((probe) => ({ ...one, ...probe }))),
      [
        ...languageColumns(tried),
        { name: "Remedy", cell: ({ remedy }) => remedy },
        { name: "Probe", cell: ({ probe }) => probe },
        { name: "Change", unit: "points", cell: ({ change }) => change.difference },
      ],
    ),
    ...filledTable({ title: "Remedies not tried", headline: true }, untried, [
      ...languageColumns(untried),
      { name: "Remedy", cell: ({ remedy }) => remedy },
      { name: "Reason", cell: ({ reason }) => reason },
    ]),
  ];
}

export function costPlot(ofPlace: readonly TriedRemedy[], tried: readonly TriedRemedy[]): Scatter[] {
  const first = itemAt(ofPlace, 0);
  const isPriced = ofPlace.every(({ spent }) => spent.dollars);
  const pointOf = (
    label: string,
    score: Estimate | null,
    { dollars, tokens }: TriedRemedy["spent"],
  ): Point[] => {
    const x = isPriced ? REQUESTS * (dollars ?? 0) : tokens;
    return score && x
      ? [{ x, y: score.value, series: label, opens: repliesUnder({ ...first, remedy: label }) }]
      : [];
  };
  // An example is tried on fewer items than the others.
  const { plainScore, plainSpent } = ofPlace.find(({ fix }) => !fix.example) ?? first;
  const drawn = [
    ...pointOf(PLAIN, plainScore, plainSpent),
    ...ofPlace.flatMap(({ remedy, score, spent }) => pointOf(remedy, score, spent)),
  ];
  const plot: Scatter = {
    type: "scatter",
    title: `Score against cost in ${languageName(first.language)}${severalModels(tried) ? `, ${first.model}` : ""}`,
    x: isPriced
      ? { name: "Price of 1,000 requests", unit: "dollars" }
      : { name: "Tokens a request", unit: "integer" },
    y: { name: "Score", unit: "percent" },
    points: drawn,
  };
  return drawn.length > 1 ? [plot] : [];
}
