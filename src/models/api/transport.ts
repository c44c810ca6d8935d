import { Agent, request } from "undici";

const HEADERS_IN_USE = ["content-type", "retry-after", "retry-after-ms"];
const LONGEST_TIMER = 2 ** 31 - 1;

/** A response whose body has been read already, which spares it a web stream. */
class WholeResponse extends Response {
  readonly #text: string;

  constructor(text: string, init: ResponseInit) {
    super(null, init);
    this.#text = text;
  }

  override async text(): Promise<string> {
    return this.#text;
  }

  override async json(): Promise<unknown> {
    return JSON.parse(this.#text);
  }
}

/**
 * `fetch` for the SDKs. It follows no redirect, which could take a key to another host. JSON posts go round
 * Node's `fetch`, whose streams cost more processor time than the rest of a call.
 */
async function send(
  dispatcher: Agent,
  url: string | URL | Request,
  init: RequestInit = {},
): Promise<Response> {
  const { body, signal } = init;
  if (typeof body !== "string") return fetch(url, { ...init, redirect: "manual", dispatcher } as RequestInit);
  const headers = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
  const answer = await request(String(url), { method: "POST", headers, body, signal, dispatcher });
  const received = HEADERS_IN_USE.flatMap((name): [string, string][] =>
    name in answer.headers ? [[name, String(answer.headers[name])]] : [],
  );
  return new WholeResponse(await answer.body.text(), { status: answer.statusCode, headers: received });
}

/** One model's connections, as client options for both SDKs. The run retries and times out, so they must not. */
export function openTransport() {
  // Node's own limits would end a call at 300 s. The run decides when a call has stalled.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const options = {
    maxRetries: 0,
    timeout: LONGEST_TIMER,
    logLevel: "off",
    fetch: send.bind(null, dispatcher),
  } as const;
  return { options, close: () => dispatcher.destroy() };
}
