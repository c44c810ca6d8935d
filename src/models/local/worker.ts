import { parentPort } from "node:worker_threads";
import { InputError, messageOf } from "../../errors.js";
import { CallError } from "../call-error.js";
import { Engine } from "./engine.js";
import type { FromWorker, Opening, ToWorker } from "./engine-thread.js";
import { openAblation, openCounting } from "./neuron-passes.js";
import { requireDevice } from "./runtime.js";

interface Service {
  answer(request: unknown): Promise<unknown>;
  close(): Promise<void>;
}

const SERVICES: Record<Opening["service"], (opening: Opening) => Promise<Service>> = {
  generate: Engine.open,
  count: openCounting,
  ablate: openAblation,
};

const engines = new Map<number, Promise<Service>>();

async function perform({ engine, order }: ToWorker): Promise<unknown> {
  if (order.kind === "check") return requireDevice(order.device);
  if (order.kind === "open") engines.set(engine, SERVICES[order.opening.service](order.opening));
  const opening = engines.get(engine) as Promise<Service>;
  if (order.kind === "close") engines.delete(engine);
  const opened = await opening;
  if (order.kind === "close") await opened.close();
  return order.kind === "ask" ? opened.answer(order.request) : undefined;
}

async function answer(message: ToWorker): Promise<FromWorker> {
  const { id } = message;
  try {
    return { id, reply: await perform(message) };
  } catch (error) {
    if (error instanceof CallError) return { id, fault: error.kind, message: error.message };
    const prefix = error instanceof InputError ? "" : "The embedded engine failed: ";
    return { id, fault: "fatal", message: prefix + messageOf(error) };
  }
}

parentPort?.on("message", async (message: ToWorker) => parentPort?.postMessage(await answer(message)));
