/** Where in a reply its faults stand, so that a report can mark them. */
import { unique } from "../collections.js";
import type { LanguageCheck } from "../language/confusion.js";
import { literal, SPACED_LETTER } from "../language/patterns.js";
import type { Span } from "../report/transcript.js";

/** The checks whose evidence is a line. That of the others is a list of words or letters. */
const OF_A_LINE: LanguageCheck["label"][] = ["wrong throughout", "wrong first line", "wrong later line"];

export function faultsALine({ label }: LanguageCheck): boolean {
  return OF_A_LINE.includes(label);
}

function lettersOf(text: string): string {
  return text.normalize().replace(/\P{L}+/gu, "");
}

function holdsInOrder(text: string, letters: string): boolean {
  let next = 0;
  for (const letter of letters) {
    next = text.indexOf(letter, next) + 1;
    if (next === 0) return false;
  }
  return true;
}

/**
 * The numbers, from 0, of the lines that some pieces of prose were taken from. A check leaves out a line's code,
 * quotations and terms, so a piece may have only some of its line's letters.
 */
export function linesHolding(reply: string, pieces: readonly string[]): number[] {
  const lines = reply.split("\n").map(lettersOf);
  const numbersOf = (isSource: (line: string) => boolean): number[] =>
    lines.flatMap((line, number) => (isSource(line) ? [number] : []));
  const numbers = unique(pieces.map(lettersOf).filter(Boolean)).flatMap((letters) => {
    const whole = numbersOf((line) => line === letters);
    if (whole.length > 0) return whole;
    const unbroken = numbersOf((line) => line.includes(letters));
    return (unbroken.length > 0 ? unbroken : numbersOf((line) => holdsInOrder(line, letters))).slice(0, 1);
  });
  return unique(numbers).sort((first, second) => first - second);
}

export function spansMatching(reply: string, expression: RegExp): Span[] {
  return [...reply.matchAll(expression)].map(({ 0: found, index }) => [index, index + found.length]);
}

export function lineSpans(reply: string, numbers: readonly number[]): Span[] {
  let start = 0;
  const spans = reply.split("\n").map((line): Span => {
    const span: Span = [start + Math.max(0, line.search(/\S/)), start + line.trimEnd().length];
    start += line.length + 1;
    return span;
  });
  return spans.filter((_, number) => numbers.includes(number));
}

/** The first line at fault, or each of the words or letters at fault. */
export function languageFaultSpans(reply: string, check: LanguageCheck): Span[] {
  const { label, evidence } = check;
  if (!evidence) return [];
  if (faultsALine(check)) return lineSpans(reply, linesHolding(reply, [evidence]));
  const anyOf = `(?:${evidence.split(", ").map(literal).join("|")})`;
  // A stray script or an English word may be joined to the reply's own letters.
  const isWholeWord = label === "wrong variant" && /\p{Ll}/u.test(evidence);
  const source = isWholeWord ? `(?<!${SPACED_LETTER})${anyOf}(?!${SPACED_LETTER})` : anyOf;
  return spansMatching(reply, new RegExp(source, "giu"));
}
