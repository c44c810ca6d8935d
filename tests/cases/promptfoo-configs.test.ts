import { expect, test } from "vitest";
import { stringify } from "yaml";
import { validateCases } from "../../src/index.js";
import { baselineResults, configFile } from "../support/promptfoo.js";

const ask = (q, more = {}) => ({ ...more, vars: { q, ...more.vars } });
const contains = (value) => ({ type: "contains", value });
const code = (value) => ({ type: "javascript", value });
const provider = (more) => ({ id: "openai:chat:m", ...more });
const FORMAT = { type: "json_schema", json_schema: { name: "answer", schema: { type: "object" } } };
const TRACK = { name: "track", parameters: { type: "object" } };
const CALL = { id: "1", type: "function", function: { name: "track", arguments: "{}" } };
const CALL_TESTS = ["tools", "function"].map((q) =>
  ask(q, { assert: [{ type: `is-valid-openai-${q}-call` }] }),
);
const WRAPPING = "You answer for a parcel service, whose depot is in Munich, and you are always kind: ";
const CHAT = `[{% for turn in _conversation %}
  {"role": "user", "content": {{ turn.input | dump }}}, {"role": "assistant", "content": {{ turn.output | dump }}},
{% endfor %}{"role": "user", "content": "${WRAPPING}{{q}}"}]`;

// The configs are model-written. promptfoo 0.126.0 ran each against a server that always gave `reply`. `passes` has
// the messages that it sent for each test, joined by a bar, and whether the test passed there.
const RECORDED = [
  {
    name: "a file of tests may name other files",
    config: { tests: ["file://tests/a.yaml", "file://tests/b.json", "file://tests/c.jsonl"] },
    files: {
      "tests/a.yaml": stringify([
        ask("list", { assert: "file://list.yaml" }),
        ask("one", { assert: ["file://one.yaml"] }),
        ask("untrimmed", { assert: [{ type: "equals", value: "file://reply.txt" }] }),
        ask("filled", { vars: { name: "Ann" }, assert: [contains("file://greeting.txt")] }),
        ask("column", { assert: [{ type: "contains-any", value: "file://names.csv" }] }),
        ask("options", { options: "file://options.yaml", assert: [contains("ANN")] }),
        { vars: "vars.yaml" },
        "file://whole.yaml",
      ]),
      "tests/b.json": JSON.stringify([
        ask("json", { assert: "file://list.yaml" }),
        ask("ref", { assert: { $ref: "#/0/assert" } }),
      ]),
      "tests/c.jsonl": JSON.stringify(ask("lines", { assert: ["file://one.yaml"] })),
      "tests/vars.yaml": "q: beside",
      "whole.yaml": stringify(ask("whole", { assert: [contains("Bob")] })),
      "list.yaml": stringify([contains("Bob")]),
      "one.yaml": stringify(contains("Bob")),
      "reply.txt": "Hi Ann\n",
      "greeting.txt": "Hi {{name}}",
      "names.csv": "name\nAnn\nBob\n",
      "options.yaml": "transform: output.toUpperCase()",
    },
    passes: {
      list: false,
      one: false,
      untrimmed: false,
      filled: true,
      column: true,
      options: true,
      beside: true,
      whole: false,
      json: false,
      ref: false,
      lines: false,
    },
  },
  {
    name: "a JSON file of tests that stands alone is taken as it is",
    config: { tests: "file://tests.json" },
    files: {
      "tests.json": JSON.stringify([
        ask("trimmed", { assert: [{ type: "equals", value: "file://reply.txt" }] }),
        { vars: "vars.yaml" },
      ]),
      "reply.txt": "Hi Ann\n",
      "vars.yaml": "q: filed",
    },
    passes: { trimmed: true, filed: true },
  },
  {
    name: "a test declines only the default assertions, and not those of its scenario",
    config: {
      defaultTest: { assert: [contains("Bob")], options: { suffix: "!" } },
      tests: [ask("own", { options: { suffix: "", disableDefaultAsserts: true } })],
      scenarios: ["file://scenarios/*.yaml"],
    },
    files: {
      "scenarios/a.yaml": stringify([
        {
          config: [{ assert: [contains("Eve")] }],
          tests: [ask("a", { options: { disableDefaultAsserts: true } })],
        },
      ]),
      "scenarios/b.yaml": stringify({ config: [{}], tests: [ask("b")] }),
    },
    passes: { "own!": true, "a!": false, "b!": false },
  },
  {
    name: "each test has the settings of its own provider and prompt",
    config: {
      prompts: [
        { raw: "{{q}}", label: "plain" },
        { raw: "Strictly {{q}}", label: "strict", config: { response_format: FORMAT } },
      ],
      providers: [
        provider({ label: "first" }),
        provider({ label: "loud", transform: "output.toUpperCase()", prompts: ["plain"] }),
        provider({ label: "filed", config: { response_format: "file://format.json" } }),
      ],
      defaultTest: { prompts: ["plain"], providers: ["first"] },
      tests: [
        ask("none", { assert: [code("output.a === 1")] }),
        ask("prompt", { prompts: ["strict"], assert: [code("output.a === 1")] }),
        ask("test", { options: { response_format: FORMAT }, assert: [code("output.a === 1")] }),
        ask("file", { providers: ["filed"], assert: [code("output.a === 1")] }),
        ask("loud", { providers: ["lo*"], prompts: ["plain", "strict"], assert: [contains("A")] }),
      ],
    },
    files: { "format.json": JSON.stringify(FORMAT) },
    reply: '{"a": 1}',
    passes: { none: false, "Strictly prompt": true, test: true, file: true, loud: true },
  },
  {
    name: "a glob stands for files of any kind, and any column but promptfoo's own is a var",
    config: { prompts: ["{{q}}{{__id}}"], tests: ["file://tests/*.{yaml,csv}"] },
    files: {
      "tests/a.yaml": stringify([ask("file://pages/*")]),
      "tests/b.csv": "q,__id\nrow ,7\n",
      "tests/c.yml": stringify([ask("other")]),
      "pages/a.html": "<p>a</p>",
      "pages/b.xml": "<b/>",
    },
    passes: { "<p>a</p>": true, "<b/>": true, "row 7": true },
  },
  {
    name: "a YAML prompt may have a var without quotation marks",
    config: { prompts: ["file://chat.yaml"], tests: [ask("Hello", { vars: { system: "Be kind." } })] },
    files: { "chat.yaml": "- role: system\n  content: {{system}}\n- role: user\n  content: '{{q}}'\n" },
    passes: { "Be kind.|Hello": true },
  },
  {
    name: "a test may stand outside the conversation",
    config: {
      prompts: ["file://chat.json"],
      tests: [ask("One"), ask("Two"), ask("Three", { options: { disableConversationVar: true } })],
    },
    files: { "chat.json": CHAT },
    passes: {
      [`${WRAPPING}One`]: true,
      [`${WRAPPING}One|Hi Ann|${WRAPPING}Two`]: true,
      [`${WRAPPING}Three`]: true,
    },
  },
  {
    name: "code sees the config's metadata and the transformed reply, and a threshold of 1 asks for full scores",
    config: {
      metadata: { team: "post" },
      tests: [
        ask("metadata", { assert: [code("context.test.metadata.team === 'post'")] }),
        ask("response", {
          options: { transform: "output.toUpperCase()" },
          assert: [code("context.providerResponse.output === 'HI ANN'")],
        }),
        ask("half", { threshold: 1, assert: [code("0.5"), { type: "latency", threshold: 60_000 }] }),
      ],
    },
    passes: { metadata: true, response: true, half: false },
  },
  {
    name: "`not` takes only the first operand",
    config: {
      prompts: ["{{not n + 1}} {{not n * 2 == 0}} {{not (n + 1)}} {{not n ~ 'a'}} {{not not n + 1}}"],
      tests: [{ vars: { n: 0 } }, { vars: { n: 2 } }],
    },
    passes: { "2 false false truea 1": true, "1 true false falsea 2": true },
  },
  {
    name: "a transform that throws fails a test with no assertions",
    config: {
      tests: [
        ask("throws", { options: { transform: "JSON.parse(output).a" } }),
        ask("fine", { options: { transform: "output.slice(1)" } }),
      ],
    },
    passes: { throws: false, fine: true },
  },
  {
    name: "an object that code returns must be well formed throughout",
    config: {
      tests: Object.entries({
        named: "pass: true, namedScores: { a: '1', b: true, c: null }",
        misnamed: "pass: true, namedScores: { a: 'x' }",
        parts: "pass: true, componentResults: [{ pass: false }]",
        misparted: "pass: true, componentResults: [1]",
        keyword: "pass_: true",
      }).map(([q, fields]) => ask(q, { assert: [code(`({ score: 1, reason: '', ${fields} })`)] })),
    },
    passes: { named: true, misnamed: false, parts: true, misparted: false, keyword: false },
  },
  {
    name: "a call under `tools` is no function call",
    config: {
      providers: [provider({ config: { tools: [{ type: "function", function: TRACK }] } })],
      tests: CALL_TESTS,
    },
    reply: { tool_calls: [CALL] },
    passes: { tools: true, function: false },
  },
  {
    name: "a call under `functions` is no tools call",
    config: { providers: [provider({ config: { functions: [TRACK] } })], tests: CALL_TESTS },
    reply: { function_call: CALL.function },
    passes: { tools: false, function: true },
  },
];

test.each(RECORDED)("as in promptfoo, $name", async ({ config, files, reply = "Hi Ann", passes }) => {
  const set = { config: { prompts: ["{{q}}"], ...config }, files };
  const results = await baselineResults(set, () => reply, { allowCode: true });
  const sent = results.map(({ messages, pass }) => [messages.map(({ content }) => content).join("|"), pass]);
  expect(sent.sort()).toEqual(Object.entries(passes).sort());
});

test.each([
  [code("context.providerResponse?.tokenUsage.total < 9"), "reads providerResponse.tokenUsage"],
  [{ type: "python", value: "context['test'].get('options')" }, "reads context.test.options"],
  [code("file://usage.js"), "reads context.logProbs"],
  [{ ...contains("Ann"), transform: "context.metadata.name" }, "reads context.metadata"],
  [{ type: "not-contains", value: "<think>" }, "the model's reasoning"],
  ["file://one.yaml", "no such check"],
])("%j needs what langgap does not have, and is skipped", async (assertion, reason) => {
  const files = { "usage.js": "module.exports = (output, context) => context.logProbs.length > 0;" };
  const file = configFile({ prompts: ["{{q}}"], tests: [ask("Hello", { assert: [assertion] })] }, files);
  const { checks } = await validateCases(file, { allowCode: true });
  expect(checks.map((check) => check.reason)).toEqual([expect.stringContaining(reason)]);
});

const AFTER_TOOL = [
  { role: "assistant", tool_calls: [CALL] },
  { role: "tool", tool_call_id: "1", content: "In Munich" },
  { role: "user", content: "{{q}}" },
];

test.each([
  [
    "{% for turn in _conversation %}{{turn.output}}{% endfor %} {{q}}",
    [ask("a"), ask("b")],
    "does not continue",
  ],
  ["{{q}}", [ask("a", { options: { storeOutputAs: "q" } }), ask("b")], "the reply to an earlier test"],
  ["{{q}} {{__repeatIndex}}", [ask("a")], "sets for each run"],
  ["{{q}}", [ask("a", { options: { tools: "file://tools.py:all" } })], "tools.py:all is code"],
  [JSON.stringify(AFTER_TOOL), [ask("a")], "its provider has no tools"],
])("under %s, a test that would be sent another prompt is left out", async (prompt, tests, reason) => {
  const { unfit } = await validateCases(configFile({ prompts: [prompt], tests }));
  expect(unfit.map((one) => one.reason)).toEqual([expect.stringContaining(reason)]);
});

test("a column that the prompt spells otherwise is named as the cause of an empty message", async () => {
  const file = configFile({ prompts: ["{{question}}"], tests: [{ vars: { Question: "Where is it?" } }] });
  expect(JSON.stringify(await validateCases(file))).toContain(
    "its vars (Question) leave the user's message empty",
  );
});
