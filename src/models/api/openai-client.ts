import OpenAI, { type APIError } from "openai";
import type { Connection } from "./connection.js";
import { openTransport } from "./transport.js";

class CompatibleClient extends OpenAI {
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

export function openAiClient({ baseUrl, key, provider }: Connection): OpenAI & { close(): Promise<void> } {
  const { options, close } = openTransport();
  const client = new CompatibleClient({
    ...options,
    baseURL: baseUrl,
    apiKey: key ?? "none",
    adminAPIKey: null,
    defaultHeaders: {
      ...(provider !== "openai" && withoutOpenAiHeaders()),
      Authorization: key ? `Bearer ${key}` : null,
    },
  });
  return Object.assign(client, { close });
}
