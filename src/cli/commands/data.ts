import type { Command } from "commander";
import { InputError } from "../../errors.js";
import { counted } from "../../language/english.js";
import type { OptionsOf } from "../../options/table.js";
import { argument, path, text, toggle } from "../../options/table.js";
import { widthOf, wrapped } from "../../report/terminal/text.js";
import { VALIDATE_CASES_OPTIONS } from "../../studies/cases/options.js";
import type { DatasetEntry } from "../../studies/data.js";
import { DOWNLOAD_OPTIONS } from "../../studies/options.js";
import { addCommand, addGroup } from "../command.js";
import { EXIT } from "../output.js";

const VALIDATE_OPTIONS = {
  file: argument(path("file", "your cases, a promptfoo config, a benchmark, or prompts in IFEval's layout")),
  ...VALIDATE_CASES_OPTIONS,
  json: toggle("print the problems as JSON"),
};

type ValidateOptions = OptionsOf<typeof VALIDATE_OPTIONS>;

const datasets = () => import("../../studies/data.js");
const cases = () => import("../../studies/cases/validate.js");
const benchmarks = () => import("../../studies/benchmarks/index.js");

function describeDataset({ name, description, licence, url, languages }: DatasetEntry): string {
  const width = widthOf(process.stdout);
  const details = [languages.join(" "), `${licence}, ${url}`].flatMap((text) => wrapped(text, width - 2));
  return [...wrapped(`${name}: ${description}`, width), ...details.map((line) => `  ${line}`)].join("\n");
}

async function validateCaseFile({ file, json, ...options }: ValidateOptions): Promise<string> {
  const { describeCases, validateCases } = await cases();
  const overview = await validateCases(file, options);
  if (overview.problems.length > 0) process.exitCode = EXIT.gateFailed;
  return json ? JSON.stringify(overview, null, 2) : describeCases(overview);
}

async function validateBenchmarkFile({ file, json, langs, packs }: ValidateOptions): Promise<string> {
  const overview = await (await benchmarks()).validateBenchmark(file, { langs, packs });
  const { name, items, errors, warnings } = overview;
  if (errors.length > 0) process.exitCode = EXIT.badInput;
  else if (warnings.length > 0) process.exitCode = EXIT.gateFailed;
  if (json) return JSON.stringify(overview, null, 2);
  const sizes = Object.entries(items).map(([language, count]) => `${counted(count, "item")} in ${language}`);
  const total = `${name}: ${sizes.join(", ") || "no usable item"}; ${counted(errors.length + warnings.length, "problem")}.`;
  return [...errors, ...warnings, total].join("\n");
}

async function validatePromptFile({ file, json, langs, packs }: ValidateOptions): Promise<string> {
  if (langs && langs.length > 1)
    throw new InputError("A file has one default language. Give --langs one code.");
  const { validatePrompts } = await datasets();
  const { prompts, problems } = await validatePrompts(file, { language: langs?.[0], packs });
  if (problems.some(({ severity }) => severity === "error")) process.exitCode = EXIT.badInput;
  else if (problems.some(({ severity }) => severity !== "erratum")) process.exitCode = EXIT.gateFailed;
  if (json) return JSON.stringify({ prompts, problems }, null, 2);
  const lines = problems.map(({ line, severity, message }) => `${file}:${line}: ${severity}: ${message}`);
  return [...lines, `${counted(prompts, "usable prompt")}, ${counted(problems.length, "problem")}.`].join(
    "\n",
  );
}

export function register(program: Command): void {
  const data = addGroup(program, {
    name: "data",
    description: "list, download and validate datasets",
    examples: ["data list", "data validate prompts.jsonl --langs th"],
  });
  addCommand(data, {
    name: "list",
    description: "list the public datasets that download by name",
    options: { json: toggle("print the list as JSON") },
    examples: ["data list"],
    async run({ json }) {
      const entries = (await datasets()).listDatasets();
      return json ? JSON.stringify(entries, null, 2) : entries.map(describeDataset).join("\n\n");
    },
  });
  addCommand(data, {
    name: "download",
    description: "download a dataset into the cache, for a later run offline",
    options: { name: argument(text("name", 'a name from "langgap data list"')), ...DOWNLOAD_OPTIONS },
    examples: ["data download m-ifeval --langs en,ja"],
    run: async ({ name, ...options }) => (await (await datasets()).downloadDataset(name, options)).join("\n"),
  });
  addCommand(data, {
    name: "validate",
    description: "check a file of cases, prompts or a benchmark, line by line, before any call",
    options: VALIDATE_OPTIONS,
    examples: ["data validate support.yaml", "data validate prompts.jsonl --langs th"],
    async run(options) {
      if (await (await benchmarks()).isBenchmarkFile(options.file)) return validateBenchmarkFile(options);
      const { holdsCases } = await cases();
      return options.columns || (await holdsCases(options.file))
        ? validateCaseFile(options)
        : validatePromptFile(options);
    },
  });
}
