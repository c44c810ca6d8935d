import type { PackRegistry } from "../language/packs.js";
import type { Ability, Model, ModelRequest, Reply, Sampling, Tool, Turn } from "../models/model.js";
import type { ModelChoice } from "../models/model-spec.js";
import type { RunOptions } from "../runs/options.js";
import type { Grade, ItemKey, Task } from "../runs/records.js";

/** One item of a `Probe` in one language. */
export interface Case<Data = unknown> extends Partial<Pick<ItemKey, "suite" | "cluster" | "condition">> {
  /** Shared by the item's versions in every language. */
  id: string;
  language: string;
  /** What the default solver opens with. A probe with a solver of its own may do without. */
  messages?: Turn[];
  /** The same with the instructions in English, for the remedy that tries that. */
  inEnglish?: Turn[];
  /** The user's further turns. */
  followUps?: string[];
  tools?: Tool[];
  /** Gives a call's result, or ends the trial with undefined, as its absence does. It runs again in every replay. */
  runTool?(
    name: string,
    given: Record<string, unknown>,
    isLastTurn: boolean,
  ): string | undefined | Promise<string | undefined>;
  /** The case's topics. Each gets a gap of its own. */
  tags?: string[];
  /** The case that this is one wording of. The verdict is then about those cases, however they are worded. */
  stratum?: string;
  /** What the scorers need, such as the right answer. */
  data: Data;
}

/** One case, put to one model once. */
export interface Setup<Data = unknown> {
  input: Case<Data>;
  model: Model;
  repeat: number;
  options: RunOptions;
  /** The run's language packs. */
  registry: PackRegistry;
  /** The probe's own settings under the user's, with this repeat's seed. */
  sampling: Sampling;
}

export interface AskOptions extends Pick<Task<object>, "validate" | "placeholder"> {
  /** Names a call that is no turn of the tested conversation, such as `judge`. */
  step?: string;
  /** Makes that call in place of the tested model. */
  model?: ModelChoice;
}

/** A model's reply, with the request that it answers. */
export interface Output {
  request: ModelRequest;
  reply: Reply;
}

/**
 * Makes a call, cached and within the budget. When there is no reply, it throws and the trial is over. A trial
 * is replayed from the cache, so the same replies must lead it to the same calls.
 */
export type Ask = (request: ModelRequest, options?: AskOptions) => Promise<Output>;

/** One case as it is put to one model. Calls through its `ask` are cached, retried and counted. */
export interface Trial<Data = unknown> extends Setup<Data> {
  ask: Ask;
}

/** What a `Scorer` says of one reply. */
export interface Scoring {
  grades: Grade[];
  /** The reply's score, from 0 to 1. Default: the mean of its grades. */
  score?: number | null;
  /** The reply's named scores. Default: one for each grade. */
  scores?: Record<string, number | null>;
  /** What is wrong with the reply as a whole, such as `wrong language`. */
  flags?: string[];
  /** Further fields for its record, which a transcript or a study's own table may show. No card depends on them. */
  details?: object;
}

/** Puts a case to a model, in as many calls as it needs, and returns the model's last output. `chat` is one. */
export type Solver<Data = unknown> = (trial: Trial<Data>) => Promise<Output>;

/** Grades a model's output for one case of a `Probe`. */
export type Scorer<Data = unknown> = (output: Output, trial: Trial<Data>) => Scoring | Promise<Scoring>;

/** A change to how a model is asked. Its trials run beside the plain ones, and scorers see the plain case. */
export interface Remedy {
  /** Added to its records' condition. */
  condition: ItemKey["condition"];
  suits(input: Case, model: Model): boolean;
  wrap<Data>(solver: Solver<Data>): Solver<Data>;
}

/** A measurement: cases, a way of putting each to a model, and ways of grading what comes back. */
export interface Probe<Data = unknown> {
  name: string;
  /** Raise it when the cases or the grading change. */
  version?: number;
  /** The stage of its graded records. Default: its name. */
  stage?: string;
  /** Keep an item's languages together, so that a run that stops early leaves whole items. */
  cases(packs: PackRegistry, options: RunOptions): Case<Data>[] | Promise<Case<Data>[]>;
  /** Default: greedy, and up to 2,048 tokens. */
  sampling?: Sampling;
  /** Default: `chat`. */
  solver?: Solver<Data>;
  scorers: Scorer<Data>[];
  /** The cause of a failed grade that names none. Default: `fails "NAME"`, with the grade's name. */
  cause?: string;
  /** What a model must be able to do. One that cannot is refused before any call. */
  needs?(model: Model): Ability;
  /** Leaves a trial out. */
  skips?(setup: Setup<Data>): boolean;
  /** What a record says when its trial ended before it was graded. */
  ungraded?(setup: Setup<Data>): Scoring;
}

// biome-ignore lint/suspicious/noExplicitAny: probes with different data stand in one list
export type AnyProbe = Probe<any>;
