import type { Model, ModelRequest, Reply, Usage } from "../models/model.js";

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

/** A line of `items.jsonl`. Studies add fields of their own. */
export interface ItemRecord extends ItemKey, Scored {
  study: string;
  stage: string;
  model: string;
  status: Reply["status"] | "failed";
  prompt: string;
  response: string | null;
  reasoning: string | null;
  usage?: Usage;
  latencyMs?: number;
  /** Why the call failed. */
  error?: string;
  /** How many replies it took to get a usable one, where more than one. */
  attempts?: number;
  adjustments?: string[];
}

/** One call to make, and how to score it. `Fields` are the study's own. */
export interface Task<Fields extends object> {
  item: ItemKey;
  model: Model;
  request: ModelRequest;
  /** Says what is wrong with an unusable reply, which is then asked for again as a new call. */
  validate?: (reply: Reply) => string | undefined;
  /** A plausible reply, from which a dry run builds later stages. Default: the prompt's own text. */
  placeholder?: () => string;
  /** The reply is undefined when the call failed or every reply was unusable. */
  score: (reply: Reply | undefined) => Scored & Fields;
}

export interface Stage<Fields extends object> {
  name: string;
  /** Keep an item's tasks together, so that a run that stops early leaves whole items. */
  tasks: Iterable<Task<Fields>> | AsyncIterable<Task<Fields>>;
  /** How many tasks there are, for the progress line. */
  total?: number;
  /** The most replies to ask for while `validate` rejects them. Default: 3. */
  attempts?: number;
  /** Sees each record in input order, to build a later stage from it. */
  onRecord?(record: ItemRecord & Fields): void;
}

export function promptOf(request: ModelRequest): string {
  if (request.kind === "complete") return request.prompt;
  const context = request.kind === "chat" ? request.messages : request.context;
  if (typeof context === "string") return context;
  return context
    .filter(({ role }) => role !== "system")
    .map(({ content }) => content)
    .join("\n\n");
}
