import { headersOf, type Received, type Transport, targetOf } from "./transport.js";

const LONGEST_TIMER = 2 ** 31 - 1;

/** A response whose body has been read already, which spares it a web stream. */
class WholeResponse extends Response {
  readonly #text: string;

  constructor(received: Received) {
    super(null, { status: received.status, headers: headersOf(received) });
    this.#text = received.text;
  }

  override async text(): Promise<string> {
    return this.#text;
  }

  override async json(): Promise<unknown> {
    return JSON.parse(this.#text);
  }
}

/** Has either provider's SDK use a model's own connections. The run retries and times out, so the SDK must not. */
export function sdkOptions(transport: Transport) {
  async function fetchOver(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
    const { body, headers, signal } = init;
    if (typeof body !== "string")
      return fetch(url, { ...init, redirect: "manual", dispatcher: transport.dispatcher } as RequestInit);
    const target = targetOf(String(url), Object.fromEntries(new Headers(headers)));
    return new WholeResponse(await transport.post(target, body, signal));
  }
  return { maxRetries: 0, timeout: LONGEST_TIMER, logLevel: "off", fetch: fetchOver } as const;
}
