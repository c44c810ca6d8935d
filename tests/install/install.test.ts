import { execFile } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { REAL_MODEL } from "../support/engine-parity.js";
import { scratchFolder } from "../support/files.js";

const PROGRAM = `
import { type FollowResults, runFollow } from "langgap";
const summary = await runFollow({ models: ["local:${REAL_MODEL}"], langs: ["ja"], limit: 1, maxTokens: 4, out: "library" });
const results: FollowResults = summary.results;
console.log(results.gaps.map(({ language }) => language).join());
`;

/** Without the variables that `npm run` sets, which would pass this repository's settings on. */
const env = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("npm_")));

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env: env() })).stdout;
}

async function tarball() {
  const folder = scratchFolder();
  await run(".", "npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

test.concurrent.each([
  ["a tarball", tarball],
  ["a git URL", async () => `git+${pathToFileURL(resolve(".")).href}`],
])(
  "installed from %s into an empty folder, the command and the library work",
  { timeout: 400_000 },
  async (_, source) => {
    const folder = scratchFolder();
    await run(folder, "npm", "install", await source());

    const flags = ["--model", `local:${REAL_MODEL}`, "--limit", "1", "--max-tokens", "8"];
    const printed = await run(folder, join(folder, "node_modules/.bin/langgap"), "follow", "run", ...flags);
    expect(printed).toMatch(/^Japanese +\? Inconclusive +\d/m);

    for (const example of ["help-desk", "support"])
      await run(scratchFolder(), join(folder, "node_modules/.bin/langgap"), "init", "--example", example);
    expect(existsSync(join(folder, "node_modules/langgap/docs/guides/applications.md"))).toBe(true);

    writeFileSync(join(folder, "program.mts"), PROGRAM);
    await run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "program.mts");
    expect(await run(folder, process.execPath, "program.mjs")).toBe("en,ja\n");
  },
);
