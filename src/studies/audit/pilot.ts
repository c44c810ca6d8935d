import { join } from "node:path";
import type { Row } from "../../analysis/rows.js";
import { has, isStuck, rowOf } from "../../analysis/rows.js";
import { groupsOf } from "../../collections.js";
import { IncompleteError, InputError } from "../../errors.js";
import type { Level } from "../../eval/levels.js";
import { DEFAULT_LEVEL, LEVELS } from "../../eval/levels.js";
import { probeStage } from "../../eval/run-probes.js";
import type { LanguagePack } from "../../language/pack.js";
import type { CostEstimate } from "../../runs/dry-run.js";
import { estimate } from "../../runs/dry-run.js";
import { DEFAULT_SEED, generationSettings } from "../../runs/options.js";
import { Run } from "../../runs/run.js";
import { share } from "../../stats/descriptive.js";
import type { AuditOptions, ProbeName } from "./options.js";
import type { Levels } from "./probes.js";
import { pilotProbe } from "./suites.js";

const PILOT_FOLDER = "pilot";
export const PILOT_ITEMS = 20;
/** Far from the run's seed, so that no item that chose a level is measured at it. */
export const SEED_SHIFT = 1_000_003;
const EASY = 0.9;
const HARD = 0.45;

/**
 * From level 2, goes up while nine items in ten are wholly right. Where fewer than half are, it takes the level
 * below. `shareAt` gives null when it cannot tell.
 */
export async function climb(
  shareAt: (level: Level) => Promise<number | null> | number | null,
): Promise<Level> {
  let passed: Level | undefined;
  for (const level of LEVELS.filter((one) => one >= DEFAULT_LEVEL)) {
    const right = await shareAt(level);
    if (right !== null && right <= HARD) break;
    passed = level;
    if (right === null || right < EASY) break;
  }
  return passed ?? 1;
}

/** A reply that was cut off calls for more tokens, not for a lower level, so its item is left out. */
function whollyRight(rows: readonly Row[]): number | null {
  const items = groupsOf(rows, ({ model, id }) => `${model}\n${id}`);
  const judged = items.filter((replies) => replies.every((row) => !has(row, "cut off") || isStuck(row)));
  if (rows.some((row) => has(row, "failed")) || judged.length < items.length / 2) return null;
  return share(judged, (replies) => replies.every(({ score }) => score === 1));
}

export interface Piloted {
  levels: Levels;
  cost: number;
  /** Of a dry run, which takes level 2 unless the cache holds the whole pilot. */
  estimates: CostEstimate[];
}

/** Chooses one level for each probe and all the models, in a run folder of its own. */
export async function runPilot(
  names: readonly ProbeName[],
  baseline: LanguagePack,
  given: AuditOptions,
): Promise<Piloted> {
  const levels: Levels = {};
  if (names.length === 0) return { levels, cost: 0, estimates: [] };
  if (given.shard)
    throw new InputError("Each shard's pilot could choose another level. Give every shard the same --level.");
  const seed = (given.seed ?? DEFAULT_SEED) + SEED_SHIFT;
  const options = {
    ...given,
    out: join(given.out, PILOT_FOLDER),
    repeats: 1,
    seeds: given.seeds?.slice(0, 1),
  };
  const settings = { pilot: names, seed, remedies: [], ...generationSettings(options) };

  async function shareAt(run: Run, name: ProbeName, level: Level): Promise<number | null> {
    const probe = await pilotProbe(name, baseline, { seed, size: PILOT_ITEMS, level }, options);
    const stage = `${name} at level ${level}`;
    const rows: Row[] = [];
    const asked = { ...probe, name: stage, stage };
    await run.stage({
      ...(await probeStage(run, asked, options)),
      onRecord: (record) => void (record.grades && rows.push(rowOf(record))),
    });
    return whollyRight(rows);
  }
  const perform = () =>
    Run.perform({ study: "probes", settings, baseline: baseline.code }, options, async (run) => {
      for (const name of names) levels[name] = await climb((level) => shareAt(run, name, level));
    });

  if (options.dryRun) {
    const estimates = await estimate(perform, options);
    const isCached = estimates.every(({ calls }) => calls === 0);
    if (!isCached) {
      for (const name of names) levels[name] = DEFAULT_LEVEL;
      options.onProgress?.({
        type: "warning",
        message:
          "This counts level 2. The pilot may choose a higher one, which costs more; --level counts that.",
      });
    }
    return { levels, cost: 0, estimates };
  }
  const { manifest } = await perform();
  if (manifest.unanswered > 0) {
    throw new IncompleteError(
      `The pilot is incomplete, so no level is chosen: ${manifest.fault} Run the same command again, or give --level.`,
    );
  }
  return { levels, cost: manifest.cost ?? 0, estimates: [] };
}

/** What the pilot leaves of `maxCost` for the audit itself. */
export function leftAfter({ cost }: Piloted, { maxCost, onProgress }: AuditOptions): number | undefined {
  if (maxCost === undefined || cost === 0) return maxCost;
  const left = Math.max(0, Math.floor(1e4 * (maxCost - cost)) / 1e4);
  onProgress?.({
    type: "warning",
    isRoutine: true,
    message: `The pilot leaves ${left} of --max-cost ${maxCost} for the audit.`,
  });
  return left;
}
