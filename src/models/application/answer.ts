/** Reads the parts of a reply from an application's answer. */
import { type JsonValue, query } from "jsonpath-rfc9535";
import { unique } from "../../collections.js";
import { isRecord } from "../../data/json.js";
import { InputError, messageOf } from "../../errors.js";
import type { Reply, ToolCall } from "../model.js";
import { splitReasoning } from "../reasoning.js";
import { type Answer, type AnswerEvent, isSet, kindOf } from "./events.js";
import type { ReplyPaths } from "./spec.js";

/** The codes of providers' filters, which an application may pass on in its own error. */
const FILTER_CODE = /content_filter|content_policy_violation/;
/** Half a character or a cursor, which the next event replaces. */
const UNSETTLED = /(?<=.)[\uFFFD▌]+$/;

export function checkPath(path: string, label: string): void {
  try {
    query({}, path);
  } catch (error) {
    throw new InputError(`${label}: ${path} is not a JSONPath. ${messageOf(error)}`);
  }
}

/**
 * A filter picks among a value's members, so one at the root is first tried on a list of the event itself. One that
 * asks for `@.event` also sees a server-sent event as its `event` and `data`.
 */
function matchesIn({ name = "message", data }: AnswerEvent, path: string): unknown[] {
  const roots = [
    ...(path.startsWith("$[?") ? [[data]] : []),
    ...(path.startsWith("$[?@.event") ? [[{ event: name, data }]] : []),
    data,
  ];
  const matches = roots.map((root) => query(root as JsonValue, path)).find(({ length }) => length > 0);
  return matches?.filter((value) => value !== null) ?? [];
}

export function matchesOf({ events }: Answer, path: string | undefined): unknown[] {
  return path === undefined ? [] : events.flatMap((event) => matchesIn(event, path));
}

function firstOf(value: Record<string, unknown>, names: readonly string[]): unknown {
  return names.map((name) => value[name]).find((one) => one !== undefined && one !== null);
}

/** OpenAI's streams send a call in pieces that share an index. A later round uses that index again, with a new id. */
function toolCallsIn(found: readonly unknown[]): ToolCall[] {
  const calls: { index: unknown; id: unknown; name: string; text: string }[] = [];
  for (const value of found.flat()) {
    const outer = isRecord(value) ? value : { name: value };
    const inner = isRecord(outer.function) ? outer.function : outer;
    const given = firstOf(inner, ["arguments", "args", "input", "parameters"]) ?? "";
    const name = String(firstOf(inner, ["name", "toolName", "tool_name", "tool"]) ?? "");
    const text = typeof given === "string" ? given : JSON.stringify(given);
    const { index, id } = outer;
    const open = calls.findLast((call) => index !== undefined && call.index === index);
    if (open && (!id || id === open.id)) {
      open.name ||= name;
      open.text += text;
    } else calls.push({ index, id, name, text });
  }
  return calls.map(({ name, text }, place) => ({ id: `call_${place}`, name, arguments: text || "{}" }));
}

function sourceIdOf(value: unknown): unknown {
  return isRecord(value) ? firstOf(value, ["id", "sourceId", "source", "url", "title", "name"]) : value;
}

function isScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

/** True when a path such as `$.documents[*].id` finds documents, and none of them has that field. */
function missesIds(answer: Answer, path = ""): boolean {
  const [, listPath] = /^(.+\[\*\])[.[]/.exec(path) ?? [];
  return matchesOf(answer, listPath).length > 0 && matchesOf(answer, path).length === 0;
}

/** Some streams send all the text so far in each event, and some send it once more at their end. */
function isLastWhole(pieces: readonly string[]): boolean {
  const last = pieces.at(-1) ?? "";
  const earlier = pieces.slice(0, -1);
  // A model writes 11 as "1" and "1".
  if ([...last].length < 2) return false;
  const grows = earlier.every((piece, index) => pieces[index + 1]?.startsWith(piece.replace(UNSETTLED, "")));
  return grows || last.trim().startsWith(earlier.join("").trim());
}

/** The text, or else the kinds of event that it would mix, such as a status line and the answer. */
function textIn({ events }: Answer, path: string): string | string[] {
  const pieces = events
    .map((event) => ({ kind: kindOf(event), text: matchesIn(event, path).join("") }))
    .filter(({ text }) => text);
  const texts = pieces.map(({ text }) => text);
  if (isLastWhole(texts)) return texts.at(-1) ?? "";
  const kinds = unique(pieces.map(({ kind }) => kind));
  return kinds.length > 1 && !path.startsWith("$[?") ? kinds : texts.join("");
}

/** The refusal of a guardrail or a provider's filter, which may come as an error. */
export function refusalIn(answer: Answer, paths: ReplyPaths): Reply | undefined {
  const isFiltered = FILTER_CODE.test(JSON.stringify(answer.error ?? ""));
  if (!isFiltered && !matchesOf(answer, paths.refused).some(isSet)) return undefined;
  const reply = replyIn(answer, paths);
  return { ...(typeof reply === "string" ? { text: "" } : reply), status: "refused" };
}

/** The reply, or else what the paths have missed. A miss must never be graded as a wrong answer. */
export function replyIn(answer: Answer, paths: ReplyPaths): Reply | string {
  const { text: textPath = "$" } = paths;
  const texts = matchesOf(answer, textPath);
  const toolCalls = toolCallsIn(matchesOf(answer, paths.toolCalls));
  const sources = matchesOf(answer, paths.sources).flat().map(sourceIdOf);
  if (texts.length === 0 && toolCalls.length === 0) return `reply.text, ${textPath}, finds nothing`;
  if (!texts.every(isScalar)) return `reply.text, ${textPath}, finds something that is not text`;
  const text = textIn(answer, textPath);
  if (typeof text !== "string")
    return (
      `reply.text, ${textPath}, finds text in several kinds of event: ${text.join(", ")}. ` +
      "Choose the answer's with a filter, such as $[?@.type=='token'].text or $[?@.event=='token'].data"
    );
  if (toolCalls.some(({ name }) => !name))
    return `reply.toolCalls, ${paths.toolCalls}, finds a call without a name`;
  if (!sources.every(isScalar) || missesIds(answer, paths.sources))
    return `reply.sources, ${paths.sources}, finds something without an id`;
  return {
    status: "answered",
    ...splitReasoning(text),
    ...(toolCalls.length > 0 && { toolCalls, hasRunTools: true }),
    sources: paths.sources === undefined ? undefined : unique(sources.map(String)),
  };
}
