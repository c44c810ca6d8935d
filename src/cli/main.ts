#!/usr/bin/env node
import { inspect } from "node:util";
import { CommanderError } from "commander";
import { IncompleteError, InputError } from "../errors.js";
import { printable } from "../report/printable.js";
import type { DryRun } from "../runs/dry-run.js";
import { EXIT } from "./output.js";
import { buildProgram } from "./program.js";
import { tuneV8 } from "./tune-v8.js";

tuneV8();

const program = buildProgram();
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
