import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { InputError, messageOf } from "../../errors.js";
import type { Device } from "./devices.js";
import { DataType, GraphBuilder } from "./graph-builder.js";
import { usesFallbackRuntime } from "./runtime-choice.js";
import type { Tensor, Tensors } from "./tensors.js";

export interface Session {
  run(feeds: Tensors): Promise<Tensors>;
  release(): Promise<void>;
}

/** The part of ONNX Runtime that we use. Its own types are absent wherever its install was dropped. */
interface OnnxRuntime {
  Tensor: new (data: Tensor["data"], dims: readonly number[]) => Tensor;
  InferenceSession: { create(model: string | Uint8Array, options: object): Promise<Session> };
}

const require = createRequire(import.meta.url);

function commonFolder(files: string[]): string {
  let folder = dirname(files[0] ?? "");
  while (files.some((file) => relative(folder, file).startsWith(".."))) folder = dirname(folder);
  return folder;
}

function createInPlace(runtime: OnnxRuntime, graph: GraphBuilder, options: object) {
  const folder = commonFolder(graph.files());
  const model = graph.serialise((file) => relative(folder, file));
  const extra = { session: { model_external_initializers_file_folder_path: folder } };
  return runtime.InferenceSession.create(model, { ...options, extra });
}

/** The fallback runtime finds weights only beside a graph file, so both go in a temporary folder. */
async function createBesideLinks(runtime: OnnxRuntime, graph: GraphBuilder, options: object) {
  const folder = await mkdtemp(join(tmpdir(), "langgap-"));
  const files = graph.files();
  const linkTo = (file: string): string => `weights-${files.indexOf(file)}`;
  try {
    await Promise.all(files.map((file) => symlink(file, join(folder, linkTo(file)))));
    await writeFile(join(folder, "graph.onnx"), graph.serialise(linkTo));
    return await runtime.InferenceSession.create(join(folder, "graph.onnx"), options);
  } finally {
    await rm(folder, { recursive: true });
  }
}

interface SessionOptions {
  castsAsItGoes?: boolean;
  device?: Device;
}

/** Running a session blocks its thread, so open it in a worker. */
export async function openSession(
  graph: GraphBuilder,
  { castsAsItGoes, device = "cpu" }: SessionOptions,
): Promise<Session> {
  const isFallback = usesFallbackRuntime();
  const runtime: OnnxRuntime = require(isFallback ? "onnxruntime-node-fallback" : "onnxruntime-node");
  const intraOpNumThreads = Number(process.env.LANGGAP_THREADS) || Math.min(16, availableParallelism());
  const options = {
    executionProviders: [device],
    intraOpNumThreads,
    // Shapes change at every step, so a remembered memory pattern would never be used again.
    enableMemPattern: false,
    // The optimiser is what casts every weight at load, and the fallback runtime cannot switch off less of it.
    graphOptimizationLevel: castsAsItGoes ? "disabled" : "all",
    logSeverityLevel: 3,
  };
  const session = await (isFallback ? createBesideLinks : createInPlace)(runtime, graph, options);
  return {
    release: () => session.release(),
    run(feeds) {
      const tensors = Object.entries(feeds).map(([name, { data, dims }]) => [
        name,
        new runtime.Tensor(data, dims),
      ]);
      return session.run(Object.fromEntries(tensors));
    },
  };
}

/** Opens an empty graph on the device, so that a missing one is refused before any weights are fetched. */
export async function requireDevice(device: Device): Promise<void> {
  const refusal = `Cannot use --device ${device}`;
  const advice = "Use --device cpu, or see docs/reference/models.md.";
  if (usesFallbackRuntime()) {
    throw new InputError(
      `${refusal}: the optional package onnxruntime-node is not in use, and its stand-in runs on the CPU alone. ${advice}`,
    );
  }
  const graph = new GraphBuilder(new Map());
  graph.output("same", graph.input("given", DataType.FLOAT));
  const session = await openSession(graph, { device }).catch((error) => {
    throw new InputError(
      `${refusal}: this machine lacks that accelerator or its libraries. ${advice} ONNX Runtime says: ${messageOf(error)}`,
    );
  });
  await session.release();
}
