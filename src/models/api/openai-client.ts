import OpenAI, { type APIError } from "openai";
import { tryParseJson } from "../../data/json.js";
import type { Connection } from "./connection.js";
import { openTransport } from "./transport.js";

export class CompatibleClient extends OpenAI {
  readonly #transport: ReturnType<typeof openTransport>;
  readonly #targets = new Map<string, ReturnType<OpenAI["buildRequest"]>>();

  constructor({ baseUrl, key, provider }: Connection, transport = openTransport()) {
    super({
      ...transport.options,
      baseURL: baseUrl,
      apiKey: key ?? "none",
      adminAPIKey: null,
      defaultHeaders: {
        ...(provider !== "openai" && withoutOpenAiHeaders()),
        Authorization: key ? `Bearer ${key}` : null,
      },
    });
    this.#transport = transport;
  }

  /** As `post`, but the address and headers are built once for a path: that took a tenth of a call's processor time. */
  async postJson(path: string, body: object, signal?: AbortSignal): Promise<unknown> {
    const target = this.#targets.get(path) ?? this.buildRequest({ method: "post", path, body: {} });
    this.#targets.set(path, target);
    const { url, req } = await target;
    const init = { method: "POST", headers: req.headers, body: JSON.stringify(body), signal };
    const response = await this.#transport.options.fetch(url, init);
    const text = await response.text();
    const answer = tryParseJson(text);
    if (response.ok) return answer;
    throw this.makeStatusError(
      response.status,
      answer as object,
      answer ? undefined : text,
      response.headers,
    );
  }

  close(): Promise<void> {
    return this.#transport.close();
  }

  /** The SDK looks for the cause under `error`, where vLLM and DeepInfra do not always put it. */
  protected override makeStatusError(
    status: number,
    body: object,
    message: string | undefined,
    headers: Headers,
  ): APIError {
    const nested = (body as { error?: unknown } | undefined)?.error ? body : { error: body };
    return super.makeStatusError(status, nested, message, headers);
  }
}

/** The SDK would otherwise send the user's OpenAI account ids and headers to every provider. */
function withoutOpenAiHeaders(): Record<string, null> {
  const custom = process.env.OPENAI_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm) ?? [];
  const names = ["OpenAI-Organization", "OpenAI-Project", ...custom];
  return Object.fromEntries(names.map((name) => [name.trim(), null]));
}
