import { Adjuster, type Body } from "./adjustments.js";
import type { Connection } from "./connection.js";
import { checkedBody, guarded } from "./faults.js";
import type { CompatibleClient } from "./openai-client.js";

/** An OpenAI-compatible server, reached through the official SDK. */
export class Server {
  readonly connection: Connection;
  readonly adjuster = new Adjuster();
  #client: Promise<CompatibleClient> | undefined;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  /** The SDK loads at the first call, so a run that is all cached never waits for it. */
  client(): Promise<CompatibleClient> {
    this.#client ??= import("./openai-client.js").then(
      (module) => new module.CompatibleClient(this.connection),
    );
    return this.#client;
  }

  async close(): Promise<void> {
    await (await this.#client)?.close();
  }

  /** The address of one of the server's own endpoints, which lie outside `/v1`. */
  nativeUrl(path: string): string {
    return `${this.connection.baseUrl.replace(/\/v1$/, "")}${path}`;
  }

  /** Posts to a path under the base URL, or to a `nativeUrl`. Every failure is a `CallError`. */
  post<Answer>(path: string, body: object, signal?: AbortSignal): Promise<Answer> {
    const post = async (sent: object): Promise<Answer> => {
      const client = await this.client();
      const answer = await guarded(this.connection, () => client.postJson(path, sent, signal));
      return checkedBody(answer as Answer, this.connection);
    };
    return path === "/chat/completions" ? this.adjuster.send(body as Body, post) : post(body);
  }
}
