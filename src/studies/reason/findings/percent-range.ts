import { unique } from "../../../collections.js";
import { formatNumber } from "../../../report/format.js";

/** "28.0% to 92.8%", or one figure where the least and the most read alike. */
export function percentRange(shares: readonly number[]): string {
  const ends = [Math.min(...shares), Math.max(...shares)];
  return unique(ends.map((share) => formatNumber(share, "percent"))).join(" to ");
}
