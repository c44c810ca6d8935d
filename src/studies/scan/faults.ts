import type { Row } from "../../analysis/rows.js";

/** The labels by which the tables' numbers open replies, besides the faults' own names. */
export const ANY_FAULT = "any fault";
export const ANY_WRONG_LINE = "any wrong line";
export const ENGLISH_WORD = "English word";
/** The gate's name for both faults of language. */
export const WRONG_OR_MIXED = "wrong or mixed language";

export const LANGUAGE_FLAGS = ["wrong language", "mixed language"];

export function taskLabel(task: string): string {
  return `task: ${task}`;
}

/** A reply's flags, with a wrong variant of the language told from another language, as the tables tell them. */
export function faultsOf({ flags = [], label }: Pick<Row, "flags"> & { label?: string }): string[] {
  return flags.map((flag) => (flag === "wrong language" && label === "wrong variant" ? label : flag));
}

/** A failed call is one too. */
export function hasFault({ flags = [] }: Pick<Row, "flags">): boolean {
  return flags.length > 0;
}

/** A reply that came, and has a fault. Only these keep their text: a failed call's error may quote a key, which masking would miss. */
export function isFaulty({ flags }: Pick<Row, "flags">): boolean {
  return flags?.some((flag) => flag !== "failed") ?? false;
}

/** It is counted, but is no fault, since many languages borrow such words. A stray script fails the same score. */
export function hasOnlyEnglishWord(row: Partial<Pick<Row, "flags" | "scores">>): boolean {
  return row.scores?.word === 0 && !hasFault(row);
}
