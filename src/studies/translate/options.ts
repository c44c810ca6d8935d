import {
  argument,
  choice,
  count,
  grouped,
  model,
  number,
  type Option,
  type OptionsOf,
  optOut,
  path,
  phraseList,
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
import type { Watchers } from "../../progress.js";
import type { RunOptions } from "../../runs/options.js";
import { ITEM_OPTIONS, MODELS, OUTPUT_OPTIONS, RUN_OPTIONS, WATCH_OPTIONS } from "../../runs/options.js";

const SOURCE_OPTIONS = grouped("The benchmark", {
  source: repeatable(
    path("path", "the benchmark to translate: global-mmlu, or a table or folder (default: global-mmlu)"),
  ),
  from: text("code", "the language of the source (default: en)"),
  splits: wordList(text("names", "use only these splits of the source, such as dev")),
  fields: phraseList(
    text("columns", "the columns to translate, the question first (default: question and its options)"),
  ),
  idField: text("column", "the column of ids (default: sample_id or id)"),
});

/** For the stages that can do without the source. */
const OPTIONAL_SOURCE_OPTIONS = {
  ...SOURCE_OPTIONS,
  source: reworded(
    SOURCE_OPTIONS.source,
    "the benchmark that was translated: global-mmlu, or a table or folder; with it, translations are checked for damage",
  ),
};

const PROMPT_OPTIONS = grouped("Prompts", {
  glossary: path("file", "a table with the columns term and translation, which translations must follow"),
  attempts: count("how many times to ask for an item before giving up on a usable reply (default: 3)"),
  template: path("file", "your own translation prompt, in which {question} stands for the item"),
  judgeTemplate: path(
    "file",
    "your own judging prompt, with the slots {english_question} and {translated_question}",
  ),
});

const JUDGEMENT_OPTIONS = {
  judgements: repeatable(path("path", "a folder of judges' ratings, in files named comparison_*_by_*.jsonl")),
  exclude: repeatable(text("model", "leave a model out as translator and as judge")),
  excludeReasoning: toggle("leave out the models with R1 in their name, as the published scripts can"),
  excludeSmallModels: toggle("leave out the models that the published scripts count as small"),
};

const TRANSLATIONS = repeatable(
  path("path", "a file or folder of existing translations; NAME=PATH names their translator"),
);
const JUDGES = withFlag(
  "judge",
  reworded(MODELS, "a model that judges the translations, such as openai:gpt-4o"),
);
const RATING = { least: 1, most: 5 };
const MIN_SCORE = number(
  "rating",
  RATING,
  "count a translation as poor when its mean rating, from 1 to 5, is below this (default: 4)",
);

const SELF_JUDGEMENTS = {
  ...toggle("also ask judges about their own translations, to measure self-preference"),
  offHelp: "never ask a judge about its own translations, even under the published rules",
};

const ONE_LANGUAGE = reworded(
  ITEM_OPTIONS.langs,
  "the one language of the translation, such as nb, yo or sr-Latn",
);
const LOCAL_OPTIONS = { ...ITEM_OPTIONS, langs: ONE_LANGUAGE, ...OUTPUT_OPTIONS };
const CALLING_OPTIONS = {
  ...without(RUN_OPTIONS, "repeats", "seeds"),
  langs: ONE_LANGUAGE,
  temperature: withDefault(RUN_OPTIONS.temperature, "the provider's own"),
  maxTokens: withDefault(RUN_OPTIONS.maxTokens, "8192"),
};

function fileFor(result: string): Option<string, false> {
  return { ...path("path", `also write ${result} to this file`), group: "Results" };
}

/** With several `langs`, each gets a run folder inside `out`, and an equal share of `maxCost`. */
export const TRANSLATE_OPTIONS = {
  models: reworded(MODELS, "a model that translates, such as openai:gpt-4o"),
  judges: withFlag(
    "judge",
    repeatable(model("a model that rates the translations; without one, the translators judge each other")),
  ),
  pilot: count("translate only this many items, then estimate the full cost and recommend translators"),
  thrifty: toggle(
    "have the first model translate everything, and the others only the items that it damaged or that were rated low",
  ),
  minScore: MIN_SCORE,
  blind: toggle("have one judge see all versions of an item, without their translators' names, and pick one"),
  name: text("name", "the translated set's name in the dataset (default: the language's code)"),
  licence: text("name", "the source's licence, for the dataset card, such as cc-by-sa-4.0"),
  selfJudgements: SELF_JUDGEMENTS,
  translations: TRANSLATIONS,
  ...SOURCE_OPTIONS,
  ...PROMPT_OPTIONS,
  ...CALLING_OPTIONS,
  langs: reworded(ONE_LANGUAGE, "the languages to translate into, such as nb,yo,sr-Latn"),
};

export const DRAFT_OPTIONS = {
  models: TRANSLATE_OPTIONS.models,
  ...SOURCE_OPTIONS,
  ...without(PROMPT_OPTIONS, "judgeTemplate"),
  ...CALLING_OPTIONS,
  file: fileFor("the translation"),
};

export const IMPORT_OPTIONS = {
  translations: TRANSLATIONS,
  ...SOURCE_OPTIONS,
  ...LOCAL_OPTIONS,
  file: fileFor("the translation"),
};

export const CHECK_OPTIONS = { ...IMPORT_OPTIONS, file: fileFor("the faults") };

export const JUDGE_OPTIONS = {
  models: JUDGES,
  selfJudgements: SELF_JUDGEMENTS,
  translations: TRANSLATIONS,
  ...SOURCE_OPTIONS,
  ...without(PROMPT_OPTIONS, "template"),
  ...CALLING_OPTIONS,
  file: fileFor("the judgements"),
};

export const PICK_OPTIONS = {
  ...without(JUDGE_OPTIONS, "selfJudgements", "judgeTemplate"),
  file: fileFor("the selection"),
};

export const MATRIX_OPTIONS = {
  ...JUDGEMENT_OPTIONS,
  ...OPTIONAL_SOURCE_OPTIONS,
  ...LOCAL_OPTIONS,
  file: fileFor("the matrix as CSV"),
};

export const SELECT_OPTIONS = {
  ...MATRIX_OPTIONS,
  translations: TRANSLATIONS,
  selfJudgements: optOut("never count a judge's ratings of itself, even under the published rules"),
  minScore: MIN_SCORE,
  file: fileFor("the selection"),
};

export const SET_FILES = argument(repeatable(path("files", "the translation or selection files of one set")));

export const SUBSET_OPTIONS = {
  files: SET_FILES,
  by: choice(
    "score",
    ["self", "judged"],
    "which score to go by: self, the translator's own, or judged, the judges' (default: self)",
  ),
  minScore: number("rating", RATING, "the lowest score to keep (default: 5)"),
  name: text("name", "the subset's name (default: subset)"),
  control: text(
    "name",
    "the name of the control set, which has the same items untranslated (default: the subset's name and the source's language, as in subset-en)",
  ),
  out: required(path("dir", "the folder to write the subset and its control to")),
  ...SOURCE_OPTIONS,
  ...WATCH_OPTIONS,
};

export const REVIEW_OPTIONS = {
  run: argument(path("run", "the folder of a run that selected translations")),
  sheet: required(path("file", "the xlsx file to write (default: review.xlsx in the run folder)")),
  minScore: number(
    "rating",
    RATING,
    "list a translation whose mean rating is below this (default: the run's own limit)",
  ),
  all: toggle("list every item, and not only the doubtful ones"),
};

export const CORRECT_OPTIONS = {
  run: argument(path("run", "the run folder")),
  sheet: argument(path("sheet", "the reviewed sheet, as xlsx or CSV")),
};

export const EXPORT_OPTIONS = {
  sets: reworded(
    SET_FILES,
    "the sets' files or folders, named by set and split as in n1_dev.jsonl; NAME=PATH names a set",
  ),
  langs: wordList(text("code", "the language of the translations")),
  sourceName: text("name", "the benchmark that was translated, for the dataset card"),
  licence: text("id", "the benchmark's licence, such as apache-2.0"),
  from: SOURCE_OPTIONS.from,
  translatedBy: text("name", "who translated the files that name no translator, for the dataset card"),
  writtenBy: text("name", "the authors of items that were written in the language, and not translated"),
  out: required(path("dir", "the folder to write the dataset to")),
  ...WATCH_OPTIONS,
};

/** The options of `runTranslate`. */
export interface TranslateOptions extends OptionsOf<typeof TRANSLATE_OPTIONS> {}
/** The options of `selectTranslations`. */
export interface SelectOptions extends OptionsOf<typeof SELECT_OPTIONS> {}
export interface SubsetOptions extends OptionsOf<typeof SUBSET_OPTIONS> {}
export interface ReviewOptions extends OptionsOf<typeof REVIEW_OPTIONS> {}
/** The options of `exportDataset`. */
export interface ExportOptions extends OptionsOf<typeof EXPORT_OPTIONS> {}
export interface PromptOptions extends OptionsOf<typeof PROMPT_OPTIONS> {}
export interface SourceOptions extends OptionsOf<typeof SOURCE_OPTIONS>, Watchers {}

/** Whatever any stage may be given. */
export interface StageOptions extends SelectOptions, PromptOptions, RunOptions {}
