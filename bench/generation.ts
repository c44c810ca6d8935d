import { itemAt } from "../lib/collections.js";
import { openCheckpoint } from "../lib/models/local/checkpoint.js";
import { openLocalModel } from "../lib/models/local/local-model.js";
import { loadTokenizer } from "../lib/models/local/tokenizer.js";
import { conversation } from "../lib/models/model.js";
import { sum } from "../lib/stats/descriptive.js";
import { loadSuite } from "../lib/studies/follow/suites.js";
import { loadProblems } from "../lib/studies/reason/problem-set.js";
import { promptFor } from "../lib/studies/reason/wording.js";
import { type Generated, runPeer, settingOf, speedOf, type Timed, timed } from "./engine-work.js";

const CHECKPOINT = "ibm-granite/granite-4.0-350m";
const MAX_TOKENS = 250;

// What the README's audit asks: instructions and word problems, in English and German.
const options = { langs: ["en", "de"], limit: 12 };
const { items } = await loadSuite("builtin", options);
const { problems } = await loadProblems(options);
const prompts = [
  ...items
    .filter(({ instructions }) => !instructions.some(({ specific }) => specific))
    .map(({ prompt }) => prompt),
  ...problems.map((problem) => promptFor(problem, problem.wording)),
];
const model = await openLocalModel(CHECKPOINT);

async function generate(prompt: string, maxTokens: number): Promise<Generated> {
  const sampling = { maxTokens, temperature: 0 };
  const reply = await model.chat?.({ kind: "chat", messages: conversation(prompt), sampling });
  return { text: reply?.text ?? "", tokens: reply?.usage?.outputTokens ?? 0 };
}

await generate("A first pass, to warm up.", 1);
const ours = await timed(async () => {
  const replies: Generated[] = [];
  const waiting = prompts.entries();
  // As many calls at once as a run makes.
  const lanes = Array.from({ length: model.concurrency ?? 1 }, async () => {
    for (const [index, prompt] of waiting) replies[index] = await generate(prompt, MAX_TOKENS);
  });
  await Promise.all(lanes);
  return replies;
});
await model.close?.();

const transformers = await runPeer<Generated[]>("transformers", CHECKPOINT, [
  ["generate", prompts, MAX_TOKENS, 16],
]);
const tokenizer = await loadTokenizer(await openCheckpoint(CHECKPOINT));
const calls = prompts.map((prompt) => ({ prompt: tokenizer.encodeChat(conversation(prompt)) }));
const llama = await runPeer<Generated[]>(
  "llama.cpp",
  CHECKPOINT,
  ["F32", "Q8_0"].map((precision) => [precision, calls, MAX_TOKENS, calls.length]),
);

function row(one: Timed<Generated[]>) {
  return {
    ...speedOf(sum(one.result.map(({ tokens }) => tokens)), one),
    "same replies": one.result.filter(({ text }, index) => text === ours.result[index]?.text).length,
  };
}

console.log(
  `Greedy replies of up to ${MAX_TOKENS} tokens to ${prompts.length} prompts. ${settingOf(CHECKPOINT)}`,
);
console.table({
  langgap: row(ours),
  "transformers, sorted batches of 16": row(itemAt(transformers, 0)),
  "llama.cpp, F32": row(itemAt(llama, 0)),
  "llama.cpp, Q8_0": row(itemAt(llama, 1)),
});
