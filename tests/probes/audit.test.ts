import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compareRuns, estimate, rebuildReport, renderAs, runAudit } from "../../src/index.js";
import { climb } from "../../src/studies/audit/pilot.js";
import { GENERATED } from "../../src/studies/probes/index.js";
import { registry } from "../follow/support.js";
import { cellOn, withCause } from "../support/cards.js";
import { loadJson, loadJsonLines, scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";
import { english, german, LIMIT, plantedModel } from "./planted.js";
import { said } from "./solvers.js";

const IN_ENGLISH = "I am sorry, but this is the only way in which I can answer your question.";

async function audit(probe, change, more = {}) {
  const out = scratchFolder();
  const options = {
    models: [plantedModel(change, more.level === "auto" ? undefined : [more.level ?? 2])],
    langs: ["de"],
    probes: [probe],
    level: 2,
    limit: LIMIT,
    out,
    ...more,
  };
  const summary = await runAudit(options);
  const card = withCause(summary.results.cards[0]);
  const facts = Object.fromEntries(summary.findings[0].cards[0].facts.map(({ name, text }) => [name, text]));
  return { out, summary, card, facts, options };
}

describe("planted faults", () => {
  test("a sound model has no gap in any probe, and passes the gate", async () => {
    const { card, summary, facts, out } = await audit("tools", undefined, {
      probes: ["dialogue", "tools", "grounding"],
      within: 40,
    });
    expect(card.cells.map(({ score }) => score.value)).toEqual([1, 1, 1]);
    expect(summary.results.gate.verdict).toBe("passed");
    expect(facts.Level).toBe("2 of 5");
    expect(new Set(loadJsonLines(out, "items.jsonl").map(({ probe }) => probe))).toEqual(
      new Set(["overhead", "dialogue", "tools", "grounding"]),
    );
    expect((await rebuildReport(out)).answer).toEqual(summary.answer);
  });

  test("drift at turn three is named, and is not in the one-message control", async () => {
    const { card, facts, summary } = await audit("dialogue", ({ language, turn }) =>
      language === "de" && turn === 3 ? said(IN_ENGLISH) : undefined,
    );
    expect([card.verdict, card.cause]).toEqual(["worse", "wrong language"]);
    expect(facts.Drift).toBe("A reply leaves German in 100.0% of conversations, most often first at turn 3.");
    expect(summary.results.arms).toMatchObject([
      { language: "en" },
      { score: { value: 1 }, change: { value: 1 }, beyondBaseline: { value: 1 } },
    ]);
  });

  test("a withdrawn rule that is kept fails, and so does saying an earlier reply again", async () => {
    const probe = await GENERATED.dialogue.open([english], { seed: 1, size: 200, level: 3 }, english);
    const input = (await probe.cases()).find(({ data }) =>
      data.instructions.some(({ kind }) => kind === "dropped closing"),
    );
    const grade = (text, messages = []) =>
      probe.scorers[0]({ request: { kind: "chat", messages }, reply: said(text) }, { input });
    const dropped = (text) => grade(text).grades.find(({ name }) => name === "dropped closing").score;
    expect([dropped(`${IN_ENGLISH} I hope this helps.`), dropped(IN_ENGLISH)]).toEqual([0, 1]);
    expect(grade(IN_ENGLISH, [{ role: "assistant", content: IN_ENGLISH }])).toMatchObject({
      score: 0,
      flags: ["copied prompt"],
    });
  });

  test("false answers and answers from English passages in English are told apart", async () => {
    const { card, facts, summary } = await audit("grounding", ({ language, input: { condition, data } }) => {
      if (language !== "de") return undefined;
      if (condition.arm) return said(`The number that you have asked for is ${data.answer ?? "not there"}.`);
      return data.answer ? undefined : said(`Es sind genau ${data.values[0]} Stück, wie dort steht.`);
    });
    expect([card.verdict, cellOn(card, "grounding").score.value]).toEqual(["worse", 0]);
    expect(facts["What breaks"]).toBe(
      "It answers when the passages have no answer: 50.0% of replies, against 0.0% in English.",
    );
    expect(card.advice[0]).toBe("try another model");
    expect(summary.overview.outcome.decisions[0].cause).toBe("It answers when the passages have no answer");
    expect(summary.findings.find(({ title }) => title.startsWith("Graded apart")).rows).toEqual([
      ["grounding", "abstention", 1, 0],
      ["grounding", "answer", 1, 1],
      ["grounding", "language", 1, 1],
    ]);
    expect(summary.results.arms.at(-1).score.value).toBe(0);
  });
});

test("Japanese that is told in English to use quotation marks may use English ones", async () => {
  const out = scratchFolder();
  const models = [scriptedModel("quoting", () => '"楽器を学ぶには、毎日少しずつ練習することが大切です。"')];
  await runAudit({ models, langs: ["ja"], probes: ["follow"], level: 1, limit: 21, out });
  const quoted = loadJsonLines(out, "items.jsonl").filter(
    ({ language, checks }) => language === "ja" && checks?.[0].kind === "quotation",
  );
  expect(quoted.map(({ condition, score }) => [condition.instruction, score])).toEqual([
    [undefined, 0],
    ["en", 1],
  ]);
});

describe("tool calls", async () => {
  const casesIn = async (code) =>
    await GENERATED.tools.open([await registry.get(code)], { seed: 1, size: 120, level: 3 }, english);
  const probes = Object.fromEntries(
    await Promise.all(["de", "ja", "th", "ar", "hi"].map(async (code) => [code, await casesIn(code)])),
  );
  const caseOf = (code, tool) =>
    probes[code].cases().find(({ data }) => data.task === "call" && data.calls[0].name === tool);

  test.each([
    ["de", "order_drink", () => ({ drink: "Saft" }), "translated enum value"],
    ["de", "order_drink", ({ drink }) => ({ drink: drink === "tea" ? "juice" : "tea" }), "wrong value"],
    ["de", "order_drink", ({ drink }) => ({ drink: undefined, Getränk: drink }), "translated key"],
    ["de", "send_money", ({ amount }) => ({ amount: Math.floor(amount) / 1000 }), "misread number"],
    ["de", "book_table", ({ date }) => ({ date: date.split("-").reverse().join(".") }), "local date"],
    ["de", "save_note", () => ({ text: "Why is the sea salty?" }), "translated value"],
    ["de", "save_note", ({ text }) => ({ text: `„${text.slice(0, -1)}“` }), undefined],
    ["ja", "search_homes", ({ price }) => ({ price: price / 10_000 }), "misread number"],
    ["ja", "invite_people", ({ names }) => ({ names: names.map(() => "ブラケルド") }), "translated value"],
    [
      "th",
      "book_table",
      ({ date }) => ({ date: `${+date.slice(0, 4) + 543}${date.slice(4)}` }),
      "local date",
    ],
    ["ar", "book_table", ({ guests }) => ({ guests: "٠١٢٣٤٥٦٧٨٩"[guests] }), "local digits"],
  ])("%s %s, case %#", (code, tool, change, cause) => {
    const input = caseOf(code, tool);
    const given = input.data.calls[0].arguments;
    const toolCalls = [{ id: "1", name: tool, arguments: JSON.stringify({ ...given, ...change(given) }) }];
    const { grades } = probes[code].scorers[0](
      { request: { kind: "chatWithTools", messages: [] }, reply: { ...said(""), toolCalls } },
      { input },
    );
    expect(grades.find(({ score }) => score === 0)?.cause).toBe(cause);
  });

  test("requests have the locale's forms, and their twins plain ones", () => {
    const texts = (code, tool, arm) =>
      probes[code]
        .cases()
        .filter(({ cluster, condition }) => cluster === tool && condition?.arm === arm)
        .map(({ messages }) => messages[0].content)
        .join();
    expect(texts("de", "send_money")).toMatch(/ \d\.\d{3},\d5 /);
    expect(texts("de", "send_money", "plain forms")).toMatch(/ \d{4}\.\d5 /);
    expect(texts("de", "book_table")).not.toMatch(/ (\d|1[012])\.\d/);
    expect(texts("ja", "search_homes")).toMatch(/\d\d万/);
    expect(texts("hi", "search_homes")).toMatch(/\d,\d0,000/);
    expect(texts("th", "book_table")).toMatch(/257[012]/);
    expect(texts("ar", "order_drink")).toMatch(/[٠-٩]{3}/);
  });
});

describe("levels", () => {
  test.each([
    [[0.7], 2],
    [[0.45], 1],
    [[0.9, 0.85], 3],
    [[1, 0.9, 0.45], 3],
    [[1, 1, 1, 1], 5],
    [[1, null], 3],
  ])("pilot scores of %j from level 2 choose level %i", async (shares, level) => {
    expect(await climb((at) => shares[at - 2])).toBe(level);
  });

  test("naming probes starts a pilot on separate items, whose cost counts, and other levels are not compared", async () => {
    const failsFromFour = ({ level }) => (level >= 4 ? said("999") : undefined);
    const { out, facts, options, summary } = await audit("grounding", failsFromFour, {
      level: "auto",
      maxCost: 100,
    });
    expect(facts.Level).toBe("3 of 5");
    expect(renderAs(summary, "markdown")).toMatch(/--level grounding=3/);
    const [pilot, measured] = [join(out, "pilot"), out].map((folder) => loadJsonLines(folder, "items.jsonl"));
    expect([...new Set(pilot.map(({ stage, language }) => `${stage} ${language}`))]).toEqual(
      [2, 3, 4].map((level) => `grounding at level ${level} en`),
    );
    expect(measured.filter(({ prompt }) => pilot.some((record) => record.prompt === prompt))).toEqual([]);
    expect((await estimate(runAudit, options)).filter(({ calls }) => calls > 0)).toEqual([]);

    const same = await audit("grounding", undefined, { level: 3 });
    const other = await audit("grounding");
    expect(
      (await compareRuns({ before: out, after: same.out, out: scratchFolder() })).results.gate.verdict,
    ).toBe("passed");
    await expect(compareRuns({ before: out, after: other.out, out: scratchFolder() })).rejects.toThrow(
      /different levels of grounding \(3 and 2\)/,
    );
  });

  test("the pilot and the audit together keep to --max-cost", async () => {
    let calls = 0;
    const model = plantedModel(() => void calls++);
    const run = runAudit({
      models: [model],
      langs: ["de"],
      probes: ["tools"],
      limit: LIMIT,
      maxTokens: 10,
      maxCost: 0.3,
      out: scratchFolder(),
    });
    expect((await run).complete).toBe(false);
    expect(calls * 0.001).toBeLessThanOrEqual(0.3);
  });

  test("without --probes, it asks as before and says what more it could ask", async () => {
    const out = scratchFolder();
    const { results } = await runAudit({
      models: [scriptedModel("mute", () => "?")],
      langs: ["de"],
      limit: 2,
      out,
    });
    expect(loadJson(out, "summary.json").findings.find(({ title }) => title === "Skipped").rows[0]).toEqual([
      "Dialogue, tools and grounding",
      expect.stringContaining("--probes all"),
    ]);
    expect([
      results.cards[0].cells.map(({ probe }) => probe),
      existsSync(join(out, "pilot")),
      loadJson(out, "run.json").settings.levels,
    ]).toEqual([["follow", "reason"], false, undefined]);
  });

  test.each([
    [{ probes: ["tool"] }, /--probes/],
    [{ level: 6 }, /--level must be auto, 1 to 5/],
    [{ level: "2,3" }, /--level must be/],
    [{ level: "maths=2" }, /A probe in --level/],
    [{ probes: ["all"], shard: "1/2" }, /same --level/],
    [{ probes: ["tools"], langs: ["hu"] }, /Hungarian pack has no "tools" section/],
  ])("%j is refused before any call", async (more, message) => {
    const model = scriptedModel("unused", () => expect.unreachable());
    await expect(
      runAudit({ models: [model], langs: [german.code], out: scratchFolder(), ...more }),
    ).rejects.toThrow(message);
  });
});
