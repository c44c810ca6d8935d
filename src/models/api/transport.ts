import type { Dispatcher } from "undici";
import { openDispatcher } from "../../data/network.js";

const HEADERS_IN_USE = ["content-type", "retry-after", "retry-after-ms"];

const decoder = new TextDecoder();

/** Where a call goes. Its headers are names and values in turn. */
export interface Target {
  origin: string;
  path: string;
  headers: string[];
}

export interface Received {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

export function targetOf(url: string, headers: Record<string, string>): Target {
  const { origin, pathname, search } = new URL(url);
  return { origin, path: pathname + search, headers: Object.entries(headers).flat() };
}

export function headersOf({ headers }: Received): Headers {
  return new Headers(
    HEADERS_IN_USE.flatMap((name): [string, string][] =>
      name in headers ? [[name, String(headers[name])]] : [],
    ),
  );
}

/** One model's connections. They follow no redirect, which could take a key to another host. */
export class Transport {
  readonly dispatcher: Dispatcher;

  constructor(baseUrl: string) {
    // Node's own limits would end a call at 300 s. The run decides when a call has stalled.
    this.dispatcher = openDispatcher(baseUrl, { headersTimeout: 0, bodyTimeout: 0 });
  }

  /** Goes round `fetch` and Node's streams, which cost more processor time than the rest of a call. */
  post({ origin, path, headers }: Target, body: string, signal?: AbortSignal | null): Promise<Received> {
    return new Promise((resolve, reject) => {
      const received: Received = { status: 0, headers: {}, text: "" };
      const chunks: Buffer[] = [];
      let request: Dispatcher.DispatchController | undefined;
      const abort = (): void => {
        request?.abort(signal?.reason);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      this.dispatcher.dispatch(
        { origin, path, method: "POST", headers, body },
        {
          onRequestStart(controller) {
            request = controller;
            if (signal?.aborted) abort();
          },
          onResponseStart(_, status, given) {
            received.status = status;
            received.headers = given;
          },
          onResponseData: (_, chunk) => void chunks.push(chunk),
          onResponseEnd() {
            signal?.removeEventListener("abort", abort);
            received.text = decoder.decode(Buffer.concat(chunks));
            resolve(received);
          },
          onResponseError(_, error) {
            signal?.removeEventListener("abort", abort);
            // A proxy's refusal is named as an abort, which Anthropic's SDK would report as a timeout.
            reject(error.name === "AbortError" ? new Error(error.message) : error);
          },
        },
      );
    });
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }
}
