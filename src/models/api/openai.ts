import type { Watchers } from "../../progress.js";
import type { Call, ChatRequest, Model, Reply, ToolRequest } from "../model.js";
import { PROVIDERS, type Provider } from "../providers.js";
import type { Connection } from "./connection.js";
import { inspectOnServer, scoreOnServer } from "./continuation-scores.js";
import { predictOnServer } from "./next-tokens.js";
import { askOllama } from "./ollama.js";
import { openAiBatches } from "./openai-batch.js";
import { chatMethod } from "./openai-chat.js";
import { rawTextMethods } from "./raw-text.js";
import { Server } from "./server.js";

const IGNORED_SWITCH = "the model thought although --thinking is off";

/** A server that does not know the thinking switch may ignore it without a word. */
function notingIgnoredSwitch(reply: Reply, { thinking }: ChatRequest | ToolRequest): Reply {
  if (thinking !== false || !reply.reasoning) return reply;
  return { ...reply, adjustments: [...(reply.adjustments ?? []), IGNORED_SWITCH] };
}

function scoreMethod(server: Server): Model["score"] {
  const { renderChat } = rawTextMethods(server, {});
  return async ({ context, continuations }, signal) => {
    if (typeof context === "string") {
      // A closing space belongs to the continuation, wherever the caller put it.
      const text = context.trimEnd();
      const spaced = continuations.map((continuation) => context.slice(text.length) + continuation);
      return scoreOnServer(server, text, spaced, signal);
    }
    if (!renderChat) throw new TypeError(`${server.connection.provider} has no renderChat method`);
    return scoreOnServer(server, await renderChat(context, { thinking: false }), continuations, signal);
  };
}

/** `score`, `inspect` and `predict`, for the providers that have them. */
function probabilityMethods(server: Server): Pick<Model, "score" | "inspect" | "predict"> {
  const { abilities }: Provider = PROVIDERS[server.connection.provider];
  return {
    ...(abilities.includes("score") && { score: scoreMethod(server) }),
    ...(abilities.includes("inspect") && {
      inspect: (request, signal) => inspectOnServer(server, request, signal),
    }),
    ...(abilities.includes("predict") && {
      predict: ({ context }, signal) => predictOnServer(server, context, signal),
    }),
  };
}

export function openAiMethods(connection: Connection, watchers: Watchers): Partial<Model> {
  const server = new Server(connection);
  const ask: Call<ChatRequest | ToolRequest> =
    connection.provider === "ollama"
      ? async (request, signal) => (await askOllama(server, request, signal)).reply
      : chatMethod(server);
  return {
    async chat(request, signal) {
      // Only a conversation with tools sends its reasoning back, so the cache need not hold it twice.
      const { signedThinking, ...reply } = await ask(request, signal);
      return notingIgnoredSwitch(reply, request);
    },
    chatWithTools: async (request, signal) => notingIgnoredSwitch(await ask(request, signal), request),
    close: () => server.transport.close(),
    batches: connection.provider === "openai" ? openAiBatches(server) : undefined,
    ...rawTextMethods(server, watchers),
    ...probabilityMethods(server),
  };
}
