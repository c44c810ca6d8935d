import { groupBy, itemAt } from "../../collections.js";
import { localFile } from "../../data/datasets.js";
import { loadDetector } from "../../language/detection.js";
import { PackRegistry } from "../../language/packs.js";
import type { ModelChoice } from "../../models/model-spec.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED } from "../../runs/options.js";
import { Run } from "../../runs/run.js";
import { sum } from "../../stats/descriptive.js";
import { type AskingOptions, instructTasks, samplingOf, usesChat } from "./asking.js";
import { concludeComparison } from "./conclude-comparison.js";
import { type PlanOptions, planRun } from "./plan.js";
import type { InstructResults } from "./results.js";
import { type ComparisonSettings, checkInstructOptions, type UsedInstruction } from "./settings.js";
import { loadSuite, type Suite, type SuiteOptions } from "./suites.js";

export interface InstructOptions extends AskingOptions, PlanOptions, SuiteOptions {
  models: ModelChoice[];
}

function instructionsOf({ task, language, variants }: Suite): UsedInstruction[] {
  return [...groupBy(variants, ({ condition }) => condition.instruction)].map(([kind, ofKind]) => {
    const { instruction, origin } = itemAt(ofKind, 0).wording;
    return { task, language, kind, instruction, ...origin };
  });
}

/** Asks the same items under English and native instructions, and says which to use. */
export async function runInstruct(options: InstructOptions): Promise<Summary<InstructResults>> {
  checkInstructOptions(options);
  const registry = await PackRegistry.open(options.packs);
  const { planned, skipped } = await planRun(options, registry);
  const suites: Suite[] = [];
  for (const one of planned) suites.push(await loadSuite(one, registry, options));
  const files = [
    ...suites.flatMap((suite) => suite.files),
    ...(await Promise.all((options.instructions ?? []).map(localFile))),
  ];
  const detect = await loadDetector();

  const { limit, seed = DEFAULT_SEED, repeats = 1, system, thinking, generate, exampleEnd } = options;
  const { temperature, topP, maxTokens } = samplingOf(options);
  const formats: Record<string, "chat" | "plain"> = {};
  const settings: ComparisonSettings = {
    command: "run",
    instructions: suites.flatMap(instructionsOf),
    ...{
      skipped,
      formats,
      limit,
      seed,
      repeats,
      system,
      thinking,
      generate,
      exampleEnd,
      temperature,
      topP,
      maxTokens,
    },
  };
  const data = [...new Map(files.map((file) => [file.name, file])).values()];
  const folder = await Run.perform(
    { study: "instruct", settings, data, packs: registry.versions() },
    options,
    async (run) => {
      const models = await run.open(options.models);
      for (const model of models) formats[model.label] = usesChat(model, options) ? "chat" : "plain";
      const total =
        sum(suites.map(({ items, variants }) => items.length * variants.length)) * models.length * repeats;
      await run.stage({ name: "instruct", total, tasks: instructTasks(suites, models, options, detect) });
    },
  );
  return publish(folder, await concludeComparison(folder));
}
