import { isRecord } from "../data/json.js";
import { InputError } from "../errors.js";
import type { Conclusions, Summary } from "../report/findings.js";
import { publish } from "../report/publish.js";
import { openRunFolder, type RunFolder } from "../runs/run-folder.js";

/** What a study does with its run folder. */
interface Study {
  conclude(folder: RunFolder<unknown>): Promise<Conclusions>;
  /** Steps over the whole set, which a shard leaves out. */
  afterMerge?(folder: RunFolder<unknown>): Promise<void>;
}

const STUDIES: Record<string, () => Promise<Study>> = {
  audit: () => import("./audit/conclude.js"),
  compare: () => import("./compare/conclude.js"),
  follow: () => import("./follow/conclude.js"),
  gap: () => import("./gap/conclude.js"),
  instruct: () => import("./instruct/conclude.js"),
  neurons: () => import("./neurons/conclude.js"),
  packs: () => import("./packs/conclude.js"),
  probes: () => import("./user-probes/conclude.js"),
  quiz: () => import("./quiz/conclude.js"),
  reason: () => import("./reason/conclude.js"),
  scan: () => import("./scan/conclude.js"),
  translate: () => import("./translate/conclude.js"),
};

export function studyOf({ path, manifest: { study, settings } }: RunFolder<unknown>): Promise<Study> {
  if (study === "audit" && isRecord(settings) && settings.cases) return import("./cases/conclude.js");
  const load = Object.hasOwn(STUDIES, study) && STUDIES[study];
  if (!load) throw new InputError(`${path} holds the study "${study}", which this langgap lacks.`);
  return load();
}

/**
 * Writes `summary.json` and `report.html` anew from a run folder's `run.json` and `items.jsonl`. The command
 * is `langgap report`.
 */
export async function rebuildReport(path: string): Promise<Summary> {
  const folder = await openRunFolder(path);
  const { conclude } = await studyOf(folder);
  return publish(folder, await conclude(folder));
}
