import type { Model, ModelRequest, Price, Usage } from "../models/model.js";
import { sum } from "../stats/descriptive.js";
import type { CachedReply, Call } from "./call.js";
import { contextOf } from "./records.js";

/** Both batch APIs charge half the list price. */
const BATCH_SHARE = 0.5;
/** Room for what a chat template adds, a default system prompt included. */
const TEMPLATE_TOKENS = 100;
/** Room for the instructions that a template or provider adds about tools. */
const TOOL_TOKENS = 700;
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;

/** Undefined where the model has no price. */
export function costOf(
  { inputTokens, outputTokens }: Usage,
  { price }: Model,
  batched = false,
): number | undefined {
  if (!price) return undefined;
  return ((inputTokens * price.input + outputTokens * price.output) / 1e6) * (batched ? BATCH_SHARE : 1);
}

export function isFree({ price }: Model): boolean {
  return price?.input === 0 && price.output === 0;
}

/** Some servers report zeros, or leave a count out. Such a reply was not free: its cost is unknown. */
function isUncounted(
  { text, reasoning, toolCalls, status }: CachedReply,
  usage: Usage,
  price: Price,
): boolean {
  const wrote = Boolean(text || reasoning || toolCalls) || status === "truncated";
  return (
    (price.input > 0 && usage.inputTokens === 0) ||
    (price.output > 0 && usage.outputTokens === 0 && (wrote || usage.inputTokens === 0))
  );
}

/** The provider's own figure comes first. Prices are applied on reading, so they can be added or corrected later. */
export function priced(reply: CachedReply, model: Model): CachedReply {
  const { usage } = reply;
  if (!usage || !model.price || usage.cost) return reply;
  const cost = isUncounted(reply, usage, model.price)
    ? undefined
    : (usage.cost ?? costOf(usage, model, reply.batched));
  return { ...reply, usage: { ...usage, cost } };
}

/** Adds costs, of which one that is unknown makes the total unknown. */
export function addCosts(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined || second === undefined ? undefined : first + second;
}

function inputsOf(request: ModelRequest): string[] {
  const context = contextOf(request);
  const texts =
    typeof context === "string"
      ? [context]
      : context.map((turn) => ("toolCalls" in turn ? JSON.stringify(turn) : turn.content));
  if ("tools" in request) return [...texts, JSON.stringify(request.tools)];
  // A server is also sent the prompt alone, to find where it ends.
  if (request.kind === "inspect") return [...texts, request.prompt];
  return request.kind === "score" ? request.continuations.flatMap((text) => [...texts, text]) : texts;
}

export function likelyTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function likelyInputTokens(request: ModelRequest): number {
  return sum(inputsOf(request).map((text) => likelyTokens(text) + TOKENS_PER_MESSAGE));
}

function sequencesIn(request: ModelRequest): number {
  return request.kind === "score" ? request.continuations.length : 1;
}

export function mostOutputTokens({ request, model: { overrides } }: Pick<Call, "request" | "model">): number {
  const asked = "sampling" in request ? request.sampling.maxTokens : sequencesIn(request);
  // A server that gets a limit under two names may keep either.
  return Math.max(asked, overrides?.maxTokens ?? 0) * (overrides?.choices ?? 1);
}

/** The most that a request can use. No tokenizer makes more than one token of a byte. */
export function mostUsage(call: Pick<Call, "request" | "model">): Usage {
  const { request, model } = call;
  const input = sum(inputsOf(request).map((text) => Buffer.byteLength(text) + TOKENS_PER_MESSAGE));
  const added = (model.overrides?.inputTokens ?? 0) + ("tools" in request ? TOOL_TOKENS : 0);
  return {
    inputTokens: input + TEMPLATE_TOKENS * sequencesIn(request) + added,
    outputTokens: mostOutputTokens(call),
  };
}
