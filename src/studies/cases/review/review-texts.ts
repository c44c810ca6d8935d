import { unique } from "../../../collections.js";
import type { SheetKind } from "../../../data/review-sheet.js";
import { InputError } from "../../../errors.js";
import { variantCode } from "../../../language/codes.js";
import { PackRegistry } from "../../../language/packs.js";
import type { CaseGroup } from "../case.js";
import { readCaseFile } from "../case-file.js";
import { groupCases } from "../case-set.js";
import type { CasesToReview } from "../options.js";
import type { CaseText } from "../translations/reviews.js";
import { textsOfPhrasings } from "../translations/reviews.js";
import { savedLanguages, Translations } from "../translations/translations.js";

export const CASES_SHEET: SheetKind<
  | "id"
  | "language"
  | "part"
  | "source"
  | "translation"
  | "back-translation"
  | "correction"
  | "comment"
  | "note"
> = {
  widths: {
    id: 18,
    language: 9,
    part: 15,
    source: 42,
    translation: 42,
    "back-translation": 42,
    correction: 42,
    verdict: 9,
    comment: 28,
    note: 42,
    stamp: 9,
  },
  required: ["part", "translation", "stamp"],
  verdicts: ["ok", "drop"],
  guide: [
    "Each row is a text with which a product is tested. It must mean what its source means, in words that a user of your language would write.",
    'Write ok under "verdict" if it does. If not, write the whole text anew under "correction", or write drop if it cannot be mended.',
    "Keep numbers, codes and names as they are. A phrasing is another way to say the same, and may be casual or hurried on purpose.",
    "Expected and forbidden words are looked for in the product's reply, so give the plain words that a reply would use.",
    "The back-translation is a model's. It may hide a fault, or show one that is not there.",
  ],
};

/** A file's cases with their translations into one language. */
export interface InLanguage {
  groups: CaseGroup[];
  translations: Translations;
}

/** Opens the cases in each of `langs`, or else in every language that has translations or saved phrasings. */
export async function openLanguages(
  options: CasesToReview,
  langs?: readonly string[],
): Promise<InLanguage[]> {
  const baseline = variantCode(options.baseline ?? "en");
  const registry = await PackRegistry.open(options.packs);
  const stated = (await readCaseFile(options.cases, options)).entries.flatMap(({ language = baseline }) =>
    language === baseline ? [] : language,
  );
  const languages = unique((langs ?? [...stated, ...savedLanguages(options)]).map(variantCode));
  if (languages.length === 0)
    throw new InputError(
      `${options.cases} has no translations yet. An audit with a --translator saves them.`,
    );
  const opened: InLanguage[] = [];
  // One at a time, since a check whose words one language lacks is skipped in all that are opened with it.
  for (const language of languages) {
    const file = await readCaseFile(options.cases, options);
    const context = { baseline, languages: unique([baseline, language]), registry };
    const { groups } = await groupCases(options.cases, file, context);
    const translations = await Translations.open(groups, language, { ...options, terms: [], registry });
    opened.push({ groups, translations });
  }
  return opened;
}

/** Every text of a case in a language: its translation's, and then its phrasings. */
export function textsToReview(group: CaseGroup, translations: Translations): CaseText[] {
  const { source, twins } = group;
  const given = [source, ...twins].find(({ language }) => language === translations.language);
  return [
    ...translations.textsOf(group),
    ...textsOfPhrasings(source, [
      ...(given?.phrasings ?? []),
      ...(translations.savedFor(source)?.entry.phrasings ?? []),
    ]),
  ];
}
