/** Tells from a user's own words which language they write, and in which letters. */
import { isRomanised, languageCode, languageOfLabel, usesLatinScript } from "./codes.js";
import type { Detector } from "./detection.js";
import { bareWords, isConfident } from "./detection.js";
import { isJapaneseCharacter, isTraditional } from "./han.js";
import type { LanguagePack } from "./pack.js";
import type { PackRegistry } from "./packs.js";
import { hasOnlyLatin, latinWordsIn, ownProse, wordCount } from "./prose.js";
import { wordsAmong } from "./variants.js";

/** In characters. So much of a text's opening tells its language. */
const OWN_WORDS = 300;
/** How a template marks the user's question. */
const QUESTION =
  /<(?<tag>(?:user_?)?(?:question|query))>(?<tagged>.*?)<\/\k<tag>>|(?:^|(?<=[.!?] ))[#* ]*(?:(?:user|customer)(?:'s)? )?(?:question|query|(?<=(?:user|customer)(?:'s)? )(?:message|input))\**(?::\**|\n)\s*(?<labelled>.+?)(?=\n\s*\n|\s[#*]*(?:helpful )?(?:answer|response|context|assistant)\**:|$(?!\n))/gims;
const MOSTLY_ENGLISH = 0.6;
const HAN = /\p{sc=Han}/gu;
/** Japanese seldom has so many Han characters and no kana. */
const SURELY_CHINESE = 6;

/** A user's turn, apart from the template that an application has wrapped it in. */
export interface Unwrapped {
  said: string;
  wrapping: string;
}

function linesOf(turn: string): string[] {
  return turn
    .replace(/```.*?```/gs, "")
    .split(/\n|[:：] /)
    .filter((line) => /\p{L}/u.test(line));
}

/** The pack for a language in Latin letters, if those are not its own. */
export async function romanisedPack(
  registry: PackRegistry,
  language: string,
): Promise<LanguagePack | undefined> {
  const code = languageCode(language);
  return usesLatinScript(code) || code.includes("-") ? undefined : registry.getOrDerive(`${code}-Latn`);
}

/** Of a language's two packs, the one for a text. One in Latin letters is romanised unless it is English. */
export function asWritten(
  text: string,
  own: LanguagePack,
  romanised: LanguagePack | undefined,
): LanguagePack {
  const opening = text.slice(0, OWN_WORDS);
  if (!romanised || !hasOnlyLatin(opening)) return own;
  const prose = ownProse(opening);
  const { count, english } = latinWordsIn(prose);
  return wordsAmong(prose, romanised.commonWords).length > 0 || (count >= 2 && english <= 0.5)
    ? romanised
    : own;
}

/** The pack for a reply to these words. A user who writes their language in other letters may be answered in those. */
export async function packForReply(
  registry: PackRegistry,
  language: string,
  said: string,
): Promise<LanguagePack> {
  if (language === "zh" && isTraditional(said)) return registry.getOrDerive("zh-Hant");
  return asWritten(said, await registry.getOrDerive(language), await romanisedPack(registry, language));
}

export class UserLanguages {
  private constructor(
    private readonly detect: Detector,
    private readonly romanised: readonly LanguagePack[],
  ) {}

  static async open(registry: PackRegistry, detect: Detector): Promise<UserLanguages> {
    const romanised = await Promise.all(
      registry
        .languages()
        .filter(isRomanised)
        .map((code) => registry.get(code)),
    );
    return new UserLanguages(detect, romanised);
  }

  /** A template is known by its label for the question, or by a question in another language among lines of English. */
  unwrap(turn: string): Unwrapped {
    const labelled = /question|query|user|customer/i.test(turn)
      ? [...turn.matchAll(QUESTION)].at(-1)?.groups
      : undefined;
    const said = labelled?.tagged ?? labelled?.labelled ?? this.#foreignQuestionIn(turn);
    const wrapping = said ? turn.replace(said, "") : "";
    return said && this.#sureOf(wrapping) === "en" ? { said, wrapping } : { said: turn, wrapping: "" };
  }

  #foreignQuestionIn(turn: string): string | undefined {
    const lines = turn.includes("\n") ? linesOf(turn) : [];
    const question = lines.findLast((line) => /[?？؟]\P{L}*$/u.test(line));
    if (!question || this.#sureOf(lines[0] ?? "") !== "en") return undefined;
    return (this.#sureOf(question) ?? "en") !== "en" ? question : undefined;
  }

  /** That of the latest turn that is long enough to tell. English beside another language is what was pasted. */
  languageOf(turns: readonly string[]): string | undefined {
    for (const turn of turns.toReversed()) {
      const lines = linesOf(turn);
      const found = (lines.length > 1 ? [lines[0], lines.at(-1), turn] : [turn]).flatMap(
        (text = "") => this.#sureOf(text) ?? [],
      );
      const language = found.find((one) => one !== "en") ?? found[0];
      if (language) return language;
    }
    return undefined;
  }

  /** The languages of a turn's lines, for a request to translate one of them. */
  languagesIn(turn: string): string[] {
    return linesOf(turn).flatMap((line) => this.#sureOf(line) ?? []);
  }

  #sureOf(text: string): string | undefined {
    const prose = ownProse(text.slice(0, OWN_WORDS));
    const inHan = languageInHan(prose);
    if (inHan) return inHan;
    const words = bareWords(prose);
    const detection = this.detect(words);
    const { label, confidence } = detection;
    const mayBeRomanised = (confidence < 0.9 || label === "en") && hasOnlyLatin(words);
    const romanised = mayBeRomanised ? this.#romanisedIn(words) : undefined;
    if (romanised) return romanised;
    if (/^(?:ja|zh|wuu|yue)$/.test(label) || Buffer.byteLength(words) < (confidence >= 0.9 ? 12 : 24))
      return undefined;
    const isSure =
      label === "en"
        ? confidence >= 0.5 && latinWordsIn(prose).english >= MOSTLY_ENGLISH
        : isConfident(detection);
    return isSure ? languageOfLabel(label) : undefined;
  }

  /** Any one of a pack's words may be another language's too, so there must be several, and a good part of all. */
  #romanisedIn(words: string): string | undefined {
    const fewest = Math.max(2, words.split(" ").length / 6);
    const isTelling = (found: string[]): boolean =>
      found.length >= fewest && found.some(({ length }) => length > 2);
    return this.romanised
      .find(({ commonWords }) => isTelling(wordsAmong(words, commonWords)))
      ?.code.split("-")[0];
  }
}

/** The detector confuses the languages that are written in Han characters, and kana settle it. Formulas aside, they must be most of the words. */
function languageInHan(prose: string): string | undefined {
  const han = prose.match(HAN) ?? [];
  const hasKana = /[\p{sc=Hiragana}\p{sc=Katakana}]{2}|\p{sc=Han}\p{sc=Hiragana}/u.test(prose);
  if (han.length === 0 && !hasKana) return undefined;
  const spaced = prose.match(/[\p{Ll}\p{sc=Hangul}]{3,}/gu)?.length ?? 0;
  if (spaced > wordCount(prose.replace(/[^\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, "")))
    return undefined;
  if (hasKana) return "ja";
  const isChinese = han.length >= SURELY_CHINESE || (han.length > 2 && !han.every(isJapaneseCharacter));
  return isChinese ? "zh" : undefined;
}
