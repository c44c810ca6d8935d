import type { CaseGroup, Entry } from "../case.js";
import { lastUserTurn } from "../case.js";
import type { PartName, Parts } from "../texts.js";
import { mapTexts, partNames, partsOf, pickParts } from "../texts.js";
import { shortHash, textsOfPart } from "../translations/origin.js";
import type { CaseText, Reviews } from "../translations/reviews.js";
import { textsOfPhrasings, textsOfTranslation } from "../translations/reviews.js";
import type { SavedTranslation, Translation } from "../translations/saved.js";
import type { Translations } from "../translations/translations.js";

function correctionOf(text: CaseText | undefined, reviews: Reviews): string | undefined {
  const review = text && reviews.of(text);
  return review?.verdict === "corrected" ? review.correction : undefined;
}

function correctedParts(parts: Parts, texts: readonly CaseText[], translations: Translations): Parts {
  const corrected = partNames(parts).map((part) => {
    let next = 0;
    return mapTexts(pickParts(parts, [part]), translations.rules.also, (text) => {
      const index = next++;
      const reviewed = texts.find((one) => one.part === part && one.index === index);
      return correctionOf(reviewed, translations.reviews) ?? text;
    });
  });
  return Object.assign({}, ...corrected);
}

/** A saved translation with its corrections, and without the marks that asked for a person's look. */
function reviewedTranslation(
  group: CaseGroup,
  translation: Translation,
  translations: Translations,
): Translation {
  const { reviews } = translations;
  const { also } = translations.rules;
  const before = translations.textsOf(group);
  const parts = correctedParts(translation.parts, before, translations);
  const texts = textsOfTranslation(group.source, parts, also);
  const count = (within: Parts, part: PartName): number => textsOfPart(within, part, also).length;
  // No row of a sheet can add a turn that the source has gained.
  const isSettled = (part: PartName): boolean =>
    reviews.approvesAll(texts.filter((text) => text.part === part)) &&
    (!["input", "followUps"].includes(part) || count(parts, part) === count(partsOf(group.source), part));
  const stale = translation.stale.filter((part) => !isSettled(part));
  const hasNewTurn = before.some(
    (text) => ["input", "followUps"].includes(text.part) && correctionOf(text, reviews),
  );
  const reviewed = {
    ...translation,
    parts,
    stale,
    draft: stale.length > 0 ? translation.draft : undefined,
    backTranslation: hasNewTurn ? undefined : translation.backTranslation,
  };
  if (!translation.dropped || !reviews.approvesAll(texts)) return reviewed;
  // Without `made` its words count as a person's, and so are checked for damage in every run.
  const origins = Object.entries(translation.origin ?? {})
    .filter(([name]) => name !== "dropped")
    .map(([name, { from, terms }]) => [name, { from, terms }]);
  return { ...reviewed, dropped: undefined, origin: Object.fromEntries(origins) };
}

/** The fields beside a translation that a review changes. */
function reviewedFields(
  group: CaseGroup,
  { entry }: SavedTranslation,
  isTranslationReviewed: boolean,
  reviews: Reviews,
): Partial<Entry> {
  const { source } = group;
  const phrasings = textsOfPhrasings(source, entry.phrasings).map(
    (text) => correctionOf(text, reviews) ?? text.text,
  );
  const arePhrasingsReviewed = textsOfPhrasings(source, phrasings).every((text) => reviews.of(text));
  const unchecked = entry.unchecked?.filter((mark) =>
    mark === "phrasings" ? !arePhrasingsReviewed : !isTranslationReviewed,
  );
  const marks = { unchecked: unchecked?.length ? unchecked : undefined };
  if (phrasings.length === 0) return marks;
  const today = { ...entry.phrasingsOrigin, from: shortHash(lastUserTurn(source)) };
  return { ...marks, phrasings, phrasingsOrigin: arePhrasingsReviewed ? today : entry.phrasingsOrigin };
}

/** Writes what the reviews say of these cases into the file of translations. */
export async function applyReviews(groups: readonly CaseGroup[], translations: Translations): Promise<void> {
  const { file, reviews, rules } = translations;
  let hasEntry = false;
  for (const group of groups) {
    const saved = translations.savedFor(group.source);
    if (!saved) continue;
    hasEntry = true;
    const current = translations.current(group);
    const reviewed = current && reviewedTranslation(group, current, translations);
    if (reviewed) file.replace(saved, { ...reviewed, id: saved.id });
    const texts = reviewed ? textsOfTranslation(group.source, reviewed.parts, rules.also) : [];
    file.setFields(saved.id, saved, reviewedFields(group, saved, reviews.approvesAll(texts), reviews));
  }
  if (hasEntry) await file.save();
}
