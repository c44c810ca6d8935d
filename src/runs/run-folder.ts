import { existsSync } from "node:fs";
import { join } from "node:path";
import { isRecord, readJson, readJsonLines } from "../data/json.js";
import { InputError } from "../errors.js";
import type { CacheUse } from "./cache-use.js";
import type { Manifest } from "./manifest.js";
import type { ItemRecord } from "./records.js";
import { recordUpgrade, upgradeManifest } from "./upgrade.js";

export const RUN_FORMAT = 1;
export const RUN_FILES = ["run.json", "items.jsonl", "summary.json", "report.html"];

/** A finished run on disk, as `openRunFolder` gives it. */
export interface RunFolder<Settings = Record<string, unknown>> {
  path: string;
  manifest: Manifest<Settings>;
  /** Also from `run.json`, but of the run's last start alone. Absent when that asked for every reply. */
  cacheUse?: CacheUse;
  /** Streams `items.jsonl`, or one stage of it. */
  records<Fields = object>(stage?: string): AsyncGenerator<ItemRecord & Fields>;
}

/** Opens a finished run, so that its settings and records can be read. */
export async function openRunFolder<Settings = Record<string, unknown>>(
  path: string,
): Promise<RunFolder<Settings>> {
  const file = join(path, "run.json");
  if (!existsSync(file)) throw new InputError(`${path} is not a run folder: it has no run.json.`);
  const stored = await readJson(file);
  const { cacheUse, ...manifest } = isRecord(stored) ? stored : {};
  if (typeof manifest.format !== "number" || typeof manifest.study !== "string") {
    throw new InputError(`${file} was not written by langgap.`);
  }
  if (manifest.format > RUN_FORMAT) {
    throw new InputError(`${file} has format ${manifest.format}, from a newer langgap. Upgrade to open it.`);
  }
  const upgraded = upgradeManifest(manifest as unknown as Manifest);
  const upgrade = recordUpgrade(upgraded);
  return {
    path,
    manifest: upgraded as Manifest<Settings>,
    cacheUse: cacheUse as CacheUse | undefined,
    async *records<Fields>(stage?: string) {
      const items = join(path, "items.jsonl");
      let count = 0;
      for await (const { line, values } of readJsonLines(items)) {
        if (typeof values.stage !== "string") throw new InputError(`${items}:${line}: not a record of a run`);
        count++;
        if (stage !== undefined && values.stage !== stage) continue;
        const record = values as ItemRecord & Fields;
        upgrade?.(record);
        yield record;
      }
      if (count === (manifest.records ?? count)) return;
      throw new InputError(
        `${items} holds ${count} records, and its run wrote ${manifest.records}. Run that command again to restore it.`,
      );
    },
  };
}

/** Undefined when the folder holds no run that can be opened. */
export function manifestIn(folder: string): Promise<Manifest | undefined> {
  return openRunFolder(folder).then(
    ({ manifest }) => manifest,
    () => undefined,
  );
}
