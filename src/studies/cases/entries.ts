import { z } from "zod";
import { range } from "../../collections.js";
import { isRecord } from "../../data/json.js";
import { InputError } from "../../errors.js";
import { FORMS_OF_ADDRESS } from "../../language/address.js";
import { variantCode, variantOrName } from "../../language/codes.js";
import type { PackRegistry } from "../../language/packs.js";
import { conversation } from "../../models/model.js";
import { likeliestName } from "../../spelling.js";
import { compiled } from "../../validation.js";
import type { Entry } from "./case.js";
import { CASES_FORMAT, entrySchema, expectSchema, userTurns } from "./case.js";
import type { CasesOptions } from "./options.js";
import type { HttpProvider } from "./promptfoo/applications.js";
import { describeAmbiguity, readingsOf } from "./written-numbers.js";

export const localesSchema = z
  .record(z.string().refine(variantOrName), z.strictObject({ address: z.enum(FORMS_OF_ADDRESS).optional() }))
  .transform((locales) =>
    Object.fromEntries(Object.entries(locales).map(([code, one]) => [variantCode(code), one])),
  );

/** What a file settles for each language, by its code. */
export type Locales = z.infer<typeof localesSchema>;

export interface CaseSetContext extends Pick<CasesOptions, "allowCode" | "replay"> {
  baseline: string;
  /** Every language of the run, the baseline included. */
  languages: readonly string[];
  registry: PackRegistry;
}

export interface CaseFile {
  entries: Entry[];
  locales?: Locales;
  /** What was assumed while reading. */
  notes: string[];
  /** For a promptfoo config: its HTTP providers. */
  applications?: HttpProvider[];
  /** For a promptfoo config: how many prompts each of its cases is put under. */
  prompts?: number;
  /** Every file that was read. */
  paths: string[];
}

export type PlaceOf = (keys: readonly PropertyKey[]) => string;

export const FIELDS = Object.keys(entrySchema.shape);
export const EXPECTATIONS = Object.keys(expectSchema.shape);

export function requireKnownFormat(format: unknown, path: string, newest = CASES_FORMAT): void {
  if (format !== undefined && !range(newest).includes(Number(format) - 1))
    throw new InputError(`${path} has format ${format}, and this langgap reads cases of format ${newest}.`);
}

/** An expected number may have a locale's digits and marks. A lone point is a decimal point, as it is in YAML. */
function withPlainNumber(fields: unknown, placeOf: PlaceOf, errors: string[]): unknown {
  if (!isRecord(fields) || !isRecord(fields.expect) || typeof fields.expect.number !== "string")
    return fields;
  const text = fields.expect.number;
  const [number = text, other] = readingsOf(text, text.includes(",") ? undefined : ".");
  if (other !== undefined) errors.push(`${placeOf(["expect", "number"])}: ${describeAmbiguity(text)}`);
  return { ...fields, expect: { ...fields.expect, number } };
}

function unknownField(name: string, path: readonly PropertyKey[]): string {
  const known =
    path.at(-1) === "expect"
      ? EXPECTATIONS
      : path.length === 0
        ? [...FIELDS, "locales"]
        : ["name", "arguments"];
  const meant = likeliestName(name, known);
  if (name === "locales") return `"locales" is for the whole file, and belongs beside "cases"`;
  if (path.length === 0 && EXPECTATIONS.includes(name)) return `"${name}" belongs under "expect"`;
  return `unknown field "${name}". ${meant ? `Did you mean "${meant}"?` : `The fields are ${known.join(", ")}.`}`;
}

/** Checks some fields of a case, and adds what is wrong with them to `errors`. */
export function parseFields(
  values: unknown,
  placeOf: PlaceOf,
  errors: string[],
): (Omit<Entry, "id" | "place"> & { id?: string }) | undefined {
  const given =
    isRecord(values) && Object.values(values).includes(null)
      ? Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null))
      : values;
  const { data, error } = compiled(entrySchema).safeParse(withPlainNumber(given, placeOf, errors));
  for (const issue of error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys")
      errors.push(`${placeOf(issue.path)}: ${issue.path.join(".") || "a case"}: ${issue.message}`);
    else
      errors.push(
        ...issue.keys.map((key) => `${placeOf([...issue.path, key])}: ${unknownField(key, issue.path)}`),
      );
  }
  if (!data) return undefined;
  const { input, ...fields } = data;
  const asked = input === undefined ? [] : conversation(input);
  return input === undefined ? fields : { ...fields, messages: [...(fields.messages ?? []), ...asked] };
}

/** A case without an id is known by its first words, which a change to the cases around it leaves alone. */
export function withIds(entries: readonly (Omit<Entry, "id"> & { id?: string })[]): Entry[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    if (entry.id !== undefined) return { ...entry, id: entry.id };
    const words = entry.description ?? userTurns({ ...entry, messages: entry.messages ?? [] }).at(-1) ?? "";
    const name = [...(words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["case"]).slice(0, 6).join("-")]
      .slice(0, 48)
      .join("");
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { ...entry, id: count > 1 ? `${name}~${count}` : name };
  });
}
