import { faultLabel } from "../../analysis/transcripts.js";
import { groupsOf } from "../../collections.js";
import { counted, listed } from "../../language/english.js";
import { severalModels } from "../../report/column-table.js";
import { formatNumber } from "../../report/format.js";
import { sum } from "../../stats/descriptive.js";
import { hasFault } from "./faults.js";
import { nameOf } from "./plain-record.js";
import type { PassRates } from "./published.js";
import type { ScanRates, ScanRow } from "./rates.js";
import { faultCounts } from "./rates.js";

const MOST_NAMED = 5;

/** Silence about a language would read as a pass. */
function unjudgedLanguages(rates: readonly ScanRates[]): string[] {
  const unjudged = rates.filter(({ judged }) => judged === 0);
  if (unjudged.length === rates.length) return ["None could be judged for its language."];
  const named = unjudged.slice(0, MOST_NAMED).map(({ model, language, replies }) => {
    const whose = severalModels(rates) ? ` of ${model}` : "";
    return `${nameOf(language)} (${counted(replies, "reply", "replies")}${whose})`;
  });
  const more = unjudged.length > MOST_NAMED ? [counted(unjudged.length - MOST_NAMED, "other language")] : [];
  return unjudged.length > 0
    ? [`No reply could be judged for its language in ${listed([...named, ...more])}.`]
    : [];
}

function faultsFound(rates: readonly ScanRates[], rows: readonly ScanRow[]): string[] {
  const faulty = rows.filter(hasFault).length;
  const judged = sum(rates.map((row) => row.judged));
  if (faulty > 0) {
    const share = formatNumber(faulty / rows.length, "percent");
    const faults = faultCounts(rows).map(
      ({ fault, count }) => `${faultLabel(fault)} (${count.toLocaleString("en")})`,
    );
    return [
      `${faulty.toLocaleString("en")} (${share}) ${faulty === 1 ? "has" : "have"} a fault: ${listed(faults)}.`,
    ];
  }
  if (judged === rows.length) return ["No fault was found."];
  return judged > 0
    ? [
        `The ${counted(judged, "reply that could be judged has", "replies that could be judged have")} no fault.`,
      ]
    : [];
}

/** The totals of the whole log. The table under it ranks the languages. */
export function faultAnswer(rates: readonly ScanRates[], rows: readonly ScanRow[]): string {
  const models = groupsOf(rates, ({ model }) => model);
  const whose = models.length > 1 ? ` from ${counted(models.length, "model")}` : "";
  return [
    `Scanned ${counted(rows.length, "reply", "replies")}${whose}.`,
    ...faultsFound(rates, rows),
    ...unjudgedLanguages(rates),
  ].join(" ");
}

export function passRateAnswer({ model, task, linePassRate, wordPassRate }: PassRates): string {
  const words =
    wordPassRate === undefined ? "" : ` and a word pass rate of ${formatNumber(wordPassRate, "percent")}`;
  return `${model}${task === "all" ? "" : `, ${task},`} has a line pass rate of ${formatNumber(linePassRate, "percent")}${words}.`;
}
