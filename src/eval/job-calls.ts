import { groupBy } from "../collections.js";
import { ToolsRefused } from "../models/call-error.js";
import { type ModelRequest, userTurnsIn } from "../models/model.js";
import type { Job, Task, TaskResult } from "../runs/records.js";
import { contextOf, exchangeFields } from "../runs/records.js";
import type { Run } from "../runs/run.js";
import type { Ask, AskOptions } from "./probe.js";

/** A call of a job. The turns of its main conversation have no step of their own. */
export interface MadeCall {
  step: string | undefined;
  request: ModelRequest;
  result: TaskResult;
}

function askedIn(request: ModelRequest): string[] {
  const context = contextOf(request);
  return typeof context === "string" ? [context] : userTurnsIn(context);
}

/** Names a call by the user's words alone, since the replies between them differ from session to session. */
function placeOf(step: string | undefined, asked: readonly string[]): string {
  return JSON.stringify([step, asked]);
}

/** Each call's result by its place, with the reply that it got in the conversation's last session. */
function inLastSession(calls: readonly MadeCall[]): Map<string, TaskResult> {
  const results = new Map<string, TaskResult>();
  for (const { step, request, result } of calls) {
    const asked = askedIn(request);
    results.set(placeOf(step, asked), result);
    for (const [index, reply] of (result.reply?.earlierReplies ?? []).entries()) {
      const place = placeOf(step, asked.slice(0, index + 1));
      const earlier = results.get(place);
      if (earlier) results.set(place, { ...earlier, reply });
    }
  }
  return results;
}

/** Gives these calls the stages `STAGE-turn-1`, `STAGE-judge` and so on. */
export function nameSteps(stage: string, calls: readonly MadeCall[]): void {
  for (const [step, ofStep] of groupBy(calls, (call) => call.step)) {
    const isNumbered = step === undefined || ofStep.length > 1;
    for (const [index, { result }] of ofStep.entries()) {
      result.record.step = step ?? "turn";
      result.record.stage = `${stage}-${result.record.step}${isNumbered ? `-${index + 1}` : ""}`;
    }
  }
}

/** Makes the calls of one job, and keeps them for its records. */
export class JobCalls {
  /** Set by a call that got no reply. It is thrown as well, but code that caught it must not go on. */
  stoppedBy: Error | undefined;
  #started: Promise<MadeCall>[] = [];
  #known: Map<string, TaskResult> | undefined;

  constructor(
    private readonly run: Run,
    private readonly perform: Parameters<Job<object>["perform"]>[0],
    private readonly stage: string,
    private readonly task: Pick<Task<object>, "item" | "model" | "isHelper" | "score">,
  ) {}

  readonly ask: Ask = async (request, options = {}) => {
    if (this.stoppedBy) throw this.stoppedBy;
    const calling = this.#call(request, options);
    this.#started.push(calling);
    const { reply, record } = (await calling).result;
    if (reply) return { request, reply };
    this.stoppedBy ??= new Error(record.error);
    throw this.stoppedBy;
  };

  /** Runs code that asks. It is cut short, and gives undefined, when a call gets no reply. */
  async attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
    if (this.stoppedBy) return undefined;
    try {
      const result = await work();
      return this.stoppedBy ? undefined : result;
    } catch (error) {
      if (!this.stoppedBy) throw error;
      return undefined;
    }
  }

  /**
   * Attempts a conversation. An application that was told it again in a new session has replied anew to the earlier
   * turns. The solver then runs once more over those replies, so that the records and grades are all of one session.
   */
  async converse<Result>(solve: () => Promise<Result>): Promise<Result | undefined> {
    const result = await this.attempt(solve);
    if (!result || !this.task.model.application) return result;
    const made = await this.made();
    if (!made.some((call) => call.result.reply?.earlierReplies)) return result;
    this.#known = inLastSession(made);
    this.#started = [];
    const again = await this.attempt(solve);
    this.#known = undefined;
    return again;
  }

  /** A call whose tools were refused never reached the model, and leaves no record. */
  async made(): Promise<MadeCall[]> {
    const made: MadeCall[] = [];
    for (const calling of this.#started) {
      try {
        made.push(await calling);
      } catch (error) {
        if (!(error instanceof ToolsRefused)) throw error;
      }
    }
    return made;
  }

  async #call(
    request: ModelRequest,
    { step, model: helper, validate, placeholder }: AskOptions,
  ): Promise<MadeCall> {
    const [model = this.task.model] = helper ? await this.run.open([helper]) : [];
    const isHelper = this.task.isHelper || helper !== undefined;
    const named = step ?? (helper && "helper");
    const known = this.#known?.get(placeOf(named, askedIn(request)));
    if (known?.reply) {
      const record = { ...known.record, status: known.reply.status, ...exchangeFields(request, known.reply) };
      return { step: named, request, result: { ...known, record } };
    }
    const { item, score } = this.task;
    const task = { item, model, request, isHelper, score, validate, placeholder };
    const result = await this.perform(named ? `${this.stage}-${named}` : this.stage, task);
    return { step: named, request, result };
  }
}
