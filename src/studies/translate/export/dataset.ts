import { join } from "node:path";
import { groupBy } from "../../../collections.js";
import { GLOBAL_MMLU_FIELDS, splitPath } from "../../../data/global-mmlu.js";
import { writeChunks, writeJsonLines, writeText } from "../../../data/writing.js";
import { InputError } from "../../../errors.js";
import { checkOptions } from "../../../options/check.js";
import { writeOwnFile, writeOwnFiles } from "../../../runs/own-files.js";
import { inLanguage, needsLanguageColumn } from "../language-column.js";
import { SOURCE } from "../layouts.js";
import type { ExportOptions } from "../options.js";
import { EXPORT_OPTIONS } from "../options.js";
import { sourceLanguage, targetLanguage } from "../target-languages.js";
import { type CardFacts, datasetCard } from "./card.js";
import { writeHarnessTasks } from "./harness.js";
import { warnOfUnknownLicence } from "./licences.js";
import { parquetEncoder } from "./parquet.js";
import type { SetItem } from "./sets.js";
import { type ItemSet, readSet, readSets } from "./sets.js";

async function writeSet(folder: string, { name, items }: ItemSet): Promise<void> {
  const encode = await parquetEncoder(items.map(({ values }) => values));
  for (const [split, part] of groupBy(items, (item) => item.split)) {
    const rows = part.map(({ values }) => values);
    await writeChunks(join(folder, splitPath(name, split)), [encode(rows)]);
    await writeJsonLines(join(folder, "jsonl", `${name}_${split}.jsonl`), rows);
  }
  const origins = items.map(({ id, origin = null, score = null, reviewed = null }) => ({
    id,
    origin,
    score,
    reviewed,
  }));
  await writeJsonLines(join(folder, "origin", `${name}.jsonl`), origins);
}

/** Writes a folder that is ready for the Hugging Face Hub, and returns its lm-evaluation-harness tasks. */
export async function writeDataset(
  folder: string,
  allSets: readonly ItemSet[],
  facts: CardFacts,
): Promise<string[]> {
  const sets = allSets.filter(({ items }) => items.length > 0);
  if (sets.length === 0) return [];
  for (const set of sets) await writeSet(folder, set);
  const tasks = await writeHarnessTasks(join(folder, "lm_eval"), sets);
  await writeText(join(folder, "README.md"), datasetCard(sets, facts, tasks));
  return tasks;
}

/** Global-MMLU's columns stay as they are published, unless nothing else could tell the language. */
function labelLanguage(name: string, items: SetItem[], language: string): void {
  for (const item of items.filter(({ origin }) => origin !== SOURCE)) {
    const isPublished = GLOBAL_MMLU_FIELDS.every((field) => field in item.values);
    const isNeeded =
      "question" in item.values && needsLanguageColumn(isPublished ? language : name, language);
    item.values = inLanguage(item.values, language, isNeeded);
  }
}

export interface Exported {
  sets: { name: string; items: number; heldOut: number }[];
  tasks: string[];
}

/**
 * Puts several sets, each with its splits, into one dataset for the Hugging Face Hub. The command is
 * `langgap translate export`.
 */
export async function exportDataset(options: ExportOptions): Promise<Exported> {
  checkOptions(EXPORT_OPTIONS, options);
  const { out, sourceName: source, licence, translatedBy, writtenBy } = options;
  if (translatedBy && writtenBy) throw new InputError("Give --translated-by or --written-by, and not both.");
  const from = sourceLanguage(options);
  const language = targetLanguage(options);
  const sets = await readSets(options.sets, from);
  warnOfUnknownLicence(licence, options);
  for (const { name, items } of sets) {
    labelLanguage(name, items, language);
    if (items.length === 0) throw new InputError(`The set ${name} has no usable item.`);
    for (const item of items.filter(({ origin }) => origin === undefined)) {
      item.origin = translatedBy ?? writtenBy;
      if (item.origin) item.making = writtenBy ? "written" : "translated";
    }
    const message = `The files of ${name} name no translator. Give the card their origin with --translated-by or --written-by.`;
    if (items.some(({ origin }) => !origin)) options.onProgress?.({ type: "warning", message });
  }
  let tasks: string[] = [];
  await writeOwnFiles(out, async (draft) => {
    tasks = await writeDataset(draft, sets, { language, from, source, licence });
  });
  return { sets: sets.map(({ name, items, heldOut }) => ({ name, items: items.length, heldOut })), tasks };
}

/**
 * Writes the usable rows of translation or selection files to `output`, with only the source's columns. The
 * command is `langgap translate clean`.
 */
export async function cleanFiles(inputs: readonly string[], output: string): Promise<ItemSet> {
  const set = await readSet("clean", inputs);
  const rows = set.items.map(({ values }) => values);
  if (rows.length === 0) throw new InputError(`${inputs.join(", ")} has no usable item.`);
  await writeOwnFile(output, (draft) => writeJsonLines(draft, rows));
  return set;
}
