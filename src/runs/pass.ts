import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { unique } from "../collections.js";
import { AtomicFile } from "../data/writing.js";
import { InputError } from "../errors.js";
import type { Model, ModelRequest } from "../models/model.js";
import type { ModelChoice } from "../models/model-spec.js";
import { requireAbility } from "../models/open-model.js";
import { sum } from "../stats/descriptive.js";
import type { ReplySource } from "./call.js";
import type { Caller } from "./caller.js";
import { addCosts } from "./cost.js";
import type { CacheUse } from "./freshness.js";
import { mapInOrder } from "./in-order.js";
import type { ModelPool } from "./model-pool.js";
import type { RunOptions } from "./options.js";
import type { ItemRecord, Stage, Task } from "./records.js";
import { isInShard, OrderLog, type Shard } from "./shards.js";
import { type Outcome, performTask } from "./stage.js";

/** Cached replies never wait for anything, so Ctrl-C would go unheard without a pause now and then. */
const TASKS_BETWEEN_PAUSES = 1000;

/** What all passes of a run share. */
export interface RunContext {
  study: string;
  options: RunOptions;
  shard?: Shard;
  pool: ModelPool;
  caller: Caller;
  /** In milliseconds since 1970. */
  started: number;
}

export interface PassPlan {
  source: ReplySource;
  /** Ids to skip in every stage. */
  leftOut?: ReadonlySet<string>;
  /** Reports no progress. */
  quiet?: boolean;
}

type AnyStage = Stage<object>;
type Job = [AnyStage, Task<object>];

async function* jobsOf(stages: readonly AnyStage[]): AsyncGenerator<Job> {
  for (const stage of stages) for await (const task of stage.tasks) yield [stage, task];
}

/** Goes through a study's stages once. */
export type MakePass = (plan: PassPlan) => Promise<Pass>;

/**
 * One pass through a study's stages. A plain run has one. Budgets and batches defer calls and pass again,
 * and the last pass, which defers nothing, is the one that is saved.
 */
export class Pass {
  /** The items with a call that was deferred. */
  readonly unfinished = new Set<string>();
  readonly order: OrderLog | undefined;
  records = 0;
  unanswered = 0;
  fault: string | undefined;
  /** Of the replies in the records, cached or not; undefined when any is unknown. */
  cost: number | undefined = 0;
  readonly #context: RunContext;
  readonly #plan: PassPlan;
  readonly #items: AtomicFile | undefined;
  readonly #replies = { all: 0, cached: 0, oldest: Infinity, newest: 0 };
  #lastRequest: ModelRequest | undefined;

  constructor(context: RunContext, plan: PassPlan) {
    const { options, shard } = context;
    this.#context = context;
    this.#plan = plan;
    this.#items = options.dryRun ? undefined : new AtomicFile(join(options.out, "items.jsonl"));
    this.order = shard && new OrderLog();
  }

  get cacheUse(): CacheUse | undefined {
    const { all, cached, oldest, newest } = this.#replies;
    if (cached === 0) return undefined;
    const iso = (time: number): string => new Date(time).toISOString();
    return {
      replies: cached,
      of: all,
      oldest: iso(oldest),
      newest: iso(newest),
      runStarted: iso(this.#context.started),
    };
  }

  /** Opens models for the length of the run. One that is named again, in another role, is opened once. */
  async open(choices: readonly ModelChoice[]): Promise<Model[]> {
    if (choices.length === 0)
      throw new InputError("Name a model with --model, such as --model openai:gpt-4o.");
    const models = new Set<Model>();
    for (const choice of choices) models.add(await this.#context.pool.open(choice));
    return [...models];
  }

  /** Makes a stage's calls and writes its records in input order. */
  stage<Fields extends object>(stage: Stage<Fields>): Promise<void> {
    return this.stages([stage]);
  }

  /** The same for stages that need nothing of each other. None waits for the slowest reply of the one before. */
  async stages(stages: readonly AnyStage[]): Promise<void> {
    const { study, pool, caller } = this.#context;
    caller.attempts.throwIfStopped();
    const width = 2 * sum(pool.models.map((model) => caller.concurrencyOf(model))) || 1;
    // Tasks built on a missing reply may not be the ones that the real reply leads to.
    const waiting = new Set(this.unfinished);
    const count = this.#counter(stages);
    const perform = async ([stage, task]: Job): Promise<{
      stage: AnyStage;
      id: string;
      outcome?: Outcome<object>;
    }> => {
      const { id } = task.item;
      requireAbility(task.model, task.request.kind);
      this.#warnOfEqualRepeats(task);
      const wanted = this.#covers(id) && !waiting.has(id);
      const outcome = wanted ? await performTask(study, stage, task, this.#plan.source) : undefined;
      count(outcome);
      return { stage, id, outcome };
    };

    let seen = 0;
    for await (const { stage, id, outcome } of mapInOrder(jobsOf(stages), width, perform)) {
      if (++seen % TASKS_BETWEEN_PAUSES === 0) await breathe();
      if (outcome) {
        this.#tally(outcome);
        this.add(outcome.record);
        stage.onRecord?.(outcome.record);
      } else this.order?.note(stage.name, id, 0);
    }
    caller.attempts.throwIfStopped();
  }

  /** Writes a record that needed no call. */
  add(record: ItemRecord): void {
    const covered = this.#covers(record.id);
    this.order?.note(record.stage, record.id, Number(covered));
    if (!covered || this.unfinished.size > 0) return;
    this.records++;
    this.#items?.write(`${JSON.stringify(record)}\n`);
  }

  commit(): void {
    this.#items?.commit();
  }

  discard(): void {
    this.#items?.discard();
  }

  #covers(id: string): boolean {
    const { shard } = this.#context;
    return !this.#plan.leftOut?.has(id) && (!shard || isInShard(id, shard));
  }

  #warnOfEqualRepeats({ item, request }: Task<object>): void {
    const isGreedy = "sampling" in request && request.sampling.temperature === 0;
    if (isGreedy && item.repeat > 0 && isDeepStrictEqual(request, this.#lastRequest)) {
      this.#context.caller.warnOnce(
        "At temperature 0 every repeat is the same request, and buys much the same reply again. " +
          "Add --temperature 0.7 to sample different ones, or ask for one repeat.",
      );
    }
    this.#lastRequest = request;
  }

  #tally({ record, state, created = Infinity }: Outcome<object>): void {
    const replies = this.#replies;
    if (record.response !== null) replies.all++;
    // A later pass finds in the cache what an earlier one of the same start bought.
    if (created <= this.#context.started) {
      replies.cached++;
      replies.oldest = Math.min(replies.oldest, created);
      replies.newest = Math.max(replies.newest, created);
    }
    if (state === "deferred") this.unfinished.add(record.id);
    if (state === "unanswered") {
      this.unanswered++;
      this.fault ??= record.error;
    }
    if (record.response !== null) this.cost = addCosts(this.cost, record.usage?.cost);
  }

  /** Reports each task as it ends. The total is scaled by the share of tasks that this pass takes on. */
  #counter(stages: readonly AnyStage[]): (outcome?: Outcome<object>) => void {
    const name = unique(stages.map((stage) => stage.name)).join(" + ");
    const total = sum(stages.map((stage) => stage.total ?? Number.NaN)) || undefined;
    const { options, caller } = this.#context;
    const counts = { done: 0, cached: 0, failed: 0 };
    let seen = 0;
    return (outcome) => {
      seen++;
      if (outcome && outcome.state !== "deferred") {
        counts.done++;
        if (outcome.state === "cached") counts.cached++;
        if (outcome.record.status === "failed") counts.failed++;
      }
      if (this.#plan.quiet || counts.done === 0) return;
      const share = total && Math.round((total * counts.done) / seen);
      options.onProgress?.({ type: "stage", name, total: share, ...counts, cost: caller.spent });
    };
  }
}
