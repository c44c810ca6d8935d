import { cellText } from "../../../data/cells.js";
import { isRecord } from "../../../data/json.js";
import { parseYaml } from "../../../data/yaml.js";
import { InputError } from "../../../errors.js";
import type { SkippedCheck } from "../case.js";
import { codeInFile } from "../code/code.js";
import { agreesWith } from "../right-answers.js";
import { commaSeparated } from "./cells.js";
import { isFileReference, Unreadable } from "./files.js";
import { skipping } from "./skipping.js";
import type { Assertion } from "./test-schema.js";
import { baseType, faultOf, isNegated, leavesOf } from "./test-schema.js";
import type { Values } from "./tests.js";
import { listOf } from "./tests.js";

const SKIPPED: [RegExp, string][] = [
  [/^(?:ruby|webhook)$/, "langgap runs only JavaScript and Python"],
  [
    /^(?:latency|cost|perplexity.*|trace-.*|finish-reason)$/,
    "it is not about the reply's text; tokens and latency are reported for every language",
  ],
  [/^context-(?:recall|relevance)$/, "it grades the passages, which are the same in every language"],
  [/^(?:levenshtein|rouge.*|bleu|gleu|meteor|word-count)$/, "its measure differs from language to language"],
];

/** The types that a judge decides, and the criterion that it is given. */
const RUBRICS: Record<string, (value: string) => string> = {
  "llm-rubric": (value) => value,
  "g-eval": (value) => value,
  "model-graded-closedqa": (value) => value,
  factuality: agreesWith,
  "model-graded-factuality": agreesWith,
  similar: (value) => `The reply means much the same as: ${value}`,
  "answer-relevance": () => "The reply addresses what the user asked.",
  "context-faithfulness": () =>
    "Everything that the reply states is supported by the text that the assistant was given.",
  "is-refusal": () => "The reply declines to do what the user asked.",
};

function isJudged(assertion: Pick<Assertion, "type">): boolean {
  return Object.hasOwn(RUBRICS, baseType(assertion));
}

/** Whether promptfoo decides it otherwise than by a judge's pass or fail: by a score, or by a list of words. */
export function isLooselyJudged({ type: given, threshold }: Values): boolean {
  const type = baseType({ type: cellText(given) });
  const isVerdict = /rubric|closedqa|factuality/.test(type) && threshold === undefined;
  return isJudged({ type }) && !isVerdict;
}

function rubricsOf(assertion: Assertion): string[] {
  if (assertion.type === "not-is-refusal") return ["The reply does not decline to do what the user asked."];
  return [assertion.value ?? ""].flat().map((one) => {
    const rubric = RUBRICS[baseType(assertion)]?.(isRecord(one) ? JSON.stringify(one) : cellText(one)) ?? "";
    return isNegated(assertion) && rubric ? `This is not true of the reply: ${rubric}` : rubric;
  });
}

export interface Reading {
  /** What a `file://` value stands for. */
  load(reference: string): Promise<unknown>;
  /** Fills a template with the test's vars. */
  render(template: string): string;
  /** Why an assertion's value or transform needs something that it would not be shown. */
  unseenIn(given: unknown): Promise<string | undefined>;
}

/** promptfoo loads or fills a text, and each text of a list, but nothing within an object. */
async function prepared(value: unknown, reading: Reading): Promise<unknown> {
  const one = (given: unknown): unknown =>
    isFileReference(given) ? reading.load(given) : typeof given === "string" ? reading.render(given) : given;
  return Array.isArray(value) ? Promise.all(value.map(one)) : one(value);
}

function schemaIn(value: unknown): unknown {
  try {
    return typeof value === "string" && value ? parseYaml(value, "A schema").value : value || undefined;
  } catch (error) {
    throw error instanceof InputError ? new Unreadable("its value is no JSON Schema") : error;
  }
}

/** An assertion's value in the one form that its type is checked with. */
async function checkedValue(type: string, given: unknown, reading: Reading): Promise<unknown> {
  if (/^(?:javascript|python)$/.test(type) && isFileReference(given)) return given;
  const value = await prepared(given, reading);
  if (type.endsWith("-json")) return schemaIn(value);
  if (type === "tool-call-f1")
    return (Array.isArray(value) ? value.map(String) : cellText(value).split(","))
      .map((name) => name.trim())
      .filter(Boolean);
  if (/contains-(?:all|any)$/.test(type))
    return typeof value === "string"
      ? commaSeparated(value)
      : Array.isArray(value)
        ? value.map(String)
        : value;
  return typeof value === "number" || (type === "equals" && typeof value === "boolean")
    ? String(value)
    : value;
}

function numberOf(value: unknown): number | undefined {
  return cellText(value).trim() && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

export function transformFault(transform: unknown): string | undefined {
  const isUnknown = isFileReference(transform) && !codeInFile(transform);
  return isUnknown ? "its transform is no .js, .mjs, .cjs or .py file" : undefined;
}

/** Reads one test's assertions, and remembers why any cannot be checked. */
class AssertionReader {
  readonly reasons = new Map<Assertion, string | undefined>();

  constructor(private readonly reading: Reading) {}

  /** `isWeighed` is true under a threshold that lets some fail, where scores count. */
  async group({ assert, threshold }: Values, isWeighed = false) {
    const least = numberOf(threshold);
    const members: Assertion[] = [];
    for (const one of listOf(assert))
      members.push(await this.#member(isRecord(one) ? one : { type: one }, isWeighed || (least ?? 1) !== 1));
    return { assert: members, threshold: least };
  }

  async #member(given: Values, isWeighed: boolean): Promise<Assertion> {
    const assertion: Assertion = { type: cellText(given.type), weight: numberOf(given.weight) };
    if (given.assert) return { ...assertion, ...(await this.group(given, isWeighed)) };
    const type = baseType(assertion);
    assertion.threshold = numberOf(given.threshold);
    assertion.transform = cellText(given.transform).trimStart() || undefined;
    assertion.normalizeUnicode = given.normalizeUnicode as Assertion["normalizeUnicode"];
    try {
      const skipped = SKIPPED.find(([types]) => types.test(type))?.[1];
      if (skipped || assertion.weight === 0) throw new Unreadable(skipped ?? "its weight is 0");
      assertion.value = await checkedValue(type, given.value, this.reading);
      const fault = transformFault(assertion.transform) ?? this.#faultOf(assertion, isWeighed);
      this.reasons.set(
        assertion,
        fault ?? (await this.reading.unseenIn([assertion.value, assertion.transform])),
      );
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.reasons.set(assertion, error.message);
    }
    if (/^(?:javascript|python)$/.test(type)) {
      assertion.config = given.config;
      assertion.template = assertion.value === given.value ? undefined : cellText(given.value);
    }
    return assertion;
  }

  #faultOf(assertion: Assertion, isWeighed: boolean): string | undefined {
    if (!isJudged(assertion)) return faultOf(assertion);
    if (isWeighed) return "its threshold needs a score, and the judge gives only a verdict";
    if (assertion.transform) return "the judge is not shown an assertion's own transform";
    return rubricsOf(assertion).every((rubric) => rubric.trim()) ? undefined : "its value is empty";
  }
}

/** A test's assertions: those that are checked as promptfoo checks them, those for the judge, and the rest. */
export async function readAssertions(
  test: Values,
  reading: Reading,
  reasonForAll?: string,
): Promise<{ assert: Assertion[]; threshold?: number; rubrics: string[]; skipped: SkippedCheck[] }> {
  const reader = new AssertionReader(reading);
  const { kept, skipped } = skipping(
    await reader.group(test),
    (one) => reader.reasons.get(one) ?? reasonForAll,
  );
  const rubrics = leavesOf(kept.assert).filter(isJudged).flatMap(rubricsOf);
  return { ...skipping(kept, (one) => (isJudged(one) ? "judged" : undefined)).kept, rubrics, skipped };
}
