import { availableParallelism } from "node:os";
import { join } from "node:path";
import { writeJson } from "../lib/data/writing.js";
import { packagePath } from "../lib/installation.js";
import { HARDWARE, measure, peerPython, scratchFolder } from "./support.js";

process.env.LANGGAP_THREADS ??= String(availableParallelism());
const threads = process.env.LANGGAP_THREADS;

export function settingOf(checkpoint: string): string {
  return `${checkpoint} in fp32, threads: ${threads}; ${HARDWARE}. Loading is not timed.`;
}

const PEERS = {
  transformers: { script: "bench/engine_peer.py", packages: ["torch", "transformers"] },
  "llama.cpp": {
    script: "bench/llamacpp_peer.py",
    packages: ["torch", "transformers", "gguf", "llama-cpp-python"],
  },
};

/** A reply as a peer gives it, with the number of tokens written. */
export interface Generated {
  text: string;
  tokens: number;
}

export interface Timed<Result> {
  result: Result;
  wallSeconds: number;
  cpuSeconds: number;
}

export async function timed<Result>(work: () => Promise<Result>): Promise<Timed<Result>> {
  const started = performance.now();
  const used = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  return { result, wallSeconds: (performance.now() - started) / 1000, cpuSeconds: (user + system) / 1e6 };
}

/** Runs a peer's script on the same checkpoint and threads. Each method is the arguments of its `timed`. */
export async function runPeer<Result>(
  peer: keyof typeof PEERS,
  checkpoint: string,
  methods: unknown[][],
): Promise<Timed<Result>[]> {
  const { script, packages } = PEERS[peer];
  const job = join(scratchFolder(), "job.json");
  await writeJson(job, { checkpoint, threads: Number(threads), methods });
  const command = [peerPython(...packages), packagePath(script), job];
  return JSON.parse((await measure(command, { OMP_NUM_THREADS: threads })).stdout);
}

export function speedOf(tokens: number, { wallSeconds, cpuSeconds }: Timed<unknown>) {
  return {
    tokens,
    "tokens/s": Math.round(tokens / wallSeconds),
    "tokens/CPU s": Math.round(tokens / cpuSeconds),
  };
}
