import { languageGaps, overlaps } from "../../analysis/contrast.js";
import { isStuck, type Row, rateOf } from "../../analysis/rows.js";
import type { Standings } from "../../analysis/standings.js";
import { groupBy, groupsOf, itemAt, unique } from "../../collections.js";
import type { FollowFields } from "../../eval/instructions/grading.js";
import type { FollowRow } from "../../eval/instructions/scoring.js";
import { observeInstructions } from "../../eval/instructions/scoring.js";
import { BUILT_IN } from "../../eval/levels.js";
import { plainReplies } from "../../report/column-table.js";
import type { Filter } from "../../report/findings.js";
import type { Manifest } from "../../runs/manifest.js";
import type { GenerationOptions, ItemOptions } from "../../runs/options.js";
import type { ItemRecord } from "../../runs/records.js";
import type { ProbeScores, Scorecard } from "../../scorecard/card.js";
import { mean, share } from "../../stats/descriptive.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { isAboutLetters, type LetterAccuracy, type LetterFields, letterAccuracies } from "./letters.js";

/** The set of transcripts that the headline score counts. */
export const HEADLINE_SET = "scored";

export interface FollowSettings extends ItemOptions, GenerationOptions {
  suite: string;
  suiteVersion?: number;
  /** Malformed records in the suite's files. */
  skipped?: number;
}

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
  /** Replies that have a line in another language, or letters of another script. They keep their score. */
  mixedLanguage: number | null;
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

/** A kind that only some languages have, with the mean of the models' strict accuracy, as M-IFEval's paper gives it. */
export interface OwnKindMean {
  language: string;
  kind: string;
  models: number;
  /** For each model. */
  instructions: number;
  strict: number;
  lowest: number;
  highest: number;
}

/** The `results` of `runFollow` and `scoreFollow`. The cards and gaps are of strict instruction-level accuracy. */
export interface FollowResults extends Scorecard, Standings {
  /** For the built-in suite: the same when replies that copy the prompt, loop or are in another language keep their score. */
  ungatedGaps?: LanguageGap[];
  accuracy: Accuracy[];
  kinds: KindAccuracy[];
  /** Each language's own kinds, the hardest first. */
  ownKinds: OwnKindMean[];
  letters: LetterAccuracy[];
}

/** The reasons are most of a row's size. */
export function withoutReasons(row: Row<FollowFields>, { prompt }: ItemRecord): FollowRow & LetterFields {
  // The fields are set one by one, for the reason that `rowOf` gives.
  const slim = row as FollowRow as FollowRow & LetterFields;
  slim.aboutLetters = row.checks.map(({ id }) => isAboutLetters(id));
  slim.promptCharacters = [...prompt].length;
  slim.checks = row.checks.map(({ kind, specific, strict, loose }) => ({ kind, specific, strict, loose }));
  slim.scores = {};
  slim.failures = row.failures?.map(({ cause }) => ({ cause }));
  return slim;
}

/** The checks that got a verdict, with the gate applied. */
function verdictsOf({ checks, gated }: FollowRow): FollowRow["checks"] {
  const scored = checks.filter(({ strict }) => strict !== null);
  return gated ? scored.map((check) => ({ ...check, strict: false, loose: false })) : scored;
}

function accuracyOf(headline: FollowRow[], all: FollowRow[]): Omit<Accuracy, "model" | "language"> {
  const prompts = headline.map(verdictsOf).filter((checks) => checks.length > 0);
  const everyCheck = all.flatMap(verdictsOf);
  const strictShare = (checks: FollowRow["checks"]): number | null =>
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
    mixedLanguage: share(headline, ({ languageCheck, wrongLanguage }) =>
      Boolean(languageCheck && !wrongLanguage),
    ),
    copiedPrompt: share(headline, ({ gated }) => gated === "copied prompt"),
    looping: share(headline, ({ gated }) => gated === "looping"),
    refused: rateOf(headline, "refused"),
  };
}

function kindsOf(outcomes: FollowRow[]): Omit<KindAccuracy, "model" | "language">[] {
  return [...groupBy(outcomes.flatMap(verdictsOf), ({ kind }) => kind)].map(([kind, checks]) => ({
    kind,
    specific: checks.some(({ specific }) => specific),
    instructions: checks.length,
    strict: share(checks, ({ strict }) => strict === true),
    loose: share(checks, ({ loose }) => loose === true),
  }));
}

function ownKindMeans(kinds: readonly KindAccuracy[]): OwnKindMean[] {
  const own = kinds.filter(({ specific }) => specific);
  const means = groupsOf(own, ({ language, kind }) => [language, kind]).map((ofModels) => {
    const { language, kind } = itemAt(ofModels, 0);
    const scores = ofModels.map(({ strict }) => Number(strict));
    return {
      language,
      kind,
      models: scores.length,
      instructions: Math.max(...ofModels.map(({ instructions }) => instructions)),
      strict: mean(scores),
      lowest: Math.min(...scores),
      highest: Math.max(...scores),
    };
  });
  return means.sort((first, second) => first.strict - second.strict);
}

/** M-IFEval's languages reuse keys for different prompts, so files are parallel only if equal keys hold the same kinds. */
const LEAST_OVERLAP = 0.7;

/** The built-in suite keeps a language's own kinds out of its score; M-IFEval's published score includes them. */
export function headlineRows<Checked extends Pick<FollowRow, "checks">>(
  rows: readonly Checked[],
  { suite }: FollowSettings,
): Checked[] {
  return rows.filter(({ checks }) => suite !== BUILT_IN || !checks.some(({ specific }) => specific));
}

export function headlineReplies(row: { model: string; language: string }): Filter {
  return { ...plainReplies(row), set: HEADLINE_SET };
}

export function followScores(
  rows: readonly FollowRow[],
  { baseline, settings }: Manifest<FollowSettings>,
): ProbeScores {
  const isBuiltIn = settings.suite === BUILT_IN;
  const counted = headlineRows(rows, settings);
  const observations = observeInstructions(counted, { templated: isBuiltIn });
  return {
    probe: "follow",
    title: "instructions",
    unit: "instruction",
    rows: counted,
    observations,
    paired:
      isBuiltIn || overlaps(observations, baseline, LEAST_OVERLAP).every(({ isParallel }) => isParallel),
    items: unique(counted.map(({ id }) => id)).length,
    opens: headlineReplies,
  };
}

export function followResults(
  rows: readonly (FollowRow & LetterFields)[],
  result: Scorecard,
  manifest: Manifest<FollowSettings>,
): FollowResults {
  const { settings } = manifest;
  const groups = groupBy(rows, ({ model, language }) => `${model}\n${language}`);
  const groupOf = ({ model, language }: LanguageGap): FollowRow[] =>
    groups.get(`${model}\n${language}`) ?? [];
  // Cut-off and failed rates are of replies, not of instructions.
  const withReplyRates = <Row extends LanguageGap>(measured: readonly Row[]): Row[] =>
    measured.map((gap) => {
      const replies = headlineRows(groupOf(gap), settings);
      return {
        ...gap,
        truncated: rateOf(replies, "cut off"),
        stuck: share(replies, isStuck),
        failed: rateOf(replies, "failed"),
      };
    });
  const gaps = withReplyRates(result.gaps);
  const ungated =
    settings.suite === BUILT_IN
      ? observeInstructions(headlineRows(rows, settings), { gate: false })
      : undefined;
  const kinds = gaps.flatMap((gap) =>
    kindsOf(groupOf(gap)).map((kind) => ({ model: gap.model, language: gap.language, ...kind })),
  );
  return {
    ...result,
    gaps,
    ungatedGaps: ungated && withReplyRates(languageGaps(ungated, manifest)),
    accuracy: gaps.map((gap) => ({
      model: gap.model,
      language: gap.language,
      ...accuracyOf(headlineRows(groupOf(gap), settings), groupOf(gap)),
    })),
    kinds,
    ownKinds: ownKindMeans(kinds),
    letters: letterAccuracies(rows),
  };
}
