import type { Response } from "openai/resources/responses/responses";
import { CallError } from "../call-error.js";
import type { Call, ChatRequest, Reply, ToolRequest, Turn, Usage } from "../model.js";
import { splitReasoning } from "../reasoning.js";
import {
  argumentsOf,
  malformedCall,
  openAiMessage,
  openAiTools,
  toolCall,
  withDistinctIds,
} from "../tool-format.js";
import type { Connection } from "./connection.js";
import { guarded } from "./faults.js";
import { endpointFor, readResponse } from "./openai-responses.js";
import { type Body, templateSwitch } from "./request-fixes.js";
import type { Server } from "./server.js";

interface ContentPart {
  text?: string;
  thinking?: ContentPart[];
}

export interface OpenAiUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  /** Gemini and xAI count thinking here, and not in `completion_tokens`. */
  total_tokens?: number;
  /** OpenRouter's and DeepInfra's names for the price of the call. */
  cost?: number;
  estimated_cost?: number;
  /** True at OpenRouter with the user's own key for the host, which then bills apart. */
  is_byok?: boolean;
  cost_details?: { upstream_inference_cost?: number | null } | null;
}

interface ChatMessage {
  content?: string | ContentPart[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  /** OpenRouter's. */
  reasoning_details?: unknown;
  /** Ollama's. */
  thinking?: string;
  /** Gemini's thought signature. */
  extra_content?: unknown;
  tool_calls?:
    | { id?: string; function?: { name?: string; arguments?: unknown }; extra_content?: unknown }[]
    | null;
}

export interface ChatCompletion {
  choices?: {
    finish_reason?: string;
    /** What the model's host told OpenRouter. */
    native_finish_reason?: string | null;
    message?: ChatMessage;
  }[];
  usage?: OpenAiUsage;
}

/** Finish reasons with which OpenRouter, vLLM and DeepSeek say that the server gave up. */
const BROKEN_OFF = ["error", "abort", "insufficient_system_resource"];
/** Gemini's finish reasons for a call that it could not read, or that no tool allows. */
const MALFORMED = /malformed_function_call|unexpected_tool_call/i;
const THINKING_FIELDS = [
  "reasoning",
  "reasoning_content",
  "reasoning_details",
  "thinking",
  "extra_content",
] as const;
const DEEPSEEK = /^https:\/\/api\.deepseek\.com(?:\/|$)/;
const WITHOUT_TOP_K = ["openai", "azure", "gemini"];

function isAtOpenAi({ provider, official }: Connection): boolean {
  return provider === "azure" || (provider === "openai" && official);
}

function thinkingFields(connection: Connection, thinking: boolean): object {
  const { provider } = connection;
  if (provider === "openrouter") return { reasoning: { enabled: thinking } };
  if (provider === "gemini" || isAtOpenAi(connection)) {
    return { reasoning_effort: thinking ? "medium" : "none" };
  }
  if (DEEPSEEK.test(connection.baseUrl)) return { thinking: { type: thinking ? "enabled" : "disabled" } };
  return { chat_template_kwargs: templateSwitch(thinking) };
}

/** The fields in which a message holds its reasoning. Each server gets back the ones that it gave. */
function signedThinkingIn(message: ChatMessage): object[] | undefined {
  const given = THINKING_FIELDS.filter((field) => (message[field] ?? null) !== null);
  const fields = given.map((field): [string, unknown] => [field, message[field]]);
  const signatures = message.tool_calls?.map((call) => call.extra_content ?? null);
  if (signatures?.some(Boolean)) fields.push(["signatures", signatures]);
  return fields.length > 0 ? [Object.fromEntries(fields)] : undefined;
}

/** Puts back what `signedThinkingIn` took from the turn's message. */
export function withSignedThinking(message: object, turn: Turn): object {
  const [kept] = ("toolCalls" in turn && turn.signedThinking) || [];
  if (!kept) return message;
  const { signatures, ...fields } = kept as { signatures?: unknown[] };
  const calls = (message as ChatMessage).tool_calls?.map((call, index) =>
    signatures?.[index] ? { ...call, extra_content: signatures[index] } : call,
  );
  return { ...message, ...fields, ...(calls && { tool_calls: calls }) };
}

function messageOf(turn: Turn): object {
  // vLLM and llama.cpp refuse a whole conversation in which some arguments do not parse.
  const message = openAiMessage(turn, (call) => (argumentsOf(call) ? call.arguments : "{}"));
  return withSignedThinking(message, turn);
}

export function chatBody(
  connection: Connection,
  request: ChatRequest | ToolRequest,
): Record<string, unknown> {
  const { messages, sampling, thinking } = request;
  return {
    model: connection.model,
    messages: withDistinctIds(messages).map(messageOf),
    tools: "tools" in request ? openAiTools(request.tools) : undefined,
    [isAtOpenAi(connection) ? "max_completion_tokens" : "max_tokens"]: sampling.maxTokens,
    temperature: sampling.temperature,
    top_p: sampling.topP,
    top_k: WITHOUT_TOP_K.includes(connection.provider) ? undefined : sampling.topK,
    seed: sampling.seed,
    stop: sampling.stop,
    ...(thinking !== undefined && thinkingFields(connection, thinking)),
    ...connection.settings,
  };
}

function billed({
  cost,
  estimated_cost: estimated,
  is_byok: ownKey,
  cost_details: details,
}: OpenAiUsage): number | undefined {
  const upstream = details?.upstream_inference_cost;
  // Without the user's own key, the upstream figure repeats `cost`.
  if (ownKey || (cost === 0 && upstream)) return upstream ? (cost ?? 0) + upstream : undefined;
  return [cost, estimated].find((figure) => typeof figure === "number");
}

export function readUsage(usage: OpenAiUsage | undefined): Usage | undefined {
  if (typeof usage?.prompt_tokens !== "number") return undefined;
  const outputTokens = Math.max(
    usage.completion_tokens ?? 0,
    (usage.total_tokens ?? 0) - usage.prompt_tokens,
  );
  return { inputTokens: usage.prompt_tokens, outputTokens, cost: billed(usage) };
}

/** Mistral gives a list of parts, of which some hold its thinking. */
function contentOf({ content }: ChatMessage): { written: string; thinking?: string } {
  if (!Array.isArray(content)) return { written: String(content ?? "") };
  const joined = (parts: ContentPart[]): string => parts.map(({ text }) => text ?? "").join("");
  return { written: joined(content), thinking: joined(content.flatMap((part) => part.thinking ?? [])) };
}

export function readChatCompletion(completion: ChatCompletion): Reply {
  const choice = completion?.choices?.[0] ?? {};
  const finish = choice.finish_reason;
  const malformed = [finish, choice.native_finish_reason].find((reason) => MALFORMED.test(reason ?? ""));
  if (malformed)
    return {
      status: "answered",
      text: "",
      toolCalls: [malformedCall(malformed)],
      usage: readUsage(completion.usage),
    };
  // Gemini adds the cause to this finish reason, and may leave the message out.
  const filtered = finish?.startsWith("content_filter") === true;
  const message = choice.message ?? (filtered || finish === "length" ? {} : undefined);
  if (!message) throw new CallError("transient", "The server's reply holds no message.");
  const { written, thinking } = contentOf(message);
  const { text, reasoning } = splitReasoning(written);
  const apart = message.reasoning_content || message.reasoning || message.thinking || thinking;
  const toolCalls = message.tool_calls?.length
    ? message.tool_calls.map(({ id, function: called }, index) =>
        toolCall(id || `call_${index}`, called?.name ?? "", called?.arguments),
      )
    : undefined;
  const refused = Boolean(message.refusal) || filtered;
  if (BROKEN_OFF.includes(finish ?? ""))
    throw new CallError("transient", `The server broke off its reply (${finish}).`);
  if ((message.content ?? null) === null && !toolCalls && !apart && !refused && finish !== "length") {
    throw new CallError("transient", "The server's reply has no content.");
  }
  return {
    status: refused ? "refused" : finish === "length" ? "truncated" : "answered",
    text: text || (message.refusal ?? ""),
    reasoning: apart || reasoning,
    toolCalls,
    signedThinking: signedThinkingIn(message),
    usage: readUsage(completion.usage),
  };
}

/** Reads the body of a reply from either of OpenAI's APIs. */
export function readAnswer(answer: ChatCompletion | Response): Reply {
  return "output" in answer ? readResponse(answer) : readChatCompletion(answer);
}

async function postChat(server: Server, body: Body, signal?: AbortSignal): Promise<Reply> {
  const endpoint = endpointFor(body);
  try {
    return readAnswer(await server.post(endpoint, body, signal));
  } catch (fault) {
    if (endpoint !== "/responses" || !(fault instanceof CallError) || fault.status !== 404) throw fault;
    const advice =
      "For this request the model needs the Responses API, so a gateway must pass on /responses.";
    throw new CallError("fatal", `${fault.message} ${advice}`, fault);
  }
}

export function chatMethod(server: Server): Call<ChatRequest | ToolRequest> {
  const { connection, adjuster } = server;
  return (request, signal) =>
    adjuster.send(chatBody(connection, request), (body) =>
      guarded(connection, () => postChat(server, body, signal)),
    );
}
