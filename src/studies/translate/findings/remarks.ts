import { FAULT_NAMES, isDamage } from "../../../eval/translation/faults.js";
import { listed } from "../../../language/english.js";
import { formatNumber } from "../../../report/format.js";
import type { Exchange } from "../../../report/transcript.js";
import { type Candidate, isSound, type Judgement } from "../candidates.js";
import type { Decision } from "../decision.js";
import { doubtsOf, isDoubtful } from "../review/doubts.js";
import { type Choice, isKept } from "../selection/select.js";
import { isValid, judgementsOf, votesFor } from "../selection/votes.js";
import { reasonsHeldOut } from "./tables.js";

type Check = Exchange["checks"][number];

function remark(name: string, reason: string): Check {
  return { name, passed: false, isRemark: true, reason };
}

function tieReason({ winner, tied, score }: Choice, translator: string, { rules }: Decision): string {
  const rivals = listed(tied.filter((name) => name !== translator));
  const draw = `A seeded draw chose ${winner?.translator === translator ? "this one" : winner?.translator}.`;
  if (score === null) return `No rating sets it apart from ${rivals}. ${draw}`;
  return rules === "published"
    ? `It has the same weighted mean as ${rivals}, ${formatNumber(score, "decimal")}. ${draw}`
    : `Compared judge by judge, it does as well as ${rivals}. ${draw}`;
}

/** What became of a candidate, where its ratings alone do not show it. */
function choiceRemarks({ translator }: Candidate, choice: Choice, decision: Decision): Check[] {
  const { index } = decision;
  const { winner, tied, reviewed, entry } = choice;
  if (!isKept(choice)) return [remark("Item held out", reasonsHeldOut(choice).join("; "))];
  const isTied = tied.length > 1 && tied.includes(translator);
  const tie = isTied ? [remark("Tied", tieReason(choice, translator, decision))] : [];
  if (translator !== winner?.translator) return tie;
  if (reviewed) return [remark("Reviewed", `It was ${reviewed} in a review.`)];
  const doubts = doubtsOf(choice, index.settings.minScore, index.judges.size > 0);
  return [
    ...(isDoubtful(choice, index) ? [remark("Doubtful", doubts.join(" "))] : []),
    ...(entry.pick?.picked === translator ? [remark("Picked blind", entry.pick.note ?? "")] : []),
    ...tie,
  ];
}

/** Why a rating has no part in the choice of an item's translation, or in the matrix where nothing is chosen. */
function whyNotCounted(
  judgement: Judgement,
  candidate: Candidate,
  choice: Choice | undefined,
  { rules, index }: Decision,
): string | undefined {
  const { judge } = judgement;
  if (judgementsOf(candidate, rules).length === 0) return "There was no translation to rate.";
  if (!isValid(judgement, rules)) return "The published rules skip a rating that is written as text.";
  if (!choice) return undefined;
  const standing = choice.standings.find((one) => one.candidate.translator === candidate.translator);
  if (standing?.votes.some((vote) => vote.judge === judge)) return undefined;
  if (rules === "corrected" && !isSound(candidate)) return "A damaged translation cannot be chosen.";
  const votes = votesFor(candidate, { rules, selfJudgements: index.settings.selfJudgements });
  if (!votes.some((vote) => vote.judge === judge)) return "The judge wrote this translation.";
  if (standing) return "The judges who translated nothing decide this item.";
  return choice.entry.pick?.picked
    ? "The blind pick decides this item."
    : "An outside translation cannot be chosen without its text.";
}

/** A candidate's standing, its faults and its ratings, as its transcript lists them. */
export function checksOf(candidate: Candidate, choice: Choice | undefined, decision: Decision): Check[] {
  const faults = candidate.faults.map((fault) => ({
    name: FAULT_NAMES[fault.kind],
    passed: false,
    isRemark: !isDamage(fault),
    reason: fault.field ? `${fault.field}: ${fault.detail}` : fault.detail,
  }));
  const ratings = candidate.judgements.map((judgement): Check => {
    const { judge, rating, note = "", error } = judgement;
    if (rating === null) return remark(`${judge}: no rating`, error ?? note);
    const why = whyNotCounted(judgement, candidate, choice, decision);
    if (why) return remark(`${judge}: ${rating}, not counted`, `${why} ${note}`.trim());
    return { name: `${judge}: ${rating}`, passed: rating >= decision.index.settings.minScore, reason: note };
  });
  return [...(choice ? choiceRemarks(candidate, choice, decision) : []), ...faults, ...ratings];
}
