import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Fact, Tone } from "../findings.js";
import { printable, printableLine } from "../printable.js";

/** A log or a pipe has no width of its own. */
const DEFAULT_WIDTH = 120;
const NARROWEST = 40;
const INDENT = "  ";

const COLOURS = { good: "green", bad: "red", unsure: "yellow" } as const;

export function widthOf(stream: NodeJS.WriteStream): number {
  return Math.max(NARROWEST, stream.columns || Number(process.env.COLUMNS) || DEFAULT_WIDTH);
}

export function coloured(text: string, tone: Tone | undefined): string {
  return tone ? styleText(COLOURS[tone], text) : text;
}

/**
 * Makes any text safe to print, and breaks it into lines. A path or an address stays whole, so that it can be
 * clicked, unless `mustFit`.
 */
export function wrapped(text: string, width: number, mustFit = false): string[] {
  // A break can put a CI command's marks at the start of a line, so the lines are made printable again.
  return wrapAnsi(printableLine(text), width, { hard: mustFit }).split("\n").map(printable);
}

export function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - stringWidth(text)));
}

/** Each text stands to the right of its name, or under it where the terminal is narrow. */
export function factLines(facts: readonly Fact[], width: number, among = facts): string[] {
  const column = Math.max(...among.map(({ name }) => stringWidth(name))) + 2 * INDENT.length;
  const isNarrow = column > width / 3;
  const margin = isNarrow ? 2 * INDENT.length : column;
  return facts.flatMap(({ name, text }) => {
    const label = INDENT + printableLine(name);
    const lines = wrapped(text, width - margin, true);
    const [first = "", ...others] = isNarrow ? ["", ...lines] : lines;
    return [
      styleText("dim", label) + (first && padding(label, margin) + first),
      ...others.map((line) => " ".repeat(margin) + line),
    ];
  });
}
