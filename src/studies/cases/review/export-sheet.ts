import { groupsOf, itemAt } from "../../../collections.js";
import { requireNewSheet, writeReviewSheet } from "../../../data/review-sheet.js";
import { capitalised } from "../../../language/english.js";
import { checkOptions } from "../../../options/check.js";
import type { CaseGroup } from "../case.js";
import { userTurns } from "../case.js";
import type { CasesSheetOptions } from "../options.js";
import { CASES_SHEET_OPTIONS } from "../options.js";
import { textsOfPart } from "../translations/origin.js";
import type { CaseText } from "../translations/reviews.js";
import type { Translations } from "../translations/translations.js";
import { CASES_SHEET, openLanguages, textsToReview } from "./review-texts.js";

/** The parts by names that a speaker needs no manual for. */
const PART_NAMES: Partial<Record<CaseText["part"], string>> = {
  input: "message",
  followUps: "later message",
  phrasings: "phrasing",
  equals: "expected reply",
  contains: "expected words",
  containsAny: "expected words",
  checks: "expected words",
  lacks: "forbidden words",
};

function backTranslationOf({ text }: CaseText, group: CaseGroup, translations: Translations): string {
  const { entry } = translations.savedFor(group.source) ?? {};
  const twin = group.twins.find(({ language }) => language === translations.language);
  const { messages = [], followUps, backTranslation } = twin ?? entry ?? {};
  const turn = userTurns({ messages, followUps }).indexOf(text);
  return backTranslation?.[turn] ?? new Map(Object.entries(entry?.translatedBack ?? {})).get(text) ?? "";
}

function noteOn(text: CaseText, group: CaseGroup, translations: Translations): string {
  const { part, index } = text;
  const review = translations.reviews.of(text);
  if (review) return `Earlier review: ${review.correction ?? review.verdict}`;
  if (part === "phrasings") return "";
  const { stale = [], draft, dropped } = translations.current(group) ?? {};
  const drafted = draft && !draft.dropped && textsOfPart(draft.parts, part, translations.rules.also)[index];
  if (stale.includes(part))
    return `The source has changed since this was written.${drafted ? ` A model's new draft: ${drafted}` : ""}`;
  const fault = dropped ?? translations.version(group).dropped;
  return fault && part === "input" && index === 0 ? `${capitalised(fault)}.` : "";
}

/**
 * Writes the translations and phrasings that nobody has reviewed to a workbook. Returns how many texts that
 * is. The command is `langgap review cases`.
 */
export async function exportCasesSheet(options: CasesSheetOptions): Promise<number> {
  checkOptions(CASES_SHEET_OPTIONS, options);
  requireNewSheet(options.sheet);
  const cases = (await openLanguages(options, options.langs)).flatMap(({ groups, translations }) =>
    groups.map((group) => {
      const { reviews, language } = translations;
      const rows = textsToReview(group, translations)
        .filter((text) => options.all || !reviews.of(text))
        .map((text) => ({
          id: text.id,
          language,
          part: PART_NAMES[text.part] ?? text.part,
          source: text.source,
          translation: text.text,
          "back-translation": backTranslationOf(text, group, translations),
          note: noteOn(text, group, translations),
          stamp: reviews.stampOf(text),
        }));
      return groupsOf(rows, ({ stamp }) => stamp).map((same) => itemAt(same, 0));
    }),
  );
  const { length } = cases.flat();
  if (length > 0) await writeReviewSheet(options.sheet, CASES_SHEET, cases);
  return length;
}
