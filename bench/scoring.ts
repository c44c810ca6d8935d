/** Scores six models' English IFEval responses, beside lm-evaluation-harness. Takes a checkout of M-IFEval. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../lib/installation.js";
import { HARDWARE, LANGGAP, measure, peerPython, scratchFolder } from "./support.js";

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error("Pass the folder of M-IFEval: node .bench/scoring.js M-IFEval");

const prompts = join(checkout, "data", "en_input_data.jsonl");
const responses = readdirSync(join(checkout, "evaluations"))
  .filter((folder) => folder.startsWith("en_"))
  .slice(0, 6)
  .map((folder) => join(checkout, "evaluations", folder, "eval_results_strict.jsonl"));

const python = peerPython("lm-eval", "langdetect", "immutabledict", "nltk");
const flags = ["--prompts", prompts, ...responses.flatMap((path) => ["--responses", path])];
const commands = {
  langgap: [...LANGGAP, "follow", "score", ...flags, "--rules", "published", "--out", scratchFolder()],
  "lm-eval": [python, packagePath("bench/scoring.py"), prompts, ...responses],
};

const rows: Record<string, object> = {};
for (const [name, command] of Object.entries(commands)) {
  const { wallSeconds, cpuSeconds, peakMegabytes } = await measure(command);
  rows[name] = { wallSeconds, cpuSeconds: Number(cpuSeconds.toFixed(2)), peakMegabytes };
}
console.log(`${responses.length} models, ${HARDWARE}`);
console.table(rows);
