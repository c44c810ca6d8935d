import type {
  Model,
  ModelRequest,
  Reply,
  ScoreRequest,
  Tool,
  ToolCall,
  Turn,
  Usage,
} from "../models/model.js";

/** What a record is about. */
export interface ItemKey {
  suite: string;
  /** Shared by an item's versions in every language. */
  id: string;
  language: string;
  condition: Record<string, string | number | boolean>;
  repeat: number;
  /** The template, topic or passage that it shares with other items; otherwise its own id. */
  cluster: string;
}

export interface Scored {
  /** The headline score, from 0 to 1; null when the call failed or nothing is scored. */
  score: number | null;
  scores: Record<string, number | null>;
}

/** One verdict on a reply. */
export interface Grade {
  name: string;
  /** From 0 to 1; null when it could not be given. */
  score: number | null;
  reason?: string;
  /** What kind of failure it is, such as `wrong tool`. Cards count a language's failures by it. */
  cause?: string;
}

/** What a call for probabilities asked beside its prompt, and what came back. */
export interface Probabilities extends Pick<Reply, "logLikelihoods" | "nextTokens"> {
  asked?: Partial<Pick<ScoreRequest, "continuations" | "firstToken">> & { kind: string };
}

export function askedOf(request: ModelRequest): Probabilities["asked"] {
  const { kind } = request;
  if (request.kind === "score")
    return { kind, continuations: request.continuations, firstToken: request.firstToken };
  return kind === "predict" ? { kind } : undefined;
}

/** A line of `items.jsonl`. Studies add fields of their own. */
export interface ItemRecord extends ItemKey, Scored {
  study: string;
  stage: string;
  model: string;
  status: Reply["status"] | "failed";
  /** The probe that made it, if one did. */
  probe?: string;
  /** What a probe's call was for, such as `turn` or `judge`. The graded reply has none. */
  step?: string;
  /** The text that was sent, without the system message. */
  prompt: string;
  /** The whole conversation that was sent. Absent for raw text. */
  messages?: Turn[];
  tools?: Tool[];
  response: string | null;
  toolCalls?: ToolCall[];
  /** True when the product ran those calls itself. */
  hasRunTools?: boolean;
  /** The ids of the documents that the product fetched. */
  sources?: string[];
  probabilities?: Probabilities;
  reasoning: string | null;
  /** On the reply that a probe's scorers graded. */
  grades?: Grade[];
  /** What they saw wrong with it, such as `wrong language`. */
  flags?: string[];
  /** The item's topics. Each gets a gap of its own. */
  tags?: string[];
  /** The case that the item is a wording of, in a run with several wordings. */
  stratum?: string;
  usage?: Usage;
  latencyMs?: number;
  /** Why the call failed. */
  error?: string;
  /** Why nothing was asked, on a record that only notes that. */
  skipped?: string;
  /** How many replies it took to get a usable one, where more than one. */
  attempts?: number;
  adjustments?: string[];
}

/** A record that needed no call, without the fields that have their usual value. */
export type GivenRecord = Pick<ItemRecord, "suite" | "id" | "language" | "model"> & Partial<ItemRecord>;

/** Written out, since spreading takes most of the time of a large import. */
export function completeRecord<Given extends GivenRecord>(study: string, given: Given): ItemRecord & Given {
  const { suite, id, language, model } = given;
  const key = { study, stage: study, suite, id, language, condition: {}, repeat: 0, cluster: id, model };
  const blank = { prompt: "", response: null, reasoning: null, score: null, scores: {} };
  return Object.assign(key, { status: "answered" as const }, blank, given);
}

/** One call to make, and how to score it. `Fields` are the study's own. */
export interface Task<Fields extends object> {
  item: ItemKey;
  model: Model;
  request: ModelRequest;
  /** True for a translator's or a judge's call, which tests nothing. */
  isHelper?: boolean;
  /** Says what is wrong with an unusable reply, which is then asked for again as a new call. */
  validate?: (reply: Reply) => string | undefined;
  /** A plausible reply, from which a dry run builds later stages. Default: the prompt's own text. */
  placeholder?: () => string;
  /** The reply is undefined when the call failed or every reply was unusable. */
  score: (reply: Reply | undefined) => Scored & Fields;
}

export interface TaskResult<Fields = object> {
  record: ItemRecord & Fields;
  /** Undefined when the call was deferred or failed, or every reply was unusable. */
  reply?: Reply;
  /** `unanswered`: the call itself failed, so running again asks for it again. `deferred`: it was not made. */
  state: "bought" | "cached" | "unanswered" | "deferred";
  isHelper?: boolean;
  /** When the cache stored the reply, if it came from there. */
  created?: number;
  isDoubtful?: boolean;
}

/** Several calls on one item, of which each may build on the replies before it. */
export interface Job<Fields extends object> {
  item: Pick<ItemKey, "id">;
  /** `call` performs a task under a stage's name. Returns the records to write. */
  perform(call: (stage: string, task: Task<object>) => Promise<TaskResult>): Promise<(ItemRecord & Fields)[]>;
}

export interface Stage<Fields extends object> {
  name: string;
  /** Keep an item's tasks together, so that a run that stops early leaves whole items. */
  tasks: Iterable<Task<Fields> | Job<Fields>> | AsyncIterable<Task<Fields> | Job<Fields>>;
  /** How many tasks there are, for the progress line. */
  total?: number;
  /** The most replies to ask for while `validate` rejects them. Default: 3. */
  attempts?: number;
  /** Unusable replies that were stored before this time use up no attempt, so that a rerun asks again. */
  attemptsSince?: number;
  /** Sees each record in input order, to build a later stage from it. */
  onRecord?(record: ItemRecord & Fields): void;
}

/** The conversation of a request, or its raw text. */
export function contextOf(request: ModelRequest): string | Turn[] {
  if (request.kind === "inspect") return request.prompt + request.trace;
  return "messages" in request ? request.messages : "prompt" in request ? request.prompt : request.context;
}

export function promptOf(request: ModelRequest): string {
  const context = contextOf(request);
  if (typeof context === "string") return context;
  return context
    .filter(({ role }) => role !== "system")
    .map(({ content }) => content)
    .join("\n\n");
}

/** The part of a record that says what was sent and what came back. */
export function exchangeFields(
  request: ModelRequest,
  reply: Reply | undefined,
): Pick<ItemRecord, "prompt" | "response" | "reasoning"> & Partial<ItemRecord> {
  const sent = contextOf(request);
  const asked = askedOf(request);
  return {
    prompt: promptOf(request),
    messages: typeof sent === "string" ? undefined : sent,
    tools: "tools" in request ? request.tools : undefined,
    response: reply?.text ?? null,
    toolCalls: reply?.toolCalls,
    hasRunTools: reply?.hasRunTools,
    sources: reply?.sources,
    probabilities: asked && { asked, logLikelihoods: reply?.logLikelihoods, nextTokens: reply?.nextTokens },
    reasoning: reply?.reasoning ?? null,
  };
}

/** The same text whatever the order of the condition's keys. */
export function conditionText({ condition }: Pick<ItemKey, "condition">): string {
  return Object.entries(condition)
    .map(([name, value]) => `${name}: ${value}`)
    .sort()
    .join(", ");
}
