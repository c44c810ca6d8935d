import type { Rules } from "../../runs/options.js";

/** Where `corrected` departs from M-IFEval's scorer. docs/concepts/follow.md lists them. */
const MENDS = [
  "errata",
  "normaliseUnicode",
  "caseIsFolded",
  "jsonIsStrict",
  "literalKeywords",
  "keywordsStartWords",
  "keywordsSpanMorphemes",
  "chineseIsDetected",
  "detectorErrorsAreForgiven",
  "letterlessTextHasNoLanguage",
  "spacedPostscriptMarkers",
  "postscriptIsAWord",
  "markdownBullets",
  "rulesAndItalicsAreNotBullets",
  "listNumbersAreNotSentences",
  "blankParagraphsDoNotCount",
  "markupLeavesFirstWord",
  "commasOfEveryScript",
  "typographyIsEquated",
  "accentedWordsMustAppear",
  "furiganaCoversIterationMarks",
  "relationsAreHonoured",
  "sentenceEndsAreTrimmed",
  "reasoningIsNotGraded",
  "missingReplyIsNotWrong",
] as const;

export type RuleSet = Record<(typeof MENDS)[number], boolean>;

function everyMend(on: boolean): RuleSet {
  return Object.fromEntries(MENDS.map((mend) => [mend, on])) as RuleSet;
}

export const RULE_SETS: Record<Rules, RuleSet> = { published: everyMend(false), corrected: everyMend(true) };

export function otherRules(rules: Rules): Rules {
  return rules === "published" ? "corrected" : "published";
}
