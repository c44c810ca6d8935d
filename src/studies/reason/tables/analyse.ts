import { localFile } from "../../../data/datasets.js";
import { InputError } from "../../../errors.js";
import { languageCode } from "../../../language/codes.js";
import { checkOptions } from "../../../options/check.js";
import type { Summary } from "../../../report/findings.js";
import { publish } from "../../../report/publish.js";
import type { OutputOptions } from "../../../runs/options.js";
import { writeOwnFiles } from "../../../runs/own-files.js";
import { Run } from "../../../runs/run.js";
import { ALPHA } from "../../../stats/gaps.js";
import type { AggregateOptions, AttributeOptions } from "../options.js";
import { AGGREGATE_OPTIONS, ATTRIBUTE_OPTIONS } from "../options.js";
import { type AttributionSettings, attributeTables } from "./attribution.js";
import { concludeTables, type TableResults, type TableSettings } from "./conclude-tables.js";
import { MEAN_FILE, readTables, STD_FILE, sharesFile, writeShares, writeTables } from "./published-files.js";
import { filesUnder, type Results, readResults, refuseToReplace } from "./result-sources.js";

async function readRuns({ runs = [], out, rules = "corrected" }: AttributeOptions): Promise<Results> {
  const results = await readResults(filesUnder(runs, out), rules);
  if (results.tables.length > 0) return results;
  const expected = 'a folder of "reason run", or files such as eval_summary_Qwen3-4B_polymath_low_32.csv';
  throw new InputError(
    [`Found no results in ${runs.join(", ")}. Expected ${expected}.`, ...results.warnings].join("\n"),
  );
}

async function readMeans(mean: string, { std, n }: AttributeOptions): Promise<Results> {
  const files = await Promise.all([mean, ...(std ? [std] : [])].map(localFile));
  return { tables: await readTables(mean, std, n), outcomes: [], files, warnings: [] };
}

async function report(
  { tables, outcomes, files, warnings }: Results,
  options: OutputOptions,
  attribution?: AttributionSettings,
): Promise<Summary<TableResults>> {
  const settings: TableSettings = {
    command: attribution ? "attribute" : "aggregate",
    tables,
    attribution,
    dataWarnings: warnings,
  };
  await refuseToReplace(options.out, settings.command);
  const written = attribution ? [sharesFile(attribution)] : [MEAN_FILE, STD_FILE];
  const folder = await Run.perform(
    { study: "reason", settings, data: files, files: written, inherits: true },
    options,
    async (run) => {
      for (const outcome of outcomes) run.add(outcome);
    },
  );
  return publish(folder, await concludeTables(folder));
}

/**
 * Gives the means and deviations over seeds, and writes them as the paper's two JSON files. The command is
 * `langgap reason aggregate`.
 */
export async function aggregateReason(options: AggregateOptions): Promise<Summary<TableResults>> {
  checkOptions(AGGREGATE_OPTIONS, options);
  const results = await readRuns(options);
  const summary = await report(results, options);
  await writeOwnFiles(options.out, (draft) => writeTables(draft, results.tables));
  return summary;
}

function attributionSettings(options: AttributeOptions): AttributionSettings {
  const {
    runs,
    mean,
    std,
    n,
    alpha = ALPHA,
    weighting = "none",
    significantOnly = false,
    rules = "corrected",
  } = options;
  if (!runs === !mean) throw new InputError("Give either --runs, or --mean with --std and --n.");
  if (runs && (std !== undefined || n !== undefined))
    throw new InputError("--std and --n go with --mean. The runs have their own seeds.");
  if (mean && !std && (significantOnly || weighting !== "none"))
    throw new InputError("The tests need the deviations. Give their file with --std.");
  return { alpha, weighting, significantOnly, rules, baseline: languageCode(options.baseline ?? "en") };
}

/**
 * Splits each gap into understanding, generation and reasoning, and writes the paper's file of shares. The
 * command is `langgap reason attribute`.
 */
export async function attributeReason(options: AttributeOptions): Promise<Summary<TableResults>> {
  checkOptions(ATTRIBUTE_OPTIONS, options);
  const settings = attributionSettings(options);
  const results = options.mean ? await readMeans(options.mean, options) : await readRuns(options);
  // Before anything is written, since the tests may refuse these results.
  const { attributions } = attributeTables(results.tables, settings);
  const summary = await report(results, options, settings);
  await writeOwnFiles(options.out, (draft) => writeShares(draft, attributions, settings));
  return summary;
}
