import { existsSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { InputError, messageOf } from "../../errors.js";
import { packagePath } from "../../installation.js";
import { listed } from "../../language/english.js";
import { checkOptions } from "../../options/check.js";
import { choice, type OptionsOf } from "../../options/table.js";
import { succeeds } from "../../validation.js";
import { addCommand } from "../command.js";

/** Files of the package that run as they are, once they have been copied into a folder. */
interface Template {
  folder: string;
  names: string[];
  /** The one among them that imports langgap. */
  program?: string;
  nextSteps: string[];
}

const STARTER: Template = {
  folder: "assets/init",
  names: ["cases.yaml", "cases.translations", "langgap.yaml"],
  nextSteps: [
    "To audit a small local model with them, which downloads 700 MB:",
    "  langgap audit --config langgap.yaml",
    "Then put your own application in langgap.yaml, and your own cases in cases.yaml.",
  ],
};

const EXAMPLES = {
  "help-desk": {
    folder: "examples/help-desk",
    names: ["server.mjs", "articles.json", "cases.yaml", "cases.translations", "langgap.yaml"],
    program: "server.mjs",
    nextSteps: [
      "Start the help desk, which downloads a model of 700 MB:",
      "  node server.mjs",
      "Then audit it from a second terminal:",
      "  langgap audit --config langgap.yaml",
    ],
  },
  support: {
    folder: "examples",
    names: ["support.yaml", "support.translations", "support-rubrics.yaml"],
    nextSteps: [
      "To audit a small local model with them, which downloads 700 MB:",
      "  langgap audit --cases support.yaml --model local:ibm-granite/granite-4.0-350m \\",
      "    --langs de,ja --phrasings 8 --within 10 --max-tokens 150",
    ],
  },
} satisfies Record<string, Template>;

const INIT_OPTIONS = {
  example: choice(
    "name",
    Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[],
    "write an example instead: help-desk (an application to test) or support (44 cases with tools)",
  ),
};

/** Node does not find a global installation by its name, so the program then imports this one by its address. */
async function linkToInstallation(program: string): Promise<void> {
  if (succeeds(() => createRequire(resolve(program)).resolve("langgap"))) return;
  const address = JSON.stringify(pathToFileURL(packagePath("dist/index.js")).href);
  const source = await readFile(program, "utf8");
  await writeFile(
    program,
    source.replace('from "langgap"', () => `from ${address}`),
  );
}

async function init(options: OptionsOf<typeof INIT_OPTIONS>): Promise<string> {
  checkOptions(INIT_OPTIONS, options);
  const { folder, names, program, nextSteps }: Template = options.example
    ? EXAMPLES[options.example]
    : STARTER;
  const taken = names.filter((name) => existsSync(name));
  if (taken.length > 0)
    throw new InputError(
      `This folder already has ${listed(taken)}, so nothing was written. Run it in another folder.`,
    );
  try {
    for (const name of names) await cp(packagePath(folder, name), name, { recursive: true, force: false });
    if (program) await linkToInstallation(program);
  } catch (error) {
    throw new InputError(`Cannot write to this folder: ${messageOf(error)}`);
  }
  return [`Wrote ${listed(names)}.`, ...nextSteps].join("\n");
}

export function register(program: Command): void {
  addCommand(program, {
    name: "init",
    description: "write a starting config and cases into this folder",
    options: INIT_OPTIONS,
    examples: ["init", "init --example help-desk"],
    run: init,
  });
}
