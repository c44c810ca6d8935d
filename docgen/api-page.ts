import { camelCase } from "../lib/cli/config.js";
import { flagName } from "../lib/options/table.js";
import type { Export, Field } from "./exports.js";
import { anchorOf, blocks, code, codeBlock, NOTICE } from "./markdown.js";
import { describeSetting, type Setting, SettingTables } from "./settings.js";

const INTRODUCTION = `This page lists every name that the \`langgap\` package exports: its [functions](#functions), its [errors](#errors) and its [types](#types). [Using the library](../guides/library.md) shows them at work, and [the glossary](../concepts/glossary.md) explains the terms.

A function's options are its command's flags in camel case. Where a description gives an exit code, the function gives that verdict in \`results.gate\`, since the library never exits. For a dry run, call [\`estimate\`](#estimate) and leave \`dryRun\` out. The options that many functions take are under [Shared options](#shared-options).`;

/** `checker` and `Checker` would otherwise share an anchor. */
function headingOf({ kind, name }: Export): string {
  return kind === "function" || kind === "class" ? name : `type ${name}`;
}

function linkTo(target: Export): string {
  return `[${code(target.name)}](${anchorOf(headingOf(target))})`;
}

/** The export's doc comment, with links on the commands and the other exports that it names. */
function describe({ name, comment }: Export, all: Export[]): string {
  if (!comment) throw new Error(`${name} is exported, and has no doc comment.`);
  return comment.replace(/`([\w ]+)`/g, (quoted, words: string) => {
    if (words.startsWith("langgap ")) return `[${quoted}](commands.md${anchorOf(words)})`;
    const target = all.find((other) => other.name === words);
    return target ? linkTo(target) : quoted;
  });
}

/** Help names other options by their flags, which a program does not use. */
function withOptionNames(help: string, fields: Field[]): string {
  return help.replace(/`--([\w-]+)`/g, (_, flag: string) => {
    const field = fields.find(({ name, option }) => option && flagName(name, option) === flag);
    return code(field?.name ?? camelCase(flag));
  });
}

function helpOf({ comment, option }: Field): string {
  const meanings = [option?.help, option?.offHelp && `give false to ${option.offHelp}`];
  return comment || meanings.filter(Boolean).join("; ");
}

function settingsOf(fields: Field[], owner: string): Setting[] {
  return fields.map((field) => {
    const { name, type, isOptional, option } = field;
    const help = helpOf(field);
    if (!help) throw new Error(`The option ${name} of ${owner} has no help. Write it where it is declared.`);
    const description = describeSetting({ help, isRequired: !isOptional });
    return {
      name,
      group: option?.group,
      cells: [code(name), code(type), withOptionNames(description, fields)],
    };
  });
}

function interfaceBlock(heading: string, fields: Field[]): string {
  const lines = fields.flatMap(({ name, type, isOptional, comment }) => [
    ...(comment ? [`  /** ${comment} */`] : []),
    `  ${name}${isOptional ? "?" : ""}: ${type};`,
  ]);
  return codeBlock("ts", [`interface ${heading} {`, ...lines, "}"]);
}

/** True when a function's section already lists the fields of this type. */
function isTakenByFunction(type: Export, all: Export[]): boolean {
  const signatures = all.flatMap((other) => (other.kind === "function" ? other.signatures : []));
  return signatures.some(({ text }) => text.includes(`: ${type.name})`));
}

function detailsOf(entry: Export, all: Export[], tables: SettingTables): string | undefined {
  const optionTable = (fields: Field[]): string =>
    tables.of(settingsOf(fields, entry.name), "It takes these shared options:");
  switch (entry.kind) {
    case "function":
      return blocks(
        ...entry.signatures.flatMap(({ text, options }) => [
          codeBlock("ts", [text, ...entry.resultTypes.map((type) => `\n${type}`)]),
          optionTable(options),
        ]),
      );
    case "options":
      return isTakenByFunction(entry, all) ? undefined : optionTable(entry.fields);
    case "interface":
      return interfaceBlock(entry.heading, entry.fields);
    default:
      return codeBlock("ts", [entry.text]);
  }
}

/** Throws for an export or an option that has no description. */
export function apiPage(exports: Export[]): string {
  const all = exports.toSorted((first, second) => first.name.localeCompare(second.name, "en"));
  const everyOption = all.flatMap((entry) =>
    entry.kind === "function"
      ? entry.signatures.flatMap(({ options }) => settingsOf(options, entry.name))
      : [],
  );
  const tables = new SettingTables(["Option", "Type", "Description"], everyOption);
  function part(title: string, kinds: Export["kind"][]): string {
    const entries = all.filter(({ kind }) => kinds.includes(kind));
    const sections = entries.map((entry) =>
      blocks(`### ${headingOf(entry)}`, describe(entry, all), detailsOf(entry, all, tables)),
    );
    return blocks(`## ${title}`, entries.map(linkTo).join(", "), ...sections);
  }
  const page = blocks(
    NOTICE,
    "# Library API",
    INTRODUCTION,
    part("Functions", ["function"]),
    part("Errors", ["class"]),
    part("Types", ["interface", "options", "alias"]),
    "## Shared options",
    "Each function above names those of these options that it takes.",
    tables.sharedSections(),
  );
  return `${page}\n`;
}
