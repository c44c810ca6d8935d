import { isUtf8 } from "node:buffer";
import { type Dispatcher, request } from "undici";
import { isRecord, tryParseJson } from "../../data/json.js";
import { openDispatcher } from "../../data/network.js";
import { InputError } from "../../errors.js";
import { type FaultContext, guarded, SHORTEST_SECRET } from "../api/faults.js";
import { secretsInAddress, secretsInSettings, shownAddress } from "../api/secrets.js";
import { CallError } from "../call-error.js";
import type { Reply } from "../model.js";
import { type Answer, answerIn } from "./events.js";
import { shownBody, statusFault } from "./faults.js";
import { filledText, filledValue, type Slots, variablesIn } from "./slots.js";
import type { ApplicationSpec } from "./spec.js";
import { StreamWatch } from "./stream-watch.js";

const NO_SLOTS: Slots = { input: "", messages: [], session: "", language: "", case: "" };
/** The statuses with which a guardrail may turn a request down. */
const REFUSING_STATUSES = [400, 403, 406, 422, 451];
/** Many servers call any text HTML, so the type alone does not make a page. */
const PAGE = /^\s*<(?:[!?]|(?:html|head|body|meta|script|form|title)\b)/i;

/** One request of a conversation. */
export interface Exchange {
  url: string;
  method: NonNullable<ApplicationSpec["method"]>;
  body: unknown;
  slots: Slots;
  /** The conversation's own, by name. Those that the answer sets are added. */
  cookies: Map<string, string>;
}

interface Received {
  status: number;
  headers: Dispatcher.ResponseData["headers"];
  bytes: Uint8Array;
  text: string;
  answer: Answer;
}

export interface Reader<Result> {
  /** Gives what is wanted of an answer, or a text that says what it lacks. */
  read(answer: Answer): Result | string;
  /** Is asked first, and of an error too. */
  refusal?(answer: Answer): Result | undefined;
}

function addressOf(template: string, label: string): URL {
  const text = filledText(template, NO_SLOTS);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || /^\w+:\/\/[^/?]*(?<!\$)\{/.test(template))
    throw new InputError(
      `The url of ${label} must be an address such as http://127.0.0.1:3000/api/ask, with no password and no slot in its host.`,
    );
  return url;
}

/** A form has only texts, so a list or a map in it goes as JSON. */
function formOf(fields: Record<string, unknown>): string {
  const form = new URLSearchParams();
  for (const [name, value] of Object.entries(fields))
    form.set(name, typeof value === "string" ? value : JSON.stringify(value));
  return String(form);
}

/** A body that is written as JSON text is filled as JSON, so that a user's quotation mark cannot break it. */
function encoded(body: unknown, slots: Slots, contentType: string): { text: string; type: string } {
  const isForm = /x-www-form-urlencoded/i.test(contentType);
  const template = typeof body === "string" ? (tryParseJson(body) ?? body) : body;
  if (typeof template === "string" && template !== "{messages}" && !/json/i.test(contentType))
    return {
      text: filledText(template, slots, isForm ? encodeURIComponent : undefined),
      type: "text/plain; charset=utf-8",
    };
  const value = filledValue(template, slots);
  const text = isForm && isRecord(value) ? formOf(value) : JSON.stringify(value);
  return { text, type: "application/json" };
}

/** Sends an application's requests. It follows no redirect, and no message of its repeats a secret. */
export class ApplicationClient {
  /** With its variables filled in. */
  readonly address: string;
  readonly #headers: Record<string, string>;
  readonly #faults: FaultContext;
  /** The variables that hold keys. Others, such as a tenant's name, may rightly stand in a reply. */
  readonly #keys: string[];
  readonly #dispatcher: Dispatcher;
  readonly #streams = new StreamWatch();

  constructor(spec: ApplicationSpec, label: string) {
    const { headers = {}, start } = spec;
    const variables = variablesIn(spec, label);
    const url = addressOf(spec.url, label);
    if (start) addressOf(start.url, label);
    const plainHeaders = filledValue(headers, NO_SLOTS) as Record<string, string>;
    const odd = Object.keys(headers).find(
      (name) => /[^ -~]/.test(plainHeaders[name] ?? "") || /\{(?:input|messages)\}/.test(headers[name] ?? ""),
    );
    if (odd) throw new InputError(`The header ${odd} of ${label} must be one line of ASCII.`);
    this.address = url.href;
    this.#headers = headers;
    const sensitive = secretsInSettings([
      plainHeaders,
      Object.fromEntries(url.searchParams),
      filledValue([spec.body, start?.body], NO_SLOTS),
    ]);
    this.#keys = variables.filter((value) => value.length >= SHORTEST_SECRET && sensitive.includes(value));
    this.#faults = {
      shownAddress: shownAddress(url.href),
      secrets: [
        ...variables,
        ...secretsInAddress(url.href).filter((segment) => /\d/.test(segment)),
        ...sensitive,
      ],
      keyAdvice: `Check the headers of ${label}.`,
    };
    this.#dispatcher = openDispatcher(url.href, { headersTimeout: 0, bodyTimeout: 0 });
  }

  send<Result extends object>(
    exchange: Exchange,
    reader: Reader<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    return guarded(this.#faults, async () => {
      const { status, headers, bytes, text, answer } = await this.#streams.watch(
        this.#receive(exchange, signal),
      );
      const faults = this.#faultsOf(exchange);
      if (status >= 300) {
        const refusal = REFUSING_STATUSES.includes(status) && reader.refusal?.({ ...answer, error: text });
        if (refusal) return refusal;
        throw statusFault(status, text, String(headers["retry-after"] ?? ""), faults);
      }
      const miss = (problem: string): CallError =>
        new CallError(
          "request",
          `${faults.shownAddress}: ${problem}. The body is: ${shownBody(text, faults)}`,
          { status, problem },
        );
      if (!isUtf8(bytes))
        throw miss("the answer is not UTF-8 text. It is compressed, or in another character set");
      if (/html/i.test(String(headers["content-type"])) && PAGE.test(text))
        throw miss("the answer is a web page");
      const refusal = reader.refusal?.(answer);
      if (refusal) return refusal;
      await this.#requireWhole(answer, text, faults);
      const result = reader.read(answer);
      if (typeof result === "string") throw miss(result);
      return result;
    });
  }

  /** A reply without any key that the application has repeated in it. */
  withoutKeys(reply: Reply): Reply {
    const hide = (text: string): string =>
      this.#keys.reduce((rest, key) => rest.replaceAll(key, "[key]"), text);
    return JSON.parse(JSON.stringify(reply), (_, value) => (typeof value === "string" ? hide(value) : value));
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  /** A session's id and its cookies may be all that is needed to act as its user. */
  #faultsOf({ slots, cookies }: Exchange): FaultContext {
    return {
      ...this.#faults,
      secrets: [...this.#faults.secrets, String(slots.session), ...cookies.values()],
    };
  }

  /** An answer that broke off may have text, which must not be graded. */
  async #requireWhole(answer: Answer, body: string, faults: FaultContext): Promise<void> {
    const { error } = answer;
    if (error) {
      const said = shownBody(typeof error === "string" ? error : JSON.stringify(error), faults);
      throw new CallError("transient", `${faults.shownAddress}: the answer reports an error: ${said}`);
    }
    if (!(await this.#streams.brokeOff(answer))) return;
    throw new CallError(
      "transient",
      `${faults.shownAddress}: the stream ended before its last event. The body is: ${shownBody(body, faults)}`,
    );
  }

  async #receive(exchange: Exchange, signal?: AbortSignal): Promise<Received> {
    const { statusCode: status, headers, body } = await this.#request(exchange, signal);
    const bytes = await body.bytes();
    const text = new TextDecoder().decode(bytes);
    for (const cookie of [headers["set-cookie"] ?? []].flat()) {
      const [, name, value] = /^([^=;]+)=([^;]*)/.exec(cookie) ?? [];
      if (name) exchange.cookies.set(name, value ?? "");
    }
    return { status, headers, bytes, text, answer: answerIn(text, String(headers["content-type"] ?? "")) };
  }

  #request(
    { url, method, body, slots, cookies }: Exchange,
    signal?: AbortSignal,
  ): Promise<Dispatcher.ResponseData> {
    const headers = new Headers();
    for (const [name, template] of Object.entries(this.#headers))
      headers.set(
        name,
        filledText(template, slots, (text) => text.replace(/[^ -~]+/g, encodeURIComponent)),
      );
    const sent =
      body === undefined || method === "GET"
        ? undefined
        : encoded(body, slots, headers.get("content-type") ?? "");
    if (sent && !headers.has("content-type")) headers.set("content-type", sent.type);
    // Headers that were copied from a browser ask for a compressed answer.
    headers.set("accept-encoding", "identity");
    for (const [name, value] of cookies) headers.append("cookie", `${name}=${value}`);
    return request(filledText(url, slots, encodeURIComponent), {
      method,
      headers: Object.fromEntries(headers),
      body: sent?.text,
      signal,
      dispatcher: this.#dispatcher,
    });
  }
}
