import {
  count,
  grouped,
  model,
  type OptionsOf,
  optOut,
  path,
  repeatable,
  required,
  reworded,
  text,
  toggle,
  withDefault,
  withFlag,
  without,
  wordList,
} from "../../options/table.js";
import {
  CALL_OPTIONS,
  GATE_OPTIONS,
  GENERATION_OPTIONS,
  ITEM_OPTIONS,
  LANGS,
  MODELS,
  OUTPUT_OPTIONS,
  RUN_OPTIONS,
} from "../../runs/options.js";

const TASKS = "simplify, read or review";

export const INSTRUCT_OPTIONS = {
  models: MODELS,
  tasks: withFlag(
    "task",
    wordList(text("names", `the tasks to run: ${TASKS} (default: all that have data)`)),
  ),
  data: repeatable(
    path(
      "source",
      "the items, as a file or a dataset's name; write LANG=FILE or TASK:LANG=FILE to give several",
    ),
  ),
  instructions: repeatable(
    path(
      "file",
      "an instruction file, which replaces a task's built-in wording or defines a task of your own",
    ),
  ),
  scorer: text("name", "how to score a task of your own: exact, span, word or label"),
  ...grouped("Prompts", {
    conditions: wordList(
      text("list", "the instructions to compare: english, native or translated (default: all there are)"),
    ),
    labels: wordList(text("list", "the language of the class labels: english or native (default: both)")),
    shots: wordList(
      text(
        "list",
        "whether to show solved examples first: zero for none, few for some, or zero,few to run both (default: zero)",
      ),
    ),
    examples: repeatable(path("source", "where the solved examples come from, written like --data")),
    exampleEnd: text(
      "text",
      "the text that follows each solved example (default: the model's end token, where it is known)",
    ),
    chat: toggle("send each prompt as a chat; otherwise it is plain text, where the provider takes that"),
    generate: toggle("read the class from a written reply, and not from the labels' probabilities"),
  }),
  ...GATE_OPTIONS,
  ...RUN_OPTIONS,
  temperature: withDefault(RUN_OPTIONS.temperature, "0, 0.7 with --seeds, or 0.6 under the published rules"),
  maxTokens: withDefault(RUN_OPTIONS.maxTokens, "128, 30 under the published rules, or 8192 with --thinking"),
};

export const ANALYSE_OPTIONS = {
  predictions: required(
    repeatable(
      path("path", "the pred folder that the published scripts wrote, or a folder or file inside it"),
    ),
  ),
  tasks: reworded(INSTRUCT_OPTIONS.tasks, `analyse only these tasks: ${TASKS}`),
  ...GATE_OPTIONS,
  ...ITEM_OPTIONS,
  ...OUTPUT_OPTIONS,
};

const WRITER_OPTIONS = {
  models: reworded(MODELS, "the model that writes, such as openai:gpt-4o"),
  langs: reworded(LANGS, "the languages of the instructions, such as es,ja"),
  seed: reworded(ITEM_OPTIONS.seed, "the seed for sampling (default: 1)"),
  ...without(GENERATION_OPTIONS, "seeds"),
  temperature: withDefault(GENERATION_OPTIONS.temperature, "0.6"),
  maxTokens: withDefault(GENERATION_OPTIONS.maxTokens, "2048, or 500 under the published rules"),
  ...CALL_OPTIONS,
  ...OUTPUT_OPTIONS,
};

const CHECKER = model(
  "the model that compares each instruction with the English one (default: the model that writes)",
);

export const WRITE_OPTIONS = {
  requirements: path("file", "what the instruction must convey: a YAML brief, or one requirement a line"),
  task: text("name", `take the requirements of a built-in task: ${TASKS}`),
  checker: CHECKER,
  attempts: count("how many versions to write for a language before giving up (default: 3)"),
  check: optOut("write the instructions without checking them"),
  translated: toggle("also translate the English instruction, as a control for the written ones"),
  ...WRITER_OPTIONS,
};

export const CHECK_INSTRUCTIONS_OPTIONS = {
  instructions: required(path("file", "the instruction file to check, in which the verdicts are recorded")),
  checker: CHECKER,
  ...WRITER_OPTIONS,
};

export const TRANSLATE_INSTRUCTIONS_OPTIONS = {
  instructions: path("file", "the instruction file to which the translations are added"),
  task: text("name", `translate the instruction of a built-in task: ${TASKS}`),
  checker: CHECKER,
  ...WRITER_OPTIONS,
};

/** The options of `runInstruct`. */
export interface InstructOptions extends OptionsOf<typeof INSTRUCT_OPTIONS> {}
export interface AnalyseInstructOptions extends OptionsOf<typeof ANALYSE_OPTIONS> {}
export interface WriteInstructionsOptions extends OptionsOf<typeof WRITE_OPTIONS> {}
export interface ReviseOptions extends OptionsOf<typeof TRANSLATE_INSTRUCTIONS_OPTIONS> {}
export type WriterOptions = Omit<ReviseOptions, "instructions" | "task">;
