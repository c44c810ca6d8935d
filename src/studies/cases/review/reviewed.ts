import type { Row } from "../../../analysis/rows.js";
import { unique } from "../../../collections.js";
import { counted, listed } from "../../../language/english.js";
import type { Fact } from "../../../report/findings.js";
import type { Run } from "../../../runs/run.js";
import { sum } from "../../../stats/descriptive.js";
import type { PreparedCases } from "../prepare.js";
import { textsOfPhrasings } from "../translations/reviews.js";
import type { WordedVersion } from "../wordings.js";

const REVIEW_STAGE = "review";

type Count = [reviewed: number, asked: number];

/** How much of what a run asked of one case in one language a speaker had reviewed. */
export interface ReviewFields {
  review?: { translations: Count; phrasings: Count; reviewers: string[] };
}

/** A report is rebuilt from the records alone, so they note each case's review in the languages that have any. */
export function recordReviews(run: Run, prepared: PreparedCases, versions: readonly WordedVersion[]): void {
  const groups = new Map(prepared.groups.map((group) => [group.source, group]));
  for (const { source, language, target, wordings } of versions) {
    const translations = prepared.translations.find((saved) => saved.language === language);
    const group = groups.get(source);
    if (!target || !group || !translations || translations.reviews.isEmpty) continue;
    const { reviews } = translations;
    const texts = translations.textsOf(group);
    const phrasings = textsOfPhrasings(source, wordings.slice(1));
    const review: ReviewFields["review"] = {
      translations: [Number(translations.isReviewed(group)), Number(texts.length > 0)],
      phrasings: [phrasings.filter((text) => reviews.approvesAll([text])).length, phrasings.length],
      reviewers: unique([...texts, ...phrasings].flatMap((text) => reviews.of(text)?.reviewer ?? [])),
    };
    const key = { stage: REVIEW_STAGE, suite: "cases", id: source.id, language, model: "langgap" };
    const record = { ...key, skipped: "it only notes a speaker's review", review };
    run.add(record);
  }
}

export function reviewFact(rows: readonly Row<ReviewFields>[], language: string): Fact {
  const noted = rows.flatMap((row) => (row.language === language && row.review) || []);
  const shares = (["translations", "phrasings"] as const).flatMap((kind) => {
    const reviewed = sum(noted.map((review) => review[kind][0]));
    const asked = sum(noted.map((review) => review[kind][1]));
    return asked > 0 ? `${reviewed} of ${counted(asked, kind.slice(0, -1))}` : [];
  });
  const reviewers = unique(noted.flatMap((review) => review.reviewers));
  const by = reviewers.length > 0 ? `, by ${listed(reviewers)}` : "";
  return {
    name: "Reviewed",
    text: shares.length > 0 ? `${listed(shares)}${by}.` : "No speaker's review of its wording is recorded.",
  };
}
