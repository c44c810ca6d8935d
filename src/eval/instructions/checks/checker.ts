import { z } from "zod";
import type { Detector } from "../../../language/detection.js";
import type { MorphemeAnalyser } from "../../../language/morphemes.js";
import type { LanguagePack } from "../../../language/pack.js";
import { COMPARISONS, type Comparison, type Profile } from "../profile.js";
import type { RuleSet } from "../rule-set.js";
import { strip } from "./python-text.js";

export interface Verdict {
  passed: boolean;
  /** What was found and what was wanted, such as "3 words contain ñ, 5 wanted". */
  reason: string;
}

export interface CheckContext {
  pack: LanguagePack;
  profile: Profile;
  rules: RuleSet;
  detect: Detector;
  /** The pack of a language that an instruction asks for. */
  packOf(language: string): LanguagePack | undefined;
  morphemes: MorphemeAnalyser;
}

/** A kind of verifiable instruction, with the code that tells whether a reply obeys it. `checker` makes one. */
export interface Checker<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** The instruction's `kwargs`. */
  arguments: Shape;
  check(text: string, values: z.infer<z.ZodObject<Shape>>, context: CheckContext): Verdict;
  /** Says why the check would be unfair or meaningless in a language. */
  obstacle?(pack: LanguagePack, values: z.infer<z.ZodObject<Shape>>): string | undefined;
  /** True for kinds that only some languages have, which are reported apart. */
  specific?: boolean;
  /** True when an obedient reply may look like another language to the detector. */
  hidesLanguage?: boolean;
  usesMorphemes?: boolean;
}

export type Checkers = Record<string, Checker>;

/**
 * Defines a kind of verifiable instruction for `runFollow` or `scoreFollow`. It ties `check` to the types of
 * `arguments`.
 */
export function checker<Shape extends z.ZodRawShape>(definition: Checker<Shape>): Checker {
  return definition as unknown as Checker;
}

export const count = z.int("must be a whole number").nonnegative();
export const phrase = z
  .string()
  .transform((text) => strip(text))
  .refine(Boolean, "must not be empty");
export const phrases = z.array(z.string().refine((text) => text.trim(), "must not be empty")).min(1);
/** A pack's words for a relation have become its sign by the time this is checked. */
export const relation = z.enum(COMPARISONS, 'must be one of the language\'s relations, such as "at least"');

const WANTED: Record<Comparison, string> = {
  "<": "fewer than ",
  "<=": "at most ",
  "=": "",
  ">=": "at least ",
};

/** Compares a count with its target. `described` words the count, as in "3 words". */
export function compare(found: number, described: string, comparison: Comparison, target: number): Verdict {
  const passed = { "<": found < target, "<=": found <= target, "=": found === target, ">=": found >= target }[
    comparison
  ];
  return { passed, reason: `${described}, ${WANTED[comparison]}${target} wanted` };
}

export function verdict(passed: boolean, ifPassed: string, ifFailed: string): Verdict {
  return { passed, reason: passed ? ifPassed : ifFailed };
}

/** Passes when none of the offenders was found. */
export function noneOf(offenders: readonly string[], what: string): Verdict {
  const examples = [...new Set(offenders)].slice(0, 5).map(quoted).join(", ");
  return verdict(offenders.length === 0, `no ${what}`, `has ${examples}, no ${what} wanted`);
}

export function quoted(text: string): string {
  const characters = [...text.slice(0, 100)];
  return `“${characters.slice(0, 40).join("")}${characters.length > 40 ? "…" : ""}”`;
}

export function needsScript(script: string): (pack: LanguagePack) => string | undefined {
  return ({ scripts }) => (scripts.includes(script) ? undefined : `the language is not written in ${script}`);
}
