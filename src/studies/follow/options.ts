import type { Checkers } from "../../eval/instructions/checks/checker.js";
import { codeOnly, type OptionsOf, path, repeatable, required, withDefault } from "../../options/table.js";
import { GATE_OPTIONS, ITEM_OPTIONS, MODELS, OUTPUT_OPTIONS, RUN_OPTIONS } from "../../runs/options.js";

const CHECKERS = codeOnly<Checkers>(
  "your own kinds of instruction, under the ids that your prompt files use",
);

export const FOLLOW_OPTIONS = {
  models: MODELS,
  suite: path(
    "suite",
    "the prompts to ask: builtin, m-ifeval, marco-mif, marco-mif-mt, or your own file or folder (default: builtin)",
  ),
  checkers: CHECKERS,
  ...GATE_OPTIONS,
  ...RUN_OPTIONS,
  langs: withDefault(RUN_OPTIONS.langs, "en,es,fr,ja in the built-in suite, and all that another suite has"),
  limit: withDefault(RUN_OPTIONS.limit, "200 in the built-in suite, and all of another"),
};

export const SCORE_FOLLOW_OPTIONS = {
  prompts: required(
    repeatable(path("path", "a prompt file in IFEval's or M-IFEval's layout, or a folder of them")),
  ),
  responses: required(
    repeatable(
      path(
        "path",
        "a file with the fields prompt and response that is named after its model, or a folder of them",
      ),
    ),
  ),
  checkers: CHECKERS,
  ...GATE_OPTIONS,
  ...ITEM_OPTIONS,
  ...OUTPUT_OPTIONS,
};

/** The options of `runFollow`. */
export interface FollowOptions extends OptionsOf<typeof FOLLOW_OPTIONS> {}
/** The options of `scoreFollow`. */
export interface ScoreFollowOptions extends OptionsOf<typeof SCORE_FOLLOW_OPTIONS> {}

/** What reading a suite depends on. */
export type SuiteOptions = Omit<ScoreFollowOptions, "prompts" | "responses" | "out">;
