import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { pMapIterable } from "p-map";
import { AtomicFile } from "../data/writing.js";
import { InputError } from "../errors.js";
import type { Model, ModelRequest } from "../models/model.js";
import type { ModelChoice } from "../models/model-spec.js";
import { requireAbility } from "../models/open-model.js";
import { sum } from "../stats/descriptive.js";
import type { CacheUse } from "./cache-use.js";
import type { ReplySource } from "./call.js";
import type { Caller } from "./caller.js";
import { addCosts } from "./cost.js";
import type { Shard } from "./manifest.js";
import type { ModelPool } from "./model-pool.js";
import type { RunOptions } from "./options.js";
import type { GivenRecord, ItemRecord, Job, Stage, Task, TaskResult } from "./records.js";
import { completeRecord } from "./records.js";
import type { EndedRun } from "./save-run.js";
import { isInShard, OrderLog } from "./shards.js";
import { performTask } from "./stage.js";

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

/** How many results may wait behind one slow call. */
const BACKLOG = 5000;

interface Work {
  stage: Stage<object>;
  task: Task<object> | Job<object>;
}

async function* workOf(stages: readonly Stage<object>[]): AsyncGenerator<Work> {
  for (const stage of stages) for await (const task of stage.tasks) yield { stage, task };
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
  readonly #replies = { all: 0, cached: 0, doubtful: 0, oldest: Infinity, newest: 0 };
  #lastRequest: ModelRequest | undefined;

  constructor(context: RunContext, plan: PassPlan) {
    const { options, shard } = context;
    this.#context = context;
    this.#plan = plan;
    this.#items = options.dryRun ? undefined : new AtomicFile(join(options.out, "items.jsonl"));
    this.order = shard && new OrderLog();
  }

  /** What there is to save. A dry run has nothing. */
  get outcome(): Omit<EndedRun<unknown>, "manifest"> {
    if (!this.#items) throw new TypeError("A dry run has no records.");
    return { items: this.#items, cacheUse: this.#cacheUse(), isResumed: this.#replies.cached > 0 };
  }

  #cacheUse(): CacheUse | undefined {
    const { all, cached, doubtful, oldest, newest } = this.#replies;
    if (cached === 0) return undefined;
    const iso = (time: number): string => new Date(time).toISOString();
    return {
      replies: cached,
      of: all,
      doubtful: doubtful || undefined,
      oldest: iso(oldest),
      newest: iso(newest),
      runStarted: iso(this.#context.started),
    };
  }

  /** Opens models for the length of the run. One that is named again, in another role, is opened once. */
  async open(choices: readonly ModelChoice[]): Promise<Model[]> {
    if (!choices?.length) throw new InputError("Name a model with --model, such as --model openai:gpt-4o.");
    const models = new Set<Model>();
    for (const choice of choices) models.add(await this.#context.pool.open(choice));
    return [...models];
  }

  /**
   * Makes the stages' calls and writes their records in input order. Stages that are given together must need
   * nothing of each other, and none waits for the slowest reply of the one before.
   */
  async stage<Fields extends object>(...stages: Stage<Fields>[]): Promise<void> {
    const { pool, caller } = this.#context;
    caller.attempts.throwIfStopped();
    const concurrency = 2 * sum(pool.models.map((model) => caller.concurrencyOf(model))) || 1;
    // Tasks built on a missing reply may not be the ones that the real reply leads to.
    const waiting = new Set(this.unfinished);
    const count = this.#counter(stages);
    const perform = async (work: Work) => {
      const { id } = work.task.item;
      const results: TaskResult[] = [];
      const records = this.#covers(id) && !waiting.has(id) ? await this.#perform(work, results) : [];
      count(results);
      return { stage: work.stage, id, results, records };
    };

    let seen = 0;
    const limits = { concurrency, backpressure: concurrency + BACKLOG };
    for await (const { stage, id, results, records } of pMapIterable(workOf(stages), perform, limits)) {
      if (++seen % TASKS_BETWEEN_PAUSES === 0) await breathe();
      for (const result of results) this.#tally(result);
      this.#write(stage.name, id, records);
      for (const record of records) stage.onRecord?.(record);
    }
    caller.attempts.throwIfStopped();
  }

  /** Writes a record that needed no call. */
  add(given: GivenRecord): void {
    const record = completeRecord(this.#context.study, given);
    this.#write(record.stage, record.id, this.#covers(record.id) ? [record] : []);
  }

  discard(): void {
    this.#items?.discard();
  }

  #covers(id: string): boolean {
    const { shard } = this.#context;
    return !this.#plan.leftOut?.has(id) && (!shard || isInShard(id, shard));
  }

  async #perform({ stage, task }: Work, results: TaskResult[]): Promise<ItemRecord[]> {
    const call = async (name: string, one: Task<object>): Promise<TaskResult> => {
      requireAbility(one.model, one.request.kind);
      this.#warnOfEqualRepeats(one);
      const result = await performTask(
        this.#context.study,
        { name, attempts: stage.attempts, attemptsSince: stage.attemptsSince },
        one,
        this.#plan.source,
      );
      results.push(result);
      return result;
    };
    return "perform" in task ? task.perform(call) : [(await call(stage.name, task)).record];
  }

  #write(stage: string, id: string, records: readonly ItemRecord[]): void {
    this.order?.note(stage, id, records.length);
    if (this.unfinished.size > 0) return;
    this.records += records.length;
    for (const record of records) this.#items?.write(`${JSON.stringify(record)}\n`);
  }

  #warnOfEqualRepeats({ item, request, isHelper }: Task<object>): void {
    if (isHelper) return;
    const isGreedy = "sampling" in request && request.sampling.temperature === 0;
    if (isGreedy && item.repeat > 0 && isDeepStrictEqual(request, this.#lastRequest)) {
      this.#context.caller.warnOnce(
        "At temperature 0 every repeat is the same request, and buys much the same reply again. " +
          "Add --temperature 0.7 to sample different ones, or ask for one repeat.",
      );
    }
    this.#lastRequest = request;
  }

  #tally({ record, state, isHelper, created = Infinity, isDoubtful }: TaskResult): void {
    const replies = this.#replies;
    if (record.response !== null && !isHelper) replies.all++;
    // A later pass finds in the cache what an earlier one of the same start bought.
    if (created <= this.#context.started && !isHelper) {
      replies.cached++;
      if (isDoubtful) replies.doubtful++;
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
  #counter(stages: readonly Stage<object>[]): (results: TaskResult[]) => void {
    const name = stages[0]?.name ?? this.#context.study;
    const total = sum(stages.map((stage) => stage.total ?? Number.NaN)) || undefined;
    const { options, caller } = this.#context;
    const counts = { done: 0, cached: 0, failed: 0 };
    let seen = 0;
    return (results) => {
      seen++;
      if (results.length > 0 && results.every(({ state }) => state !== "deferred")) {
        counts.done++;
        if (results.every(({ state }) => state === "cached")) counts.cached++;
        if (results.some(({ record }) => record.status === "failed")) counts.failed++;
      }
      if (this.#plan.quiet || counts.done === 0) return;
      const share = total && Math.round((total * counts.done) / seen);
      options.onProgress?.({ type: "stage", name, total: share, ...counts, cost: caller.spent });
    };
  }
}
