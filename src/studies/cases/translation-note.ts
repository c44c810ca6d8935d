import { unique } from "../../collections.js";
import type { CaseGroup, TranslationNote, UserCase } from "./case.js";
import { lastUserTurn, userTurns } from "./case.js";
import type { PreparedCases } from "./prepare.js";
import { textsOfPhrasings } from "./translations/reviews.js";
import type { Translations, Version } from "./translations/translations.js";

function backTranslations(
  translations: Translations,
  source: UserCase,
  target: UserCase,
): Map<string, string | undefined> {
  const ofTurns = userTurns(target).map((turn, index) => [turn, target.backTranslation?.[index]] as const);
  return new Map([
    ...Object.entries(translations.savedFor(source)?.entry.translatedBack ?? {}),
    ...ofTurns.filter(([, returned]) => returned),
    ...(translations.renderings.get(source.id)?.backTranslations ?? []),
    ...(translations.newPhrasings.get(source.id) ?? []),
  ]);
}

/** A phrasing stands in the place of the last turn, so it is the phrasing's review that counts. */
function reviewOf(
  translations: Translations,
  group: CaseGroup,
  target: UserCase,
  wording: string,
): Omit<TranslationNote, "from" | "backTranslation"> {
  const replaced = lastUserTurn(target);
  const own = translations.textsOf(group);
  const texts =
    wording === replaced
      ? own
      : [...own.filter(({ text }) => text !== replaced), ...textsOfPhrasings(group.source, [wording])];
  const stale: string[] = translations.reviews.isEmpty ? [] : (translations.current(group)?.stale ?? []);
  const approvals = texts
    .filter(({ part }) => !stale.includes(part))
    .flatMap((text) => translations.reviews.of(text) ?? [])
    .filter(({ verdict }) => verdict === "ok");
  return {
    reviewed: approvals.length,
    texts: texts.length,
    reviewers: unique(approvals.flatMap(({ reviewer }) => reviewer ?? [])),
  };
}

/** Gives the note on one wording of a case. There is none in the language of its source, or where it has no words. */
export function translationNotes(
  prepared: PreparedCases,
): (version: Version, asked: UserCase) => TranslationNote | undefined {
  const groups = new Map(prepared.groups.map((group) => [group.source, group]));
  return ({ source, language, target }, asked) => {
    const translations = prepared.translations.find((saved) => saved.language === language);
    const group = groups.get(source);
    if (!target || !group || !translations || asked.language === source.language) return undefined;
    const review = reviewOf(translations, group, target, lastUserTurn(asked));
    if (review.texts === 0) return undefined;
    const returned = backTranslations(translations, source, target);
    const backTranslation = userTurns(asked).map((turn) => returned.get(turn) ?? null);
    return { from: source.language, backTranslation, ...review };
  };
}
