import type { Argument, Command, Option as Flag } from "commander";
import { declarations } from "../lib/cli/command.js";
import { flagName, type Option } from "../lib/options/table.js";
import { anchorOf, blocks, code, codeBlock, NOTICE, sentenceOf, table } from "./markdown.js";
import { describeSetting, type Setting, SettingTables } from "./settings.js";

const INTRODUCTION = `This page lists every command with its arguments and flags. In a terminal, \`langgap COMMAND --help\` prints the same for one command, and \`langgap --version\` prints the version. [The glossary](../concepts/glossary.md) explains the terms.

A command prints its results on standard output, and its progress and warnings on standard error. It ends with one of these exit codes:

| Code | Meaning |
| --- | --- |
| 0 | The command finished, and any gate passed. |
| 1 | A gate or a check failed. |
| 2 | A flag or a file is wrong, and the message says how. |
| 3 | The run is incomplete and can be resumed, or a gate is undecided. |`;

function commandsUnder(parent: Command): Command[] {
  return parent.commands.flatMap((command) => [command, ...commandsUnder(command)]);
}

function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

/** The entry of the command's option table from which a flag was made. The flags of the output have none. */
function optionBehind(command: Command, flag: Flag): Option | undefined {
  const entries = Object.entries(declarations.get(command)?.options ?? {});
  return entries.find(([name, option]) => flagName(name, option) === flag.name())?.[1];
}

function isRequired(command: Command, flag: Flag): boolean {
  return optionBehind(command, flag)?.isRequired === true && flag.defaultValue === undefined;
}

function requireHelp(help: string, subject: string): string {
  if (!help) throw new Error(`${subject} has no help. Write it where the option is declared.`);
  return help;
}

function flagsOf(command: Command): Setting[] {
  const aliases = declarations.get(command)?.aliases ?? {};
  const flags = command.options.filter((flag) => !(`--${flag.name()}` in aliases));
  return flags.map((flag) => {
    const name = `--${flag.name()}`;
    const help = requireHelp(flag.description, `${fullName(command)} ${name}`);
    const repeats = / \(repeatable\)$/;
    const description = describeSetting({
      help: help.replace(repeats, ""),
      choices: flag.argChoices ?? optionBehind(command, flag)?.choices,
      defaultValue: flag.defaultValue,
      isRequired: isRequired(command, flag),
    });
    return {
      name,
      group: flag.helpGroupHeading?.replace(/:$/, ""),
      cells: [code(flag.flags), repeats.test(help) ? `${description} It can be repeated.` : description],
    };
  });
}

function slotOf(argument: Argument): string {
  const name = argument.variadic ? `${argument.name()}...` : argument.name();
  return argument.required ? `<${name}>` : `[${name}]`;
}

function usageOf(command: Command): string {
  const requiredFlags = command.options.filter((flag) => isRequired(command, flag));
  const words = [
    fullName(command),
    ...command.registeredArguments.map(slotOf),
    ...requiredFlags.map(({ flags }) => flags),
    command.options.length > requiredFlags.length && "[flags]",
    command.commands.length > 0 && "<command>",
  ];
  return words.filter(Boolean).join(" ");
}

function argumentTable(command: Command): string | undefined {
  const rows = command.registeredArguments.map((argument) => {
    const help = requireHelp(argument.description, `${fullName(command)} ${slotOf(argument)}`);
    return [code(slotOf(argument)), describeSetting({ help })];
  });
  return table(["Argument", "Description"], rows);
}

function commandTable({ commands }: Command): string | undefined {
  const rows = commands.map((command) => [
    `[${code(fullName(command))}](${anchorOf(fullName(command))})`,
    sentenceOf(command.description()),
  ]);
  return table(["Command", "Description"], rows);
}

function describeAliases(aliases: Record<string, string>): string | undefined {
  const pairs = Object.entries(aliases).map(([alias, flag]) => `${code(alias)} for ${code(flag)}`);
  if (pairs.length === 0) return undefined;
  return `It accepts the published scripts' names for some flags: ${pairs.join(", ")}.`;
}

function sectionOf(command: Command, tables: SettingTables): string {
  const { examples = [], aliases = {}, isDefault } = declarations.get(command) ?? {};
  const commandLines = examples.map((example) => `langgap ${example}`);
  return blocks(
    `## ${fullName(command)}`,
    sentenceOf(command.description()),
    `Usage: ${code(usageOf(command))}`,
    codeBlock("sh", commandLines),
    isDefault && `${code(`langgap ${command.parent?.name()}`)} alone runs this command.`,
    ...command.aliases().map((alias) => `It can also be spelt ${code(alias)}.`),
    commandTable(command),
    argumentTable(command),
    tables.of(flagsOf(command), "It takes these shared flags:"),
    describeAliases(aliases),
  );
}

/** Throws for a flag or an argument that has no help. */
export function commandsPage(program: Command): string {
  const commands = commandsUnder(program);
  const tables = new SettingTables(["Flag", "Description"], commands.flatMap(flagsOf));
  const page = blocks(
    NOTICE,
    "# Commands",
    INTRODUCTION,
    "These are the commands. The flags that many of them take are under [Shared flags](#shared-flags).",
    commandTable(program),
    ...commands.map((command) => sectionOf(command, tables)),
    "## Shared flags",
    "Each command above names those of these flags that it takes.",
    tables.sharedSections(),
  );
  return `${page}\n`;
}
