import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../errors.js";
import { counted } from "../../../language/english.js";
import type { Option } from "../../../options/table.js";
import { path, repeatable } from "../../../options/table.js";
import {
  CORRECT_OPTIONS,
  EXPORT_OPTIONS,
  REVIEW_OPTIONS,
  SET_FILES,
  SUBSET_OPTIONS,
} from "../../../studies/translate/options.js";
import { addCommand, addSummaryCommand } from "../../command.js";

/** The published scripts name their files with a flag, which stands beside these commands' arguments. */
const INPUT = repeatable(path("file", "a file to read, as another way to give the argument"));
const INPUT_ALIASES = { "--input_file": "--input", "--input_files": "--input" };

function optional<Value>(option: Option<Value>): Option<Value, false> {
  return { ...option, isRequired: false };
}

function allInputs(flagged: string[] = [], given: string[] = []): string[] {
  if (flagged.length + given.length === 0) throw new InputError("A file to read is required. See --help.");
  return [...flagged, ...given];
}

function addSubset(translate: Command): void {
  addCommand(translate, {
    name: "subset",
    description: "keep the best-scored items, and write the same items untranslated as a control",
    options: { ...SUBSET_OPTIONS, files: optional(SET_FILES), input: INPUT },
    defaults: { out: "sets" },
    aliases: {
      ...INPUT_ALIASES,
      "--english_file": "--source",
      "--norwegian_file": "--input",
      "--output_folder": "--out",
    },
    examples: [
      "translate subset dev_DeepSeek-R1.jsonl test_DeepSeek-R1.jsonl --name n8 --control n9",
      "translate subset runs/translate/selection.jsonl --by judged --min-score 4.5",
    ],
    async run({ input, ...options }) {
      const { makeSubset } = await import("../../../studies/translate/subset.js");
      const { kept, of, files } = await makeSubset({ ...options, files: allInputs(input, options.files) });
      return [`Kept ${kept.toLocaleString("en")} of ${counted(of, "item")}.`, ...files].join("\n");
    },
  });
}

function addReview(translate: Command): void {
  addCommand(translate, {
    name: "review",
    description: "write the doubtful items to a spreadsheet for people to review",
    options: { ...REVIEW_OPTIONS, sheet: optional(REVIEW_OPTIONS.sheet) },
    examples: ["translate review runs/translate"],
    async run(options) {
      const { exportReview } = await import("../../../studies/translate/review/export-sheet.js");
      const { run, sheet = join(run, "review.xlsx") } = options;
      const count = await exportReview({ ...options, sheet });
      if (count === 0) return "No item is doubtful. --all lists every item.";
      return (
        `Wrote ${counted(count, "item")} to ${sheet}.\nFill in "correction", or write ok or drop under "verdict". ` +
        `Then: langgap translate correct ${run} ${sheet}`
      );
    },
  });
}

function addCorrect(translate: Command): void {
  addSummaryCommand(translate, {
    name: "correct",
    description: "apply the corrections in a reviewed spreadsheet to a run's dataset",
    options: CORRECT_OPTIONS,
    examples: ["translate correct runs/translate runs/translate/review.xlsx"],
    async run({ run, sheet }) {
      const { importReview } = await import("../../../studies/translate/review/import-sheet.js");
      return { summary: await importReview({ run, sheet }), folder: run };
    },
  });
}

function addClean(translate: Command): void {
  addCommand(translate, {
    name: "clean",
    description: "write the usable rows to a file that has only the source's columns",
    options: {
      files: optional(SET_FILES),
      input: INPUT,
      file: path("path", "the JSON Lines file to write, which must be named"),
    },
    aliases: { ...INPUT_ALIASES, "--output_file": "--file" },
    examples: ["translate clean runs/translate-select/selection.jsonl --file n6_dev.jsonl"],
    async run({ files, input, file }) {
      const { cleanFiles } = await import("../../../studies/translate/export/dataset.js");
      if (!file) throw new InputError("--file is required.");
      const { items, heldOut } = await cleanFiles(allInputs(input, files), file);
      return `Wrote ${counted(items.length, "item")} to ${file}; ${heldOut} held out.`;
    },
  });
}

function addExport(translate: Command): void {
  addCommand(translate, {
    name: "export",
    description: "put sets into one dataset for the Hugging Face Hub",
    options: { ...EXPORT_OPTIONS, sets: optional(EXPORT_OPTIONS.sets), input: INPUT },
    defaults: { out: "dataset" },
    aliases: { ...INPUT_ALIASES, "--output_folder": "--out" },
    examples: ["translate export sets n6=runs/n6/selection.jsonl --langs nb --licence apache-2.0"],
    async run({ input, ...options }) {
      const { exportDataset } = await import("../../../studies/translate/export/dataset.js");
      const { sets, tasks } = await exportDataset({ ...options, sets: allInputs(input, options.sets) });
      const lines = sets.map(
        ({ name, items, heldOut }) => `${name}: ${counted(items, "item")}, ${heldOut} held out`,
      );
      const harness =
        tasks.length > 0
          ? `Tasks for lm-evaluation-harness: ${tasks.join(", ")}`
          : "No task for lm-evaluation-harness: the sets are not multiple choice.";
      return [...lines, harness, `Dataset: ${options.out}`].join("\n");
    },
  });
}

export function addFileCommands(translate: Command): void {
  for (const add of [addSubset, addReview, addCorrect, addClean, addExport]) add(translate);
}
