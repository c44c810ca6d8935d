import type { LanguageObservation } from "../stats/gaps.js";
import { isStuck } from "./faults.js";
import type { ItemRecord } from "./records.js";

/** A record's headline score, without its texts, as the statistics take it. */
export function observationOf(record: ItemRecord, stuck = isStuck(record)): LanguageObservation {
  const { id, repeat, model, language, cluster, score, status } = record;
  return {
    id: repeat > 0 ? `${id} #${repeat}` : id,
    item: id,
    ...{ model, language, cluster, score },
    truncated: status === "truncated",
    stuck,
  };
}
