import type { Row } from "../../analysis/rows.js";
import { rateOf } from "../../analysis/rows.js";
import { groupBy, groupsOf, itemAt } from "../../collections.js";
import type { LanguageCheck } from "../../language/confusion.js";
import type { ItemRecord } from "../../runs/records.js";
import { meanOfKnown, share } from "../../stats/descriptive.js";
import { faultsOf, hasFault } from "./faults.js";
import type { ScanFields } from "./plain-record.js";

/** As little of a record as the rates need, since all of a log's are held at once. */
export interface ScanRow
  extends Pick<
    Row<ScanFields>,
    | "model"
    | "language"
    | "cluster"
    | "status"
    | "score"
    | "scores"
    | "flags"
    | "usage"
    | "day"
    | "ending"
    | "benchmark"
  > {
  label?: LanguageCheck["label"];
}

export function scanRowOf(record: ItemRecord & ScanFields): ScanRow {
  const { model, language, cluster, status, score, scores, flags, usage, day, ending, benchmark } = record;
  const label = record.languageCheck?.label;
  return {
    model,
    language,
    cluster,
    status,
    score,
    scores,
    flags,
    usage,
    day,
    ending,
    benchmark,
    label,
  };
}

export interface FaultCount {
  fault: string;
  count: number;
}

/** How many replies have each fault, the commonest first. A reply may have several. */
export function faultCounts(rows: readonly ScanRow[]): FaultCount[] {
  const faults = rows.flatMap(faultsOf);
  return [...groupBy(faults, (fault) => fault)]
    .map(([fault, { length }]) => ({ fault, count: length }))
    .sort((first, second) => second.count - first.count);
}

/** How the replies of one model to users of one language went. Shares are null where nothing could be judged. */
export interface ScanRates {
  model: string;
  language: string;
  day?: string;
  replies: number;
  /** Those with a fault of any kind, a failed call included, and their share of all the replies. */
  faulty: number;
  anyFault: number;
  faults: FaultCount[];
  /** Those whose language could be judged, which the next five shares are of. */
  judged: number;
  wrongLanguage: number | null;
  /** Those in another script or variant of the language, such as Simplified Chinese for Traditional. */
  wrongVariant: number | null;
  /** Those with any line in another language, the wrong-language ones included. */
  wrongLines: number | null;
  strayScript: number | null;
  englishWord: number | null;
  refused: number | null;
  looping: number | null;
  /** Null when the log does not say why any reply ended. */
  cutOff: number | null;
  failed: number | null;
  inputTokens: number | null;
  outputTokens: number | null;
}

function ratesOf(rows: readonly ScanRow[]): ScanRates {
  const { model, language } = itemAt(rows, 0);
  const judged = rows.filter(({ score }) => score !== null);
  const answered = rows.filter(({ status }) => status !== "failed");
  const faulty = rows.filter(hasFault).length;
  const checked = judged.filter(({ label }) => label);
  const labelled = (label: ScanRow["label"]): number | null => share(checked, (row) => row.label === label);
  return {
    model,
    language,
    replies: rows.length,
    faulty,
    anyFault: faulty / rows.length,
    faults: faultCounts(rows),
    judged: judged.length,
    wrongLanguage: labelled("wrong throughout"),
    wrongVariant: labelled("wrong variant"),
    wrongLines: share(judged, ({ score }) => score === 0),
    strayScript: labelled("stray script"),
    englishWord: labelled("English word"),
    refused: rateOf(answered, "refused"),
    looping: rateOf(answered, "looping"),
    cutOff: rows.some(({ ending }) => ending) ? rateOf(answered, "cut off") : null,
    failed: rateOf(rows, "failed"),
    inputTokens: meanOfKnown(rows.map(({ usage }) => usage?.inputTokens)),
    outputTokens: meanOfKnown(rows.map(({ usage }) => usage?.outputTokens)),
  };
}

/** By model, and then by language, the commonest first. */
export function scanRates(rows: readonly ScanRow[]): { rates: ScanRates[]; byDay: ScanRates[] } {
  const groups = groupsOf(rows, ({ model }) => model).flatMap((ofModel) =>
    groupsOf(ofModel, ({ language }) => language).sort((first, second) => second.length - first.length),
  );
  const byDay = groups.flatMap((group) =>
    [...groupBy(group, ({ day }) => day)].flatMap(([day, ofDay]) =>
      day ? [{ ...ratesOf(ofDay), day }] : [],
    ),
  );
  return {
    rates: groups.map((group) => ratesOf(group)),
    byDay: byDay.sort((first, second) => first.day.localeCompare(second.day)),
  };
}
