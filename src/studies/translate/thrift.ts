import { mean } from "../../stats/descriptive.js";
import { type Candidate, isSound } from "./candidates.js";
import { votesFor } from "./selection/votes.js";

export const DEFAULT_MIN_SCORE = 4;

/** Whether the thrifty mode sends an item on to the other translators. */
export function needsSecondOpinion(candidate: Candidate, minScore: number): boolean {
  const ratings = votesFor(candidate, { rules: "corrected" }).map(({ rating }) => rating);
  return !isSound(candidate) || (ratings.length > 0 && mean(ratings) < minScore);
}
