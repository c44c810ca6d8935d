import { unique } from "../collections.js";
import { type Dataset, fetchLanguage, homeUrl } from "../data/datasets.js";
import { GLOBAL_MMLU } from "../data/global-mmlu.js";
import { InputError } from "../errors.js";
import { languageCode } from "../language/codes.js";
import { PackRegistry } from "../language/packs.js";
import { checkOptions } from "../options/check.js";
import type { OptionsOf } from "../options/table.js";
import { builtInBenchmark, builtInNames, datasetOf } from "./benchmarks/index.js";
import { FOLLOW_DATASETS } from "./follow/datasets.js";
import { type Problem, readPromptFile } from "./follow/prompt-file.js";
import { INSTRUCT_DATASETS } from "./instruct/datasets.js";
import { NEURONS_DATASETS } from "./neurons/datasets.js";
import { DOWNLOAD_OPTIONS, VALIDATE_PROMPTS_OPTIONS } from "./options.js";
import { REASON_DATASETS } from "./reason/datasets.js";

const OF_STUDIES: readonly Dataset[] = unique([
  ...FOLLOW_DATASETS,
  ...REASON_DATASETS,
  GLOBAL_MMLU,
  ...INSTRUCT_DATASETS,
  ...NEURONS_DATASETS,
]);

/** Every dataset that downloads by name. */
function catalogue(): Dataset[] {
  const benchmarks = builtInNames().flatMap((name) => datasetOf(builtInBenchmark(name)) ?? []);
  return [...OF_STUDIES, ...benchmarks.filter(({ name }) => !OF_STUDIES.some((one) => one.name === name))];
}

export interface DatasetEntry extends Pick<Dataset, "name" | "description" | "licence"> {
  url: string;
  languages: string[];
}

/** Lists the public datasets that can be downloaded by name. The command is `langgap data list`. */
export function listDatasets(): DatasetEntry[] {
  return catalogue().map((dataset) => {
    const { name, description, licence, files } = dataset;
    return { name, description, licence, url: homeUrl(dataset), languages: Object.keys(files) };
  });
}

/**
 * Downloads a dataset into the cache, and returns the paths of its files. The command is
 * `langgap data download`.
 */
export async function downloadDataset(
  name: string,
  options: OptionsOf<typeof DOWNLOAD_OPTIONS> = {},
): Promise<string[]> {
  checkOptions(DOWNLOAD_OPTIONS, options);
  const dataset = catalogue().find((candidate) => candidate.name === name);
  if (!dataset) {
    const names = catalogue()
      .map((candidate) => candidate.name)
      .join(", ");
    throw new InputError(`There is no dataset "${name}". Choose from ${names}.`);
  }
  const paths: string[] = [];
  for (const language of options.langs?.map(languageCode) ?? Object.keys(dataset.files)) {
    for (const { path } of await fetchLanguage(dataset, language, options)) paths.push(path);
  }
  return paths;
}

/**
 * Counts the usable prompts of a file in IFEval's layout, and lists its problems. The command is
 * `langgap data validate`.
 */
export async function validatePrompts(
  path: string,
  options: OptionsOf<typeof VALIDATE_PROMPTS_OPTIONS> = {},
): Promise<{ prompts: number; problems: Problem[] }> {
  checkOptions(VALIDATE_PROMPTS_OPTIONS, options);
  const { language, packs } = options;
  const registry = await PackRegistry.open(packs);
  const code = language && (await registry.getOrDerive(language)).code;
  const { items, problems } = await readPromptFile(path, { registry, language: code });
  return { prompts: items.length, problems };
}
