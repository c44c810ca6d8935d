import { isRecord, tryParseJson } from "../../data/json.js";
import { retryAfterMs } from "../../data/retry-after.js";
import { InputError, messageOf } from "../../errors.js";
import { CallError, type FaultKind } from "../call-error.js";
import type { Reply } from "../model.js";
import { malformedCall } from "../tool-format.js";
import type { Connection } from "./connection.js";

/** What both SDKs' errors carry. */
interface SdkError {
  status?: number;
  code?: unknown;
  type?: unknown;
  /** The setting that OpenAI refuses, which its message does not always name. */
  param?: unknown;
  /** The body's own account. OpenRouter puts what the model's host said in `raw`. */
  error?: { metadata?: { raw?: unknown } };
  headers?: Headers;
  cause?: unknown;
}

const LONGEST_MESSAGE = 500;
export const SHORTEST_SECRET = 6;

// Providers give these causes under statuses that mean other things too: 400 and 429.
const NO_CREDIT =
  /insufficient_quota|billing_(?:error|hard_limit|not_active)|credit.balance|API usage limits|(?:spend|usage)_limit_(?:exceeded|reached)|key limit exceeded/i;
const NO_ACCESS = /organization_on_hold|organization has been disabled|country\b.* not supported/i;
const NO_MODEL =
  /model_not_found|not a valid model|invalid model|(?:unknown|no such) model|model \S+ (?:not found|does not exist)/i;
const NO_KEY = /invalid_api_key|authentication_error|API key not valid/i;
const MODERATED =
  /content_filter|content_policy|content (?:management|filtering) policy|was flagged|invalid_prompt|bio_policy/i;
const UNFINISHED = /could not finish the message because max_tokens/i;
/** Some versions of Ollama say this under a 500. */
const TOO_LONG = /input length exceeds the context length|exceeds the available context size/i;
export const NO_HOST = /No endpoints found that can handle the requested parameters/i;
export const NEEDS_RESPONSES =
  /(?:in|use) (?:the )?\/?v1\/responses|not a chat model|chatCompletion operation does not work/i;
const NO_TOOLS =
  /does not support tools|No endpoints found that support tool use|tools is not supported in this model/i;
/** How Ollama, llama.cpp, Groq and gateways to Gemini say that they could not read what the model wrote. */
const MALFORMED_CALL =
  /error parsing tool call|XML syntax error|expected element type <function>|Failed to parse input at pos \d+: <tool_call>|Failed to call a function|tool_use_failed|malformed_function_call/i;

const UNREACHABLE = new Set([
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "UND_ERR_CONNECT_TIMEOUT",
]);
const BAD_TLS = /CERT|^ERR_SSL|^UNABLE_TO_VERIFY/;

function diagnose(status: number | undefined, said: string, keyAdvice: string): [FaultKind, string?] {
  // This comes first, since it quotes the model, whose words might match any of the others.
  if (MALFORMED_CALL.test(said)) return ["request"];
  if (status === 402 || NO_CREDIT.test(said)) return ["fatal", "The account's quota or credit is used up."];
  if (status === 401 || NO_KEY.test(said)) return ["fatal", keyAdvice];
  if (NO_ACCESS.test(said)) return ["fatal"];
  if (NO_HOST.test(said))
    return ["fatal", "No host of this model takes all that the request needs, such as token probabilities."];
  if (TOO_LONG.test(said) || NO_TOOLS.test(said)) return ["request"];
  // The Responses API reports its filter inside a 200.
  if (status === undefined && MODERATED.test(said)) return ["request"];
  if (status === undefined || status >= 500 || [408, 409, 429].includes(status)) return ["transient"];
  if (status < 400)
    return ["fatal", "Redirects are not followed, as they would carry the key. Give the final address."];
  if (status === 404 || status === 405 || NO_MODEL.test(said)) {
    return ["fatal", "Check the model's name and the address."];
  }
  // A 403 too, which a firewall gives for the words of one prompt. One for every call stops the run like any such fault.
  return ["request"];
}

function rootCause(error: unknown): unknown {
  const cause = (error as SdkError | undefined)?.cause;
  return cause ? rootCause(cause) : error;
}

/** What a fault's message may say of its server, and what it must not. */
export type FaultContext = Pick<Connection, "shownAddress" | "secrets" | "keyAdvice">;

/** A server may repeat a secret as it stood in an address, or escaped as JSON. */
function spellingsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  return [secret, encodeURIComponent(secret), inJson, inJson.replaceAll("/", "\\/")];
}

/** A server's words on one line, without any secret that it has repeated. */
export function withoutSecrets(text: string, { secrets }: FaultContext): string {
  return secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .flatMap(spellingsOf)
    .reduce((rest, secret) => rest.replaceAll(secret, "[key]"), text)
    .replace(/\s+/g, " ")
    .trim();
}

/** Classes whatever a provider's call threw. */
export function toCallError(error: unknown, context: FaultContext): CallError {
  const { shownAddress, keyAdvice } = context;
  if (error instanceof CallError) return error;
  const { status, headers } = (error ?? {}) as SdkError;
  const cause = status ? error : rootCause(error);
  const { code, type, param, error: body } = (cause ?? {}) as SdkError;
  const name = typeof code === "string" ? code : "";
  const text = messageOf(cause);
  const raw = body?.metadata?.raw;
  const details = [name || type, param, isRecord(raw) ? JSON.stringify(raw) : raw].filter(
    (detail) => typeof detail === "string" && !text.includes(detail),
  );
  const said = withoutSecrets(details.length > 0 ? `${text} (${details.join(": ")})` : text, context);
  const [kind, advice] = diagnose(status, `${said} ${type ?? ""}`, keyAdvice);
  return new CallError(
    kind,
    `${shownAddress}: ${said.slice(0, LONGEST_MESSAGE)}${advice ? ` ${advice}` : ""}`,
    {
      status,
      retryAfterMs: retryAfterMs(headers),
      unreachable: UNREACHABLE.has(name) || BAD_TLS.test(name),
      refusesTools: NO_TOOLS.test(said),
    },
  );
}

/** Classes an error that came in a body: inside a 200, or as one result of a batch. */
export function reportedFault(error: unknown, connection: FaultContext, status?: number): CallError {
  const { message, code, type, param } = isRecord(error)
    ? error
    : ({ message: error } as Record<string, unknown>);
  const reported = Object.assign(new Error(String(message ?? JSON.stringify(error))), {
    status: status ?? (Number(code) >= 400 && Number(code) < 500 ? Number(code) : undefined),
    code,
    type,
    param,
    error,
  });
  return toCallError(reported, connection);
}

/** The body of a 200, unless it is not JSON or holds an error. It may be given as text. */
export function checkedBody<Answer>(given: Answer | string, connection: Connection): Answer {
  const body = typeof given === "string" ? (tryParseJson(given) as Answer) : given;
  if (typeof body !== "object" || body === null) {
    throw new CallError("transient", `${connection.shownAddress}: the reply is not JSON.`);
  }
  const { error, choices } = body as { error?: unknown; choices?: { error?: unknown }[] };
  const reported = error || choices?.[0]?.error;
  if (reported) throw reportedFault(reported, connection);
  return body;
}

/** Some providers give as an error what is the model's outcome: a malformed call, a cut-off reply or a filter's refusal. */
export function outcomeIn(fault: unknown): Reply | undefined {
  if (!(fault instanceof CallError) || fault.kind !== "request") return undefined;
  if (MALFORMED_CALL.test(fault.message))
    return { status: "answered", text: "", toolCalls: [malformedCall(fault.message.replace(/^\S+: /, ""))] };
  if (UNFINISHED.test(fault.message)) return { status: "truncated", text: "" };
  return MODERATED.test(fault.message) ? { status: "refused", text: "" } : undefined;
}

/** Runs SDK calls so that every failure is a `CallError`. */
export async function guarded<Result>(
  connection: FaultContext,
  call: () => PromiseLike<Result>,
): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    throw error instanceof InputError ? error : toCallError(error, connection);
  }
}
