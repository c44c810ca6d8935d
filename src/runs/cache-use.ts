import { counted } from "../language/english.js";
import { sum } from "../stats/descriptive.js";

/** The tested models' replies that a run took from the cache, because an earlier start had stored them. Times are ISO 8601. */
export interface CacheUse {
  replies: number;
  /** How many it used in all. */
  of: number;
  /** How many of those from the cache are of a model that may have changed since, without `--reuse` to vouch for them. */
  doubtful?: number;
  oldest: string;
  newest: string;
  runStarted: string;
}

const AGE_UNITS = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });

export function ageText(milliseconds: number): string {
  const [unit, length] = AGE_UNITS.find(([, least]) => milliseconds >= least) ?? [];
  return unit && length ? counted(Math.floor(milliseconds / length), unit) : "under a minute";
}

/** For a gate, which cannot see a change in the model behind replies that were not asked for again. */
export function cacheUseNote(use: CacheUse | undefined, run: string): string[] {
  if (!use) return [];
  const { replies, of, oldest, newest, runStarted } = use;
  const most = ageText(Date.parse(runStarted) - Date.parse(oldest));
  const least = ageText(Date.parse(runStarted) - Date.parse(newest));
  const age = most === least ? most : `${least} to ${most}`;
  return [
    `${replies.toLocaleString("en")} of the ${counted(of, "reply", "replies")} of ${run} came from the cache, ` +
      `${age} old when it ran. If the model may have changed since ${oldest.slice(0, 16).replace("T", " ")} UTC, run it with --fresh.`,
  ];
}

/** That of a run whose shards had these. */
export function joinCacheUses(uses: readonly CacheUse[], of: number): CacheUse | undefined {
  const sorted = (time: "oldest" | "newest" | "runStarted"): string[] => uses.map((use) => use[time]).sort();
  const oldest = sorted("oldest")[0];
  const newest = sorted("newest").at(-1);
  const runStarted = sorted("runStarted").at(-1);
  if (!oldest || !newest || !runStarted) return undefined;
  const doubtful = sum(uses.map((use) => use.doubtful ?? 0)) || undefined;
  return { replies: sum(uses.map(({ replies }) => replies)), doubtful, of, oldest, newest, runStarted };
}
