import type { Reply } from "../models/model.js";
import type { Answer, Call } from "./call.js";
import { addCosts, costOf, likelyInputTokens, likelyTokens, mostUsage } from "./cost.js";
import type { RunOptions } from "./options.js";
import type { MakePass, RunContext } from "./pass.js";
import { promptOf } from "./records.js";
import { goesInBatch } from "./scheduler.js";

/** What one model would be asked in one stage. Tokens and costs are of the calls that are not cached. */
export interface CostEstimate {
  stage: string;
  model: string;
  calls: number;
  cached: number;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars; null when the model has no price. */
  cost: number | null;
  /** The same if every reply runs to its token limit. */
  mostCost: number | null;
}

/** Ends a study whose options ask for a dry run, before it writes anything. */
export class DryRun extends Error {
  override name = "DryRun";
  readonly estimates: CostEstimate[];

  constructor(estimates: CostEstimate[]) {
    super("A dry run has no results. Call estimate() to get its figures.");
    this.estimates = estimates;
  }
}

/**
 * Makes a dry run: it counts the calls, tokens and cost that a study would need, with no call and no run
 * folder. Call it as `estimate(runFollow, options)`.
 */
export async function estimate<Options extends RunOptions>(
  study: (options: Options) => Promise<unknown>,
  options: Options,
): Promise<CostEstimate[]> {
  try {
    await study({ ...options, dryRun: true });
    return [];
  } catch (error) {
    if (error instanceof DryRun) return error.estimates;
    throw error;
  }
}

function placeholderReply({ request, placeholder }: Call): Reply {
  const text = placeholder?.() ?? ("sampling" in request ? promptOf(request) : "");
  const logLikelihoods = request.kind === "score" ? request.continuations.map(() => -1) : undefined;
  // One round of calls to each user turn. Arguments that do not parse keep the tool itself from running.
  const callsTool = "tools" in request && request.messages.at(-1)?.role === "user";
  return {
    status: "answered",
    text: callsTool ? "" : text,
    toolCalls: callsTool ? [{ id: "placeholder", name: "placeholder", arguments: "…" }] : undefined,
    logLikelihoods,
    nextTokens: request.kind === "predict" ? [] : undefined,
  };
}

class Tally {
  readonly #first: Call;
  readonly #batched: boolean;
  readonly #keys = new Set<string>();
  readonly #measured = { replies: 0, tokens: 0 };
  #cached = 0;
  #inputTokens = 0;
  #placeholderTokens = 0;
  #mostCost: number | undefined = 0;

  constructor(first: Call, batched: boolean) {
    this.#first = first;
    this.#batched = batched;
  }

  count(call: Call, { reply, source }: Answer): void {
    // Equal calls are made once, but calls built on placeholder replies can be equal where the real ones differ.
    const key = `${call.item} ${call.key}`;
    if (this.#keys.has(key)) return;
    this.#keys.add(key);
    if (source === "cache") {
      this.#cached++;
      this.#measured.replies += Number(reply.usage !== undefined);
      this.#measured.tokens += reply.usage?.outputTokens ?? 0;
      return;
    }
    const most = mostUsage(call);
    this.#inputTokens += likelyInputTokens(call.request);
    this.#placeholderTokens += Math.min(most.outputTokens, likelyTokens(reply.text) || 1);
    this.#mostCost = addCosts(this.#mostCost, costOf(most, call.model, this.#batched));
  }

  get estimate(): CostEstimate {
    const { stage, model } = this.#first;
    const calls = this.#keys.size - this.#cached;
    const { replies, tokens } = this.#measured;
    const outputTokens = replies > 0 ? Math.round((calls * tokens) / replies) : this.#placeholderTokens;
    const usage = { inputTokens: this.#inputTokens, outputTokens };
    const cost = calls === 0 ? 0 : (costOf(usage, model, this.#batched) ?? null);
    return {
      stage,
      model: model.label,
      calls,
      cached: this.#cached,
      ...usage,
      cost,
      mostCost: this.#mostCost ?? null,
    };
  }
}

/** Passes through the stages with placeholder replies where the cache has none, so that later stages are counted too. */
export async function dryRun(context: RunContext, makePass: MakePass): Promise<DryRun> {
  const tallies = new Map<string, Tally>();
  await makePass({
    quiet: true,
    async source(call) {
      const answer = context.caller.recall(call) ?? { reply: placeholderReply(call), source: "placeholder" };
      const line = `${call.stage}\n${call.model.label}`;
      const tally = tallies.get(line) ?? new Tally(call, goesInBatch(context, call));
      tallies.set(line, tally);
      tally.count(call, answer);
      return answer;
    },
  });
  return new DryRun([...tallies.values()].map((tally) => tally.estimate));
}
