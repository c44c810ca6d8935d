import { itemAt } from "../collections.js";
import { mean, share } from "./descriptive.js";
import { holm } from "./distributions.js";
import {
  type Difference,
  type Estimate,
  estimateScore,
  type Measurement,
  pairedDifference,
  unpairedDifference,
} from "./estimates.js";

export const ALPHA = 0.05;
const EDGE = 0.1;
const MOSTLY = 0.5;

/** One scored answer. */
export interface Observation extends Omit<Measurement, "value"> {
  /** Equal for the twins of a pair, and unique within a group: include the repeat. */
  id: string;
  /** From 0 to 1; null when the call failed. */
  score: number | null;
  truncated?: boolean;
  /** The reply was cut off while looping or copying, so more tokens would not have saved it. Its score stands. */
  stuck?: boolean;
  /** No answer was found in it. It counts as wrong, but the fault may be the reader's. */
  unread?: boolean;
}

export type GapVerdict = "worse" | "better" | "no gap" | "not enough evidence" | "inconclusive";

/** A group's score less its baseline's, so a loss is negative. */
export interface Gap {
  difference: Difference | null;
  /** Holm-corrected over the family that was tested together. */
  adjustedP: number;
  verdict: GapVerdict;
  paired: boolean;
  /** Ids that score lower, and higher, than their twin. */
  lost: string[];
  gained: string[];
}

export interface Contrast {
  baseline: readonly Observation[];
  other: readonly Observation[];
  paired: boolean;
}

export interface GroupScore {
  score: Estimate | null;
  scored: number;
  truncated: number | null;
  /** The part of `truncated` that was looping or copying. */
  stuck?: number | null;
  failed: number | null;
  /** Set when the score is so low or so high that a gap has little room to show. */
  edge?: "floor" | "ceiling";
}

type Scoring = (observation: Observation) => number | null;

const asScored: Scoring = ({ score }) => score;

/** Another try, more tokens or a better reader could change its score. */
export function isDoubtful({ score, truncated, stuck, unread }: Observation): boolean {
  return score === null || unread === true || (truncated === true && !stuck);
}

function doubtfulAs(assumed: number): Scoring {
  return (observation) => (isDoubtful(observation) ? assumed : observation.score);
}

export function measure(
  observations: readonly Observation[],
  scoring = asScored,
): (Measurement & { id: string })[] {
  // `flatMap` takes several times as long.
  const measurements = [];
  for (const observation of observations) {
    const { id, item, cluster, template, stratum, isSmooth } = observation;
    const value = scoring(observation);
    if (value !== null) measurements.push({ id, item, cluster, template, stratum, isSmooth, value });
  }
  return measurements;
}

/** Whether two groups are versions of the same items: they share at least the part `least` of the ids of the smaller. */
export function sharesItems(
  first: readonly { id: string }[],
  second: readonly { id: string }[],
  least = 0.5,
): boolean {
  const ids = new Set(first.map(({ id }) => id));
  const shared = second.filter(({ id }) => ids.has(id)).length;
  return shared >= least * Math.min(first.length, second.length);
}

export function pairDifferences(
  { baseline, other }: Contrast,
  scoring = asScored,
): (Measurement & { id: string })[] {
  const twins = new Map<string, number | null>();
  for (const observation of baseline) twins.set(observation.id, scoring(observation));
  return measure(other, (observation) => {
    const score = scoring(observation);
    const twin = twins.get(observation.id) ?? null;
    return score === null || twin === null ? null : score - twin;
  });
}

function judge(contrasts: readonly Contrast[], scoring: Scoring, margin: number) {
  const differences = contrasts.map((contrast) =>
    contrast.paired
      ? pairedDifference(pairDifferences(contrast, scoring))
      : unpairedDifference(measure(contrast.other, scoring), measure(contrast.baseline, scoring)),
  );
  const adjusted = holm(differences.map((difference) => difference?.p ?? 1));
  return differences.map((difference, index) => {
    const adjustedP = itemAt(adjusted, index);
    return { difference, adjustedP, verdict: verdictOf(difference, adjustedP, margin) };
  });
}

function verdictOf(difference: Difference | null, adjustedP: number, margin: number): GapVerdict {
  if (!difference) return "not enough evidence";
  if (adjustedP < ALPHA) return difference.value < 0 ? "worse" : "better";
  return difference.low >= -margin && difference.high <= margin ? "no gap" : "not enough evidence";
}

/** Doubt on both sides cancels in a difference, so it could hide a gap of up to its own share. */
function hidesGap({ baseline, other }: Contrast, verdict: GapVerdict, margin: number): boolean {
  const doubtful = Math.max(share(baseline, isDoubtful) ?? 0, share(other, isDoubtful) ?? 0);
  return verdict === "no gap" ? doubtful > margin : verdict === "not enough evidence" && doubtful > MOSTLY;
}

/** Whether scores are too near zero for any loss among them to pass `limit`. */
export function isAtFloor(scores: readonly (number | undefined)[], limit: number): boolean {
  return scores.every((score = 0) => score <= Math.min(limit, EDGE));
}

/** Two groups that both get nothing right agree perfectly, which says nothing of a gap. */
function unlessAtFloor({ baseline, other }: Contrast, verdict: GapVerdict, margin: number): GapVerdict {
  if (verdict !== "no gap") return verdict;
  const scores = [baseline, other].map((group) => mean(measure(group).map(({ value }) => value)));
  return isAtFloor(scores, margin) ? "not enough evidence" : verdict;
}

/**
 * Tests contrasts as one Holm family. A verdict is "inconclusive" when it changes with cut-off, failed and
 * unread items counted as all wrong or as all right. `margin` is the largest difference that is still "no gap".
 */
export function testGaps(contrasts: readonly Contrast[], margin: number): Gap[] {
  const anyDoubt = contrasts.some(
    ({ baseline, other }) => baseline.some(isDoubtful) || other.some(isDoubtful),
  );
  const extremes = (anyDoubt ? [0, 1] : []).map((assumed) => judge(contrasts, doubtfulAs(assumed), margin));
  return judge(contrasts, asScored, margin).map((result, index) => {
    const contrast = itemAt(contrasts, index);
    const stable = extremes.every((extreme) => itemAt(extreme, index).verdict === result.verdict);
    const pairs = contrast.paired ? pairDifferences(contrast) : [];
    return {
      ...result,
      verdict:
        stable && !hidesGap(contrast, result.verdict, margin)
          ? unlessAtFloor(contrast, result.verdict, margin)
          : "inconclusive",
      paired: contrast.paired,
      lost: pairs.filter(({ value }) => value < 0).map(({ id }) => id),
      gained: pairs.filter(({ value }) => value > 0).map(({ id }) => id),
    };
  });
}

export function scoreGroup(observations: readonly Observation[]): GroupScore {
  const measurements = measure(observations);
  const score = estimateScore(measurements);
  return {
    score,
    scored: measurements.length,
    truncated: share(observations, ({ truncated }) => truncated === true),
    stuck: share(observations, ({ stuck }) => stuck === true),
    failed: share(observations, (observation) => observation.score === null),
    edge: score ? edgeOf(score.value) : undefined,
  };
}

function edgeOf(score: number): GroupScore["edge"] {
  if (score <= EDGE) return "floor";
  return score >= 1 - EDGE ? "ceiling" : undefined;
}

export interface LanguageObservation extends Observation {
  model: string;
  language: string;
  repeat?: number;
}

/** A model's score in one language, and its `Gap` to the baseline. */
export interface LanguageGap extends GroupScore {
  model: string;
  language: string;
  /** Null for the baseline itself, and when the baseline was not run. */
  gap: Gap | null;
}
