import type { Command } from "commander";
import { FOLLOW_OPTIONS, SCORE_FOLLOW_OPTIONS } from "../../studies/follow/options.js";
import { addGroup, addStudy } from "../command.js";

export function register(program: Command): void {
  const follow = addGroup(program, {
    name: "follow",
    description: "measure how well a model obeys verifiable instructions in each language",
    examples: ["follow run --model openai:gpt-4o --langs ja,sw"],
  });
  addStudy(follow, {
    name: "run",
    description: "ask models a suite of prompts with verifiable instructions, and measure the gap",
    options: FOLLOW_OPTIONS,
    folder: "follow",
    examples: [
      "follow run --model local:HuggingFaceTB/SmolLM2-135M-Instruct --limit 40 --max-tokens 300",
      "follow run --model openai:gpt-4o --model anthropic:claude-sonnet-4-5 --langs ja,sw",
      "follow run --model vllm:Qwen/Qwen3-8B --suite m-ifeval --rules published",
    ],
    run: async (options) => (await import("../../studies/follow/run-follow.js")).runFollow(options),
  });
  addStudy(follow, {
    name: "score",
    description: "score existing responses, as M-IFEval's scorer does",
    options: SCORE_FOLLOW_OPTIONS,
    folder: "follow",
    aliases: { "--input_data": "--prompts", "--input_response_data": "--responses", "--output_dir": "--out" },
    examples: [
      "follow score --prompts ja_input_data.jsonl --responses ja_input_response_data_gpt-4o.jsonl",
      "follow score --prompts M-IFEval/data --responses M-IFEval/evaluations --rules published",
    ],
    run: async (options) => (await import("../../studies/follow/score-follow.js")).scoreFollow(options),
  });
}
