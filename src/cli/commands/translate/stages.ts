import type { Command } from "commander";
import { type OptionsOf, reworded } from "../../../options/table.js";
import { MODELS } from "../../../runs/options.js";
import {
  CHECK_OPTIONS,
  DRAFT_OPTIONS,
  IMPORT_OPTIONS,
  JUDGE_OPTIONS,
  MATRIX_OPTIONS,
  PICK_OPTIONS,
  SELECT_OPTIONS,
} from "../../../studies/translate/options.js";
import { addStudy } from "../../command.js";

const FILE_ALIASES = { "--output_file": "--file", "--output_folder": "--out" };
const PAIR_ALIASES = { "--english_file": "--source", "--norwegian_file": "--translations" };
const JUDGEMENT_ALIASES = {
  "--input_folder": "--judgements",
  "--exclude_reasoning": "--exclude-reasoning",
  "--exclude_smallmodels": "--exclude-small-models",
};

/** `--model` names the judges too, as in the published scripts. */
const JUDGE_FLAGS = {
  models: reworded(MODELS, "another name for --judge"),
  judges: { ...JUDGE_OPTIONS.models, isRequired: false as const },
};

const stages = () => import("../../../studies/translate/single-stages.js");

function withJudges<Options extends OptionsOf<typeof JUDGE_FLAGS>>({
  judges,
  ...options
}: Options): Omit<Options, "judges"> {
  return { ...options, models: judges ?? options.models };
}

function addTranslatingStages(translate: Command): void {
  addStudy(translate, {
    name: "draft",
    description: "translate a benchmark and check it for damage, without judging it",
    options: DRAFT_OPTIONS,
    folder: "translate-draft",
    aliases: { ...FILE_ALIASES, "--input_file": "--source", "--template_file": "--template" },
    examples: ["translate draft --langs nb --model deepinfra:deepseek-ai/DeepSeek-V3 --splits dev"],
    run: async (options) => (await stages()).draftTranslations(options),
  });
  addStudy(translate, {
    name: "import",
    description: "read a translation that was made elsewhere, and match its items to the source by id",
    options: IMPORT_OPTIONS,
    folder: "translate-import",
    aliases: { ...FILE_ALIASES, "--input_folder": "--translations", "--input_file": "--source" },
    examples: ["translate import --langs nb --translations Alexandria_Institute=alexandria_data"],
    run: async (options) => (await stages()).importTranslation(options),
  });
  addStudy(translate, {
    name: "check",
    description: "compare translations with their source to find damage, such as a lost formula",
    options: CHECK_OPTIONS,
    folder: "translate-check",
    aliases: { ...FILE_ALIASES, ...PAIR_ALIASES },
    examples: ["translate check --langs nb --source en_dev.jsonl --translations mmlu-no"],
    run: async (options) => (await stages()).checkTranslations(options),
  });
}

function addJudgingStages(translate: Command): void {
  addStudy(translate, {
    name: "judge",
    description: "have models rate translations from 1 to 5",
    options: { ...JUDGE_OPTIONS, ...JUDGE_FLAGS },
    folder: "translate-judge",
    aliases: { ...FILE_ALIASES, ...PAIR_ALIASES, "--template_file": "--judge-template" },
    examples: [
      "translate judge --langs nb --translations runs/translate-draft/translations --judge openai:gpt-4o",
    ],
    run: async (options) => (await stages()).judgeTranslations(withJudges(options)),
  });
  addStudy(translate, {
    name: "pick",
    description: "have one judge pick each item's best translation, without the translators' names",
    options: { ...PICK_OPTIONS, ...JUDGE_FLAGS },
    folder: "translate-pick",
    aliases: { ...FILE_ALIASES, ...PAIR_ALIASES },
    examples: ["translate pick --langs nb --translations mmlu-no --judge deepinfra:deepseek-ai/DeepSeek-R1"],
    run: async (options) => (await stages()).pickTranslations(withJudges(options)),
  });
  addStudy(translate, {
    name: "select",
    description: "choose each item's best translation from the judges' ratings",
    options: SELECT_OPTIONS,
    folder: "translate-select",
    aliases: { ...FILE_ALIASES, ...JUDGEMENT_ALIASES, "--english_file": "--source" },
    examples: [
      "translate select --judgements mmlu-no-comparison-dev --source en_dev.jsonl --langs nb",
      "translate select --judgements mmlu-no-comparison-dev --exclude DeepSeek-R1 --rules published",
      "translate select --translations dev_DeepSeek-V3.jsonl --source en_dev.jsonl --langs nb",
    ],
    run: async (options) => (await stages()).selectTranslations(options),
  });
  addStudy(translate, {
    name: "matrix",
    description: "compare translators and judges from judgement files",
    options: MATRIX_OPTIONS,
    folder: "translate-matrix",
    aliases: { ...FILE_ALIASES, ...JUDGEMENT_ALIASES, "--input_directory": "--judgements" },
    examples: ["translate matrix --judgements experiment_compare --rules published"],
    run: async (options) => (await stages()).tabulateJudgements(options),
  });
}

export function addStageCommands(translate: Command): void {
  addTranslatingStages(translate);
  addJudgingStages(translate);
}
