import { on } from "node:events";
import { type MessagePort, Worker } from "node:worker_threads";
import { InputError } from "../errors.js";
import { packagePath } from "../installation.js";

/** How far a worker may run ahead of its reader, which bounds the memory in between. */
const BATCHES_AHEAD = 128;

type Message<Batch> = { batch: Batch } | { refusal: string } | "done";

/** Runs a script of this package on another core, and yields what it gives to `sendAhead`. */
export async function* readAhead<Batch>(script: string, workerData: unknown): AsyncGenerator<Batch> {
  const worker = new Worker(packagePath(script), { workerData, execArgv: [] });
  try {
    for await (const [message] of on(worker, "message") as AsyncIterable<[Message<Batch>]>) {
      if (message === "done") return;
      if ("refusal" in message) throw new InputError(message.refusal);
      worker.postMessage("taken");
      yield message.batch;
    }
  } finally {
    await worker.terminate();
  }
}

export async function sendAhead<Batch>(port: MessagePort, batches: AsyncIterable<Batch>): Promise<void> {
  const send = (message: Message<Batch>): void => port.postMessage(message);
  const taken = on(port, "message");
  let sent = 0;
  try {
    for await (const batch of batches) {
      if (++sent > BATCHES_AHEAD) await taken.next();
      send({ batch });
    }
    send("done");
  } catch (error) {
    // An error loses its class on the way to another thread.
    if (!(error instanceof InputError)) throw error;
    send({ refusal: error.message });
  }
}
