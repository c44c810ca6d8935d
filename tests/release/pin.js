// Stores what a built release writes: node tests/release/pin.js CHECKOUT SCENARIOS tests/fixtures/release-X
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import Database from "libsql";
import { flagsOf } from "./scenarios.js";

const checkout = resolve(process.argv[2]);
const { scenarios } = await import(resolve(process.argv[3]));
process.chdir(process.argv[4]);
process.env.LANGGAP_HOME = mkdtempSync(join(tmpdir(), "langgap-pin-"));

for (const [name, run] of Object.entries(scenarios(await import(join(checkout, "dist/index.js"))))) {
  const out = join("runs", name);
  const { results } = await run(out);
  // compare reads a summary. The findings and the page are rebuilt, and free to change.
  const summary = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  writeFileSync(join(out, "summary.json"), JSON.stringify({ ...summary, findings: [], results }));
  rmSync(join(out, "report.html"));
}
new Database(join(process.env.LANGGAP_HOME, "responses.sqlite")).exec("VACUUM INTO 'responses.sqlite'");

// The first two releases were not bundled, and have their modules in dist/.
const commands = ["lib", "dist"].map((name) => resolve(checkout, name, "cli/commands")).find(existsSync);
const names = readdirSync(commands).filter((name) => name.endsWith(".js"));
writeFileSync("flags.txt", `${(await flagsOf(commands, names, new Command())).join("\n")}\n`);
