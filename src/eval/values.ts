import { itemAt, unique } from "../collections.js";
import { cellText } from "../data/cells.js";
import { isRecord } from "../data/json.js";
import { plainDigits, plainNumbers } from "../language/answers/numbers.js";
import type { AnswerWording } from "../language/answers/wording.js";
import { counted, listed } from "../language/english.js";
import { caseless } from "../language/patterns.js";
import type { Tool, ToolCall } from "../models/model.js";
import { argumentsOf } from "../models/tool-format.js";
import type { Cause } from "../scorecard/causes.js";

export interface Mismatch {
  cause: Cause;
  reason: string;
}

export interface ValueContext {
  language: string;
  wording: AnswerWording;
  /** Whether a word or two are in the user's language and not the application's. */
  looksTranslated(text: string): boolean;
}

type Schema = Record<string, unknown> | undefined;

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)/;

function shown(value: unknown): string {
  return (JSON.stringify(value) ?? "nothing").slice(0, 80);
}

function schemaAt(schema: Schema, key: string): Schema {
  const inner = isRecord(schema?.properties) ? schema.properties[key] : undefined;
  return isRecord(inner) ? inner : undefined;
}

function isSameScalar(expected: unknown, given: unknown, language: string): boolean {
  if (typeof expected === "number")
    return typeof given !== "boolean" && cellText(given).trim() !== "" && Number(given) === expected;
  const plain = (value: unknown): string =>
    caseless(cellText(value).normalize().trim(), /^[\0-\x7f]*$/.test(cellText(value)) ? "en" : language);
  return (
    expected === given ||
    (given !== null && expected !== null && typeof given !== "object" && plain(expected) === plain(given))
  );
}

/** The same day in another order, script or calendar, or the day and month swapped. */
function isLocalDate(expected: string, given: string, language: string): boolean {
  const [, year, month, day] = (ISO_DATE.exec(expected) ?? []).map(Number);
  const parts = (plainDigits(given).match(/\d+/g) ?? []).slice(0, 3).map(Number);
  if (year !== undefined) {
    const calendar = new Intl.DateTimeFormat(language, {
      year: "numeric",
      timeZone: "UTC",
      numberingSystem: "latn",
    });
    const ownYear = Number(/\d+/.exec(calendar.format(Date.UTC(year, Number(month) - 1, day))));
    if (ownYear !== year && parts.includes(ownYear)) return true;
  }
  const hasYear = parts.some((part) => part === year || part === Number(year) % 100);
  return (
    year !== undefined &&
    hasYear &&
    parts.includes(day ?? 0) &&
    (parts.includes(month ?? 0) || (parts.length === 2 && /\p{L}{3}/u.test(given)))
  );
}

/** The right digits at the wrong size, or only those before a separator, as 4.275 or 4275 for 4.275,35. */
function isMisread(expected: number, given: number): boolean {
  // A small whole number has no separator to misread.
  if (Number.isInteger(expected) && Math.abs(expected) < 1000) return false;
  const digitsOf = (number: number): string =>
    String(number)
      .replace(/\D/g, "")
      .replace(/^0+|0+$/g, "");
  const expectedDigits = digitsOf(expected);
  const got = digitsOf(given);
  return (got.length > 1 && expectedDigits.startsWith(got)) || got === expectedDigits;
}

function causeOf(expected: unknown, given: unknown, schema: Schema, context: ValueContext): Cause {
  if (given === undefined || given === null) return "missing value";
  if (
    typeof expected === "number" &&
    typeof given === "number" &&
    Math.abs(expected) !== Math.abs(given) &&
    isMisread(expected, given)
  )
    return "misread number";
  if (typeof given !== "string") return "wrong value";
  if (typeof expected === "string" && isLocalDate(expected, given, context.language)) return "local date";
  const digits = plainDigits(given).trim();
  const isSameNumber = [digits, plainNumbers(digits, context.wording.numbers).trim()].some((text) =>
    isSameScalar(expected, text, "en"),
  );
  if (/\p{Nd}/u.test(given) && isSameNumber) return "local digits";
  const allowed = schema?.enum;
  if (Array.isArray(allowed) && allowed.includes(given)) return "wrong value";
  if (Array.isArray(allowed)) return context.looksTranslated(given) ? "translated enum value" : "wrong value";
  return context.looksTranslated(given) === context.looksTranslated(cellText(expected))
    ? "wrong value"
    : "translated value";
}

/** The first way in which `given` fails to hold `expected`. It may hold more keys. */
export function mismatchIn(
  expected: unknown,
  given: unknown,
  schema: Schema,
  context: ValueContext,
  path = "",
): Mismatch | undefined {
  const at = (key: string | number): string => (path ? `${path}.${key}` : String(key));
  if (isRecord(expected) && isRecord(given)) {
    const strange = Object.keys(given).find(
      (key) => !(key in expected) && !schemaAt(schema, key) && context.looksTranslated(key),
    );
    for (const [key, value] of Object.entries(expected)) {
      if (!(key in given) && strange)
        return { cause: "translated key", reason: `has the key "${strange}", and lacks "${key}"` };
      const failure = mismatchIn(value, given[key], schemaAt(schema, key), context, at(key));
      if (failure) return failure;
    }
    return undefined;
  }
  if (Array.isArray(expected) && Array.isArray(given) && expected.length === given.length) {
    const items = isRecord(schema?.items) ? schema.items : undefined;
    return expected
      .map((value, index) => mismatchIn(value, given[index], items, context, at(index)))
      .find(Boolean);
  }
  const isEnum = Array.isArray(schema?.enum);
  if (
    expected === null
      ? given === null || given === undefined
      : isEnum
        ? expected === given
        : typeof expected !== "object" && isSameScalar(expected, given, context.language)
  )
    return undefined;
  return {
    cause: causeOf(expected, given, schema, context),
    reason: `${path || "it"} is ${shown(given)}, and ${shown(expected)} is wanted`,
  };
}

/** What a schema's enums and required keys rule out, whether or not a value is expected there. */
export function mismatchAgainst(
  schema: Schema,
  given: unknown,
  context: ValueContext,
  path = "",
): Mismatch | undefined {
  if (Array.isArray(schema?.enum) && !schema.enum.includes(given) && given !== null) {
    const cause =
      typeof given === "string" && context.looksTranslated(given) ? "translated enum value" : "wrong value";
    return { cause, reason: `${path} is ${shown(given)}, which is not one of ${schema.enum.join(", ")}` };
  }
  if (Array.isArray(given))
    return given
      .map((item) => mismatchAgainst(isRecord(schema?.items) ? schema.items : undefined, item, context, path))
      .find(Boolean);
  if (!isRecord(given)) return undefined;
  const lacking = Array.isArray(schema?.required)
    ? schema.required.find((key) => !(key in given))
    : undefined;
  if (lacking) return mismatchIn({ [lacking]: "a value" }, given, schema, context, path);
  return Object.entries(given)
    .map(([key, value]) =>
      mismatchAgainst(schemaAt(schema, key), value, context, path ? `${path}.${key}` : key),
    )
    .find(Boolean);
}

interface ExpectedCall {
  name?: string;
  arguments?: Record<string, unknown>;
}

function mismatchInCall(
  expected: ExpectedCall,
  call: ToolCall,
  tools: readonly Tool[],
  context: ValueContext,
): Mismatch | undefined {
  const given = argumentsOf(call);
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool && tools.length > 0)
    return { cause: "wrong tool", reason: `called ${call.name}, which is not among the tools` };
  if (!given) return { cause: "invalid JSON", reason: `the arguments of ${call.name} are not a JSON object` };
  return (
    mismatchIn(expected.arguments ?? {}, given, tool?.parameters, context) ??
    mismatchAgainst(tool?.parameters, given, context)
  );
}

/** Gives as many expected calls as it can a call of their own. `fitting` lists the calls that each would accept. */
function assignCalls(fitting: readonly (readonly ToolCall[])[]): Map<ToolCall, number> {
  const owners = new Map<ToolCall, number>();
  function place(index: number, tried: Set<ToolCall>): boolean {
    return itemAt(fitting, index).some((call) => {
      if (tried.has(call)) return false;
      tried.add(call);
      const owner = owners.get(call);
      if (owner !== undefined && !place(owner, tried)) return false;
      owners.set(call, index);
      return true;
    });
  }
  for (const index of fitting.keys()) place(index, new Set());
  return owners;
}

/** Each expected call needs a call of its own, in any order. None expected means that none may be made. */
export function mismatchInCalls(
  expected: readonly ExpectedCall[],
  calls: readonly ToolCall[],
  tools: readonly Tool[],
  context: ValueContext,
): Mismatch | undefined {
  const names = listed(unique(calls.map(({ name }) => name)));
  if (expected.length === 0)
    return calls.length > 0
      ? { cause: "needless tool call", reason: `called ${names}, and no call is wanted` }
      : undefined;
  const named = ({ name }: ExpectedCall): ToolCall[] =>
    calls.filter((call) => call.name === (name ?? call.name));
  const owners = assignCalls(
    expected.map((one) => named(one).filter((call) => !mismatchInCall(one, call, tools, context))),
  );
  const met = new Set(owners.values());
  const unmet = expected.find((_, index) => !met.has(index));
  if (!unmet) return undefined;
  const { name = "one" } = unmet;
  if (calls.length === 0) return { cause: "no tool call", reason: `called no tool, and ${name} is wanted` };
  if (named(unmet).length === 0)
    return { cause: "wrong tool", reason: `called ${names}, and ${name} is wanted` };
  const spare = named(unmet).find((call) => !owners.has(call));
  if (spare) return mismatchInCall(unmet, spare, tools, context);
  return {
    cause: "no tool call",
    reason: `made ${counted(calls.length, "call")}, and ${expected.length} are wanted`,
  };
}
