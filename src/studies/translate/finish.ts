import { createReadStream } from "node:fs";
import { writeChunks } from "../../data/writing.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { CandidateIndex } from "./candidates.js";
import { conclusionsOf } from "./conclude.js";
import { decide } from "./decision.js";
import { writeOutputs } from "./outputs.js";
import type { TranslateSettings } from "./records.js";
import type { TranslateResults } from "./results.js";

async function* concatenated(paths: readonly string[]): AsyncGenerator<Uint8Array> {
  for (const path of paths) yield* createReadStream(path);
}

/** Writes everything that follows from a run's records. `file` gets a copy of the main result. */
export async function finish(
  folder: RunFolder<TranslateSettings>,
  { file, index }: { file?: string; index?: CandidateIndex } = {},
): Promise<Summary<TranslateResults>> {
  const decision = await decide(folder, index);
  const conclusions = conclusionsOf(decision);
  if (!folder.manifest.shard) {
    const main = await writeOutputs(folder.path, decision, conclusions.results);
    if (file) await writeChunks(file, concatenated(main));
  }
  return publish(folder, conclusions);
}
