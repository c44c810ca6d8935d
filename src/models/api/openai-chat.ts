import { CallError } from "../call-error.js";
import type { Call, ChatRequest, Reply, ToolRequest, Usage } from "../model.js";
import { splitReasoning } from "../reasoning.js";
import { openAiMessage, openAiTools, toolCall } from "../tool-format.js";
import type { Connection } from "./connection.js";
import { guarded, isModeration } from "./faults.js";
import type { Server } from "./server.js";

interface ContentPart {
  text?: string;
  thinking?: ContentPart[];
}

export interface OpenAiUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  /** OpenRouter's and DeepInfra's names for the price of the call. */
  cost?: number;
  estimated_cost?: number;
}

export interface ChatCompletion {
  choices?: {
    finish_reason?: string;
    message?: {
      content?: string | ContentPart[] | null;
      refusal?: string | null;
      reasoning?: string | null;
      reasoning_content?: string | null;
      tool_calls?: { id?: string; function?: { name?: string; arguments?: unknown } }[] | null;
    };
  }[];
  usage?: OpenAiUsage;
}

/** Finish reasons with which OpenRouter, vLLM and DeepSeek say that the server gave up. */
const BROKEN_OFF = ["error", "abort", "insufficient_system_resource"];

function thinkingFields({ provider, official }: Connection, thinking: boolean): object {
  if (provider === "openrouter") return { reasoning: { enabled: thinking } };
  if (provider === "ollama" || (provider === "openai" && official)) {
    return { reasoning_effort: thinking ? "medium" : "none" };
  }
  return { chat_template_kwargs: { enable_thinking: thinking } };
}

export function chatBody(
  connection: Connection,
  request: ChatRequest | ToolRequest,
): Record<string, unknown> {
  const { messages, sampling, thinking } = request;
  const atOpenAi = connection.provider === "openai" && connection.official;
  return {
    model: connection.model,
    messages: messages.map((turn) => openAiMessage(turn, (call) => call.arguments)),
    tools: "tools" in request ? openAiTools(request.tools) : undefined,
    [atOpenAi ? "max_completion_tokens" : "max_tokens"]: sampling.maxTokens,
    temperature: sampling.temperature,
    top_p: sampling.topP,
    top_k: connection.provider === "openai" ? undefined : sampling.topK,
    seed: sampling.seed,
    stop: sampling.stop,
    ...(thinking !== undefined && thinkingFields(connection, thinking)),
    ...connection.settings,
  };
}

export function readUsage(usage: OpenAiUsage | undefined): Usage | undefined {
  if (typeof usage?.prompt_tokens !== "number") return undefined;
  const cost = [usage.cost, usage.estimated_cost].find((figure) => typeof figure === "number");
  return { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens ?? 0, cost };
}

function joined(parts: ContentPart[]): string {
  return parts.map(({ text }) => text ?? "").join("");
}

export function readChatCompletion(completion: ChatCompletion): Reply {
  const { message, finish_reason: finish } = completion?.choices?.[0] ?? {};
  if (!message) throw new CallError("transient", "The server's reply holds no message.");
  const parts = Array.isArray(message.content) ? message.content : [{ text: message.content ?? "" }];
  const { text, reasoning } = splitReasoning(joined(parts));
  const apart =
    message.reasoning_content || message.reasoning || joined(parts.flatMap((part) => part.thinking ?? []));
  const toolCalls = message.tool_calls?.length
    ? message.tool_calls.map(({ id, function: called }, index) =>
        toolCall(id || `call_${index}`, called?.name ?? "", called?.arguments),
      )
    : undefined;
  const refused = Boolean(message.refusal) || finish === "content_filter";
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
    usage: readUsage(completion.usage),
  };
}

export function chatMethod(server: Server): Call<ChatRequest | ToolRequest> {
  const { connection, adjuster } = server;
  return async (request, signal) => {
    try {
      const reply = await guarded(connection, async () =>
        readChatCompletion(await server.post("/chat/completions", chatBody(connection, request), signal)),
      );
      return { ...reply, adjustments: adjuster.notes };
    } catch (fault) {
      if (isModeration(fault)) return { status: "refused", text: "" };
      throw fault;
    }
  };
}
