import { resolve } from "node:path";
import { hashText } from "../data/text-files.js";
import { counted } from "../language/english.js";
import type { Model } from "../models/model.js";
import { sum } from "../stats/descriptive.js";
import type { RunOptions } from "./options.js";
import type { ResponseCache } from "./response-cache.js";

/** The replies that a run took from the cache, because an earlier start had stored them. Times are ISO 8601. */
export interface CacheUse {
  replies: number;
  /** How many it used in all. */
  of: number;
  oldest: string;
  newest: string;
  runStarted: string;
}

const AGE_UNITS = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });

function ageText(milliseconds: number): string {
  const [unit, length] = AGE_UNITS.find(([, least]) => milliseconds >= least) ?? [];
  return unit && length ? counted(Math.floor(milliseconds / length), unit) : "under a minute";
}

/** For a gate, which cannot see a change in the model behind replies that were not asked for again. */
export function cacheUseNote(use: CacheUse | undefined, run: string): string[] {
  if (!use) return [];
  const { replies, of, oldest, newest, runStarted } = use;
  const [most, least] = [oldest, newest].map((time) => ageText(Date.parse(runStarted) - Date.parse(time)));
  const age = most === least ? most : `${least} to ${most}`;
  return [
    `${replies.toLocaleString("en")} of the ${counted(of, "reply", "replies")} of ${run} came from the cache, ` +
      `${age} old when it ran. If the model may have changed since ${oldest.slice(0, 16).replace("T", " ")} UTC, run it with --fresh.`,
  ];
}

/** That of a run whose shards had these. */
export function joinCacheUses(uses: readonly CacheUse[], of: number): CacheUse | undefined {
  const sorted = (time: "oldest" | "newest" | "runStarted"): string[] => uses.map((use) => use[time]).sort();
  const [oldest, newest, runStarted] = [
    sorted("oldest")[0],
    sorted("newest").at(-1),
    sorted("runStarted").at(-1),
  ];
  if (!oldest || !newest || !runStarted) return undefined;
  return { replies: sum(uses.map(({ replies }) => replies)), of, oldest, newest, runStarted };
}

/**
 * How old a cached reply may be. With `fresh`, none from before the run's first start will do. That time
 * stays in the cache until the run has finished, so a restart keeps the replies that it has bought anew.
 */
export class Freshness {
  readonly #cache: ResponseCache;
  readonly #run: string;
  readonly #options: RunOptions;
  readonly #starts = new Map<Model, number>();

  constructor(cache: ResponseCache, run: string, options: RunOptions) {
    this.#cache = cache;
    this.#run = run;
    this.#options = options;
  }

  /** The earliest time at which a usable reply of this model was stored. */
  since(model: Model): number {
    if (!this.#options.fresh) return 0;
    const started = this.#starts.get(model) ?? this.#start(model);
    this.#starts.set(model, started);
    return started;
  }

  /** The next fresh run asks for everything again. */
  finish(): void {
    for (const model of this.#starts.keys())
      this.#cache.change("DELETE FROM fresh_runs WHERE run = ?", this.#nameOf(model));
  }

  #nameOf({ identity }: Model): string {
    return hashText([this.#run, identity, resolve(this.#options.out)].join("\n"));
  }

  #start(model: Model): number {
    const name = this.#nameOf(model);
    const [unfinished] = this.#cache.rows<{ started: number }>(
      "SELECT started FROM fresh_runs WHERE run = ?",
      name,
    );
    if (unfinished) {
      const message = `Resuming the --fresh run of ${model.label} from ${ageText(Date.now() - unfinished.started)} ago. Another --out starts it over.`;
      this.#options.onProgress?.({ type: "warning", message });
      return unfinished.started;
    }
    // A reply of this very millisecond is an earlier run's.
    const started = Date.now() + 1;
    if (!this.#options.dryRun)
      this.#cache.change("INSERT OR IGNORE INTO fresh_runs VALUES (?, ?)", name, started);
    return started;
  }
}
