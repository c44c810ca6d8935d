import { isRecord, tryParseJson } from "../../data/json.js";

/** A row of a table, by column. */
export type Values = Record<string, unknown>;

/** The part of an item that is translated, by field. Nothing else reaches a model. */
export type Text = Record<string, string | string[]>;

export const DEFAULT_FIELDS = ["question", "option_a", "option_b", "option_c", "option_d"];

/** A field may lie inside another, as `choices.text` does. */
export function valueAt(values: Values, field: string): unknown {
  if (Object.hasOwn(values, field) || !field.includes(".")) return values[field];
  const [outer = "", ...inner] = field.split(".");
  const nested = values[outer];
  return isRecord(nested) ? valueAt(nested, inner.join(".")) : undefined;
}

/** A row with its fields replaced, in the same column order. */
export function withText(values: Values, text: Record<string, unknown>): Values {
  const row = { ...values };
  for (const [field, value] of Object.entries(text)) {
    const [outer = "", ...inner] = field.split(".");
    const nested = row[outer];
    if (Object.hasOwn(row, field) || !isRecord(nested)) row[field] = value;
    else row[outer] = withText(nested, { [inner.join(".")]: value });
  }
  return row;
}

function asString(value: unknown): string | undefined {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
}

/** A record, or a list that holds records or further lists. */
export function holdsRecords(value: unknown): boolean {
  return [value].flat().some((element) => typeof element === "object" && element !== null);
}

/** A sheet holds a list or a record as JSON text. */
export function parsedCell(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? (tryParseJson(value) ?? value) : value;
}

/** The fields that hold text or a list of texts. Any other is left out. */
export function textOf(values: Values, fields: readonly string[]): Text {
  const text: Text = {};
  for (const field of fields) {
    const value = valueAt(values, field);
    if (holdsRecords(value)) continue;
    const found = Array.isArray(value) ? value.map((element) => asString(element) ?? "") : asString(value);
    if (found !== undefined) text[field] = found;
  }
  return text;
}

function elementName(field: string, index: number): string {
  return `${field}[${index + 1}]`;
}

/** Every string of a text by name: `question`, then `choices[1]`, `choices[2]` and so on. */
export function segmentsOf(text: Text): Map<string, string> {
  const segments = new Map<string, string>();
  for (const [field, value] of Object.entries(text)) {
    if (typeof value === "string") segments.set(field, value);
    else for (const [index, element] of value.entries()) segments.set(elementName(field, index), element);
  }
  return segments;
}

/** The segments of a source and its translation, with a list of texts in one cell taken apart. */
export function segmentsWithLists(
  source: Text,
  translation: Text,
): [Map<string, string>, Map<string, string>] {
  const lists = Object.keys(source).filter((field) => {
    const list = parsedCell(source[field]);
    return Array.isArray(list) && list.every((element) => typeof element === "string");
  });
  const opened = (text: Text): Map<string, string> => {
    if (lists.length === 0) return segmentsOf(text);
    const parsed = Object.fromEntries(lists.map((field) => [field, parsedCell(text[field])]));
    return segmentsOf({ ...text, ...textOf(parsed, lists) });
  };
  return [opened(source), opened(translation)];
}

/** A text of the same shape whose strings come from `segment`. */
export function mapSegments(text: Text, segment: (name: string, text: string) => string): Text {
  const fields = Object.entries(text).map(([field, value]) => [
    field,
    typeof value === "string"
      ? segment(field, value)
      : value.map((element, index) => segment(elementName(field, index), element)),
  ]);
  return Object.fromEntries(fields);
}

export function joined(text: Text): string {
  return Object.values(text)
    .map((value) => (typeof value === "string" ? value : value.join("\n")))
    .join("\n");
}

export function isSameText(first: Text, second: Text): boolean {
  const fields = Object.keys(first);
  const isSame = (field: string): boolean =>
    String(first[field]).normalize() === String(second[field]).normalize();
  return fields.length === Object.keys(second).length && fields.every(isSame);
}
