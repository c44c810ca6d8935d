import { isPair, visit } from "yaml";
import { unique } from "../../collections.js";
import { isRecord, tryParseJson } from "../../data/json.js";
import { readText } from "../../data/text-files.js";
import type { YamlFile } from "../../data/yaml.js";
import { openYaml } from "../../data/yaml.js";
import { InputError } from "../../errors.js";
import type { Values } from "../../eval/translation/fields.js";
import { counted } from "../../language/english.js";
import type { Entry } from "./case.js";
import { CASES_FORMAT } from "./case.js";
import type { TableOptions } from "./case-table.js";
import { readCaseTable } from "./case-table.js";
import { withoutCode } from "./code/case-code.js";
import { NEVER_IN_RERUN } from "./code/code.js";
import type { CaseFile, Locales, PlaceOf } from "./entries.js";
import { localesSchema, parseFields, requireKnownFormat, withIds } from "./entries.js";
import type { ReadOptions } from "./promptfoo/read-access.js";

/** In these a number is a number. Elsewhere it is text. */
const DATA_FIELDS = [
  "number",
  "json",
  "schema",
  "tool",
  "tools",
  "toolResults",
  "checks",
  "messages",
  "metadata",
  "promptfoo",
];
const MOST_ERRORS = 10;

/** YAML reads `007` as 7, and `order #1042` as `order` and a comment. */
function asTyped({ document, lineAt }: YamlFile, path: string, errors: string[]): unknown {
  const numbers = new Map<{ value: unknown }, number>();
  visit(document, {
    Scalar(_, node, within) {
      const keys = within.flatMap((outer) => (isPair(outer) ? String(outer.key) : []));
      const isData = keys.some((key) => DATA_FIELDS.includes(key));
      if (typeof node.value === "number" && !isData) {
        numbers.set(node, node.value);
        node.value = node.source;
      } else if (
        node.type === "PLAIN" &&
        typeof node.value === "string" &&
        /^[A-Z-]*\d/.test(node.comment ?? "")
      )
        errors.push(
          `${path}:${lineAt(node.range?.[0] ?? 0)}: YAML takes "#${node.comment}" for a comment. Put the whole text in quotation marks.`,
        );
    },
  });
  const value = document.toJS({ maxAliasCount: -1 });
  // A file of translations is written back, and its numbers must not gain quotation marks.
  for (const [node, number] of numbers) node.value = number;
  return value;
}

function ownEntries(
  { format, cases, locales, ...defaults }: Values,
  path: string,
  { lineOf }: YamlFile,
  errors: string[],
  newestFormat?: number,
) {
  requireKnownFormat(format, path, newestFormat);
  const at =
    (prefix: PropertyKey[]): PlaceOf =>
    (keys) =>
      `${path}:${lineOf([...prefix, ...keys])}`;
  const shared = parseFields(defaults, at([]), errors);
  if (!Array.isArray(cases)) errors.push(`${at(["cases"])([])}: expected a list of cases under "cases"`);
  return (Array.isArray(cases) ? cases : []).flatMap((values, index) => {
    const placeOf = at(["cases", index]);
    const stated = parseFields(typeof values === "string" ? { input: values } : values, placeOf, errors);
    if (!stated) return [];
    const expect = { ...shared?.expect, ...stated.expect };
    const tags = (stated.tags ?? shared?.tags) && unique([...(shared?.tags ?? []), ...(stated.tags ?? [])]);
    return { ...shared, ...stated, expect, tags, stated: stated, place: placeOf([]) };
  });
}

/** A JSON file may be a table, or hold what a YAML file would. */
async function documentAt(path: string): Promise<YamlFile | undefined> {
  if (/\.ya?ml$/i.test(path)) return openYaml(path);
  const value = /\.json$/i.test(path) ? tryParseJson(await readText(path)) : undefined;
  return isRecord(value) && ("cases" in value || isPromptfooConfig(value)) ? openYaml(path) : undefined;
}

async function readEntries(
  path: string,
  errors: string[],
  options: ReadOptions & TableOptions,
): Promise<Omit<CaseFile, "entries"> & { entries: Parameters<typeof withIds>[0] }> {
  if (/\.[cm]?[jt]s$|\.py$/i.test(path))
    throw new InputError(`${path} is code, and not a file of cases. Save its cases as YAML or JSON.`);
  const file = await documentAt(path);
  const plain = { notes: [], paths: [path] };
  if (!file) return { ...plain, ...(await readCaseTable(path, errors, options)) };
  if (options.columns) throw new InputError(`--columns is for a table, and ${path} is not one.`);
  if (isPromptfooConfig(file.value))
    return (await import("./promptfoo/config.js")).readPromptfoo(path, file, errors, options);
  return { ...plain, entries: entriesOfYaml(file, path, errors), locales: localesOf(file, path, errors) };
}

function localesOf({ value, lineOf }: YamlFile, path: string, errors: string[]): Locales | undefined {
  const { data, error } = localesSchema.nullish().safeParse(isRecord(value) ? value.locales : undefined);
  for (const issue of error?.issues ?? [])
    errors.push(
      `${path}:${lineOf(["locales", ...issue.path])}: expected a language and its form of address, as in locales: { de: { address: formal } }. The forms are formal and informal.`,
    );
  return data ?? undefined;
}

/** The cases of a file in our own format, in the file's order. */
export function entriesOfYaml(
  file: YamlFile,
  path: string,
  errors: string[],
  newestFormat?: number,
): Parameters<typeof withIds>[0] {
  const value = asTyped(file, path, errors);
  if (isRecord(value)) return ownEntries(value, path, file, errors, newestFormat);
  const withinList = { ...file, lineOf: (keys: readonly PropertyKey[]) => file.lineOf(keys.slice(1)) };
  return ownEntries({ cases: value }, path, withinList, errors);
}

/** A whole config, or a list of its tests. */
function isPromptfooConfig(value: unknown): boolean {
  if (Array.isArray(value))
    return value.some((test) => isRecord(test) && ("vars" in test || "assert" in test));
  return (
    isRecord(value) && !("cases" in value) && ["prompts", "tests", "scenarios"].some((name) => name in value)
  );
}

export function throwErrors(errors: readonly string[]): void {
  const more =
    errors.length > MOST_ERRORS ? [`… and ${counted(errors.length - MOST_ERRORS, "more error")}.`] : [];
  if (errors.length > 0) throw new InputError([...unique(errors).slice(0, MOST_ERRORS), ...more].join("\n"));
}

/** Reads our own cases in YAML or any table, a promptfoo config, or OpenAI's eval and chat files. */
export async function readCaseFile(
  path: string,
  options: ReadOptions & TableOptions = {},
): Promise<CaseFile> {
  const errors: string[] = [];
  const { entries, ...file } = await readEntries(path, errors, options);
  throwErrors(errors);
  return { ...file, entries: withIds(entries) };
}

/** The cases of a promptfoo config in our own format. Unlike the config, they hold no key and need no other file. */
export function asOwnFormat(entries: readonly Entry[], path: string): string {
  const cases = entries
    .map((entry) => withoutCode(entry, NEVER_IN_RERUN))
    .map(({ place, stated, unfit, ...fields }) => ({ ...fields, dropped: unfit }));
  if (/\.json$/i.test(path)) return JSON.stringify({ format: CASES_FORMAT, cases }, null, 2);
  // A line of JSON is valid YAML, and far quicker to write.
  return `format: ${CASES_FORMAT}\ncases:\n${cases.map((one) => `  - ${JSON.stringify(one)}\n`).join("")}`;
}
