import type { Command } from "commander";
import { IncompleteError } from "../errors.js";
import { grouped, local, type OptionsOf, type OptionTable, path } from "../options/table.js";
import type { Summary } from "../report/findings.js";
import type { Gate } from "../scorecard/gate.js";
import { addAliases, addOptions } from "./flags.js";
import { addFormatFlags, printSummary } from "./formats.js";
import { EXIT, print } from "./output.js";
import { ProgressLine } from "./progress-line.js";
import { readOptions } from "./read-options.js";

interface CommandGroup {
  name: string;
  description: string;
  /** Each without `langgap` in front. */
  examples: string[];
}

export interface CommandSpec<Table, Result> extends CommandGroup {
  options: Table;
  defaults?: Record<string, string>;
  /** The published scripts' names for its flags. */
  aliases?: Record<string, string>;
  /** True for the command that runs when its group is named alone. */
  isDefault?: boolean;
  /** Imports its study when it is called, so that `--help` need not load any. */
  run(options: OptionsOf<Table>): Promise<Result>;
}

interface Published {
  summary: Summary;
  /** Where its page is, if it has one. */
  folder?: string;
  gate?: Gate;
}

const SYSTEM_FILE = grouped("Generation", {
  systemFile: path("file", "a file that holds the system message"),
});
const CONFIG = grouped("Results", {
  config: local(path("file", "a YAML file with any of these flags, and named models")),
});

/** The table, with `--system-file` after `--system`. */
function withSystemFile(table: OptionTable): OptionTable {
  const entries = Object.entries(table).flatMap((entry) =>
    entry[0] === "system" ? [entry, ...Object.entries(SYSTEM_FILE)] : [entry],
  );
  return Object.fromEntries(entries);
}

type Declaration = CommandGroup & Partial<CommandSpec<OptionTable, unknown>>;

/** Commander keeps no examples, aliases or option tables, and the manual's reference is made from them. */
export const declarations = new WeakMap<Command, Declaration>();

/** A command that only holds others. */
export function addGroup(parent: Command, group: CommandGroup, isDefault = false): Command {
  const { name, description, examples } = group;
  const lines = examples.map((example) => `  langgap ${example}`);
  const command = parent
    .command(name, { isDefault })
    .description(description)
    .addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
  declarations.set(command, group);
  return command;
}

/** Runs a command's action with its config file, its progress line and Ctrl-C taken care of. */
async function perform<Table extends OptionTable, Result>(
  command: Command,
  { options: table, run }: CommandSpec<Table, Result>,
): Promise<Result> {
  const progress = new ProgressLine();
  const options = await readOptions(command, table, progress);
  const interruption = new AbortController();
  const interrupt = (): void =>
    interruption.abort(
      new IncompleteError("Stopped. Every reply so far is kept: run the same command to resume."),
    );
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  if (table.signal) options.signal = interruption.signal;
  if (table.onProgress) options.onProgress = progress.update.bind(progress);
  if (table.invocation)
    options.invocation = (await import("./invocation.js")).invocationOf(command, withSystemFile(table));
  try {
    return await run(options as OptionsOf<Table>);
  } finally {
    progress.finish();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

function declare<Table extends OptionTable>(parent: Command, spec: CommandSpec<Table, unknown>): Command {
  const command = addGroup(parent, spec, spec.isDefault);
  addOptions(command, withSystemFile(spec.options), spec.defaults);
  addAliases(command, spec.aliases ?? {});
  return command;
}

/** A command whose action gives the text to print, if any. */
export function addCommand<Table extends OptionTable>(
  parent: Command,
  spec: CommandSpec<Table, string | undefined>,
): Command {
  const command = declare(parent, spec);
  return command.action(async () => {
    const text = await perform(command, spec);
    if (text !== undefined) print(text);
  });
}

/** A command whose action gives a summary. A gate or an incomplete run sets the exit code. */
export function addSummaryCommand<Table extends OptionTable>(
  parent: Command,
  spec: CommandSpec<Table, Published>,
): Command {
  const command = addFormatFlags(declare(parent, spec));
  return command.action(async () => {
    const { summary, folder, gate } = await perform(command, spec);
    await printSummary(summary, folder, command.opts());
    if (gate?.verdict === "failed") process.exitCode = EXIT.gateFailed;
    else if (gate?.verdict === "undecided" || !summary.complete) process.exitCode = EXIT.incomplete;
  });
}

/** A command that writes a run folder, which is `runs/FOLDER` unless `--out` names another. */
export function addStudy<Table extends OptionTable>(
  parent: Command,
  spec: CommandSpec<Table, Summary> & { folder: string },
): Command {
  const command: Command = addSummaryCommand(parent, {
    ...spec,
    defaults: { out: `runs/${spec.folder}` },
    async run(options) {
      const summary = await spec.run(options);
      const { gate } = (summary.results ?? {}) as { gate?: Gate };
      return { summary, folder: command.opts().out, gate };
    },
  });
  addOptions(command, CONFIG);
  return command;
}
