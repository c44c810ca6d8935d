import { unique } from "../../../collections.js";
import { type NumberStyle, plainDigits } from "./numbers.js";

/** How an answer was found, in the order of trying. */
export type Method = "box" | "cue" | "closing" | "extractor" | "guess";

export interface Found {
  answer: string;
  method: Method;
}

/** How far from its cue, or from the end of the text, an answer may stand. */
export const REACH = 300;

/** Every closed box that holds something, the last first. Escaped braces do not count. */
function boxes(text: string): { start: number; end: number; content: string }[] {
  const open: ({ start: number; inside: number } | undefined)[] = [];
  const closed = [];
  for (const { 0: token, index } of text.matchAll(/\\(?:boxed|fbox) ?\{|\\[{}]|[{}]/g)) {
    if (token === "{") open.push(undefined);
    else if (token === "}") {
      const box = open.pop();
      if (box) closed.push({ start: box.start, end: index + 1, content: text.slice(box.inside, index) });
    } else if (token.length > 2) open.push({ start: index, inside: index + token.length });
  }
  return closed.filter(({ content }) => content.trim()).sort((first, second) => second.start - first.start);
}

/** The last box. Boxes that only a comma or an "and" parts are one list. */
export function lastBox(text: string): string | undefined {
  const contents: string[] = [];
  let following: number | undefined;
  for (const { start, end, content } of boxes(text)) {
    const between = text.slice(end, following).replace(/\\(?:quad|text|[ ,()])|[ ${}]/g, "");
    if (following !== undefined && !/^(?:[,、]|,?(?:and|or))$/.test(between)) break;
    contents.push(content.trim());
    following = start;
  }
  return unique(contents.reverse()).join("; ") || undefined;
}

/** What follows each cue, the last first. The text has been through `plainDigits`. */
export function afterCues(text: string, cues: readonly string[]): string[] {
  const literals = cues
    .map((cue) => plainDigits(cue).replace(/[\s:(]+$/, ""))
    .sort((first, second) => second.length - first.length)
    .map((cue) => cue.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  // In "points per wrong answer = -6", the word ends the name of a quantity.
  const namesQuantity = ({ 0: cue, index }: RegExpExecArray): boolean =>
    /\p{L} $/u.test(text.slice(Math.max(0, index - 2), index)) &&
    /^ ?= ?\(?-?\d/.test(text.slice(index + cue.length, index + cue.length + 6));
  return [...text.matchAll(new RegExp(literals.join("|"), "giu"))]
    .filter((match) => !namesQuantity(match))
    .map(({ 0: cue, index }) => text.slice(index + cue.length, index + cue.length + REACH))
    .reverse();
}

/** A dollar sign opens mathematics only if its partner is not the start of another price. */
const MATHS_SPAN = String.raw`\$\$[^$]{1,300}\$\$|\$(?! )[^$\n]{1,300}(?<! )\$(?!\d)|\$ \\[^$\n]{1,300}\$|\\\([^\n]{1,300}?\\\)|\\\[[^]{1,300}?\\\]`;
const BARE_LATEX = String.raw`-?\d{0,9}(?:\\(?:[dt]?frac|sqrt)(?:\{[^{}]{1,40}\}){1,2}|√\d+|\\pi|π)`;

/** The numbers and formulas of a text, in order. */
function candidates(text: string, { pattern }: NumberStyle): RegExpExecArray[] {
  const number = String.raw`(?:(?<![\d)a-zA-Z])-)?(?:(?<![\d.\p{L}])\.)?(?:${pattern.source})(?:/\d+|\^\{?-?\d+\}?| ?%)?`;
  return [...text.matchAll(new RegExp(`${MATHS_SPAN}|${BARE_LATEX}|${number}`, "giu"))];
}

const SENTENCE_END = /(?<!\\\[|\$\$)\n(?!\\\]|\$\$)|[。।]|[.!?] /;

/** In "11 bags weigh 110 kilograms" or "490 bricks in 5 hours", the answer is the one number that the question lacks. */
function soleNewNumber(sentence: string, { style, question }: Reading): string | undefined {
  if (question === undefined || sentence.includes("=")) return undefined;
  const numbersIn = (text: string): string[] => candidates(text, style).map(([number]) => number.trim());
  const given = numbersIn(plainDigits(question));
  const fresh = unique(numbersIn(sentence)).filter((number) => !given.includes(number));
  return fresh.length === 1 ? fresh[0] : undefined;
}

function answerAfterCue(following: string, reading: Reading): string | undefined {
  const lead = /^[\s*_:=]*/.exec(following)?.[0] ?? "";
  const [sentence = ""] = following.slice(lead.length).split(SENTENCE_END);
  const found = candidates(sentence, reading.style);
  const [first] = found;
  const opensWithIt = first !== undefined && /^(?:\\?\p{Sc}|[ "(])*$/u.test(sentence.slice(0, first.index));
  // Without a colon, "answer" is as likely an ordinary word in the middle of the working.
  if (!opensWithIt && !lead.includes(":")) return undefined;
  const isLeading = opensWithIt && !sentence.includes("=");
  // "12, since 3 + 9" and "12 (or 15)" state their answer first, whatever else they name.
  const statesIt = isLeading && !/^\s*\p{L}[^,、(;]*$/u.test(sentence.slice(first.index + first[0].length));
  return (
    (statesIt ? undefined : soleNewNumber(sentence, reading)) ?? (isLeading ? first[0] : found.at(-1)?.[0])
  );
}

export interface Reading {
  cues: readonly string[];
  style: NumberStyle;
  /** How many characters from the end a bare number still counts as the answer. */
  closing: number;
  /** The problem, whose own numbers are passed over in a sentence that also names a new one. */
  question?: string;
}

/** The last box; else what follows the last answer cue; else the last number or formula near the end. */
export function findAnswer(text: string, reading: Reading): Found | undefined {
  const { cues, style, closing } = reading;
  const boxed = lastBox(text);
  if (boxed) return { answer: boxed, method: "box" };
  const plain = plainDigits(text).trimEnd();
  for (const following of afterCues(plain, cues)) {
    const answer = answerAfterCue(following, reading);
    if (answer) return { answer: answer.trim(), method: "cue" };
  }
  const last = candidates(plain, style).at(-1);
  if (!last || plain.length - last.index - last[0].length >= closing) return undefined;
  const sentence =
    plain
      .slice(Math.max(0, last.index - REACH), last.index + last[0].length)
      .split(SENTENCE_END)
      .at(-1) ?? "";
  return { answer: soleNewNumber(sentence, reading) ?? last[0].trim(), method: "closing" };
}
