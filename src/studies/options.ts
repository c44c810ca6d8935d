import {
  argument,
  count,
  number,
  type OptionsOf,
  path,
  repeatable,
  required,
  reworded,
  text,
  without,
} from "../options/table.js";
import { FOLDER_OPTIONS, LANGS, PACKS, WATCH_OPTIONS } from "../runs/options.js";

export const MERGE_OPTIONS = {
  shards: argument(repeatable(path("dirs", "the shards' run folders, or a folder that holds them"))),
  ...without(FOLDER_OPTIONS, "invocation"),
};

export const DOWNLOAD_OPTIONS = { langs: reworded(LANGS, "download only these languages"), ...WATCH_OPTIONS };

export const VALIDATE_PROMPTS_OPTIONS = {
  language: text("code", "the language of prompts that name none"),
  packs: PACKS,
};

const RUN = argument(path("run", "a run folder"));

export const VERDICT_SHEET_OPTIONS = {
  run: RUN,
  sheet: required(path("file", "the xlsx file to write")),
  langs: reworded(LANGS, "the languages to review (default: all)"),
  limit: count("how many replies to draw in each language (default: 50)"),
  seed: number("n", { isWhole: true }, "the seed from which the replies are drawn (default: 1)"),
};

export const TAKE_VERDICTS_OPTIONS = {
  run: RUN,
  sheet: argument(path("sheet", "the reviewed sheet, as xlsx or CSV")),
  reviewer: text("name", "the reviewer's name, which the report shows"),
};

export interface VerdictSheetOptions extends OptionsOf<typeof VERDICT_SHEET_OPTIONS> {}
export interface TakeVerdictsOptions extends OptionsOf<typeof TAKE_VERDICTS_OPTIONS> {}
/** The options of `mergeShards`. */
export interface MergeOptions extends OptionsOf<typeof MERGE_OPTIONS> {}
