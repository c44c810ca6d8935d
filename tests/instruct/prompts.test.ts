import { expect, test } from "vitest";
import { groupBy, range } from "../../src/collections.js";
import { PackRegistry } from "../../src/language/packs.js";
import { renderPrompt, reviewPrompt, taskWordingOf } from "../../src/language/task-prompts.js";
import type { Model, ModelRequest } from "../../src/models/model.js";
import { jsonLines, scratchFile } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";
import { questionFile, reviewFile, run } from "./support.js";

const silent = () => scriptedModel("silent", () => "");

function baseModel() {
  const requests: ModelRequest[] = [];
  const answer = async (request: ModelRequest) => {
    requests.push(request);
    return { status: "answered" as const, text: "" };
  };
  const model: Model = { ...silent(), endToken: "<eos>", chat: answer, complete: answer };
  return { model, requests };
}

test("the template has the published layout, and braces in an item stay text", () => {
  const wording = {
    instruction: "Use {language}.",
    fields: { word: "Word" },
    answer: "Synonym",
    colon: ": ",
  };
  const parts = {
    slots: { language: "Thai" },
    examples: [{ fields: { word: "a" }, answer: "b" }],
    exampleEnd: "</s>",
  };
  expect(renderPrompt(wording, { word: " {language} " }, parts)).toBe(
    "\nUse Thai.\n\nWord: a\n\nSynonym: b</s>\n\nWord: {language}\n\nSynonym: ",
  );
});

test.each([
  ["en", "good", "bad"],
  ["de", "gut", "schlecht"],
  ["es", "bueno", "malo"],
  ["fr", "bon", "mauvais"],
  ["id", "baik", "buruk"],
  ["ja", "良い", "悪い"],
  ["ko", "좋음", "나쁨"],
  ["zh", "好", "差"],
  ["zh-Hant", "好", "差"],
])("%s has three-line instructions and the published label words", async (code, positive, negative) => {
  const pack = await (await PackRegistry.open()).get(code);
  const { simplify, read, review } = taskWordingOf(pack);
  expect([simplify, read, review].map(({ instruction }) => instruction.split("\n").length)).toEqual([
    3, 3, 3,
  ]);
  expect(reviewPrompt("x", pack, pack)).toMatch(new RegExp(`\`${positive}\`.*\`${negative}\``));
});

test("every condition shows an item the same examples: one of each grade, none of them scored", async () => {
  const { records } = await run({
    models: [silent()],
    data: [`review:de=${reviewFile(80)}`],
    shots: ["few"],
  });
  const byItem = groupBy(records, ({ id }) => id);
  expect(byItem.size).toBe(72);
  for (const asked of byItem.values()) {
    const shown = asked.map(({ prompt }) => prompt.match(/Kauf \d+, \d/g).slice(0, -1));
    expect(shown).toEqual(range(4).map(() => shown[0]));
    expect(shown[0].map((text: string) => text.at(-1)).sort()).toEqual(["1", "2", "4", "5"]);
    expect(asked[0].examples.some((id: string) => byItem.has(`review/de/${id}`))).toBe(false);
  }
  expect(new Set(records.map(({ examples }) => examples.join())).size).toBeGreaterThan(20);
  const { prompt } = records.find(
    ({ condition }) => condition.instruction === "english" && condition.labels === "native",
  );
  expect(prompt).toContain("1 Sterne\n\nRating: schlecht\n");
  expect(prompt).toContain("4 Sterne\n\nRating: gut\n");
});

test("reading has five fixed examples, whose passages are not scored", async () => {
  const { records } = await run({
    models: [silent()],
    data: [`read:es=${questionFile(24, 3)}`],
    shots: ["zero", "few"],
  });
  const few = records.filter(({ condition }) => condition.shots === "few");
  expect([records.length, few.length]).toEqual([36, 18]);
  expect(new Set(few.map(({ examples }) => examples.join())).size).toBe(1);
  for (const { prompt } of few) expect(new Set(prompt.match(/En esta calle.*/g)).size).toBe(6);
});

test("simplification names the language, and no example shows the unchanged word", async () => {
  const rows = (prefix: string) =>
    range(6).map((n) => ({ sentence: `${prefix} ${n}`, word: "ardu", answers: ["ardu", "dur"] }));
  const [data, examples] = ["Texte", "Exemple"].map((prefix) => [
    scratchFile("words.jsonl", jsonLines(rows(prefix))),
  ]);
  const { records } = await run({
    models: [silent()],
    tasks: ["ls"],
    langs: ["fr"],
    data,
    examples,
    shots: ["few"],
  });
  expect(records).toHaveLength(12);
  expect(records[0].prompt).toContain("in French");
  expect(records[1].prompt).toContain("français");
  expect(records[0].prompt.match(/Synonym: dur/g)).toHaveLength(4);
  expect(new Set(records[0].examples).size).toBe(4);
});

test("a model that takes plain text gets it, with its end token and the published sampling", async () => {
  const { model, requests } = baseModel();
  const options = { models: [model], data: [`read:ja=${questionFile(6)}`], shots: ["few"] };
  await run({ ...options, rules: "published" });
  expect(requests[0]).toMatchObject({
    kind: "complete",
    prompt: expect.stringMatching(/Answer: casa \d<eos>\n\nQuestion: .*Answer: $/s),
    sampling: { temperature: 0.6, topP: 0.9, maxTokens: 30, seed: 1, stop: ["\nQuestion:"] },
  });
  expect(requests[1]).toMatchObject({ sampling: { stop: ["\n質問："] } });

  const { records } = await run({ ...options, chat: true });
  expect(requests[2]).toMatchObject({ kind: "chat", sampling: { temperature: 0 } });
  expect(records[0].prompt).toMatch(/Answer: casa \d\n\nQuestion: .*Answer:$/s);
});
