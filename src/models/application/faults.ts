/** Classes an application's errors by their status. Their words may be the user's, or those of a provider behind it. */
import { retryAfterMs } from "../../data/retry-after.js";
import { type FaultContext, withoutSecrets } from "../api/faults.js";
import { CallError, type FaultKind } from "../call-error.js";

const LONGEST_SHOWN = 400;

/** A 404 fails only its own call, since it may be about one session or one search. */
function diagnose(status: number, keyAdvice: string): [FaultKind, string?] {
  if (status < 400)
    return [
      "fatal",
      "Redirects are not followed, as they would carry the key. Give the final address, or log in through the headers.",
    ];
  if (status === 401) return ["fatal", keyAdvice];
  if (status === 402) return ["fatal"];
  if (status === 404) return ["request", "Check the url."];
  if (status === 405) return ["fatal", "Check the url and the method."];
  return status >= 500 || [408, 409, 429].includes(status) ? ["transient"] : ["request"];
}

/** A body as a message shows it. */
export function shownBody(body: string, context: FaultContext): string {
  return withoutSecrets(body, context).slice(0, LONGEST_SHOWN) || "(empty)";
}

export function statusFault(
  status: number,
  body: string,
  retryAfter: string,
  context: FaultContext,
): CallError {
  const [kind, advice] = diagnose(status, context.keyAdvice);
  const message = `${context.shownAddress}: ${status} ${shownBody(body, context)}${advice ? ` ${advice}` : ""}`;
  return new CallError(kind, message, {
    status,
    retryAfterMs: retryAfterMs(new Headers({ "retry-after": retryAfter })),
  });
}
