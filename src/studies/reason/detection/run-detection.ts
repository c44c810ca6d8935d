import { unique } from "../../../collections.js";
import { InputError } from "../../../errors.js";
import { labelOf } from "../../../models/model-spec.js";
import { requireAbility } from "../../../models/open-model.js";
import { checkOptions } from "../../../options/check.js";
import type { Summary } from "../../../report/findings.js";
import { publish } from "../../../report/publish.js";
import type { ItemRecord } from "../../../runs/records.js";
import { Run, watched } from "../../../runs/run.js";
import type { DetectionOptions } from "../options.js";
import { DETECTION_OPTIONS } from "../options.js";
import { loadProblems } from "../problem-set.js";
import { STAGES } from "../records.js";
import { reasonSettings } from "../run-reason.js";
import { reasonStages } from "../stages.js";
import type { DetectionSettings } from "./conclude-detection.js";
import { concludeDetection } from "./conclude-detection.js";
import type { FailureDetector } from "./detectors.js";
import { DETECTORS } from "./detectors.js";
import type { DetectionResults } from "./findings.js";
import { sensingStage } from "./sensing.js";

function chosenDetectors({ detectors }: DetectionOptions): FailureDetector[] {
  return DETECTORS.filter(({ name }) => detectors?.includes(name) ?? true);
}

/**
 * Measures how well a misunderstood problem can be told from the model's reasoning, and the gain from
 * translating only those. The command is `langgap reason detect`.
 */
export async function runDetection(given: DetectionOptions): Promise<Summary<DetectionResults>> {
  checkOptions(DETECTION_OPTIONS, given);
  const options = { ...given, userTurn: true, remedy: true };
  const detectors = chosenDetectors(options);
  const set = await loadProblems(options);
  if (set.problems.every(({ language }) => language === "en"))
    throw new InputError("Name a language other than English, such as --langs sw,te.");
  const senses = unique(detectors.flatMap(({ sense }) => sense ?? []));
  const settings: DetectionSettings = {
    ...reasonSettings(options, set),
    command: "detect",
    detectors: detectors.map(({ name }) => name),
    monitor: options.monitor && labelOf(options.monitor),
  };
  const plan = { study: "reason", settings, data: set.data, packs: set.packs, baseline: set.baseline };

  const folder = await Run.perform(plan, options, async (run) => {
    const models = await run.open(options.models);
    if (options.detectors && senses.includes("signals"))
      for (const model of models) requireAbility(model, "inspect");
    const [monitor] = options.monitor ? await run.open([options.monitor]) : [];
    const plain: ItemRecord[] = [];
    const noting = watched(run, (record) => void (record.stage === STAGES.plain && plain.push(record)));
    const { frames } = await reasonStages(noting, set, options);
    const replies = models.flatMap((model) =>
      plain
        .filter((record) => record.model === model.label)
        .map((record) => ({ record, model, frame: frames.get(model), monitor: monitor ?? model, options })),
    );
    await run.stage(...senses.map((sense) => sensingStage(run, sense, replies)));
  });
  return publish(folder, await concludeDetection(folder));
}
