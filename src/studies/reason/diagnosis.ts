import { groupBy, itemAt } from "../../collections.js";
import { mean, share } from "../../stats/descriptive.js";
import {
  type Gap,
  type LanguageGap,
  type LanguageObservation,
  measureLanguageGaps,
  testGaps,
} from "../../stats/gaps.js";
import { type Cause, type Causes, findCauses, type ScoredUnit } from "./causes.js";
import type { Outcome } from "./outcomes.js";
import type { Aid, Placement } from "./records.js";

/** What giving the model an English text does to its score: `gap` is the gain over the plain question. */
export interface Effect extends Gap {
  /** The share of these replies that were cut off. */
  truncated: number | null;
  /** The mean tokens that a question takes beyond the plain one, translation included; null where unknown. */
  extraTokens: number | null;
}

/** The `LanguageGap` is that of Base. */
export interface LanguageDiagnosis extends LanguageGap {
  /** Null for the baseline, and when the model was not prefilled: then the cause is not measured. */
  cause: Cause | null;
  /** Of the dataset's own English question. */
  original: Effect | null;
  /** Of a machine translation of the question. */
  remedy: Effect | null;
  /** Shares of Base replies. */
  refused: number | null;
  unparsed: number | null;
  /** Those that stopped of their own accord inside the think block. They have no response, and count as unparsed. */
  unclosed: number | null;
  /** The score when the answers of those are read from their traces. */
  scoreWithTraces: number | null;
}

/** One model on one suite. */
export interface Diagnosis {
  suite: string;
  model: string;
  /** `en` when the instruction was in English for every language. */
  instruction?: string;
  /** Where the English text went; null when it was given none. */
  placement: Placement | null;
  /** What the English text does in English, where it adds nothing that the model lacked. */
  control: Effect | null;
  languages: LanguageDiagnosis[];
  pooled: Causes["pooled"];
}

interface Settings {
  baseline: string;
  /** As a fraction, like the scores. */
  margin: number;
}

function twinKey({ id, repeat }: Outcome): string {
  return `${id}#${repeat}`;
}

export function observationOf(outcome: Outcome): LanguageObservation {
  const { id: item, model, language, cluster, score, status, stuck } = outcome;
  return {
    id: twinKey(outcome),
    item,
    model,
    language,
    cluster,
    score,
    truncated: status === "truncated",
    stuck,
  };
}

function stopsUnclosed({ status, unclosed }: Outcome): boolean {
  return status === "answered" && unclosed === true;
}

function scoreWithTraces(outcomes: readonly Outcome[]): number | null {
  const scores = outcomes.flatMap(
    (outcome) =>
      (stopsUnclosed(outcome) ? (outcome.scores.trace ?? outcome.unclosedScore) : outcome.score) ?? [],
  );
  return scores.length > 0 ? mean(scores) : null;
}

function byLanguage(outcomes: readonly Outcome[], aid: Aid): Map<string, Outcome[]> {
  return groupBy(
    outcomes.filter(({ condition }) => condition.aid === aid),
    ({ language }) => language,
  );
}

function twinsOf(outcomes: readonly Outcome[] = []): Map<string, Outcome> {
  return new Map(outcomes.map((outcome) => [twinKey(outcome), outcome]));
}

function extraTokens(aided: readonly Outcome[], plain: readonly Outcome[]): number | null {
  const twins = twinsOf(plain);
  const extras = aided.flatMap((outcome) => {
    const [usage, plainUsage] = [outcome.usage, twins.get(twinKey(outcome))?.usage];
    if (!usage || !plainUsage) return [];
    const extra = usage.inputTokens + usage.outputTokens - plainUsage.inputTokens - plainUsage.outputTokens;
    return [extra + (outcome.translationTokens ?? 0)];
  });
  return extras.length > 0 ? mean(extras) : null;
}

/** Holm-corrected over the languages. */
function effectsOfAid(
  aided: Map<string, Outcome[]>,
  plain: Map<string, Outcome[]>,
  margin: number,
): Map<string, Effect> {
  const pairs = [...aided].map(([language, other]) => ({ language, other, base: plain.get(language) ?? [] }));
  const gaps = testGaps(
    pairs.map(({ other, base }) => ({
      baseline: base.map(observationOf),
      other: other.map(observationOf),
      paired: true,
    })),
    margin,
  );
  return new Map(
    pairs.map(({ language, other, base }, index) => {
      const truncated = share(other, ({ status }) => status === "truncated");
      return [language, { ...itemAt(gaps, index), truncated, extraTokens: extraTokens(other, base) }];
    }),
  );
}

/** The samples that were scored under all four conditions, and in the baseline language. */
function scoredUnits(prefixed: readonly Outcome[], plain?: Outcome[], inBaseline?: Outcome[]): ScoredUnit[] {
  const [plainTwins, baselineTwins] = [twinsOf(plain), twinsOf(inBaseline)];
  return prefixed.flatMap((outcome) => {
    const twin = plainTwins.get(twinKey(outcome));
    const scores = {
      baseline: baselineTwins.get(twinKey(outcome))?.score,
      ...{ Base: twin?.score, T: twin?.scores.trace, U: outcome.score, UT: outcome.scores.trace },
    };
    const isWhole = Object.values(scores).every((score) => typeof score === "number");
    return isWhole ? [{ ...scores, item: outcome.id, cluster: outcome.cluster } as ScoredUnit] : [];
  });
}

function diagnoseOne(outcomes: readonly Outcome[], { baseline, margin }: Settings): Diagnosis {
  const { suite, model, condition } = itemAt(outcomes, 0);
  const [plain, prefixed] = [byLanguage(outcomes, "none"), byLanguage(outcomes, "original")];
  const placement = outcomes.find((outcome) => outcome.condition.placement)?.condition.placement ?? null;
  const units = (placement === "user" ? [] : [...prefixed])
    .map(
      ([language, group]) =>
        [language, scoredUnits(group, plain.get(language), plain.get(baseline))] as const,
    )
    .filter(([language, { length }]) => language !== baseline && length > 0);
  const causes = findCauses(new Map(units), placement === "thinking");
  const originals = effectsOfAid(prefixed, plain, margin);
  const remedies = effectsOfAid(byLanguage(outcomes, "translation"), plain, margin);

  const gaps = measureLanguageGaps([...plain.values()].flat().map(observationOf), {
    baseline,
    margin,
    paired: true,
  });
  const languages = gaps.map((row): LanguageDiagnosis => {
    const replies = plain.get(row.language) ?? [];
    return {
      ...row,
      cause: causes.byLanguage.get(row.language) ?? null,
      original: originals.get(row.language) ?? null,
      remedy: remedies.get(row.language) ?? null,
      refused: share(replies, ({ status }) => status === "refused"),
      unparsed: share(
        replies.filter(({ found }) => found),
        ({ status, found }) => status === "answered" && (found?.response?.method ?? "guess") === "guess",
      ),
      unclosed: share(replies, stopsUnclosed),
      scoreWithTraces: scoreWithTraces(replies),
    };
  });
  return {
    suite,
    model,
    instruction: condition.instruction,
    placement,
    control: originals.get("en") ?? null,
    languages,
    pooled: causes.pooled,
  };
}

/** The gap, its cause and the remedy's gain for each suite, model and language of the instruction. */
export function diagnose(outcomes: readonly Outcome[], settings: Settings): Diagnosis[] {
  const groups = groupBy(outcomes, ({ suite, model, condition }) =>
    [suite, model, condition.instruction].join("\n"),
  );
  return [...groups.values()].map((group) => diagnoseOne(group, settings));
}

/** A prefill that moves English does more than help the model to understand, so its effects prove no cause. */
export function movesEnglish(control: Effect | null | undefined): boolean {
  return control?.verdict === "better" || control?.verdict === "worse";
}
