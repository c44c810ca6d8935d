import type { Command } from "commander";
import type { Summary } from "../../report/findings.js";
import {
  ANALYSE_OPTIONS,
  CHECK_INSTRUCTIONS_OPTIONS,
  INSTRUCT_OPTIONS,
  TRANSLATE_INSTRUCTIONS_OPTIONS,
  WRITE_OPTIONS,
} from "../../studies/instruct/options.js";
import { addGroup, addStudy } from "../command.js";
import { EXIT } from "../output.js";

/** An instruction that is missing, or not found to say the same as the English, fails the command. */
function gated(summary: Summary<{ passed: boolean }>): Summary {
  if (!summary.results.passed) process.exitCode = EXIT.gateFailed;
  return summary;
}

function addWritingCommands(instruct: Command): void {
  addStudy(instruct, {
    name: "write",
    description: "have a model write an instruction in each language separately, and check it",
    options: WRITE_OPTIONS,
    folder: "instruct-write",
    examples: [
      "instruct write --model openai:gpt-4o --requirements brief.yaml --langs ja,ko --translated",
      "instruct write --model openai:gpt-4o --task read --langs th",
    ],
    run: async (options) =>
      gated(
        await (await import("../../studies/instruct/writing/write-instructions.js")).writeInstructions(
          options,
        ),
      ),
  });
  addStudy(instruct, {
    name: "check",
    description: "ask a model whether each instruction says the same as the English",
    options: CHECK_INSTRUCTIONS_OPTIONS,
    folder: "instruct-check",
    examples: ["instruct check --model openai:gpt-4o --instructions tickets.yaml"],
    run: async (options) =>
      gated(
        await (await import("../../studies/instruct/writing/revise-instructions.js")).checkInstructions(
          options,
        ),
      ),
  });
  addStudy(instruct, {
    name: "translate",
    description: "translate the English instruction as a control for the written ones, and check it",
    options: TRANSLATE_INSTRUCTIONS_OPTIONS,
    folder: "instruct-translate",
    examples: [
      "instruct translate --model openai:gpt-4o --task read --langs id,ja",
      "instruct translate --model openai:gpt-4o --instructions tickets.yaml",
    ],
    run: async (options) =>
      gated(
        await (await import("../../studies/instruct/writing/revise-instructions.js")).translateInstructions(
          options,
        ),
      ),
  });
}

export function register(program: Command): void {
  const instruct = addGroup(program, {
    name: "instruct",
    description: "find out whether instructions work better in English or in the data's language",
    examples: ["instruct run --model openai:gpt-4o --langs ko --limit 300"],
  });
  addStudy(instruct, {
    name: "run",
    description: "ask the same items under English and native instructions",
    options: INSTRUCT_OPTIONS,
    folder: "instruct",
    aliases: {
      "--lang_dataset": "--langs",
      "--lang_prompt": "--conditions",
      "--lang_label": "--labels",
      "--num_shot": "--shots",
      "--use_chat_template": "--chat",
    },
    examples: [
      "instruct run --model openai:gpt-4o --langs ko --limit 300",
      "instruct run --model vllm:Qwen/Qwen2-7B --task review --data ja=test.jsonl --shots zero,few",
      "instruct run --model vllm:Qwen/Qwen3-8B --chat --data tickets.csv --instructions tickets.yaml --scorer label",
    ],
    run: async (options) => (await import("../../studies/instruct/run-instruct.js")).runInstruct(options),
  });
  addStudy(instruct, {
    name: "analyse",
    description: "analyse predictions saved by the published scripts",
    options: ANALYSE_OPTIONS,
    folder: "instruct",
    aliases: { "--lang_dataset": "--langs" },
    examples: [
      "instruct analyse --predictions pred --rules published",
      "instruct analyse --predictions pred/mrc/ja",
    ],
    run: async (options) =>
      (await import("../../studies/instruct/analyse-instruct.js")).analyseInstruct(options),
  }).alias("analyze");
  addWritingCommands(instruct);
}
