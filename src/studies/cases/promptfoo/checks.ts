import { isDeepStrictEqual } from "node:util";
import { unique } from "../../../collections.js";
import { isRecord, tryParseJson } from "../../../data/json.js";
import { quote } from "../../../eval/translation/faults.js";
import type { Mismatch } from "../../../eval/values.js";
import { mismatchIn } from "../../../eval/values.js";
import { holds, withPlainNumbers } from "../../../language/answers/holding.js";
import { asciiDigits } from "../../../language/digits.js";
import { listed } from "../../../language/english.js";
import { unpacked } from "../../../models/foreign-messages.js";
import type { Tool } from "../../../models/model.js";
import { withinTimeLimit } from "../../../time-limit.js";
import type { TextContext } from "../text-grades.js";
import { bare, hasForm, missing, schemaFailure, withEnglishStops } from "../text-grades.js";
import { jsonObjectsIn } from "./json-objects.js";
import type { Rendered } from "./phrases.js";
import { isAmount } from "./phrases.js";
import type { Assertion, ExactType } from "./test-schema.js";
import { isNegated } from "./test-schema.js";

/** What an assertion is checked on. */
export interface Subject {
  /** The reply as promptfoo holds it: a text, tool calls, or what a transform made of it. */
  output: unknown;
  /** The same as text. */
  text: string;
  tools: readonly Tool[];
  context: TextContext;
  /** Absent in the language that the test was written in. */
  translate?(phrase: string): Rendered;
}

/** How an assertion fares before any `not-` turns it round. */
export interface Finding {
  /** Absent when it holds. */
  mismatch?: Mismatch;
  /** For one that holds: what the reply has, and the cause where that is forbidden. */
  found: Mismatch;
  /** For a type that gives more than 0 or 1. */
  score?: number;
}

type Check = (assertion: Assertion, subject: Subject) => Finding;
type Matcher = (text: string, phrase: string) => boolean;

/** Looks for an assertion's phrases to the letter, and for their translations more loosely. */
function phraseCheck(
  needs: "all" | "any",
  verbs: [found: string, absent: string],
  isThere: Matcher,
  isLooselyThere: (phrase: string, subject: Subject, assertion: Assertion) => boolean,
): Check {
  return (assertion, subject) => {
    const { type, value, normalizeUnicode } = assertion;
    const form = /^(?:not-)?(?:contains|equals)$/.test(type) && normalizeUnicode;
    const normal = (text: string): string => (form ? text.normalize(form === true ? "NFC" : form) : text);
    const searches = [value as string | string[]].flat().map((phrase) => {
      if (isThere(normal(subject.text), normal(phrase))) return { found: phrase, shown: [] };
      const { phrases = [], needsAll = false } = subject.translate?.(phrase) ?? {};
      const absent = phrases.filter((one) => !isLooselyThere(one, subject, assertion));
      const found = needsAll && absent.length > 0 ? undefined : phrases.find((one) => !absent.includes(one));
      return { found, shown: absent.length > 0 ? absent : [phrase] };
    });
    const found = unique(searches.flatMap((search) => search.found ?? []));
    const failed = searches.filter((search) => search.found === undefined);
    const isMet = needs === "all" ? failed.length === 0 : failed.length < searches.length;
    const shown = unique(failed.slice(0, needs === "all" ? 1 : undefined).flatMap((search) => search.shown));
    return {
      mismatch: isMet ? undefined : missing(shown, verbs[1]),
      found: { cause: "forbidden words", reason: `${verbs[0]} ${listed(found.map(quote))}` },
    };
  };
}

function containing(needs: "all" | "any", fold = (text: string): string => text): Check {
  const includes: Matcher = (text, phrase) => fold(text).includes(fold(phrase));
  return phraseCheck(needs, ["has", "lacks"], includes, (phrase, { text, context }, assertion) => {
    if (holds(text, phrase, context)) return true;
    // `day` is found in "days", so `Tag` must be found in "Tage". A short forbidden word still has to stand alone.
    return !isNegated(assertion) && (includes(text, phrase) || hasForm(text, phrase, context));
  });
}

const lowerCase = (text: string): string => text.toLowerCase();

const equalsText = phraseCheck(
  "all",
  ["is", "is not"],
  (text, phrase) => text === phrase,
  (phrase, subject) =>
    isAmount(phrase) ? anglicised(subject) === phrase : bare(subject.text) === bare(phrase),
);

const NOT_JSON: Mismatch = { cause: "invalid JSON", reason: "is not JSON" };

const equals: Check = (assertion, subject) => {
  const { value } = assertion;
  if (typeof value === "string") return equalsText(assertion, subject);
  const given = tryParseJson(subject.text);
  const found: Mismatch = { cause: "wrong value", reason: `is ${quote(JSON.stringify(value))}` };
  if (given === undefined) return { mismatch: NOT_JSON, found };
  if (isDeepStrictEqual(given, value)) return { found };
  const inexact: Mismatch = {
    cause: "wrong value",
    reason: `is not exactly ${quote(JSON.stringify(value))}`,
  };
  return { mismatch: mismatchIn(value, given, undefined, subject.context) ?? inexact, found };
};

/** A translated reply with its digits, its numbers' marks and its full stops as English writes them. */
function anglicised({ text, context }: Subject): string {
  return withEnglishStops(asciiDigits(text)).replace(/\d[\d.,'’\u00a0\u202f٫٬]*\d/g, (numeral) => {
    const plain = withPlainNumbers(numeral, context.wording.numbers);
    const isGrouped = plain.length < numeral.length;
    return isGrouped ? plain.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en")) : plain;
  });
}

const regex: Check = (assertion, subject) => {
  const expression = new RegExp(String(assertion.value));
  const { text, translate } = subject;
  const forms = translate ? [text, isNegated(assertion) ? asciiDigits(text) : anglicised(subject)] : [text];
  const isMatched = withinTimeLimit(`The expression ${expression}`, () =>
    forms.some((one) => expression.test(one)),
  );
  return {
    mismatch: isMatched ? undefined : { cause: "wrong answer", reason: `does not match ${expression}` },
    found: { cause: "wrong answer", reason: `matches ${expression}` },
  };
};

function jsonCheck(valuesIn: (text: string) => unknown[], absent: Mismatch, verb: string): Check {
  return ({ value: schema }, { text, context }) => {
    const failures = valuesIn(text).map((one) =>
      isRecord(schema) ? schemaFailure(schema, one, context) : undefined,
    );
    return {
      mismatch: failures.includes(undefined) ? undefined : (failures[0] ?? absent),
      found: { cause: "wrong answer", reason: `${verb} JSON${schema ? " that fits the schema" : ""}` },
    };
  };
}

/** The `name` and `arguments` of each call in an output, which is a list of calls, a single one or a whole message. */
function callsIn(output: unknown): Record<string, unknown>[] {
  const calls = isRecord(output) ? (output.tool_calls ?? output.function_call ?? output) : output;
  return [calls]
    .flat()
    .filter(isRecord)
    .map((call) => (isRecord(call.function) ? call.function : call))
    .filter(({ name }) => typeof name === "string");
}

const NO_CALL: Mismatch = { cause: "no tool call", reason: "called no tool" };

function callFailure(call: Record<string, unknown>, { tools, context }: Subject): Mismatch | undefined {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) return { cause: "wrong tool", reason: `called ${call.name}, which is not among the tools` };
  const given = typeof call.arguments === "string" ? tryParseJson(call.arguments) : undefined;
  if (given === undefined)
    return { cause: "invalid JSON", reason: `the arguments of ${call.name} are not JSON` };
  return schemaFailure(tool.parameters, given, context);
}

/** OpenAI gives a list of calls under `tools`, and a lone call under `functions`. */
function isListOfCalls(output: unknown): boolean {
  return Array.isArray(isRecord(output) ? output.tool_calls : output);
}

/** `layout` names the setting of OpenAI's under which the calls must have been made, if the assertion asks for one. */
function validCalls(layout?: "tools" | "functions"): Check {
  return (_, subject) => {
    const calls = callsIn(subject.output);
    const found: Mismatch = { cause: "needless tool call", reason: "made valid calls" };
    if (calls.length === 0) return { mismatch: NO_CALL, found };
    if (layout && isListOfCalls(subject.output) !== (layout === "tools"))
      return { mismatch: { cause: "no tool call", reason: `made no call under "${layout}"` }, found };
    return { mismatch: calls.map((call) => callFailure(call, subject)).find(Boolean), found };
  };
}

/** The harmonic mean of the share of the called tools that are expected, and of the expected that are called. */
const toolCallF1: Check = ({ value, threshold = 1 }, { output }) => {
  const expected = unique(value as string[]);
  const given = unpacked(output);
  // In a text, a lone object with a name is no call.
  const isCalls = typeof output !== "string" || !isRecord(given) || "tool_calls" in given || "type" in given;
  const called = isCalls ? unique(callsIn(given).map(({ name }) => String(name))) : [];
  const shared = called.filter((name) => expected.includes(name)).length;
  const precision = shared / called.length;
  const recall = shared / expected.length;
  const score = shared === 0 ? 0 : (2 * precision * recall) / (precision + recall);
  const made = `called ${listed(called) || "no tool"}`;
  const cause =
    called.length === shared
      ? "no tool call"
      : shared === expected.length
        ? "needless tool call"
        : "wrong tool";
  return {
    mismatch: score >= threshold ? undefined : { cause, reason: `${made}, and not just ${listed(expected)}` },
    found: { cause: "wrong tool", reason: made },
    score,
  };
};

/** Every type that needs neither code nor a judge. */
export const CHECKS: Record<Exclude<ExactType, "javascript" | "python">, Check> = {
  equals,
  contains: containing("all"),
  icontains: containing("all", lowerCase),
  "contains-all": containing("all"),
  "icontains-all": containing("all", lowerCase),
  "contains-any": containing("any"),
  "icontains-any": containing("any", lowerCase),
  "starts-with": phraseCheck(
    "all",
    ["starts with", "does not start with"],
    (text, phrase) => text.startsWith(phrase),
    (phrase, { text }) => bare(text).startsWith(bare(phrase)),
  ),
  regex,
  "is-json": jsonCheck((text) => [tryParseJson(text)].filter((one) => one !== undefined), NOT_JSON, "is"),
  "contains-json": jsonCheck(
    jsonObjectsIn,
    { cause: "invalid JSON", reason: "holds no JSON object" },
    "holds",
  ),
  "is-valid-openai-tools-call": validCalls("tools"),
  "is-valid-openai-function-call": validCalls("functions"),
  "is-valid-function-call": validCalls(),
  "tool-call-f1": toolCallF1,
};
