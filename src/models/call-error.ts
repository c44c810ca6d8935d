import { InputError } from "../errors.js";

/**
 * - `transient`: worth another attempt.
 * - `request`: this request will never work, but others may.
 * - `fatal`: no request will work, so the run stops.
 */
export type FaultKind = "transient" | "request" | "fatal";

interface FaultDetails {
  status?: number;
  retryAfterMs?: number;
  unreachable?: boolean;
  refusesTools?: boolean;
  problem?: string;
}

/** Thrown by `ask` for a served model that takes no tools. It stops the run, unless the solver can do without them. */
export class ToolsRefused extends InputError {}

/**
 * What a `Model` throws when a call fails. Its `kind` is `transient` to have the call retried, `request` to
 * fail this call alone, or `fatal` to stop the run.
 */
export class CallError extends Error {
  override name = "CallError";
  readonly kind: FaultKind;
  /** The HTTP status with which the provider turned the call down. */
  readonly status?: number;
  /** How long the provider asked us to wait. */
  readonly retryAfterMs?: number;
  /** No connection was made. */
  readonly unreachable?: boolean;
  /** The server takes no tools for this model. */
  readonly refusesTools?: boolean;
  /** What went wrong, where the message also shows a body that differs from call to call. */
  readonly problem?: string;

  constructor(kind: FaultKind, message: string, details: FaultDetails = {}) {
    super(message);
    this.kind = kind;
    this.status = details.status;
    this.retryAfterMs = details.retryAfterMs;
    this.unreachable = details.unreachable;
    this.refusesTools = details.refusesTools;
    this.problem = details.problem;
  }

  /** False when the call was turned down or never arrived. Otherwise the provider may have done the work. */
  get mayBeBilled(): boolean {
    return this.status === undefined && !this.unreachable;
  }
}
