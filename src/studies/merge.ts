import { checkSpelling } from "../option-names.js";
import type { Watchers } from "../progress.js";
import type { Summary } from "../report/findings.js";
import { joinShards } from "../runs/join-shards.js";
import { rebuildReport, studyOf } from "./rebuild-report.js";

export interface MergeOptions extends Watchers {
  /** The shards' run folders, or folders that hold them. */
  shards: string[];
  /** The run folder to write. */
  out: string;
}

/** Joins the shards of a run into the folder and report that one run would have given. */
export async function mergeShards(options: MergeOptions): Promise<Summary> {
  checkSpelling(options);
  const folder = await joinShards(options.shards, options);
  await (await studyOf(folder)).afterMerge?.(folder);
  return rebuildReport(folder.path);
}
