import { groupBy, range } from "../../collections.js";
import { conversation, type Model } from "../../models/model.js";
import type { ModelChoice } from "../../models/model-spec.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { checkOptions, DEFAULT_SEED, type RunOptions, samplingFor } from "../../runs/options.js";
import type { Task } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import { conclude } from "./conclude.js";
import { type FollowFields, Grader } from "./grading.js";
import type { FollowResults, FollowSettings } from "./results.js";
import { BUILT_IN, loadSuite, type Suite, type SuiteOptions } from "./suites.js";

export interface FollowOptions extends RunOptions, SuiteOptions {
  models: ModelChoice[];
  /** `builtin` (the default), `m-ifeval`, `marco-mif`, `marco-mif-mt`, or a prompt file or folder. */
  suite?: string;
}

const FOLLOW_SAMPLING = { temperature: 0, maxTokens: 2048 };

export function* followTasks(
  { name: suite, items }: Pick<Suite, "name" | "items">,
  models: readonly Model[],
  grader: Grader,
  options: RunOptions,
): Generator<Task<FollowFields>> {
  const { system, thinking, repeats = 1 } = options;
  for (const item of [...groupBy(items, ({ id }) => id).values()].flat()) {
    const { id, cluster, pack, prompt } = item;
    for (const model of models) {
      for (const repeat of range(repeats)) {
        const sampling = samplingFor(options, FOLLOW_SAMPLING, repeat);
        yield {
          item: { suite, id, language: pack.code, condition: {}, repeat, cluster },
          model,
          request: { kind: "chat", messages: conversation(prompt, system), sampling, thinking },
          score: (reply) => grader.grade(item, reply),
        };
      }
    }
  }
}

/** Asks models to follow verifiable instructions in several languages, and measures the gap. */
export async function runFollow(options: FollowOptions): Promise<Summary<FollowResults>> {
  checkOptions(options);
  const suite = await loadSuite(options.suite ?? BUILT_IN, options);
  const grader = await Grader.open(suite.items, options.rules ?? "corrected", suite.name === BUILT_IN);
  const { langs, limit, seed = DEFAULT_SEED, repeats = 1, system, thinking } = options;
  const { temperature, maxTokens } = samplingFor(options, FOLLOW_SAMPLING);
  const settings: FollowSettings = {
    suite: suite.name,
    suiteVersion: suite.version,
    skipped: suite.skipped,
    ...{ langs, limit, seed, repeats, system, thinking, temperature, maxTokens },
  };
  const folder = await Run.perform(
    { study: "follow", settings, data: suite.data, packs: suite.packs },
    options,
    async (run) => {
      const models = await run.open(options.models);
      const total = suite.items.length * models.length * repeats;
      await run.stage({ name: "follow", total, tasks: followTasks(suite, models, grader, options) });
    },
  );
  return publish(folder, await conclude(folder));
}
