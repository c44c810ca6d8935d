import { itemAt } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import { columnTable } from "../../report/column-table.js";
import type { Finding, Lines } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import { sum } from "../../stats/descriptive.js";
import type { LayerOverlap, OverlapResult } from "./overlap-results.js";
import type { Section } from "./section.js";

function sentencesOf({ language, reviews, layers, shares }: OverlapResult): string[] {
  const name = languageName(language);
  const switched = layers.map(({ onlyEnglish, onlyNative }) => onlyEnglish + onlyNative);
  const activeAtAll = sum(switched) + sum(layers.map(({ both }) => both));
  const most = switched.indexOf(Math.max(...switched));
  const overall =
    `On ${counted(reviews, `${name} review`)}, ${formatNumber(sum(switched) / (activeAtAll || 1), "percent")} of ` +
    "the neurons active at the last token are active under one instruction only" +
    (itemAt(switched, most) > 0 ? `, most of all in layer ${most + 1}.` : ".");
  const ofLanguage = shares.find(({ neuronsOf }) => neuronsOf === language);
  if (!ofLanguage?.share) return [overall];
  const native = formatNumber(ofLanguage.share.native, "percent");
  const english = formatNumber(ofLanguage.share.english, "percent");
  const doubt = (ofLanguage.p ?? 1) < 0.05 ? "" : ": not enough evidence of a difference";
  return [
    overall,
    `The ${name} instruction activates ${native} of the ${name} neurons, and the English one ${english}${doubt}.`,
  ];
}

function overlapLines({ language, layers }: OverlapResult): Lines {
  const name = languageName(language);
  const series: [keyof LayerOverlap, string][] = [
    ["both", "Both"],
    ["neither", "Neither"],
    ["onlyEnglish", "English only"],
    ["onlyNative", `${name} only`],
  ];
  return {
    type: "lines",
    title: `${name} reviews: neurons active under each instruction`,
    note: "At the prompt's last token, averaged over the reviews. The four lines add up to the layer's width.",
    x: { name: "Layer", unit: "integer" },
    y: { name: "Neurons", unit: "integer" },
    points: series.flatMap(([cell, label]) =>
      layers.map((one, layer) => ({ x: layer + 1, y: one[cell], series: label })),
    ),
  };
}

function shareFindings({ language, shares }: OverlapResult): Finding[] {
  if (shares.length === 0) return [];
  const name = languageName(language);
  const bars = shares.flatMap(({ neuronsOf, share }) => {
    const label = `${languageName(neuronsOf)} neurons`;
    if (!share) return [];
    return [
      { label, series: "English instruction", value: share.english },
      { label, series: `${name} instruction`, value: share.native },
    ];
  });
  const title = `${name} reviews: share of each language's neurons that is active`;
  const note = `The difference is ${name} less English, in points, paired by review. The p-values are Holm-corrected.`;
  return [
    { type: "bars", title, axis: { name: "Active at the last token", unit: "percent" }, bars },
    columnTable(
      {
        title: `${name} reviews: each language's neurons, active under the two instructions`,
        note,
        headline: true,
      },
      shares,
      [
        { name: "Neurons of", cell: ({ neuronsOf }) => languageName(neuronsOf) },
        { name: "Size", unit: "integer", cell: ({ size }) => size },
        { name: "English instruction", unit: "percent", cell: ({ share }) => share?.english },
        { name: `${name} instruction`, unit: "percent", cell: ({ share }) => share?.native },
        { name: "Difference", unit: "points", cell: ({ difference }) => difference },
        { name: "p", unit: "p", cell: ({ p }) => p },
      ],
    ),
  ];
}

export function overlapSection(results: readonly OverlapResult[]): Section {
  const unmatched = results.filter(
    ({ language, shares }) => shares.length > 0 && !shares.some(({ neuronsOf }) => neuronsOf === language),
  );
  return {
    answer: results.flatMap(sentencesOf),
    warnings: unmatched.map(
      ({ language }) => `${languageName(language)} was not among the languages whose neurons were sought.`,
    ),
    findings: results.flatMap((result) => [overlapLines(result), ...shareFindings(result)]),
  };
}
