import { METHOD } from "../../eval/benchmarks/options.js";
import {
  choice,
  count,
  type OptionsOf,
  path,
  repeatable,
  reworded,
  text,
  withFlag,
  wordList,
} from "../../options/table.js";
import { GATE_OPTIONS, MODELS, RUN_OPTIONS } from "../../runs/options.js";

export const QUIZ_OPTIONS = {
  models: MODELS,
  suites: withFlag(
    "suite",
    repeatable(
      path(
        "suite",
        "the questions to ask: global-mmlu, a file, or a folder of sets; NAME=PATH names a set (default: global-mmlu)",
      ),
    ),
  ),
  split: choice(
    "split",
    ["test", "dev"],
    "the split to score, test or dev (default: test, where there is one)",
  ),
  subjects: wordList(text("names", "ask only these subjects, such as anatomy,virology")),
  shots: count("how many solved examples of its subject to put before each question (default: 0)", 0),
  examples: repeatable(
    path(
      "file",
      "take the solved examples from this file in place of the dev split; NAME=FILE does so for one set",
    ),
  ),
  method: METHOD,
  ...GATE_OPTIONS,
  ...RUN_OPTIONS,
  baseline: reworded(
    RUN_OPTIONS.baseline,
    "the set or language that gaps are measured from (default: the English set, or else the first)",
  ),
};

/** The options of `runQuiz`. */
export interface QuizOptions extends OptionsOf<typeof QUIZ_OPTIONS> {}

/** What reading the sets depends on. */
export type SetOptions = Omit<QuizOptions, "models" | "out">;
