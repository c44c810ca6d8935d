import type { Command } from "commander";
import { counted } from "../../language/english.js";
import { CASES_SHEET_OPTIONS, CORRECT_CASES_OPTIONS } from "../../studies/cases/options.js";
import { TAKE_VERDICTS_OPTIONS, VERDICT_SHEET_OPTIONS } from "../../studies/options.js";
import { addCommand, addGroup, addSummaryCommand } from "../command.js";
import { EXIT } from "../output.js";

function addCasesCommands(review: Command): void {
  addCommand(review, {
    name: "cases",
    description: "write your cases' translations and phrasings to a spreadsheet for a speaker",
    options: CASES_SHEET_OPTIONS,
    defaults: { sheet: "review.xlsx" },
    examples: ["review cases support.yaml --langs ja --sheet ja.xlsx"],
    async run(options) {
      const { exportCasesSheet } = await import("../../studies/cases/review/export-sheet.js");
      const { cases, sheet } = options;
      const texts = await exportCasesSheet(options);
      if (texts === 0) return "No text is waiting for a review. --all lists the reviewed ones too.";
      return (
        `Wrote ${counted(texts, "text")} to ${sheet}.\nFill in "correction", or write ok or drop under "verdict". ` +
        `Then: langgap review correct ${cases} ${sheet}`
      );
    },
  });
  addCommand(review, {
    name: "correct",
    description: "apply a speaker's corrections from a reviewed spreadsheet to the saved translations",
    options: CORRECT_CASES_OPTIONS,
    examples: ['review correct support.yaml ja.xlsx --reviewer "Tokyo support team"'],
    async run(options) {
      const { importCasesSheet } = await import("../../studies/cases/review/import-sheet.js");
      const { approved, corrected, dropped, lapsed, unreviewed, problems } = await importCasesSheet(options);
      if (problems.length > 0) process.exitCode = EXIT.gateFailed;
      const sentences = [
        `${counted(approved, "text was", "texts were")} approved, ${corrected} corrected and ${dropped} dropped.`,
        lapsed > 0 && `${counted(lapsed, "row is", "rows are")} about a text that has changed since.`,
        unreviewed > 0 && `${counted(unreviewed, "text has", "texts have")} no review yet.`,
      ];
      return [sentences.filter(Boolean).join(" "), ...problems].join("\n");
    },
  });
}

function addVerdictCommands(review: Command): void {
  addCommand(review, {
    name: "verdicts",
    description: "write a seeded sample of a run's replies to a spreadsheet, for a speaker to grade",
    options: VERDICT_SHEET_OPTIONS,
    defaults: { sheet: "verdicts.xlsx" },
    examples: ["review verdicts runs/audit --langs ja --limit 100"],
    async run(options) {
      const { exportVerdictSheet } = await import("../../studies/verdict-sheet.js");
      const { run, sheet } = options;
      const replies = await exportVerdictSheet(options);
      return (
        `Wrote ${counted(replies, "reply", "replies")} to ${sheet}.\nWrite pass or fail under "verdict" in every row. ` +
        `Then: langgap review agreement ${run} ${sheet}`
      );
    },
  });
  addSummaryCommand(review, {
    name: "agreement",
    description: "add a speaker's grades to the run, and report how often langgap's own agree with them",
    options: TAKE_VERDICTS_OPTIONS,
    examples: ["review agreement runs/audit verdicts.xlsx"],
    async run(options) {
      const { importVerdictSheet } = await import("../../studies/verdict-sheet.js");
      const { agreementAlone } = await import("../../report/agreement.js");
      return { summary: agreementAlone(await importVerdictSheet(options)), folder: options.run };
    },
  });
}

export function register(program: Command): void {
  const review = addGroup(program, {
    name: "review",
    description: "have a speaker review your translations, or a sample of a run's verdicts",
    examples: ["review cases support.yaml --langs ja", "review verdicts runs/audit --langs ja"],
  });
  addCasesCommands(review);
  addVerdictCommands(review);
}
