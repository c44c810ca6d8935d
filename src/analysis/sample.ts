import { groupsOf, itemAt } from "../collections.js";
import type { Transcripts } from "../report/findings.js";
import type { Facets, Transcript } from "../report/transcript.js";
import { flagsOf } from "../runs/faults.js";
import type { ItemRecord } from "../runs/records.js";
import { sum } from "../stats/descriptive.js";
import { rankOf } from "../stats/random.js";
import type { TranscriptStyle } from "./transcripts.js";
import { facetsOf, transcriptsOf } from "./transcripts.js";
/** What a report's page holds. That is 20,000 transcripts of 3,000 characters. */
export const MOST_TRANSCRIPTS = 25_000;

const TWIN_NOTE =
  "A transcript opens beside its twin, which is the same item as it was asked for comparison: in the baseline language, or without a remedy.";

const MOST_CHARACTERS = 60_000_000;
/** How far past those it grows before it drops any. */
const SLACK = 1.1;
/** Above every rank. */
const PASSING = 2 ** 48;

function sizeOf({ prompt, messages, response, reasoning }: ItemRecord): number {
  const sent = messages ? sum(messages.map(({ content }) => content.length)) : prompt.length;
  return sent + (response?.length ?? 0) + (reasoning?.length ?? 0);
}

/** Keeps every record that fits in a report. Past that it keeps failures first, by a repeatable draw, and counts the rest. */
export class TranscriptSample<Shown extends ItemRecord = ItemRecord> {
  readonly #style: TranscriptStyle<Shown>;
  readonly #most: number;
  readonly #omitted = new Map<string, Facets & { count: number }>();
  #kept: { record: Shown; order?: number }[] = [];
  #size = 0;
  /** A record of this order or above has been dropped. */
  #cutOff = Infinity;

  constructor(style: TranscriptStyle<Shown>, most = MOST_TRANSCRIPTS) {
    this.#style = style;
    this.#most = most;
  }

  add(record: Shown): void {
    if (this.#style.shows?.(record) === false) return;
    const order = this.#cutOff < Infinity ? this.#orderOf(record) : undefined;
    if (order !== undefined && order >= this.#cutOff) {
      this.#omit(record);
      return;
    }
    this.#kept.push({ record, order });
    this.#size += sizeOf(record);
    if (this.#kept.length > SLACK * this.#most || this.#size > SLACK * MOST_CHARACTERS) this.#trim();
  }

  /** `amend` adds to a record what is known only once all are read. */
  findings(more: Partial<Transcripts> = {}, amend?: (record: Shown) => Shown): Transcripts[] {
    this.#trim();
    const transcripts = transcriptsOf(
      this.#kept.map(({ record }) => amend?.(record) ?? record),
      this.#style,
    );
    const omitted = [...this.#omitted.values()];
    const total = transcripts.length + sum(omitted.map(({ count }) => count));
    const note = transcripts.some(({ twin }) => twin) ? TWIN_NOTE : undefined;
    return total > 0
      ? [{ type: "transcripts", title: "Transcripts", note, transcripts, total, omitted, ...more }]
      : [];
  }

  #orderOf(record: Shown): number {
    return rankOf(record.id, 0) + (record.score === 1 && flagsOf(record).length === 0 ? PASSING : 0);
  }

  #omit(record: Shown): void {
    const facets = facetsOf(record, this.#style);
    const key = JSON.stringify(facets);
    const alike = this.#omitted.get(key) ?? { ...facets, count: 0 };
    alike.count++;
    this.#omitted.set(key, alike);
  }

  #trim(): void {
    let count = this.#kept.length;
    if (count <= this.#most && this.#size <= MOST_CHARACTERS) return;
    const ranked = this.#kept.map(({ record, order = this.#orderOf(record) }) => ({ record, order }));
    for (const { record, order } of ranked.toSorted((first, second) => second.order - first.order)) {
      if (count <= this.#most && this.#size <= MOST_CHARACTERS && order < this.#cutOff) break;
      this.#omit(record);
      this.#size -= sizeOf(record);
      this.#cutOff = order;
      count--;
    }
    this.#kept = ranked.filter(({ order }) => order < this.#cutOff);
  }
}

/** For transcripts that are all at hand, the most telling first. */
export function fitted(all: readonly Transcript[]): Pick<Transcripts, "transcripts" | "total" | "omitted"> {
  const rest = all.slice(MOST_TRANSCRIPTS).map(({ language, model, set, condition, verdict, kinds }) => ({
    language,
    model,
    set,
    condition,
    verdict,
    kinds,
  }));
  const omitted = groupsOf(rest, (facets) => JSON.stringify(facets)).map((alike) => ({
    ...itemAt(alike, 0),
    count: alike.length,
  }));
  return { transcripts: all.slice(0, MOST_TRANSCRIPTS), total: all.length, omitted };
}
