import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { IncompleteError, InputError } from "../errors.js";
import { CallError } from "../models/call-error.js";
import type { Model } from "../models/model.js";
import type { CallOptions } from "./options.js";

const DEFAULT_RETRIES = 6;
const LONGEST_WAIT_MS = 3_600_000;
/** How long a stopped run waits for replies that are on their way, and paid for. */
const GRACE_MS = 2000;

function backoffMs(retry: number): number {
  return Math.min(30_000, 500 * 2 ** retry) * (0.5 + Math.random() / 2);
}

/** The one layer of retries and time limits, and the switch that stops them all. */
export class Attempts {
  readonly retries: number;
  readonly #stop = new AbortController();
  readonly #running = new Set<(reason: unknown) => void>();
  readonly #reached = new Set<Model>();
  #grace: NodeJS.Timeout | undefined;

  constructor({ retries = DEFAULT_RETRIES }: CallOptions) {
    this.retries = retries;
    setMaxListeners(0, this.#stop.signal);
  }

  throwIfStopped(): void {
    this.#stop.signal.throwIfAborted();
  }

  /** No further attempt starts, and those under way are soon ended. They throw `reason`. */
  stop(reason: unknown): void {
    if (this.#stop.signal.aborted) return;
    this.#stop.abort(reason);
    const endAll = (): void => {
      for (const end of this.#running) end(reason);
    };
    if (this.#running.size > 0) this.#grace = setTimeout(endAll, GRACE_MS);
  }

  async pause(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.#stop.signal }).catch(() => this.throwIfStopped());
  }

  /** One attempt, which counts as stalled after `seconds`. */
  async once<Result>(
    seconds: number | undefined,
    attempt: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const controller = new AbortController();
    let reject: (reason: unknown) => void;
    const end = (reason: unknown): void => {
      controller.abort(reason);
      // A model of the user's own may ignore its signal.
      reject(reason);
    };
    const giveUp = (): void =>
      end(new CallError("transient", `No reply within ${seconds} s. --timeout sets that limit.`));
    const timer = seconds === undefined ? undefined : setTimeout(giveUp, seconds * 1000);
    this.#running.add(end);
    try {
      return await new Promise((resolve, fail) => {
        reject = fail;
        attempt(controller.signal).then(resolve, fail);
      });
    } catch (error) {
      controller.signal.throwIfAborted();
      throw error;
    } finally {
      clearTimeout(timer);
      this.#running.delete(end);
      if (this.#running.size === 0) clearTimeout(this.#grace);
    }
  }

  /** Throws `CallError` when this one call failed for good, and anything else when the run must stop. */
  async persist<Result>(model: Model, attempt: () => Promise<Result>): Promise<Result> {
    for (let retry = 0; ; retry++) {
      this.throwIfStopped();
      try {
        const result = await attempt();
        this.#reached.add(model);
        return result;
      } catch (error) {
        const reason = this.#reasonToStop(model, error);
        if (reason) this.stop(reason);
        this.throwIfStopped();
        const fault = error as CallError;
        if (fault.kind === "request" || retry >= this.retries) throw fault;
        await this.pause(fault.retryAfterMs ?? backoffMs(retry));
      }
    }
  }

  #reasonToStop(model: Model, error: unknown): unknown {
    if (!(error instanceof CallError)) return error;
    const cause = `${model.label}: ${error.message}`;
    if (error.kind === "fatal") return new InputError(cause);
    // A server that has answered before may be restarting.
    if (!error.unreachable) this.#reached.add(model);
    if (!this.#reached.has(model)) {
      return new InputError(`${cause}. Check the address, and that the server is running.`);
    }
    const wait = error.retryAfterMs ?? 0;
    if (wait <= LONGEST_WAIT_MS) return undefined;
    const hours = (wait / 3_600_000).toFixed(1);
    return new IncompleteError(
      `${cause} It asks for a wait of ${hours} hours. Then run the same command to resume.`,
    );
  }
}
