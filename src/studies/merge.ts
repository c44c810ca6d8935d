import { checkOptions } from "../options/check.js";
import type { Summary } from "../report/findings.js";
import { joinShards } from "../runs/join-shards.js";
import type { MergeOptions } from "./options.js";
import { MERGE_OPTIONS } from "./options.js";
import { rebuildReport, studyOf } from "./rebuild-report.js";

/**
 * Joins the shards of a run into the folder and report that one run would have given. The command is
 * `langgap merge`.
 */
export async function mergeShards(options: MergeOptions): Promise<Summary> {
  checkOptions(MERGE_OPTIONS, options);
  const folder = await joinShards(options.shards, options);
  await (await studyOf(folder)).afterMerge?.(folder);
  return rebuildReport(folder.path);
}
