import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.js";
import { homePath } from "../installation.js";
import { checkOptions } from "../options/check.js";
import { sum } from "../stats/descriptive.js";
import { homeCachePath, REPLACE_REPLY, ResponseCache } from "./response-cache.js";
import type { PruneOptions } from "./upkeep-options.js";
import { PRUNE_CACHE_OPTIONS } from "./upkeep-options.js";

const DAY_MS = 86_400_000;

export interface CacheContents {
  path: string;
  bytes: number;
  /** `newest` is in milliseconds since 1970. */
  models: { model: string; replies: number; newest: number }[];
  pendingBatches: string[];
  downloads: { path: string; bytes: number };
}

function bytesOf(path: string): number {
  if (!existsSync(path)) return 0;
  const status = statSync(path);
  return status.isDirectory() ? sum(readdirSync(path).map((name) => bytesOf(join(path, name)))) : status.size;
}

function withCache<Result>(use: (cache: ResponseCache) => Result): Result {
  const cache = new ResponseCache();
  try {
    return use(cache);
  } finally {
    cache.close();
  }
}

/** Says where the cache is, how large it is and whose replies it holds. The command is `langgap cache show`. */
export function describeCache(): CacheContents {
  const path = homeCachePath();
  return withCache((cache) => ({
    path,
    bytes: bytesOf(path) + bytesOf(`${path}-wal`),
    models: cache.rows(
      "SELECT model, count(*) AS replies, max(created) AS newest FROM replies WHERE key NOT LIKE '%#%' GROUP BY model",
    ),
    pendingBatches: cache.rows<{ id: string }>("SELECT id FROM batches").map(({ id }) => id),
    downloads: { path: homePath("data"), bytes: bytesOf(homePath("data")) },
  }));
}

/**
 * Deletes the cached replies that meet every condition given, and returns how many there were. The command is
 * `langgap cache prune`.
 */
export function pruneCache(options: PruneOptions): number {
  checkOptions(PRUNE_CACHE_OPTIONS, options);
  const { olderThan, models = [], all } = options;
  if ((olderThan !== undefined || models.length > 0) === Boolean(all)) {
    throw new InputError("Say which replies to delete: --older-than, --model or both, or else --all.");
  }
  return withCache((cache) => {
    const deleted = cache.change(
      "DELETE FROM replies WHERE created <= ?1 AND (?2 = '[]' OR model IN (SELECT value FROM json_each(?2)))",
      olderThan === undefined ? Number.MAX_SAFE_INTEGER : Date.now() - olderThan * DAY_MS,
      JSON.stringify(models),
    );
    if (all) cache.execute("DELETE FROM spending; DELETE FROM batches; DELETE FROM fresh_runs");
    cache.execute("VACUUM cache; PRAGMA cache.wal_checkpoint(TRUNCATE)");
    return deleted;
  });
}

/** Copies other caches' replies into this machine's. Of two replies to one call, the newer is used from then on. */
export function importReplies(paths: readonly string[]): void {
  withCache((cache) => {
    for (const path of paths) {
      cache.change("ATTACH ? AS other", path);
      cache.execute(
        `INSERT INTO replies SELECT * FROM other.replies WHERE true ${REPLACE_REPLY} WHERE created < excluded.created;
        DETACH other`,
      );
    }
  });
}
