#!/usr/bin/env node
import { inspect } from "node:util";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { IncompleteError, InputError } from "../errors.js";
import { version } from "../installation.js";
import { printable } from "../report/printable.js";
import type { DryRun } from "../runs/dry-run.js";
import * as audit from "./commands/audit.js";
import * as cache from "./commands/cache.js";
import * as compare from "./commands/compare.js";
import * as data from "./commands/data.js";
import * as follow from "./commands/follow.js";
import * as gap from "./commands/gap.js";
import * as init from "./commands/init.js";
import * as instruct from "./commands/instruct.js";
import * as merge from "./commands/merge.js";
import * as neurons from "./commands/neurons.js";
import * as pack from "./commands/pack.js";
import * as prune from "./commands/prune.js";
import * as quiz from "./commands/quiz.js";
import * as reason from "./commands/reason.js";
import * as report from "./commands/report.js";
import * as rerun from "./commands/rerun.js";
import * as review from "./commands/review.js";
import * as scan from "./commands/scan.js";
import * as translate from "./commands/translate.js";
import { EXIT } from "./output.js";

// By default V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=30");

const program = new Command("langgap")
  .description("Measure how much worse a language model is outside English, and find out why.")
  .version(version)
  .showHelpAfterError("Add --help to see the flags and examples.")
  .addHelpText(
    "after",
    "\nStart with:\n  langgap init\n  langgap audit --model openai:gpt-4o --langs ja,sw --dry-run",
  )
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .exitOverride();

const GROUPS = {
  "Studies:": [audit, scan, follow, reason, translate, quiz, instruct, neurons],
  "Results:": [gap, compare, report, rerun, merge, prune],
  "Data:": [init, data, review, pack, cache],
};
for (const [heading, commands] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const { register } of commands) register(program);
}

let running = program;
program.hook("preAction", (_, command) => {
  running = command;
});
// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// Node's own exit code for a crash is that of a failed gate.
process.on("uncaughtException", (error) => {
  console.error(
    "langgap: stopped by an unexpected fault. Every reply so far is kept.\n",
    printable(inspect(error)),
  );
  process.exit(EXIT.incomplete);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else if (error instanceof InputError || error instanceof IncompleteError) {
    process.stderr.write(`langgap: ${printable(error.message)}\n`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.incomplete;
  } else if (error instanceof Error && error.name === "DryRun") {
    const { printEstimates } = await import("./print-estimates.js");
    await printEstimates((error as DryRun).estimates, running.opts().json);
  } else throw error;
}
