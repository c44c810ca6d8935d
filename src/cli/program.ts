import { Command } from "commander";
import { version } from "../installation.js";
import { printable } from "../report/printable.js";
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

const GROUPS = {
  "Studies:": [audit, scan, follow, reason, translate, quiz, instruct, neurons],
  "Results:": [gap, compare, report, rerun, merge, prune],
  "Data:": [init, data, review, pack, cache],
};

/** The command line with all its commands. Nothing runs until it is given arguments to parse. */
export function buildProgram(): Command {
  const program = new Command("langgap")
    .description("Measure how much worse a language model is outside English, and find out why.")
    .version(version)
    .showHelpAfterError("Add --help to see the flags and examples.")
    .addHelpText("after", "\nStart with:\n  langgap init\n  langgap audit --config langgap.yaml")
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const { register } of commands) register(program);
  }
  return program;
}
