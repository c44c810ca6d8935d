import type { Rules } from "../../runs/options.js";
import { type Spending, totalCost } from "./candidates.js";
import type { Decision } from "./decision.js";
import { type Agreement, agreementOf, type JudgeEvidence, judgeEvidence } from "./evidence/judges.js";
import { judgeMatrix, type MatrixCell } from "./evidence/matrix.js";
import { type Projection, projectCosts } from "./evidence/pilot.js";
import { RatingTable } from "./evidence/ratings.js";
import { leaderOf, recommend, type TranslatorEvidence, translatorEvidence } from "./evidence/translators.js";
import { type Choice, isKept, type Selection, select } from "./selection/select.js";

export interface SelectionResults {
  kept: number;
  heldOut: number;
  /** Items whose winner was drawn among equals. */
  tied: number;
  reviewed: number;
  weights: Record<string, number>;
  /** By translator, under each rule set, before any review. */
  wins: Record<Rules, Record<string, number>>;
}

/** The `results` of `runTranslate` and of its single stages. */
export interface TranslateResults {
  items: number;
  /** Whether the translations were checked against the source. */
  checked: boolean;
  /** The best rated first. */
  translators: TranslatorEvidence[];
  /** The translator that does best against the others, by the same judges on the same items. */
  leader?: string;
  /** The translators that are not shown to trail it by more than 0.1, the cheapest first. */
  recommended: string[];
  matrix: MatrixCell[];
  judges: JudgeEvidence[];
  agreement: Agreement[];
  selection?: SelectionResults;
  spending: Spending[];
  /** In US dollars; null when a price is unknown. */
  cost: number | null;
  projections?: Projection[];
  /** Of a run in several languages. Beside them, only `items`, `checked`, `spending` and `cost` are filled in. */
  languages?: Record<string, TranslateResults>;
}

function winsOf(choices: readonly Choice[]): Record<string, number> {
  const wins = new Map<string, number>();
  for (const { winner } of choices)
    if (winner) wins.set(winner.translator, (wins.get(winner.translator) ?? 0) + 1);
  return Object.fromEntries(wins);
}

function selectionResults({ index, rules }: Decision, { weights, choices }: Selection): SelectionResults {
  const kept = choices.filter(isKept).length;
  const reviewed = choices.filter((choice) => choice.reviewed).length;
  const winsUnder = (other: Rules): Record<string, number> =>
    winsOf(other === rules && reviewed === 0 ? choices : select(index, other).choices);
  return {
    kept,
    heldOut: choices.length - kept,
    tied: choices.filter(({ tied }) => tied.length > 1).length,
    reviewed,
    weights,
    wins: { corrected: winsUnder("corrected"), published: winsUnder("published") },
  };
}

export function translateResults(decision: Decision): TranslateResults {
  const { index, selection, rules } = decision;
  const { pilotOf, thrifty } = index.settings;
  const entries = index.entries();
  const ratings = new RatingTable(index, rules);
  const matrix = judgeMatrix(entries, rules);
  // The others saw only the items that the first translator got wrong, which is no fair trial.
  const leader = thrifty ? undefined : leaderOf(ratings);
  const translators = ratings.translators
    .map((name) => translatorEvidence(entries, ratings, name, matrix, leader))
    .sort((first, second) => (second.meanRatingWithOwn ?? 0) - (first.meanRatingWithOwn ?? 0));
  const spending = index.spending();
  return {
    items: entries.length,
    checked: index.settings.source !== undefined,
    translators,
    leader,
    recommended: recommend(translators, leader),
    matrix,
    judges: judgeEvidence(ratings, matrix),
    agreement: agreementOf(ratings),
    selection: selection && selectionResults(decision, selection),
    spending,
    cost: totalCost(spending.map(({ cost }) => cost)) ?? null,
    projections: pilotOf === undefined ? undefined : projectCosts(index, pilotOf),
  };
}
