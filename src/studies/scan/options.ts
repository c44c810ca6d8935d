import {
  argument,
  grouped,
  number,
  type OptionsOf,
  optOut,
  path,
  repeatable,
  reworded,
  toggle,
} from "../../options/table.js";
import { GATE_OPTIONS, LANGS, OUTPUT_OPTIONS } from "../../runs/options.js";

export const SCAN_OPTIONS = {
  logs: argument(
    repeatable(
      path(
        "logs",
        "the logs to read: chats in JSON Lines, tables, batch files, or exports of Langfuse, LangSmith, LiteLLM or OpenTelemetry",
      ),
    ),
  ),
  langs: reworded(LANGS, "count only the users of the baseline and of these languages, such as ja,pt-BR"),
  text: optOut("keep none of the logs' text in the run folder, and remove it from earlier scans there"),
  allText: toggle(
    "keep the text of every exchange, with nothing masked; otherwise only faulty exchanges are kept, and masked",
  ),
  writeCases: toggle('write the conversations that went wrong as cases.yaml, for "langgap audit"'),
  glossary: path(
    "file",
    "a table with the columns term and translation, whose terms may appear in a reply in any language",
  ),
  words: path(
    "file",
    "the Language Confusion Benchmark's list of English words, for use with --rules published",
  ),
  ...GATE_OPTIONS,
  ...grouped("Gate", {
    maxFaults: number(
      "percent",
      { least: 0, below: 100 },
      "exit with 0 if each fault is proven rarer than this percentage in every language, 1 if one is proven commoner, and otherwise 3",
    ),
  }),
  ...OUTPUT_OPTIONS,
};

/** The options of `runScan`. */
export interface ScanOptions extends OptionsOf<typeof SCAN_OPTIONS> {}
