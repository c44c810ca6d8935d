// The pinned folder stands for users' files and programs. Never make it anew: pin a new release beside it.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { Command } from "commander";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import * as langgap from "../../src/index.js";
import { ResponseCache } from "../../src/runs/response-cache.js";
import { loadJson, loadJsonLines, scratchFolder } from "../support/files.js";
import { figuresOf } from "./figures.js";
import { flagsOf, scenarios } from "./scenarios.js";

const ROOT = resolve(".");
const PINNED = resolve("tests/fixtures/release-0.1");

beforeAll(() => {
  const copy = scratchFolder();
  cpSync(PINNED, copy, { recursive: true });
  process.chdir(copy);
});
afterAll(() => process.chdir(ROOT));

function pinnedResults(name: string) {
  const results = figuresOf(loadJson(PINNED, "runs", name, "summary.json").results);
  if (name !== "instruct") return results;
  // Corrected since: this model's reviews hold no label that can be read, which leaves them inconclusive.
  for (const one of Object.values(results)
    .flat()
    .filter(({ task, model }) => task === "review" && model === "chatting")) {
    if (one.advice) one.advice = "inconclusive";
    if (one.gap) one.gap.verdict = "inconclusive";
  }
  return results;
}

const asStored = (value) => JSON.parse(JSON.stringify(value));
const keysIn = (cache) => cache.rows("SELECT key FROM replies ORDER BY key").map(({ key }) => key);

function sortedRecords(folder: string) {
  const keyOf = ({ stage, suite, id, language, model, condition, repeat }) =>
    JSON.stringify([stage, suite, id, language, model, condition, repeat]);
  return Object.fromEntries(loadJsonLines(folder, "items.jsonl").map((record) => [keyOf(record), record]));
}

describe.each(Object.keys(scenarios(langgap)))("%s", (name) => {
  const stored = join("runs", name);

  test("gives its results again from the stored run folder", async () => {
    expect(asStored((await langgap.rebuildReport(stored)).results)).toMatchObject(pinnedResults(name));
  });

  test("gives the same records and results from the stored cache, with no call", async () => {
    cpSync("responses.sqlite", join(process.env.LANGGAP_HOME, "responses.sqlite"));
    const onCall = vi.fn();
    const out = scratchFolder();
    const { results } = await scenarios(langgap, onCall)[name](out);
    expect(onCall).not.toHaveBeenCalled();
    expect(asStored(results)).toMatchObject(pinnedResults(name));
    const [records, pinned] = [out, stored].map(sortedRecords);
    expect(Object.keys(records).sort()).toEqual(Object.keys(pinned).sort());
    expect(records).toMatchObject(pinned);
    if (name === "compare") return;

    // Settings name the account that a budget is kept in. The word problems have had a new version since.
    const [settings, pinnedSettings] = [out, stored].map((folder) => loadJson(folder, "run.json").settings);
    if (name === "reason") pinnedSettings.suiteVersion = 2;
    if (name === "audit") pinnedSettings.suiteVersions.problems = 2;
    if (name === "gap") delete pinnedSettings.maxGap;
    expect(settings).toEqual(pinnedSettings);
    const { results: compared } = await langgap.compareRuns({
      before: stored,
      after: out,
      out: scratchFolder(),
    });
    expect(compared.changes.flatMap(({ gap }) => [...gap.lost, ...gap.gained])).toEqual([]);
  });
});

test("the studies ask for exactly the replies that the release did", async () => {
  for (const run of Object.values(scenarios(langgap))) await run(scratchFolder());
  expect(keysIn(new ResponseCache())).toEqual(keysIn(new ResponseCache("responses.sqlite")));
});

test("stored shards merge, and bring their replies", async () => {
  const { results } = await langgap.mergeShards({ shards: ["shards"], out: scratchFolder() });
  expect(asStored(results)).toMatchObject(pinnedResults("quiz"));
  const onCall = vi.fn();
  await scenarios(langgap, onCall).quiz(scratchFolder());
  expect(onCall).not.toHaveBeenCalled();
});

test("every command and flag is still there", async () => {
  const folder = join(ROOT, "src/cli/commands");
  const flags = await flagsOf(
    folder,
    readdirSync(folder).filter((name) => name.endsWith(".ts")),
    new Command(),
  );
  // These commands listed --repeats only to refuse it.
  const isRefused = (flag) => /^langgap (translate \w+|reason translation) --repeats/.test(flag);
  const released = [PINNED, join(PINNED, "../release-146fac5")].flatMap((pinned) =>
    readFileSync(join(pinned, "flags.txt"), "utf8").trim().split("\n"),
  );
  expect(released.filter((flag) => !flags.includes(flag) && !isRefused(flag))).toEqual([]);
});

test("a program that was typed against the release's options and models still compiles", async () => {
  const folder = join(ROOT, "node_modules/.cache/langgap/release");
  rmSync(folder, { recursive: true, force: true });
  const declarations = JSON.parse(gunzipSync(readFileSync("declarations.json.gz")).toString());
  const types = [...declarations["index.d.ts"].matchAll(/export (type )?\{(.*?)\}/g)].flatMap(
    ([, allTypes, names]) =>
      names.split(",").flatMap((name) => (allTypes ? name.trim() : /type (\w+)/.exec(name)?.[1]) || []),
  );
  // Users hand these in, so the old shape must fit the new. The examples hold the results that the manual shows.
  const given = types.filter((name) =>
    /Options$|^Model|^(Checker|Rules|Message|Reply|ChatRequest)$/.test(name),
  );
  expect(given.length).toBeGreaterThan(15);
  const program = `
    import type * as Old from "./index.js";
    import type * as New from "${join(ROOT, "lib/index.js")}";
    type Fits<Wide, Narrow extends Wide> = [Wide, Narrow];
    export type Values = Fits<keyof typeof New, keyof typeof Old>;
    export type Given = [${given.map((name) => `Fits<New.${name}, Old.${name}>`)}];`;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
  };
  const files = {
    ...declarations,
    "program.ts": program,
    "package.json": '{"type": "module"}',
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["program.ts"] }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = await promisify(execFile)(process.execPath, [tsc, "-p", folder]).catch((error) => error);
  expect(stdout).toBe("");
});
