import { gapAnswer, gapWarnings, inEach, UNCLOSED_ADVICE } from "../../../analysis/gap-findings.js";
import { groupBy } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import { listed } from "../../../language/english.js";
import { formatCell, formatNumber } from "../../../report/format.js";
import type { Cause } from "../causes.js";
import { type Diagnosis, type LanguageDiagnosis, movesEnglish } from "../diagnosis.js";
import { controlSentence, PARTS } from "./causes.js";

const NOTABLE_RATE = 0.1;

function causeSentence(where: string, cause: Cause): string {
  const [understanding, generation, unexplained] = PARTS.map((part) =>
    formatCell(cause[part], "points").replaceAll("+", ""),
  );
  const lost = formatNumber(cause.lost.value, "points").replace("+", "");
  const fromGeneration = cause.generation ? `, generation for ${generation},` : "";
  return `Of the ${lost} points lost ${where}, understanding accounts for ${understanding}${fromGeneration} and reasoning (the rest) for ${unexplained}.`;
}

/** The largest part of a loss, where its interval lies above zero and no other part is as large. */
function mainStage(cause: Cause): string | undefined {
  const [largest, next] = PARTS.flatMap((part) => (cause[part] ? [{ part, ...cause[part] }] : [])).sort(
    (first, second) => second.value - first.value,
  );
  if (!largest || largest.low <= 0 || largest.value === next?.value) return undefined;
  return largest.part === "unexplained" ? "reasoning" : largest.part;
}

/** The loss that the answer splits: that of the one language with a gap, or the mean of several. */
function splitLoss({ languages, pooled }: Diagnosis): { cause: Cause; names: string[] } | undefined {
  const shown = languages.filter(({ cause, gap }) => cause?.shares && gap?.verdict === "worse");
  const [only] = shown;
  if (pooled && shown.length > 1) return { cause: pooled, names: pooled.languages.map(languageName) };
  return only?.cause ? { cause: only.cause, names: [languageName(only.language)] } : undefined;
}

function problemsOf({ suite }: Diagnosis): string {
  if (suite === "builtin") return "the built-in problems";
  return /problems$/i.test(suite) ? `the ${suite}` : `${suite} problems`;
}

/** The conclusion, for a command that asks only for the cause. */
export function mainStageSentences(diagnoses: readonly Diagnosis[]): string[] {
  return diagnoses.flatMap((diagnosis) => {
    const loss = splitLoss(diagnosis);
    const stage = loss && !movesEnglish(diagnosis.control) && mainStage(loss.cause);
    return stage
      ? [`The largest part of the gap of ${diagnosis.model} on ${problemsOf(diagnosis)} lies in ${stage}.`]
      : [];
  });
}

function causeSentences(diagnosis: Diagnosis): string[] {
  const { languages, placement, control } = diagnosis;
  if (languages.every(({ gap }) => !gap)) return [];
  if (languages.every(({ cause }) => !cause))
    return ["The cause is not measured: that needs a run in which its reasoning is prefilled."];
  const loss = splitLoss(diagnosis);
  const split =
    loss &&
    causeSentence(`${loss.names.length > 1 ? "on average " : ""}in ${listed(loss.names)}`, loss.cause);
  const distrust = movesEnglish(control) ? ["So this split is not to be trusted."] : [];
  const sentences = split
    ? [split, controlSentence(control), ...distrust]
    : ["No gap is clear enough to be given a cause."];
  const variant =
    "It has no think block, so this is the step-by-step variant: the prefix starts its reply, and generation is not measured.";
  return placement === "reply" ? [...sentences, variant] : sentences;
}

function unclosedSentences({ languages }: Diagnosis): string[] {
  if (!languages.some(({ unclosed }) => (unclosed ?? 0) >= NOTABLE_RATE)) return [];
  return [
    `Replies stop without closing the think block, which leaves no response: ${inEach(languages, (row) => row.unclosed)}.`,
    `With their answers read from the trace, it solves ${inEach(languages, (row) => row.scoreWithTraces)}. ${UNCLOSED_ADVICE}`,
  ];
}

const REMEDY_CLAIMS: Record<string, string> = {
  better: "helps",
  worse: "does harm",
  "no gap": "makes no difference",
};

function remedySentences({ languages, placement }: Diagnosis): string[] {
  const tried = languages.filter(({ remedy }) => remedy);
  if (tried.length === 0) return [];
  const withGain = ({ language, remedy }: LanguageDiagnosis): string =>
    languageName(language) +
    (remedy?.difference ? ` (${formatNumber(remedy.difference.value, "points")} points)` : "");
  const byClaim = groupBy(
    tried,
    ({ remedy }) => REMEDY_CLAIMS[remedy?.verdict ?? ""] ?? "has no clear effect",
  );
  const claims = [...byClaim].map(([claim, rows]) => `${claim} in ${listed(rows.map(withGain))}`);
  return [
    `Translating the question first${placement === "user" ? ", into the user turn," : ""} ${claims.join("; it ")}.`,
  ];
}

/** A paragraph for each model and suite: the gap, its cause and the remedy. */
export function diagnosisAnswer(diagnoses: readonly Diagnosis[]): string[] {
  return diagnoses.map((diagnosis) => {
    const gap = gapAnswer(diagnosis.languages, (percent) => `solves ${percent} of ${problemsOf(diagnosis)}`);
    return [
      ...gap,
      ...unclosedSentences(diagnosis),
      ...causeSentences(diagnosis),
      ...remedySentences(diagnosis),
    ].join(" ");
  });
}

/** What those paragraphs say beyond the table of languages and the table of stages. */
export function diagnosisRemarks(diagnoses: readonly Diagnosis[]): string[] {
  return diagnoses.flatMap((diagnosis) => {
    const text = [...unclosedSentences(diagnosis), ...remedySentences(diagnosis)].join(" ");
    const subject = diagnoses.length > 1 ? `${diagnosis.model} on ${problemsOf(diagnosis)}: ` : "";
    return text ? [subject + text] : [];
  });
}

function warningsOf({ model, languages, control }: Diagnosis): string[] {
  const warnings = gapWarnings(languages);
  if (control && movesEnglish(control)) {
    warnings.push(
      `The English text also moves the English score of ${model}, by ${formatCell(control.difference, "points")} points. ` +
        "So not all of its effect elsewhere is understanding.",
    );
  }
  const where = (test: (row: LanguageDiagnosis) => boolean): string =>
    listed(languages.filter(test).map(({ language }) => languageName(language)));
  const unread = where(({ unread, unclosed }) => (unread ?? 0) - (unclosed ?? 0) >= NOTABLE_RATE);
  if (unread)
    warnings.push(
      `No answer was found in a tenth or more of the replies of ${model} in ${unread}. --extractor can read them.`,
    );
  const cutOff = where(
    ({ original, truncated }) => (original?.truncated ?? 0) - (truncated ?? 0) >= NOTABLE_RATE,
  );
  if (cutOff)
    warnings.push(
      `Many more replies of ${model} in ${cutOff} were cut off once it was given the English question, which understates understanding.`,
    );
  return warnings;
}

export function diagnosisWarnings(diagnoses: readonly Diagnosis[]): string[] {
  const several = diagnoses.some(({ suite }) => suite !== diagnoses[0]?.suite);
  return diagnoses.flatMap((diagnosis) =>
    warningsOf(diagnosis).map((warning) => (several ? `${diagnosis.suite}: ${warning}` : warning)),
  );
}
