import { IncompleteError, InputError } from "../errors.js";
import type { CallError } from "../models/call-error.js";
import type { Model } from "../models/model.js";
import type { Call } from "./call.js";

/** A run stops after so many. One that has fewer calls is judged at its end, unless they are too few to tell. */
const CALLS = { watched: 32, fewest: 10 };
/** Such as a request's id or a time, which differ between faults of one cause. */
const IDENTIFIER = /(?=[\w:.-]*\d)[\w:.-]{8,}/g;

/**
 * Notices a model whose first calls all fail in the same way. They are the first to leave, and not to return,
 * since a bad prompt is turned down long before a good one is answered.
 */
export class FirstCalls {
  readonly #faults = new Map<Model, Map<string, CallError | undefined>>();
  readonly #answered = new Set<Model>();

  noteStart({ model, key }: Call): void {
    const faults = this.#faults.get(model) ?? new Map();
    if (faults.size < CALLS.watched) this.#faults.set(model, faults.set(key, undefined));
  }

  /** A cached reply counts too: what is left of a run may be just the prompts that fail. */
  noteReply(model: Model): void {
    this.#answered.add(model);
  }

  noteFault(model: Model, key: string, fault: CallError): void {
    const faults = this.#faults.get(model);
    if (faults?.has(key)) faults.set(key, fault);
  }

  reasonToStop({ hasEnded = false } = {}): Error | undefined {
    for (const [model, faults] of this.#faults) {
      if (this.#answered.has(model) || faults.size < (hasEnded ? CALLS.fewest : CALLS.watched)) continue;
      const [first] = faults.values();
      const causes = new Set(
        [...faults.values()].map((fault) => fault?.problem ?? fault?.message.replace(IDENTIFIER, "")),
      );
      if (!first || causes.size > 1) continue;
      const message =
        `The first ${faults.size} calls to ${model.label} all failed in the same way: ${first.message}\n` +
        "If those prompts alone are at fault, add --keep-going.";
      return first.kind === "request" ? new InputError(message) : new IncompleteError(message);
    }
    return undefined;
  }
}
