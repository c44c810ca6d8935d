import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sharedItems } from "../../src/eval/instructions/builtin/generate.js";
import { runFollow, scoreFollow } from "../../src/index.js";
import { M_IFEVAL } from "../../src/studies/follow/datasets.js";
import { langgap } from "../support/cli.js";
import { jsonLines, loadJson, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { completion, scriptedModel, scriptedServer } from "../support/scripted.js";
import { obedientReply } from "./obedient.js";
import { registry } from "./support.js";

const noComma = (key, prompt, language = "") => ({
  key,
  prompt,
  instruction_id_list: [`${language}punctuation:no_comma`],
  kwargs: [{}],
});
const promptFile = (...records) => scratchFile("prompts.jsonl", jsonLines(records));
const responseFile = (name, responses) =>
  scratchFile(name, jsonLines(Object.entries(responses).map(([prompt, response]) => ({ prompt, response }))));

describe("follow run", () => {
  test("finds a planted gap, shows it without the gate too, and rebuilds the same report", async () => {
    const packs = await Promise.all(["en", "es", "ja"].map((code) => registry.get(code)));
    const items = new Map(
      packs.flatMap((pack) => sharedItems(pack, { seed: 1, size: 60 })).map((item) => [item.prompt, item]),
    );
    const { baseUrl } = await scriptedServer(({ body }) => {
      const item = items.get(body.messages[0].content);
      if (!item) return completion("blåbær 猫");
      // Japanese questions get obedient answers, but in English.
      return completion(obedientReply(item.pack.code === "ja" ? { ...item, pack: packs[0] } : item));
    });
    const out = scratchFolder();
    const flags = [
      "--model",
      "openai:m",
      "--base-url",
      baseUrl,
      "--langs",
      "ES,jpn_Jpan",
      "--limit",
      "60",
      "--out",
      out,
    ];
    const { code, stdout } = await langgap(["follow", "run", ...flags]);

    expect(code).toBe(0);
    expect(stdout).toContain("Worse than English in Japanese. No gap in Spanish.");
    expect(loadJson(out, "summary.json").answer.join()).toMatch(
      /follows 100\.0% of instructions in English\. It is worse in Japanese .* no gap in Spanish/,
    );
    const { gaps, ungatedGaps, accuracy } = loadJson(out, "summary.json").results;
    expect(gaps[2].score.value).toBeLessThan(0.15);
    expect(ungatedGaps[2].score.value).toBeGreaterThan(0.85);
    expect(accuracy[1]).toMatchObject({ language: "es", general: 1, specific: 0, wrongLanguage: 0 });
    expect(readFileSync(join(out, "items.jsonl"), "utf8")).toContain("blåbær 猫");

    const report = readFileSync(join(out, "report.html"), "utf8");
    rmSync(join(out, "report.html"));
    expect((await langgap(["report", out])).stdout).toBe(stdout);
    expect(readFileSync(join(out, "report.html"), "utf8")).toBe(report);
  });

  test("shows a gap beside the truncation that made it", async () => {
    const keys = [1, 2, 3, 4];
    const suite = promptFile(
      ...keys.flatMap((key) => ["en", "ja"].map((code) => noComma(key, `${code} ${key}`, `${code}:`))),
    );
    const model = scriptedModel("m", (prompt) =>
      /ja [12]/.test(prompt) ? { status: "truncated", text: "" } : "Yes.",
    );
    const { results, warnings } = await runFollow({ models: [model], suite, out: scratchFolder() });
    expect(results.gaps).toMatchObject([
      { truncated: 0 },
      { truncated: 0.5, gap: { difference: { value: -0.5 }, paired: true } },
    ]);
    expect(warnings.join()).toContain("0.0% in English and 50.0% in Japanese");
  });

  test("a folder's baseline runs although --langs leaves it out, and a name like my_input_data is no language", async () => {
    const suite = scratchFolder();
    for (const code of ["en", "es", "fr"])
      writeFileSync(join(suite, `${code}.jsonl`), jsonLines([noComma(1, code)]));
    const languagesOf = async (options) => {
      const { results } = await runFollow({
        models: [scriptedModel("m", () => "Yes.")],
        out: scratchFolder(),
        ...options,
      });
      return results.gaps.map(({ language }) => language);
    };
    expect(await languagesOf({ suite, langs: ["es"] })).toEqual(["en", "es"]);
    expect(
      await languagesOf({ suite: scratchFile("my_input_data.jsonl", jsonLines([noComma(1, "a")])) }),
    ).toEqual(["en"]);
  });

  test("names the line of a bad instruction before any call", async () => {
    const { baseUrl, received } = await scriptedServer(() => completion("Yes."));
    const suite = promptFile(noComma(1, "a"), {
      ...noComma(2, "b"),
      instruction_id_list: ["keywords:sparkle"],
    });
    const flags = ["--model", "openai:m", "--base-url", baseUrl, "--suite", suite, "--out", scratchFolder()];
    const { code, stderr } = await langgap(["follow", "run", ...flags]);
    expect({ code, calls: received.length }).toEqual({ code: 2, calls: 0 });
    expect(stderr).toContain('prompts.jsonl:2: unknown instruction "keywords:sparkle"');
  });
});

describe("the m-ifeval download", () => {
  const run = () =>
    runFollow({
      models: [scriptedModel("m", () => "Yes.")],
      suite: "m-ifeval",
      langs: ["en"],
      out: scratchFolder(),
    });
  const content = jsonLines([noComma(1, "Name a fish.", "en:")]);

  async function mirror(answer) {
    const server = await scriptedServer(answer);
    vi.stubEnv("LANGGAP_GITHUB_MIRROR", server.origin);
    onTestFinished(() => void vi.unstubAllEnvs());
    return server;
  }

  test("fetches the pinned file once", async () => {
    const { received } = await mirror((_, response) => response.end(content));
    const pins = M_IFEVAL.home.sha256;
    const original = { ...pins };
    pins["data/en_input_data.jsonl"] = createHash("sha256").update(content).digest("hex");
    onTestFinished(() => void Object.assign(pins, original));
    await run();
    expect((await run()).results.accuracy).toMatchObject([{ prompts: 1, strictPrompt: 1 }]);
    expect(received.map(({ path }) => path)).toEqual([
      "/lightblue-tech/M-IFEval/0bc3143a919eef2f9ec64aa26da8a546086653de/data/en_input_data.jsonl",
    ]);
  });

  test("refuses a file with another hash", async () => {
    await mirror((_, response) => response.end(content));
    await expect(run()).rejects.toThrow(/SHA-256 is \w+, not 48a13f6e/);
  });

  test("offline, gives the URL and says how to pass a local copy", async () => {
    await mirror((_, response) => response.destroy());
    await expect(run()).rejects.toThrow(/http:\S+\/data\/en_input_data\.jsonl .*--suite PATH/);
  });
});

describe("follow score", () => {
  test("takes M-IFEval's flags and writes its verdict files", async () => {
    const prompts = promptFile(noComma(7, "a"), noComma(0, "b"), noComma(3, "c"));
    const responses = responseFile("r.jsonl", { c: null, b: "Sure, here:\nCod.", a: "Eel." });
    const out = scratchFolder();
    const flags = [`--input_data=${prompts}`, "--input_response_data", responses, "--output_dir", out];
    const { code, stdout } = await langgap(["follow", "score", ...flags, "--rules", "published", "--json"]);

    expect(code).toBe(0);
    expect(loadJsonLines(out, "eval_results_strict.jsonl")[1]).toEqual({
      prompt: "b",
      response: "Sure, here:\nCod.",
      instruction_id_list: ["punctuation:no_comma"],
      follow_instruction_list: [false],
      follow_all_instructions: false,
    });
    expect(
      loadJsonLines(out, "eval_results_loose.jsonl").map((line) => line.follow_all_instructions),
    ).toEqual([true, true, false]);
    // The published rules count the missing reply as wrong, and the corrected ones leave it out.
    expect(JSON.parse(stdout).results.accuracy).toMatchObject([
      { strictInstruction: 1 / 3, otherRules: 1 / 2 },
    ]);
  });

  test("ranks several models, with their spread", async () => {
    const prompts = [promptFile(noComma(1, "a"), noComma(2, "b"))];
    const responses = [
      responseFile("weak.jsonl", { a: "x, y", b: "x" }),
      responseFile("strong.jsonl", { a: "x", b: "x" }),
    ];
    const out = scratchFolder();
    const { findings } = await scoreFollow({ prompts, responses, out });
    expect(findings.find(({ title }) => title === "Leaderboard").rows).toEqual([
      ["strong", 1],
      ["weak", 0.5],
      ["Spread, best to worst", 0.5],
    ]);
    expect(findings.find(({ type }) => type === "heatmap").cells).toEqual([
      { row: "no comma", column: "English", value: 0.75, opens: expect.objectContaining({ language: "en" }) },
    ]);
    expect(existsSync(join(out, "en_input_response_data_weak", "eval_results_strict.jsonl"))).toBe(true);
  });

  test("a missing response is an error that leaves an earlier run in place", async () => {
    const out = scratchFolder();
    writeFileSync(join(out, "items.jsonl"), "earlier");
    const options = {
      prompts: [promptFile(noComma(1, "a"), noComma(2, "b"))],
      responses: [responseFile("r.jsonl", { a: "x" })],
      out,
    };
    await expect(scoreFollow(options)).rejects.toThrow("no response to 1 prompt, starting with key 2");
    expect(readFileSync(join(out, "items.jsonl"), "utf8")).toBe("earlier");
  });

  test("flags a prompt that says lines where sentences are checked, and labels both scores", async () => {
    const prompt = "2行で答えて";
    const record = {
      key: 1,
      prompt,
      instruction_id_list: ["ja:length_constraints:number_sentences"],
      kwargs: [{ num_sentences: 3, relation: "未満" }],
    };
    const responses = [responseFile("r.jsonl", { [prompt]: "晴れ。暑い。\n夜は雨。" })];
    const { results, findings } = await scoreFollow({
      prompts: [promptFile(record)],
      responses,
      out: scratchFolder(),
    });
    expect(results.accuracy).toMatchObject([{ strictInstruction: 1, otherRules: 0 }]);
    expect(findings.find(({ title }) => title === "Known errata").rows).toHaveLength(1);
  });

  test("detects a language the same way in every process", async () => {
    const record = {
      key: 1,
      prompt: "a",
      instruction_id_list: ["language:response_language"],
      kwargs: [{ language: "fr" }],
    };
    const flags = [
      "--prompts",
      promptFile(record),
      "--responses",
      responseFile("r.jsonl", { a: "Bon appétit" }),
      "--json",
    ];
    const runs = await Promise.all(
      [1, 2, 3].map(() => langgap(["follow", "score", ...flags, "--out", scratchFolder()])),
    );
    expect(runs.map(({ stdout }) => JSON.parse(stdout).results.accuracy[0].strictPrompt)).toEqual([1, 1, 1]);
  });
});

test("data validate reports every problem by line", async () => {
  const words = (key, prompt, kwargs) => ({
    key,
    prompt,
    instruction_id_list: ["length_constraints:number_words"],
    kwargs: [kwargs],
  });
  const lines = jsonLines([
    noComma(1, "a"),
    noComma(1, "b"),
    words(3, "Write at least 50 words", { num_words: 30, relation: "at least" }),
    words(4, "c", { num_words: "many", relation: "at least" }),
    { ...noComma(5, "d"), instruction_id_list: ["change_case:english_capital"] },
  ]);
  const file = scratchFile("prompts.jsonl", `${lines}{"key": 6,\n`);
  const { code, stdout } = await langgap(["data", "validate", file, "--langs", "ja"]);
  expect(code).toBe(2);
  expect(stdout.replaceAll(file, "").split("\n").slice(0, 5)).toEqual([
    ":2: error: key 1 was already used on line 1",
    expect.stringMatching(/^:3: doubt: .*num_words 30, but the prompt's numbers are 50/),
    expect.stringMatching(/^:4: error: .*num_words: must be a whole number/),
    expect.stringMatching(/^:5: left out: .*no letter case/),
    expect.stringMatching(/^:6: error: not valid JSON/),
  ]);
});
