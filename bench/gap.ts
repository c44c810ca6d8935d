/** Runs `gap` on tables of growing size. Takes the numbers of rows, and optionally --languages and --format. */
import { join } from "node:path";
import { parseArgs } from "node:util";
import { writeChunks } from "../lib/data/writing.js";
import { Random } from "../lib/stats/random.js";
import { HARDWARE, LANGGAP, measure, scratchFolder } from "./support.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    languages: { type: "string", default: "en,de,es,fr,ja,ko,zh,th,sw,te" },
    format: { type: "string", default: "csv" },
  },
});
const languages = values.languages.split(",");
const sizes = positionals.length > 0 ? positionals.map(Number) : [100_000, 300_000, 1_000_000, 3_000_000];

/** Every item in every language, right 70% of the time in the first and 60% in the others; 1 call in 100 failed. */
function* table(rows: number): Generator<string> {
  const random = new Random("gap");
  if (values.format === "csv") yield "id,language,model,score\n";
  for (let row = 0; row < rows; row++) {
    const place = row % languages.length;
    const id = `question-${Math.floor(row / languages.length)}`;
    const language = languages[place];
    const score = random.next() < 0.01 ? null : Number(random.next() < (place === 0 ? 0.7 : 0.6));
    yield values.format === "csv"
      ? `${id},${language},model,${score ?? ""}\n`
      : `${JSON.stringify({ id, language, model: "model", score })}\n`;
  }
}

const results: Record<number, object> = {};
for (const rows of sizes) {
  const path = join(scratchFolder(), `scores.${values.format}`);
  await writeChunks(path, table(rows));
  const { wallSeconds, cpuSeconds, peakMegabytes } = await measure([
    ...LANGGAP,
    "gap",
    path,
    "--out",
    scratchFolder(),
  ]);
  const microsecondsPerRow = Math.round((1e6 * cpuSeconds) / rows);
  results[rows] = {
    wallSeconds,
    cpuSeconds: Number(cpuSeconds.toFixed(2)),
    microsecondsPerRow,
    peakMegabytes,
  };
}
console.log(`${languages.length} languages, ${values.format}, ${HARDWARE}`);
console.table(results);
