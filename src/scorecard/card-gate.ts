import { counted } from "../language/english.js";
import type { Manifest } from "../runs/manifest.js";
import type { Contrast, Gap } from "../stats/gaps.js";
import { scoreRange } from "../stats/limits.js";
import type { Advice, Blocker, Card, Cell, Place, ProbeGap } from "./card.js";
import type { Sides } from "./cells.js";
import { byPlace, faultContrast } from "./cells.js";
import type { Gate, GateCheck, LaunchLoss } from "./gate.js";
import { coverageGates, gapGate, gapName, joinGates, launchGate, undecided, worstVerdict } from "./gate.js";
import type { CaseOutcome } from "./requirements.js";
import { hasTag, lostTags } from "./requirements.js";
import { provenFaults } from "./verdict.js";
import { blockersInBrief, describeDoubt } from "./wording.js";

/** A card, and the results behind each of its cells. */
interface ScoredCard {
  card: Card;
  sidesOf(cell: Cell): Sides;
}

/** What a run asks of its gate, and what keeps it from having one. */
export type GateRules = Pick<
  Manifest<unknown>,
  "within" | "maxGap" | "minPass" | "mustPass" | "shard" | "unanswered"
>;

/** A share such as 7 of 10 is not quite 70 in binary. */
const ROUNDING = 1e-9;

const READINESS = { passed: "ready", failed: "not ready", undecided: "undecided" } as const;

function showsLosses({ verdict }: Cell): boolean {
  return verdict !== "too weak" && verdict !== "does not fit";
}

/** The checks of `--within` behind a card. */
export function checksOn({ model, language }: Place, gate: Gate | undefined): GateCheck[] {
  return (gate?.checks ?? []).filter((check) => check.model === model && check.language === language);
}

/** Each cell's loss, and each proven excess of a fault. A cell that can show no loss has a doubt instead. */
function lossesOf({ card, sidesOf }: ScoredCard, cards: readonly Card[]): LaunchLoss[] {
  const { model, language, cells } = card;
  const scopeOf = (cell: Cell, what: string): string =>
    `${what}${cells.length > 1 || what ? ` on ${cell.title}` : ""}`;
  const loss = (cell: Cell, what: string, gap: Gap, contrast: Contrast): LaunchLoss => ({
    name: gapName(card, cards) + scopeOf(cell, what),
    scope: scopeOf(cell, what),
    about: { model, language, probe: cell.probe },
    gap,
    contrast,
    items: sidesOf(cell).scores.items ?? cell.items,
    phrasings: sidesOf(cell).scores.isSpecification
      ? (cell.wordings?.count ?? cell.items) / cell.items
      : undefined,
  });
  return [
    ...cells.filter(showsLosses).map((cell) => loss(cell, "", cell.gap, sidesOf(cell).contrast)),
    ...provenFaults(cells).map(({ cell, fault, gap }) =>
      loss(cell, ` in usable replies (${fault})`, gap, faultContrast(sidesOf(cell), fault)),
    ),
  ];
}

/** Adds to a card what its product's own cases rule out, or leave open, whatever the size of its gap. */
function holdToRequirements(
  { card, sidesOf }: ScoredCard,
  { within, minPass, mustPass = [] }: GateRules,
): void {
  for (const cell of card.cells) {
    const { scores, outcomes, contrast } = sidesOf(cell);
    if (!scores.isSpecification || outcomes.length === 0) continue;
    if (within !== undefined)
      card.blockers.push(...lostTags(outcomes).map((lost): Blocker => ({ kind: "lost tag", ...lost })));

    const required = outcomes.filter((outcome) => hasTag(outcome, mustPass));
    const idsWhere = (holds: (outcome: CaseOutcome) => boolean): string[] =>
      required.filter(holds).map(({ id }) => id);
    const failed = idsWhere(({ causes }) => causes.length > 0);
    const failedAtHome = idsWhere(({ baseline }) => baseline.causes.length > 0);
    const unseen = idsWhere(({ causes, isDoubtful }) => isDoubtful && causes.length === 0);
    if (failed.length > 0) card.blockers.push({ kind: "must-pass failed", cases: failed });
    if (failedAtHome.length > 0)
      card.blockers.push({ kind: "must-pass failed", cases: failedAtHome, isBaseline: true });
    if (unseen.length > 0) card.doubts.push({ kind: "must-pass not seen", cases: unseen });

    if (!minPass) continue;
    const { atWorst, atBest } = scoreRange(contrast.other);
    const isBelow = (rate: number): boolean => 100 * rate < minPass - ROUNDING;
    if (isBelow(atBest))
      card.blockers.push({ kind: "low pass rate", rate: cell.score?.value ?? 0, minimum: minPass });
    else if (isBelow(atWorst)) card.doubts.push({ kind: "pass rate not seen", minimum: minPass });
  }
}

/** The gate has accepted the loss and the evidence for it, although the narrower margin of "no gap" may not. */
function adviceWhenReady(advice: readonly Advice[]): Advice[] {
  const kept = advice.filter((one) => one !== "not enough evidence" && one !== "try another model");
  return kept.length > 0 ? kept : ["nothing to change"];
}

/** Gives a card the verdict of its checks. Without `--within` it can be ruled out, but not called ready. */
function settleVerdict(card: Card, launch: Gate | undefined, isComplete: boolean): void {
  const checks = checksOn(card, launch);
  // A cell's own loss is checked before the excess of any fault.
  for (const cell of card.cells.filter(showsLosses))
    cell.limit = checks.find(({ probe }) => probe === cell.probe)?.verdict;
  const verdict = worstVerdict(checks);
  const isInDoubt = card.doubts.length > 0 || !isComplete;
  if (card.blockers.length > 0) card.verdict = "not ready";
  else if (launch) card.verdict = READINESS[verdict === "passed" && isInDoubt ? "undecided" : verdict];

  const isContent = card.advice.includes("nothing to change");
  const isAsking = card.advice.includes("not enough evidence");
  if (card.blockers.length > 0 && (isContent || isAsking)) card.advice = ["mend the cases"];
  else if (card.verdict === "ready") card.advice = adviceWhenReady(card.advice);
  else if (card.verdict === "undecided" && isContent) card.advice = [];
}

/** The gate of `--within`, `--max-gap`, `--min-pass` and `--must-pass`. A shard has none, since it sees only a part of the items. */
export function gateCards(
  scored: readonly ScoredCard[],
  gaps: readonly ProbeGap[],
  baseline: string,
  rules: GateRules,
): Gate | undefined {
  const { within, maxGap, minPass, mustPass, shard, unanswered } = rules;
  if (shard || (within ?? maxGap ?? minPass ?? mustPass) === undefined) return undefined;
  for (const one of scored) holdToRequirements(one, rules);
  const cards = scored.map(({ card }) => card);
  const doubts = cards.flatMap((card) =>
    card.doubts
      .filter(({ kind }) => kind !== "weak baseline" || within !== undefined)
      .map((doubt) => undecided(describeDoubt(doubt, card, baseline))),
  );
  const blocked = cards.flatMap((card) =>
    blockersInBrief(card, baseline, cards).map((reason): Gate => ({ verdict: "failed", reasons: [reason] })),
  );
  const losses = within === undefined ? [] : scored.flatMap((one) => lossesOf(one, cards));
  const launch =
    within === undefined
      ? undefined
      : joinGates((losses.length > 0 || doubts.length === 0) && launchGate(losses, within));
  for (const card of cards) settleVerdict(card, launch, unanswered === 0);
  const cellsAt = byPlace(cards.flatMap(({ cells }) => cells));
  for (const row of gaps) row.limit = cellsAt(row).find(({ probe }) => probe === row.probe)?.limit;
  const general = joinGates(
    maxGap !== undefined && gapGate(gaps, maxGap),
    losses.length === 0 && launch,
    within !== undefined && coverageGates(gaps, within),
    unanswered > 0 && undecided(`The run is incomplete: ${counted(unanswered, "call")} got no reply.`),
  );
  return { ...joinGates(blocked, launch, doubts, general), generalReasons: general.reasons };
}
