import { unique } from "../collections.js";
import type { ItemRecord } from "../runs/records.js";
import type { RunFolder } from "../runs/run-folder.js";
import { sample } from "../stats/random.js";
import type { Exchange, Transcript } from "./findings.js";

/** Enough to browse, and few enough that the report of a large run opens at once. */
const MOST_TRANSCRIPTS = 600;

/** The ids whose transcripts a report shows: all of them, or a repeatable sample of whole items. */
export function idsToShow(ids: readonly string[], recordCount: number): Set<string> {
  const limit = Math.max(1, Math.floor((MOST_TRANSCRIPTS * new Set(ids).size) / Math.max(1, recordCount)));
  return new Set(sample(ids, (id) => id, { limit, seed: 0 }));
}

/** Reads the records to show a second time, so that no other texts are held. `ids` has an entry per record. */
export async function recordsToShow<Fields>(
  folder: RunFolder<unknown>,
  ids: readonly string[],
): Promise<(ItemRecord & Fields)[]> {
  const wanted = idsToShow(unique(ids), ids.length);
  const shown: (ItemRecord & Fields)[] = [];
  for await (const record of folder.records<Fields>()) if (wanted.has(record.id)) shown.push(record);
  return shown;
}

interface Twinning<Shown> {
  /** Whether other records are set beside this one. */
  isBaseline: (record: Shown) => boolean;
  /** What twins share besides their model, item and repeat. */
  groupOf?: (record: Shown) => string;
  exchangeOf: (record: Shown) => Exchange;
  verdictOf: (record: Shown, twin: Shown | undefined) => string;
  kindsOf?: (record: Shown) => string[];
}

/** A transcript of each record, beside the baseline's record of the same item. */
export function pairWithBaseline<Shown extends ItemRecord>(
  records: readonly Shown[],
  { isBaseline, groupOf, exchangeOf, verdictOf, kindsOf }: Twinning<Shown>,
): Transcript[] {
  const keyOf = (record: Shown): string =>
    [record.model, record.id, record.repeat, groupOf?.(record)].join("\n");
  const twins = new Map(records.filter(isBaseline).map((record) => [keyOf(record), record]));
  return records.map((record) => {
    const twin = isBaseline(record) ? undefined : twins.get(keyOf(record));
    return {
      ...exchangeOf(record),
      id: record.id,
      model: record.model,
      verdict: verdictOf(record, twin),
      kinds: kindsOf?.(record) ?? [],
      twin: twin && exchangeOf(twin),
    };
  });
}
