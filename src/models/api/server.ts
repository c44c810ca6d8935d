import { APIError } from "openai/error";
import { tryParseJson } from "../../data/json.js";
import { Adjuster } from "./adjustments.js";
import type { Connection } from "./connection.js";
import { checkedBody, toCallError } from "./faults.js";
import { callerHeaders } from "./openai-headers.js";
import { TO_RESPONSES } from "./openai-responses.js";
import { CHAT_FIXES } from "./request-fixes.js";
import type { Received, Target } from "./transport.js";
import { headersOf, Transport, targetOf } from "./transport.js";

const JSON_TYPE = "application/json";

/** OpenAI puts the cause under `error`, where vLLM and DeepInfra do not always. Gemini sends a list. */
function refusalIn(received: Received): APIError {
  const { status, text } = received;
  const parsed = tryParseJson(text);
  const body: { error?: object } | undefined = Array.isArray(parsed) ? parsed[0] : parsed;
  return new APIError(status, body?.error || body, text, headersOf(received));
}

/** An OpenAI-compatible server. */
export class Server {
  readonly connection: Connection;
  readonly transport: Transport;
  readonly adjuster: Adjuster;
  readonly rawTextAdjuster = new Adjuster();
  readonly #targets = new Map<string, Target>();

  constructor(connection: Connection) {
    this.connection = connection;
    this.transport = new Transport(connection.baseUrl);
    // Ollama is asked in a layout of its own.
    this.adjuster = new Adjuster(
      connection.provider === "ollama" ? CHAT_FIXES : [...CHAT_FIXES, TO_RESPONSES],
    );
  }

  /** The address of one of the server's own endpoints, which lie outside `/v1`. */
  nativeUrl(path: string): string {
    return `${this.connection.baseUrl.replace(/\/v1$/, "")}${path}`;
  }

  /** Posts to a path under the base URL, or to a `nativeUrl`. Every failure is a `CallError`. */
  async post<Answer>(path: string, body: object, signal?: AbortSignal): Promise<Answer> {
    const target = this.#targets.get(path) ?? this.#addTarget(path);
    try {
      const received = await this.transport.post(target, JSON.stringify(body), signal);
      if (received.status >= 300) throw refusalIn(received);
      return checkedBody<Answer>(received.text, this.connection);
    } catch (error) {
      throw toCallError(error, this.connection);
    }
  }

  #addTarget(path: string): Target {
    const headers = { accept: JSON_TYPE, "content-type": JSON_TYPE, ...callerHeaders(this.connection) };
    const target = targetOf(path.startsWith("/") ? this.connection.baseUrl + path : path, headers);
    this.#targets.set(path, target);
    return target;
  }
}
