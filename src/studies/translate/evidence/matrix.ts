import type { Rules } from "../../../runs/options.js";
import { meanOfKnown } from "../../../stats/descriptive.js";
import type { Entry } from "../candidates.js";
import { isValid, judgementsOf } from "../selection/votes.js";

export interface MatrixCell {
  translator: string;
  judge: string;
  /** The mean rating; null when no judgement is valid. */
  mean: number | null;
  valid: number;
  asked: number;
}

/** The published method rounds each cell to two decimals before it averages them. */
export function judgeMatrix(entries: readonly Entry[], rules: Rules): MatrixCell[] {
  const tallies = new Map<string, Omit<MatrixCell, "mean"> & { total: number }>();
  for (const candidate of entries.flatMap(({ candidates }) => candidates)) {
    const { translator } = candidate;
    for (const judgement of judgementsOf(candidate, rules)) {
      const { judge } = judgement;
      const key = `${translator}\n${judge}`;
      const tally = tallies.get(key) ?? { translator, judge, valid: 0, asked: 0, total: 0 };
      tallies.set(key, tally);
      tally.asked++;
      if (!isValid(judgement, rules)) continue;
      tally.valid++;
      tally.total += judgement.rating;
    }
  }
  const rounded = (value: number): number => (rules === "published" ? Number(value.toFixed(2)) : value);
  return [...tallies.values()].map(({ total, ...cell }) => ({
    ...cell,
    mean: cell.valid > 0 ? rounded(total / cell.valid) : null,
  }));
}

export function meanOfCells(cells: readonly MatrixCell[]): number | null {
  const means = cells.flatMap((cell) => cell.mean ?? []);
  return meanOfKnown(means);
}

export function isOffDiagonal({ translator, judge }: MatrixCell): boolean {
  return translator !== judge;
}

export function cellOf(
  cells: readonly MatrixCell[],
  translator: string,
  judge: string,
): MatrixCell | undefined {
  return cells.find((cell) => cell.translator === translator && cell.judge === judge);
}
