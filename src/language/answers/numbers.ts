import { unique } from "../../collections.js";
import { sum } from "../../stats/descriptive.js";
import { asciiDigits } from "../digits.js";
import { literal, matches, pattern } from "../patterns.js";
import { scalesOf } from "./scales.js";

/** How a language writes numbers. */
export interface NumberStyle {
  decimal: string;
  /** Words that multiply a number, such as "million" and "万", in lower case. */
  scales: ReadonlyMap<string, number>;
  /** An expression for any of those. */
  scale: string;
  /** An expression for the "and" inside one number. */
  joiner: string;
  /** Matches a number with its scale words. */
  pattern: RegExp;
}

const SUPERSCRIPTS = /[⁰¹²³⁴-⁹⁻ⁿ]+/g;
const VULGAR_FRACTIONS = /[¼-¾⅐-⅞]/g;
/** Anything but ASCII and Latin-1's letters, or a mark between digits. Most replies have neither. */
const MAY_NEED_CHANGE = /[^\0-\x7fÀ-ÿ]|\d['\\{,]/;

/** ASCII digits and signs for those of any script or width. */
export function plainDigits(text: string): string {
  if (!MAY_NEED_CHANGE.test(text)) return text;
  const normalised = text
    .replace(SUPERSCRIPTS, (raised) => `^{${raised}}`)
    .replace(VULGAR_FRACTIONS, (fraction) => `\\frac{${fraction.normalize("NFKC").replace("⁄", "}{")}}`)
    .normalize("NFKC");
  return asciiDigits(normalised)
    .replace(/\p{Cf}/gu, "")
    .replaceAll("٫", ".")
    .replace(/(?<=\d)(?:[٬'’]|\\[, ])(?=\d{3}(?!\d))/g, " ")
    .replace(/(?<=\d)(?:\{([,.])\}|(,)\\! ?)(?=\d)/g, "$1$2")
    .replace(/[−–]/g, "-");
}

const IDEOGRAPHIC_SCALES = {
  百: 1e2,
  千: 1e3,
  万: 1e4,
  萬: 1e4,
  億: 1e8,
  亿: 1e8,
  백: 1e2,
  천: 1e3,
  만: 1e4,
  억: 1e8,
};
/** 千米 is a kilometre and 만큼 means "as much as". */
const IDEOGRAPHIC_SCALE = `[${Object.keys(IDEOGRAPHIC_SCALES).join("")}](?![克米瓦卡分큼])`;

const NUMERAL = String.raw`\d{1,3}(?: \d{3}(?!\d)){1,20}(?:[.,]\d+)?|\d+(?:[.,]\d+){0,20}`;

/** Thai and its neighbours write the unit straight on to a word, but พันธุ์ is a breed and no thousand. */
const WORD_END = String.raw`(?![\p{L}\p{M}](?<![ก-ทน-ะเ-ไກ-ະເ-ໄក-ឳက-ဪ]))`;

function anyScale(words: readonly string[]): string {
  const longestFirst = unique(words).sort((first, second) => second.length - first.length);
  return `(?:${longestFirst.map(literal).join("|")})${WORD_END}`;
}

export function numberStyle(language: string, decimal: string): NumberStyle {
  const { lead, joiner: and, words: localWords } = scalesOf(language);
  const words = new Map([...scalesOf("en").words, ...localWords]);
  const scale = `(?:${IDEOGRAPHIC_SCALE}|${anyScale([...words.keys()])})`;
  const joiner = and ? ` ${and} ?` : "(?!)";
  const numeral = `(?:${NUMERAL})`;
  // A bare numeral may end the number, after "and" or after `gap`.
  const chain = (term: string, gap: string): string =>
    `(?!${joiner}| )(?:(?:${joiner}| ?)${term}){1,6}(?:(?:${joiner}|${gap})${numeral}(?![.,]?\\d| ?%))?`;
  const leader = lead ? `(?<![\\p{L}\\p{M}])${anyScale(localWords.map(([word]) => word))} ?` : "(?!)";
  const leading = chain(`(?:${leader}){1,2}${numeral}`, "(?!)");
  // Models also put a leading word last, as English does. It then has no numeral of its own after it.
  const trailing = chain(`${numeral}(?! ?${leader}\\d)(?: ?${scale}){1,2}`, " ?");
  return {
    decimal,
    scales: new Map([...words, ...Object.entries(IDEOGRAPHIC_SCALES)]),
    scale,
    joiner,
    pattern: new RegExp(`(?<!\\d)(?:${leading}|${trailing}|${NUMERAL})`, "giu"),
  };
}

export const ENGLISH_NUMBERS = numberStyle("en", ".");

/** Numerals that show `mark` to divide thousands and `other` to be the decimal mark. No price has three decimals. */
function countShowing(text: string, mark: string, other: string): number {
  const grouped = String.raw`[1-9]\d{0,2}(?:(?:[${mark}]\d{3}){2,}|[${mark}]\d\d0)|(?<=\p{Sc} ?)[1-9]\d{0,2}[${mark}]\d{3}`;
  return matches(text, String.raw`(?<![\d.,])(?:${grouped}|\d+[${other}]\d\d?)(?![.,]?\d)`).length;
}

/**
 * Spanish is written with either decimal mark, and models carry English habits into every language. So a text's
 * own numerals outweigh its language's style. Where that has a decimal point, one numeral is not enough.
 */
export function styleShownIn(text: string, style: NumberStyle): NumberStyle {
  const forPoint = countShowing(text, ",", ".") - countShowing(text, ".", ",");
  const decimal = forPoint > 0 ? "." : forPoint < -1 ? "," : style.decimal;
  return decimal === style.decimal ? style : { ...style, decimal };
}

/** In threes, or in twos before the last three as in India. */
const GROUPED = /^[1-9]\d{0,2}(?:([., ])\d{3})(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;

/** A numeral with a point for its decimal mark and no grouping; undefined when it is not one number. */
export function readNumeral(numeral: string, decimal: string): string | undefined {
  const [, whole = "", mark = "", fraction = ""] = /^(.*)([.,])(\d+)$/.exec(numeral) ?? [];
  const ungrouped = (text: string): string => text.replace(/\D/g, "");
  // Only the language tells 1.234 from 1,234. Any other numeral shows by its shape what its marks are.
  if (GROUPED.test(numeral) && (mark !== decimal || whole.includes(mark))) return ungrouped(numeral);
  if (!mark) return numeral;
  const sound = /^\d+$/.test(whole) || (GROUPED.test(whole) && !whole.includes(mark));
  return sound ? `${ungrouped(whole)}.${fraction}` : undefined;
}

/** 1億2000万 is 120,000,000: a scale multiplies the smaller parts before it too. */
function scaledValue(
  pieces: readonly string[],
  { decimal, scales }: Pick<NumberStyle, "decimal" | "scales">,
): number {
  let parts: { value: number; scale: number }[] = [];
  for (const piece of pieces) {
    const scale = scales.get(piece);
    if (scale === undefined) parts.push({ value: Number(readNumeral(piece, decimal)), scale: 1 });
    else {
      const value = scale * sum(parts.filter((part) => part.scale < scale).map((part) => part.value));
      parts = [...parts.filter((part) => part.scale >= scale), { value, scale }];
    }
  }
  return Number(sum(parts.map(({ value }) => value)).toPrecision(15));
}

const HAN_DIGITS = "零一二三四五六七八九";
const HAN_SCALES = new Map([["十", 10], ...Object.entries(IDEOGRAPHIC_SCALES)]);
export const HAN_NUMERAL = `[${HAN_DIGITS}两兩十][${HAN_DIGITS}两兩十百千万萬億亿]*|[百千][${HAN_DIGITS}十百万]*`;

/** 三百五十 is 350. A scale with no digit before it, as in 百十, stands for one of itself. */
export function readHanNumeral(numeral: string): string {
  const digits = numeral
    .replace(/[两兩]/g, "二")
    .replace(/(?<=.)零/g, "")
    .replace(new RegExp(`[${HAN_DIGITS}]`, "g"), (digit) => String(HAN_DIGITS.indexOf(digit)))
    .replace(/(?<!\d)[十百千]/g, "1$&");
  return String(scaledValue(digits.match(/\d+|\D/g) ?? [], { decimal: ".", scales: HAN_SCALES }));
}

/** The numerals and scale words of a number, with each word after its numeral. */
function piecesOf(number: string, { scale }: NumberStyle): string[] {
  const split = (text: string): string[] => matches(text, `${NUMERAL}|${scale}`);
  if (/^\d/.test(number)) return split(number);
  return matches(number, `\\D+(?:${NUMERAL})`).flatMap((term) => split(term).reverse());
}

/** "Milioni 2 na elfu 500" is one number, since its second part fits in the zeros of its first. Others are a list. */
function readScaled(number: string, style: NumberStyle): string {
  const values = number
    .toLowerCase()
    .split(pattern(`${style.joiner}(?=\\d|${style.scale})`))
    .map((part) => scaledValue(piecesOf(part, style), style));
  const fits = (value: number, index: number): boolean =>
    (values[index - 1] ?? 0) % 10 ** String(Math.trunc(value)).length === 0;
  return values.every(fits) ? String(sum(values)) : values.join("; ");
}

/** Rewrites every number of a text as a programmer would type it. The text has been through `plainDigits`. */
export function plainNumbers(text: string, style: NumberStyle): string {
  return text.replace(style.pattern, (number, index: number) => {
    if (!/\p{L}/u.test(number)) return readNumeral(number, style.decimal) ?? number;
    return readScaled(number, style) + (text[index + number.length] === " " ? "" : " ");
  });
}
