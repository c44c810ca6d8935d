import { InputError } from "../../errors.js";
import { checkOptions } from "../../options/check.js";
import type { OptionsOf } from "../../options/table.js";
import type { Summary } from "../../report/findings.js";
import { translationFiles } from "./inputs/translation-files.js";
import type { StageOptions } from "./options.js";
import {
  CHECK_OPTIONS,
  DRAFT_OPTIONS,
  IMPORT_OPTIONS,
  JUDGE_OPTIONS,
  MATRIX_OPTIONS,
  PICK_OPTIONS,
  SELECT_OPTIONS,
} from "./options.js";
import { performRecipe } from "./pipeline.js";
import type { TranslateResults } from "./results.js";

type Result = Promise<Summary<TranslateResults>>;

function countTranslators({ translations = [] }: StageOptions): number {
  if (translations.length === 0) throw new InputError("Name the translated files with --translations.");
  return new Set(translationFiles(translations).map(({ translator }) => translator)).size;
}

function checkSingleFile({ file }: StageOptions, results: number): void {
  if (file && results > 1)
    throw new InputError("--file takes one model's result. Leave it out, and look in --out.");
}

/** Translates a benchmark and checks it for damage, without judging it. The command is `langgap translate draft`. */
export async function draftTranslations(options: OptionsOf<typeof DRAFT_OPTIONS>): Result {
  checkOptions(DRAFT_OPTIONS, options);
  checkSingleFile(options, options.models.length);
  return performRecipe(options, {
    settings: { outputs: ["translations", "damage"] },
    translates: true,
    calls: async ({ stages, items }) => stages.translate(items, await stages.openTranslators(options.models)),
  });
}

/**
 * Compares translations with their source to find damage, such as a lost formula. The command is
 * `langgap translate check`.
 */
export async function checkTranslations(options: OptionsOf<typeof CHECK_OPTIONS>): Result {
  checkOptions(CHECK_OPTIONS, options);
  countTranslators(options);
  return performRecipe(options, { settings: { outputs: ["damage"] } });
}

/**
 * Matches a translation that was made elsewhere to the source, checks it, and writes it in langgap's layout.
 * The command is `langgap translate import`.
 */
export async function importTranslation(options: OptionsOf<typeof IMPORT_OPTIONS>): Result {
  checkOptions(IMPORT_OPTIONS, options);
  checkSingleFile(options, countTranslators(options));
  return performRecipe(options, { settings: { outputs: ["translations", "damage"], given: [] } });
}

/** Has models rate translations from 1 to 5. The command is `langgap translate judge`. */
export async function judgeTranslations(options: OptionsOf<typeof JUDGE_OPTIONS>): Result {
  checkOptions(JUDGE_OPTIONS, options);
  checkSingleFile(options, countTranslators(options) * options.models.length);
  return performRecipe(options, {
    settings: { outputs: ["judgements", "damage", "matrix"] },
    calls: async ({ stages }) => stages.judge(await stages.open(options.models)),
  });
}

/**
 * Has one judge pick each item's best translation, without the translators' names. The command is
 * `langgap translate pick`.
 */
export async function pickTranslations(options: OptionsOf<typeof PICK_OPTIONS>): Result {
  checkOptions(PICK_OPTIONS, options);
  if (countTranslators(options) < 2)
    throw new InputError("A pick needs the files of at least two translators.");
  if (options.models.length !== 1) throw new InputError("A blind pick needs exactly one judge.");
  return performRecipe(options, {
    settings: { outputs: ["selection", "damage"], blind: true },
    calls: async ({ stages }) => stages.pick(await stages.open(options.models)),
  });
}

/**
 * Selects each item's best translation from judgement files, or takes a single translator's. The command is
 * `langgap translate select`.
 */
export async function selectTranslations(options: OptionsOf<typeof SELECT_OPTIONS>): Result {
  checkOptions(SELECT_OPTIONS, options);
  if (!options.judgements?.length && !options.translations?.length) {
    throw new InputError(
      "Name the judgement files with --judgements, or one translator's with --translations.",
    );
  }
  return performRecipe(options, { settings: { outputs: ["selection", "matrix"] }, sourceOptional: true });
}

/** Compares translators and judges from judgement files. The command is `langgap translate matrix`. */
export async function tabulateJudgements(options: OptionsOf<typeof MATRIX_OPTIONS>): Result {
  checkOptions(MATRIX_OPTIONS, options);
  if (!options.judgements?.length) throw new InputError("Name the judgement files with --judgements.");
  return performRecipe(options, { settings: { outputs: ["matrix"] }, sourceOptional: true });
}
