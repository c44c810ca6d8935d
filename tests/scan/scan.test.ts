import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { rebuildReport, validateCases } from "../../src/index.js";
import { langgap } from "../support/cli.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { filesHolding } from "../support/report.js";
import { ASKED, assistant, attribute, chat, EN, JA, scan, spans, user } from "./support.js";

const completion = {
  model: "m",
  choices: [{ message: assistant(EN), finish_reason: "length" }],
  usage: { prompt_tokens: 7, completion_tokens: 9 },
};
const parts = (role, content, more) =>
  JSON.stringify([{ role, parts: [{ type: "text", content }], ...more }]);
const logRecords = (...all) => ({
  resourceLogs: [{ scopeLogs: [{ logRecords: all.map((one) => ({ ...one, spanId: "s" })) }] }],
});
const DAY = "2026-03-01";
const SECONDS = 1772366400;
const tokens = [
  attribute("gen_ai.request.model", "m"),
  attribute("gen_ai.usage.input_tokens", 7),
  attribute("gen_ai.usage.output_tokens", 9),
];

test.each([
  [
    "a chat",
    [chat(ASKED, EN, { model: "m", timestamp: SECONDS, finish_reason: "length", usage: completion.usage })],
  ],
  [
    "a request and its response",
    [{ request: { messages: [user(ASKED)] }, response: { ...completion, created: SECONDS } }],
  ],
  [
    "OpenAI's batch files, in any order",
    [
      {
        custom_id: "b",
        response: { status_code: 200, body: { ...completion, created: SECONDS } },
        error: null,
      },
      { custom_id: "a", body: { model: "m", messages: [user("Unanswered")] } },
      { custom_id: "b", method: "POST", body: { model: "m", messages: [user(ASKED)] } },
    ],
  ],
  [
    "Langfuse",
    [
      { id: "s", traceId: "t", type: "SPAN", input: ASKED, output: JA },
      {
        id: "g",
        traceId: "t",
        type: "GENERATION",
        providedModelName: "m",
        startTime: "2026-03-01T12:00:00.000Z",
        level: "DEFAULT",
        statusMessage: null,
        input: JSON.stringify([user(ASKED)]),
        output: JSON.stringify({ ...assistant(EN), finish_reason: "length" }),
        usageDetails: { input: 7, output: 9 },
      },
    ],
  ],
  [
    "LangSmith with LangChain's messages",
    [
      {
        run_type: "llm",
        start_time: "2026-03-02T01:00:00+09:00",
        extra: { metadata: { ls_model_name: "m" } },
        prompt_tokens: 7,
        completion_tokens: 9,
        inputs: {
          messages: [
            [
              {
                lc: 1,
                type: "constructor",
                id: ["langchain", "schema", "messages", "HumanMessage"],
                kwargs: { content: ASKED },
              },
            ],
          ],
        },
        outputs: {
          generations: [
            [
              {
                text: EN,
                generation_info: { finish_reason: "length" },
                message: { lc: 1, type: "constructor", id: ["AIMessage"], kwargs: { content: EN } },
              },
            ],
          ],
        },
      },
    ],
  ],
  [
    "LiteLLM",
    [
      {
        id: "1",
        trace_id: "t",
        call_type: "acompletion",
        status: "success",
        model: "m",
        startTime: SECONDS + 0.5,
        error_str: null,
        messages: [user("Hi"), assistant("Hello, how can I help you today?"), user(ASKED)],
        response: completion,
      },
    ],
  ],
  [
    "OpenTelemetry",
    spans(
      { name: "db", attributes: [] },
      {
        spanId: "1",
        startTimeUnixNano: `${SECONDS}000000000`,
        attributes: [
          attribute("gen_ai.operation.name", "chat"),
          ...tokens,
          attribute("gen_ai.input.messages", parts("user", ASKED)),
          attribute("gen_ai.output.messages", parts("assistant", EN, { finish_reason: "length" })),
        ],
      },
    ),
  ],
  [
    "OpenTelemetry's older events",
    spans({
      startTimeUnixNano: `${SECONDS}000000000`,
      attributes: tokens,
      events: [
        { name: "gen_ai.user.message", attributes: [attribute("content", ASKED)] },
        {
          name: "gen_ai.choice",
          attributes: [attribute("message", EN), attribute("finish_reason", "length")],
        },
      ],
    }),
  ],
  [
    "OpenTelemetry's log records, apart from their span",
    [
      logRecords(
        {
          eventName: "gen_ai.user.message",
          body: { kvlistValue: { values: [attribute("content", ASKED)] } },
        },
        { eventName: "gen_ai.choice", body: { stringValue: JSON.stringify(completion.choices[0]) } },
      ),
      ...spans({ spanId: "s", startTimeUnixNano: `${SECONDS}000000000`, attributes: tokens }),
    ],
  ],
  [
    "OpenInference",
    [
      {
        start_time: DAY,
        attributes: {
          "llm.model_name": "m",
          "llm.input_messages.0.message.role": "user",
          "llm.input_messages.0.message.content": ASKED,
          "llm.output_messages.0.message.role": "assistant",
          "llm.output_messages.0.message.contents.0.message_content.text": EN,
          "llm.finish_reason": "length",
          "llm.token_count.prompt": 7,
          "llm.token_count.completion": 9,
        },
      },
    ],
  ],
  [
    "LangChain's chat in one text",
    [
      {
        run_type: "llm",
        start_time: DAY,
        inputs: { prompts: [`System: Be brief.\nHuman: ${ASKED}`] },
        outputs: {
          generations: [[{ text: EN, generation_info: { finish_reason: "length" } }]],
          llm_output: { token_usage: completion.usage },
        },
        extra: { metadata: { ls_model_name: "m" } },
      },
    ],
  ],
  [
    "a table as a database exports it",
    `conversation,user,message,reply,model,date,finish_reason,error,input_tokens,output_tokens\nc1,u1,${ASKED},${EN},m,2026/3/1,length,False,７,9.000E+00\n`,
    "log.csv",
  ],
  [
    "a table",
    `Prompt,Reply,Model,Date,Finish reason,Input tokens,Output tokens\n${ASKED},${EN},m,${DAY},length,7,9\n`,
    "log.csv",
  ],
  [
    "a gzipped file",
    gzipSync(jsonLines([{ prompt: ASKED, response: completion, date: DAY }])),
    "log.jsonl.gz",
  ],
])("reads %s", async (_, content, name) => {
  const { records } = await scan(content, {}, name);
  expect(records).toMatchObject([
    {
      model: "m",
      day: DAY,
      language: "ja",
      prompt: ASKED,
      response: EN,
      status: "truncated",
      scores: { line: 0 },
      usage: { inputTokens: 7, outputTokens: 9 },
    },
  ]);
});

test("each reply of a conversation counts once, however often it is logged", async () => {
  const turns = [user(ASKED), assistant(JA), user("はい"), assistant(EN)];
  const shareGpt = {
    conversations: [
      { from: "human", value: "Wo ist mein Paket, und wann kommt es an?" },
      { from: "gpt", value: "Morgen." },
    ],
  };
  const { records } = await scan([{ messages: turns.slice(0, 2) }, { messages: turns }, shareGpt]);
  expect(records.map(({ language, scores }) => [language, scores])).toEqual([
    ["ja", { line: 1, word: 1 }],
    ["ja", { line: 0 }],
    ["de", {}],
  ]);
});

test("chats that open alike count apart, and one that is logged newest first counts once", async () => {
  const opening = [user("Hi"), assistant("Hello")];
  const [first, second] = ["Tea?", "Milk?"].map((text) => [...opening, user(text), assistant("Yes")]);
  const count = async (...chats) => (await scan(chats.map((messages) => ({ messages })))).records.length;
  expect([await count(first, second), await count([...first, ...opening], first, opening)]).toEqual([4, 3]);
});

test("a spreadsheet's counts are read, its dates reported, and its last row is no reply", async () => {
  const table = `date,prompt,reply,input_tokens,output_tokens\n03/01/2026,${ASKED},${JA},"1,200",9\n,${ASKED},${JA},n/a,9\nTotal,,,1200,18\n`;
  const { records, warnings } = await scan(table, {}, "log.csv");
  expect(records.map(({ usage }) => usage?.inputTokens)).toEqual([1200, undefined]);
  expect(warnings).toEqual([
    expect.stringContaining("hold no text"),
    expect.stringContaining("do not begin with the year"),
  ]);
});

test("a structured reply is no message, and a log that only says en-US has it as its baseline", async () => {
  const { records, results } = await scan(
    [
      { prompt: ASKED, response: '{"type": "user_question"}' },
      chat("Where?", EN, { locale: "en-US" }),
      chat(ASKED, EN),
    ],
    { allText: true },
  );
  expect([records[0].response, results.gaps[1].gap.difference.value]).toEqual([
    '{"type": "user_question"}',
    -1,
  ]);
});

test("a requested translation or language is no fault, and ignoring the request is one", async () => {
  const { records } = await scan([
    chat("次の文を英語にしてください。荷物はもうすぐ届きます。", EN),
    chat(`翻訳してください：${JA}`, EN),
    chat("Wie sagt man auf Englisch, dass das Paket bald kommt?", EN),
    chat("Where is my parcel? Reply in Japanese.", JA),
    chat("Where is my parcel? Reply in Japanese.", EN),
  ]);
  expect(records.map(({ scores }) => scores.line)).toEqual([1, 1, 1, 1, 0]);
});

const TRAFFIC = Array.from({ length: 40 }, (_, index) => [
  chat("Where is the parcel that I ordered last week?", EN, { id: `en${index}`, date: DAY }),
  chat(ASKED, [EN, `申し訳ありませんが、その件にはお答えできません。${JA}`, JA.repeat(20), JA][index % 4], {
    id: `ja${index}`,
    language: "ja-JP",
    date: `2026-03-0${1 + (index % 2)}`,
  }),
]).flat();

test("gives rates by language and day, and labels its gaps unpaired", async () => {
  const { results, answer, out, records, ...summary } = await scan([
    ...TRAFFIC,
    { prompt: ASKED, error: "timeout" },
  ]);
  expect(results.rates.find(({ language }) => language === "ja-JP")).toMatchObject({
    replies: 40,
    wrongLanguage: 0.25,
    refused: 0.25,
    looping: 0.25,
    cutOff: null,
  });
  expect(
    results.byDay.filter(({ language }) => language === "ja-JP").map(({ wrongLines }) => wrongLines),
  ).toEqual([0.5, 0]);
  expect(results.gaps[1].gap).toMatchObject({
    paired: false,
    verdict: "worse",
    difference: { value: -0.25 },
  });
  expect(records.at(-1)).toMatchObject({ status: "failed", score: null });
  expect(await rebuildReport(out)).toEqual({ ...summary, results, answer });
});

test("the terminal's one table has the ten worst rows, and the page has the others", async () => {
  // Model N has N faulty replies of 12.
  const log = range(12).flatMap((model) =>
    range(12).map((index) => ({ model: `m${model}`, prompt: ASKED, response: index < model ? EN : JA })),
  );
  const out = scratchFolder();
  const { stdout } = await langgap(["scan", scratchFile("log.jsonl", jsonLines(log)), "--out", out]);
  const summary = await rebuildReport(out);
  expect(stdout.match(/m\d+(?= +Japanese)/g)).toEqual(range(10).map((place) => `m${11 - place}`));
  expect(summary.findings[1].rows.map(([model]) => model)).toEqual(["m1", "m0"]);
  expect(summary.answer).toEqual([
    "Scanned 144 replies from 12 models. 66 (45.8%) have a fault: wrong language (66).",
  ]);
});

test("without text, no file holds a word of the log, and the rates are the same", async () => {
  const whole = await scan(TRAFFIC);
  const bare = await scan(TRAFFIC, { text: false });
  expect(bare.results).toEqual(whole.results);
  const holdsText = ({ out }) => filesHolding(out, /荷物|parcel/);
  expect([holdsText(bare), holdsText(whole)]).toEqual([
    [],
    expect.arrayContaining(["items.jsonl", "report.html"]),
  ]);
});

test("the command writes its findings as cases, and passes over a line that is cut off", async () => {
  const log = scratchFile("log.jsonl", `${jsonLines(TRAFFIC)}{"messages": [`);
  const out = scratchFolder();
  const { code, stderr } = await langgap(["scan", log, "--write-cases", "--out", out]);
  expect([code, stderr]).toEqual([
    0,
    expect.stringContaining("records that are malformed, in log.jsonl (1)"),
  ]);
  expect(await validateCases(join(out, "cases.yaml"))).toMatchObject({
    cases: 1,
    languages: { "ja-JP": 1 },
    notes: [],
  });
});

test("a log without text says so", async () => {
  await expect(scan(spans({ attributes: tokens }))).rejects.toThrow(
    "1 that hold no text of a prompt or a reply",
  );
});
