import { itemAt } from "../../../collections.js";
import type { Rules } from "../../../runs/options.js";
import { mean, sum } from "../../../stats/descriptive.js";
import { Random } from "../../../stats/random.js";
import { type Candidate, type CandidateIndex, type Entry, isSound, isUntranslated } from "../candidates.js";
import { isOutside } from "../inputs/judgement-files.js";
import { type Ballot, type Ranking, ratingsByJudge, type Standing, type Vote, votesFor } from "./votes.js";

const TOLERANCE = 1e-9;

export interface Choice {
  entry: Entry;
  /** Undefined when no candidate may win. */
  winner?: Candidate;
  score: number | null;
  /** Every translator that shares the first place, the winner included. */
  tied: string[];
  /** Of the candidates that were in the running. */
  standings: readonly Standing[];
  reviewed?: "corrected" | "approved" | "dropped";
}

export interface Selection {
  weights: Record<string, number>;
  choices: Choice[];
}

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
  const counted: Vote[] = [];
  let merit = 0;
  let odds = 1;
  for (const [judge, given] of panel) {
    // A judge who saw one candidate is measured against its own usual rating.
    const best = Math.max(...given, given.length === 1 ? (usual.get(judge) ?? 0) : 0);
    const rating = votes.find((vote) => vote.judge === judge)?.rating;
    if (rating === undefined) {
      odds *= given.filter((other) => other === best).length / given.length || 1;
    } else {
      merit -= best - rating;
      counted.push({ judge, rating });
    }
  }
  return { candidate, merit, odds, score: mean(counted.map(({ rating }) => rating)), votes: counted };
}

/** Compares the candidates of an item judge by judge. Every judge has the same say. */
function correctedRanking(everyBallot: readonly Ballot[], translators: ReadonlySet<string>): Ranking {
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

/** The weighted mean of a candidate's ratings, a judge's weight being the mean of all ratings over its own. */
function publishedRanking(everyBallot: readonly Ballot[]): Ranking {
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
          return { candidate, merit: score, score, odds: 1, votes };
        }),
  };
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
  return { entry, winner: winner?.candidate, score: winner?.score ?? null, tied: names, standings };
}

function unrated({ candidate }: Ballot): Standing {
  return { candidate, merit: 0, score: null, odds: 1, votes: [] };
}

/** Picks each item's winner, in time linear in the number of judgements. */
export function select(index: CandidateIndex, rules: Rules): Selection {
  const { seed, selfJudgements } = index.settings;
  const mayWin = (candidate: Candidate): boolean => {
    if (candidate.text === undefined && isOutside(candidate.translator)) return false;
    return rules === "published" || (isSound(candidate) && !isUntranslated(candidate));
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
