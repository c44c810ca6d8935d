import { BUILT_IN } from "../../eval/levels.js";
import { labelOf } from "../../models/model-spec.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED, samplingFor } from "../../runs/options.js";
import { Run } from "../../runs/run.js";
import { concludeRun, type ReasonResults, type RunSettings } from "./conclude-run.js";
import type { ReasonOptions } from "./options.js";
import { REASON_OPTIONS, REASON_SAMPLING, seedsOf } from "./options.js";
import type { ProblemSet } from "./problem-set.js";
import { loadProblems } from "./problem-set.js";
import { reasonStages } from "./stages.js";

export function reasonSettings(options: ReasonOptions, set: ProblemSet): RunSettings {
  const seeds = seedsOf(options);
  const { suite = BUILT_IN, levels, subjects, langs, limit, seed = DEFAULT_SEED, system, thinking } = options;
  const { baseOnly, userTurn, remedy, translator, extractor, englishInstruction } = options;
  const { temperature, topP, topK, maxTokens } = samplingFor(options, REASON_SAMPLING);
  return {
    command: "run",
    suite,
    suiteVersion: set.version,
    levels,
    subjects,
    langs,
    limit,
    seed,
    seeds,
    system,
    thinking,
    temperature,
    topP,
    topK,
    maxTokens,
    baseOnly,
    userTurn,
    remedy,
    englishInstruction,
    translator: translator && labelOf(translator),
    extractor: extractor && labelOf(extractor),
    dataWarnings: set.dataWarnings,
  };
}

/**
 * Measures the reasoning gap in each language, and splits it into understanding, generation and reasoning.
 * The command is `langgap reason run`.
 */
export async function runReason(options: ReasonOptions): Promise<Summary<ReasonResults>> {
  checkOptions(REASON_OPTIONS, options);
  const set = await loadProblems(options);
  const settings = reasonSettings(options, set);
  const plan = {
    study: "reason",
    settings,
    data: set.data,
    packs: set.packs,
    baseline: set.baseline,
    gate: options,
  };
  const folder = await Run.perform(
    plan,
    options,
    async (run) => void (await reasonStages(run, set, options)),
  );
  return publish(folder, await concludeRun(folder));
}
