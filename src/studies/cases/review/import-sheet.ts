import { groupBy, partition } from "../../../collections.js";
import type { Review } from "../../../data/review-log.js";
import { addReviews } from "../../../data/review-log.js";
import type { SheetRow } from "../../../data/review-sheet.js";
import { editOf, readReviewSheet, requireStamps } from "../../../data/review-sheet.js";
import { InputError } from "../../../errors.js";
import { checkOptions } from "../../../options/check.js";
import type { CaseGroup } from "../case.js";
import type { CorrectCasesOptions } from "../options.js";
import { CORRECT_CASES_OPTIONS } from "../options.js";
import { describeProblems } from "../translations/problems.js";
import type { CaseText } from "../translations/reviews.js";
import { restamped, STAMP } from "../translations/reviews.js";
import { phrasingProblems, wordedVersions } from "../wordings.js";
import { applyReviews } from "./apply-reviews.js";
import type { InLanguage } from "./review-texts.js";
import { CASES_SHEET, openLanguages, textsToReview } from "./review-texts.js";

type Row = SheetRow<"id" | "translation" | "correction" | "comment">;

export interface CasesCorrection {
  approved: number;
  corrected: number;
  dropped: number;
  /** Verdicts on a text or a source that has changed since the sheet went out. They do not count. */
  lapsed: number;
  /** The texts in the sheet's languages that still have no review. */
  unreviewed: number;
  /** What a person must see to, such as a correction that could not be put in place. */
  problems: string[];
}

interface Decision {
  review: Review;
  place: string;
  /** Undefined when the row's text is no longer there. */
  group?: CaseGroup;
  /** True when the text is gone because this very correction has replaced it. */
  isApplied: boolean;
}

function typedOver({ stamp, translation }: Row): string | false {
  return STAMP.test(stamp) && restamped(stamp, translation) !== stamp && translation;
}

function textsByStamp({ groups, translations }: InLanguage): Map<string, CaseText & { group: CaseGroup }> {
  const texts = groups.flatMap((group) =>
    textsToReview(group, translations).map((text) => ({ ...text, group })),
  );
  return new Map(texts.map((text) => [translations.reviews.stampOf(text), text]));
}

function decisionsOf(rows: readonly Row[], inLanguage: InLanguage, reviewer?: string): Decision[] {
  const texts = textsByStamp(inLanguage);
  return rows.map((row) => {
    const { stamp, place } = row;
    const sent = texts.get(stamp);
    const typed = editOf(row, typedOver(row), sent?.text);
    const correction = typed && restamped(stamp, typed) !== stamp ? typed : undefined;
    const review = {
      stamp,
      id: sent?.id ?? row.id,
      verdict: row.verdict === "drop" ? "drop" : correction ? "corrected" : "ok",
      text: correction || row.verdict === "drop" ? (sent?.text ?? row.translation) : undefined,
      correction,
      comment: row.comment || undefined,
      reviewer,
    };
    const isApplied = !sent && correction !== undefined && texts.has(restamped(stamp, correction));
    return { review, place, group: sent?.group, isApplied };
  });
}

/** What a run would now complain of in the cases that were reviewed. */
function problemsIn({ groups, translations }: InLanguage, ids: ReadonlySet<string | undefined>): string[] {
  const reviewed = groups.filter(({ source }) => ids.has(source.id));
  const versions = wordedVersions({ groups: reviewed, translations: [translations] });
  return describeProblems([...versions, ...phrasingProblems(versions)], Number.POSITIVE_INFINITY);
}

/**
 * Applies a reviewed sheet to the saved translations. Nothing is taken from a sheet that has a fault. The
 * command is `langgap review correct`.
 */
export async function importCasesSheet(options: CorrectCasesOptions): Promise<CasesCorrection> {
  checkOptions(CORRECT_CASES_OPTIONS, options);
  const { cases, sheet, reviewer } = options;
  const rows = (await readReviewSheet(sheet, CASES_SHEET)).filter(
    (row) => row.verdict || row.correction || typedOver(row),
  );
  if (rows.length === 0)
    throw new InputError(
      `${sheet} holds no decision. Fill in the column correction, or write ok or drop as the verdict.`,
    );
  requireStamps(rows, STAMP);
  const byLanguage = groupBy(rows, ({ stamp }) => stamp.slice(0, stamp.indexOf(":")));
  const languages = [...byLanguage.keys()];
  const decided = (await openLanguages(options, languages)).map((inLanguage) => {
    const { language, reviews } = inLanguage.translations;
    const decisions = decisionsOf(byLanguage.get(language) ?? [], inLanguage, reviewer);
    return { language, log: reviews.path, decisions };
  });
  const all = decided.flatMap(({ decisions }) => decisions);
  const [taken, lapsed] = partition(all, ({ group, isApplied }) => group !== undefined || isApplied);
  if (taken.length === 0)
    throw new InputError(
      `No row of ${sheet} is about a text that ${cases} has now. Give the cases, --translations and --localise that it came from, or write a new sheet.`,
    );

  const problems: string[] = [];
  let unreviewed = 0;
  for (const { language, log, decisions } of decided) {
    const reviews = decisions.filter(({ isApplied }) => !isApplied).map(({ review }) => review);
    // The log comes first, so that a correction is kept whatever happens to the file of translations.
    await addReviews(log, reviews);
    const ids = new Set(reviews.map(({ id }) => id));
    for (const { groups, translations } of await openLanguages(options, [language]))
      await applyReviews(
        groups.filter(({ source }) => ids.has(source.id)),
        translations,
      );
    for (const { review, place } of decisions.filter((one) => one.review.correction && lapsed.includes(one)))
      problems.push(
        `${place}: ${review.id} has changed since the sheet went out, so its correction is not in use. It is kept in ${log}: ${review.correction}`,
      );
    for (const inLanguage of await openLanguages(options, [language])) {
      problems.push(...problemsIn(inLanguage, ids));
      const texts = [...textsByStamp(inLanguage).values()];
      unreviewed += texts.filter((text) => !inLanguage.translations.reviews.of(text)).length;
    }
  }
  const count = (verdict: string): number => taken.filter(({ review }) => review.verdict === verdict).length;
  return {
    approved: count("ok"),
    corrected: count("corrected"),
    dropped: count("drop"),
    lapsed: lapsed.length,
    unreviewed,
    problems,
  };
}
