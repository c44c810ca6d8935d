import { Grader } from "../../eval/instructions/grading.js";
import { BUILT_IN } from "../../eval/levels.js";
import { DEFAULT_SAMPLING, performProbes } from "../../eval/run-probes.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED, generationSettings } from "../../runs/options.js";
import { conclude } from "./conclude.js";
import type { FollowOptions } from "./options.js";
import { FOLLOW_OPTIONS } from "./options.js";
import { followProbe } from "./probe.js";
import type { FollowResults, FollowSettings } from "./results.js";
import { loadSuite } from "./suites.js";

/**
 * Asks models to follow verifiable instructions in several languages, and measures the gap. The command is
 * `langgap follow run`.
 */
export async function runFollow(options: FollowOptions): Promise<Summary<FollowResults>> {
  checkOptions(FOLLOW_OPTIONS, options);
  const suite = await loadSuite(options.suite ?? BUILT_IN, options);
  const grader = await Grader.open(suite.items, options.rules ?? "corrected", suite.name === BUILT_IN);
  const { langs, limit, seed = DEFAULT_SEED } = options;
  const settings: FollowSettings = {
    suite: suite.name,
    suiteVersion: suite.version,
    skipped: suite.skipped,
    langs,
    limit,
    seed,
    ...generationSettings(options, DEFAULT_SAMPLING),
  };
  const plan = {
    study: "follow",
    settings,
    data: suite.data,
    packs: suite.packs,
    baseline: suite.baseline,
    gate: options,
  };
  const folder = await performProbes(plan, [followProbe(suite, grader)], options);
  return publish(folder, await conclude(folder));
}
