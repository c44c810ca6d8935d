import { groupBy } from "../../../collections.js";
import {
  describeFault,
  FAULT_NAMES,
  isDamage,
  type TranslationFault,
} from "../../../eval/translation/faults.js";
import { counted } from "../../../language/english.js";
import { type Column, filledTable, labelled } from "../../../report/column-table.js";
import type { Finding, IntervalPlot, Table } from "../../../report/findings.js";
import type { Projection } from "../evidence/pilot.js";
import type { TranslatorEvidence } from "../evidence/translators.js";
import type { TranslateResults } from "../results.js";
import { type Choice, isKept } from "../selection/select.js";

const LISTED = 100;
/** Wider than any difference between two ratings. */
const SCALE = 5;

/** Only ratings by the same judges compare, so the order is not that of the mean ratings. */
function ranked({ translators, leader }: TranslateResults): TranslatorEvidence[] {
  const lead = ({ translator, againstLeader }: TranslatorEvidence): number =>
    translator === leader ? SCALE : (againstLeader?.value ?? -SCALE);
  return translators.toSorted((first, second) => lead(second) - lead(first));
}

function leaderPlot(results: TranslateResults): IntervalPlot[] {
  const points = ranked(results).flatMap(({ translator, againstLeader }) =>
    againstLeader ? [{ label: translator, ...againstLeader, opens: { model: translator } }] : [],
  );
  if (points.length === 0) return [];
  const note = "Left of zero is worse. Lines are 95% intervals.";
  const axis = { name: "Difference in rating", unit: "decimal" } as const;
  return [{ type: "intervals", title: `Rating against ${results.leader}`, note, axis, points }];
}

export function translatorFindings(results: TranslateResults, choices: readonly Choice[]): Finding[] {
  const { translators, leader, selection, checked } = results;
  const chosen = groupBy(choices.filter(isKept), ({ winner }) => winner.translator);
  const showsDamage = checked || translators.some(({ damaged }) => damaged > 0);
  const note = leader
    ? `"Against the best" is a translator's rating less that of ${leader}, from the judges who rated both translations of an item and wrote neither.`
    : undefined;
  const table = filledTable(
    { title: "Translators", note, headline: true, scope: (one) => ({ model: one.translator }) },
    ranked(results),
    [
      { name: "Translator", cell: (one) => one.translator },
      {
        name: "Against the best",
        unit: "decimal",
        cell: (one) => (one.translator === leader ? "best" : one.againstLeader),
      },
      { name: "Rating", unit: "decimal", cell: (one) => (leader ? null : one.meanRating) },
      { name: "Items", unit: "integer", cell: (one) => one.items },
      {
        name: "Chosen",
        unit: "integer",
        cell: (one) => selection && (chosen.get(one.translator)?.length ?? 0),
        opens: labelled("chosen"),
      },
      {
        name: checked ? "Damaged" : "Failed",
        unit: "integer",
        cell: (one) => (showsDamage ? one.damaged : null),
        opens: labelled("damaged"),
      },
      { name: "Cost", unit: "dollars", cell: (one) => one.cost },
    ],
  );
  return [...table, ...leaderPlot(results)];
}

export function winsTable(results: TranslateResults): Table[] {
  const wins = results.selection?.wins;
  if (!wins || results.translators.length < 2) return [];
  const note =
    "Counted before any review. The rules differ in which ratings count, and in how they are combined.";
  return filledTable({ title: "Items won under each set of rules", note }, ranked(results), [
    { name: "Translator", cell: ({ translator }) => translator },
    { name: "Wins, corrected", unit: "integer", cell: ({ translator }) => wins.corrected[translator] ?? 0 },
    { name: "Wins, published", unit: "integer", cell: ({ translator }) => wins.published[translator] ?? 0 },
  ]);
}

export function faultTable({ translators }: TranslateResults, headline: boolean): Table[] {
  const kinds = (Object.keys(FAULT_NAMES) as TranslationFault["kind"][]).filter((kind) =>
    translators.some(({ faults }) => faults[kind]),
  );
  const note =
    "Damage keeps a translation out of the set. A warning on the chosen translation makes its item doubtful.";
  return filledTable(
    { title: "Items with each fault", note, headline, scope: (kind) => labelled(FAULT_NAMES[kind]) },
    kinds,
    [
      { name: "Fault", cell: (kind) => FAULT_NAMES[kind] },
      { name: "Counts as", cell: (kind) => (isDamage({ kind }) ? "damage" : "warning") },
      ...translators.map(
        ({ translator, faults }): Column<TranslationFault["kind"]> => ({
          name: translator,
          unit: "integer",
          cell: (kind) => faults[kind] ?? 0,
          opens: { model: translator },
        }),
      ),
    ],
  );
}

/** Why an item is not in the set. */
export function reasonsHeldOut({ entry, winner, reviewed }: Choice): string[] {
  if (reviewed === "dropped") return ["Dropped in review"];
  const reasons = (winner ? [winner] : entry.candidates).flatMap(({ translator, faults }) =>
    faults.filter(isDamage).map((fault) => `${describeFault(fault)} (${translator})`),
  );
  return reasons.length > 0 ? reasons : ["No valid judgement"];
}

export function heldOutTable(choices: readonly Choice[]): Table[] {
  const heldOut = choices.filter((choice) => !isKept(choice));
  const note = `${counted(heldOut.length, "item")}; held-out.jsonl lists them all.`;
  return filledTable(
    { title: "Held out", note, scope: ({ entry }) => ({ id: entry.id }) },
    heldOut.slice(0, LISTED),
    [
      { name: "Item", cell: ({ entry }) => entry.id, opens: {} },
      { name: "Why", cell: (choice) => reasonsHeldOut(choice).join("; ") },
    ],
  );
}

function planName({ plan, translator }: Projection): string {
  if (plan === "all") return "Every translator and judge";
  return plan === "alone" ? `${translator} alone, not judged` : `Thrifty, ${translator} first`;
}

export function costTables({ spending, projections = [] }: TranslateResults): Table[] {
  const projected =
    "The pilot's cost per item, times all items. The pilot's replies are cached, and not bought again.";
  const note = "Replies from the cache count at what they cost when they were bought.";
  return [
    ...filledTable(
      { title: "Projected cost of the whole run", note: projected, headline: true },
      projections,
      [
        { name: "Plan", cell: planName },
        { name: "Sent on", unit: "percent", cell: ({ sentOn }) => sentOn },
        { name: "Cost", unit: "dollars", cell: ({ cost }) => cost ?? "unknown" },
      ],
    ),
    ...filledTable({ title: "Cost by stage and model", note, headline: projections.length === 0 }, spending, [
      { name: "Stage", cell: ({ stage }) => stage },
      { name: "Model", cell: ({ model }) => model },
      { name: "Calls", unit: "integer", cell: ({ calls }) => calls },
      { name: "Failed", unit: "integer", cell: ({ failed }) => failed },
      { name: "Tokens in", unit: "integer", cell: ({ inputTokens }) => inputTokens },
      { name: "Tokens out", unit: "integer", cell: ({ outputTokens }) => outputTokens },
      { name: "Cost", unit: "dollars", cell: ({ cost }) => cost ?? "unknown" },
    ]),
  ];
}
