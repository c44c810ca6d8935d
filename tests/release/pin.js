// Stores what a built release writes and declares: node tests/release/pin.js CHECKOUT tests/fixtures/release-X
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { Command } from "commander";
import Database from "libsql";
import { flagsOf, scenarios } from "./scenarios.js";

const dist = resolve(process.argv[2], "dist");
process.chdir(process.argv[3]);
process.env.LANGGAP_HOME = mkdtempSync(join(tmpdir(), "langgap-pin-"));
const all = scenarios(await import(join(dist, "index.js")));

for (const [name, run] of Object.entries(all)) {
  const out = join("runs", name);
  const { results } = await run(out);
  // compare reads a summary. The findings and the page are rebuilt, and free to change.
  const summary = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  writeFileSync(join(out, "summary.json"), JSON.stringify({ ...summary, findings: [], results }));
  rmSync(join(out, "report.html"));
}
for (const index of [1, 2]) {
  const out = `shards/${index}`;
  await all.quiz(out, { shard: `${index}/2` });
  for (const name of ["report.html", "summary.json"]) rmSync(join(out, name));
  new Database(join(out, `responses-${index}-of-2.sqlite`)).exec("PRAGMA wal_checkpoint(TRUNCATE)");
}
new Database(join(process.env.LANGGAP_HOME, "responses.sqlite")).exec("VACUUM INTO 'responses.sqlite'");

const commands = join(dist, "cli/commands");
const names = readdirSync(commands).filter((name) => name.endsWith(".js"));
writeFileSync("flags.txt", `${(await flagsOf(commands, names, new Command())).join("\n")}\n`);

const declarations = {};
for (const waiting = ["index.d.ts"]; waiting.length > 0; ) {
  const file = waiting.pop();
  if (file in declarations) continue;
  declarations[file] = readFileSync(join(dist, file), "utf8");
  for (const [, target] of declarations[file].matchAll(/"(\.[^"]+)\.js"/g))
    waiting.push(join(dirname(file), `${target}.d.ts`));
}
writeFileSync("declarations.json.gz", gzipSync(JSON.stringify(declarations)));
