import { itemAt } from "../../../collections.js";
import { damageIn } from "../../../eval/translation/check-translation.js";
import { describeFault, quote } from "../../../eval/translation/faults.js";
import { numbersIn } from "../../../eval/translation/notation.js";
import { ENGLISH_NUMBERS, plainDigits, plainNumbers } from "../../../language/answers/numbers.js";
import { languageName, tryLanguageCode } from "../../../language/codes.js";
import type { LanguageCheck } from "../../../language/confusion.js";
import { checkLanguage, describeCheck } from "../../../language/confusion.js";
import type { Detector } from "../../../language/detection.js";
import { judgeLanguage } from "../../../language/detection.js";
import type { LanguagePack } from "../../../language/pack.js";
import { asWritten } from "../../../language/user-language.js";
import { canonicalJson } from "../../../runs/call.js";
import type { Expect, UserCase } from "../case.js";
import type { PartName, Parts, TextKind } from "../texts.js";
import {
  isWorded,
  listTexts,
  mapTexts,
  partsOf,
  pickParts,
  protectedSpans,
  VALUE_PARTS,
  wordedExpectations,
} from "../texts.js";

/** Smaller numbers are often written as words. */
const LARGEST_SPELLED = 12;

/** In words. A longer phrase may need a comma in another language. */
const SHORT_PHRASE = 3;
const SEPARATOR = /[,、，،;/(（\n]|[.。!?]\s*\S/;

export interface DamageCheck {
  /** The source's language and the translation's. */
  from: string;
  language: string;
  pack: LanguagePack;
  /** The pack for the language in Latin letters, in which a person may write a case on purpose. */
  romanised?: LanguagePack;
  detect: Detector;
}

function forPersonsText(text: string, check: DamageCheck): DamageCheck {
  const pack = asWritten(text, check.pack, check.romanised);
  return pack === check.pack ? check : { ...check, pack, language: pack.code };
}

function changedNumber(source: string, translation: string): string | undefined {
  const before = numbersIn(source);
  const after = numbersIn(translation);
  const absent = before.filter((number) => !after.includes(number));
  if (absent.length === 0) return undefined;
  const hasNew = after.some((number) => !before.includes(number));
  // Some languages count in ten thousands, so that 50,000 is 5万. Dates gain a leading zero.
  const values = (plainNumbers(plainDigits(translation), ENGLISH_NUMBERS).match(/\d+/g) ?? []).map(Number);
  // Most count the hours to 24.
  const hours = [...source.matchAll(/\b(\d\d?)(?::\d\d)? ?p\.?m\b/gi)].map(([, hour]) => Number(hour));
  const isKept = (number: string): boolean =>
    values.includes(Number(number)) ||
    (hours.includes(Number(number)) && values.includes(Number(number) + 12));
  const lost = absent.find((number) => !isKept(number) && (hasNew || Number(number) > LARGEST_SPELLED));
  return lost && `the number ${lost} was changed or lost`;
}

function changedSpan(source: string, translation: string): string | undefined {
  const lost = protectedSpans(source).find((span) => !translation.includes(span));
  return lost && `${quote(lost)} was changed or lost`;
}

function faultOfWording(
  source: string,
  translation: string,
  kind: TextKind,
  check: DamageCheck,
): string | undefined {
  const isFromEnglish = tryLanguageCode(check.from) === "en" && tryLanguageCode(check.language) !== "en";
  // A name or a term may rightly stay as it is.
  const mayStay = kind === "phrase" || !isFromEnglish;
  const fault = damageIn(source, translation, check.language).find(
    (one) => !(mayStay && one.kind === "english"),
  );
  if (fault)
    return describeFault({ ...fault, field: undefined }).replace(/^./, (first) => first.toLowerCase());
  return undefined;
}

function wrongLanguage(translation: string, { pack, detect }: DamageCheck): LanguageCheck | undefined {
  const found = checkLanguage(translation, pack, detect);
  return found.label === "wrong throughout" ? found : undefined;
}

/** A model's translation of a phrase, without the label and the closing mark that it may have added. */
export function barePhrase(translation: string, source: string): string {
  const unlabelled = /[:：]/.test(source)
    ? translation
    : translation.replace(/^[\p{L}\p{M} ()*]{2,30}[:：]\**\s*(?=\S)/u, "");
  const isMarked = /^[\p{P}\p{S}]|[\p{P}\p{S}]$/u.test(source.trim());
  return (
    (isMarked ? unlabelled : unlabelled.replace(/^[\s*"“„«「¡]+|[\s*"“”»」.。!！।۔]+$/g, "")) || translation
  );
}

/** A check looks for a phrase to the letter, so a remark or a second choice in its translation would never be found. */
export function faultOfPhrase(source: string, translation: string): string | undefined {
  const words = (text: string): number => text.trim().split(/\s+/).length;
  const addsMarks = words(source) <= SHORT_PHRASE && !SEPARATOR.test(source) && SEPARATOR.test(translation);
  const isTooLong = words(translation) > 2 * words(source) + 2;
  return addsMarks || isTooLong
    ? `the phrase ${quote(source)} became ${quote(translation)}, which is more than its translation`
    : undefined;
}

/** What is wrong with another wording of a text in the same language. A person's may add a number, and a model's may not. */
export function damageOfPhrasing(
  original: string,
  phrasing: string,
  check: DamageCheck,
  isModelWritten: boolean,
): string | undefined {
  const lost = changedSpan(original, phrasing) ?? changedNumber(original, phrasing);
  const language = wrongLanguage(phrasing, forPersonsText(isModelWritten ? original : phrasing, check));
  if (!isModelWritten) {
    // Terse or hurried words are often taken for English, so a person's are faulted only on a sure detection.
    const isSure = judgeLanguage(phrasing, check.pack.detection, check.detect).verdict === "other";
    return (
      lost ??
      (isSure && language?.language === check.from ? `it is in ${languageName(check.from)}` : undefined)
    );
  }
  const added = numbersIn(phrasing).find(
    (number) => !numbersIn(original).includes(number) && Number(number) > LARGEST_SPELLED,
  );
  return (
    lost ??
    (added && `it adds the number ${added}`) ??
    (language && `it is ${describeCheck(language)}`) ??
    (phrasing.trim() ? undefined : "it is empty") ??
    (phrasing.length > 2 * original.length + 80
      ? "it is far longer than its original, so the model may have answered it"
      : undefined)
  );
}

/** What is wrong with a model's translation of a text, as far as that shows without a call. */
export function damageOfText(
  source: string,
  translation: string,
  kind: TextKind,
  check: DamageCheck,
): string | undefined {
  const language = wrongLanguage(translation, check);
  const isTooLong =
    Buffer.byteLength(translation) > 6 * Buffer.byteLength(source) + 20 ||
    [...translation].length > 2 * source.length + 25;
  return (
    (kind === "phrase" ? faultOfPhrase(source, translation) : undefined) ??
    changedSpan(source, translation) ??
    faultOfWording(source, translation, kind, check) ??
    (language && `it is ${describeCheck(language)}`) ??
    (isTooLong ? "it is far longer than its source, so the model may have answered it" : undefined) ??
    changedNumber(source, translation)
  );
}

/** A translation that expects another price or city than its source was adapted on purpose. */
function isAdapted(source: UserCase, twin: UserCase): boolean {
  const values = ({ expect }: UserCase): string =>
    canonicalJson([
      pickParts(expect, VALUE_PARTS),
      listTexts(expect).filter(([text]) => !isWorded(text) && /\d/.test(text)),
    ]);
  return values(source) !== values(twin);
}

/** What is wrong with the parts of a translation that a person wrote. */
export function damageOfCase(
  source: UserCase,
  twin: UserCase,
  names: readonly PartName[],
  check: DamageCheck,
): string | undefined {
  const changedFact = (text: string, translation: string): string | undefined =>
    changedSpan(text, translation) ?? changedNumber(text, translation);
  for (const name of names) {
    const texts = (one: UserCase): string[] =>
      listTexts(pickParts(partsOf(one), [name])).map(([text]) => text);
    const before = texts(source);
    const after = texts(twin);
    // A person may list more or fewer words than the source does.
    const fact = changedFact(before.join("\n"), after.join("\n"));
    if (fact && !isAdapted(source, twin)) return `in its ${name}, ${fact}`;
    if (!["input", "followUps"].includes(name) || before.length !== after.length) continue;
    for (const [index, text] of before.entries()) {
      const translation = itemAt(after, index);
      // The detector may take a short text for a neighbouring language, in which no person would have written it.
      const written = forPersonsText(translation, check);
      if (wrongLanguage(translation, written)?.language === check.from)
        return `its ${name} is still in ${languageName(check.from)}`;
      const fault = isWorded(text) && faultOfWording(text, translation, "message", written);
      if (fault) return `in its ${name}, ${fault}`;
    }
  }
  return undefined;
}

/** A translator's saved parts with each expected phrase made bare, and the first phrase that cannot be trusted. */
export function checkedPhrases(translated: Parts, source: Parts): { parts: Parts; fault?: string } {
  const parts = { ...translated };
  let fault: string | undefined;
  for (const name of wordedExpectations(source as Expect).filter((part) => part in translated)) {
    const originals = listTexts(pickParts(source, [name])).map(([text]) => text);
    const part = pickParts(translated, [name]);
    // A list of another length is a person's.
    if (listTexts(part).length !== originals.length) continue;
    const bare = mapTexts(part, [], (text) => {
      const original = originals.shift() ?? text;
      const phrase = barePhrase(text, original);
      fault ??= faultOfPhrase(original, phrase);
      return phrase;
    });
    Object.assign(parts, bare);
  }
  return { parts, fault };
}
