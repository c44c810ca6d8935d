import { languageColumns } from "../../analysis/gap-findings.js";
import { groupBy, groupsOf, itemAt } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { filledTable } from "../../report/column-table.js";
import { PLAIN } from "../../report/filter.js";
import type { Table } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import type { Place } from "../../scorecard/card.js";
import { share } from "../../stats/descriptive.js";
import { holm } from "../../stats/distributions.js";
import {
  type Difference,
  type Estimate,
  pairedDifference,
  unpairedDifference,
} from "../../stats/estimates.js";
import {
  ALPHA,
  isDoubtful,
  measure,
  type Observation,
  pairDifferences,
  scoreGroup,
  sharesItems,
} from "../../stats/gaps.js";
import type { PromptName } from "./options.js";
import type { BenchmarkRow } from "./records.js";
import { observeRows } from "./scores.js";

/** A model's result in a language under one of several prompts. */
export interface PromptEffect extends Place {
  benchmark: string;
  prompt: PromptName;
  score: Estimate | null;
  /** The share of replies that were cut off, failed or unread, here and in the baseline. */
  doubtful: number | null;
  gap: Estimate | null;
  /** This gap less the first prompt's. `p` is Holm-corrected over the run. */
  shift: Difference | null;
}

/** With more cut-off, failed or unread replies than this, a prompt's gap may be theirs. */
const MOST_DOUBTFUL = 0.1;

function isUnclear({ doubtful }: PromptEffect): boolean {
  return (doubtful ?? 0) > MOST_DOUBTFUL;
}

function gapBetween(baseline: readonly Observation[], other: readonly Observation[]): Difference | null {
  return sharesItems(baseline, other)
    ? pairedDifference(pairDifferences({ baseline, other, paired: true }))
    : unpairedDifference(measure(other), measure(baseline));
}

/** Each item's change from one prompt to another. It is halved, since the tests take differences of at most 1. */
function halfChanges(first: readonly Observation[], other: readonly Observation[]): Observation[] {
  return pairDifferences({ baseline: first, other, paired: true }).map(({ value, ...item }) => ({
    ...item,
    score: value / 2,
  }));
}

function doubled(half: Difference | null): Difference | null {
  return half && { value: 2 * half.value, low: 2 * half.low, high: 2 * half.high, p: half.p };
}

export function promptEffects(
  rows: readonly BenchmarkRow[],
  prompts: readonly PromptName[],
  baseline: string,
): PromptEffect[] {
  const choices = prompts.length > 1 ? rows.filter(({ optionCount }) => optionCount) : [];
  const effects = groupsOf(choices, ({ stage, model }) => [stage, model]).flatMap((group) => {
    const { stage: benchmark, model } = itemAt(group, 0);
    const byLanguage = groupBy(group, ({ language }) => language);
    const under = (language: string, prompt?: string): Observation[] =>
      observeRows(
        byLanguage.get(language)?.filter(({ condition }) => (condition.prompt ?? prompts[0]) === prompt) ??
          [],
      );
    const changes = (language: string, prompt: string): Observation[] =>
      halfChanges(under(language, prompts[0]), under(language, prompt));
    return [...byLanguage.keys()]
      .filter((language) => language !== baseline)
      .flatMap((language) =>
        prompts.map((prompt, index): PromptEffect => {
          const inBaseline = under(baseline, prompt);
          const inLanguage = under(language, prompt);
          return {
            benchmark,
            model,
            language,
            prompt,
            score: scoreGroup(inLanguage).score,
            doubtful: share([...inBaseline, ...inLanguage], isDoubtful),
            gap: gapBetween(inBaseline, inLanguage),
            shift:
              index > 0 ? doubled(gapBetween(changes(baseline, prompt), changes(language, prompt))) : null,
          };
        }),
      );
  });
  const shifts = effects.flatMap(({ shift }) => shift ?? []);
  for (const [index, p] of holm(shifts.map((shift) => shift.p)).entries()) itemAt(shifts, index).p = p;
  return effects;
}

/** Says where the prompt moves the gap the most. */
export function promptAnswer(all: readonly PromptEffect[]): string[] {
  const groups = groupsOf(all, ({ benchmark, model, language }) => [benchmark, model, language]);
  // Every shift is from the first prompt, so doubt about that one is doubt about them all.
  const clear = groups.flatMap((group) =>
    isUnclear(itemAt(group, 0)) ? [] : group.filter((one) => !isUnclear(one)),
  );
  const unclear = all.length - clear.length;
  return [
    ...(clear.some(({ shift }) => shift) ? widestMove(clear) : []),
    ...(unclear > 0
      ? [
          `Cut-off, failed or unread replies keep ${unclear} of the ${all.length} gaps under the prompts from being compared.`,
        ]
      : []),
  ];
}

function widestMove(effects: readonly PromptEffect[]): string[] {
  const spreads = groupsOf(
    effects.filter(({ gap }) => gap),
    ({ benchmark, model, language }) => [benchmark, model, language],
  ).map((group) => {
    const ordered = group.toSorted((first, second) => (first.gap?.value ?? 0) - (second.gap?.value ?? 0));
    const lowest = itemAt(ordered, 0);
    const highest = itemAt(ordered, ordered.length - 1);
    return { lowest, highest, spread: (highest.gap?.value ?? 0) - (lowest.gap?.value ?? 0) };
  });
  const [widest] = spreads.sort((first, second) => second.spread - first.spread);
  if (!widest) return [];
  const { lowest, highest, spread } = widest;
  if (spread === 0) return ["Each gap came out the same under every prompt."];
  const gapUnder = ({ gap, prompt }: PromptEffect): string =>
    `${formatNumber(gap?.value ?? 0, "points")} (${prompt})`;
  const proven = effects.filter(({ shift }) => shift && shift.p < ALPHA).length;
  return [
    `The prompt moves a gap by up to ${(100 * spread).toFixed(1)} points: from ${gapUnder(lowest)} to ${gapUnder(highest)} for ${lowest.model} on ${lowest.benchmark} in ${languageName(lowest.language)}. ` +
      `${proven || "None"} of the ${effects.filter(({ shift }) => shift).length} shifts from the first prompt ${proven > 1 ? "are" : "is"} beyond the noise.`,
  ];
}

export function promptTable(effects: readonly PromptEffect[]): Table[] {
  const note =
    "A shift is the gap under a prompt less the gap under the first, item by item. p is Holm-corrected over all shifts. Unclear replies were cut off, failed or unread, and a question mark means that they are over a tenth.";
  const first = effects[0]?.prompt;
  return filledTable(
    {
      title: "The gap under each prompt",
      note,
      headline: true,
      scope: ({ model, language, benchmark, prompt }) => ({
        model,
        language,
        set: benchmark,
        condition: prompt === first ? PLAIN : prompt,
      }),
    },
    effects,
    [
      { name: "Benchmark", cell: ({ benchmark }) => benchmark },
      ...languageColumns(effects),
      { name: "Prompt", cell: ({ prompt }) => prompt },
      { name: "Score", unit: "percent", cell: ({ score }) => score },
      { name: "Unclear", unit: "percent", cell: ({ doubtful }) => doubtful || null, opens: false },
      { name: "Gap", unit: "points", cell: (one) => one.gap && { ...one.gap, isDoubtful: isUnclear(one) } },
      { name: "Shift", unit: "points", cell: ({ shift }) => shift },
      { name: "p", unit: "p", cell: ({ shift }) => shift?.p },
    ],
  );
}
