import { isRecord } from "../../data/json.js";
import type { Turn } from "../../models/model.js";
import type { Entry, Expect, UserCase } from "./case.js";
import type { DEPLOYED_PARTS } from "./options.js";

/** What stays as it is deployed unless `--localise` names it. */
export type DeployedPart = (typeof DEPLOYED_PARTS)[number];

/** A `phrase` is something that a reply is expected to hold. */
export type TextKind = "message" | "phrase";

/** Code, addresses, slots, ISO dates, and words that mix letters with digits or underscores. */
const PROTECTED =
  /```.*?```|`[^`\n]+`|https?:\/\/[^\s<>"]*[^\s<>".,;:!?)]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\{\{[^{}]+\}\}|\$?\{\w+\}|\b\d{4}-\d\d-\d\d\b|\b[A-Za-z]+(?:_[A-Za-z\d]+)+\b|\b[A-Z]+[-#]?\d[A-Z\d]*(?:-[A-Z\d]+)*\b|\b[a-z]+(?:[A-Z][a-z]+)+\b|#\d+/gs;
/** The arguments of instruction checks that are words of the reply. */
const WORDED_ARGUMENTS = [
  "keyword",
  "keywords",
  "forbidden_words",
  "end_phrase",
  "start_phrase",
  "first_word",
  "section_spliter",
  "prompt_to_repeat",
  "answers",
  "options",
];

/** The parts of a text that a translation must keep to the letter. */
export function protectedSpans(text: string): string[] {
  return text.match(PROTECTED) ?? [];
}

/** Whether a text has words that another language would put otherwise. `USD` and `OK` are the same in any. */
export function isWorded(text: string): boolean {
  return /\p{L}{2}|\p{Lo}/u.test(text.replace(PROTECTED, "").replace(/\b[A-Z]{1,4}\b/g, ""));
}

/** The fields of a case that a translation may hold, side by side. `input` is its `messages`. */
export interface Parts
  extends Pick<Entry, "followUps" | "system" | "template" | "context" | "tools">,
    Omit<Expect, "matches" | "rubric" | "code" | "promptfoo"> {
  input?: Turn[];
}

export type PartName = keyof Parts;

/** The expectations that are words of the reply. */
const WORDED_PARTS = ["equals", "contains", "containsAny", "lacks", "checks"] as const;
/** No translator changes these, but a person may: a price, or a city as a tool is given it. */
export const VALUE_PARTS = ["number", "label", "json", "schema", "tool"] as const;
const EXPECTED_PARTS = [...WORDED_PARTS, ...VALUE_PARTS];

type Change = (text: string, kind: TextKind) => string;
type Fields = Partial<
  Pick<Entry, "messages" | "followUps" | "system" | "template" | "context" | "tools" | "expect">
>;

export function partNames(parts: Parts): PartName[] {
  return Object.keys(parts) as PartName[];
}

export function pickParts(parts: Parts, names: readonly PartName[]): Parts {
  // A loop, since this runs some hundred times for each case.
  const picked: Record<string, unknown> = {};
  for (const name of names) if (parts[name] !== undefined) picked[name] = parts[name];
  return picked;
}

export function partsOf({
  messages,
  followUps,
  system,
  template,
  context,
  tools,
  expect = {},
}: Fields): Parts {
  const all = { input: messages, followUps, system, template, context, tools };
  return Object.assign(pickParts(all, partNames(all)), pickParts(expect, EXPECTED_PARTS));
}

/** The opposite of `partsOf`. */
export function asCaseFields(parts: Parts): Fields {
  return {
    ...(parts.input && { messages: parts.input }),
    ...pickParts(parts, ["followUps", "system", "template", "context", "tools"]),
    expect: pickParts(parts, EXPECTED_PARTS),
  };
}

function mapDescriptions<Value>(value: Value, change: Change): Value {
  if (Array.isArray(value)) return value.map((inner) => mapDescriptions(inner, change)) as Value;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    key === "description" && typeof inner === "string"
      ? change(inner, "message")
      : mapDescriptions(inner, change),
  ]);
  return Object.fromEntries(entries);
}

/** The same parts with each of their texts changed. An assistant's earlier turns are in the user's language too. */
export function mapTexts(parts: Parts, also: readonly DeployedPart[], change: Change): Parts {
  const message = (text: string): string => change(text, "message");
  function phrases<Value>(value: Value): Value {
    if (Array.isArray(value)) return value.map(phrases) as Value;
    return typeof value === "string" ? (change(value, "phrase") as Value) : value;
  }
  const isTranslated = ({ role }: Turn): boolean =>
    role !== "tool" && (role !== "system" || also.includes("system"));
  const { input, followUps, system, template, context, tools, checks } = parts;
  const changed = pickParts(parts, partNames(parts));
  if (input)
    changed.input = input.map((turn) =>
      isTranslated(turn) ? { ...turn, content: message(turn.content) } : turn,
    );
  if (followUps) changed.followUps = followUps.map(message);
  if (system) changed.system = message(system);
  if (template) changed.template = message(template);
  if (context) changed.context = context.map(message);
  if (tools) changed.tools = mapDescriptions(tools, change);
  if (parts.equals !== undefined) changed.equals = phrases(parts.equals);
  if (parts.contains) changed.contains = phrases(parts.contains);
  if (parts.containsAny) changed.containsAny = phrases(parts.containsAny);
  if (parts.lacks) changed.lacks = phrases(parts.lacks);
  if (checks)
    changed.checks = checks.map((check) => {
      const worded = WORDED_ARGUMENTS.filter((name) => name in check);
      return { ...check, ...Object.fromEntries(worded.map((name) => [name, phrases(check[name])])) };
    });
  return changed;
}

/** The texts of some parts, in order. */
export function listTexts(
  parts: Parts,
  also: readonly DeployedPart[] = [],
): [text: string, kind: TextKind][] {
  const texts: [string, TextKind][] = [];
  mapTexts(parts, also, (text, kind) => {
    texts.push([text, kind]);
    return text;
  });
  return texts;
}

/** The names of the expectations that are bound to a language. */
export function wordedExpectations(expect: Expect): PartName[] {
  return WORDED_PARTS.filter((name) => expect[name] && hasWords(pickParts(expect, [name]), []));
}

/** The parts of a case that a translator renders. */
export function partsToTranslate(source: UserCase, also: readonly DeployedPart[]): Parts {
  const deployed = also.flatMap((part): PartName[] => (part === "system" ? ["system", "template"] : [part]));
  return pickParts(partsOf(source), [
    "input",
    "followUps",
    ...deployed,
    ...wordedExpectations(source.expect),
  ]);
}

export function hasWords(parts: Parts, also: readonly DeployedPart[]): boolean {
  return listTexts(parts, also).some(([text]) => isWorded(text));
}

/** A text without its letter case, spaces and punctuation, so that copies are equal. A number keeps its sign and marks. */
export function essenceOf(text: string): string {
  const kept = text
    .normalize("NFKC")
    .toLowerCase()
    .match(/-?\d+(?:\p{P}\d+)*|[\p{L}\p{M}\p{N}\p{S}%]/gu);
  return kept?.join("") ?? text;
}
