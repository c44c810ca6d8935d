import type { Rules } from "../../../runs/options.js";
import { sum } from "../../../stats/descriptive.js";
import { Random } from "../../../stats/random.js";
import { type Candidate, type CandidateIndex, type Entry, isSound } from "../candidates.js";
import { isOutside } from "../inputs/judgement-files.js";
import { correctedRanking } from "./corrected.js";
import { publishedRanking } from "./published.js";
import { type Ballot, type Standing, votesFor } from "./votes.js";

const TOLERANCE = 1e-9;

export interface Choice {
  entry: Entry;
  /** Undefined when no candidate may win. */
  winner?: Candidate;
  score: number | null;
  /** Every translator that shares the first place, the winner included. */
  tied: string[];
  reviewed?: "corrected" | "approved" | "dropped";
}

export interface Selection {
  weights: Record<string, number>;
  choices: Choice[];
}

/** Whether the item goes into the clean set. Under the published rules a damaged candidate can win, but stays out. */
export function isKept(choice: Choice): choice is Choice & { winner: Candidate } {
  return choice.winner !== undefined && isSound(choice.winner);
}

/** A draw that depends only on the seed, the item and the translators' names. */
function drawn(tied: readonly Standing[], id: string, seed: number): Standing | undefined {
  const sound = tied.filter(({ candidate }) => isSound(candidate));
  const entrants = sound.length > 0 ? sound : tied;
  if (entrants.length < 2) return entrants[0];
  let left = new Random(seed, "tie", id).next() * sum(entrants.map(({ odds }) => odds));
  return entrants.find(({ odds }) => {
    left -= odds;
    return left < 0;
  });
}

function choose(entry: Entry, standings: readonly Standing[], seed: number): Choice {
  const best = Math.max(...standings.map(({ merit }) => merit));
  const tied = standings
    .filter(({ merit }) => merit >= best - TOLERANCE)
    .sort((first, second) => (first.candidate.translator < second.candidate.translator ? -1 : 1));
  const winner = drawn(tied, entry.id, seed);
  const names = tied.map(({ candidate }) => candidate.translator);
  return { entry, winner: winner?.candidate, score: winner?.score ?? null, tied: names };
}

function unrated({ candidate }: Ballot): Standing {
  return { candidate, merit: 0, score: null, odds: 1 };
}

/** Picks each item's winner, in time linear in the number of judgements. */
export function select(index: CandidateIndex, rules: Rules): Selection {
  const { seed, selfJudgements } = index.settings;
  const mayWin = (candidate: Candidate): boolean => {
    if (candidate.text === undefined && isOutside(candidate.translator)) return false;
    return rules === "published" || isSound(candidate);
  };
  const polls = index.entries().map((entry) => ({
    entry,
    ballots: entry.candidates
      .filter(mayWin)
      .map((candidate) => ({ candidate, votes: votesFor(candidate, { rules, selfJudgements }) })),
  }));
  const everyBallot = polls.flatMap(({ ballots }) => ballots);
  const { weights, rank } =
    rules === "published" ? publishedRanking(everyBallot) : correctedRanking(everyBallot, index.translators);
  const needsVotes = rules === "published" && index.judges.size > 0;

  const choices = polls.map(({ entry, ballots }) => {
    const picked = ballots.filter(({ candidate }) => candidate.translator === entry.pick?.picked);
    const running = picked.length > 0 ? picked : ballots;
    const standings = rank(running);
    return choose(entry, standings.length > 0 || needsVotes ? standings : running.map(unrated), seed);
  });
  return { weights, choices };
}
