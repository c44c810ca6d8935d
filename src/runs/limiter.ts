import { setTimeout as sleep } from "node:timers/promises";

const CUT = 0.7;
const GROWTH_PER_REPLY = 0.2;
/** The bound also grows by one in this time, or a few stalled calls could hold up all the others. */
const GROWTH_MS = 1000;
/** How long a result waits for others. The calls that wait their turn must last the server that long. */
const GROUP_WAIT = { shareOfLatency: 0.4, mostMs: 25 };

/**
 * Lets a bounded number of calls run at once, first come first served. The bound falls when the server is
 * overloaded, and climbs back with each reply.
 */
export class Limiter {
  readonly #most: number;
  readonly #waiting: (() => void)[] = [];
  #limit: number;
  #running = 0;
  #cuts = 0;
  #timer: NodeJS.Timeout | undefined;
  #group: Promise<void> | undefined;

  constructor(most: number) {
    this.#most = most;
    this.#limit = most;
  }

  /**
   * While other calls wait their turn, results come back in groups. The next requests then leave before any reply is
   * graded, and grading many in a row takes less processor time.
   */
  async run<Result>(job: () => Promise<Result>, isOverload: (error: unknown) => boolean): Promise<Result> {
    if (this.#hasRoom()) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    const cutsAtStart = this.#cuts;
    const started = performance.now();
    let result: Result;
    try {
      result = await job();
      this.#grow(GROWTH_PER_REPLY);
    } catch (error) {
      // Calls that left together are turned away together, which is one sign of overload and not many.
      if (isOverload(error) && cutsAtStart === this.#cuts) this.#cut();
      throw error;
    } finally {
      this.#running--;
      this.#admit();
    }
    if (this.#waiting.length > 0) await this.#joinGroup(performance.now() - started);
    return result;
  }

  #joinGroup(latencyMs: number): Promise<void> {
    this.#group ??= sleep(Math.min(GROUP_WAIT.mostMs, latencyMs * GROUP_WAIT.shareOfLatency)).then(() => {
      this.#group = undefined;
    });
    return this.#group;
  }

  #cut(): void {
    this.#limit = Math.max(1, this.#limit * CUT);
    this.#cuts++;
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#grow(1), GROWTH_MS).unref();
  }

  #grow(step: number): void {
    this.#limit = Math.min(this.#most, this.#limit + step);
    if (this.#limit === this.#most) clearInterval(this.#timer);
    this.#admit();
  }

  #admit(): void {
    for (; this.#waiting.length > 0 && this.#hasRoom(); this.#running++) this.#waiting.shift()?.();
  }

  #hasRoom(): boolean {
    return this.#running + 1 <= this.#limit;
  }
}
