import { InputError } from "../../../errors.js";
import type { Rules } from "../../../runs/options.js";
import { welchP } from "../../../stats/samples.js";
import type { AccuracyTable, Condition } from "./accuracy.js";

export type CellName = readonly [condition: Condition, language: string];

export interface SeedTest {
  p: number;
  /** Neither cell varies over seeds, so the p-value is a convention. */
  zeroVariance: boolean;
}

/** Welch's test of two cells over seeds; undefined when a mean or deviation is missing. */
export function testCells(
  table: AccuracyTable,
  first: CellName,
  second: CellName,
  rules: Rules,
): SeedTest | undefined {
  const { model, dataset, seeds } = table;
  if (seeds === undefined) throw new InputError("The tests need the number of seeds. Give it with --n.");
  if (seeds < 2 && rules === "corrected") {
    throw new InputError(
      `${model} on ${dataset} has one seed, and Welch's test needs two or more. Leave out --significant-only and --weighting.`,
    );
  }
  const toSample = rules === "corrected" ? Math.sqrt(seeds / (seeds - 1)) : 1;
  const sampleAt = ([condition, language]: typeof first) => {
    const mean = table.mean[condition]?.[language];
    const std = table.std[condition]?.[language];
    // The published aggregator leaves rounding error where there is no spread.
    const spread = rules === "corrected" && std !== undefined && std < 1e-9 ? 0 : std;
    return mean === undefined || spread === undefined ? undefined : { mean, deviation: spread * toSample };
  };
  const a = sampleAt(first);
  const b = sampleAt(second);
  if (!a || !b) return undefined;
  const p = welchP(a, b, seeds);
  if (!Number.isNaN(p)) return { p, zeroVariance: false };
  return { p: rules === "corrected" && Math.abs(a.mean - b.mean) > 1e-9 ? 0 : 1, zeroVariance: true };
}
