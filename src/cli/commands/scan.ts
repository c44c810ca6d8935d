import type { Command } from "commander";
import { SCAN_OPTIONS } from "../../studies/scan/options.js";
import { addStudy } from "../command.js";

export function register(program: Command): void {
  addStudy(program, {
    name: "scan",
    description: "find language faults in replies that you already have, such as production logs",
    options: SCAN_OPTIONS,
    folder: "scan",
    examples: [
      "scan logs.jsonl",
      "scan langfuse-export/ --no-text",
      "scan logs.jsonl --langs ja,de --max-faults 2",
      "scan outputs/command-r-plus.csv --rules published",
    ],
    run: async (options) => (await import("../../studies/scan/run-scan.js")).runScan(options),
  });
}
