// API items at 50 ms each, cached and scored, beside lm-eval, inspect-ai and a bare fetch loop.
// Name parts to run only those: `node .bench/api.js peers`. The `large` part needs three minutes.
import { join } from "node:path";
import { homePath, packagePath } from "../lib/installation.js";
import { CONCURRENCY, startServer, workFolder } from "./api-work.js";
import { launchBrowser, openReport } from "./browser.js";
import { HARDWARE, LANGGAP, type Measurement, measure, peerPython } from "./support.js";

const ITEMS = 20_000;
const PEERS = process.env.LANGGAP_PEERS ?? homePath("peers");
const server = await startServer();
const rows: Record<string, string | number>[] = [];

/** Measures a command, which must make exactly `calls` calls. */
async function timed(
  calls: number,
  command: string[],
  env: Record<string, string> = {},
): Promise<Measurement> {
  const before = server.calls();
  const measurement = await measure(command, env);
  const made = server.calls() - before;
  if (made !== calls) throw new Error(`${command.join(" ")} made ${made} calls, not ${calls}`);
  return measurement;
}

function addRow(work: string, items: number, { wallSeconds, cpuSeconds, peakMegabytes }: Measurement): void {
  const perItem = Number(((cpuSeconds * 1000) / items).toFixed(2));
  rows.push({ work, items, "wall s": wallSeconds, "CPU ms/item": perItem, "peak MB": peakMegabytes });
}

async function langgap(folder: string, calls: number): Promise<Measurement> {
  const flags = ["--model", "vllm:bench", "--base-url", server.baseUrl, "--concurrency", String(CONCURRENCY)];
  const files = ["--suite", join(folder, "prompts.jsonl"), "--out", join(folder, "run")];
  const run = await timed(calls, [...LANGGAP, "follow", "run", ...flags, ...files, "--json"], {
    LANGGAP_HOME: folder,
  });
  const score = JSON.parse(run.stdout).results.accuracy[0].strictPrompt;
  if (score !== 1) throw new Error(`langgap scored ${score}, not 1`);
  return run;
}

async function ours(): Promise<void> {
  const folder = workFolder(ITEMS);
  const loop = [process.execPath, packagePath(".bench/bare-fetch.js"), join(folder, "prompts.jsonl")];
  addRow("bare fetch loop", ITEMS, await timed(ITEMS, [...loop, server.baseUrl, String(CONCURRENCY)]));
  addRow("langgap", ITEMS, await langgap(folder, ITEMS));
  addRow("langgap, all cached", ITEMS, await langgap(folder, 0));
}

async function large(): Promise<void> {
  const folder = workFolder(10 * ITEMS);
  addRow("langgap", 10 * ITEMS, await langgap(folder, 10 * ITEMS));
  const browser = await launchBrowser();
  const { seconds } = await openReport(browser, join(folder, "run", "report.html"));
  rows.push({ work: "its report, until it is usable", "wall s": Number(seconds.toFixed(2)) });
  await browser.close();
}

/** A peer runs two smaller sizes. Their difference is its cost per item with start-up left out, in its favour. */
async function peer(name: string, python: string, sizes: [number, number]): Promise<void> {
  const cpuSeconds: number[] = [];
  for (const items of sizes) {
    const folder = workFolder(items);
    const env = {
      HF_HUB_OFFLINE: "1",
      HF_HOME: folder,
      INSPECT_CACHE_DIR: folder,
      XDG_DATA_HOME: folder,
      BENCH_API_KEY: "none",
    };
    const command = [
      python,
      packagePath("bench/api_peers.py"),
      name,
      folder,
      server.baseUrl,
      String(CONCURRENCY),
    ];
    const run = await timed(items, command, env);
    if (Number(run.stdout.trim().split("\n").at(-1)) !== 1) throw new Error(`${name} scored ${run.stdout}`);
    cpuSeconds.push(run.cpuSeconds);
    if (items === sizes[1]) addRow(name, items, run);
  }
  const [small = 0, larger = 0] = cpuSeconds;
  const perItem = ((larger - small) * 1000) / (sizes[1] - sizes[0]);
  rows.push({ work: `${name}, without start-up`, "CPU ms/item": Number(perItem.toFixed(2)) });
}

async function peers(): Promise<void> {
  await peer("lm-eval", peerPython("lm-eval[api]==0.4.13"), [500, 5000]);
  // The two need different versions of shared libraries.
  process.env.LANGGAP_PEERS = `${PEERS}-inspect`;
  await peer("inspect-ai", peerPython("inspect-ai==0.3.298", "openai"), [100, 1000]);
}

async function help(): Promise<void> {
  const seconds: number[] = [];
  while (seconds.length < 9) seconds.push((await measure([...LANGGAP, "--help"])).wallSeconds);
  rows.push({ work: "langgap --help, median of 9", "wall s": seconds.sort((a, b) => a - b)[4] ?? 0 });
}

const wanted = process.argv.slice(2);
try {
  for (const [name, part] of Object.entries({ help, ours, peers, large })) {
    if (wanted.length === 0 || wanted.includes(name)) await part();
  }
} finally {
  server.stop();
}
console.table(rows, ["work", "items", "wall s", "CPU ms/item", "peak MB"]);
console.log(HARDWARE);
