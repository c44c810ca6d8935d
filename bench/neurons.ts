import { existsSync } from "node:fs";
import { join } from "node:path";
import { itemAt, range } from "../lib/collections.js";
import { readFlores } from "../lib/data/flores.js";
import { NeuronProbe } from "../lib/models/local/neuron-probe.js";
import { sum } from "../lib/stats/descriptive.js";
import { runPeer, settingOf, type Timed, timed } from "./engine-work.js";
import { medianAndRange, REPEATS } from "./support.js";

const CHECKPOINT = process.argv[2] ?? "HuggingFaceTB/SmolLM2-135M-Instruct";
const SENTENCES = 30;

const reference = join(process.env.LANGGAP_REFERENCE ?? "../shared/reference", "reasoning/flores200");
const folder = existsSync(reference) ? reference : undefined;
const texts: string[] = [];
for (const language of ["en", "es", "de", "ja"]) {
  const { sentences } = await readFlores(language, { folder });
  texts.push(...sentences.slice(0, SENTENCES).map(({ text }) => text));
}
const probe = await NeuronProbe.open(CHECKPOINT);

async function count(batch: string[]): Promise<Float32Array[]> {
  const encoded = batch.map((text, index) => ({ index, tokens: probe.encode(text, "A sentence") }));
  const counts: Float32Array[] = [];
  for await (const [{ index }, active] of probe.countActive(encoded, "all")) counts[index] = active;
  return counts;
}

await count(["A first pass, to warm up."]);
// Taking turns spreads the machine's changes of speed over all three.
const rounds: Timed<ArrayLike<number>[]>[][] = [];
for (const _ of range(REPEATS)) {
  const ours = await timed(() => count(texts));
  const peers = await runPeer<number[][]>("transformers", CHECKPOINT, [
    ["count_by_token", texts],
    ["count_in_batches", texts, 8],
  ]);
  rounds.push([ours, ...peers]);
}
await probe.close();

const tokens = sum(texts.map((text) => probe.encode(text, "A sentence").length));
const pairs = tokens * probe.shape.layers * probe.shape.neuronsPerLayer;

function row(method: number): Record<string, string> {
  const runs = rounds.map((round) => ({ ours: itemAt(round, 0), own: itemAt(round, method) }));
  const { ours, own } = itemAt(runs, 0);
  const differences = ours.result.map((counts, text) =>
    sum(Array.from(counts, (value, neuron) => Math.abs(value - itemAt(itemAt(own.result, text), neuron)))),
  );
  return {
    "tokens/s": medianAndRange(runs.map((run) => tokens / run.own.wallSeconds)),
    "langgap's lead": medianAndRange(
      runs.map((run) => run.own.wallSeconds / run.ours.wallSeconds),
      2,
    ),
    "pairs unlike ours": (sum(differences) / pairs).toExponential(1),
  };
}

console.log(
  `Counting active neurons on ${texts.length} FLORES sentences (${tokens} tokens), ${REPEATS} times. ${settingOf(CHECKPOINT)}`,
);
console.table({
  langgap: row(0),
  "hooks, a loop per token": row(1),
  "hooks, vectorised in sorted batches": row(2),
});
