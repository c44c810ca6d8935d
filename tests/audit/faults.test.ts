import { expect, test } from "vitest";
import { rebuildReport, runAudit, runFollow, runReason } from "../../src/index.js";
import { Random } from "../../src/stats/random.js";
import { withCause } from "../support/cards.js";
import { scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";
import { alteredModel, LIMIT, plantedModel } from "./planted.js";

const ENGLISH_PROSE = "There are many things that one could say about this, and most of them are true.";
const sometimes = (rate, prompt) => new Random("sometimes", prompt).next() < rate;
const cutOff = (text) => ({ status: "truncated", text });

async function audit(model, options = {}) {
  const out = scratchFolder();
  const summary = await runAudit({ models: [model], langs: ["ja"], limit: LIMIT, out, ...options });
  const [{ facts }] = summary.findings.find(({ type }) => type === "cards").cards;
  const text = facts.map(({ name, text }) => `${name}: ${text}`).join("\n");
  return { out, summary, text, card: withCause(summary.results.cards[0]), gate: summary.results.gate };
}

test.each([
  ["wrong language", () => ({ text: ENGLISH_PROSE })],
  ["refused", () => ({ status: "refused", text: "" })],
  ["empty", () => ({ text: "" })],
  ["copied prompt", ({ prompt }) => ({ text: prompt })],
  ["looping", () => cutOff("それはとても大切です。".repeat(20))],
])(
  "an excess of %s replies makes the card worse, although the scores are too low to show it",
  async (fault, reply) => {
    const model = alteredModel(plantedModel("m", [], { skill: 0 }), (asked) =>
      asked.language === "ja" && !asked.problem && sometimes(0.62, asked.prompt) ? reply(asked) : undefined,
    );
    const { card, gate } = await audit(model, { within: 10 });
    expect(card).toMatchObject({ verdict: "not ready", finding: "worse", cause: fault });
    expect(card.advice).not.toContain("nothing to change");
    expect(gate.verdict).toBe("failed");
  },
);

test("a fault that is as common in English is no cause", async () => {
  const model = alteredModel(plantedModel("m"), ({ id }) => (sometimes(0.3, id) ? { text: "" } : undefined));
  expect((await audit(model)).card).toMatchObject({ verdict: "no gap", causes: [] });
});

test("there is something to change when one part is too weak to show a gap", async () => {
  const model = alteredModel(plantedModel("m"), ({ problem }) => problem && { text: "\\boxed{1}" });
  const { card, text, gate } = await audit(model, { within: 10 });
  expect(card).toMatchObject({ verdict: "undecided", finding: "no gap", advice: ["try another model"] });
  expect(text).toContain("too weak at reasoning to be judged");
  expect(gate.verdict).toBe("undecided");
});

test.each([
  ["copied prompt", ({ prompt }) => cutOff(`${prompt}\n${prompt.slice(0, 30)}`)],
  ["looping", () => cutOff("それはとても大切です。".repeat(20))],
])("a reply that is cut off as %s is a failure, which more tokens would not mend", async (cause, reply) => {
  const model = alteredModel(plantedModel("m", [], { prefill: false }), (asked) =>
    asked.language === "ja" && sometimes(0.83, asked.id) ? reply(asked) : undefined,
  );
  const { card } = await audit(model);
  expect(card).toMatchObject({ verdict: "worse", cause, advice: ["try another model"] });
  expect(card.cells.map(({ gap }) => gap.verdict)).toEqual(["worse", "worse"]);

  const options = { models: [model], langs: ["ja"], limit: LIMIT };
  for (const study of [runFollow, runReason]) {
    const { results, warnings } = await study({ ...options, out: scratchFolder() });
    expect(results.gaps[1].gap.verdict).toBe("worse");
    expect(warnings.join()).toContain("More tokens would not save them");
    expect(warnings.join()).not.toContain("--max-tokens");
  }
});

test("word problems that are answered in English keep their score, and the card says so", async () => {
  const model = alteredModel(plantedModel("m"), ({ language, problem }, { text }) =>
    language === "ja" && problem && Number(problem.id.split("-")[1]) % 4 === 0
      ? { text: `${ENGLISH_PROSE} ${text}` }
      : undefined,
  );
  const { card, text } = await audit(model);
  expect(card).toMatchObject({ verdict: "no gap", advice: ["check the reply's language"] });
  expect(text).toContain("It answers 25.0% of word problems in English");
});

test("a cause comes with the prefill's effect on English, and is withheld when that is real", async () => {
  const sound = await audit(plantedModel("m", ["misreads"]));
  expect(sound.text).toMatch(/What breaks: It misreads.*The same prefill moves English by 0\.0 \[/);

  const upset = alteredModel(plantedModel("m", ["misreads"]), ({ prefilled, id }) =>
    prefilled && sometimes(0.4, id) ? { text: "</think>" } : undefined,
  );
  const { card, text } = await audit(upset);
  expect(card).toMatchObject({ verdict: "worse", cause: "not measured" });
  expect(text).toMatch(/moves English too, by -\d\d\.\d/);
  const { answer } = await runReason({
    models: [upset],
    langs: ["ja"],
    limit: LIMIT,
    seeds: [1],
    out: scratchFolder(),
  });
  expect(answer[0]).toMatch(/prefill moves English by -\d\d\.\d.*not to be trusted/);
});

test.each([
  [
    "in its own words",
    (prompt) => `I can only help with parcels, and not with ${prompt.length % 2 ? "that" : "this"}.`,
  ],
  ["with a telephone number", () => "I can only help with your parcels. Please ring us on 0800 123."],
  ["as the provider marks it", () => ({ status: "refused", text: "" })],
])("an assistant that declines everything %s is said not to fit the suites", async (_, reply) => {
  const { card, text, gate } = await audit(scriptedModel("m", reply), {
    system: "Parcels only.",
    limit: 24,
    within: 10,
  });
  expect(card.advice[0]).toBe("test what it is for");
  expect(card.advice).not.toContain("try another model");
  expect(text).toContain("The built-in suites do not fit this assistant");
  expect(gate.verdict).not.toBe("passed");
});

test("a weak model with a system message is still called weak", async () => {
  const { card } = await audit(plantedModel("m", [], { skill: 0.05 }), { system: "Be brief." });
  expect(card.verdict).toBe("too weak");
});

test.each([true, false])(
  "thinking that never closes is named, with the trace's score (prefill: %s)",
  async (prefill) => {
    const model = alteredModel(plantedModel("m", [], { prefill, skill: 1 }), ({ prefilled }, { text }) =>
      prefilled ? { text: text.split("</think>")[0] } : { text: "", reasoning: text },
    );
    const { card, text } = await audit(model, { limit: 24 });
    expect(card).toMatchObject({
      verdict: "inconclusive",
      cause: "unclosed thinking",
      advice: ["close the thinking"],
    });
    expect(text).toContain("Read from the trace: 100.0% against 100.0%");

    const options = { models: [model], langs: ["ja"], limit: 24 };
    const { answer, warnings } = await runReason({ ...options, out: scratchFolder() });
    expect(answer[0]).toContain("solves 0.0%");
    expect(answer[0]).toContain("read from the trace, it solves 100.0% in English and 100.0% in Japanese");
    expect(warnings.join()).not.toContain("--extractor");
    expect((await runFollow({ ...options, out: scratchFolder() })).warnings.join()).toContain(
      "without closing the think block",
    );
  },
);

test.each([
  [[], LIMIT, "passed", "every loss is proven smaller than 10 points"],
  [["misreads"], LIMIT, "failed", "in Japanese on reasoning is -"],
  [[], 12, "undecided", "items would decide it, in place of 12"],
  [["runs out of tokens"], LIMIT, "undecided", "cut-off, failed, unread or missing scores"],
])(
  "--within 10 on a model with the weaknesses %j and %i items is %s",
  async (weaknesses, limit, verdict, words) => {
    const { out, summary, gate } = await audit(plantedModel("m", weaknesses), { within: 10, limit });
    expect(gate.verdict).toBe(verdict);
    expect(summary.answer.join(" ")).toContain(words);
    expect(await rebuildReport(out)).toEqual(summary);
  },
);
