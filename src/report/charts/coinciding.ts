import { groupsOf } from "../../collections.js";
import type { Finding } from "../findings.js";

/** Finer than any screen, and coarser than the error of a sum. */
const DIGITS = 9;

/** Where each mark stands. A stacked row is one mark, and a lone figure is read against the line at zero. */
function positionsOf(finding: Finding): number[][] | undefined {
  if (finding.type === "lines" || finding.type === "scatter") return finding.points.map(({ x, y }) => [x, y]);
  if (finding.type !== "intervals" && finding.type !== "bars") return undefined;
  const marks = finding.type === "bars" ? finding.bars : finding.points;
  const isStacked = finding.type === "bars" && finding.stacked;
  const rows = isStacked ? groupsOf(marks, ({ label }) => label) : marks.map((mark) => [mark]);
  const [only, second] = rows;
  if (only && !second) return [only.map(({ value }) => value), only.map(() => 0)];
  return rows.map((row) => row.flatMap(({ value, low = value, high = value }) => [value, low, high]));
}

/** Whether a finding is a chart with nothing to compare. A heat map never is, since the page shows it as a table. */
export function pointsCoincide(finding: Finding): boolean {
  const places = positionsOf(finding)?.map((position) =>
    position.map((value) => Number(value.toFixed(DIGITS))).join(),
  );
  return places !== undefined && new Set(places).size < 2;
}
