import { join } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../errors.js";
import type { Summary } from "../report/findings.js";
import type { TextFormat } from "../report/render-as.js";
import { print, printForTerminal, tell } from "./output.js";

interface FormatFlags {
  json?: boolean;
  format?: TextFormat | "junit";
  table?: string;
  verbose?: boolean;
}

const FORMATS: NonNullable<FormatFlags["format"]>[] = ["markdown", "latex", "csv", "junit"];

export function addFormatFlags(command: Command): Command {
  return command
    .optionsGroup("Results:")
    .addOption(
      new Option("--format <format>", "print for a pull request, a paper or CI")
        .choices(FORMATS)
        .conflicts("json"),
    )
    .option("--table <title>", "with --format, print only the tables whose title has these words")
    .option("--json", "print the summary as JSON")
    .option("--verbose", "also print the whole cards, the intervals and the bounds that a gate went by");
}

/** Writes the summary to standard output, and its warnings to standard error. */
export async function printSummary(
  summary: Summary,
  folder: string | undefined,
  { json, format, table, verbose }: FormatFlags,
): Promise<void> {
  if (table !== undefined && !format) throw new InputError("--table needs --format, such as --format csv.");
  if (format === "junit") {
    if (folder === undefined || table !== undefined)
      throw new InputError("--format junit gives the cases of one run. Name one folder, and no --table.");
    print(await (await import("../studies/junit.js")).renderJunit(folder));
  } else if (format) print((await import("../report/render-as.js")).renderAs(summary, format, table));
  else if (json) print(JSON.stringify(summary, null, 2));
  else {
    const closing = folder === undefined ? [] : [`Report: ${join(folder, "report.html")}`];
    await printForTerminal(summary, { verbose, closing });
  }
  for (const warning of summary.warnings) tell(`Warning: ${warning}`);
}
