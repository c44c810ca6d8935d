import { partition } from "../collections.js";

/** A text as a regular expression that matches it alone. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

const CASED = /[\p{Lu}\p{Ll}]/u;

/**
 * An expression for any of the words, the longest first. In scripts with letter case each must start a word, and
 * with `whole` also end one. The others join words without a space, or write particles onto them.
 */
export function anyWord(words: readonly string[], { whole = false } = {}): string {
  const spelled = (word: string): string =>
    literal(word) + (whole && CASED.test(word.slice(-1)) ? "(?![\\p{Lu}\\p{Ll}\\p{M}])" : "");
  const longestFirst = words.toSorted((first, second) => second.length - first.length);
  const [cased, others] = partition(longestFirst, (word) => CASED.test(word.charAt(0)));
  // The words share one look behind them, since each class of letters is slow to compile.
  const starting = cased.length > 0 ? [`(?<![\\p{Lu}\\p{Ll}])(?:${cased.map(spelled).join("|")})`] : [];
  const patterns = [...starting, ...others.map(spelled)];
  return patterns.length > 0 ? `(?:${patterns.join("|")})` : "(?!)";
}

/** By flags and then by source, since a key that joined them would be hashed anew at each use. */
const compiled: Record<string, Map<string, RegExp>> = {};

/** A global Unicode pattern, compiled once. Use it only with methods that ignore `lastIndex`. */
export function pattern(source: string, flags = ""): RegExp {
  compiled[flags] ??= new Map();
  const expression = compiled[flags].get(source) ?? new RegExp(source, `gu${flags}`);
  compiled[flags].set(source, expression);
  return expression;
}

export function matches(text: string, source: string, flags = ""): string[] {
  return text.match(pattern(source, flags)) ?? [];
}

export function contains(text: string, source: string, flags = ""): boolean {
  return text.search(pattern(source, flags)) >= 0;
}

/** Equal for a text in any letter case. Capitals lose ß and Greek's accents, and Turkish pairs I with ı. */
export function caseless(text: string, language: string): string {
  const locale = /^(?:tr|az|el)\b/.test(language) ? language : "en";
  const lowered = text.toLocaleLowerCase(locale).replaceAll("i\u0307", "i");
  if (/^[\0-\x7f]*$/.test(lowered)) return lowered;
  return lowered.toLocaleUpperCase(locale).toLocaleLowerCase(locale).replaceAll("ς", "σ");
}

/** A letter or mark of a script that puts spaces between words. */
export const SPACED_LETTER = String.raw`(?:(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])[\p{L}\p{M}])`;
