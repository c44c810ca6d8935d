import { range } from "../collections.js";
import { PackRegistry } from "../language/packs.js";
import type { ModelChoice } from "../models/model-spec.js";
import { requireAbility } from "../models/open-model.js";
import { type RunOptions, repeatsOf, samplingFor } from "../runs/options.js";
import type { Job, Stage } from "../runs/records.js";
import { type Plan, Run } from "../runs/run.js";
import type { RunFolder } from "../runs/run-folder.js";
import type { AnyProbe, Remedy, Setup } from "./probe.js";
import { trialJob } from "./trial.js";

export const DEFAULT_SAMPLING = { temperature: 0, maxTokens: 2048 };

export interface ProbeOptions extends RunOptions {
  models: ModelChoice[];
  remedies?: Remedy[];
}

/** A probe as a stage of an open run: every case, plain and under each remedy, for every model and repeat. */
export async function probeStage(
  run: Run,
  probe: AnyProbe,
  options: ProbeOptions,
  { plain = true } = {},
): Promise<Stage<object>> {
  const models = await run.open(options.models);
  const registry = await PackRegistry.open(options.packs);
  const cases = await probe.cases(registry, options);
  const offersTools = cases.some(({ tools }) => tools?.length);
  for (const model of models) {
    if (probe.needs) requireAbility(model, probe.needs(model));
    if (offersTools) requireAbility(model, "chatWithTools");
  }
  const samplings = range(repeatsOf(options) ?? 1).map((repeat) =>
    samplingFor(options, probe.sampling ?? DEFAULT_SAMPLING, repeat),
  );
  const remedies = [...(plain ? [undefined] : []), ...(options.remedies ?? [])];
  function* trials(): Generator<[Setup, Remedy | undefined]> {
    for (const input of cases) {
      for (const remedy of remedies) {
        for (const model of models) {
          if (remedy && !remedy.suits(input, model)) continue;
          for (const [repeat, sampling] of samplings.entries()) {
            const setup = { input, model, repeat, options, registry, sampling };
            if (!probe.skips?.(setup)) yield [setup, remedy];
          }
        }
      }
    }
  }
  function* jobs(): Generator<Job<object>> {
    for (const [setup, remedy] of trials()) yield trialJob(run, probe, setup, remedy);
  }
  let total = 0;
  for (const _ of trials()) total++;
  return { name: probe.stage ?? probe.name, total, tasks: jobs() };
}

/** Runs probes side by side, and writes the run folder. */
export function performProbes<Settings>(
  plan: Plan<Settings>,
  probes: readonly AnyProbe[],
  options: ProbeOptions,
): Promise<RunFolder<Settings>> {
  return Run.perform(plan, options, async (run) => {
    await run.stage(...(await Promise.all(probes.map((probe) => probeStage(run, probe, options)))));
  });
}
