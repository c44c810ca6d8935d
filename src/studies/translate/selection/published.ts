import { mean, sum } from "../../../stats/descriptive.js";
import { type Ballot, type Ranking, ratingsByJudge } from "./votes.js";

/** The weighted mean of a candidate's ratings, a judge's weight being the mean of all ratings over its own. */
export function publishedRanking(everyBallot: readonly Ballot[]): Ranking {
  const ratings = ratingsByJudge(everyBallot);
  const overall =
    sum([...ratings.values()].map(sum)) / sum([...ratings.values()].map(({ length }) => length));
  const weights = Object.fromEntries([...ratings].map(([judge, given]) => [judge, overall / mean(given)]));
  const weightOf = (judge: string): number => weights[judge] ?? 0;
  return {
    weights,
    rank: (ballots) =>
      ballots
        .filter(({ votes }) => votes.length > 0)
        .map(({ candidate, votes }) => {
          const weighted = sum(votes.map(({ judge, rating }) => weightOf(judge) * rating));
          // Rounding can lift a mean of fives above 5.
          const score = Math.min(5, weighted / sum(votes.map(({ judge }) => weightOf(judge))));
          return { candidate, merit: score, score, odds: 1 };
        }),
  };
}
