import type { Command } from "commander";
import { AUDIT_OPTIONS } from "../../studies/audit/options.js";
import { addStudy } from "../command.js";

export function register(program: Command): void {
  addStudy(program, {
    name: "audit",
    description: "measure how much worse a model or your product is in each language, why, and what helps",
    options: AUDIT_OPTIONS,
    folder: "audit",
    examples: [
      "audit --cases support.yaml --model openai:gpt-4o-mini --translator openai:gpt-4o --langs ja,hi,pt-BR --within 10",
      "audit --cases support.yaml --model openai:gpt-4o-mini --try auto,tone.txt",
      "audit --model openai:gpt-4o --langs hi,pt-BR,tr --probes all",
      "audit --model openai:gpt-4o --langs ja,sw,nb --within 10 --dry-run",
      "audit --model vllm:Qwen/Qwen3-8B --model openai:gpt-4o-mini --langs th --size thorough",
      "audit --model local:ibm-granite/granite-4.0-350m --langs ja --size quick --max-tokens 200 --neurons",
    ],
    run: async (options) => (await import("../../studies/audit/run-audit.js")).runAudit(options),
  });
}
