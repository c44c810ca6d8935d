import { randomUUID } from "node:crypto";
import { hashText } from "../data/text-files.js";
import { CallError } from "../models/call-error.js";
import type { Model, ModelRequest } from "../models/model.js";
import { callModel } from "../models/open-model.js";
import { Attempts } from "./attempts.js";
import { Budget } from "./budget.js";
import type { Answer, CachedReply, Call } from "./call.js";
import { Claims } from "./claims.js";
import { addCosts, isFree, mostOutputTokens, priced } from "./cost.js";
import { FirstCalls } from "./first-calls.js";
import type { RunIdentity } from "./freshness.js";
import { Freshness } from "./freshness.js";
import { Limiter } from "./limiter.js";
import type { RunOptions } from "./options.js";
import { ResponseCache } from "./response-cache.js";
import { spendingLimit } from "./shards.js";

const DEFAULT_CONCURRENCY = 16;
const OVERLOAD_STATUSES = [429, 503, 529];
const PATIENCE_SECONDS = 600;
const SLOWEST_TOKENS_PER_SECOND = 5;
/** How often to look for what another process has in hand. */
const POLL_MS = 200;

function isOverload(error: unknown): boolean {
  return error instanceof CallError && OVERLOAD_STATUSES.includes(error.status ?? 0);
}

/** Some servers say `stop` of a reply that their limit cut off. */
function usedWholeLimit({ status, usage, tokenLimit }: CachedReply, { model, request }: Call): boolean {
  if (!model.remote || status !== "answered" || !usage || !("sampling" in request)) return false;
  return (
    usage.outputTokens ===
    Math.min(tokenLimit ?? Infinity, model.overrides?.maxTokens ?? request.sampling.maxTokens)
  );
}

/** The one place where calls are cached, limited, retried and paid for. */
export class Caller {
  readonly attempts: Attempts;
  readonly firstCalls = new FirstCalls();
  readonly #options: RunOptions;
  readonly #id = randomUUID();
  readonly #cachePath: string;
  readonly #run: RunIdentity;
  readonly #limiters = new Map<Model, Limiter>();
  readonly #inFlight = new Map<string, Promise<Answer | undefined>>();
  readonly #failures = new Map<string, CallError>();
  readonly #warnings = new Set<string>();
  #cache: ResponseCache | undefined;
  #freshness: Freshness | undefined;
  #claims: Claims | undefined;
  #budget: Budget | undefined;
  #turn: string | undefined;
  #spent: number | undefined = 0;

  /** The cache opens when it is first needed. */
  constructor(options: RunOptions, cachePath: string, run: RunIdentity) {
    this.#options = options;
    this.attempts = new Attempts(options, (message) => this.warnOnce(message));
    this.#cachePath = cachePath;
    this.#run = run;
  }

  get cache(): ResponseCache {
    this.#cache ??= new ResponseCache(this.#cachePath, () =>
      this.warnOnce(`${this.#cachePath} holds a damaged reply. Any such reply is asked for again.`),
    );
    return this.#cache;
  }

  get freshness(): Freshness {
    this.#freshness ??= new Freshness(this.cache, this.#run, this.#options);
    return this.#freshness;
  }

  get budget(): Budget {
    this.#budget ??= new Budget(
      this.cache,
      (model) => this.freshness.accountName(model),
      spendingLimit(this.#options),
    );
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
  recall(call: Call): Answer | undefined {
    this.attempts.throwIfStopped();
    const { formerKey } = call;
    const scope = this.freshness.scopeOf(call);
    const stored =
      this.cache.get(scope + call.key) ?? (formerKey && !scope ? this.cache.get(formerKey) : undefined);
    if (stored) {
      const reply = this.#read(stored.reply, call);
      return { reply, source: "cache", created: stored.created, isDoubtful: this.freshness.isDoubtful(call) };
    }
    const failure = this.#failures.get(call.key);
    if (failure) throw failure;
    return undefined;
  }

  /** Undefined when the budget has no room for the call. Equal calls that are under way at once are made once. */
  async buy(call: Call): Promise<Answer | undefined> {
    const underWay = this.#inFlight.get(call.key);
    if (underWay) return underWay.then((answer) => answer && { ...answer, source: "cache" });
    const buying = this.#buy(call);
    this.#inFlight.set(call.key, buying);
    try {
      return await buying;
    } finally {
      this.#inFlight.delete(call.key);
      this.#claims?.release(call.key);
    }
  }

  /** Stores a reply that was paid for, and returns its cost. */
  keep(key: string, model: Model, reply: CachedReply): number | undefined {
    this.cache.set(key, model.label, reply, this.freshness.scopeOf({ model }));
    this.firstCalls.noteReply(model);
    const cost = priced(reply, model).usage?.cost;
    this.#spent = addCosts(this.#spent, cost);
    return cost;
  }

  /** Waits while another process makes the same run with these models. True if it had to. */
  async takeTurn(models: readonly Model[]): Promise<boolean> {
    this.#turn ??= hashText([this.#run.name, ...models.map(({ identity }) => identity).sort()].join("\n"));
    let waited = false;
    for (; !(await this.#claim(this.#turn)); waited = true) {
      this.warnOnce(
        "Another langgap process is making this run. Waiting for it, so that nothing is paid for twice.",
      );
      await this.attempts.pause(POLL_MS);
    }
    return waited;
  }

  giveUp(key: string, model: Model, fault: CallError): void {
    this.#failures.set(key, fault);
    if (fault.refusesTools) this.warnOnce(`${model.label}: its server takes no tools for it.`);
    else this.firstCalls.noteFault(model, key, fault);
    this.stopIfHopeless();
  }

  stopIfHopeless(state?: { hasEnded: boolean }): void {
    const reason = !this.#options.keepGoing && this.firstCalls.reasonToStop(state);
    if (!reason) return;
    this.attempts.stop(reason);
    throw reason;
  }

  warnOnce(message: string): void {
    if (!this.#warnings.has(message)) this.#options.onProgress?.({ type: "warning", message });
    this.#warnings.add(message);
  }

  /** For a run that has all its replies. */
  finish(): void {
    this.#freshness?.finish();
  }

  async close(): Promise<void> {
    this.attempts.stop(new Error("The run has ended."));
    await Promise.allSettled(this.#inFlight.values());
    this.#claims?.close();
    this.#cache?.close();
  }

  #read(reply: CachedReply, call: Call): CachedReply {
    const { model } = call;
    this.firstCalls.noteReply(model);
    for (const note of reply.adjustments ?? []) this.warnOnce(`${model.label}: ${note}.`);
    return priced(usedWholeLimit(reply, call) ? { ...reply, status: "truncated" } : reply, model);
  }

  #claim(key: string): Promise<boolean> {
    this.#claims ??= new Claims(this.cache);
    return this.#claims.take(key);
  }

  #limiterOf(model: Model): Limiter {
    const known = this.#limiters.get(model);
    if (known) return known;
    const limit = model.overrides?.maxTokens;
    if (limit && this.#options.maxTokens)
      this.warnOnce(`${model.label}: the token limit in its settings takes the place of --max-tokens.`);
    const limiter = new Limiter(this.concurrencyOf(model));
    this.#limiters.set(model, limiter);
    return limiter;
  }

  async #buy(call: Call): Promise<Answer | undefined> {
    const { key, model } = call;
    // A reply that must be fresh is of no use to another run.
    const mayBeShared = !isFree(model) && !this.freshness.scopeOf(call);
    while (mayBeShared && !(await this.#claim(key))) {
      const boughtElsewhere = this.recall(call);
      if (boughtElsewhere) return boughtElsewhere;
      await this.attempts.pause(POLL_MS);
    }
    const limiter = this.#limiterOf(model);
    this.firstCalls.noteStart(call);
    try {
      const reply = await this.attempts.persist(model, () =>
        limiter.run(() => this.#attempt(call), isOverload),
      );
      return reply && { reply: this.#read(reply, call), source: "model" };
    } catch (error) {
      if (error instanceof CallError) this.giveUp(key, model, error);
      throw error;
    }
  }

  async #attempt(call: Call): Promise<CachedReply | undefined> {
    const { key, model } = call;
    const request = this.#withContext(call);
    const held = await this.budget.hold(call);
    if (held === undefined) return undefined;
    let cost: number | undefined = 0;
    let isAnswered = false;
    try {
      this.attempts.throwIfStopped();
      cost = undefined;
      const started = performance.now();
      const terms = { seconds: this.#timeoutOf(call), isPaid: !isFree(model) };
      const answered = await this.attempts.once(terms, (signal) => callModel(model, request, signal));
      const reply = { ...answered, latencyMs: Math.round(performance.now() - started) };
      cost = await this.cache.soon(() => this.keep(key, model, reply));
      isAnswered = true;
      return reply;
    } catch (error) {
      if (error instanceof CallError && !error.mayBeBilled) cost = 0;
      throw error;
    } finally {
      this.budget.settle(call, held, cost, isAnswered);
    }
  }

  /** A product must not take a conversation for one of an earlier run. */
  #withContext({ request, about }: Call): ModelRequest {
    if (!about || !("messages" in request)) return request;
    const conversation = hashText(this.#id + about.conversation).slice(0, 32);
    return { ...request, about: { ...about, conversation } };
  }

  #timeoutOf(call: Call): number | undefined {
    if (!call.model.remote) return undefined;
    return (
      this.#options.timeout ??
      PATIENCE_SECONDS + Math.ceil(mostOutputTokens(call) / SLOWEST_TOKENS_PER_SECOND)
    );
  }
}
