import { quote } from "./faults.js";
import { withoutFormulas } from "./notation.js";

/** Common in English, and words of hardly any other language. */
const GRAMMAR_WORDS = new Set(
  (
    "the and that which with what this these those from would should could have been were their they " +
    "there when where whose does following because between through about"
  ).split(" "),
);
const CODE = /[={}<>[\]\\^]|\w\(|\w_\w/;
const MARKED_CODE = /```[^`]{1,5000}```|`[^`\n]{1,200}`/g;
/** Of the maxims that law and logic quote in every language. */
const LATIN_WORD =
  /\b(?:ergo|hoc|est|ipsa|ipso|quod|qua|sine|sunt|nulla|nullum|nemo|cum|ad \w+(?:um|am|em))\b/i;
/** A longer one is a passage, which must be translated. */
const QUOTATION = /["“]([^"“”\n]{1,150})["”]|(?<!\S)['‘]([^'‘’\n]{1,150})['’](?!\p{L})/gu;
const BRACKETS = /[(（[]([^()（）[\]\n]{1,200})[)）\]]/g;
const FEWEST_WORDS = 4;

/** Names and titles stay as they are in a good translation, so only words in lower case count. */
function plainWords(text: string): string[] {
  return withoutFormulas(text)
    .replace(MARKED_CODE, " ")
    .split(/\s+/)
    .map((token) => /^["'“‘(]?(\p{Ll}{2,30})[.,;:?!"'”’)]{0,3}$/u.exec(token)?.[1])
    .filter((word) => word !== undefined);
}

/** Whether there is anything to translate, beyond names and units such as "cm". */
export function hasWords(text: string): boolean {
  return plainWords(text).some((word) => word.length > 3 || GRAMMAR_WORDS.has(word));
}

/** Prose, as opposed to a name, a formula or code. */
export function isProse(text: string): boolean {
  const words = plainWords(text);
  const tokens = withoutFormulas(text).trim().split(/\s+/).length;
  if (tokens < FEWEST_WORDS || words.length < tokens / 2) return false;
  return !CODE.test(withoutFormulas(text)) || grammarCount(words) > 0;
}

function grammarCount(words: readonly string[]): number {
  return words.filter((word) => GRAMMAR_WORDS.has(word)).length;
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?!])\s|\n/).map((sentence) => sentence.trim());
}

function isLatinMaxim(text: string): boolean {
  return (
    LATIN_WORD.test(text) &&
    grammarCount(plainWords(text)) === 0 &&
    !/\b(?:an?|of|to|is|are|or|for)\b/i.test(text)
  );
}

/** A translation without the English originals that it adds in brackets, as after the name of a treaty. */
function withoutGlosses(source: string, translation: string): string {
  const original = source.replace(BRACKETS, " ").toLowerCase();
  const isGloss = (part: string): boolean =>
    !/[.?!]\s*$/.test(part) && original.includes(part.toLowerCase().replace(/^\P{L}+|\P{L}+$/gu, ""));
  const rest = translation.replace(
    BRACKETS,
    (_, inside: string) =>
      ` ${inside
        .split(/[,:;，：]/)
        .filter((part) => !isGloss(part))
        .join(" ")} `,
  );
  return /\p{L}/u.test(rest) && rest !== translation ? rest : translation;
}

function englishIn(source: string, whole: string): string | undefined {
  if (source.trim() === whole.trim())
    return isProse(source) && !isLatinMaxim(source) ? "it is unchanged" : undefined;
  const translation = withoutGlosses(source, whole);
  const kept = sentencesOf(source.replace(MARKED_CODE, "\n")).find(
    (sentence) =>
      (translation.includes(sentence) || (sentence.search(BRACKETS) >= 0 && whole.includes(sentence))) &&
      isProse(sentence) &&
      grammarCount(plainWords(sentence)) > 0,
  );
  if (kept) return `${quote(kept)} is unchanged`;
  const after = plainWords(translation);
  const left = grammarCount(after);
  const stillEnglish =
    left >= Math.max(2, after.length / 10) && left >= 0.6 * grammarCount(plainWords(source));
  return stillEnglish ? "it was reworded in English" : undefined;
}

/** The English that is left, and whether it is only what the source quotes: a title, or a sentence to analyse. */
function remainingEnglish(
  source: string,
  translation: string,
): { detail: string; isQuoted: boolean } | undefined {
  const detail = englishIn(source, translation);
  if (!detail) return undefined;
  const quoted = Array.from(source.matchAll(QUOTATION), (match) => match.slice(1).join(""));
  const kept = quoted.filter((quotation) => translation.includes(quotation));
  const unquoted = (text: string): string => kept.reduce((rest, one) => rest.replace(one, " "), text);
  const before = unquoted(source);
  const after = unquoted(translation);
  const isQuoted = hasWords(before) && before !== after && !englishIn(before, after);
  return { detail: isQuoted ? `${quote(kept.join(" "))} is unchanged` : detail, isQuoted };
}

export function leftInEnglish(source: string, translation: string): string | undefined {
  const english = remainingEnglish(source, translation);
  return english?.isQuoted ? undefined : english?.detail;
}

export function keptQuotation(source: string, translation: string): string | undefined {
  const english = remainingEnglish(source, translation);
  return english?.isQuoted ? english.detail : undefined;
}
