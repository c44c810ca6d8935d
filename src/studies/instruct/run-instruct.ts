import { groupBy, itemAt, unique } from "../../collections.js";
import { localFile } from "../../data/datasets.js";
import { probeStage } from "../../eval/run-probes.js";
import { loadDetector } from "../../language/detection.js";
import { PackRegistry } from "../../language/packs.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED, generationSettings } from "../../runs/options.js";
import { Run } from "../../runs/run.js";
import { concludeComparison } from "./conclude-comparison.js";
import type { InstructOptions } from "./options.js";
import { INSTRUCT_OPTIONS } from "./options.js";
import { planRun } from "./plan.js";
import { defaultSampling, instructProbe, usesChat } from "./probe.js";
import type { InstructResults } from "./results.js";
import { type ComparisonSettings, checkInstructOptions, type UsedInstruction } from "./settings.js";
import { loadSuite, type Suite, unusedLanguages } from "./suites.js";

function instructionsOf({ task, language, variants }: Suite): UsedInstruction[] {
  return [...groupBy(variants, ({ condition }) => condition.instruction)].map(([kind, ofKind]) => {
    const { instruction, origin } = itemAt(ofKind, 0).wording;
    return { task, language, kind, instruction, ...origin };
  });
}

/**
 * Asks the same items under English and native instructions, and says which to use. The command is
 * `langgap instruct run`.
 */
export async function runInstruct(options: InstructOptions): Promise<Summary<InstructResults>> {
  checkInstructOptions(INSTRUCT_OPTIONS, options);
  const registry = await PackRegistry.open(options.packs);
  const { planned, skipped } = await planRun(options, registry);
  const suites: Suite[] = [];
  for (const one of planned) suites.push(await loadSuite(one, registry, options));
  const files = [
    ...suites.flatMap((suite) => suite.files),
    ...(await Promise.all((options.instructions ?? []).map(localFile))),
  ];
  const detect = await loadDetector();

  const { limit, seed = DEFAULT_SEED, generate, exampleEnd } = options;
  const sampling = defaultSampling(options);
  const formats: Record<string, "chat" | "plain"> = {};
  const settings: ComparisonSettings = {
    command: "run",
    instructions: suites.flatMap(instructionsOf),
    skipped: unique([...skipped, ...unusedLanguages(suites, options)]),
    formats,
    limit,
    seed,
    generate,
    exampleEnd,
    topP: sampling.topP,
    ...generationSettings(options, sampling),
  };
  const data = [...new Map(files.map((file) => [file.name, file])).values()];
  const plan = { study: "instruct", settings, data, packs: registry.versions(), gate: options };
  const folder = await Run.perform(plan, options, async (run) => {
    for (const model of await run.open(options.models))
      formats[model.label] = usesChat(model, options) ? "chat" : "plain";
    await run.stage(await probeStage(run, instructProbe(suites, options, detect), options));
  });
  return publish(folder, await concludeComparison(folder));
}
