import { itemAt } from "../collections.js";
import { sum } from "./descriptive.js";
import { holm, studentCritical, studentP } from "./distributions.js";
import { clusteredSpread, type Difference, effectiveCount } from "./estimates.js";
import {
  ALPHA,
  type Contrast,
  type Gap,
  isDoubtful,
  measure,
  type Observation,
  pairDifferences,
  testGaps,
} from "./gaps.js";

export type LimitVerdict = "within" | "beyond" | "undecided";

/** A loss held against a limit. Losses and limits are positive fractions. */
export interface LimitCheck {
  verdict: LimitVerdict;
  /** The smallest loss that is proven, allowing for the whole family of tests. */
  atLeast: number;
  /** The largest loss that is not ruled out. */
  atMost?: number;
  /** For an undecided one: how many times as many items would decide it, if the loss stayed as it is. */
  growth?: number;
}

/** With this many degrees of freedom, Student's distribution is the normal one. */
const NORMAL = 1e6;
const Z = studentCritical(NORMAL);
/** A loss this near its limit would take more items than anyone has. */
const CLOSEST = 0.001;
const LEAST_GROWTH = 1.2;

/** Read off the interval, so that clustering carries over. */
function errorOf({ value, high }: Difference): number {
  return (high - value) / Z;
}

function pBeyond(difference: Difference | null, limit: number): number {
  if (!difference || difference.value >= -limit) return 1;
  if (limit === 0) return difference.p;
  return Math.max(difference.p, studentP((difference.value + limit) / errorOf(difference), NORMAL));
}

/** Each test's outcome, and the level at which Holm's procedure tested it, or stopped before it. */
export function holmSteps(pValues: readonly number[]): { isProven: boolean; level: number }[] {
  const proven = holm(pValues).map((p) => p < ALPHA);
  const ascending = pValues.toSorted((first, second) => first - second);
  const lastStep = proven.filter(Boolean).length;
  return pValues.map((p, index) => ({
    isProven: itemAt(proven, index),
    level: ALPHA / (pValues.length - Math.min(lastStep, ascending.indexOf(p))),
  }));
}

/**
 * Which gaps are losses that pass `limit` by more than the noise, as one Holm family. A gap is undecided
 * when nothing could be compared, or when cut-off and failed items could explain it.
 */
export function checkLimit(gaps: readonly Gap[], limit: number): LimitCheck[] {
  const pValues = gaps.map(({ difference }) => pBeyond(difference, limit));
  const steps = holmSteps(pValues);
  return gaps.map(({ difference, verdict }, index): LimitCheck => {
    if (!difference) return { verdict: "undecided", atLeast: 0 };
    const { isProven, level } = itemAt(steps, index);
    const bound = -difference.value - studentCritical(NORMAL, level) * errorOf(difference);
    const atLeast = difference.p < level ? Math.max(0, bound) : 0;
    if (!isProven) return { verdict: "within", atLeast };
    return { verdict: verdict === "inconclusive" ? "undecided" : "beyond", atLeast };
  });
}

/** With an unscored entry for each item that only the baseline has. */
export function withMissingItems(contrast: Contrast): Contrast {
  if (!contrast.paired) return contrast;
  const present = new Set(contrast.other.map(({ id }) => id));
  const missing = contrast.baseline.filter(({ id }) => !present.has(id));
  return { ...contrast, other: [...contrast.other, ...missing.map((one) => ({ ...one, score: null }))] };
}

/** A group's score with every doubtful item taken as wrong, and with every one taken as right. */
export function scoreRange(group: readonly Observation[]): { atWorst: number; atBest: number } {
  const assumed = (score: number): number =>
    clusteredSpread(measure(group, (one) => (isDoubtful(one) && one.score !== 1 ? score : one.score))).mean;
  return { atWorst: assumed(0), atBest: assumed(1) };
}

/** Gives doubtful items the score `assumed`, and those of the baseline the opposite one. */
function assuming({ baseline, other, paired }: Contrast, assumed: 0 | 1): Contrast {
  const settled = (group: readonly Observation[], score: number): Observation[] =>
    group.map((one) => (isDoubtful(one) ? { ...one, score, truncated: false } : one));
  return { baseline: settled(baseline, 1 - assumed), other: settled(other, assumed), paired };
}

/**
 * A larger loss would come with a larger variance than the one measured. As in Wilson's interval, a loss
 * `distance` above the measured one is ruled out where distance² > reach² + pull × distance.
 */
function scoreTerms(contrast: Contrast): { reachSquared: number; pull: number } {
  const samples = contrast.paired
    ? [pairDifferences(contrast)]
    : [measure(contrast.baseline), measure(contrast.other)];
  const spreads = samples.map(clusteredSpread);
  const critical = studentCritical(Math.min(...spreads.map(({ degrees }) => degrees)));
  return {
    reachSquared: critical ** 2 * sum(spreads.map(({ variance }) => variance)),
    pull: Z ** 2 * sum(samples.map((sample) => 1 / effectiveCount(sample))),
  };
}

/**
 * The launch gate. A loss is within `limit` when its upper 95% bound is, with every doubtful item counted
 * against it; all must be, so that needs no correction. It is beyond when that is proven with every such
 * item counted in its favour, as one Holm family.
 */
export function checkWithin(given: readonly Contrast[], limit: number): LimitCheck[] {
  const contrasts = given.map(withMissingItems);
  const worst = contrasts.map((contrast) => assuming(contrast, 0));
  const worstGaps = testGaps(worst, 0);
  const bestGaps = testGaps(
    contrasts.map((contrast) => assuming(contrast, 1)),
    0,
  );
  return checkLimit(bestGaps, limit).map(({ verdict, atLeast }, index): LimitCheck => {
    const atWorst = itemAt(worstGaps, index).difference;
    const atBest = itemAt(bestGaps, index).difference;
    if (!atWorst || !atBest) return { verdict: "undecided", atLeast };
    const { reachSquared, pull } = scoreTerms(itemAt(worst, index));
    const reach = pull / 2 + Math.sqrt(pull ** 2 / 4 + reachSquared);
    const atMost = Math.min(1, Math.max(reach - atWorst.value, -atWorst.low));
    if (verdict === "beyond") return { verdict, atLeast, atMost };
    if (atMost < limit) return { verdict: "within", atLeast, atMost };

    const room = limit + atWorst.value;
    const excess = -atBest.value - limit;
    const needed =
      room >= CLOSEST
        ? (reachSquared + pull * room) / room ** 2
        : excess >= CLOSEST &&
          ((studentCritical(NORMAL, ALPHA / given.length) * errorOf(atBest)) / excess) ** 2;
    return {
      verdict: "undecided",
      atLeast,
      atMost,
      growth: needed ? Math.max(LEAST_GROWTH, needed) : undefined,
    };
  });
}
