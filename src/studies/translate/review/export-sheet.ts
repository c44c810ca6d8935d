import { requireNewSheet, writeReviewSheet } from "../../../data/review-sheet.js";
import { segmentsOf } from "../../../eval/translation/fields.js";
import { checkOptions } from "../../../options/check.js";
import type { ReviewOptions } from "../options.js";
import { REVIEW_OPTIONS } from "../options.js";
import type { Choice } from "../selection/select.js";
import { complaintsOf, doubtsOf, openForReview, shownCandidate } from "./doubts.js";
import { ITEMS_SHEET } from "./sheet.js";
import { stampOf } from "./stamps.js";

function rowsOf(choice: Choice, doubts: readonly string[], language: string) {
  const { id, text = {} } = choice.entry;
  const translated = segmentsOf(shownCandidate(choice)?.text ?? {});
  const stamp = stampOf(choice.entry, language, translated);
  return [...segmentsOf(text)].map(([field, english], index) => ({
    id,
    field,
    english,
    stamp,
    translation: translated.get(field),
    why: index === 0 ? doubts.join("\n") : "",
  }));
}

/**
 * Writes the doubtful items to a workbook, a row for each field, and returns how many there are. The command
 * is `langgap translate review`.
 */
export async function exportReview(options: ReviewOptions): Promise<number> {
  checkOptions(REVIEW_OPTIONS, options);
  const { run, sheet, minScore, all } = options;
  requireNewSheet(sheet);
  const { index, choices } = await openForReview(run);
  const threshold = minScore ?? index.settings.minScore;
  const listed = choices
    .map((choice) => ({ choice, doubts: doubtsOf(choice, threshold, index.judges.size > 0) }))
    .filter(({ doubts }) => all || doubts.length > 0);
  if (listed.length === 0) return 0;

  await writeReviewSheet(
    sheet,
    ITEMS_SHEET,
    listed.map(({ choice, doubts }) =>
      rowsOf(choice, [...doubts, ...complaintsOf(choice, threshold)], index.settings.language),
    ),
  );
  return listed.length;
}
