import { languageName } from "../../../language/codes.js";
import type { Bars, Finding, TableCell } from "../../../report/findings.js";
import { STEP_BY_STEP } from "../tables/accuracy.js";
import type { Attribution, AttributionSettings, LanguageAttribution, Split } from "../tables/attribution.js";
import { PART_NAMES } from "./causes.js";
import { columnsOf, groupedTable, titleFor } from "./grouped-table.js";

const NAMES = Object.values(PART_NAMES);

function partsOf({ U, G, R }: Split): number[] {
  return [U, G, R];
}

/** Points lost, as a fraction with the sign that a gap has everywhere else. */
function asGap(points: number): number {
  return 0 - points / 100;
}

function totalRow({ languages, total }: Attribution): TableCell[][] {
  if (!total) return [[languages.length, null, null, null, null]];
  return [[languages.length, asGap(total.headroom / languages.length), ...partsOf(total.weighted)]];
}

function widestFirst({ languages }: Attribution): LanguageAttribution[] {
  return languages.toSorted((first, second) => second.headroom - first.headroom);
}

/** Rounding error can make shares add up to just over one, and the axis would then run on to 110%. */
function roundedDown(share: number): number {
  return Math.floor(share * 1e9) / 1e9;
}

function stageChart(title: string, axis: Bars["axis"], splits: { label: string; split: Split }[]): Bars[] {
  const bars = splits.flatMap(({ label, split }) =>
    partsOf(split).map((value, index) => ({ label, series: NAMES[index], value: roundedDown(value) })),
  );
  return bars.length > 0 ? [{ type: "bars", title, stacked: true, axis, bars }] : [];
}

function methodNote(attributions: readonly Attribution[], settings: AttributionSettings): string {
  const { weighting, significantOnly, alpha, rules, baseline } = settings;
  const baselineName = languageName(baseline);
  const effects: Record<AttributionSettings["weighting"], string> = {
    none: "An effect counts in full, whether or not it is significant.",
    hard: `An effect counts only where p < ${alpha}, and otherwise goes to the rest (--weighting hard).`,
    soft: "An effect is multiplied by 1 − p, and what that removes goes to the rest (--weighting soft).",
  };
  return [
    rules === "published"
      ? "The gap is in points, measured from the best language."
      : `The gap is in points, measured from ${baselineName}, and a language without one is left out.`,
    ...(significantOnly
      ? [`Only the languages that differ from ${baselineName} at p < ${alpha} are included.`]
      : []),
    "A language counts in proportion to its gap.",
    effects[weighting],
    "The shares come from means alone: they have no intervals, none is allowed below zero, and even a gap that may be chance gets them.",
    ...(attributions.some(({ dataset }) => dataset.endsWith(STEP_BY_STEP))
      ? ["A step-by-step run has no trace of its own, so its generation share is zero by construction."]
      : []),
  ].join(" ");
}

function languageFindings(attributions: readonly Attribution[]): Finding[] {
  const columns = [{ name: "Language" }, ...columnsOf("points", "Gap")];
  const rowsOf = (attribution: Attribution, cellsOf: (language: LanguageAttribution) => number[]) => [
    ...widestFirst(attribution).map((one) => [
      languageName(one.language),
      asGap(one.headroom),
      ...cellsOf(one),
    ]),
    ...attribution.withoutGap.map((language) => [languageName(language), "no gap", null, null, null]),
  ];
  return [
    ...attributions.flatMap((attribution) =>
      stageChart(
        titleFor("Points lost in each language", attribution, attributions),
        { name: "Points lost", unit: "decimal" },
        widestFirst(attribution).map(({ language, points }) => ({
          label: languageName(language),
          split: points,
        })),
      ),
    ),
    ...groupedTable(
      {
        title: "Shares per language",
        note: "The shares of a small gap may be mostly chance.",
        columns: [...columns, ...columnsOf("percent", ...NAMES)],
      },
      attributions,
      (attribution) => rowsOf(attribution, ({ shares }) => partsOf(shares)),
    ),
    ...groupedTable(
      {
        title: "Points per language, as measured",
        note: "The parts add up to the gap, and one may be a gain. The shares and the charts take a gain as zero, and scale the other parts to fit the gap.",
        columns: [...columns, ...columnsOf("points", ...NAMES)],
      },
      attributions,
      (attribution) => rowsOf(attribution, ({ raw }) => partsOf(raw).map(asGap)),
    ),
  ];
}

/** The paper's shares, which are clipped and have no intervals, beside those of the other rules. */
export function attributionFindings(
  attributions: readonly Attribution[],
  underOtherRules: readonly Attribution[],
  settings: AttributionSettings,
  { headline }: { headline: boolean },
): Finding[] {
  const columns = [
    ...columnsOf("integer", "Languages"),
    ...columnsOf("points", "Mean gap"),
    ...columnsOf("percent", ...NAMES),
  ];
  const note = methodNote(attributions, settings);
  const otherRules = settings.rules === "published" ? "corrected" : "published";
  return [
    ...groupedTable(
      { title: "Shares by the paper's method", note, headline, columns },
      attributions,
      totalRow,
    ),
    ...stageChart(
      "Each stage's share of the gap",
      { name: "Share of the gap", unit: "percent" },
      attributions.flatMap(({ model, dataset, total }) =>
        total ? [{ label: `${model}, ${dataset}`, split: total.weighted }] : [],
      ),
    ),
    ...groupedTable({ title: `The same under the ${otherRules} rules`, columns }, underOtherRules, totalRow),
    ...languageFindings(attributions),
  ];
}
