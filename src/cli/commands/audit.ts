import type { Command } from "commander";
import type { AuditOptions } from "../../studies/audit/settings.js";
import { onStudy } from "../action.js";
import { addExamples, addLaunchGateFlag, addModelFlag, addRunFlags, addSeedsFlag } from "../flags.js";

export function register(program: Command): void {
  const command = addModelFlag(
    program.command("audit").description("how much worse is a model in each language, why, and what helps?"),
  )
    .option(
      "--size <size>",
      "quick, standard (default) or thorough: they find gaps of about 25, 12 and 7 points",
    )
    .option("--neurons", "also find a local model's language-specific neurons")
    .option("--benchmarks", "also run M-IFEval, MGSM and Global-MMLU, which are downloaded");
  addSeedsFlag(addRunFlags(addLaunchGateFlag(command, "loss"), "audit"));
  addExamples(
    command,
    "audit --model openai:gpt-4o --langs ja,sw,nb --within 10 --dry-run",
    "audit --model vllm:Qwen/Qwen3-8B --model openai:gpt-4o-mini --langs th --size thorough",
    "audit --model local:ibm-granite/granite-4.0-350m --langs ja --size quick --max-tokens 200 --neurons",
  );
  onStudy<Pick<AuditOptions, "size" | "neurons" | "benchmarks" | "within">>(command, async (options) => {
    const { runAudit } = await import("../../studies/audit/run-audit.js");
    return runAudit(options);
  });
}
