import { join } from "node:path";
import { groupBy } from "../../collections.js";
import { writeJsonLines } from "../../data/writing.js";
import { InputError } from "../../errors.js";
import type { Values } from "../../eval/translation/fields.js";
import { checkOptions } from "../../options/check.js";
import { writeOwnFiles } from "../../runs/own-files.js";
import { readSet, type SetItem } from "./export/sets.js";
import { readSource } from "./inputs/source.js";
import { besideAdded, SOURCE } from "./layouts.js";
import { fileSafe } from "./names.js";
import type { SubsetOptions } from "./options.js";
import { SUBSET_OPTIONS } from "./options.js";
import { sourceLanguage } from "./target-languages.js";

export interface Subset {
  /** Of the items that were filtered; examples are not among them. */
  kept: number;
  of: number;
  files: string[];
}

function splitsOfSet(name: string, items: readonly SetItem[]): [file: string, items: SetItem[]][] {
  return [...groupBy(items, ({ split }) => `${fileSafe(name)}_${split}.jsonl`)];
}

function subsetRow({ values, origin, score = null, selfScore, reviewed }: SetItem): Values {
  return { ...besideAdded(values), best_model: origin, score, self_score: selfScore ?? null, reviewed };
}

/**
 * Keeps the items scored at least `minScore`, and writes the same items untranslated as a control. The
 * command is `langgap translate subset`.
 */
export async function makeSubset(options: SubsetOptions): Promise<Subset> {
  checkOptions(SUBSET_OPTIONS, options);
  const {
    files,
    by = "self",
    minScore = 5,
    name = "subset",
    control = `${name}-${sourceLanguage(options)}`,
    out,
  } = options;
  if (fileSafe(name) === fileSafe(control)) throw new InputError("--name and --control must differ.");
  const { items } = await readSet(name, files);
  const scoreOf = (item: SetItem): number => (by === "self" ? item.selfScore : item.score) ?? 0;
  if (!items.some(scoreOf)) {
    const advice = by === "self" ? "Give a translation file" : "Give the selection.jsonl of a judged run";
    throw new InputError(
      `${files.join(", ")} holds no ${by === "self" ? "self-given" : by} scores. ${advice}.`,
    );
  }

  // Beside a test split, dev holds the few-shot examples, which every subset keeps.
  const hasTest = items.some(({ split }) => split === "test");
  const isExample = ({ split }: SetItem): boolean => hasTest && split === "dev";
  const chosen = items.filter((item) => isExample(item) || scoreOf(item) >= minScore - 1e-9);
  const kept = chosen.filter((item) => !isExample(item)).length;
  if (kept === 0) throw new InputError(`No item has a score of at least ${minScore}. Lower --min-score.`);

  const source = await readSource(options);
  const english = new Map(source.items.map(({ id, values }) => [id, values]));
  const controls = chosen.map(({ id, split }): SetItem => {
    const values = english.get(id);
    if (!values) throw new InputError(`${source.name} has no item "${id}". Give every split with --source.`);
    return { id, split, values, origin: SOURCE };
  });
  const parts = [...splitsOfSet(name, chosen), ...splitsOfSet(control, controls)];
  await writeOwnFiles(out, async (draft) => {
    for (const [file, part] of parts) await writeJsonLines(join(draft, file), part.map(subsetRow));
  });
  const written = parts.map(([file]) => join(out, file));
  return { kept, of: items.filter((item) => !isExample(item)).length, files: written };
}
