import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CallError } from "../../src/models/call-error.js";
import { runReason } from "../../src/studies/reason/run-reason.js";
import { langgap } from "../support/cli.js";
import { loadJson, loadJsonLines, scratchFolder } from "../support/files.js";
import { transcriptsInReport } from "../support/report.js";
import { scriptedModel } from "../support/scripted.js";
import { HARMONY, parallelFile, plantedVllm, QWEN, solve } from "./planted.js";

function rowOf(summary, language) {
  return summary.results.diagnoses[0].languages.find((row) => row.language === language);
}

function sharesOf({ cause }) {
  return Object.values(cause.shares).map((share) => share && Number(share.value.toFixed(9)));
}

test("planted failures are diagnosed through the whole command, and attribute agrees", async () => {
  const { baseUrl, received } = await plantedVllm();
  const out = scratchFolder();
  const shares = scratchFolder();
  const flags = ["--model", "vllm:planted", "--base-url", baseUrl, "--suite", parallelFile(60), "--remedy"];
  const { code, stdout } = await langgap(["reason", "run", ...flags, "--out", out]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Swahili +✗ Worse than English.*Swahili +-50\.0 .*-30\.0 .*-5\.0 .*-15\.0 /s);
  expect(loadJson(out, "summary.json").answer.join()).toMatch(
    /Of the 50.0 points lost in Swahili, understanding accounts for 30.0 .* generation for 5.0 .* 15.0 /,
  );

  const summary = loadJson(out, "summary.json");
  const swahili = rowOf(summary, "sw");
  expect(sharesOf(swahili)).toEqual([0.6, 0.1, 0.3]);
  expect(rowOf(summary, "de").cause.shares).toBeNull();
  expect(rowOf(summary, "en").original.difference.value).toBe(0);
  // Half of the misread problems are even. Tokens: 15 to translate, and 35 in place of 15 to solve.
  expect(swahili.remedy).toMatchObject({ difference: { value: 0.15 }, verdict: "better", extraTokens: 35 });
  expect(summary.results.replies[2].mix.trace).toEqual({ en: 1 });

  const prefills = received.filter(({ path }) => path === "/v1/completions").map(({ body }) => body);
  expect(new Set(prefills.map(({ seed }) => seed))).toEqual(new Set([32, 42, 52]));
  expect(prefills[0]).toMatchObject({ temperature: 0.6, top_p: 0.95, top_k: 50, max_tokens: 32768 });
  const rescued = transcriptsInReport(out).filter(({ verdict }) => verdict === "rescued");
  expect(rescued.length).toBe((18 + 9) * 3);
  expect(rescued[0]).toMatchObject({ response: "\\boxed{100}", twin: { response: "\\boxed{0}" } });

  rmSync(join(out, "summary.json"));
  await langgap(["report", out]);
  expect(loadJson(out, "summary.json")).toEqual(summary);

  expect((await langgap(["reason", "attribute", "--runs", out, "--out", shares])).code).toBe(0);
  const { per_lang, aggregate } = loadJson(shares, "failure_attribution_shares_alllangs.json")["vllm:planted"]
    .sums;
  expect(per_lang.sw.shares).toEqual({
    U: expect.closeTo(0.6, 9),
    G: expect.closeTo(0.1, 9),
    R: expect.closeTo(0.3, 9),
  });
  expect(aggregate.no_gap).toEqual(["de"]);
  expect(rowOf(loadJson(shares, "summary.json"), "sw").cause).toEqual(swahili.cause);

  const over = await langgap(["reason", "aggregate", "--runs", out, "--out", out]);
  expect(over).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("holds the replies of another run"),
  });
});

test("gpt-oss is prefilled in its analysis channel, and its template's date does not spoil the cache", async () => {
  const { baseUrl, received } = await plantedVllm(HARMONY);
  const options = {
    models: ["vllm:planted"],
    baseUrl,
    suite: parallelFile(20, ["en", "sw"]),
    seeds: [1],
    out: scratchFolder(),
  };
  expect(sharesOf(rowOf(await runReason(options), "sw"))).toEqual([0.6, 0.1, 0.3]);
  await runReason(options);
  expect(received.filter(({ path }) => path === "/v1/completions")).toHaveLength(40);
});

function small(models, more = {}) {
  return runReason({
    models,
    suite: parallelFile(20, ["en", "sw"]),
    seeds: [1],
    out: scratchFolder(),
    ...more,
  });
}

function rawModel(render, complete, chat) {
  return {
    ...scriptedModel("raw", chat),
    renderChat: async (messages, { thinking }) => render(messages[0].content, thinking),
    complete: async ({ prompt }) => ({ status: "answered", text: complete(prompt) }),
  };
}

const thinkingChat = (prompt) => {
  const { trace, response } = solve(prompt, false);
  return { status: "answered", text: response, reasoning: trace };
};

test.each([
  ["opens the block itself", (text) => `User: ${text}\nAssistant: <think>\n`],
  ["gives no sign of thinking", (text) => `User: ${text}\nAssistant: `],
])("a template that %s gets exactly one opening marker", async (_name, render) => {
  const complete = (prompt) => {
    const { trace, response } = solve(prompt, /Assistant: <think>\n[^<]*Q-en-/.test(prompt));
    return `${trace}</think>${response}`;
  };
  expect(sharesOf(rowOf(await small([rawModel(render, complete, thinkingChat)]), "sw"))).toEqual([
    0.6, 0.1, 0.3,
  ]);
});

test("a model with no think block gets the step-by-step variant, where generation is not measured", async () => {
  const complete = (prompt) => solve(prompt, /Assistant: [^<]*Q-en-/.test(prompt)).response;
  const summary = await small([
    rawModel(
      (text) => `${text}\nAssistant: `,
      complete,
      (prompt) => solve(prompt, false).response,
    ),
  ]);
  expect(sharesOf(rowOf(summary, "sw"))).toEqual([0.6, null, 0.4]);
  expect(summary.answer[0]).toContain("step-by-step variant");
  expect(summary.results.tables[0].dataset).toBe("sums (step-by-step)");
});

test("a prefill that never closes its thinking is pointed out", async () => {
  const { warnings } = await small([
    rawModel(QWEN.render, (prompt) => solve(prompt, true).trace, thinkingChat),
  ]);
  expect(warnings.join()).toContain("100.0% of the prefilled replies of raw ended without closing");
});

test("a provider that cannot prefill gets Base, and the user turn is never passed off as w/ U", async () => {
  const model = scriptedModel("hosted", (prompt) => solve(prompt, prompt.includes("Q-en-")).response);
  expect(rowOf(await small([model]), "sw").original).toBeNull();

  const summary = await small([model], { userTurn: true });
  expect(rowOf(summary, "sw")).toMatchObject({ cause: null, original: { difference: { value: 0.3 } } });
  expect(Object.keys(summary.results.tables[0].mean)).toEqual(["Base"]);
  expect(summary.answer[0]).toContain("The cause is not measured");
  expect(summary.findings.map(({ title }) => title)).toContain(
    "Giving the English question (in the user turn)",
  );
});

test("cut-off replies stand beside the gap, and a failed call is not a wrong answer", async () => {
  const model = scriptedModel("m", (prompt) => {
    if (prompt.includes("Q-en-4")) throw new CallError("request", "no");
    if (/Q-te-[01]/.test(prompt)) return { status: "truncated", text: "", reasoning: "hm" };
    return solve(prompt, true).response;
  });
  const summary = await small([model], { suite: parallelFile(5, ["en", "te"]) });
  expect(rowOf(summary, "en")).toMatchObject({ score: { value: 1 }, scored: 4, truncated: 0 });
  expect(rowOf(summary, "te")).toMatchObject({ gap: { difference: { value: -0.5 } }, truncated: 0.4 });
  expect(summary.complete).toBe(false);
  expect(summary.warnings.join()).toContain("0.0% in English and 40.0% in Telugu");
});

test("the extractor reads only what the grader could not, and its failure leaves the item unscored", async () => {
  const words = ["\\boxed{100}", "A hundred and one.", "I give up.", "Lost."];
  const model = scriptedModel("m", (prompt) => words[Number(/Q-\w+-(\d)/.exec(prompt)?.[1])]);
  const asked: string[] = [];
  const extractor = scriptedModel("reader", (prompt) => {
    asked.push(prompt);
    if (prompt.includes("Lost.")) throw new CallError("request", "no");
    return prompt.includes("A hundred and one") ? "\\boxed{101}" : "\\boxed{NONE}";
  });
  const summary = await small([model], { suite: parallelFile(4, ["en"]), extractor });
  expect(asked).toHaveLength(3);
  expect(rowOf(summary, "en")).toMatchObject({ score: { value: 2 / 3 }, scored: 3 });
  expect(summary.results.replies[0].methods).toMatchObject({ box: 0.25, extractor: 0.25 });
});

test("another model may translate, and a cut-off translation counts as no help", async () => {
  const model = scriptedModel("m", (prompt) => solve(prompt, prompt.includes("Q-en-")).response);
  const translator = scriptedModel("t", (prompt) => ({
    status: /Q-sw-[01]$/.test(prompt) ? "truncated" : "answered",
    text: "Q-en-0",
  }));
  const summary = await small([model], { translator });
  expect(rowOf(summary, "sw").remedy.difference.value).toBe(4 / 20);
  expect(summary.warnings.join()).toContain("10.0% in Swahili");
});

test("the built-in suite clusters on its templates, and can word the instruction in English", async () => {
  const out = scratchFolder();
  const models = [scriptedModel("m", () => "\\boxed{1}")];
  await runReason({ models, langs: ["ja"], limit: 60, repeats: 1, englishInstruction: true, out });
  const japanese = loadJsonLines(out, "items.jsonl").filter(({ language }) => language === "ja");
  expect(japanese).toHaveLength(60);
  expect(new Set(japanese.map(({ cluster }) => cluster)).size).toBeLessThan(60);
  expect(japanese[0]).toMatchObject({ seed: 32, condition: { aid: "none", instruction: "en" } });
  expect(japanese[0].prompt).toMatch(/\p{Script=Hiragana}.*\nPut your final answer/su);
});

test("merged shards give the diagnosis of an unbroken run", async () => {
  const { baseUrl } = await plantedVllm();
  const first = scratchFolder();
  const second = scratchFolder();
  const merged = scratchFolder();
  const options = {
    models: ["vllm:planted"],
    baseUrl,
    suite: parallelFile(20, ["en", "sw"]),
    seeds: [1],
    remedy: true,
  };
  await runReason({ ...options, shard: "1/2", out: first });
  await runReason({ ...options, shard: "2/2", out: second });
  expect((await langgap(["merge", first, second, "--out", merged])).code).toBe(0);
  const whole = await runReason({ ...options, out: scratchFolder() });
  expect(rowOf(loadJson(merged, "summary.json"), "sw").cause).toEqual(rowOf(whole, "sw").cause);
});

test('"no gap" needs an interval inside the margin, which is in points', async () => {
  const models = [
    scriptedModel("m", (prompt) =>
      prompt.includes("Q-sw-19") ? "0" : solve(prompt, true, () => "none").response,
    ),
  ];
  const verdict = async (margin) => rowOf(await small(models, { margin }), "sw").gap.verdict;
  expect([await verdict(5), await verdict(40)]).toEqual(["not enough evidence", "no gap"]);
});
