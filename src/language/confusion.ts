import { memoized } from "../memoized.js";
import { sum } from "../stats/descriptive.js";
import {
  isRomanised,
  languageCode,
  languageName,
  languageOfLabel,
  scriptOf,
  usesLatinScript,
} from "./codes.js";
import type { Detection, Detector } from "./detection.js";
import { bareWords, isConfident, isEnglish, isSurelyOther } from "./detection.js";
import type { LanguagePack } from "./pack.js";
import { contains, literal, matches, pattern } from "./patterns.js";
import { hasOnlyLatin, latinWordsIn, proseLines, withoutAsides, wordCount } from "./prose.js";
import { giveawayIn, wordsAmong } from "./variants.js";

/** What is wrong with a reply's language, the gravest first. Those that open with "wrong" fail its lines. */
export const CONFUSIONS = [
  "wrong throughout",
  "wrong variant",
  "wrong first line",
  "wrong later line",
  "wrong letters",
  "stray script",
  "English word",
] as const;

export interface LanguageCheck {
  label: (typeof CONFUSIONS)[number] | "clean" | "undetermined";
  /** The detector's label for the wrong lines, or the code of the wrong variant. */
  language?: string;
  /** The first line or the words at fault. */
  evidence?: string;
}

export interface ExpectedLanguage
  extends Pick<LanguagePack, "code" | "scripts" | "detection" | "neighbours" | "commonWords"> {
  /** What the user wrote. A reply may repeat its lines and words. */
  prompt?: string;
  /** Other text that the model was given. A reply may take words and labels from it, but not sentences. */
  given?: string;
  /** A team's own terms, which are right in any language. */
  terms?: readonly string[];
  /** Labels of further languages that were asked for, as a translation's is. */
  alsoAllowed?: readonly string[];
}

interface JudgedLine {
  line: string;
  weight: number;
  /** The label of its language, if that is surely not the wanted one. */
  other?: string;
}

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/gu;
/** Borrowed nouns, such as "email", are at home in most languages. Adjectives, adverbs and verbs are not. */
const ENGLISH_ENDING = /(?:ly|ed|ing|ful|ous|ive|able|ible|ize|ate|ant|ent|al)$/;
/** A line of fewer words is judged only if it is a sentence, since names and labels are as short. */
const FEWEST_WORDS = 4;
const SENTENCE_END = /\p{Sentence_Terminal}[^\p{L}\p{N}]*$/u;
const ENGLISH_SENTENCE =
  /^\P{L}*(?:[Pp]lease|[Tt]hank you|[Ss]orry|I(?=[ '’]))\b|\b(?:the|my|your|me|is|are)\b/u;
/** A title has no word in small letters but those that join its others. */
const SMALL_WORD = /(?<!\p{L})(?!with|from)\p{Ll}{4}/u;
/** In characters. More of a line tells the detector nothing new. */
const LONGEST_LINE = 400;
const MOSTLY = 0.5;
const SURE = 0.9;

function lettersOf(scripts: readonly string[]): string {
  return scripts.map((script) => `\\p{scx=${script}}`).join("");
}

function shareInScript(line: string, scripts: readonly string[]): number {
  return wordCount(line.replace(pattern(`[^${lettersOf(scripts)}\\p{M}]+`), " ")) / wordCount(line);
}

/** People who write their language in Latin letters read its own script too. */
function withUsualScript(target: ExpectedLanguage): ExpectedLanguage {
  if (!isRomanised(target.code)) return target;
  const [language = ""] = target.code.split("-");
  const usual = scriptOf(language);
  const scripts = { Hans: ["Han"], Jpan: ["Han", "Hira", "Kana"], Kore: ["Hang"] }[usual] ?? [usual];
  return { ...target, scripts: [...target.scripts, ...scripts] };
}

/** Speakers of some languages mix so much English in that a word of their own settles it. */
function isEnglishLine(line: string, detection: Detection, { commonWords }: ExpectedLanguage): boolean {
  return isEnglish(line, detection) && wordsAmong(line, commonWords).length === 0;
}

function otherLanguageOf(line: string, detection: Detection, target: ExpectedLanguage): string | undefined {
  const { label } = detection;
  const { scripts, detection: known } = target;
  const share = shareInScript(line, scripts);
  if (share < 0.1) {
    const isNamed = label === "en" ? latinWordsIn(line).english > MOSTLY : isConfident(detection);
    return isNamed && !known.labels.includes(label) ? label : "und";
  }
  // The detector takes much Chinese for Japanese, which real kana settle.
  if (label === "ja" && !known.labels.includes(label))
    return (line.match(KANA)?.length ?? 0) >= FEWEST_WORDS ? label : undefined;
  if (known.labels.includes(label) || known.mistakenFor.includes(label)) return undefined;
  // A line in the right script, with some foreign terms, is not in their language.
  if (!scripts.includes("Latin") && usesLatinScript(label))
    return share < 0.25 && isConfident(detection) ? label : undefined;
  if (label === "en") return isEnglishLine(line, detection, target) ? label : undefined;
  return wordCount(line) >= 2 * FEWEST_WORDS - 2 && isSurelyOther(detection, known) ? label : undefined;
}

/** Of a short sentence, only English and another script are sure. */
function otherLanguageOfShort(
  line: string,
  detection: Detection,
  target: ExpectedLanguage,
): string | undefined {
  const { scripts, detection: known, given = "" } = target;
  const isSentence = SENTENCE_END.test(line) || ENGLISH_SENTENCE.test(line);
  const isLabel = (): boolean => !given.includes(line.trim()) && bareWords(given).includes(bareWords(line));
  if (!isSentence || isLabel()) return undefined;
  const hasOwnLetters = contains(line, `(?=\\p{L})[${lettersOf(scripts)}]`);
  if (!/\p{sc=Latin}/u.test(line)) {
    if (hasOwnLetters || wordCount(line) < 2) return undefined;
    return isConfident(detection) ? detection.label : "und";
  }
  const { count, english, names } = latinWordsIn(line);
  const isTitle = names > count || (names > 0 && !SMALL_WORD.test(line));
  if (count < 2 || english < 1 || isTitle || known.labels.includes("en")) return undefined;
  // French has many of English's words, as in "Service client."
  const isUnlikeOthers = isConfident(detection) || ENGLISH_SENTENCE.test(line);
  const isSure = scripts.includes("Latin")
    ? isUnlikeOthers && isEnglishLine(line, detection, target)
    : !hasOwnLetters;
  return isSure && hasOnlyLatin(line) ? "en" : undefined;
}

/** Undefined for a line that tells nothing. */
function judgeLine(prose: string, target: ExpectedLanguage, detect: Detector): JudgedLine | undefined {
  const line = prose.slice(0, LONGEST_LINE);
  const words = bareWords(line);
  if (!words) return undefined;
  const detection = detect(words);
  const weight = Buffer.byteLength(words);
  // Nearly every line is plainly right, and needs no closer look.
  if (detection.confidence >= SURE && target.detection.labels.includes(detection.label) && words.length >= 30)
    return { line, weight };
  const isShort = wordCount(line) < FEWEST_WORDS;
  const found = (isShort ? otherLanguageOfShort : otherLanguageOf)(line, detection, target);
  const other = target.alsoAllowed?.some((label) => label === found || label === detection.label)
    ? undefined
    : found;
  if (other ? bareWords(target.prompt ?? "").includes(words) : isShort) return undefined;
  return { line, weight, other };
}

function wrongLines(judged: readonly JudgedLine[]): LanguageCheck | undefined {
  const wrong = judged.filter(({ other }) => other);
  const [first] = wrong;
  if (!first) return undefined;
  const weightOf = (lines: readonly JudgedLine[]): number => sum(lines.map(({ weight }) => weight));
  const inPart = first === judged[0] ? "wrong first line" : "wrong later line";
  return {
    label: weightOf(wrong) > MOSTLY * weightOf(judged) ? "wrong throughout" : inPart,
    language: first.other,
    evidence: first.line.replaceAll(" () ", " ").trim().slice(0, 120),
  };
}

function wrongVariant(prose: string, target: ExpectedLanguage): LanguageCheck | undefined {
  const found = giveawayIn(prose, target, target.prompt ?? "");
  const isAllowed = found && target.alsoAllowed?.some((label) => found.language.startsWith(label));
  return found && !isAllowed ? found : undefined;
}

/**
 * Greek letters are symbols in any language, and Latin ones spell its names and terms. Writers of small languages
 * also borrow a look-alike for a letter that their keyboard lacks.
 */
function strayScriptIn(
  prose: string,
  { code, scripts, detection, alsoAllowed }: ExpectedLanguage,
  seen: () => string,
): string | undefined {
  if (alsoAllowed?.some((label) => !usesLatinScript(label) && languageCode(code) !== label.split("-")[0]))
    return undefined;
  const stray = `(?:(?![${lettersOf([...scripts, "Latin", "Greek", "Common"])}])\\p{L}\\p{M}*)+`;
  const mayBeBorrowed = (run: string): boolean => detection.isUnknown && /^(\P{sc=Han})\1?\p{M}*$/u.test(run);
  return matches(prose, stray).find((run) => !mayBeBorrowed(run) && !seen().includes(run.toLowerCase()));
}

/** A word in small Latin letters, set among the language's own words. */
function englishWordIn(
  prose: string,
  { scripts, alsoAllowed }: ExpectedLanguage,
  seen: () => string,
): string | undefined {
  if (scripts.includes("Latin") || alsoAllowed?.includes("en")) return undefined;
  const letter = `(?=[\\p{L}\\p{M}])[${lettersOf(scripts)}]`;
  const words = matches(prose, `(?<=${letter} ?)[a-z]{5,}(?= ?${letter})`);
  return words.find((word) => ENGLISH_ENDING.test(word) && !seen().includes(word));
}

function strayWords(prose: string, target: ExpectedLanguage): LanguageCheck | undefined {
  if (target.scripts.includes("Latin") && !/[^\0-\u024f\u1e00-\u20cf]/.test(prose)) return undefined;
  const seen = (): string => `${target.prompt ?? ""}\n${target.given ?? ""}`.toLowerCase();
  const stray = strayScriptIn(prose, target, seen);
  if (stray) return { label: "stray script", evidence: stray };
  const word = englishWordIn(prose, target, seen);
  return word ? { label: "English word", evidence: word } : undefined;
}

/** A glossary may have thousands of terms, and is used on every reply. */
const anyTerm = memoized((terms: readonly string[]): RegExp => {
  const longestFirst = terms.toSorted((first, second) => second.length - first.length).map(literal);
  return pattern(`(?<!\\p{sc=Latin})(?:${longestFirst.join("|")})(?!\\p{sc=Latin})`, "i");
});

function withoutTerms(reply: string, terms: readonly string[] = []): string {
  return terms.length > 0 ? reply.replace(anyTerm(terms), " ") : reply;
}

/** Judges a reply line by line. Code, names, labels, quotations and words from the prompt are no fault. */
export function checkLanguage(reply: string, expected: ExpectedLanguage, detect: Detector): LanguageCheck {
  const target = withUsualScript(expected);
  const lines = proseLines(withoutTerms(reply, target.terms)).map(withoutAsides);
  const judged = lines.map((line) => judgeLine(line, target, detect)).filter((line) => line !== undefined);
  const prose = lines.join("\n");
  const fault = wrongLines(judged) ?? wrongVariant(prose, target);
  if (fault) return fault;
  // Short lines may together be enough to show the wanted language, as those between formulas are.
  const together =
    judged.length === 0 && lines.length > 1 ? judgeLine(lines.join(" "), target, detect) : undefined;
  const isTold = judged.length > 0 || (together !== undefined && !together.other);
  return isTold ? (strayWords(prose, target) ?? { label: "clean" }) : { label: "undetermined" };
}

/** 1 when every line is in the wanted language, 0 when one is not, and undefined when that cannot be judged. */
export function lineScore({ label }: LanguageCheck): number | undefined {
  return label === "undetermined" ? undefined : Number(!label.startsWith("wrong"));
}

/** The fault that a record is flagged with. */
export function languageFault({ label }: LanguageCheck): "wrong language" | "mixed language" | undefined {
  if (label === "wrong throughout" || label === "wrong variant") return "wrong language";
  return label.startsWith("wrong") || label === "stray script" ? "mixed language" : undefined;
}

function nameOf({ label, language }: LanguageCheck): string {
  if (language === "zh-Hans") return "Simplified Chinese";
  const code = label === "wrong variant" ? language : languageOfLabel(language ?? "");
  return code && code !== "und" ? languageName(code) : "another language";
}

export function describeCheck(check: LanguageCheck): string {
  const { label, evidence } = check;
  const name = nameOf(check);
  const descriptions: Record<LanguageCheck["label"], string> = {
    "wrong throughout": `written in ${name}`,
    "wrong first line": `opens in ${name}`,
    "wrong later line": `has a line in ${name}`,
    "wrong variant": `written in ${name}`,
    "wrong letters": `has letters of ${name}`,
    "stray script": "has letters of another script",
    "English word": "has an English word",
    undetermined: "too short to tell",
    clean: "in the wanted language",
  };
  return descriptions[label] + (evidence && label !== "wrong throughout" ? `: “${evidence}”` : "");
}
