import type { ModelChoice } from "../../models/model-spec.js";
import {
  argument,
  choice,
  count,
  grouped,
  local,
  model,
  type OptionsOf,
  path,
  phraseList,
  points,
  repeatable,
  required,
  reworded,
  text,
  toggle,
  wordList,
} from "../../options/table.js";
import type { RemedyOptions } from "../../remedies/options.js";
import type { GateOptions } from "../../runs/options.js";
import { LANGS, PACKS } from "../../runs/options.js";

export const DEPLOYED_PARTS = ["system", "context", "tools"] as const;

const TRANSLATIONS = path(
  "dir",
  "the folder in which the cases' translations are saved (default: NAME.translations beside the cases)",
);
const ALLOW_READ = local(
  repeatable(path("path", "let a promptfoo config read this file or folder outside its project")),
);

const ALLOW_CODE = local(toggle("run the JavaScript and Python checks and transforms that the cases name"));
const COLUMNS = phraseList(
  text(
    "field=heading",
    "which column of a table holds which field of a case, as in input=Frage,answer=Antwort",
  ),
);

export const CASE_OPTIONS = grouped("Your own product", {
  cases: path(
    "file",
    "test on your own cases, from a YAML file, a table, a promptfoo config or an OpenAI eval file",
  ),
  columns: COLUMNS,
  checker: model(
    "the model that translates each translation back and compares it with its source (default: the translator)",
  ),
  judge: model("the model that grades replies against your rubrics; it is itself checked in each language"),
  translations: TRANSLATIONS,
  allowRead: ALLOW_READ,
  allowCode: ALLOW_CODE,
  glossary: path("file", "a table with the columns term and translation, which translations must follow"),
  localise: wordList<string>(
    choice(
      "parts",
      DEPLOYED_PARTS,
      `also translate these parts of each case, which otherwise stay as deployed: ${DEPLOYED_PARTS.join(", ")}`,
    ),
  ),
  phrasings: count(
    "ask each case in this many wordings, which the translator writes where they are missing (default: all that are saved)",
  ),
  minPass: {
    ...points(
      "fail a language in which less than this percentage of the cases pass (default: 70 with --within)",
    ),
    placeholder: "percent",
  },
  mustPass: phraseList(text("tags", "fail a language on any failure of a case with one of these tags")),
  roundTrip: toggle(
    "also run each case as it was translated back, to show how much of a gap comes from the translation",
  ),
});

export const VALIDATE_CASES_OPTIONS = {
  langs: reworded(
    LANGS,
    "the languages that the cases will run in; for a prompt file, the language of prompts that name none",
  ),
  columns: COLUMNS,
  translations: TRANSLATIONS,
  allowRead: ALLOW_READ,
  allowCode: ALLOW_CODE,
  packs: PACKS,
};

const CASES_TO_REVIEW = {
  columns: COLUMNS,
  baseline: text("code", "the language that the cases are written in (default: en)"),
  translations: TRANSLATIONS,
  localise: reworded(
    CASE_OPTIONS.localise,
    "review the translations of an audit that also translated these parts: system, context, tools",
  ),
  allowRead: ALLOW_READ,
  packs: PACKS,
};
const CASES = argument(path("cases", "your file of cases"));

export const CASES_SHEET_OPTIONS = {
  cases: CASES,
  sheet: required(path("file", "the xlsx file to write")),
  langs: reworded(LANGS, "the languages to review (default: all that have translations)"),
  all: toggle("also list the texts that have been reviewed"),
  ...CASES_TO_REVIEW,
};

export const CORRECT_CASES_OPTIONS = {
  cases: CASES,
  sheet: argument(path("sheet", "the reviewed sheet, as xlsx or CSV")),
  reviewer: text("name", "the reviewer's name, which the report shows"),
  ...CASES_TO_REVIEW,
};

export type CasesToReview = OptionsOf<typeof CASES_TO_REVIEW> & { cases: string };
export interface CasesSheetOptions extends OptionsOf<typeof CASES_SHEET_OPTIONS> {}
export interface CorrectCasesOptions extends OptionsOf<typeof CORRECT_CASES_OPTIONS> {}

/** The options of `runAudit` on your own cases. */
export interface CasesOptions extends RemedyOptions, GateOptions, OptionsOf<typeof CASE_OPTIONS> {
  /** The models or applications to test. */
  models: ModelChoice[];
  cases: string;
}

export interface ValidateCasesOptions extends OptionsOf<typeof VALIDATE_CASES_OPTIONS> {}
