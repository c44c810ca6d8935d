import { groupBy } from "../../collections.js";
import { endsInThinking, isStuck } from "../../runs/faults.js";
import type { GenerationOptions, ItemOptions } from "../../runs/options.js";
import type { ItemRecord } from "../../runs/records.js";
import type { Manifest } from "../../runs/run-folder.js";
import { share } from "../../stats/descriptive.js";
import { type LanguageGap, type LanguageObservation, measureLanguageGaps } from "../../stats/gaps.js";
import type { Check, FollowFields } from "./grading.js";
import { BUILT_IN } from "./suites.js";

export interface FollowSettings extends ItemOptions, GenerationOptions {
  suite: string;
  suiteVersion?: number;
  /** Malformed records in the suite's files. */
  skipped?: number;
}

/** A record without its texts, so that a large run's fit in memory. */
export type Outcome = Pick<ItemRecord, "id" | "repeat" | "cluster" | "model" | "language" | "status"> &
  Omit<FollowFields, "checks"> & {
    checks: Omit<Check, "id" | "reason">[];
    stuck: boolean;
    unclosed: boolean;
  };

/** Shares from 0 to 1; null where nothing was scored. */
export interface Accuracy {
  model: string;
  language: string;
  prompts: number;
  instructions: number;
  strictInstruction: number | null;
  looseInstruction: number | null;
  strictPrompt: number | null;
  loosePrompt: number | null;
  /** Strict and instruction-level, like the rest below. */
  general: number | null;
  specific: number | null;
  otherRules: number | null;
  wrongLanguage: number | null;
  copiedPrompt: number | null;
  looping: number | null;
  refused: number | null;
}

export interface KindAccuracy {
  model: string;
  language: string;
  kind: string;
  specific: boolean;
  instructions: number;
  strict: number | null;
  loose: number | null;
}

export interface FollowResults {
  /** Strict instruction-level accuracy and its gap to the baseline. */
  gaps: LanguageGap[];
  /** For the built-in suite: the same when replies that copy the prompt, loop or are in another language keep their score. */
  ungatedGaps?: LanguageGap[];
  accuracy: Accuracy[];
  kinds: KindAccuracy[];
}

export function outcomeOf(record: ItemRecord & FollowFields): Outcome {
  const { id, repeat, cluster, model, language, status, wrongLanguage, gated, otherRules, erratum, leftOut } =
    record;
  const checks = record.checks.map(({ kind, specific, strict, loose }) => ({
    kind,
    specific,
    strict,
    loose,
  }));
  return {
    id,
    repeat,
    cluster,
    model,
    language,
    status,
    wrongLanguage,
    gated,
    otherRules,
    erratum,
    leftOut,
    checks,
    stuck: isStuck(record),
    unclosed: endsInThinking(record),
  };
}

/** The checks that got a verdict, with the gate applied. */
function verdictsOf({ checks, gated }: Outcome): Outcome["checks"] {
  const scored = checks.filter(({ strict }) => strict !== null);
  return gated ? scored.map((check) => ({ ...check, strict: false, loose: false })) : scored;
}

/** One observation per instruction. In the built-in suite, instructions of a kind share their wording. */
export function observationsOf(
  outcomes: readonly Outcome[],
  { gate = true, templated = true } = {},
): LanguageObservation[] {
  return outcomes.flatMap(({ id, repeat, cluster, model, language, status, stuck, gated, checks }) =>
    checks.map(({ kind, strict }, index) => {
      const earlier = checks.slice(0, index).filter((check) => check.kind === kind).length;
      const item = `${id} ${kind}${earlier > 0 ? ` (${earlier + 1})` : ""}`;
      return {
        id: repeat > 0 ? `${item} #${repeat}` : item,
        item,
        model,
        language,
        cluster,
        template: templated ? kind : undefined,
        score: strict === null ? null : Number(strict && !(gate && gated)),
        truncated: status === "truncated",
        stuck,
      };
    }),
  );
}

/** Files are parallel when equal keys hold the same kinds. M-IFEval's languages reuse keys for different prompts. */
function isParallel(observations: readonly LanguageObservation[], baseline: string): boolean {
  const byLanguage = groupBy(observations, ({ language }) => language);
  const baseIds = new Set(byLanguage.get(baseline)?.map(({ id }) => id));
  return [...byLanguage.values()].every((group) => {
    const ids = new Set(group.map(({ id }) => id));
    return [...ids].filter((id) => baseIds.has(id)).length >= 0.7 * Math.min(ids.size, baseIds.size);
  });
}

function accuracyOf(headline: Outcome[], all: Outcome[]): Omit<Accuracy, "model" | "language"> {
  const prompts = headline.map(verdictsOf).filter((checks) => checks.length > 0);
  const everyCheck = all.flatMap(verdictsOf);
  const strictShare = (checks: Outcome["checks"]): number | null =>
    share(checks, ({ strict }) => strict === true);
  const underOtherRules = headline
    .flatMap(({ otherRules = [] }) => otherRules)
    .filter((passed) => passed !== null);
  return {
    prompts: prompts.length,
    instructions: prompts.flat().length,
    strictInstruction: strictShare(prompts.flat()),
    looseInstruction: share(prompts.flat(), ({ loose }) => loose === true),
    strictPrompt: share(prompts, (checks) => checks.every(({ strict }) => strict)),
    loosePrompt: share(prompts, (checks) => checks.every(({ loose }) => loose)),
    general: strictShare(everyCheck.filter(({ specific }) => !specific)),
    specific: strictShare(everyCheck.filter(({ specific }) => specific)),
    otherRules: share(underOtherRules, Boolean),
    wrongLanguage: share(headline, ({ wrongLanguage }) => wrongLanguage !== undefined),
    copiedPrompt: share(headline, ({ gated }) => gated === "copied prompt"),
    looping: share(headline, ({ gated }) => gated === "looping"),
    refused: share(headline, ({ status }) => status === "refused"),
  };
}

function kindsOf(outcomes: Outcome[]): Omit<KindAccuracy, "model" | "language">[] {
  return [...groupBy(outcomes.flatMap(verdictsOf), ({ kind }) => kind)].map(([kind, checks]) => ({
    kind,
    specific: checks.some(({ specific }) => specific),
    instructions: checks.length,
    strict: share(checks, ({ strict }) => strict === true),
    loose: share(checks, ({ loose }) => loose === true),
  }));
}

export function followResults(
  outcomes: readonly Outcome[],
  { baseline, margin, settings }: Manifest<FollowSettings>,
): FollowResults {
  const builtIn = settings.suite === BUILT_IN;
  // The built-in suite keeps a language's own kinds out of its score; M-IFEval's published score includes them.
  const counts = ({ checks }: Outcome): boolean => !builtIn || !checks.some(({ specific }) => specific);
  const headline = outcomes.filter(counts);
  const gapsWith = (gate: boolean): LanguageGap[] => {
    const observations = observationsOf(headline, { gate, templated: builtIn });
    const paired = builtIn || isParallel(observations, baseline);
    return measureLanguageGaps(observations, { baseline, margin: margin / 100, paired });
  };
  const groups = groupBy(outcomes, ({ model, language }) => `${model}\n${language}`);
  const groupOf = ({ model, language }: LanguageGap): Outcome[] => groups.get(`${model}\n${language}`) ?? [];
  // Cut-off and failed rates are of replies, not of instructions.
  const withReplyRates = (row: LanguageGap): LanguageGap => {
    const rate = (wanted: Outcome["status"]): number | null =>
      share(groupOf(row).filter(counts), ({ status }) => status === wanted);
    const stuck = share(groupOf(row).filter(counts), (outcome) => outcome.stuck);
    return { ...row, truncated: rate("truncated"), stuck, failed: rate("failed") };
  };
  const gaps = gapsWith(true).map(withReplyRates);
  return {
    gaps,
    ungatedGaps: builtIn ? gapsWith(false).map(withReplyRates) : undefined,
    accuracy: gaps.map((row) => ({
      model: row.model,
      language: row.language,
      ...accuracyOf(groupOf(row).filter(counts), groupOf(row)),
    })),
    kinds: gaps.flatMap((row) =>
      kindsOf(groupOf(row)).map((kind) => ({ model: row.model, language: row.language, ...kind })),
    ),
  };
}
