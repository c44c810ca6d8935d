import { groupBy, itemAt, unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import { counted, listed } from "../language/english.js";
import { severalModels } from "../report/column-table.js";
import { formatCell } from "../report/format.js";
import { type Contrast, type Gap, isAtFloor, isDoubtful, type LanguageGap } from "../stats/gaps.js";
import { checkLimit, checkWithin, type LimitCheck, withMissingItems } from "../stats/limits.js";

type GateVerdict = "passed" | "failed" | "undecided";

interface LossSubject {
  model: string;
  language: string;
  probe: string;
}

/** One loss as a gate judged it. The figures are in points, and a loss is positive. */
export interface GateCheck extends Partial<LossSubject> {
  name: string;
  flag: string;
  limit: number;
  /** Set when the loss is the rate of this fault, in percent. */
  fault?: string;
  loss: number | null;
  /** The gate fails when this is past the limit. */
  atLeast: number;
  /** `--within` passes when this is below the limit. */
  atMost?: number;
  verdict: GateVerdict;
  /** Why it did not pass `--within`, for a reader who has the language's scores before them. */
  reason?: string;
}

/** The outcome of a check meant for CI, with a sentence for each thing that kept it from passing. */
export interface Gate {
  verdict: GateVerdict;
  reasons: string[];
  checks?: GateCheck[];
  /** The reasons that no language's card gives, such as an incomplete run. */
  generalReasons?: string[];
}

interface Loss {
  /** What lost, such as "The gap in Japanese". */
  name: string;
  about?: LossSubject;
  gap: Gap;
}

export interface LimitedLoss extends Loss {
  /** How much larger the share of items without a score is than on the other side. */
  unscored: number;
}

export interface LaunchLoss extends Loss {
  /** Which of a language's losses it is, such as " on reasoning". Empty for its only one. */
  scope?: string;
  contrast: Contrast;
  /** How many items it rests on, as the user counts them. */
  items: number;
  /** For a product's own cases: in how many wordings each was asked, on average. */
  phrasings?: number;
}

/** Past this, the loss may be hidden in the items that got no score. */
const MOST_UNSCORED = 0.05;

export function undecided(reason: string): Gate {
  return { verdict: "undecided", reasons: [reason] };
}

/** A failure outweighs a doubt. */
export function worstVerdict(judged: readonly { verdict: GateVerdict }[]): GateVerdict {
  const has = (verdict: GateVerdict): boolean => judged.some((one) => one.verdict === verdict);
  return has("failed") ? "failed" : has("undecided") ? "undecided" : "passed";
}

export function joinGates(...given: (Gate | Gate[] | false | undefined)[]): Gate {
  const gates = given.flatMap((gate) => gate || []);
  return {
    verdict: worstVerdict(gates),
    reasons: unique(gates.flatMap(({ reasons }) => reasons)),
    checks: gates.flatMap(({ checks = [] }) => checks),
  };
}

/** With as many decimals as it takes to show on which side of the limit it lies. */
export function boundText(bound: number, limit: number): string {
  const decimals = [1, 2, 3].find((count) => Number(bound.toFixed(count)) !== limit);
  return bound.toFixed(bound === limit ? 1 : (decimals ?? 4));
}

export function decidingBound({ verdict, limit, atLeast, atMost }: GateCheck): string {
  return verdict === "failed" || atMost === undefined
    ? `at least ${boundText(atLeast, limit)}`
    : `at most ${boundText(atMost, limit)}`;
}

/** `doubt` says why a loss that is not proven past the limit does not pass either. */
function gateOf(
  { name, about, gap: { difference } }: Loss,
  check: LimitCheck,
  flag: string,
  limit: number,
  doubt?: string,
  reason?: string,
): Gate {
  // The gate goes by a bound of its own, so the 95% interval would be a second range.
  const loss = `${name} is ${formatCell(difference?.value ?? null, "points")} points`;
  const { verdict, reasons }: Gate = !difference
    ? undecided(`${name} has no scored items to go by.`)
    : check.verdict === "beyond"
      ? { verdict: "failed", reasons: [`${loss}${limit > 0 ? `, past the limit of ${limit}` : ""}.`] }
      : doubt
        ? undecided(`${loss}, ${doubt}.`)
        : { verdict: "passed", reasons: [] };
  const figures = {
    loss: difference && -100 * difference.value,
    atLeast: 100 * check.atLeast,
    atMost: check.atMost && 100 * check.atMost,
  };
  return { verdict, reasons, checks: [{ name, ...about, flag, limit, ...figures, verdict, reason }] };
}

/** Fails on a loss that is proven larger than `limit` points, and otherwise gives it the benefit of the noise. */
export function lossGate(losses: readonly LimitedLoss[], flag: string, limit: number): Gate {
  const checks = checkLimit(
    losses.map(({ gap }) => gap),
    limit / 100,
  );
  return joinGates(
    losses.map((loss, index) => {
      const check = itemAt(checks, index);
      const unscored =
        loss.unscored > MOST_UNSCORED &&
        `but ${formatCell(loss.unscored, "percent")} more of its items have no score`;
      const doubt =
        check.verdict === "undecided" ? "but cut-off, failed or unread replies could explain it" : unscored;
      return gateOf(loss, check, flag, limit, doubt || undefined);
    }),
  );
}

export function roundedUp(count: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return Math.ceil(count / step) * step;
}

function whatWouldDecide({ contrast, items, phrasings }: LaunchLoss, { growth }: LimitCheck): string {
  const { baseline, other } = withMissingItems(contrast);
  const unseen = new Set([...baseline, ...other].filter(isDoubtful).map(({ id }) => id)).size;
  const unseenText =
    unseen > 0 ? `, counting ${counted(unseen, "cut-off, failed, unread or missing score")} against it` : "";
  if (growth && phrasings && phrasings > 1)
    return `${unseenText}. About ${Math.ceil(growth * phrasings)} phrasings of each case would decide it, in place of ${Number(phrasings.toFixed(1))}`;
  if (growth && phrasings)
    return `${unseenText}. About ${Math.ceil(growth)} phrasings of each case would decide it, or ${counted(roundedUp(growth * items), "case")} in place of ${items.toLocaleString("en")}`;
  if (growth)
    return `${unseenText}. About ${counted(roundedUp(growth * items), "item")} would decide it, in place of ${items.toLocaleString("en")}`;
  return `${unseenText}. More items would not decide it${unseen > 0 ? " until those are mended" : ", since it lies at the limit"}`;
}

/** Passes only when every loss is proven smaller than `limit` points. */
export function launchGate(losses: readonly LaunchLoss[], limit: number): Gate {
  if (losses.length === 0) return undecided("There is no loss to hold against --within.");
  const checks = checkWithin(
    losses.map(({ contrast }) => contrast),
    limit / 100,
  );
  return joinGates(
    losses.map((loss, index) => {
      const check = itemAt(checks, index);
      const { scope = "", gap } = loss;
      if (check.verdict === "within") return gateOf(loss, check, "--within", limit);
      if (check.verdict === "beyond") {
        const reason = `The loss${scope} is proven larger than the limit of ${counted(limit, "point")}.`;
        return gateOf(loss, check, "--within", limit, undefined, reason);
      }
      const bound = `of up to ${boundText(100 * (check.atMost ?? 1), limit)}`;
      const open = `is not ruled out${whatWouldDecide(loss, check)}`;
      const reason = gap.difference
        ? `A loss ${bound} points${scope} ${open}.`
        : `Nothing was scored${scope}.`;
      return gateOf(loss, check, "--within", limit, `and a loss ${bound} ${open}`, reason);
    }),
  );
}

export function floorGate(
  subject: string,
  scores: readonly (number | undefined)[],
  limit: number,
): Gate | false {
  if (scores.every((score) => score === undefined)) return undecided(`${subject} has no scored replies.`);
  const reason = `${subject} scores next to nothing anywhere, so it cannot pass. Check the model, and how its replies were scored.`;
  return isAtFloor(scores, limit / 100) && undecided(reason);
}

/** A row of a study's gaps. Where a language has several, `set` tells them apart. */
type GapRow = LanguageGap & { set?: string; probe?: string };

export function gapName(
  { model, language, set = language, probe }: Pick<GapRow, "model" | "language" | "set" | "probe">,
  rows: readonly Pick<GapRow, "model" | "probe">[],
): string {
  const onProbe = rows.some((row) => row.probe !== probe) ? ` on ${probe}` : "";
  return `The gap${severalModels(rows) ? ` of ${model}` : ""} in ${languageName(set)}${onProbe}`;
}

/** What a model's gaps cannot show: a language that only other models have, or any loss when all scores are zero. */
export function coverageGates(rows: readonly GapRow[], limit: number): Gate[] {
  const languages = unique(rows.map(({ language }) => language));
  return [...groupBy(rows, ({ model }) => model)].map(([model, ofModel]) => {
    const missing = languages.filter((language) => !ofModel.some((row) => row.language === language));
    const lacking =
      missing.length > 0 && undecided(`${model} has no scores in ${listed(missing.map(languageName))}.`);
    return joinGates(lacking, floorGate(model, ofModel.flatMap(scoresBehind), limit));
  });
}

/** The summary of an earlier release's audit has no row for its baseline, whose score then shows only in the gap. */
function scoresBehind({ score, gap }: GapRow): number[] {
  return score ? [score.value, score.value - (gap?.difference?.value ?? 0)] : [];
}

/** Fails when a language is worse than the baseline by more than `limit` points, and by more than the noise. */
export function gapGate(rows: readonly GapRow[], limit: number): Gate {
  const losses = rows.flatMap((row) => {
    const { gap, failed } = row;
    const baseline = rows.find(
      (other) => other.model === row.model && other.probe === row.probe && !other.gap,
    );
    return gap ? [{ name: gapName(row, rows), gap, unscored: (failed ?? 0) - (baseline?.failed ?? 0) }] : [];
  });
  if (losses.length === 0) return undecided("There is no gap to the baseline to hold against --max-gap.");
  return joinGates(lossGate(losses, "--max-gap", limit), coverageGates(rows, limit));
}
