import { isRecord, tryParseJson } from "../../../data/json.js";
import { yamlDocument } from "../../../data/yaml.js";

/** A reply that loops may open more braces than a parser can follow. */
const DEEPEST = 64;
const BRACES_AND_STRINGS = /"(?:\\.|[^"\\\n])*"|[{}]/g;
const BRACES = /[{}]/g;

/** A text up to the brace that closes its first, or else all of it with the missing ones added. */
function closed(text: string, tokens: RegExp): string | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) return text.slice(0, index + 1);
    if (depth > DEEPEST) return undefined;
  }
  return text + "}".repeat(depth);
}

function tryParseLoosely(text: string): unknown {
  try {
    const uncommented = text.replace(/("(?:\\.|[^"\\\n])*"|\S*:\/\/)|\/\/.*/g, "$1");
    const document = yamlDocument(uncommented, { uniqueKeys: false, logLevel: "error" });
    return document.errors.length === 0 ? document.toJS() : undefined;
  } catch {
    return undefined;
  }
}

/** The outermost objects in a text. As in promptfoo, one may have comments or bare keys, or lack its last braces. */
export function jsonObjectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  let start = text.indexOf("{");
  while (start >= 0 && start < text.length - 1) {
    const rest = text.slice(start);
    const strict = closed(rest, BRACES_AND_STRINGS) ?? "";
    const parsed = tryParseJson(strict);
    const candidate = parsed ? strict : (closed(rest, BRACES) ?? "");
    const value = parsed ?? tryParseLoosely(candidate);
    if (isRecord(value)) objects.push(value);
    start = text.indexOf("{", start + (isRecord(value) ? candidate.length : 1));
  }
  return objects;
}
