import { itemAt } from "../../../collections.js";
import { mean } from "../../../stats/descriptive.js";
import { type Ballot, type Ranking, ratingsByJudge, type Standing } from "./votes.js";

function median(values: readonly number[]): number {
  return itemAt(new Float64Array(values).sort(), Math.floor(values.length / 2));
}

/** The ratings of the judges who translated nothing and rated every candidate; failing those, of all. */
function panelOf(ballots: readonly Ballot[], translators: ReadonlySet<string>): [string, number[]][] {
  const everyone = [...ratingsByJudge(ballots)];
  const shared = everyone.filter(
    ([judge, given]) => !translators.has(judge) && given.length === ballots.length,
  );
  return shared.length > 0 ? shared : everyone;
}

/**
 * A candidate loses what each judge rated it below that judge's favourite for the item, so a judge's leniency
 * cancels. That alone would favour a candidate that a strict judge never saw. Its odds in a tie are therefore
 * the share of the candidates that this judge did see, and did not mark down.
 */
function standingOf(
  { candidate, votes }: Ballot,
  panel: readonly [string, number[]][],
  usual: Map<string, number>,
): Standing {
  const counted: number[] = [];
  let [merit, odds] = [0, 1];
  for (const [judge, given] of panel) {
    // A judge who saw one candidate is measured against its own usual rating.
    const best = Math.max(...given, given.length === 1 ? (usual.get(judge) ?? 0) : 0);
    const rating = votes.find((vote) => vote.judge === judge)?.rating;
    if (rating === undefined) {
      odds *= given.filter((other) => other === best).length / given.length || 1;
    } else {
      merit -= best - rating;
      counted.push(rating);
    }
  }
  return { candidate, merit, odds, score: mean(counted) };
}

/** Compares the candidates of an item judge by judge. Every judge has the same say. */
export function correctedRanking(everyBallot: readonly Ballot[], translators: ReadonlySet<string>): Ranking {
  const ratings = [...ratingsByJudge(everyBallot)];
  const usual = new Map(ratings.map(([judge, given]) => [judge, median(given)]));
  return {
    weights: Object.fromEntries(ratings.map(([judge]) => [judge, 1])),
    rank(ballots) {
      const rated = ballots.filter(({ votes }) => votes.length > 0);
      const panel = panelOf(rated, translators);
      return rated.map((ballot) => standingOf(ballot, panel, usual));
    },
  };
}
