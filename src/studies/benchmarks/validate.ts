import { unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import { variantCode } from "../../language/codes.js";
import { PackRegistry } from "../../language/packs.js";
import { checkOptions } from "../../options/check.js";
import type { OptionsOf } from "../../options/table.js";
import { DEFAULT_SEED } from "../../runs/options.js";
import { findBenchmark } from "./definition.js";
import { isAddress, LANGUAGE_SLOT } from "./files.js";
import { openBenchmark } from "./open.js";
import { VALIDATE_BENCHMARK_OPTIONS } from "./options.js";

export interface BenchmarkOverview {
  name: string;
  /** The usable items of each language. */
  items: Record<string, number>;
  /** The rows that stop a run, each with its file and line. */
  errors: string[];
  warnings: string[];
}

/**
 * Reads a benchmark's file and all its data, and lists what is wrong with them. The command is
 * `langgap data validate`.
 */
export async function validateBenchmark(
  path: string,
  options: OptionsOf<typeof VALIDATE_BENCHMARK_OPTIONS> = {},
): Promise<BenchmarkOverview> {
  checkOptions(VALIDATE_BENCHMARK_OPTIONS, options);
  const definition = await findBenchmark(path);
  if (!definition) throw new InputError(`Cannot read ${path}: no such file.`);
  const { name, data } = definition;
  const langs = options.langs?.map(variantCode);
  if (!langs && !definition.languages && isAddress(data) && data.includes(LANGUAGE_SLOT))
    throw new InputError(`${path} lists no languages, so name those to download with --langs.`);
  const registry = await PackRegistry.open(options.packs);
  const languages = langs && unique(["en", ...langs]);
  const { versions, malformed, notes } = await openBenchmark(definition, {
    languages,
    registry,
    seed: DEFAULT_SEED,
  });
  const items = Object.fromEntries(versions.map(({ language, entries }) => [language, entries.length]));
  const absent = langs?.filter((language) => language !== "en" && !items[language]) ?? [];
  return {
    name,
    items,
    errors: [...malformed, ...absent.map((language) => `${name} has no item in ${language}`)],
    warnings: notes,
  };
}
