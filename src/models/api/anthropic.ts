import Anthropic from "@anthropic-ai/sdk";
import { MessageStream } from "@anthropic-ai/sdk/lib/MessageStream";
import { tryParseJson } from "../../data/json.js";
import { CallError } from "../call-error.js";
import type { BatchApi, Call, ChatRequest, Model, Reply, ToolRequest, Turn } from "../model.js";
import { splitReasoning } from "../reasoning.js";
import { argumentsOf, toolCall, withDistinctIds } from "../tool-format.js";
import { Adjuster } from "./adjustments.js";
import { BatchLines } from "./batch-lines.js";
import type { Connection } from "./connection.js";
import { customHeaders, switchedOff } from "./connection.js";
import { checkedBody, guarded, reportedFault } from "./faults.js";
import { type Body, CHAT_FIXES } from "./request-fixes.js";
import { sdkOptions } from "./sdk-options.js";
import { Transport } from "./transport.js";

/** A batch's result or a stream names its error and gives no status. The others are worth sending again. */
const STATUSES: Record<string, number> = {
  invalid_request_error: 400,
  permission_error: 403,
  not_found_error: 404,
};

/** Above this the SDK expects a call to take over ten minutes, in which a silent connection may be dropped. */
const MOST_UNSTREAMED_TOKENS = 21_333;

/** The API refuses an empty message. */
function isSent(turn: Turn): boolean {
  if (turn.role !== "assistant") return turn.role !== "system";
  return turn.content.trim() !== "" || ("toolCalls" in turn && turn.toolCalls.length > 0);
}

/** The API joins the results of parallel calls, as it does any messages of one role in a row. */
function messageOf(turn: Turn): object {
  const { role, content } = turn;
  if (turn.role === "tool")
    return { role: "user", content: [{ type: "tool_result", tool_use_id: turn.toolCallId, content }] };
  if (!("toolCalls" in turn)) return turn;
  const { signedThinking: blocks = [] } = turn;
  if (blocks.some((block) => "type" in block && block.type === "tool_use")) return { role, content: blocks };
  // The turn had no thinking, or comes from an older cache, which holds its thinking blocks alone.
  const calls = turn.toolCalls.map((call) => ({
    type: "tool_use",
    id: call.id,
    name: call.name,
    input: argumentsOf(call) ?? {},
  }));
  const text = content.trim() ? [{ type: "text", text: content }] : [];
  return { role, content: [...blocks, ...text, ...calls] };
}

function messageBody({ model, settings }: Connection, request: ChatRequest | ToolRequest): Body {
  const { messages, sampling, thinking } = request;
  const system = messages.filter(({ role }) => role === "system").map(({ content }) => content);
  return {
    model,
    max_tokens: sampling.maxTokens,
    system: system.join("\n\n") || undefined,
    messages: withDistinctIds(messages).filter(isSent).map(messageOf),
    tools:
      "tools" in request
        ? request.tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }))
        : undefined,
    stop_sequences: sampling.stop,
    ...(thinking !== undefined && {
      // Newer models leave their reasoning out unless it is asked for.
      thinking: thinking ? { type: "adaptive", display: "summarized" } : { type: "disabled" },
    }),
    // Thinking allows no sampling settings.
    ...(!thinking && { temperature: sampling.temperature, top_p: sampling.topP, top_k: sampling.topK }),
    ...settings,
  };
}

function readMessage(message: Anthropic.Message): Reply {
  if (!Array.isArray(message?.content))
    throw new CallError("transient", "The server's reply holds no message.");
  const { content, stop_reason: stop, usage } = message;
  const cutOff = stop === "max_tokens" || stop === "model_context_window_exceeded";
  const { text, reasoning } = splitReasoning(
    content.map((block) => (block.type === "text" ? block.text : "")).join(""),
  );
  const cachedTokens = (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0);
  const toolCalls = content.flatMap((block) =>
    block.type === "tool_use" ? [toolCall(block.id, block.name, block.input)] : [],
  );
  const hasThought = content.some(({ type }) => type === "thinking" || type === "redacted_thinking");
  return {
    status: stop === "refusal" ? "refused" : cutOff ? "truncated" : "answered",
    text,
    reasoning:
      content.map((block) => (block.type === "thinking" ? block.thinking : "")).join("") || reasoning,
    ...(toolCalls.length > 0 && {
      toolCalls,
      // A thinking block is bound to what stands before it, so all the blocks go back in their order.
      signedThinking: hasThought ? content : undefined,
    }),
    usage: usage && {
      inputTokens: (usage.input_tokens ?? 0) + cachedTokens,
      outputTokens: usage.output_tokens ?? 0,
    },
  };
}

function asParams(body: Body): Anthropic.MessageCreateParamsNonStreaming {
  return body as unknown as Anthropic.MessageCreateParamsNonStreaming;
}

/** The message in a whole response. A gateway may send it plain although a stream was asked for. */
async function messageIn(text: string, connection: Connection): Promise<Anthropic.Message> {
  const events = text.match(/(?<=(?:^|\n)data:)[^\r\n]*/g);
  if (!events || text.trimStart().startsWith("{"))
    return checkedBody(tryParseJson(text) as Anthropic.Message, connection);
  const error = events
    .map((event) => (tryParseJson(event) as Partial<Anthropic.ErrorResponse> | undefined)?.error)
    .find(Boolean);
  if (error) throw reportedFault(error, connection, STATUSES[error.type]);
  return MessageStream.fromReadableStream(new Blob([events.join("\n")]).stream()).finalMessage();
}

function anthropicBatches(client: Anthropic, connection: Connection, adjuster: Adjuster): BatchApi {
  const { batches } = client.messages;
  const lines = new BatchLines(connection, adjuster);

  function readLine({ result }: Anthropic.Messages.MessageBatchIndividualResponse): Reply {
    if (result.type === "succeeded") return readMessage(result.message);
    const error = result.type === "errored" ? result.error.error : { type: result.type, message: "not run" };
    throw reportedFault(error, connection, STATUSES[error.type] ?? 500);
  }

  return {
    submit: (calls) =>
      guarded(connection, async () => {
        const requests = calls.map(({ id, request }) => ({
          custom_id: id,
          params: asParams(lines.write(id, messageBody(connection, request))),
        }));
        return checkedBody(await batches.create({ requests }), connection).id;
      }),

    status: (id, signal) =>
      guarded(connection, async () => {
        const batch = checkedBody(await batches.retrieve(id, {}, { signal }), connection);
        const { succeeded = 0, errored = 0 } = batch.request_counts ?? {};
        return {
          ended: batch.processing_status === "ended",
          done: succeeded + errored,
          cancelled: Boolean(batch.cancel_initiated_at),
        };
      }),

    results(id, signal) {
      // The SDK's own method would take the key to whatever address the batch names.
      const path = `/v1/messages/batches/${encodeURIComponent(id)}/results`;
      return lines.read(() => client.get(path, { signal }).asResponse(), readLine);
    },
  };
}

export function anthropicMethods(connection: Connection): Partial<Model> {
  const { baseUrl, key = "none", isTrusted, headers } = connection;
  const baseURL = baseUrl.replace(/\/v1$/, "");
  const transport = new Transport(baseUrl);
  const client = new Anthropic({
    ...sdkOptions(transport),
    baseURL,
    apiKey: key,
    authToken: null,
    defaultHeaders: { ...(!isTrusted && switchedOff(customHeaders("ANTHROPIC_CUSTOM_HEADERS"))), ...headers },
  });
  const adjuster = new Adjuster(CHAT_FIXES);
  const chat: Call<ChatRequest | ToolRequest> = async (request, signal) => {
    const reply = await adjuster.send(messageBody(connection, request), (body) =>
      guarded(connection, async () => {
        const sent = Number(body.max_tokens) > MOST_UNSTREAMED_TOKENS ? { ...body, stream: true } : body;
        const response = await client.messages.create(asParams(sent), { signal }).asResponse();
        return readMessage(await messageIn(await response.text(), connection));
      }),
    );
    const unsampled = request.thinking && request.sampling.temperature !== undefined;
    const notes = [...(reply.adjustments ?? []), ...(unsampled ? ["thinking allows no temperature"] : [])];
    return { ...reply, adjustments: notes.length > 0 ? notes : undefined };
  };
  return {
    close: () => transport.close(),
    batches: anthropicBatches(client, connection, adjuster),
    chat,
    chatWithTools: chat,
  };
}
