// English scores at each level, on the pilot's items: node .bench/levels.js MODEL ITEMS MAX_TOKENS [LEVEL…]
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readRun } from "../lib/analysis/rows.js";
import { groupsOf } from "../lib/collections.js";
import { LEVELS } from "../lib/eval/levels.js";
import { performProbes } from "../lib/eval/run-probes.js";
import { PackRegistry } from "../lib/language/packs.js";
import { meanOfKnown } from "../lib/stats/descriptive.js";
import { PROBE_NAMES } from "../lib/studies/audit/options.js";
import { SEED_SHIFT } from "../lib/studies/audit/pilot.js";
import { pilotProbe } from "../lib/studies/audit/suites.js";

const [model = "", items, maxTokens, ...chosen] = process.argv.slice(2);
const english = await new PackRegistry().get("en");

for (const level of LEVELS.filter((one) => chosen.length === 0 || chosen.includes(String(one)))) {
  for (const name of PROBE_NAMES) {
    const options = {
      models: [model],
      maxTokens: Number(maxTokens),
      out: mkdtempSync(join(tmpdir(), "levels-")),
    };
    const probe = await pilotProbe(
      name,
      english,
      { seed: 1 + SEED_SHIFT, size: Number(items), level },
      options,
    );
    const folder = await performProbes({ study: "probes", settings: { remedies: [] } }, [probe], options);
    const rows = await readRun(folder, { keep: ({ grades }) => grades !== undefined });
    const right = groupsOf(rows, ({ id }) => id).filter((own) => own.every(({ score }) => score === 1));
    const cutOff = rows.filter(({ status }) => status === "truncated");
    const mean = meanOfKnown(rows.map(({ score }) => score))?.toFixed(2);
    console.log(
      `${name}, level ${level}: mean ${mean}, ${right.length} of ${items} wholly right, ${cutOff.length} cut off`,
    );
  }
}
