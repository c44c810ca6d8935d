import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { range } from "../lib/collections.js";
import { writeJsonLines } from "../lib/data/writing.js";
import { Random } from "../lib/stats/random.js";
import {
  HARDWARE,
  LANGGAP,
  type Measurement,
  measure,
  medianAndRange,
  REPEATS,
  scratchFolder,
} from "./support.js";

/** Global-MMLU's test split. An argument scales the second run in place of ten. */
const ITEMS = 14_042;
const FACTOR = Number(process.argv[2] ?? 10);
const LENIENCY = { north: 4.3, east: 4.6, south: 4.9, west: 5.3 };
const MODELS = Object.keys(LENIENCY);

const random = new Random("selection");
const syllables = "be da før gå hus in jo kæ le mø no på ri se tu vi".split(" ");
const PROSE = range(40_000)
  .map(() => random.pick(syllables) + random.pick(syllables) + random.pick(syllables))
  .join(" ");

function passage(length: number, place: number): string {
  const start = (place * 7919) % (PROSE.length - length);
  return PROSE.slice(start, start + length);
}

/** Lines in the published layout and of its length, about 1.5 kB, each with the whole translation. */
function* judgements(items: number, translator: number, leniency: number): Generator<unknown> {
  for (let item = 0; item < items; item++) {
    const id = `subject_${item % 57}/test/${item}`;
    const place = 10 * (item * MODELS.length + translator);
    const options = [..."abcd"].map((letter, index) => [`option_${letter}`, passage(45, place + index)]);
    const lists = "required_knowledge time_sensitive reference culture region country".split(" ");
    const translation = {
      sample_id: id,
      subject: `subject_${item % 57}`,
      subject_category: "STEM",
      question: passage(250, place + 4),
      ...Object.fromEntries(options),
      answer: "A",
      ...Object.fromEntries(lists.map((name) => [name, "[]"])),
      cultural_sensitivity_label: "-",
      is_annotated: false,
      reason: passage(250, place + 5),
      score: 5,
    };
    const score = Math.min(5, Math.round(leniency + 0.6 * random.normal()));
    yield { id, score, reason: passage(280, place + 6), norwegian_data: translation };
  }
}

async function selectOnce(folder: string, rules: string, items: number): Promise<Measurement> {
  const out = join(folder, "run");
  const flags = ["--judgements", folder, "--rules", rules, "--out", out, "--json"];
  const measured = await measure([...LANGGAP, "translate", "select", ...flags]);
  rmSync(out, { recursive: true });
  const { kept } = JSON.parse(measured.stdout).results.selection;
  if (kept !== items) throw new Error(`Selected ${kept} of ${items} items.`);
  return measured;
}

async function selectOver(items: number, ruleSets: string[]): Promise<object[]> {
  const folder = scratchFolder();
  let bytes = 0;
  for (const [index, translator] of MODELS.entries()) {
    for (const [judge, leniency] of Object.entries(LENIENCY)) {
      const path = join(folder, `comparison_test_${translator}_by_${judge}.jsonl`);
      await writeJsonLines(path, judgements(items, index, leniency));
      bytes += statSync(path).size;
    }
  }
  const rows: object[] = [];
  for (const rules of ruleSets) {
    const runs: Measurement[] = [];
    for (const _ of range(REPEATS)) runs.push(await selectOnce(folder, rules, items));
    rows.push({
      items,
      rules,
      inputMegabytes: Math.round(bytes / 1e6),
      wallSeconds: medianAndRange(
        runs.map(({ wallSeconds }) => wallSeconds),
        1,
      ),
      cpuSeconds: medianAndRange(
        runs.map(({ cpuSeconds }) => cpuSeconds),
        1,
      ),
      peakMegabytes: Math.max(...runs.map(({ peakMegabytes }) => peakMegabytes)),
    });
  }
  return rows;
}

console.table([
  ...(await selectOver(ITEMS, ["published", "corrected"])),
  ...(await selectOver(Math.round(ITEMS * FACTOR), ["corrected"])),
]);
console.log(
  `translate select over 16 judgement files, whole process, report included, ${REPEATS} runs each; ${HARDWARE}.`,
);
