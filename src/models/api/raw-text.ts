import type { Watchers } from "../../progress.js";
import { CallError } from "../call-error.js";
import type { CompleteRequest, Model, Reply } from "../model.js";
import { PROVIDERS, type Provider } from "../providers.js";
import { type OpenAiUsage, readUsage } from "./openai-chat.js";
import type { Server } from "./server.js";
import { renderChatMethod } from "./server-template.js";

type Completer = (server: Server, request: CompleteRequest, signal?: AbortSignal) => Promise<Reply>;

/** Servers drop special tokens from what they generate unless asked, and these end the thinking. */
const THINKING_TOKENS = ["<think>", "</think>", "<|start|>", "<|channel|>", "<|message|>", "<|end|>"];

function textOf(text: unknown): string {
  if (typeof text !== "string") throw new CallError("transient", "The server's reply holds no text.");
  return text;
}

function samplingFields({ sampling: { temperature, topP, topK, seed, stop } }: CompleteRequest): object {
  return { temperature, top_p: topP, top_k: topK, seed, stop };
}

const completeOnOpenAi: Completer = async (server, request, signal) => {
  const { model, provider, settings } = server.connection;
  const body = {
    model,
    prompt: request.prompt,
    max_tokens: request.sampling.maxTokens,
    ...samplingFields(request),
    ...(provider !== "deepinfra" && { skip_special_tokens: false }),
    ...settings,
  };
  const completion = await server.post<{
    choices?: { text?: string; finish_reason?: string }[];
    usage?: OpenAiUsage;
  }>("/completions", body, signal);
  const { text, finish_reason: finish } = completion?.choices?.[0] ?? {};
  const status = finish === "length" ? "truncated" : "answered";
  return { status, text: textOf(text), usage: readUsage(completion.usage) };
};

const completeOnLlamaCpp: Completer = async (server, request, signal) => {
  const { model, settings } = server.connection;
  const body = {
    model,
    prompt: request.prompt,
    n_predict: request.sampling.maxTokens,
    ...samplingFields(request),
    preserved_tokens: THINKING_TOKENS,
    ...settings,
  };
  const completion = await server.post<{
    content?: string;
    stop_type?: string;
    tokens_evaluated?: number;
    tokens_predicted?: number;
  }>(server.nativeUrl("/completion"), body, signal);
  return {
    text: textOf(completion?.content),
    status: completion.stop_type === "limit" ? "truncated" : "answered",
    usage: readUsage({
      prompt_tokens: completion.tokens_evaluated,
      completion_tokens: completion.tokens_predicted,
    }),
  };
};

interface OllamaGeneration<Logprobs> {
  response?: string;
  thinking?: string;
  done_reason?: string;
  logprobs?: Logprobs;
  prompt_eval_count?: number;
  eval_count?: number;
}

/** Ollama's OpenAI endpoint would wrap the prompt in the template again. */
export async function generateOnOllama<Logprobs>(
  server: Server,
  fields: object,
  signal?: AbortSignal,
): Promise<{ reply: Reply; logprobs?: Logprobs }> {
  const body = { model: server.connection.model, raw: true, stream: false, ...fields };
  const made = await server.post<OllamaGeneration<Logprobs>>(server.nativeUrl("/api/generate"), body, signal);
  const reply: Reply = {
    text: textOf(made?.response),
    reasoning: made.thinking || undefined,
    status: made.done_reason === "length" ? "truncated" : "answered",
    usage: readUsage({ prompt_tokens: made.prompt_eval_count, completion_tokens: made.eval_count }),
  };
  return { reply, logprobs: made.logprobs };
}

const completeOnOllama: Completer = async (server, request, signal) => {
  const options = { num_predict: request.sampling.maxTokens, ...samplingFields(request) };
  return (await generateOnOllama(server, { prompt: request.prompt, options }, signal)).reply;
};

const NATIVE_COMPLETERS: Record<string, Completer> = {
  llamacpp: completeOnLlamaCpp,
  ollama: completeOnOllama,
};

/** `complete` and `renderChat`, for the providers that have them. */
export function rawTextMethods(server: Server, watchers: Watchers): Pick<Model, "complete" | "renderChat"> {
  const { provider } = server.connection;
  const { abilities }: Provider = PROVIDERS[provider];
  const complete = NATIVE_COMPLETERS[provider] ?? completeOnOpenAi;
  return {
    ...(abilities.includes("complete") && {
      complete: (request, signal) => complete(server, request, signal),
    }),
    ...(abilities.includes("renderChat") && { renderChat: renderChatMethod(server, watchers) }),
  };
}
