import { METHOD } from "../../eval/benchmarks/options.js";
import {
  choice,
  grouped,
  type OptionsOf,
  path,
  repeatable,
  reworded,
  text,
  wordList,
} from "../../options/table.js";

const PROMPT_NAMES = ["letter", "native", "reasoning", "text", "shuffled"] as const;
export type PromptName = (typeof PROMPT_NAMES)[number];

export const BENCHMARK_OPTIONS = grouped("Benchmarks", {
  data: repeatable(
    path("name=dir", "read a benchmark from a local copy in its published layout, as in mgsm=data/mgsm"),
  ),
  prompts: wordList(
    choice(
      "names",
      PROMPT_NAMES,
      "the ways to ask multiple-choice questions: letter, native, reasoning, text or shuffled; the first one given decides the verdict (default: letter)",
    ),
  ),
  method: reworded(
    METHOD,
    "how to get the answer to a multiple-choice question: log-likelihood, next-token or generate (default: the first of these that suits every model)",
  ),
});

export const VALIDATE_BENCHMARK_OPTIONS = {
  langs: wordList(text("codes", "check only these languages")),
  packs: repeatable(
    path("file", "a language pack of your own, which adds a language or replaces a built-in one"),
  ),
};

export interface BenchmarkOptions extends OptionsOf<typeof BENCHMARK_OPTIONS> {}
