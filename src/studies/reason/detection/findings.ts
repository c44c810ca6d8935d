import { languageColumns } from "../../../analysis/gap-findings.js";
import { groupBy } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import { listed } from "../../../language/english.js";
import type { Column, Heading } from "../../../report/column-table.js";
import {
  filledTable,
  labelled,
  modelColumn,
  percentColumns,
  plainReplies,
  severalModels,
} from "../../../report/column-table.js";
import { PLAIN } from "../../../report/filter.js";
import type { Filter, Finding, Scatter, Table } from "../../../report/findings.js";
import { formatCell } from "../../../report/format.js";
import type { Estimate } from "../../../stats/estimates.js";
import { ALPHA } from "../../../stats/gaps.js";
import { RANDOM } from "./detectors.js";
import type { DetectorScore } from "./metrics.js";
import type { Routing } from "./routing.js";
import { ALWAYS, NEVER, WEAKEST } from "./routing.js";

/** The `results` of `runDetection`. */
export interface DetectionResults {
  labels: {
    model: string;
    language: string;
    understood: number;
    misunderstood: number;
    unlabelled: number;
  }[];
  detectors: DetectorScore[];
  routings: Routing[];
}

function percent(estimate: Estimate | null | undefined): string {
  return formatCell(estimate?.value ?? null, "percent");
}

function beatsRandom({ overRandom }: DetectorScore): boolean {
  return overRandom !== undefined && overRandom.adjustedP < ALPHA && overRandom.value > 0;
}

function detectorSentence(model: string, pooled: readonly DetectorScore[]): string {
  const random = pooled.find(({ detector }) => detector === RANDOM.name);
  if (!random?.balancedAccuracy)
    return `${model} has too few right or misunderstood replies to judge a detector on.`;
  const better = pooled
    .filter(beatsRandom)
    .map(({ detector, balancedAccuracy }) => `${detector} (${percent(balancedAccuracy)})`);
  const chance = `flagging at random by language, whose balanced accuracy is ${percent(random.balancedAccuracy)}`;
  return better.length > 0
    ? `On ${model}, misunderstanding is found better by ${listed(better)} than by ${chance}.`
    : `On ${model}, no detector is shown to find misunderstanding better than ${chance}.`;
}

function routingSentence(pooled: readonly Routing[]): string {
  const never = pooled.find(({ policy }) => policy === NEVER);
  const always = pooled.find(({ policy }) => policy === ALWAYS);
  const weakest = pooled.find(({ policy }) => policy === WEAKEST);
  const better = pooled
    .filter(
      ({ policy, overWeakest }) =>
        ![ALWAYS, RANDOM.name].includes(policy) && overWeakest?.verdict === "better",
    )
    .map(
      ({ policy, score, translated }) =>
        `${policy} (${percent(score)}, translating ${formatCell(translated, "percent")})`,
    );
  return (
    `Outside English it scores ${percent(never?.score)} with no translation, ${percent(always?.score)} when every problem is translated, ` +
    `and ${percent(weakest?.score)} when only those of its weakest languages are. ` +
    (better.length > 0
      ? `That last is beaten by ${listed(better)}.`
      : "No detector is shown to beat that last.")
  );
}

function pooledOf<Entry extends { language: string | null }>(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ language }) => language === null);
}

export function detectionAnswer({ detectors, routings }: DetectionResults): string[] {
  return [...groupBy(pooledOf(detectors), ({ model }) => model)].flatMap(([model, ofModel]) => {
    const routed = pooledOf(routings).filter((one) => one.model === model);
    return [detectorSentence(model, ofModel), ...(routed.length > 0 ? [routingSentence(routed)] : [])];
  });
}

/** A headline table of all languages together, and one of each apart. */
function pooledAndApart<Entry extends { model: string; language: string | null }>(
  heading: Heading,
  entries: readonly Entry[],
  columns: Column<Entry>[],
): Table[] {
  const language: Column<Entry> = {
    name: "Language",
    cell: (entry) => entry.language && languageName(entry.language),
  };
  const all = [...modelColumn(entries), language, ...columns];
  const scope = (entry: Entry): Filter => ({
    model: entry.model,
    language: entry.language ?? undefined,
    condition: PLAIN,
  });
  return [
    ...filledTable({ ...heading, headline: true, scope }, pooledOf(entries), all),
    ...filledTable(
      { title: `${heading.title}, by language`, scope },
      entries.filter((entry) => entry.language),
      all,
    ),
  ];
}

export function detectionFindings({ labels, detectors, routings }: DetectionResults): Finding[] {
  const plots = [...groupBy(pooledOf(routings), ({ model }) => model)].flatMap(
    ([model, ofModel]): Scatter[] => {
      const points = ofModel.flatMap(({ policy: series, score, tokens }) =>
        score && tokens ? [{ x: tokens, y: score.value, series }] : [],
      );
      const title = `Accuracy against cost${severalModels(routings) ? `, ${model}` : ""}`;
      const x = { name: "Tokens a problem", unit: "integer" } as const;
      const y = { name: "Accuracy", unit: "percent" } as const;
      return points.length > 0 ? [{ type: "scatter", title, x, y, points }] : [];
    },
  );
  const labelNote =
    "Misunderstood: wrong, and right when given the English question. In English that is mostly the luck of sampling, which the other languages' labels hold too.";
  return [
    ...filledTable({ title: "Labels", headline: true, note: labelNote, scope: plainReplies }, labels, [
      ...languageColumns(labels),
      { name: "Right", unit: "integer", cell: ({ understood }) => understood, opens: labelled("passed") },
      {
        name: "Misunderstood",
        unit: "integer",
        cell: ({ misunderstood }) => misunderstood,
        opens: labelled("misunderstood"),
      },
      {
        name: "No label",
        unit: "integer",
        cell: ({ unlabelled }) => unlabelled,
        opens: labelled("no label"),
      },
    ]),
    ...pooledAndApart(
      {
        title: "Detectors",
        note: "Each problem is judged by a detector that was calibrated on other problems. Intervals resample problems.",
      },
      detectors,
      [
        { name: "Detector", cell: ({ detector }) => detector },
        ...percentColumns<DetectorScore>({
          "Balanced accuracy": ({ balancedAccuracy }) => balancedAccuracy,
          F1: ({ f1 }) => f1,
          "PR-AUC": ({ prAuc }) => prAuc,
        }),
        { name: "Over random", unit: "points", cell: ({ overRandom }) => overRandom },
      ],
    ),
    ...pooledAndApart(
      {
        title: "When to translate",
        note: "Outside English. Tokens count the discarded trace, the detector's call and the translation.",
      },
      routings,
      [
        { name: "Policy", cell: ({ policy }) => policy },
        ...percentColumns<Routing>({
          Accuracy: ({ score }) => score,
          Translated: ({ translated }) => translated,
        }),
        { name: "Tokens", unit: "integer", cell: ({ tokens }) => tokens },
        { name: "Over never", unit: "points", cell: ({ overNever }) => overNever?.difference },
        { name: "Over weakest", unit: "points", cell: ({ overWeakest }) => overWeakest?.difference },
      ],
    ),
    ...plots,
  ];
}
