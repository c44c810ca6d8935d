import type { ItemRecord } from "../runs/records.js";
import { rankOf, sample } from "../stats/random.js";

/** Enough to browse, and few enough that the report of a large run opens at once. */
const MOST_TRANSCRIPTS = 600;

/** For records that are all at hand: the ids to show, which are all of them or a repeatable sample. */
export function idsToShow(ids: readonly string[], recordCount: number): Set<string> {
  const limit = Math.max(1, Math.floor((MOST_TRANSCRIPTS * new Set(ids).size) / Math.max(1, recordCount)));
  return new Set(sample(ids, (id) => id, { limit, seed: 0 }));
}

/** Keeps all the records that it is given, or else a repeatable sample of whole items. */
export class TranscriptSample<Fields = object> {
  total = 0;
  readonly #items = new Map<string, { rank: number; records: (ItemRecord & Fields)[] }>();
  #held = 0;
  /** An item of this rank or above has been dropped. */
  #cutOff = Infinity;

  add(record: ItemRecord & Fields): void {
    this.total++;
    const item = this.#items.get(record.id) ?? { rank: rankOf(record.id, 0), records: [] };
    if (item.rank >= this.#cutOff) return;
    this.#items.set(record.id, item);
    item.records.push(record);
    if (++this.#held > 2 * MOST_TRANSCRIPTS) this.#trim();
  }

  get records(): (ItemRecord & Fields)[] {
    this.#trim();
    return [...this.#items.values()].flatMap(({ records }) => records);
  }

  #trim(): void {
    for (const [id, { rank, records }] of [...this.#items].sort(
      ([, first], [, second]) => second.rank - first.rank,
    )) {
      if (this.#held <= MOST_TRANSCRIPTS || this.#items.size === 1) return;
      this.#items.delete(id);
      this.#held -= records.length;
      this.#cutOff = rank;
    }
  }
}
