import type { Command } from "commander";
import type { ModelChoice } from "../../models/model-spec.js";
import { text } from "../../options/table.js";
import {
  AGGREGATE_OPTIONS,
  ATTRIBUTE_OPTIONS,
  DETECTION_OPTIONS,
  REASON_OPTIONS,
  SCORE_REASON_OPTIONS,
  TRANSLATION_QUALITY_OPTIONS,
} from "../../studies/reason/options.js";
import { addGroup, addStudy } from "../command.js";

const CHAT_TEMPLATE = text(
  "id",
  "a Hugging Face id or folder with the model's chat template, which Ollama needs",
);

/** In the library, a chat template is a setting of its model. */
function withTemplate<Options extends { models: ModelChoice[]; baseUrl?: string; chatTemplate?: string }>({
  chatTemplate: template,
  ...options
}: Options): Omit<Options, "chatTemplate"> {
  if (!template) return options;
  const models = options.models.map((choice) =>
    typeof choice === "string"
      ? { model: choice, baseUrl: options.baseUrl, template }
      : { template, ...choice },
  );
  return { ...options, models };
}

function addTableCommands(reason: Command): void {
  addStudy(reason, {
    name: "aggregate",
    description: "write the means and deviations over seeds, as the paper's two JSON files",
    options: AGGREGATE_OPTIONS,
    folder: "reason-aggregate",
    aliases: { "--outputs_dir": "--runs", "--output_dir": "--out" },
    examples: [
      "reason aggregate --runs runs/qwen3-4b --runs runs/gpt-oss",
      "reason aggregate --runs outputs --rules published",
    ],
    run: async (options) => (await import("../../studies/reason/tables/analyse.js")).aggregateReason(options),
  });
  addStudy(reason, {
    name: "attribute",
    description: "split each gap into the shares of understanding, generation and reasoning",
    options: ATTRIBUTE_OPTIONS,
    folder: "reason-attribute",
    aliases: {
      "--outputs_dir": "--runs",
      "--mean_json": "--mean",
      "--std_json": "--std",
      "--output_dir": "--out",
      "--compute_significant_language_only": "--significant-only",
    },
    examples: [
      "reason attribute --runs runs/reason --significant-only",
      "reason attribute --mean multilingual_reasoning_mean.json --std multilingual_reasoning_std.json --n 3 --rules published",
    ],
    run: async (options) => (await import("../../studies/reason/tables/analyse.js")).attributeReason(options),
  });
  addStudy(reason, {
    name: "translation",
    description: "measure how well a model translates into English, and correlate that with its gap",
    options: TRANSLATION_QUALITY_OPTIONS,
    folder: "reason-translation",
    examples: [
      "reason translation --model vllm:Qwen/Qwen3-4B --judge openai:gpt-4.1 --runs runs/reason",
      "reason translation --runs runs --out figures/correlation",
    ],
    run: async (options) =>
      (await import("../../studies/reason/translation/run-translation.js")).runTranslationQuality(options),
  });
}

export function register(program: Command): void {
  const reason = addGroup(program, {
    name: "reason",
    description: "find out whether a reasoning gap is due to understanding, reasoning or generation",
    examples: ["reason run --model vllm:Qwen/Qwen3-4B --langs de,sw --remedy"],
  });
  addStudy(reason, {
    name: "run",
    description: "ask the same problems in each language, measure the gap, and find its cause",
    options: { ...REASON_OPTIONS, chatTemplate: CHAT_TEMPLATE },
    folder: "reason",
    examples: [
      "reason run --model local:HuggingFaceTB/SmolLM2-135M-Instruct --langs de --limit 20 --max-tokens 300",
      "reason run --model vllm:Qwen/Qwen3-4B --suite polymath --levels low --remedy",
      "reason run --model ollama:qwen3:4b --chat-template Qwen/Qwen3-4B --suite mgsm --langs sw,te",
    ],
    run: async (options) =>
      (await import("../../studies/reason/run-reason.js")).runReason(withTemplate(options)),
  });
  addStudy(reason, {
    name: "detect",
    description:
      "detect misunderstood problems from the model's reasoning, and measure the gain from translating only those",
    options: { ...DETECTION_OPTIONS, chatTemplate: CHAT_TEMPLATE },
    folder: "reason-detect",
    examples: [
      "reason detect --model vllm:Qwen/Qwen3-4B --suite mgsm --langs de,sw,te --monitor openai:gpt-4.1-mini",
    ],
    run: async (options) =>
      (await import("../../studies/reason/detection/run-detection.js")).runDetection(withTemplate(options)),
  });
  addStudy(reason, {
    name: "score",
    description: "grade existing generations, and measure the gap in them",
    options: SCORE_REASON_OPTIONS,
    folder: "reason-score",
    examples: [
      "reason score --responses generations.jsonl",
      "reason score --responses qwen_en.csv --responses qwen_sw.csv --suite mgsm",
    ],
    run: async (options) => (await import("../../studies/reason/score-reason.js")).scoreReason(options),
  });
  addTableCommands(reason);
}
