import { InputError, messageOf } from "../errors.js";
import { LIMITS } from "./limits.js";
import { type Line, readLinesInBatches, readText } from "./text-files.js";

/** A record of a user's file. */
export interface Row {
  /** Where it starts, counted from 1: a line of text, a row of a sheet, or a place in an array. */
  line: number;
  values: Record<string, unknown>;
  /** Where a workbook's rows come from several. */
  sheet?: string;
  /** With `keepsNumbers`: the cells of a workbook that are numbers, as they are stored. */
  numbers?: Record<string, number>;
}

export function placeOf(path: string, { line, sheet }: Row): string {
  return sheet === undefined ? `${path}:${line}` : `${path}, sheet "${sheet}", row ${line}`;
}

/** Receives a malformed record's line and fault, so that reading can go on past it. */
export type OnMalformed = (line: number, problem: string) => void;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((inner) => nestsDeeper(inner, levels - 1));
  for (const key in value) if (nestsDeeper(value[key as keyof object], levels - 1)) return true;
  return false;
}

/** `JSON.parse` takes any depth, but whatever then walks the value would run out of stack. */
function parseJson(text: string): unknown {
  const value = JSON.parse(text);
  if (nestsDeeper(value, LIMITS.nesting))
    throw new RangeError(`nested more than ${LIMITS.nesting} levels deep`);
  return value;
}

/** Undefined when the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

const STRING_OR_NON_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g;

/** Python writes `NaN` and `Infinity` into files as if they were JSON. They are read as null. */
function parseStored(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    return parseJson(text.replace(STRING_OR_NON_NUMBER, (_, string) => string ?? "null"));
  }
}

export async function readJson(path: string): Promise<unknown> {
  return parseJsonFile(await readText(path), path);
}

export function parseJsonFile(text: string, path: string): unknown {
  try {
    return parseStored(text);
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new InputError(`${path}${line}: not valid JSON (${messageOf(error)})`);
  }
}

export function stopAtMalformed(path: string): OnMalformed {
  return (line, problem) => {
    throw new InputError(`${path}:${line}: ${problem}`);
  };
}

/** Other layouts that are saved under the name of JSON Lines, by the look of a line. */
const NOT_JSON_LINES: [look: RegExp, cause: string][] = [
  [
    /^\s*\[/,
    "this line starts a list, and not an object. If the file is one JSON array, end its name in .json",
  ],
  [/^\s*\{\s*$/, "this object is spread over several lines. Write each object on one line"],
  [/\}\r+\{/, "its lines end in a carriage return alone. Save the file with LF or CRLF line endings"],
];

function otherLayoutOf(text: string): string | undefined {
  return NOT_JSON_LINES.find(([look]) => look.test(text))?.[1];
}

/** Undefined for a malformed line, where `onMalformed` lets reading go on. */
export function parseJsonLine({ line, text }: Line, onMalformed: OnMalformed): Row | undefined {
  let values: unknown;
  try {
    values = parseStored(text);
  } catch (error) {
    const fault = `not valid JSON (${messageOf(error)}); each line must hold one whole object`;
    onMalformed(line, otherLayoutOf(text) ?? fault);
    return undefined;
  }
  if (isRecord(values)) return { line, values };
  onMalformed(line, otherLayoutOf(text) ?? "each line must hold one JSON object");
  return undefined;
}

export async function* readJsonLines(
  path: string,
  onMalformed: OnMalformed = stopAtMalformed(path),
): AsyncGenerator<Row> {
  for await (const lines of readLinesInBatches(path)) {
    for (const line of lines) {
      const row = parseJsonLine(line, onMalformed);
      if (row) yield row;
    }
  }
}
