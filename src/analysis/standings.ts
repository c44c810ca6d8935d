import { groupBy, groupsOf, itemAt, unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import { listed } from "../language/english.js";
import {
  type Column,
  filledTable,
  percentColumns,
  plainReplies,
  severalModels,
} from "../report/column-table.js";
import type { Filter, Table } from "../report/findings.js";
import { mean } from "../stats/descriptive.js";
import type { Estimate } from "../stats/estimates.js";
import { type Gap, type LanguageObservation, scoreGroup } from "../stats/gaps.js";
import { deviation } from "../stats/samples.js";
import { contrast } from "./contrast.js";
import { languageColumns } from "./gap-findings.js";

interface Group {
  model: string;
  language: string;
  /** Tells apart several sets, suites or conditions in one language. */
  set?: string;
}

export interface Standing extends Group {
  score: Estimate | null;
  /** `tied` means that the test cannot tell it from the best; `inconclusive`, that doubtful replies could. */
  place: "best" | "tied" | "behind" | "inconclusive";
}

/** Of the score, over seeds or repeats. The deviation is the sample's. */
export interface SeedSpread extends Group {
  seeds: number;
  mean: number;
  deviation: number;
}

/** What every study's results hold. */
export interface Standings {
  /** Empty for one model. */
  standings?: Standing[];
  /** Empty for one reply to each item. */
  overSeeds?: SeedSpread[];
}

type Entry = LanguageObservation & Group;

const groupKey = ({ language, set }: Group): string => `${language}\n${set}`;

function placeOf(toBest: Gap | undefined): Standing["place"] {
  if (!toBest) return "best";
  if (!toBest.difference || toBest.verdict === "inconclusive") return "inconclusive";
  return toBest.verdict === "worse" ? "behind" : "tied";
}

/** By score, not by gap. All pairs of models are tested, as one Holm family per language. */
function rankModels(entries: readonly Entry[], margin: number): Standing[] {
  return groupsOf(entries, groupKey).flatMap((group) => {
    const { language, set } = itemAt(group, 0);
    const ranked = [...groupBy(group, ({ model }) => model)]
      .map(([model, ofModel]) => ({ model, ofModel, score: scoreGroup(ofModel).score }))
      .sort((first, second) => (second.score?.value ?? -1) - (first.score?.value ?? -1));
    // The pairs with the best model come first.
    const pairs = contrast(
      ranked.flatMap(({ ofModel }) => ofModel),
      { by: ({ model }) => model, margin },
    );
    return ranked.map(({ model, score }, index) => ({
      language,
      set,
      model,
      score,
      place: placeOf(pairs[index - 1]?.gap),
    }));
  });
}

export function spreadOverSeeds(entries: readonly Entry[]): SeedSpread[] {
  return groupsOf(entries, (entry) => `${entry.model}\n${groupKey(entry)}`).flatMap((group) => {
    const { model, language, set } = itemAt(group, 0);
    const bySeed = groupBy(
      group.filter(({ score }) => score !== null),
      ({ repeat }) => repeat,
    );
    const scores = [...bySeed.values()].map((ofSeed) => mean(ofSeed.map(({ score }) => Number(score))));
    const seeds = scores.length;
    if (seeds < 2) return [];
    return [{ model, language, set, seeds, mean: mean(scores), deviation: deviation(scores, "sample") }];
  });
}

const NOTES = {
  "Models side by side": '"Tied" means that a paired test cannot tell the model from the best.',
  "Over seeds": "The mean of each seed's score, and their sample standard deviation.",
};

function groupTable<Row extends Group>(
  title: keyof typeof NOTES,
  rows: Row[],
  furtherColumns: Column<Row>[],
  scope: (row: Group) => Filter,
): Table[] {
  const hasSets = unique(rows.map(({ set }) => set)).length > 1;
  const sets: Column<Row>[] = hasSets ? [{ name: "Set", cell: ({ set }) => set }] : [];
  const heading = {
    title,
    note: NOTES[title],
    headline: true,
    isDetail: true,
    scope,
  };
  return filledTable(heading, rows, [...sets, ...languageColumns(rows), ...furtherColumns]);
}

/** Who leads in each language. It says nothing where a language has several sets. */
function leadersAnswer(standings: readonly Standing[]): string[] {
  const groups = groupsOf(standings, groupKey);
  if (groups.length === 0 || groups.length !== unique(standings.map(({ language }) => language)).length)
    return [];
  const leads = groups.flatMap((group) => {
    const top = group.find(({ place }) => place === "best");
    if (!top) return [];
    const level = group.filter(({ score }) => score?.value === top.score?.value);
    const isProven = group.every((one) => one.place === "behind" || level.includes(one));
    return [{ language: languageName(top.language), models: level.map(({ model }) => model), isProven }];
  });
  const languagesOf = (some: typeof leads): string => listed(some.map(({ language }) => language));
  const winners = groupsOf(leads, ({ models }) => models).map((won) => {
    const { models } = itemAt(won, 0);
    return `${listed(models)} ${models.length > 1 ? "share the highest score" : "scores highest"} in ${languagesOf(won)}.`;
  });
  const close = leads.filter(({ isProven }) => !isProven);
  const ties = close.length > 0 ? [`In ${languagesOf(close)}, the lead is not proven.`] : [];
  return [[...winners, ...ties].join(" ")];
}

/** Model against model, and seed against seed. `more` are further columns for the models. */
export function standingsOf(
  entries: readonly Entry[],
  { margin }: { margin: number },
  more: Column<Standing>[] = [],
  scope = (group: Group): Filter => ({ ...plainReplies(group), set: group.set }),
) {
  const standings = severalModels(entries) ? rankModels(entries, margin) : [];
  const overSeeds = entries.some(({ repeat }) => repeat) ? spreadOverSeeds(entries) : [];
  return {
    results: { standings, overSeeds },
    answer: leadersAnswer(standings),
    findings: [
      ...groupTable(
        "Models side by side",
        standings,
        [
          { name: "Score", unit: "percent", cell: ({ score }) => score },
          { name: "Place", cell: ({ place }) => place },
          ...more,
        ],
        scope,
      ),
      ...groupTable(
        "Over seeds",
        overSeeds,
        [
          { name: "Seeds", unit: "integer", cell: ({ seeds }) => seeds },
          ...percentColumns<SeedSpread>({ Mean: (row) => row.mean, Deviation: (row) => row.deviation }),
        ],
        scope,
      ),
    ],
  };
}
