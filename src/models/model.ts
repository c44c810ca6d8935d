import type { CallError } from "./call-error.js";

/** One turn of a conversation without tools. */
export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** A function that a model may call. */
export interface Tool {
  name: string;
  description?: string;
  /** A JSON Schema of its arguments. */
  parameters: Record<string, unknown>;
  /** Has the provider hold the arguments to that schema. */
  strict?: boolean;
}

export interface ToolCall {
  id: string;
  /** Empty for a call so malformed that the server could not read it. */
  name: string;
  /** JSON text as the model wrote it, which may not parse. A malformed call has the server's account of it. */
  arguments: string;
}

export type Turn =
  | Message
  | { role: "assistant"; content: string; toolCalls: ToolCall[]; signedThinking?: object[] }
  | { role: "tool"; content: string; toolCallId: string };

/** Settings left undefined are the provider's own. */
export interface Sampling {
  maxTokens: number;
  temperature?: number;
  topP?: number;
  topK?: number;
  seed?: number;
  stop?: string[];
}

/** What a team's own product is told of the case that a request belongs to. */
export interface CallContext {
  /** The case's id. */
  case: string;
  language: string;
  /** The same for every turn of one conversation, and new for any other. */
  conversation: string;
}

/** A conversation without tools, which a `Model` is asked to continue. */
export interface ChatRequest {
  kind: "chat";
  messages: Message[];
  sampling: Sampling;
  /** Switches a reasoning model's thinking on or off. */
  thinking?: boolean;
  /** For a model that `takesContext`. */
  about?: CallContext;
}

/** A chat in which the model may call tools. */
export interface ToolRequest extends Omit<ChatRequest, "kind" | "messages"> {
  kind: "chatWithTools";
  messages: Turn[];
  tools: Tool[];
}

/** Continues a text as it is, with no chat template. */
export interface CompleteRequest {
  kind: "complete";
  prompt: string;
  sampling: Sampling;
}

/** Asks for the log-likelihood of each continuation, after a plain text or a chat. */
export interface ScoreRequest {
  kind: "score";
  context: string | Message[];
  continuations: string[];
  /** Scores only the first token of each continuation, encoded apart from the context. The embedded engine alone does this. */
  firstToken?: boolean;
}

/** Asks for the likeliest next tokens, which many servers give that cannot score a continuation. */
export interface PredictRequest {
  kind: "predict";
  context: string | Message[];
}

/** Reads a raw prompt and the trace that followed it, and asks how sure the model was. */
export interface InspectRequest {
  kind: "inspect";
  prompt: string;
  trace: string;
  /** Divides the logits. */
  temperature: number;
}

export interface Signals {
  /** The mean negative log-probability of the prompt's tokens. */
  promptLoss: number;
  /** Over the trace. A position's confidence is minus the mean log-probability of its 20 likeliest tokens. */
  meanConfidence: number;
  leastConfidence: number;
  /** The last layer's, at the trace's last token: 32-bit floats in base64. The embedded engine alone gives it. */
  hiddenState?: string;
}

export type ModelRequest =
  ChatRequest | ToolRequest | CompleteRequest | ScoreRequest | PredictRequest | InspectRequest;

export interface Usage {
  inputTokens: number;
  /** Reasoning included. */
  outputTokens: number;
  /** In US dollars, where the provider or the user's prices give it. */
  cost?: number;
}

/** What every method of a `Model` returns. */
export interface Reply {
  status: "answered" | "truncated" | "refused";
  /** The answer, without reasoning. For `complete`, everything that was generated. */
  text: string;
  reasoning?: string;
  toolCalls?: ToolCall[];
  /** True when the product has run those calls itself, so that `text` is its answer. */
  hasRunTools?: boolean;
  /** The ids of the documents that it fetched, the best first. */
  sources?: string[];
  /** What an application replied to each earlier turn of the user's, when a new session had to be told them first. */
  earlierReplies?: Reply[];
  /** The reasoning in the provider's own layout, which a conversation with tools must send back unchanged. */
  signedThinking?: object[];
  usage?: Usage;
  /** For `score`: one per continuation. */
  logLikelihoods?: number[];
  /** For `predict`: the likeliest first. */
  nextTokens?: { token: string; logProbability: number }[];
  /** For `inspect`. */
  signals?: Signals;
  /** Settings that had to be changed before the provider accepted the request. */
  adjustments?: string[];
  /** The token limit that it had, where the provider took less than was asked for. */
  tokenLimit?: number;
}

/** US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
}

/** What a model's own settings do to the size of every request. */
export interface Overrides {
  /** Takes the place of the request's. */
  maxTokens?: number;
  /** How many replies each request pays for. */
  choices: number;
  /** The most that they add to the prompt. */
  inputTokens: number;
}

export interface BatchStatus {
  ended: boolean;
  done: number;
  /** Why the provider ran none of the batch. */
  rejection?: string;
  /** True when someone stopped it at the provider. */
  cancelled?: boolean;
}

export interface BatchResult {
  id: string;
  outcome: Reply | CallError;
}

/** A provider's batch API: chat requests answered within a day, at half price. */
export interface BatchApi {
  /** Where a request would go. A batch holds requests for one endpoint only. */
  endpointOf?(id: string, request: ChatRequest): string;
  /** Returns the batch's id. */
  submit(requests: readonly { id: string; request: ChatRequest }[]): Promise<string>;
  status(batch: string, signal?: AbortSignal): Promise<BatchStatus>;
  results(batch: string, signal?: AbortSignal): AsyncIterable<BatchResult>;
}

export type Call<Request> = (request: Request, signal?: AbortSignal) => Promise<Reply>;

/**
 * Anything that langgap can ask. It states what it can do by the methods it has. A method makes one attempt
 * and throws `CallError` when it fails, since retries, the cache and costs belong to the run.
 */
export interface Model {
  /** The model's name in results. */
  label: string;
  /** Everything about the model that can change a reply. It keys the response cache. */
  identity: string;
  revision?: string;
  /** True for a checkpoint or a provider's own model. Any other may change at any time, so a gate asks it afresh. */
  isStable?: boolean;
  /** The address of the model's server, which a named model's identity leaves out. */
  address?: string;
  price?: Price;
  /** The model's end-of-sequence token as text, where known. */
  endToken?: string;
  /** How many calls at once suit it, unless the user says otherwise. */
  concurrency?: number;
  /** True when calls cross a network, where they can stall. */
  remote?: boolean;
  /** True for a product whose requests say what they are `about`. No two conversations then share a reply. */
  takesContext?: boolean;
  /** Of an application: whether it is sent the whole conversation, or the user's words alone. */
  application?: { takesMessages: boolean; givesSources: boolean };
  overrides?: Overrides;
  batches?: BatchApi;
  chat?: Call<ChatRequest>;
  chatWithTools?: Call<ToolRequest>;
  complete?: Call<CompleteRequest>;
  score?: Call<ScoreRequest>;
  predict?: Call<PredictRequest>;
  inspect?: Call<InspectRequest>;
  /** The text that the model's own chat template makes of a conversation, ready for `complete`. */
  renderChat?: (messages: Message[], options: { thinking?: boolean }) => Promise<string>;
  close?: () => Promise<void>;
}

export type Ability = ModelRequest["kind"] | "renderChat";

export function conversation(prompt: string, system?: string): Message[] {
  const user: Message = { role: "user", content: prompt };
  return system ? [{ role: "system", content: system }, user] : [user];
}

export function userTurnsIn(messages: readonly Turn[]): string[] {
  return messages.filter(({ role }) => role === "user").map(({ content }) => content);
}
