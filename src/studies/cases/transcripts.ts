import type { TranscriptStyle } from "../../analysis/transcripts.js";
import { languageName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import { plainTwin, remedyOf, underOwnStage } from "../../remedies/records.js";
import type { Exchange } from "../../report/transcript.js";
import type { ItemRecord } from "../../runs/records.js";
import type { TranslationNote } from "./case.js";
import { isLostInRetrieval } from "./failed-part.js";
import type { CaseFields } from "./probe.js";
import { CASES_STAGE } from "./probe.js";
import { wordingsLabel } from "./tables.js";

function backTranslationOf({ translation }: CaseFields): Exchange["backTranslation"] {
  if (!translation?.backTranslation.some(Boolean)) return undefined;
  const turns = translation.backTranslation.map((turn) => turn ?? "…");
  return { language: translation.from, text: turns.join("\n\n") };
}

function describeReview({ reviewed, texts, reviewers }: TranslationNote): string {
  if (reviewed === 0) return "not reviewed by a speaker";
  const by = `reviewed by ${reviewers.length > 0 ? listed(reviewers) : "a speaker"}`;
  return reviewed === texts ? by : `partly ${by} (${reviewed} of its ${texts} texts)`;
}

function describeTranslation(record: CaseFields): string | undefined {
  const lacking = backTranslationOf(record) ? "" : ", and no back-translation is saved";
  return record.translation && describeReview(record.translation) + lacking;
}

function reviewLabel({ reviewed, texts }: TranslationNote): string {
  return reviewed === texts ? "translation reviewed" : "translation not reviewed";
}

export function caseTranscripts(baseline: string): TranscriptStyle<ItemRecord & CaseFields> {
  return {
    shows: (record) => underOwnStage(record).stage === CASES_STAGE,
    twinOf: (record) => (remedyOf(record) ? plainTwin(record) : { language: baseline, condition: {} }),
    setOf: () => undefined,
    conditionOf: (record) => remedyOf(record) ?? (record.condition.arm as string | undefined),
    headingOf: ({ language, condition }) =>
      condition.arm ? `Back from ${languageName(language)}` : undefined,
    backTranslationOf,
    remarksOf: (record) => ({ translation: describeTranslation(record) }),
    phrasingsLabelOf: ({ stratum }) => stratum && wordingsLabel(stratum),
    kindsOf: (record, twin) => [
      !remedyOf(record) && isLostInRetrieval(record, twin) ? "retrieval" : "",
      record.translation ? reviewLabel(record.translation) : "",
    ],
  };
}
