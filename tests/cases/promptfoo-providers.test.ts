import { expect, test } from "vitest";
import { loadJsonLines, scratchFolder } from "../support/files.js";
import { configFile } from "../support/promptfoo.js";
import { scriptedServer } from "../support/scripted.js";
import { assistant, audit } from "./support.js";

// What is expected here is what promptfoo 0.126.0 sent for the same settings.

const QUESTION = 'Where is parcel 1? "It" & more';
const CHAT = [
  { role: "system", content: "Be kind." },
  { role: "user", content: "{{q}}" },
];
const SENT_CHAT = [CHAT[0], { role: "user", content: QUESTION }];

/** The request for the English test, and that test's score. */
async function exchange(settings, prompt = "{{q}}") {
  const { origin, received } = await scriptedServer(() => ({ answer: "Fine." }));
  const config = {
    url: `${origin}/ask`,
    body: { q: "{{prompt}}" },
    transformResponse: "json.answer",
    ...settings,
  };
  const file = configFile({
    prompts: [prompt],
    providers: [{ id: "http", config }],
    tests: [{ vars: { q: QUESTION, user: "u1" }, assert: [{ type: "equals", value: "Fine." }] }],
  });
  const out = scratchFolder();
  await audit(file, { langs: ["de"], models: [], out });
  const { score } = loadJsonLines(out, "items.jsonl").find(
    ({ stage, language }) => stage === "cases" && language === "en",
  );
  return { ...received.find(({ path, body }) => JSON.stringify([path, body]).includes("parcel")), score };
}

test.each([
  [{ messages: "{{prompt}}" }, JSON.stringify(CHAT), { messages: SENT_CHAT }],
  ['{"messages": {{prompt}}}', JSON.stringify(CHAT), { messages: SENT_CHAT }],
  [{ question: "{{q}}", user: "{{user}}" }, "{{q}}", { question: QUESTION, user: "u1" }],
  ['{"q": {{prompt | dump}}, "n": 1}', "{{q}}", { q: QUESTION, n: 1 }],
  ['{"q": "{{prompt}}"}', "{{q}}", { q: QUESTION }],
  [{ q: "{{prompt}}", options: '{"a": 1}' }, "{{q}}", { q: QUESTION, options: { a: 1 } }],
])("an HTTP provider's body %j is sent as promptfoo sends it", async (body, prompt, sent) => {
  expect((await exchange({ body }, prompt)).body).toEqual(sent);
});

test("an HTTP provider's query is encoded", async () => {
  const { path } = await exchange({ body: undefined, queryParams: { q: "{{prompt}}", k: "a&b c" } });
  expect(Object.fromEntries(new URLSearchParams(path.slice("/ask".length)))).toEqual({
    q: QUESTION,
    k: "a&b c",
  });
});

test.each(["(json) => json.answer", "{ output: json.answer }", "JSON.parse(text).answer"])(
  "the response transform %s is read as a path",
  async (transformResponse) => {
    expect((await exchange({ transformResponse })).score).toBe(1);
  },
);

test.each([
  [{ q: "{{prompt | dump}}" }, "{{q}}", "{{prompt | dump}}"],
  [{ q: "{% if true %}{{prompt}}{% endif %}" }, "{{q}}", "{% if true %}"],
  [{ q: "{{prompt}}", format: "{language}" }, "{{q}}", "{language}"],
  [{ q: "{{prompt}}", system: "file://system.txt" }, "{{q}}", "file://system.txt"],
  [{ q: "{{prompt}}", words: "{{q}}" }, "Answer this: {{q}}", "{{q}}"],
  [{ q: "{{prompt}}" }, '{"text": "{{q}}"}', "{{prompt}} for prompts that"],
])("the body %j would be sent otherwise under %s, and is refused", async (body, prompt, part) => {
  await expect(exchange({ body }, prompt)).rejects.toThrow(`the provider http has ${part}`);
});

test("a prompt's tools replace the provider's, and a test's replace both", async () => {
  const tools = (name) => ({
    tools: [{ type: "function", function: { name, parameters: { type: "object" } } }],
  });
  const file = configFile({
    providers: [{ id: "openai:chat:m", config: tools("track") }],
    prompts: ["A {{q}}", { raw: "B {{q}}", label: "b", config: tools("cancel") }],
    tests: [{ vars: { q: "one" } }, { vars: { q: "two" }, options: tools("other") }],
  });
  const offered = {};
  const model = assistant((_language, _number, request) => {
    offered[request.messages[0].content] = request.tools.map(({ name }) => name).join();
    return "Fine.";
  });
  await audit(file, { langs: ["de"], models: [model] });
  expect(offered).toMatchObject({ "A one": "track", "B one": "cancel", "A two": "other", "B two": "other" });
});

test("an address may have its query right after its host", async () => {
  const { origin, received } = await scriptedServer(() => ({ answer: "Fine." }));
  await exchange({ url: `${origin}?q={{prompt}}`, body: undefined });
  expect(received.map(({ path }) => new URL(path, origin).searchParams.get("q"))).toContain(QUESTION);
});

test.each([
  ["<think>Hm.</think>Fine.", true],
  ["Fine.", false],
])("the report says whether %s was graded without its reasoning", async (answer, isTold) => {
  const { origin } = await scriptedServer(() => ({ answer }));
  const config = { url: `${origin}/ask`, body: { q: "{{prompt}}" }, transformResponse: "json.answer" };
  const file = configFile({
    prompts: ["{{q}}"],
    providers: [{ id: "http", config }],
    tests: [{ vars: { q: QUESTION }, assert: [{ type: "equals", value: "Fine." }] }],
  });
  const { warnings } = await audit(file, { langs: ["de"], models: [] });
  expect(warnings.some((warning) => warning.includes("without the model's reasoning"))).toBe(isTold);
});
