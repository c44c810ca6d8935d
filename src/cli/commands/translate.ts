import type { Command } from "commander";
import { TRANSLATE_OPTIONS } from "../../studies/translate/options.js";
import { addGroup, addStudy } from "../command.js";
import { addFileCommands } from "./translate/files.js";
import { addStageCommands } from "./translate/stages.js";

export function register(program: Command): void {
  const translate = addGroup(program, {
    name: "translate",
    description: "translate a benchmark into a new language, and check the translation",
    examples: ["translate run --langs nb --model openai:gpt-4o --model openai:gpt-4o-mini --pilot 100"],
  });
  addStudy(translate, {
    name: "run",
    description: "translate a benchmark, check and judge the translations, and export the best of them",
    options: TRANSLATE_OPTIONS,
    folder: "translate",
    aliases: { "--input_file": "--source", "--output_folder": "--out", "--template_file": "--template" },
    examples: [
      "translate run --langs nb --model openai:gpt-4o --model openai:gpt-4o-mini --judge anthropic:claude-sonnet-4-5 --pilot 100",
      "translate run --langs nb --config models.yaml --thrifty --out runs/nb",
      "translate run --langs yo --model openai:gpt-4o --source exam.jsonl --fields question,choices",
    ],
    run: async (options) => (await import("../../studies/translate/run-translate.js")).runTranslate(options),
  });
  addStageCommands(translate);
  addFileCommands(translate);
}
