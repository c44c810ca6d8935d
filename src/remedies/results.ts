import type { Row } from "../analysis/rows.js";
import { observationOf } from "../analysis/rows.js";
import type { Spending } from "../analysis/spending.js";
import { spentOn, typicalSpending } from "../analysis/spending.js";
import { groupBy, groupsOf, itemAt } from "../collections.js";
import type { Manifest } from "../runs/manifest.js";
import { conditionText } from "../runs/records.js";
import type { Place } from "../scorecard/card.js";
import type { Estimate } from "../stats/estimates.js";
import type { Gap, Observation } from "../stats/gaps.js";
import { scoreGroup, testGaps } from "../stats/gaps.js";
import type { Fix } from "./fix.js";
import type { Attempt, Proof } from "./proof.js";
import { changeOf, prove } from "./proof.js";
import type { FixFields } from "./records.js";
import { FIX_STAGE, isPlain, plainTwin, remedyOf, underOwnStage } from "./records.js";

export interface TriedRemedy extends Proof {
  model: string;
  language: string;
  remedy: string;
  fix: Fix;
  /** The best ranked of those proven for its model and language. */
  recommended: boolean;
  /** On all the items that it was tried on, and the same without it. */
  score: Estimate | null;
  plainScore: Estimate | null;
  /** The ids of the replies that score higher with it, and lower. */
  mended: string[];
  broken: string[];
  /** What it does to each of several probes, and to the baseline language. Not corrected, so that no harm is missed. */
  probes: { probe: string; change: Gap }[];
  inBaseline?: Gap;
  /** Per request. */
  spent: Spending;
  plainSpent: Spending;
}

/** What came of each remedy in a run with `try`. */
export interface RemedyResults {
  tried: TriedRemedy[];
  /** Those of which there was nothing to make. */
  untried: { model: string; language: string; remedy: string; reason: string }[];
}

/** How a study scores the graded rows of one model in one language. `language` is the one being compared. */
export type Observer = (rows: Row[], language: string) => Observation[];

function repliesThat(sign: number, remedied: readonly Row[], plain: readonly Row[]): string[] {
  const keyOf = (row: Row): string => [row.id, row.repeat, conditionText(plainTwin(row))].join("\n");
  const before = new Map(plain.map((row) => [keyOf(row), row.score]));
  const changeIn = (row: Row): number => (row.score ?? Number.NaN) - (before.get(keyOf(row)) ?? Number.NaN);
  return remedied.filter((row) => Math.sign(changeIn(row)) === sign).map((row) => observationOf(row).id);
}

/** The graded rows behind one remedy's results, for one model in one language. */
interface Trials {
  plain: Row[];
  remedied: Row[];
  baselinePlain: Row[];
  baselineRemedied: Row[];
}

type Observe = (rows: Row[]) => Observation[];

function attemptOf(
  { model, language }: Place,
  { plain, remedied, baselinePlain }: Trials,
  observe: Observe,
): Attempt {
  return {
    model,
    language,
    plain: observe(plain),
    remedied: observe(remedied),
    baseline: observe(baselinePlain),
    items: groupsOf(remedied, ({ probe, id }) => [probe, id]).flatMap((ofItem) =>
      observe(ofItem).slice(0, 1),
    ),
  };
}

/** What a remedy changes on all items, whether or not that is proven. */
function changesOf(
  { plain, remedied, baselinePlain, baselineRemedied }: Trials,
  observe: Observe,
  margin: number,
): Pick<TriedRemedy, "score" | "plainScore" | "mended" | "broken" | "probes" | "inBaseline"> {
  const change = (before: Row[], after: Row[]): Gap =>
    itemAt(testGaps([changeOf(observe(before), observe(after))], margin), 0);
  const byProbe = [...groupBy(remedied, ({ probe = "" }) => probe)];
  const contrast = changeOf(observe(plain), observe(remedied));
  return {
    score: scoreGroup(contrast.other).score,
    plainScore: scoreGroup(contrast.baseline).score,
    mended: repliesThat(1, remedied, plain),
    broken: repliesThat(-1, remedied, plain),
    probes: (byProbe.length > 1 ? byProbe : []).map(([probe, after]) => ({
      probe,
      change: change(plain, after),
    })),
    inBaseline: baselineRemedied.length > 0 ? change(baselinePlain, baselineRemedied) : undefined,
  };
}

/** Of each model's remedies in a language, the best that is proven is recommended. */
function ranked(tried: readonly Omit<TriedRemedy, "recommended">[]): TriedRemedy[] {
  return groupsOf(tried, ({ model, language }) => [model, language]).flatMap((rivals) => {
    const inOrder = rivals.toSorted((first, second) => first.rank - second.rank);
    const best = inOrder.find(({ proven }) => proven);
    return inOrder.map((remedy) => ({ ...remedy, recommended: remedy === best }));
  });
}

/** `stages` are those of the study's graded rows. */
export function remedyResults(
  all: readonly Row<FixFields>[],
  stages: readonly string[],
  observer: Observer,
  { baseline, margin: points }: Pick<Manifest, "baseline" | "margin">,
): RemedyResults {
  const margin = points / 100;
  const rows = all.map(underOwnStage);
  const spent = spentOn(rows);
  const graded = groupBy(
    rows.filter((row) => stages.includes(row.stage) && (remedyOf(row) || isPlain(row))),
    (row) => [row.model, row.language, remedyOf(row)].join("\n"),
  );
  const made = rows.filter(({ stage, language }) => stage === FIX_STAGE && language !== baseline);
  const measured = made.flatMap(({ model, language, id: remedy, fix }) => {
    const rowsOf = (code: string, under?: string): Row[] => graded.get([model, code, under].join("\n")) ?? [];
    const trials = {
      plain: rowsOf(language),
      remedied: rowsOf(language, remedy),
      baselinePlain: rowsOf(baseline),
      baselineRemedied: rowsOf(baseline, remedy),
    };
    if (!fix || trials.remedied.length === 0) return [];
    const observe: Observe = (some) => observer(some, language);
    const ids = new Set(trials.remedied.map(({ id }) => id));
    const effects = {
      model,
      language,
      remedy,
      fix,
      ...changesOf(trials, observe, margin),
      spent: typicalSpending(trials.remedied, spent),
      plainSpent: typicalSpending(
        trials.plain.filter(({ id }) => ids.has(id)),
        spent,
      ),
    };
    return [{ attempt: attemptOf({ model, language }, trials, observe), effects }];
  });
  const proofs = prove(
    measured.map(({ attempt }) => attempt),
    margin,
  );
  return {
    tried: ranked(measured.map(({ effects }, index) => ({ ...effects, ...itemAt(proofs, index) }))),
    untried: made.flatMap(({ model, language, id: remedy, skipped: reason }) =>
      reason ? [{ model, language, remedy, reason }] : [],
    ),
  };
}
