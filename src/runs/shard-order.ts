import { groupBy, itemAt, unique } from "../collections.js";
import type { OrderEntry } from "./shards.js";

/** So many records, taken next from one shard. */
export interface Draw {
  shard: number;
  records: number;
}

function sameIds(first: readonly OrderEntry[], second: readonly OrderEntry[]): boolean {
  return first.length === second.length && first.every(({ id }, index) => id === second[index]?.id);
}

/**
 * The order in which one run would have written the shards' records. Where every shard met the same items in
 * a stage, their entries line up. A stage built from earlier records follows the order of the items before it.
 */
export function drawOrder(logs: readonly (readonly OrderEntry[])[]): Draw[] {
  const stages = unique(
    logs
      .toSorted((first, second) => second.length - first.length)
      .flat()
      .map(({ stage }) => stage),
  );
  const byStage = logs.map((log) => groupBy(log, ({ stage }) => stage));
  const itemRanks = new Map<string, number>();
  const places = new Map<OrderEntry, number>();
  let start = 0;
  for (const stage of stages) {
    const seen = byStage.map((entries) => entries.get(stage) ?? []);
    const linedUp = seen.every((entries) => sameIds(entries, itemAt(seen, 0)));
    for (const entries of seen) {
      entries.forEach((entry, index) => {
        if (!itemRanks.has(entry.id)) itemRanks.set(entry.id, itemRanks.size);
        if (entry.records > 0) places.set(entry, start + (linedUp ? index : (itemRanks.get(entry.id) ?? 0)));
      });
    }
    start += Math.max(itemRanks.size, itemAt(seen, 0).length);
  }

  const draws = logs.flatMap((log, shard) => {
    let place = 0;
    return log
      .filter(({ records }) => records > 0)
      .map((entry) => {
        // A shard's file is read from start to end, so its places may never go back.
        place = Math.max(place, places.get(entry) ?? 0);
        return { shard, records: entry.records, place };
      });
  });
  return draws.sort((first, second) => first.place - second.place);
}
