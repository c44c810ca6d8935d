import {
  argument,
  count,
  grouped,
  model,
  number,
  type OptionsOf,
  path,
  repeatable,
  required,
  reworded,
  text,
} from "../../options/table.js";
import { CALL_OPTIONS, FOLDER_OPTIONS, GENERATION_OPTIONS, PACKS } from "../../runs/options.js";

const WORDING_OPTIONS = {
  ...grouped("Generation", {
    system: GENERATION_OPTIONS.system,
    thinking: GENERATION_OPTIONS.thinking,
    temperature: number("t", { least: 0 }, "the sampling temperature (default: 0.3)"),
    maxTokens: count("the most tokens in a reply, reasoning included (default: 2048)"),
    seed: number("n", { isWhole: true }, "the seed for sampling (default: 1)"),
  }),
  ...CALL_OPTIONS,
  ...FOLDER_OPTIONS,
};

export const DRAFT_PACK_OPTIONS = {
  language: argument(text("code", "the language's code, such as fi")),
  model: required(model("the model that words the pack, such as openai:gpt-4o")),
  packs: reworded(PACKS, "a pack of your own, whose missing phrases are to be drafted"),
  ...WORDING_OPTIONS,
};

export const CHECK_PACKS_OPTIONS = {
  targets: {
    ...repeatable(path("packs", "pack files, or the codes of built-in packs (default: every built-in pack)")),
    isArgument: true,
  },
  model: model("a model that translates each phrase back into English, to check its meaning"),
  limit: count("translate back only this many phrases, drawn by --seed"),
  ...WORDING_OPTIONS,
};

const TARGET = argument(path("pack", "a pack file, or the code of a built-in pack"));

export const PACK_SHEET_OPTIONS = { target: TARGET, sheet: required(path("file", "the xlsx file to write")) };

export const CORRECT_PACK_OPTIONS = {
  target: TARGET,
  sheet: argument(path("sheet", "the reviewed sheet, as xlsx or CSV")),
  file: path("path", "the pack file to write (default: the file that was reviewed)"),
  reviewer: text("name", "the reviewer's name, which the pack records once every phrase has been reviewed"),
};

export interface DraftPackOptions extends OptionsOf<typeof DRAFT_PACK_OPTIONS> {}
export interface CheckPacksOptions extends OptionsOf<typeof CHECK_PACKS_OPTIONS> {}
export interface PackSheetOptions extends OptionsOf<typeof PACK_SHEET_OPTIONS> {}
export interface CorrectPackOptions extends OptionsOf<typeof CORRECT_PACK_OPTIONS> {}
