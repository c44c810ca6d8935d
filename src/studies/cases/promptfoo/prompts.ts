import { relative } from "node:path";
import { collect } from "../../../collections.js";
import { cellText } from "../../../data/cells.js";
import { isRecord, tryParseJson } from "../../../data/json.js";
import { readTable } from "../../../data/tables.js";
import type { ConfigFiles } from "./files.js";
import { isFileReference, Unreadable } from "./files.js";
import { tryYaml } from "./templates.js";
import { listOf, recordOf } from "./tests.js";

const PROMPT_FILE = /^(?:exec:.*|\S+\.(?:txt|md|j2|csv|jsonl?|ya?ml|[cm]?[jt]s|py)(?::\w+)?)$/;
const PROMPT_SERVICE = /^(?:langfuse|portkey|helicone):\/\//;

export interface Prompt {
  template: string;
  /** Its id and its labels, by which a test or a provider may choose it. */
  names: string[];
  /** Its own settings, which replace a provider's. */
  config?: unknown;
}

/** A config's `prompts`, each as it is written there. */
export function promptsGiven(given: unknown): Prompt[] {
  if (isRecord(given) && !("id" in given || "raw" in given))
    return Object.entries(given).map(([template, label]) => ({ template, names: [cellText(label)] }));
  return listOf(given ?? "{{prompt}}").map((prompt) => {
    const { id, raw = id, label, config } = recordOf(prompt);
    const template = Array.isArray(prompt) ? JSON.stringify(prompt) : cellText(raw ?? prompt);
    return { template, names: [id, label ?? template].map(cellText).filter(Boolean), config };
  });
}

/** The column `prompt`, or else a prompt a line. */
async function promptsInTable(path: string, text: string): Promise<Prompt[]> {
  if (!/^(?:[^\n]*,)?"?prompt"? *(?:,|\n)/i.test(text))
    return text.split("\n").map((line) => ({ template: line.replace(/^"(.*)"$/, "$1").trim(), names: [] }));
  const rows = await collect(readTable(path, { required: ["prompt"] }));
  return rows.map(({ values }) => ({
    template: cellText(values.prompt).trim(),
    names: [cellText(values.label)],
  }));
}

async function templatesIn(path: string, text: string, files: ConfigFiles): Promise<string[]> {
  if (/\.txt$/i.test(path)) return text.split(/^[ \t]*---[ \t]*$/m).map((part) => part.trim());
  if (/\.jsonl$/i.test(path)) return text.split("\n");
  const data = /\.json$/i.test(path)
    ? tryParseJson(text)
    : /\.ya?ml$/i.test(path)
      ? tryYaml(text)
      : undefined;
  // YAML takes an unquoted `{{name}}` for a map. promptfoo fills such a file in before it parses it.
  const isText = data === undefined || /"\{ [^"]*\}":null/.test(JSON.stringify(data));
  return [isText ? text : JSON.stringify(await files.loadedWithin(data))];
}

/** The prompts that one entry of `prompts` stands for. Throws `Unreadable` for code, and for what must be fetched. */
export async function loadPrompts(given: Prompt, files: ConfigFiles): Promise<Prompt[]> {
  const { template: source } = given;
  if (PROMPT_SERVICE.test(source)) throw new Unreadable(`${source} is not fetched; save it as a file`);
  if (!isFileReference(source) && !PROMPT_FILE.test(source)) return [given];
  const prompts: Prompt[] = [];
  for (const path of files.pathsOf(source)) {
    const text = await files.text(path);
    const found = /\.csv$/i.test(path)
      ? await promptsInTable(path, text)
      : (await templatesIn(path, text, files)).map((template) => ({ template, names: [] }));
    const shared = [...given.names, relative(files.folder, path)];
    prompts.push(
      ...found.map(({ template, names }) => ({ ...given, template, names: [...names, ...shared] })),
    );
  }
  return prompts.filter(({ template }) => template.trim());
}

/** Whether a list of prompts or providers, if there is one, allows one of these. A name may end in `*`, or stop short of a colon. */
export function isChosen({ names }: Pick<Prompt, "names">, choice: unknown): boolean {
  if (!Array.isArray(choice)) return true;
  return choice.map(cellText).some((wanted) => {
    const opening = wanted.endsWith("*") ? wanted.slice(0, -1) : `${wanted}:`;
    return names.some((name) => name === wanted || name.startsWith(opening));
  });
}
