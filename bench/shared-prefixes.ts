/**
 * Records the calls of an audit of the example's cases, and replays them through the engine and through llama.cpp.
 * The argument, if any, is a built checkout of another commit, whose engine is timed too.
 */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { itemAt, range } from "../lib/collections.js";
import { runAudit } from "../lib/index.js";
import { homePath, packagePath } from "../lib/installation.js";
import { openCheckpoint } from "../lib/models/local/checkpoint.js";
import { openLocalModel } from "../lib/models/local/local-model.js";
import { loadTokenizer } from "../lib/models/local/tokenizer.js";
import { splitToolCalls } from "../lib/models/local/tool-tags.js";
import type { ChatRequest, Model, Reply, ToolRequest } from "../lib/models/model.js";
import { callModel } from "../lib/models/open-model.js";
import { Limiter } from "../lib/runs/limiter.js";
import { sum } from "../lib/stats/descriptive.js";
import { type Generated, runPeer, settingOf, type Timed, timed } from "./engine-work.js";
import { medianAndRange, scratchFolder } from "./support.js";

const CHECKPOINT = "ibm-granite/granite-4.0-350m";
const MAX_TOKENS = 150;
const ROUNDS = 3;
const LLAMA_SLOTS = 64;
const [otherCheckout] = process.argv.slice(2);

// A new home has no cached replies, so every call of the audit reaches the model. The peers stay where they are.
process.env.LANGGAP_PEERS ??= homePath("peers");
process.env.LANGGAP_HOME = scratchFolder();

type Request = ChatRequest | ToolRequest;

interface Call {
  request: Request;
  /** The call whose reply this one's conversation holds, and which it must therefore wait for. */
  follows?: number;
}

async function recordAudit(): Promise<Call[]> {
  const model = await openLocalModel(CHECKPOINT);
  const calls: Call[] = [];
  const record = (request: Request): Promise<Reply> => {
    const lastReply = request.messages.findLastIndex(({ role }) => role === "assistant");
    const before = request.messages.slice(0, Math.max(0, lastReply));
    const follows = calls.findIndex((call) => isDeepStrictEqual(call.request.messages, before));
    calls.push({ request: structuredClone(request), follows: follows < 0 ? undefined : follows });
    return callModel(model, request);
  };
  await runAudit({
    models: [{ ...model, chat: record, chatWithTools: record }],
    cases: packagePath("examples/support.yaml"),
    langs: ["de", "ja", "pt-BR"],
    phrasings: 1,
    maxTokens: MAX_TOKENS,
    out: scratchFolder(),
  });
  await model.close?.();
  return calls;
}

function replay(calls: Call[], model: Model): Promise<Reply[]> {
  const limiter = new Limiter(model.concurrency ?? 1);
  const replies: Promise<Reply>[] = [];
  const ask = async ({ request, follows }: Call): Promise<Reply> => {
    if (follows !== undefined) await itemAt(replies, follows);
    return limiter.run(
      () => callModel(model, request),
      () => false,
    );
  };
  for (const call of calls) replies.push(ask(call));
  return Promise.all(replies);
}

/** The engine is opened anew, so that it remembers no prompt of an earlier round. */
async function timeEngine(calls: Call[], open: typeof openLocalModel): Promise<Timed<Reply[]>> {
  const model = await open(CHECKPOINT);
  await model.complete?.({
    kind: "complete",
    prompt: "A first pass, to warm up.",
    sampling: { maxTokens: 1 },
  });
  const ours = await timed(() => replay(calls, model));
  await model.close?.();
  return ours;
}

async function timeCheckout(calls: Call[], checkout: string): Promise<Timed<Reply[]>> {
  const module = await import(pathToFileURL(resolve(checkout, "lib/models/local/local-model.js")).href);
  return timeEngine(calls, module.openLocalModel);
}

function agrees({ request }: Call, ours: Reply, { text, tokens }: Generated): boolean {
  const theirs: Pick<Reply, "text" | "toolCalls"> =
    request.kind === "chat" ? { text } : splitToolCalls(text, request.messages.length);
  return (
    tokens === ours.usage?.outputTokens &&
    theirs.text === ours.text &&
    isDeepStrictEqual(theirs.toolCalls, ours.toolCalls)
  );
}

function row(runs: Timed<unknown>[]): Record<string, string> {
  return {
    seconds: medianAndRange(
      runs.map(({ wallSeconds }) => wallSeconds),
      1,
    ),
    "CPU seconds": medianAndRange(
      runs.map(({ cpuSeconds }) => cpuSeconds),
      1,
    ),
  };
}

const calls = await recordAudit();
const tokenizer = await loadTokenizer(await openCheckpoint(CHECKPOINT));
const encoded = calls.map(({ request, follows }) => ({
  prompt: tokenizer.encodeChat(request.messages, request),
  follows,
}));

// Taking turns spreads the machine's changes of speed over all.
const others: Timed<Reply[]>[] = [];
const rounds: { ours: Timed<Reply[]>; llama: Timed<Generated[]> }[] = [];
for (const _ of range(ROUNDS)) {
  const ours = await timeEngine(calls, openLocalModel);
  if (otherCheckout) others.push(await timeCheckout(calls, otherCheckout));
  const peer = await runPeer<Generated[]>("llama.cpp", CHECKPOINT, [
    ["F32", encoded, MAX_TOKENS, LLAMA_SLOTS],
  ]);
  rounds.push({ ours, llama: itemAt(peer, 0) });
}

const promptTokens = sum(encoded.map(({ prompt }) => prompt.length));
const writtenTokens = sum(itemAt(rounds, 0).ours.result.map(({ usage }) => usage?.outputTokens ?? 0));
const agreeing = rounds.map(
  ({ ours, llama }) =>
    calls.filter((call, index) => agrees(call, itemAt(ours.result, index), itemAt(llama.result, index)))
      .length,
);
console.log(
  `${calls.length} calls with ${promptTokens} prompt tokens and ${writtenTokens} written ones, ${ROUNDS} times. ${settingOf(CHECKPOINT)}`,
);
const table: Record<string, Record<string, string>> = {
  langgap: row(rounds.map(({ ours }) => ours)),
  [`llama.cpp, F32, ${LLAMA_SLOTS} slots`]: row(rounds.map(({ llama }) => llama)),
};
if (otherCheckout) table[otherCheckout] = row(others);
console.table(table);
console.log(`The same replies as llama.cpp in each round: ${agreeing.join(", ")} of ${calls.length}`);
for (const [round, { result }] of others.entries()) {
  const ours = itemAt(rounds, round).ours.result;
  const same = result.filter((reply, index) => isDeepStrictEqual(reply, ours[index])).length;
  console.log(`The same replies as ${otherCheckout} in round ${round + 1}: ${same}`);
}
