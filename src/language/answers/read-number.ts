import { unique } from "../../collections.js";
import { anyWord, contains, literal, matches, pattern, SPACED_LETTER } from "../patterns.js";
import { withoutAfterthoughts } from "./afterthoughts.js";
import { lastBox } from "./boxes.js";
import type { NumberStyle } from "./numbers.js";
import {
  ENGLISH_NUMBERS,
  HAN_NUMERAL,
  plainDigits,
  plainNumbers,
  readHanNumeral,
  styleShownIn,
} from "./numbers.js";
import type { AnswerWording } from "./wording.js";

/** How an answer was found, in the order of trying. */
export type Method = "box" | "cue" | "closing" | "extractor" | "guess";

export interface Found {
  answer: string;
  method: Method;
}

/** How far from its cue, or from the end of the text, an answer may stand. */
export const REACH = 300;

/** Where each cue ends, the last first. The text has been through `plainDigits`. */
export function cueEnds(text: string, cues: readonly string[]): number[] {
  const literals = cues
    .map((cue) => plainDigits(cue).replace(/[\s:(]+$/, ""))
    .sort((first, second) => second.length - first.length)
    .map(literal);
  // In "points per wrong answer = -6", the word ends the name of a quantity.
  const namesQuantity = ({ 0: cue, index }: RegExpExecArray): boolean =>
    /\p{L} $/u.test(text.slice(Math.max(0, index - 2), index)) &&
    /^ ?= ?\(?-?\d/.test(text.slice(index + cue.length, index + cue.length + 6));
  return [...text.matchAll(pattern(literals.join("|"), "i"))]
    .filter((match) => !namesQuantity(match))
    .map(({ 0: cue, index }) => index + cue.length)
    .reverse();
}

/** A dollar sign opens mathematics only if its partner is not the start of another price. */
const MATHS_SPAN = String.raw`\$\$[^$]{1,300}\$\$|\$(?! )[^$\n]{1,300}(?<! )\$(?!\d)|\$ \\[^$\n]{1,300}\$|\\\([^\n]{1,300}?\\\)|\\\[[^]{1,300}?\\\]`;
const BARE_LATEX = String.raw`-?\d{0,9}(?:\\(?:[dt]?frac|sqrt)(?:\{[^{}]{1,40}\}){1,2}|√\d+|\\pi|π)`;

const SENTENCE_END = /(?<!\\\[|\$\$)\n(?!\\\]|\$\$)|[。।]|[.!?] /;
/** What parts a cue from its answer. */
const LEAD = /^[\s*_:=]*/;

/** How to find a number. */
export interface NumberReading {
  cues: readonly string[];
  style: NumberStyle;
  /** How many characters from the end a bare number still counts as the answer. */
  closing: number;
  /** What tells the answer from the other numbers near it. The published rules go without. */
  context?: { question: string; wording: AnswerWording };
}

/** The numbers and formulas of a text, in order. */
function candidates(text: string, { style, context }: NumberReading): RegExpExecArray[] {
  const number = String.raw`(?:(?<![\d)a-zA-Z])-)?(?:(?<![\d.\p{L}])\.)?(?:${style.pattern.source})(?:/\d+|\^\{?-?\d+\}?| ?%)?`;
  const isPowerOfUnit = (index: number): boolean =>
    /\p{L}\^\{?$/u.test(text.slice(Math.max(0, index - 3), index));
  const found = [...text.matchAll(pattern(`${MATHS_SPAN}|${BARE_LATEX}|${number}`, "i"))];
  return context ? found.filter(({ index }) => !isPowerOfUnit(index)) : found;
}

function numbersIn(text: string, reading: NumberReading): string[] {
  return candidates(text, reading).map(([number]) => number.trim());
}

/** A number in one spelling, whatever its notation. */
function valueIn(number: string, { style }: NumberReading): string {
  return plainNumbers(number, style).replace(/[\s$]|\\[()]/g, "");
}

/** The first letter of the unit that a text opens with. */
function unitAt(text: string): string | undefined {
  return /^[\s*-]*(\p{L})/u.exec(text)?.[1]?.toLowerCase();
}

/** The question's own numbers, in digits or in words. */
function numbersGiven(reading: NumberReading): { value: string; unit?: string }[] {
  if (!reading.context) return [];
  const { numerals } = reading.context.wording;
  const question = plainDigits(reading.context.question).toLowerCase();
  const given = (value: string, { 0: written, index }: RegExpExecArray) => ({
    value,
    unit: unitAt(question.slice(index + written.length)),
  });
  const word = `(?<!${SPACED_LETTER})(?:${[...numerals.keys()].map(literal).join("|") || "(?!)"})(?!${SPACED_LETTER})`;
  const spelled = [...question.matchAll(pattern(`${HAN_NUMERAL}|${word}`))]
    .map((match) => given(String(numerals.get(match[0]) ?? readHanNumeral(match[0])), match))
    // The word for one is often just an article.
    .filter(({ value }) => value !== "1");
  return [
    ...candidates(question, reading).map((match) => given(valueIn(match[0], reading), match)),
    ...spelled,
  ];
}

/** Tells whether the question has a number too. */
function givenIn(reading: NumberReading): (number: string) => boolean {
  const values = numbersGiven(reading).map(({ value }) => value);
  return (number) => values.includes(valueIn(number, reading));
}

/** The 42 of "45 - 3 = 42 after 3 days", whose clause goes on only with the question's numbers. */
function resultIn(sentence: string, reading: NumberReading): string | undefined {
  const following = sentence.slice(sentence.lastIndexOf("="));
  const [result, ...others] = numbersIn(following, reading);
  const isOneClause = !/[;:、،+×*/\\$]|,(?!\d)|\d ?[-x] /.test(following);
  return isOneClause && others.length > 0 && others.every(givenIn(reading)) ? result : undefined;
}

/**
 * In "11 bags weigh 110 kilograms" the answer is the one number that the question lacks. Among several, it is the
 * one in bold, or not the 1 of "1 box holds 42", and where verbs come last it is the last.
 */
function likeliestIn(sentence: string, reading: NumberReading): string | undefined {
  if (!reading.context) return undefined;
  if (sentence.includes("=")) return resultIn(sentence, reading);
  const isGiven = givenIn(reading);
  const newIn = (text: string): string[] =>
    unique(numbersIn(text, reading)).filter((number) => !isGiven(number));
  const bold = matches(sentence, String.raw`\*\*[^\s*][^*]*(?:\*\*|$)`).join("; ");
  const withoutAsides = sentence.replace(/\([^()]*\)/g, " ");
  const withoutRate = withoutAsides.replace(/(?<![\d.,/{])1(?= ?\p{L})/u, "");
  const only = [sentence, bold, withoutRate].map(newIn).find(({ length }) => length === 1)?.[0];
  return only ?? (reading.context.wording.verbLast ? newIn(withoutAsides).at(-1) : undefined);
}

/** Japanese, Korean and Chinese end a phrase of time or place on these, as in "3日後には、". */
const SETS_SCENE = /^[^,、(;]*[に後后에후뒤][は는]?[,、]/;

/** "3 days later, 42 are left" only repeats the question at first. "3 days, since 42 / 14" gives its reason. */
function repeatsQuestion(first: string, rest: string, reading: NumberReading): boolean {
  if (!reading.context) return false;
  const { because, or, and } = reading.context.wording;
  const [between] = /^\D*(?=\d)/.exec(rest.replace(/\([^()]*\)/g, "")) ?? [];
  const unit = unitAt(rest);
  if (!between || !unit || contains(between, `${because}|[,、;] ?(?:${or}|${and})`, "i")) return false;
  const value = valueIn(first, reading);
  return (
    SETS_SCENE.test(rest) ||
    numbersGiven(reading).some((given) => given.value === value && given.unit === unit)
  );
}

/** "12, since 3 + 9" and "12 (or 15)" state their answer first. "12 boxes hold 84" and "1箱に、42個" may not. */
function statesFirst(first: string, rest: string, reading: NumberReading): boolean {
  const isRate = first === "1" && reading.context?.wording.verbLast && !/^\D*\(/.test(rest);
  return !isRate && !/^\s*\p{L}[^,、(;]*$/u.test(rest) && !repeatsQuestion(first, rest, reading);
}

/** Only a currency sign, or "is" and a word such as "therefore", parts a cue from a number that it announces. */
function announces(cue: string, between: string, { context }: NumberReading): boolean {
  const sign = String.raw`(?:\\?\p{Sc}|[ "(])*$`;
  if (contains(between, `^${sign}`)) return true;
  if (!context) return false;
  const { links, not } = context.wording;
  const link = `(?:${links}|[—、,-])${contains(cue, `${links}$`, "i") ? "*" : "+"}`;
  return contains(between, `^${link} ?(?:(?!${not})\\p{L}+ )?\\**${sign}`, "i");
}

/** The second of "40 or 50". Such a list is not right for either. */
function joinedNumber(text: string, { context }: NumberReading): string | undefined {
  if (!context) return undefined;
  const { or, and } = context.wording;
  return matches(text, `(?<=^\\d+ ?(?:${or}|${and}) ?)\\d+(?![.,/]?\\d| ?%)`, "i")[0];
}

function answerAfterCue(text: string, cueEnd: number, reading: NumberReading): string | undefined {
  const cue = text.slice(Math.max(0, cueEnd - 12), cueEnd);
  const following = text.slice(cueEnd, cueEnd + REACH);
  const [lead = ""] = LEAD.exec(following) ?? [];
  const [sentence = ""] = following.slice(lead.length).split(SENTENCE_END);
  const found = candidates(sentence, reading);
  const [first] = found;
  if (!first) return undefined;
  const opensWithIt = announces(cue, sentence.slice(0, first.index), reading);
  // Without a colon, "answer" is as likely an ordinary word in the middle of the working.
  if (!opensWithIt && !lead.includes(":")) return undefined;
  if (!opensWithIt || sentence.includes("=")) return likeliestIn(sentence, reading) ?? found.at(-1)?.[0];
  const rest = sentence.slice(first.index + first[0].length);
  const other = joinedNumber(first[0] + rest, reading);
  if (other) return `${first[0]}; ${other}`;
  return statesFirst(first[0], rest, reading) ? first[0] : (likeliestIn(sentence, reading) ?? first[0]);
}

/** A number in words counts only as the last thing that a reply says. "Two hundred" and "one must add" are not read. */
function spelledAfterCue(following: string, { context }: NumberReading): string | undefined {
  if (!context || following.length > 60) return undefined;
  const { links, numerals } = context.wording;
  const numeral = `${HAN_NUMERAL}|${anyWord([...numerals.keys()], { whole: true })}`;
  const stated = `^(?:[\\s*:]|${links})*(${numeral})\\**(?:(?!${numeral})\\p{Lo}{1,2})? ?(?:${links})?[*.。।]*$`;
  const [match] = following.matchAll(pattern(stated, "i"));
  const words = match?.[1];
  return words && String(numerals.get(words.toLowerCase()) ?? readHanNumeral(words));
}

/** "Answer:" may head the whole working. What it opens with is then the answer only if the working ends on it too. */
function headsWorking(text: string, cueEnd: number, answer: string, reading: NumberReading): boolean {
  if (!reading.context || /=|\\boxed/.test(text.slice(0, cueEnd))) return false;
  const [lead = ""] = LEAD.exec(text.slice(cueEnd)) ?? [];
  const following = text.slice(cueEnd + lead.length);
  const [sentence = ""] = following.split(SENTENCE_END, 1);
  const isOnOwnLine = lead.includes("\n");
  const opening = isOnOwnLine ? following.split("\n", 1).join() : sentence;
  const isNumberAlone = !/\p{L}/u.test(opening) && !sentence.includes("=");
  const working = following.slice(sentence.length);
  if (isNumberAlone || !/\d/.test(working) || !/[\n:]/.test(lead)) return false;
  const [result] = working.includes("=") ? numbersIn(working.slice(working.lastIndexOf("=")), reading) : [];
  return result === undefined ? isOnOwnLine || givenIn(reading)(answer) : result !== answer;
}

/** Writes 3 1/4 and 4分の1 as LaTeX, which is read as one number. */
function withFractions(text: string, { and }: AnswerWording): string {
  return text
    .replace(/(\d+) ?(?:分の|分之|분의) ?(\d+)/g, "$2/$1")
    .replace(
      pattern(String.raw`(?<![\d.,/^]|[\d)] ?[-+×*] ?)(\d+)(?: | ?${and} ?)(\d+)/(\d+)(?![\d/])`, "i"),
      (all, whole, above, below) =>
        Number(above) < Number(below) ? `${whole}\\frac{${above}}{${below}}` : all,
    )
    .replace(/(?<=\d) (?=\\frac\{\d+\}\{\d+\})/g, "");
}

function closingNumber(text: string, reading: NumberReading): string | undefined {
  const last = candidates(text, reading).at(-1);
  if (!last) return undefined;
  const end = last.index + last[0].length;
  if (text.length - end >= reading.closing) return undefined;
  const sentence =
    text
      .slice(Math.max(0, last.index - REACH), end)
      .split(SENTENCE_END)
      .at(-1) ?? "";
  // The start of its unit shows whether a last 1 is that of a rate.
  const [unit = ""] = /^ ?\p{L}/u.exec(text.slice(end, end + 2)) ?? [];
  return likeliestIn(sentence + unit, reading) ?? last[0].trim();
}

/** What follows the last cue that has an answer, of the cues between two places. */
function cuedNumber(text: string, reading: NumberReading, from = 0, to = text.length): string | undefined {
  for (const end of cueEnds(text.slice(from, to), reading.cues).map((offset) => from + offset)) {
    const stretch = text.slice(0, to);
    const answer =
      answerAfterCue(stretch, end, reading)?.trim() ?? spelledAfterCue(stretch.slice(end), reading);
    if (answer && !headsWorking(text, end, answer, reading)) return answer;
  }
  return undefined;
}

/** The last box; else what follows the last answer cue; else the last number or formula near the end. */
export function findNumber(text: string, reading: NumberReading): Found | undefined {
  const { context } = reading;
  const mended = (plain: string): string => (context ? withFractions(plain, context.wording) : plain);
  const boxed = lastBox(text);
  if (boxed) return { answer: mended(boxed), method: "box" };
  const plain = mended(plainDigits(text).trimEnd());
  const statesNumber = (from: number, to: number): boolean => Boolean(cuedNumber(plain, reading, from, to));
  const stated = context
    ? withoutAfterthoughts(plain, plainDigits(context.question), context.wording, statesNumber)
    : plain;
  const cued = cuedNumber(stated, reading);
  if (cued) return { answer: cued, method: "cue" };
  const answer = closingNumber(stated, reading);
  return answer === undefined ? undefined : { answer, method: "closing" };
}

/**
 * The number that a reply gives as its answer, and the style to read it in. The last number of a reply that was
 * not `finished` is just where its working had got to.
 */
export function readNumber(
  reply: string,
  question: string,
  wording: AnswerWording,
  { finished = true, inEnglish = false } = {},
): (Found & { style: NumberStyle }) | undefined {
  const style = styleShownIn(plainDigits(reply), inEnglish ? ENGLISH_NUMBERS : wording.numbers);
  const found = findNumber(reply, {
    cues: wording.cueWords,
    style,
    closing: finished ? REACH : 0,
    context: { question, wording },
  });
  return found && { ...found, style };
}
