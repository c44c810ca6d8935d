import type { Command } from "commander";
import { counted } from "../../language/english.js";
import { toggle } from "../../options/table.js";
import type { CacheContents } from "../../runs/cache-upkeep.js";
import { PRUNE_CACHE_OPTIONS } from "../../runs/upkeep-options.js";
import { addCommand, addGroup } from "../command.js";

const upkeep = () => import("../../runs/cache-upkeep.js");

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function replies(count: number): string {
  return counted(count, "reply", "replies");
}

function describeContents({ path, bytes, models, pendingBatches, downloads }: CacheContents): string {
  const total = models.reduce((count, model) => count + model.replies, 0);
  return [
    `${replies(total)}, ${megabytes(bytes)}, in ${path}`,
    ...models.map(
      (row) =>
        `  ${row.model}: ${replies(row.replies)}, the newest from ${new Date(row.newest).toISOString().slice(0, 10)}`,
    ),
    ...pendingBatches.map((id) => `  pending batch ${id}`),
    `Downloaded datasets, ${megabytes(downloads.bytes)}, in ${downloads.path}`,
  ].join("\n");
}

export function register(program: Command): void {
  const cache = addGroup(program, {
    name: "cache",
    description: "show or delete the replies in the cache",
    examples: ["cache", "cache prune --older-than 90"],
  });
  addCommand(cache, {
    name: "show",
    description: "show the cache's size and contents",
    options: { json: toggle("print the size and contents as JSON") },
    isDefault: true,
    examples: ["cache show --json"],
    async run({ json }) {
      const contents = (await upkeep()).describeCache();
      return json ? JSON.stringify(contents, null, 2) : describeContents(contents);
    },
  });
  addCommand(cache, {
    name: "prune",
    description: "delete stored replies, which a later run must then buy again",
    options: PRUNE_CACHE_OPTIONS,
    examples: ["cache prune --older-than 90", "cache prune --model openai:gpt-4o"],
    async run(options) {
      const { describeCache, pruneCache } = await upkeep();
      const deleted = pruneCache(options);
      return `Deleted ${replies(deleted)}. The cache now takes ${megabytes(describeCache().bytes)}.`;
    },
  });
}
