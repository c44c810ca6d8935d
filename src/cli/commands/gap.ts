import type { Command } from "commander";
import { GAP_OPTIONS } from "../../studies/gap/options.js";
import { addStudy } from "../command.js";

export function register(program: Command): void {
  addStudy(program, {
    name: "gap",
    description: "measure the gap in scores made elsewhere, such as by lm-evaluation-harness or inspect_ai",
    options: GAP_OPTIONS,
    folder: "gap",
    examples: [
      "gap scores.csv --by topic --within 10",
      "gap lm-eval-output/ --metric acc_norm --format latex",
      "gap en=english.xlsx ja=japanese.xlsx --max-score 5 --max-gap 10",
    ],
    run: async (options) => (await import("../../studies/gap/run-gap.js")).runGap(options),
  });
}
