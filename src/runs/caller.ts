import { CallError } from "../models/call-error.js";
import type { Model } from "../models/model.js";
import { callModel } from "../models/open-model.js";
import { Attempts } from "./attempts.js";
import { Budget } from "./budget.js";
import type { Answer, CachedReply, Call } from "./call.js";
import { addCosts, mostUsage, priced } from "./cost.js";
import { Freshness } from "./freshness.js";
import { Limiter } from "./limiter.js";
import type { RunOptions } from "./options.js";
import { ResponseCache } from "./response-cache.js";

const DEFAULT_CONCURRENCY = 16;
const OVERLOAD_STATUSES = [429, 503, 529];
const PATIENCE_SECONDS = 600;
const SLOWEST_TOKENS_PER_SECOND = 5;

function isOverload(error: unknown): boolean {
  return error instanceof CallError && OVERLOAD_STATUSES.includes(error.status ?? 0);
}

/** The one place where calls are cached, limited, retried and paid for. */
export class Caller {
  readonly attempts: Attempts;
  readonly #options: RunOptions;
  readonly #cachePath: string;
  readonly #run: string;
  readonly #limiters = new Map<Model, Limiter>();
  readonly #inFlight = new Map<string, Promise<CachedReply | undefined>>();
  readonly #failures = new Map<string, CallError>();
  readonly #warnings = new Set<string>();
  #cache: ResponseCache | undefined;
  #freshness: Freshness | undefined;
  #budget: Budget | undefined;
  #spent: number | undefined = 0;

  /** `run` names the run in the record of its spending. The cache opens when it is first needed. */
  constructor(options: RunOptions, cachePath: string, run: string) {
    this.#options = options;
    this.attempts = new Attempts(options);
    this.#cachePath = cachePath;
    this.#run = run;
  }

  get cache(): ResponseCache {
    this.#cache ??= new ResponseCache(this.#cachePath);
    return this.#cache;
  }

  get freshness(): Freshness {
    this.#freshness ??= new Freshness(this.cache, this.#run, this.#options);
    return this.#freshness;
  }

  get budget(): Budget {
    // A fresh run buys everything again, so what the old replies cost does not count against its limit.
    const runOf = (model: Model): string =>
      this.#options.fresh ? `${this.#run} ${this.freshness.since(model)}` : this.#run;
    this.#budget ??= new Budget(this.cache, runOf, this.#options.maxCost);
    return this.#budget;
  }

  /** The cost of the replies that this process bought; undefined once any is unknown. */
  get spent(): number | undefined {
    return this.#spent;
  }

  concurrencyOf(model: Model): number {
    return this.#options.concurrency ?? model.concurrency ?? DEFAULT_CONCURRENCY;
  }

  /** The cached answer, if there is one. Throws the fault of a call that this run has given up on. */
  recall({ key, model }: Call): Answer | undefined {
    this.attempts.throwIfStopped();
    const stored = this.cache.get(key, this.freshness.since(model));
    if (stored) return { reply: this.#read(stored.reply, model), source: "cache", created: stored.created };
    const failure = this.#failures.get(key);
    if (failure) throw failure;
    return undefined;
  }

  /** Undefined when the budget has no room for the call. Equal calls that are under way at once are made once. */
  async buy(call: Call): Promise<Answer | undefined> {
    const { key, model } = call;
    const underWay = this.#inFlight.get(key);
    const buying = underWay ?? this.#buy(call).finally(() => this.#inFlight.delete(key));
    this.#inFlight.set(key, buying);
    const reply = await buying;
    return reply && { reply: this.#read(reply, model), source: underWay ? "cache" : "model" };
  }

  /** Stores a reply that was paid for, and returns its cost. */
  keep(key: string, model: Model, reply: CachedReply): number | undefined {
    this.cache.set(key, model.label, reply, this.freshness.since(model));
    const cost = priced(reply, model).usage?.cost;
    this.#spent = addCosts(this.#spent, cost);
    return cost;
  }

  giveUp(key: string, fault: CallError): void {
    this.#failures.set(key, fault);
  }

  warnOnce(message: string): void {
    if (!this.#warnings.has(message)) this.#options.onProgress?.({ type: "warning", message });
    this.#warnings.add(message);
  }

  async close(): Promise<void> {
    this.attempts.stop(new Error("The run has ended."));
    await Promise.allSettled(this.#inFlight.values());
    this.#cache?.close();
  }

  #read(reply: CachedReply, model: Model): CachedReply {
    for (const note of reply.adjustments ?? []) this.warnOnce(`${model.label}: ${note}.`);
    return priced(reply, model);
  }

  async #buy(call: Call): Promise<CachedReply | undefined> {
    const { key, model } = call;
    const limiter = this.#limiters.get(model) ?? new Limiter(this.concurrencyOf(model));
    this.#limiters.set(model, limiter);
    try {
      return await this.attempts.persist(model, () => limiter.run(() => this.#attempt(call), isOverload));
    } catch (error) {
      if (error instanceof CallError) this.giveUp(key, error);
      throw error;
    }
  }

  async #attempt(call: Call): Promise<CachedReply | undefined> {
    const { key, model, request } = call;
    const held = await this.budget.hold(call);
    if (held === undefined) return undefined;
    let cost: number | undefined = 0;
    try {
      this.attempts.throwIfStopped();
      cost = undefined;
      const started = performance.now();
      const answered = await this.attempts.once(this.#timeoutOf(call), (signal) =>
        callModel(model, request, signal),
      );
      const reply = { ...answered, latencyMs: Math.round(performance.now() - started) };
      cost = this.keep(key, model, reply);
      return reply;
    } catch (error) {
      if (error instanceof CallError && !error.mayBeBilled) cost = 0;
      throw error;
    } finally {
      this.budget.settle(call, held, cost);
    }
  }

  #timeoutOf({ model, request }: Call): number | undefined {
    if (!model.remote) return undefined;
    const writing = Math.ceil(mostUsage(request).outputTokens / SLOWEST_TOKENS_PER_SECOND);
    return this.#options.timeout ?? PATIENCE_SECONDS + writing;
  }
}
