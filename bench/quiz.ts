/**
 * Runs `quiz` beside lm-evaluation-harness on the same model and items. Takes a file in Global-MMLU's layout
 * with five items a subject, such as mmlu-no-best-clean/n6_dev.jsonl of NbAiLab/mmlu-translate.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { collect, itemAt } from "../lib/collections.js";
import { readJsonLines } from "../lib/data/json.js";
import { tablesIn } from "../lib/data/table-files.js";
import { writeJsonLines } from "../lib/data/writing.js";
import { sample } from "../lib/stats/random.js";
import { HARDWARE, LANGGAP, measure, peerPython, scratchFolder } from "./support.js";

const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const FEW_SHOT_SUBJECTS = ["high_school_biology", "sociology"];
const ITEMS_PER_SUBJECT = 20;

type Item = { sample_id: string; subject: string; subject_category: string };
type Logged = { doc: Item; filtered_resps: [string, string][] };
type Answer = { id: string; choice: string; logProbabilities: number[] };
type Subject = { dev: Item[]; test: Item[] };

const [path, mode] = process.argv.slice(2);
if (!path) throw new Error("Pass the items: node .bench/quiz.js n6_dev.jsonl [zero-shot]");

async function rowsOf<Row>(file: string): Promise<Row[]> {
  return (await collect(readJsonLines(file))).map(({ values }) => values as Row);
}

/** A subject's five items are its examples, and its questions are borrowed from the rest of its category. */
function fewShotSubject(items: Item[], subject: string): Subject {
  const dev = items.filter((item) => item.subject === subject);
  const related = items.filter(
    (item) => item.subject !== subject && item.subject_category === itemAt(dev, 0).subject_category,
  );
  const chosen = sample(related, (item) => item.sample_id, { limit: ITEMS_PER_SUBJECT, seed: 1 });
  return { dev, test: chosen.map((item) => ({ ...item, subject })) };
}

/** The harness makes a task of each subject. */
async function writeTasks(folder: string, subjects: Subject[]): Promise<string[]> {
  const options = [..."abcd"].map((letter) => `${letter.toUpperCase()}. {{option_${letter}}}`);
  const names = subjects.map((_, index) => `subject${index}`);
  for (const [index, { dev, test }] of subjects.entries()) {
    const task = itemAt(names, index);
    const files = { dev: join(folder, `${task}-dev.jsonl`), test: join(folder, `${task}-test.jsonl`) };
    await writeJsonLines(files.dev, dev);
    await writeJsonLines(files.test, test);
    const config = {
      task,
      dataset_path: "json",
      dataset_kwargs: { data_files: files },
      test_split: "test",
      fewshot_split: "dev",
      fewshot_config: { sampler: "first_n" },
      output_type: "multiple_choice",
      metric_list: [{ metric: "acc" }],
      doc_to_text: ["{{question.strip()}}", ...options, "Answer:"].join("\n"),
      doc_to_choice: [..."ABCD"],
      doc_to_target: "answer",
    };
    writeFileSync(join(folder, `${task}.yaml`), JSON.stringify(config));
  }
  return names;
}

async function runHarness(subjects: Subject[], shots: number) {
  const folder = scratchFolder();
  const out = scratchFolder();
  const tasks = await writeTasks(folder, subjects);
  const python = peerPython("lm-eval", "torch", "transformers", "accelerate");
  const command = [
    python,
    "-m",
    "lm_eval",
    "--model",
    "hf",
    "--device",
    "cpu",
    "--model_args",
    `pretrained=${MODEL},dtype=float32`,
    "--num_fewshot",
    String(shots),
    "--include_path",
    folder,
    "--tasks",
    tasks.join(","),
    "--log_samples",
    "--output_path",
    out,
  ];
  const timing = await measure(command, { HF_HUB_OFFLINE: "1", HF_DATASETS_CACHE: scratchFolder() });
  const files = tablesIn(out, 1).filter((file) => file.endsWith(".jsonl"));
  const logged = (await Promise.all(files.map(rowsOf<Logged>))).flat();
  const answers = logged.map(({ doc, filtered_resps: replies }): Answer => {
    const logProbabilities = replies.map(([value]) => Number(value));
    const choice = itemAt("ABCD", logProbabilities.indexOf(Math.max(...logProbabilities)));
    return { id: doc.sample_id, choice, logProbabilities };
  });
  return { timing, answers };
}

async function runQuiz(subjects: Subject[], shots: number) {
  const folder = scratchFolder();
  const out = scratchFolder();
  for (const split of ["dev", "test"] as const) {
    await writeJsonLines(
      join(folder, `set_${split}.jsonl`),
      subjects.flatMap((subject) => subject[split]),
    );
  }
  const flags = ["--model", `local:${MODEL}`, "--suite", folder, "--shots", String(shots), "--out", out];
  const timing = await measure([...LANGGAP, "quiz", ...flags], { LANGGAP_HOME: scratchFolder() });
  return { timing, answers: await rowsOf<Answer>(join(out, "items.jsonl")) };
}

const items = await rowsOf<Item>(path);
const shots = mode === "zero-shot" ? 0 : 5;
const subjects =
  shots === 0 ? [{ dev: items, test: items }] : FEW_SHOT_SUBJECTS.map((name) => fewShotSubject(items, name));
// langgap goes first, and so downloads the model for both.
const ours = await runQuiz(subjects, shots);
const theirs = await runHarness(subjects, shots);

const twins = new Map(ours.answers.map((answer) => [answer.id, answer]));
const same = theirs.answers.filter(({ id, choice }) => twins.get(id)?.choice === choice).length;
const distances = theirs.answers.flatMap(({ id, logProbabilities }) =>
  logProbabilities.map((value, index) => Math.abs(value - (twins.get(id)?.logProbabilities[index] ?? 0))),
);
const letters = [..."ABCD"].map(
  (letter) => `${letter} ${theirs.answers.filter(({ choice }) => choice === letter).length}`,
);
const rowOf = ({ timing: { wallSeconds, cpuSeconds, peakMegabytes } }: typeof ours): object => ({
  wallSeconds,
  cpuSeconds: Number(cpuSeconds.toFixed(2)),
  peakMegabytes,
});

console.log(`${theirs.answers.length} items, ${shots}-shot, ${MODEL}, ${HARDWARE}`);
console.table({ langgap: rowOf(ours), "lm-eval": rowOf(theirs) });
console.log(`Same letter on ${same} of ${theirs.answers.length} (${letters.join(", ")})`);
console.log(`Largest difference in log-likelihood: ${Math.max(...distances).toExponential(1)}`);
if (same < 0.99 * theirs.answers.length) process.exitCode = 1;
