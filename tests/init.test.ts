import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { langgap } from "./support/cli.js";
import { loadJson, scratchFolder } from "./support/files.js";
import { completion, scriptedServer } from "./support/scripted.js";

/** A new folder in which `init` has run, with a way to run further commands there. */
async function initialised(flags: string[], folder = scratchFolder()) {
  const run = (args: string[]) => langgap(args, {}, folder);
  expect(await run(["init", ...flags])).toMatchObject({ code: 0, stderr: "" });
  return { folder, run, read: (name: string) => readFileSync(join(folder, name), "utf8") };
}

/** Starts the copied help desk with plain Node, on a model that replies with the first article it is given. */
async function startHelpDesk(folder: string): Promise<string> {
  const { baseUrl } = await scriptedServer(({ body }) => completion(body.messages[0].content.split("\n")[1]));
  const env = { PORT: "0", MODEL: "openai:m", OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "none" };
  const server = spawn(process.execPath, ["server.mjs"], { cwd: folder, env });
  onTestFinished(() => void server.kill());
  const [printed] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  expect(String(printed)).toMatch(/^The help desk is at /);
  return String(printed).trim().split(" ").at(-1);
}

test("init writes files that run as they are", async () => {
  const { run, read } = await initialised([]);
  const { baseUrl } = await scriptedServer(() => completion("18"));
  const before = read("cases.translations/de.yaml");
  const audit = await run([
    "audit",
    "--config",
    "langgap.yaml",
    "--model",
    "openai:m",
    "--base-url",
    baseUrl,
  ]);
  expect([audit.code, read("cases.translations/de.yaml")]).toEqual([0, before]);
  expect(audit.stdout).toContain("Japanese");
});

test.each([
  [[], "cases.yaml"],
  [["--example", "help-desk"], "langgap.yaml"],
  [["--example", "support"], "support-rubrics.yaml"],
])("init %j writes nothing into a folder that has %s", async (flags, name) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), "mine");
  const { code, stderr } = await langgap(["init", ...flags], {}, folder);
  expect([code, readdirSync(folder), readFileSync(join(folder, name), "utf8")]).toEqual([2, [name], "mine"]);
  expect(stderr).toContain(name);
});

test("an unknown example is refused, with the names that there are", async () => {
  const folder = scratchFolder();
  const { code, stderr } = await langgap(["init", "--example", "shop"], {}, folder);
  expect([code, readdirSync(folder)]).toEqual([2, []]);
  expect(stderr).toMatch(/help-desk.*support/);
});

test("the help desk runs where langgap is no dependency, and its audit blames the English search", async () => {
  const { folder, run, read } = await initialised(["--example", "help-desk"]);
  const address = await startHelpDesk(folder);
  const config = read("langgap.yaml").replace("http://127.0.0.1:3000/api/ask", address);
  writeFileSync(join(folder, "langgap.yaml"), config);

  expect((await run(["audit", "--config", "langgap.yaml"])).code).toBe(1);
  const { cards } = loadJson(folder, "runs/audit/summary.json").results;
  expect(cards.map(({ language }) => language)).toEqual(["de", "es"]);
  for (const { causes } of cards) expect(causes.map(({ cause }) => cause)).toContain("retrieval");
});

test("where langgap is a dependency, the help desk imports it by name", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/langgap"), "junction");
  const { read } = await initialised(["--example", "help-desk"], folder);
  expect(read("server.mjs")).toContain('from "langgap";');
  await startHelpDesk(folder);
});

test("the support example needs no translator for its 44 cases in eight wordings", async () => {
  const { run } = await initialised(["--example", "support"]);
  const { baseUrl, received } = await scriptedServer(() => completion("OK"));
  const flags = ["--model", "openai:m", "--base-url", baseUrl, "--langs", "de,ja", "--phrasings", "8"];
  expect((await run(["audit", "--cases", "support.yaml", ...flags])).code).toBe(0);
  expect(received.length).toBeGreaterThanOrEqual(44 * 8 * 3);
});
