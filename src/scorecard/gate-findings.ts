import { partition } from "../collections.js";
import { counted } from "../language/english.js";
import { columnTable, type Scoped } from "../report/column-table.js";
import type { Table, TableCell } from "../report/findings.js";
import { boundText, decidingBound, type Gate, type GateCheck, worstVerdict } from "./gate.js";
import { rateTable } from "./gate-rates.js";

export function gateHeadline({ verdict, checks = [] }: Gate): string {
  if (verdict !== "passed") return verdict === "failed" ? "The gate failed." : "The gate is undecided.";
  const launch = checks.find(({ atMost, fault }) => atMost !== undefined && !fault);
  const rate = checks.find(({ fault }) => fault);
  const losses = launch
    ? `every loss is proven smaller than ${counted(launch.limit, "point")}`
    : "no loss is past its limit by more than the noise";
  const claims = [
    ...(rate && checks.every(({ fault }) => fault) ? [] : [losses]),
    ...(rate ? [`every fault's rate is proven below ${rate.limit}%`] : []),
  ];
  return `The gate passed: ${claims.join(", and ")}.`;
}

/** A loss that passed although its figure is past the limit would otherwise look like a mistake. */
export function narrowPasses({ checks = [] }: Gate): string[] {
  const narrow = checks.filter(
    ({ verdict, loss, limit }) => verdict === "passed" && limit > 0 && (loss ?? 0) > limit,
  );
  const [worst] = narrow.toSorted(
    (first, second) => second.atLeast - second.limit - (first.atLeast - first.limit),
  );
  if (!worst) return [];
  const { name, flag, limit, loss, atLeast } = worst;
  const tests = checks.filter((check) => check.flag === flag).length;
  return [
    `${name} is a loss of ${boundText(loss ?? 0, limit)} points, but${tests > 1 ? `, allowing for ${tests} tests,` : ""} ` +
      `only ${boundText(atLeast, limit)} of them are proven, which ${flag} ${limit} lets through. --within passes only what is proven small.`,
  ];
}

/** `notes` say what the gate went by, such as replies from the cache. */
export function gateAnswer(gate: Gate | undefined, notes: readonly string[] = []): string[] {
  return gate ? [gateHeadline(gate), ...gate.reasons, ...narrowPasses(gate), ...notes] : [];
}

/** A rule with no bound, such as a case that must pass, may decide a gate whose losses do not. */
function otherRulesRows({ verdict, checks = [] }: Gate): TableCell[][] {
  return verdict === worstVerdict(checks)
    ? []
    : [["Its other rules, whose reasons stand above", null, null, null, verdict]];
}

/** The bound that decided each check. A loss's only range is its 95% interval, which the cards give. */
export function gateTable(gate: Gate | undefined, scope?: Scoped<GateCheck>["scope"]): Table[] {
  const note =
    "A gate asks one side of the question: it fails on the least that a loss can be, allowing for the number of tests, " +
    "and --within passes on the most. So a bound here need not be an end of the loss's 95% interval.";
  const [rates, losses] = partition(gate?.checks ?? [], ({ fault }) => fault !== undefined);
  const heading = { title: "What the gate went by", headline: true, isDetail: true, note, scope };
  const table = columnTable(heading, losses, [
    { name: "Test", cell: ({ name }) => name },
    { name: "Limit", cell: ({ flag, limit }) => `${flag} ${limit}` },
    { name: "Loss", unit: "decimal", cell: ({ loss }) => loss?.toFixed(1) },
    { name: "Proven to be", cell: decidingBound },
    { name: "Verdict", cell: ({ verdict }) => verdict },
  ]);
  const rows = [...table.rows, ...(gate ? otherRulesRows(gate) : [])];
  return [...(losses.length > 0 ? [{ ...table, rows }] : []), ...rateTable(rates, scope)];
}
