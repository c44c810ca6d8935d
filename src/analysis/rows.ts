import { unique } from "../collections.js";
import { tryParseJson } from "../data/json.js";
import type { Fault } from "../runs/faults.js";
import { flagsOf } from "../runs/faults.js";
import type { Manifest } from "../runs/manifest.js";
import type { Grade, ItemRecord } from "../runs/records.js";
import type { RunFolder } from "../runs/run-folder.js";
import { share } from "../stats/descriptive.js";
import type { LanguageObservation } from "../stats/gaps.js";
import type { TranscriptSample } from "./sample.js";

/** More tokens would not save a reply that has one of these by the time it is cut off. */
const PAST_SAVING: string[] = ["wrong language", "copied prompt", "looping"] satisfies Fault[];

export interface Failure {
  cause: string;
  reason?: string;
}

/** A record without its texts, so that a large run's fit in memory. Its flags include its faults. */
export type Row<Fields = object> = Omit<
  ItemRecord,
  "prompt" | "messages" | "tools" | "toolCalls" | "probabilities" | "response" | "reasoning" | "grades"
> & {
  /** Those of its grades that failed, and have a cause. */
  failures?: Failure[];
} & Fields;

export function rowOf<Fields>(record: ItemRecord & Fields): Row<Fields> {
  const { prompt, messages, tools, toolCalls, probabilities, response, reasoning, grades, ...rest } = record;
  const flags = flagsOf(record);
  const failed = grades?.filter(
    (grade): grade is Grade & Failure => grade.cause !== undefined && (grade.score ?? 1) < 1,
  );
  // Object.assign would make V8 store each row as a dictionary, which takes half as much memory again.
  const row = rest as Row;
  row.flags = flags.length > 0 ? flags : undefined;
  row.failures = failed?.length ? failed : undefined;
  return row as Row<Fields>;
}

export function has({ flags }: Pick<Row, "flags">, fault: Fault): boolean {
  return flags?.includes(fault) ?? false;
}

/** Why a reply fell short: its grades' causes, and its own faults. */
export function causesOfRow(row: Pick<Row, "status" | "score" | "flags" | "failures">): string[] {
  const { score, flags = [], failures = [] } = row;
  if (score === null || score === 1) return [];
  const faults = flags.filter((flag) => flag !== "cut off" || !isStuck(row));
  return unique([...failures.map(({ cause }) => cause), ...faults]);
}

export function rateOf(rows: readonly Pick<Row, "flags">[], fault: Fault): number | null {
  return share(rows, (row) => has(row, fault));
}

export function isStuck({ status, flags }: Pick<Row, "status" | "flags">): boolean {
  return status === "truncated" && (flags?.some((flag) => PAST_SAVING.includes(flag)) ?? false);
}

/** A row's score as the statistics take it. `key` is equal for twins, and names them in results. */
export function observationOf(
  row: Pick<
    Row,
    "id" | "model" | "language" | "repeat" | "cluster" | "stratum" | "score" | "status" | "flags"
  >,
  key = row.repeat > 0 ? `${row.id} #${row.repeat}` : row.id,
): LanguageObservation {
  const { id: item, model, language, repeat, cluster, stratum, score, status } = row;
  return {
    id: key,
    item,
    model,
    language,
    repeat,
    cluster,
    stratum,
    score,
    truncated: status === "truncated",
    stuck: isStuck(row),
    unread: has(row, "unread"),
  };
}

interface Reading<Fields, Kept> {
  keep?(record: ItemRecord & Fields): boolean;
  /** Is given each record that is kept. */
  sample?: Pick<TranscriptSample<ItemRecord & Fields>, "add">;
  /** What to hold in a row's place: less of it, or more while its texts are at hand. */
  amend?(row: Row<Fields>, record: ItemRecord & Fields): Kept;
}

/** The embedded engine answers many requests in one batch, so a reply's time there is mostly the wait for the others. */
function batchedModels({ models }: Manifest<unknown>): string[] {
  return models
    .filter(({ identity }) => Object(tryParseJson(identity)).provider === "local")
    .map(({ label }) => label);
}

/** Reads a run once: a row for each record. */
export async function readRun<Fields = object, Kept = Row<Fields>>(
  folder: Pick<RunFolder<unknown>, "records" | "manifest">,
  { keep, amend, sample }: Reading<Fields, Kept> = {},
): Promise<Kept[]> {
  const rows: Kept[] = [];
  const batched = batchedModels(folder.manifest);
  for await (const record of folder.records<Fields>()) {
    if (keep && !keep(record)) continue;
    const row = rowOf<Fields>(record);
    if (batched.includes(row.model)) row.latencyMs = undefined;
    rows.push(amend ? amend(row, record) : (row as Kept));
    sample?.add(record);
  }
  return rows;
}
