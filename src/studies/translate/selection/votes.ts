import type { Rules } from "../../../runs/options.js";
import { type Candidate, isUntranslated, type Judgement } from "../candidates.js";

export interface Vote {
  judge: string;
  rating: number;
}

export interface VoteRules {
  rules: Rules;
  selfJudgements?: boolean;
}

export function isValid(judgement: Judgement, rules: Rules): judgement is Judgement & Vote {
  return judgement.rating !== null && !(rules === "published" && judgement.quoted);
}

/**
 * The judgements that any figure may rest on. The published scripts put the source in the place of a failed
 * translation and have it judged, and judges often give it 5.
 */
export function judgementsOf(candidate: Candidate, rules: Rules): Judgement[] {
  return rules === "corrected" && isUntranslated(candidate) ? [] : candidate.judgements;
}

/** The judgements of a candidate that count towards selection. */
export function votesFor(candidate: Candidate, { rules, selfJudgements }: VoteRules): Vote[] {
  const { translator } = candidate;
  const countsOwn = rules === "published" && selfJudgements !== false;
  return judgementsOf(candidate, rules).filter(
    (judgement): judgement is Judgement & Vote =>
      isValid(judgement, rules) && (judgement.judge !== translator || (countsOwn && !judgement.unprefixed)),
  );
}

/** A candidate with the votes that count. */
export interface Ballot {
  candidate: Candidate;
  votes: Vote[];
}

/** Where a candidate stands among the others of its item. */
export interface Standing {
  candidate: Candidate;
  /** The highest wins. */
  merit: number;
  /** On the judges' scale; null when no vote counts. */
  score: number | null;
  /** The candidate's weight in the draw that settles a tie. */
  odds: number;
  /** The votes that its merit rests on. */
  votes: Vote[];
}

export interface Ranking {
  /** By judge. */
  weights: Record<string, number>;
  rank: (ballots: readonly Ballot[]) => Standing[];
}

export function ratingsByJudge(ballots: Iterable<Ballot>): Map<string, number[]> {
  const ratings = new Map<string, number[]>();
  for (const { votes } of ballots) {
    for (const { judge, rating } of votes) {
      const given = ratings.get(judge);
      if (given) given.push(rating);
      else ratings.set(judge, [rating]);
    }
  }
  return ratings;
}
