import type { Command } from "commander";
import { InputError } from "../../errors.js";
import { counted } from "../../language/english.js";
import type { ModelChoice } from "../../models/model-spec.js";
import type { Option } from "../../options/table.js";
import { reworded, without } from "../../options/table.js";
import type { Summary } from "../../report/findings.js";
import { MODELS } from "../../runs/options.js";
import {
  CHECK_PACKS_OPTIONS,
  CORRECT_PACK_OPTIONS,
  DRAFT_PACK_OPTIONS,
  PACK_SHEET_OPTIONS,
} from "../../studies/packs/options.js";
import { addCommand, addGroup, addStudy } from "../command.js";
import { EXIT } from "../output.js";

/** The flag takes a list like any other command's, so that a config file's models can fill it. */
function asModels({ help = "" }: Option): typeof MODELS {
  return reworded(MODELS, help);
}

function oneModel([model, ...others]: ModelChoice[]): ModelChoice | undefined {
  if (others.length > 0) throw new InputError("Name one model with --model.");
  return model;
}

function gated(summary: Summary<{ sound: boolean }>): Summary {
  if (!summary.results.sound) process.exitCode = EXIT.gateFailed;
  return summary;
}

function addReviewCommands(pack: Command): void {
  addCommand(pack, {
    name: "review",
    description: "write a pack's phrases to a spreadsheet for a speaker to review",
    options: PACK_SHEET_OPTIONS,
    defaults: { sheet: "review.xlsx" },
    examples: ["pack review hi --sheet hi.xlsx"],
    async run({ target, sheet }) {
      const { exportPackSheet } = await import("../../studies/packs/review.js");
      const phrases = await exportPackSheet({ target, sheet });
      return (
        `Wrote ${counted(phrases, "phrase")} to ${sheet}.\nFill in "correction", or write ok under "verdict". ` +
        `Then: langgap pack correct ${target} ${sheet}`
      );
    },
  });
  addCommand(pack, {
    name: "correct",
    description: "apply a speaker's corrections from a reviewed spreadsheet to the pack",
    options: CORRECT_PACK_OPTIONS,
    examples: ['pack correct hi hi.xlsx --file hi.yaml --reviewer "Localisation team"'],
    async run(options) {
      const { importPackSheet } = await import("../../studies/packs/review.js");
      const { file, corrected, unreviewed, faults } = await importPackSheet(options);
      const left =
        unreviewed > 0
          ? ` With ${counted(unreviewed, "phrase")} not reviewed, it names no reviewer yet.`
          : "";
      if (faults.length > 0) process.exitCode = EXIT.gateFailed;
      return [`Wrote ${file}, with ${counted(corrected, "correction")}.${left}`, ...faults].join("\n");
    },
  });
}

export function register(program: Command): void {
  const pack = addGroup(program, {
    name: "pack",
    description: "draft, check and review language packs",
    examples: ["pack draft fi --model openai:gpt-4o --out packs/fi"],
  });
  addStudy(pack, {
    name: "draft",
    description: "have a model word a pack for a new language, and check it",
    options: { ...without(DRAFT_PACK_OPTIONS, "model"), models: asModels(DRAFT_PACK_OPTIONS.model) },
    folder: "pack-draft",
    examples: ["pack draft fi --model openai:gpt-4o --out packs/fi"],
    async run({ models, ...options }) {
      const { draftPack } = await import("../../studies/packs/draft-pack.js");
      return gated(await draftPack({ ...options, model: oneModel(models) as ModelChoice }));
    },
  });
  addStudy(pack, {
    name: "check",
    description:
      "check that packs are well formed and in the right language, and with --model that they mean the same as the English",
    options: { ...without(CHECK_PACKS_OPTIONS, "model"), models: asModels(CHECK_PACKS_OPTIONS.model) },
    folder: "pack-check",
    examples: ["pack check packs/fi/fi.yaml", "pack check sw te --model openai:gpt-4o"],
    async run({ models, ...options }) {
      const { checkPacks } = await import("../../studies/packs/check-packs.js");
      return gated(await checkPacks({ ...options, model: oneModel(models) }));
    },
  });
  addReviewCommands(pack);
}
