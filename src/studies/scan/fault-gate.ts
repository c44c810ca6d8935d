import { groupsOf, itemAt, unique } from "../../collections.js";
import { languageName, tryLanguageCode } from "../../language/codes.js";
import { counted, listed } from "../../language/english.js";
import { severalModels } from "../../report/column-table.js";
import { formatNumber } from "../../report/format.js";
import { type Gate, joinGates, undecided } from "../../scorecard/gate.js";
import { type FaultRate, rateGate } from "../../scorecard/gate-rates.js";
import { sum } from "../../stats/descriptive.js";
import { NO_CALL } from "./exchange.js";
import { LANGUAGE_FLAGS, WRONG_OR_MIXED } from "./faults.js";
import { nameOf, UNKNOWN_LANGUAGE } from "./plain-record.js";
import type { ScanRow } from "./rates.js";

/** With this share of a log unseen, the rest does not speak for it. */
export const NOTABLE_UNKNOWN = 0.2;

/** These are tested whether or not they occur. Any other flag is tested in a log that has it. */
const USUAL_FLAGS = ["refused", "looping"];

function isJudged({ score }: ScanRow): boolean {
  return score !== null;
}

function hasLanguageFault({ score, flags }: ScanRow): boolean {
  return score === 0 || (flags?.some((flag) => LANGUAGE_FLAGS.includes(flag)) ?? false);
}

function conversationSizes(rows: readonly ScanRow[]): number[] {
  const sizes = new Map<unknown, number>();
  for (const row of rows) sizes.set(row.cluster ?? row, (sizes.get(row.cluster ?? row) ?? 0) + 1);
  return [...sizes.values()];
}

/** The rates of one model in one language. As in the report, each is a share of the replies that could show its fault. */
function faultRates(rows: readonly ScanRow[], flags: readonly string[], place: string): FaultRate[] {
  const { model, language } = itemAt(rows, 0);
  const ratesAmong = (
    among: readonly ScanRow[],
    faults: readonly string[],
    has: (row: ScanRow, fault: string) => boolean,
  ): FaultRate[] => {
    const sizes = conversationSizes(among);
    return (among.length > 0 ? faults : []).map((fault) => ({
      model,
      language,
      fault,
      place,
      count: among.filter((row) => has(row, fault)).length,
      sizes,
      isOptional: language === UNKNOWN_LANGUAGE,
    }));
  };
  const hasFlag = (row: ScanRow, flag: string): boolean => row.flags?.includes(flag) ?? false;
  const answered = rows.filter(({ status }) => status !== "failed");
  return [
    ...ratesAmong(rows.filter(isJudged), [WRONG_OR_MIXED], hasLanguageFault),
    ...ratesAmong(
      answered,
      flags.filter((flag) => flag !== "failed"),
      hasFlag,
    ),
    ...ratesAmong(rows, ["failed"], hasFlag),
  ];
}

function unseenGate(rows: readonly ScanRow[], skipped: Record<string, number>): Gate | false {
  const passedOver = sum(Object.entries(skipped).map(([what, count]) => (what === NO_CALL ? 0 : count)));
  const unknown = rows.filter(({ language }) => language === UNKNOWN_LANGUAGE).length;
  const unseen = (passedOver + unknown) / (passedOver + rows.length);
  return (
    unseen >= NOTABLE_UNKNOWN &&
    undecided(
      `${formatNumber(unseen, "percent")} of the log was passed over, or has users whose language is unknown.`,
    )
  );
}

/** The gate of `--max-faults`. What it could not see leaves it undecided. */
export function faultGate(
  rows: readonly ScanRow[],
  limit: number,
  { skipped, requiredLangs = [] }: { skipped: Record<string, number>; requiredLangs?: string[] },
): Gate {
  const flags = unique([...USUAL_FLAGS, ...rows.flatMap(({ flags = [] }) => flags)]).filter(
    (flag) => !LANGUAGE_FLAGS.includes(flag),
  );
  const groups = groupsOf(rows, ({ model, language }) => [model, language]).sort(
    (first, second) => second.length - first.length,
  );
  const firsts = groups.map((group) => itemAt(group, 0));
  const placeOf = ({ model, language }: ScanRow): string =>
    `${severalModels(firsts) ? `for ${model} ` : ""}in ${nameOf(language)}`;
  const rates = groups.flatMap((group) => faultRates(group, flags, placeOf(itemAt(group, 0))));
  const unjudged = firsts.filter(
    ({ language }, index) => language !== UNKNOWN_LANGUAGE && !itemAt(groups, index).some(isJudged),
  );
  const missing = requiredLangs.filter(
    (code) => !firsts.some(({ language }) => language === code || tryLanguageCode(language) === code),
  );
  return joinGates(
    rateGate(rates, "--max-faults", limit),
    unjudged.length > 0 &&
      undecided(`No reply could be judged for its language ${listed(unjudged.map(placeOf))}.`),
    missing.length > 0 && undecided(`The logs have no reply in ${listed(missing.map(languageName))}.`),
    unseenGate(rows, skipped),
  );
}

/** What the gate did not check, which stands beside its verdict. */
export function uncheckedNotes(rows: readonly ScanRow[]): string[] {
  const unjudged = rows.filter((row) => row.status !== "failed" && !isJudged(row)).length;
  return [
    unjudged > 0 &&
      `The language of ${unjudged.toLocaleString("en")} of the ${counted(rows.length, "reply", "replies")} could not be judged.`,
    !rows.some(({ ending }) => ending) &&
      "The log does not say why replies ended, so cut-offs were not checked.",
  ].filter((note) => typeof note === "string");
}
