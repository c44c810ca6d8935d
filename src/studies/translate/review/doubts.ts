import { InputError } from "../../../errors.js";
import { describeFault } from "../../../eval/translation/faults.js";
import { formatNumber } from "../../../report/format.js";
import { openRunFolder, type RunFolder } from "../../../runs/run-folder.js";
import type { Candidate, CandidateIndex } from "../candidates.js";
import { decide } from "../decision.js";
import { reasonsHeldOut } from "../findings/tables.js";
import type { TranslateSettings } from "../records.js";
import { type Choice, isKept } from "../selection/select.js";
import { votesFor } from "../selection/votes.js";

const DISAGREEMENT = 2;

export interface Reviewable {
  folder: RunFolder<TranslateSettings>;
  index: CandidateIndex;
  choices: Choice[];
}

export async function openForReview(path: string): Promise<Reviewable> {
  const folder = await openRunFolder<TranslateSettings>(path);
  const { study, settings } = folder.manifest;
  const decision = study === "translate" && settings.source ? await decide(folder) : undefined;
  if (!decision?.selection) {
    throw new InputError(
      `${path} cannot be reviewed. Give the folder of translate run, pick, or select with --source.`,
    );
  }
  return { folder, index: decision.index, choices: decision.selection.choices };
}

/** The winner, or for an item that is held out, the translation with the fewest faults. */
export function shownCandidate({ entry, winner }: Choice): Candidate | undefined {
  const drafts = entry.candidates.filter(({ text }) => text);
  return winner?.text
    ? winner
    : drafts.sort((first, second) => first.faults.length - second.faults.length)[0];
}

/** What the judges hold against a winner: a low score, or ratings that lie far apart. */
function ratingDoubts({ winner, score }: Choice, minScore: number): string[] {
  const ratings = winner ? votesFor(winner, { rules: "corrected" }).map(({ rating }) => rating) : [];
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings);
  const isLow = score !== null && score < minScore;
  return [
    ...(isLow ? [`It is rated ${formatNumber(score, "decimal")}, which is below ${minScore}.`] : []),
    ...(highest - lowest >= DISAGREEMENT ? [`The judges disagree, from ${lowest} to ${highest}.`] : []),
  ];
}

/** Why a person should look at an item; nothing for one that has been reviewed. */
export function doubtsOf(choice: Choice, minScore: number, isJudged: boolean): string[] {
  if (choice.reviewed) return [];
  if (!isKept(choice)) return ["Held out.", ...reasonsHeldOut(choice)];
  const { winner, score, entry } = choice;
  const doubtsItself = score === null && (winner.selfScore ?? 5) < minScore;
  return [
    ...ratingDoubts(choice, minScore),
    ...(score === null && isJudged ? ["No judge rated it."] : []),
    ...(entry.pick?.picked === null ? ["The blind pick failed."] : []),
    ...(doubtsItself ? [`Its translator gave it ${winner.selfScore}: ${winner.note ?? ""}`] : []),
    ...winner.faults.map(describeFault),
  ];
}

/** The judges' own words, where their ratings make an item doubtful. */
export function complaintsOf(choice: Choice, minScore: number): string[] {
  if (choice.reviewed || !isKept(choice) || ratingDoubts(choice, minScore).length === 0) return [];
  return choice.winner.judgements
    .filter(({ rating }) => rating !== null && rating < minScore)
    .map(({ judge, rating, note = "" }) => `${judge} gave ${rating}: ${note}`);
}

/** Whether an item is in the set, and a person should look at it. */
export function isDoubtful(choice: Choice, { settings, judges }: CandidateIndex): boolean {
  return isKept(choice) && doubtsOf(choice, settings.minScore, judges.size > 0).length > 0;
}
