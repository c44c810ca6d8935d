import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { range } from "../src/collections.js";
import {
  describeCache,
  InputError,
  mergeShards,
  pruneCache,
  runAudit,
  runFollow,
  runGap,
} from "../src/index.js";
import { checkSpelling, OPTION_NAMES } from "../src/option-names.js";
import { jsonLines, scratchFile, scratchFolder } from "./support/files.js";
import { completion, scriptedModel, scriptedServer } from "./support/scripted.js";

const follow = (model, options = {}) =>
  runFollow({ models: [model], langs: ["de"], limit: 1, out: scratchFolder(), ...options });

test.each([
  ["max_cost", "maxCost"],
  ["max-cost", "maxCost"],
  ["maxcost", "maxCost"],
  ["maxCots", "maxCost"],
  ["temprature", "temperature"],
  ["dry_run", "dryRun"],
  ["lang", "langs"],
])("the option %s is refused for %s, before any call", async (given, meant) => {
  const answer = vi.fn(() => "Ja.");
  const options = { models: [scriptedModel("m", answer)], langs: ["de"], out: scratchFolder(), [given]: 5 };
  for (const study of [runFollow, runAudit, runGap, mergeShards])
    await expect(study(options)).rejects.toThrow(`There is no option ${given}. Did you mean ${meant}?`);
  expect(() => pruneCache(options)).toThrow(`Did you mean ${meant}?`);
  expect(answer).not.toHaveBeenCalled();
});

test("every declared option is known, and no flag or unrelated name is taken for a slip", async () => {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) =>
    /^(studies|runs).*\.ts$/.test(file),
  );
  const declared = sources.flatMap((file) =>
    [
      ...readFileSync(join("src", file), "utf8").matchAll(
        /^export interface \w*Options\b[^{]*\{\n(.*?)^\}/gms,
      ),
    ].flatMap(([, body]) => [...body.matchAll(/^ {2}(\w+)\??:/gm)].map(([, name]) => name)),
  );
  expect(declared.length).toBeGreaterThan(100);
  expect(declared.filter((name) => !OPTION_NAMES.includes(name) && name !== "registry")).toEqual([]);

  const program = new Command();
  for (const file of readdirSync("src/cli/commands").filter((name) => name.endsWith(".ts")))
    (await import(`../src/cli/commands/${file.replace(".ts", "")}.ts`)).register(program);
  const flagsOf = (command) => [
    ...command.options.map((option) => option.attributeName()),
    ...command.commands.flatMap(flagsOf),
  ];
  const passedOn = flagsOf(program).filter((name) => !name.includes("_") && name !== "pack");
  const refused = [...passedOn, "comment", "date"].filter((name) => {
    try {
      return checkSpelling({ [name]: 1 });
    } catch {
      return true;
    }
  });
  expect(refused).toEqual([]);
});

test.each([
  ["Ja.", "expected object, received string"],
  [undefined, "expected object"],
  [{ status: "ok", text: "Ja." }, "status"],
  [{ status: "answered", content: "Ja." }, "text"],
  [{ status: "answered", text: "Ja.", usage: { prompt_tokens: 3 } }, "usage.inputTokens"],
])("a model that returns %j is told so, and nothing is cached", async (reply, fault) => {
  const error = await follow({ label: "mine", identity: "mine", chat: async () => reply }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(new RegExp(`The chat method of mine returned a malformed reply: .*${fault}`));
  expect(describeCache().models).toEqual([]);
});

test("an abort settles although the model ignores its signal", async () => {
  const stop = new AbortController();
  const deaf = scriptedModel("deaf", () => {
    stop.abort(new Error("Enough."));
    return new Promise(() => {});
  });
  await expect(follow(deaf, { signal: stop.signal })).rejects.toThrow("Enough.");
});

test.runIf(existsSync("/proc/self/fd"))("a run closes its cache and its connections", async () => {
  const sockets = new Set();
  const { baseUrl } = await scriptedServer((_, { socket }) => {
    sockets.add(socket);
    return completion("Ja.");
  });
  await follow("openai:m", { baseUrl });
  const open = readdirSync("/proc/self/fd")
    .map((name) => `/proc/self/fd/${name}`)
    .filter(existsSync)
    .map((path) => readlinkSync(path));
  expect(open.filter((path) => path.includes(process.env.LANGGAP_HOME))).toEqual([]);
  await sleep(200);
  expect([...new Set([...sockets].map(({ destroyed }) => destroyed))]).toEqual([true]);
});

test("gap takes rows in memory as it takes them from a file", async () => {
  const rows = ["en", "ja"].flatMap((language) =>
    range(30).map((id) => ({ id, language, score: language === "en" || id < 12 })),
  );
  const gap = (scores) => runGap({ scores, out: scratchFolder() });
  const { results } = await gap(rows);
  expect(results.gaps[1].gap.difference.value).toBeCloseTo(-0.6, 9);
  expect(results).toEqual((await gap([scratchFile("scores.jsonl", jsonLines(rows))])).results);
  await expect(gap([...rows, { id: 99, language: "ja" }])).rejects.toThrow("Row 61 of scores has no score");
});
