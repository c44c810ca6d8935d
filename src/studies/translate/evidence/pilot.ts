import { type Candidate, type CandidateIndex, type Cost, candidateOf, totalCost } from "../candidates.js";
import { needsSecondOpinion } from "../thrift.js";

export interface Projection {
  plan: "alone" | "thrifty" | "all";
  /** The only or first translator. */
  translator?: string;
  /** The share of items that a thrifty run would send on to the others. */
  sentOn?: number;
  /** For the whole source, in US dollars; null when a price is unknown. */
  cost: number | null;
}

function withJudging({ cost, judgements }: Candidate): Cost {
  return totalCost([cost, ...judgements.map((judgement) => judgement.cost)]);
}

/** Scales what a pilot's items cost, under each way of running, to the whole source. */
export function projectCosts(index: CandidateIndex, wholeSize: number): Projection[] {
  const { given = [], minScore } = index.settings;
  const entries = index.entries();
  const scaled = (costs: Cost[]): number | null => {
    const total = totalCost(costs);
    return total === undefined ? null : (total * wholeSize) / entries.length;
  };
  const bought = (candidates: Candidate[]): Cost[] =>
    candidates.map((one) => withJudging(given.includes(one.translator) ? { ...one, cost: 0 } : one));
  const translators = [...index.translators].filter((translator) => !given.includes(translator));

  const alone = translators.map((translator): Projection => {
    const costs = entries.map((entry) => candidateOf(entry, translator)?.cost);
    return { plan: "alone", translator, cost: scaled(costs) };
  });
  const thrifty = translators.map((translator): Projection => {
    const needed = entries.map((entry) => {
      const first = candidateOf(entry, translator);
      return first && !needsSecondOpinion(first, minScore) ? [first] : entry.candidates;
    });
    const sentOn = needed.filter(({ length }) => length > 1).length / entries.length;
    return { plan: "thrifty", translator, sentOn, cost: scaled(needed.flatMap(bought)) };
  });
  const picks = index.spending().filter(({ stage }) => stage === "pick");
  const everything = [
    ...entries.flatMap(({ candidates }) => bought(candidates)),
    ...picks.map(({ cost }) => cost),
  ];
  return [...alone, ...(translators.length > 1 ? thrifty : []), { plan: "all", cost: scaled(everything) }];
}
