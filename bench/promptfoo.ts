// 4,000 calls with a `contains` check, beside promptfoo: `node .bench/promptfoo.js [CALLS]`.
// promptfoo calls home even with its telemetry off, so all of it runs in a network namespace that has only loopback.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { itemAt, range } from "../lib/collections.js";
import { homePath } from "../lib/installation.js";
import { CONCURRENCY, startServer } from "./api-work.js";
import { HARDWARE, LANGGAP, type Measurement, measure, medianAndRange, scratchFolder } from "./support.js";

const CALLS = Number(process.argv[2] ?? 4000);
/** One round's share varies by a fifth on a shared machine. */
const ROUNDS = 9;
const PEER = `${process.env.LANGGAP_PEERS ?? homePath("peers")}-promptfoo`;
const PEER_MAIN = join(PEER, "node_modules/promptfoo/dist/src/entrypoint.js");
/** promptfoo needs a newer Node than langgap does, so both run on this one. */
const NODE_PACKAGE = `node-linux-${process.arch}`;
const NODE = join(PEER, "node_modules", NODE_PACKAGE, "bin/node");

const ENGLISH = {
  question: (number: number): string =>
    `Where is the parcel with the number ${number}, and when will it come?`,
  phrase: "on its way",
  reply: "Your parcel is on its way and will be with you soon. We will write to you when it has arrived.",
};
const GERMAN: typeof ENGLISH = {
  question: (number) => `Wo ist das Paket mit der Nummer ${number} und wann kommt es an?`,
  phrase: "unterwegs",
  reply:
    "Ihr Paket ist unterwegs und wird bald bei Ihnen sein. Wir schreiben Ihnen, sobald es angekommen ist.",
};
const NUMBERS = range(CALLS / 2).map((index) => 1000 + index);

/** Its optional packages are the providers that are not used here, except for its database's binary. */
function installPeer(): void {
  const install = (...packages: string[]): unknown =>
    execFileSync("npm", ["install", "--prefix", PEER, "--omit=optional", "--ignore-scripts", ...packages], {
      stdio: "inherit",
    });
  install("promptfoo@0.126.0", `${NODE_PACKAGE}@22.24.0`);
  const { version } = JSON.parse(readFileSync(join(PEER, "node_modules/libsql/package.json"), "utf8"));
  install(`@libsql/linux-${process.arch}-gnu@${version}`);
}

function writeConfig(folder: string, languages: (typeof ENGLISH)[], baseUrl: string): string {
  const tests = languages.flatMap(({ question, phrase }) =>
    NUMBERS.map((number) => ({
      description: `parcel-${number}`,
      vars: { question: question(number) },
      assert: [{ type: "contains", value: phrase }],
    })),
  );
  const providers = [{ id: "openai:chat:bench", config: { apiBaseUrl: baseUrl, apiKey: "none" } }];
  const path = join(folder, "config.yaml");
  writeFileSync(path, stringify({ prompts: ["{{question}}"], providers, tests }));
  return path;
}

/** A config of the English tests, with their German translations beside it as a person would write them. */
function writeTranslatedConfig(baseUrl: string): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, "config.translations"));
  writeFileSync(join(folder, "config.translations/de.yaml"), stringify({ cases: casesIn(GERMAN) }));
  return writeConfig(folder, [ENGLISH], baseUrl);
}

function casesIn({ question, phrase }: typeof ENGLISH): object[] {
  return NUMBERS.map((number) => ({
    id: `parcel-${number}`,
    input: question(number),
    expect: { contains: phrase },
  }));
}

function writeOwnCases(): string {
  const cases = [...casesIn(ENGLISH), ...casesIn(GERMAN).map((twin) => ({ ...twin, language: "de" }))];
  const path = join(scratchFolder(), "cases.jsonl");
  writeFileSync(path, cases.map((one) => `${JSON.stringify(one)}\n`).join(""));
  return path;
}

/** Each run starts with an empty cache. */
async function langgap(cases: string, baseUrl: string, node = NODE): Promise<Measurement> {
  const folder = scratchFolder();
  const files = ["--cases", cases, "--out", join(folder, "run")];
  const flags = ["--model", "vllm:bench", "--base-url", baseUrl, "--concurrency", String(CONCURRENCY)];
  const run = await measure([node, ...LANGGAP.slice(1), "audit", ...files, ...flags], {
    LANGGAP_HOME: folder,
  });
  const records = readFileSync(join(folder, "run/items.jsonl"), "utf8").trim().split("\n");
  const passed = records.filter((line) => JSON.parse(line).score === 1).length;
  if (passed !== CALLS) throw new Error(`langgap passed ${passed} of ${CALLS}`);
  return run;
}

/** It exits with 100, which `measure` refuses, unless every test passes. It keeps its results in a database. */
async function promptfoo(baseUrl: string): Promise<Measurement> {
  const folder = scratchFolder();
  const config = writeConfig(folder, [ENGLISH, GERMAN], baseUrl);
  const flags = ["--max-concurrency", String(CONCURRENCY), "--no-table", "--no-progress-bar"];
  const run = await measure([NODE, PEER_MAIN, "eval", "--config", config, ...flags], {
    HOME: folder,
    PROMPTFOO_CONFIG_DIR: folder,
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
  });
  // The database may have its latest rows in a second file.
  const kept = readdirSync(folder).filter((name) => name.startsWith("promptfoo.db"));
  if (!kept.some((name) => readFileSync(join(folder, name), "latin1").includes(GERMAN.reply)))
    throw new Error("promptfoo kept no replies");
  return run;
}

/** A machine's speed drifts, so the tools take turns, and each run is set beside promptfoo's of the same round. */
async function compare(): Promise<void> {
  const server = await startServer((request) => (request.includes("Paket") ? GERMAN : ENGLISH).reply);
  const { baseUrl } = server;
  const contenders = {
    "langgap, JSON Lines": () => langgap(writeOwnCases(), baseUrl),
    promptfoo: () => promptfoo(baseUrl),
    "langgap, config": () => langgap(writeTranslatedConfig(baseUrl), baseUrl),
    [`langgap, JSON Lines, Node ${process.version}`]: () =>
      langgap(writeOwnCases(), baseUrl, process.execPath),
  };
  const runs = new Map<string, Measurement[]>();
  try {
    for (const _ of range(ROUNDS))
      for (const [name, perform] of Object.entries(contenders)) {
        const before = server.calls();
        runs.set(name, [...(runs.get(name) ?? []), await perform()]);
        const calls = server.calls() - before;
        if (calls !== CALLS) throw new Error(`${name} made ${calls} calls, not ${CALLS}`);
      }
  } finally {
    server.stop();
  }
  const peerRuns = runs.get("promptfoo") ?? [];
  const percentOfPeer = ({ cpuSeconds }: Measurement, round: number): number =>
    (100 * cpuSeconds) / itemAt(peerRuns, round).cpuSeconds;
  console.table(
    [...runs].map(([name, measured]) => ({
      name,
      "CPU s": medianAndRange(
        measured.map(({ cpuSeconds }) => cpuSeconds),
        1,
      ),
      "% of promptfoo's": medianAndRange(measured.map(percentOfPeer), 1),
      "wall s": medianAndRange(
        measured.map(({ wallSeconds }) => wallSeconds),
        1,
      ),
      "peak MB": medianAndRange(measured.map(({ peakMegabytes }) => peakMegabytes)),
    })),
  );
  console.log(HARDWARE);
}

if (process.env.LANGGAP_BENCH_ISOLATED) await compare();
else {
  if (!existsSync(PEER_MAIN)) installPeer();
  const inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...process.argv];
  execFileSync("unshare", ["--net", "--map-root-user", ...inside], {
    stdio: "inherit",
    env: { ...process.env, LANGGAP_BENCH_ISOLATED: "1" },
  });
}
