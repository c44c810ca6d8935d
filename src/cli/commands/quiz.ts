import type { Command } from "commander";
import type { QuizOptions } from "../../studies/quiz/run-quiz.js";
import { onStudy } from "../action.js";
import {
  addExamples,
  addModelFlag,
  addRunFlags,
  addSeedsFlag,
  commaList,
  parseNumber,
  repeatable,
} from "../flags.js";

type Flags = Pick<QuizOptions, "split" | "subjects" | "shots" | "examples" | "method"> & { suite?: string[] };

export function register(program: Command): void {
  const command = addModelFlag(
    program.command("quiz").description("score models on multiple-choice sets, such as Global-MMLU"),
  )
    .option(
      "--suite <suite>",
      "global-mmlu (default), a file, or a folder of sets; NAME=PATH names a set (repeatable)",
      repeatable,
    )
    .option("--split <split>", "test (default where there is one) or dev")
    .option("--subjects <names>", "only these subjects, such as anatomy,virology", commaList)
    .option("--shots <n>", "solved examples of the subject before each question (default: 0)", parseNumber)
    .option(
      "--examples <file>",
      "take examples from this file, not the dev split; NAME=FILE for one set (repeatable)",
      repeatable,
    )
    .option("--method <method>", "log-likelihood, next-token or generate (default: the first that suits)");
  addSeedsFlag(addRunFlags(command, "quiz"));
  addExamples(
    command,
    "quiz --model local:HuggingFaceTB/SmolLM2-135M-Instruct --langs ja,sw --limit 100",
    "quiz --model vllm:meta-llama/Llama-3.1-8B-Instruct --suite mmlu-no/ --shots 5",
    "quiz --model openai:gpt-4o --suite n1_test.jsonl --suite n6_test.jsonl --baseline n1",
  );
  onStudy<Flags>(command, async (options) => {
    const { runQuiz } = await import("../../studies/quiz/run-quiz.js");
    return runQuiz({ ...options, suites: options.suite });
  });
}
