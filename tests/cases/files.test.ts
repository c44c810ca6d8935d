import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { validateCases } from "../../src/index.js";
import { asOwnFormat, readCaseFile } from "../../src/studies/cases/case-file.js";
import { langgap } from "../support/cli.js";
import { jsonLines, scratchFile } from "../support/files.js";

const entriesOf = async (name, content) => (await readCaseFile(scratchFile(name, content))).entries;
const user = (content) => ({ role: "user", content });
const handled = ({ checks }) => checks.map(({ handling, check, count }) => `${handling} ${check} ${count}`);

test.each([
  ["cases:\n  - input: Hi\n    folowUps: [Bye]", ':3: unknown field "folowUps". Did you mean "followUps"?'],
  [
    "cases:\n  - input: Hi\n    expect:\n      includes: x",
    ':4: unknown field "includes". The fields are equals,',
  ],
  ["cases:\n  - input: Hi\n    contains: x", ':3: "contains" belongs under "expect"'],
  ["sistem: x\ncases: [Hi]", ':1: unknown field "sistem"'],
  ["- input: Hi\n- input: Ho\n  expect: { number: many }", ":3: expect.number: expected a number"],
  ["cases:\n  - { id: a, input: Hi }\n  - { id: a, input: Ho }", ":3: the id a is also at"],
  ["cases:\n  - { id: a }", ":2: a case needs an input"],
  [
    "tools: [{ name: a }]\ncases:\n  - { input: Hi, expect: { tool: b } }",
    ":3: the expected tool b is not among the tools: a",
  ],
  ["cases:\n  - { input: Hi, expect: { checks: [no_such:kind] } }", ':2: unknown instruction "no_such:kind"'],
  ["cases:\n  - { input: Hi, language: klingonish }", ":2: language: expected a language code"],
  ["format: 2\ncases: [Hi]", "has format 2"],
])("%j is refused with its line", async (content, message) => {
  await expect(validateCases(scratchFile("cases.yaml", content))).rejects.toThrow(message);
});

test.each([
  ["cases.csv", "id,input,contains\n", [/holds no cases\.$/]],
  ["cases.jsonl", '{\n  "input": "Hi"\n}\n', [/:1: this object is spread over several lines/]],
  ["cases.jsonl", '{"input":"Hi"}\n{"input":\n{"input":"Ho"}\n7\n', [/:2: not valid JSON/, /:4: each line/]],
  ["cases.csv", "id,input\na,Hi, you\nb,Ho\nc,Yes, please\n", [/:2: more cells/, /:4: more cells/]],
])("validating %s with %j tells each fault once, as one of cases", async (name, content, faults) => {
  const { code, stderr } = await langgap(["data", "validate", scratchFile(name, content)]);
  expect(code).toBe(2);
  expect(stderr.trim().split("\n")).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});

test("a table gives the same cases as YAML", async () => {
  const yaml =
    "system: Be brief.\ncases:\n  - { id: 7, input: Hi, followUps: [Bye], tags: [a, b], expect: { number: 3, tool: { name: t } } }";
  const csv =
    'ID,System,Input,Follow ups,Tags,expect.number,tool,label\n7,Be brief.,Hi,"[""Bye""]","a, b",3,"{""name"": ""t""}",\n';
  const [fromYaml] = await entriesOf("cases.yaml", yaml);
  const [fromTable] = await entriesOf("cases.csv", csv);
  expect({ ...fromTable, place: "", stated: {} }).toEqual({ ...fromYaml, place: "", stated: {} });
  await expect(entriesOf("cases.csv", "input,lable\nHi,red\n")).rejects.toThrow(':1: unknown field "lable"');
});

test("a check that one language cannot have is skipped in all", async () => {
  const file = scratchFile(
    "cases.yaml",
    "cases:\n  - { id: a, input: Hi, expect: { checks: [change_case:capital_letters], contains: hello, matches: [world, '\\d+'] } }\n  - { id: a, language: ja, input: やあ }",
  );
  expect(handled(await validateCases(file))).toEqual([
    "kept matches 1",
    "skipped contains 1",
    "skipped matches 1",
    "skipped change_case:capital_letters 1",
  ]);
});

test("OpenAI's eval, fine-tuning and batch files are read as they are", async () => {
  const call = { id: "1", type: "function", function: { name: "track", arguments: '{"parcel": "A-1"}' } };
  const rows = [
    { input: [{ role: "system", content: "Be brief." }, user("Capital of France?")], ideal: ["Paris"] },
    { input: "2 + 2?", ideal: "4" },
    { item: { ticket_text: "My screen is black", correct_label: "Hardware" } },
    {
      messages: [user("Where is A-1?"), { role: "assistant", tool_calls: [call], weight: 1 }],
      tools: [{ type: "function", function: { name: "track" } }],
      parallel_tool_calls: false,
    },
    {
      messages: [
        user("Why is the sky blue?"),
        { role: "assistant", content: "Air scatters blue light more than red light." },
      ],
    },
    {
      custom_id: "r1",
      method: "POST",
      url: "/v1/chat/completions",
      body: { model: "m", messages: [user("Hello")] },
    },
  ];
  expect(
    (await entriesOf("evals.jsonl", jsonLines(rows))).map(({ messages, expect }) => [
      messages.at(-1).content,
      expect,
    ]),
  ).toEqual([
    ["Capital of France?", { containsAny: [["Paris"]] }],
    ["2 + 2?", { number: 4 }],
    ["My screen is black", { label: "Hardware" }],
    ["Where is A-1?", { tool: [{ name: "track", arguments: { parcel: "A-1" } }] }],
    ["Why is the sky blue?", { rubric: [expect.stringContaining("Air scatters")] }],
    ["Hello", undefined],
  ]);
});

describe("promptfoo", () => {
  const CONFIG = `
prompts:
  - "You are the help desk of a large shop, and you answer every customer in a few friendly words. Question: {{ question }}"
providers:
  - id: openai:gpt-4o
    config: { tools: file://tools.json }
assertionTemplates:
  polite: { type: llm-rubric, value: Is polite }
defaultTest:
  assert: [{ $ref: "#/assertionTemplates/polite" }]
tests:
  - vars: { question: [Where is order 7?, Where is order 8?], word: refund }
    assert:
      - { type: icontains, value: "{{ word }}" }
      - { type: not-contains, value: "404" }
      - { type: assert-set, assert: [{ type: is-json }, { type: latency, threshold: 5 }] }
      - { type: javascript, value: "require('fs').writeFileSync('MARK', '')" }
      - { type: contains, value: file://check.js }
`;

  test("each assertion is kept, localised, judged or skipped, and the prompt around the user's words stays", async () => {
    const file = scratchFile("promptfooconfig.yaml", CONFIG);
    writeFileSync(join(dirname(file), "tools.json"), '[{"type": "function", "function": {"name": "track"}}]');
    expect(handled(await validateCases(file))).toEqual([
      "kept not-contains 2",
      "kept is-json 2",
      "localised icontains 2",
      "judged rubric 2",
      "skipped latency 2",
      "skipped contains 2",
      "skipped javascript 2",
    ]);
    expect((await readCaseFile(file)).entries[1]).toMatchObject({
      messages: [user("Where is order 8?")],
      template: expect.stringMatching(/^You are the help desk .* Question: \{input\}$/),
      tools: [{ name: "track" }],
      expect: { contains: ["refund"] },
    });
    const { stdout, code } = await langgap(["data", "validate", file]);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/^2 cases\.\n.*skipped: javascript \(2\), since .* takes --allow-code/s),
    ]);
  });

  test("neither a template nor a file of code is run", async () => {
    const mark = join(dirname(scratchFile("empty", "")), "mark");
    const write = `process.getBuiltinModule('fs').writeFileSync('${mark}', '')`;
    const file = scratchFile(
      "promptfooconfig.yaml",
      `prompts: [file://prompt.mjs, ${JSON.stringify(`{{ range.constructor("${write}")() }}`)}]\ntests: [{ vars: {} }]`,
    );
    writeFileSync(join(dirname(file), "prompt.mjs"), write);
    const { notes, unfit } = await validateCases(file);
    expect([notes, unfit[0].reason]).toEqual([
      ["A prompt is left out: prompt.mjs is code, and langgap runs only checks and transforms."],
      expect.stringContaining("template cannot be read"),
    ]);
    expect(existsSync(mark)).toBe(false);
  });
});

test("YAML's text is read as it was typed", async () => {
  const [{ id, expect: wanted }] = await entriesOf(
    "cases.yaml",
    "cases:\r  - { id: 007, input: Hi, expect: { equals: 1.50, number: 1.50 } }\r",
  );
  expect([id, wanted]).toEqual(["007", { equals: ["1.50"], number: 1.5 }]);
  await expect(
    entriesOf("cases.yaml", "cases:\n  - input: Hi # 2 of them\n  - input: Where is order #1042?\n"),
  ).rejects.toThrow(/^[^\n]*:3: YAML takes "#1042\?" for a comment[^\n]*$/);
});

test.each([
  ["a space before one quoted cell", 'id,input,tags\na, "Hi, you",x\n'],
  ["a space after every comma", 'id, input, tags\na, "Hi, you", x\n'],
  ["a space before every cell but a quoted one", 'id, input, tags\na,"Hi, you", x\n'],
  ["a header of two rows", 'Case,Details,\nid,input,tags\na,"Hi, you",x\n'],
])("a table with %s keeps its columns", async (_, content) => {
  expect(await entriesOf("cases.csv", content)).toMatchObject([
    { id: "a", messages: [user("Hi, you")], tags: ["x"] },
  ]);
});

describe("promptfoo configs as people write them", () => {
  async function read(config, files = {}) {
    const file = scratchFile(
      "promptfooconfig.yaml",
      JSON.stringify({ tests: [{ vars: { q: "cats" } }], ...config }),
    );
    for (const [name, content] of Object.entries(files)) writeFileSync(join(dirname(file), name), content);
    return (await readCaseFile(file)).entries;
  }
  const picture = JSON.stringify([user([{ type: "image_url" }, { type: "text", text: "Who?" }])]);

  test.each([
    [
      "a table of prompts",
      { prompts: ["p.csv"] },
      { "p.csv": 'prompt,label\n"Hi, {{q}}",A\nHo {{q}},B' },
      ["Hi, cats", "Ho cats"],
    ],
    [
      "a chat under a comment",
      { prompts: ["p.yaml"] },
      { "p.yaml": "# Chat\n- role: user\n  content: Hi {{q}}" },
      ["Hi cats"],
    ],
    [
      "JSON in a var",
      { prompts: ["Be {{ (s | load).tone }}"], tests: [{ vars: { s: '{"tone": "dry"}' } }] },
      {},
      ["Be dry"],
    ],
    [
      "a var of many files",
      { prompts: ["{{q}}"], tests: [{ vars: { q: "file://*.txt" } }] },
      { "a.txt": "A", "b.txt": "B" },
      ["A", "B"],
    ],
    [
      "a table of one column",
      { prompts: ["{{q}}"], tests: "t.csv" },
      { "t.csv": "q\nHi; you\nHo" },
      ["Hi; you", "Ho"],
    ],
    ["a picture", { prompts: [picture] }, {}, [expect.stringContaining("has an image")]],
    [
      "an environment variable",
      { prompts: ["Hi {{ env.NAME }}"] },
      {},
      [expect.stringContaining("environment variable")],
    ],
    [
      "a stored reply",
      {
        prompts: ["{{q}}"],
        tests: [
          { vars: { q: "Pick one" }, options: { storeOutputAs: "it" } },
          { vars: { q: "Why {{it}}?" } },
        ],
      },
      {},
      ["Pick one", "it needs the reply to an earlier test"],
    ],
  ])("%s", async (_, config, files, wanted) => {
    expect(
      (await read(config, files)).map(({ unfit, messages }) => unfit ?? messages.at(-1).content),
    ).toEqual(wanted);
  });

  test("a red team's settings are no tests", async () => {
    await expect(read({ prompts: ["{{q}}"], tests: undefined, redteam: {} })).rejects.toThrow("has no tests");
  });
});

test.each(["copy.yaml", "copy.json"])("a config's %s for a rerun keeps every character", async (name) => {
  const texts = [
    "order #1042: 007",
    'a "quote", a \\ and\n\ttwo lines ',
    "\u0085\u2028\ufeff\u007f\u0000 荷物 📦",
    "very ".repeat(1000),
  ].map((text) => `Say ${text}!`);
  const config = { prompts: ["{{q}}"], tests: texts.map((q) => ({ vars: { q } })) };
  const copy = asOwnFormat(await entriesOf("config.json", JSON.stringify(config)), name);
  expect((await entriesOf(name, copy)).map(({ messages }) => messages)).toEqual(
    texts.map((text) => [user(text)]),
  );
});
