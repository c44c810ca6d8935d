import { groupsOf, itemAt } from "../collections.js";
import { counted } from "../language/english.js";
import { filledTable, type Scoped } from "../report/column-table.js";
import type { Table } from "../report/findings.js";
import { sum } from "../stats/descriptive.js";
import { type ClusteredCount, checkRates } from "../stats/rate-limits.js";
import { boundText, decidingBound, type Gate, type GateCheck, roundedUp, worstVerdict } from "./gate.js";

/** How often one model's replies in one language have a fault. Its clusters are conversations. */
export interface FaultRate extends ClusteredCount {
  model: string;
  language: string;
  fault: string;
  /** Whose replies they are, such as "in Japanese". */
  place: string;
  /** True when it can fail the gate, and need not be proven small. */
  isOptional?: boolean;
}

const VERDICTS = { within: "passed", beyond: "failed", undecided: "undecided" } as const;
const MOST_DOUBTS = 5;

/** Of each model and language: every rate that failed, or else the one that may be the highest. */
function tellingChecks<Check extends GateCheck>(checks: readonly Check[]): Check[] {
  return groupsOf(checks, ({ model, language }) => [model, language]).flatMap((ofLanguage) => {
    const failed = ofLanguage.filter(({ verdict }) => verdict === "failed");
    const ranked = ofLanguage.toSorted((first, second) => (second.atMost ?? 0) - (first.atMost ?? 0));
    return failed.length > 0 ? failed : ranked.slice(0, 1);
  });
}

function reasonOf(
  { name, limit, loss, atLeast, atMost = 100, verdict }: GateCheck,
  { count, sizes }: FaultRate,
  growth?: number,
): string {
  const figure = `${name} is ${boundText(loss ?? 0, loss ? limit : -1)}% (${count.toLocaleString("en")} of ${counted(sum(sizes), "reply", "replies")})`;
  if (verdict === "failed") return `${figure}, past the limit of ${limit}%.`;
  const remedy = growth
    ? `About ${counted(roundedUp(Math.ceil(growth * sizes.length)), "conversation")} would decide it, in place of ${sizes.length.toLocaleString("en")}`
    : "More conversations would not decide it, since it lies at the limit";
  const doubt =
    (loss ?? 0) > limit
      ? `but only ${boundText(atLeast, limit)}% is proven`
      : `and up to ${boundText(atMost, limit)}% is not ruled out`;
  return `${figure}, ${doubt}. ${remedy}.`;
}

/** Passes only when every rate is proven below `limit` percent, and fails when one is proven above it. */
export function rateGate(rates: readonly FaultRate[], flag: string, limit: number): Gate {
  const reasons = new Map<GateCheck, string>();
  for (const [index, { verdict, atLeast, atMost = 1, growth }] of checkRates(rates, limit / 100).entries()) {
    const rate = itemAt(rates, index);
    const { model, language, fault, place, count, sizes, isOptional } = rate;
    if (isOptional && verdict !== "beyond") continue;
    const check = {
      name: `The rate of "${fault}" ${place}`,
      model,
      language,
      fault,
      flag,
      limit,
      loss: (100 * count) / sum(sizes),
      atLeast: 100 * atLeast,
      atMost: 100 * atMost,
      verdict: VERDICTS[verdict],
    };
    reasons.set(check, reasonOf(check, rate, growth));
  }
  const checks = [...reasons.keys()];
  const reasonsOf = (verdict: GateCheck["verdict"]): string[] =>
    tellingChecks(checks).flatMap((check) => (check.verdict === verdict && reasons.get(check)) || []);
  const failures = reasonsOf("failed");
  // An alert should say what failed. The table has the rest.
  const doubts = failures.length > 0 ? [] : reasonsOf("undecided");
  const more =
    doubts.length > MOST_DOUBTS
      ? [`${counted(doubts.length - MOST_DOUBTS, "more language is", "more languages are")} undecided.`]
      : [];
  return {
    verdict: worstVerdict(checks),
    reasons: [...failures, ...doubts.slice(0, MOST_DOUBTS), ...more],
    checks,
  };
}

export function rateTable(checks: readonly GateCheck[], scope?: Scoped<GateCheck>["scope"]): Table[] {
  const note =
    "In percent, for each language's failed rates, or else the one that may be the highest. " +
    "The gate fails on the least that a rate can be, allowing for the number of tests, and passes on the most.";
  return filledTable(
    { title: "The rates that the gate went by", headline: true, isDetail: true, note, scope },
    tellingChecks(checks),
    [
      { name: "Test", cell: ({ name }) => name },
      { name: "Rate", unit: "decimal", cell: ({ loss }) => loss?.toFixed(1) },
      { name: "Proven to be", cell: decidingBound },
      { name: "Verdict", cell: ({ verdict }) => verdict },
    ],
  );
}
