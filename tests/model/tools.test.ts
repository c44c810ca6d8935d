import { afterAll, expect, test } from "vitest";
import { conversation } from "../../src/models/model.js";
import { openModel } from "../../src/models/open-model.js";
import { GRANITE } from "../support/engine-parity.js";
import { loadJson } from "../support/files.js";

const { tool, asked, told } = loadJson("tests/fixtures/engine/granite-tools.json");
const model = await openModel(`local:${GRANITE}`);
const ask = (messages) =>
  model.chatWithTools({
    kind: "chatWithTools",
    messages,
    tools: [tool],
    sampling: { maxTokens: 40, temperature: 0 },
  });

afterAll(() => model.close());

test("Granite calls a tool in three languages, and uses its result, as it does in transformers", async () => {
  const replies = await Promise.all(asked.map(({ question }) => ask(conversation(question))));
  replies.forEach(({ text, toolCalls, usage }, index) => {
    const written = JSON.parse(asked[index].text.replace(/<\/?tool_call>/g, ""));
    expect(usage.inputTokens).toBe(asked[index].inputTokens);
    expect(text).toBe("");
    expect(toolCalls.map((call) => ({ name: call.name, arguments: JSON.parse(call.arguments) }))).toEqual([
      written,
    ]);
  });

  const [{ toolCalls }] = replies;
  const answer = await ask([
    ...conversation(asked[0].question),
    { role: "assistant", content: "", toolCalls },
    { role: "tool", content: told.result, toolCallId: toolCalls[0].id },
  ]);
  expect(answer).toMatchObject({ text: told.text, usage: { inputTokens: told.inputTokens } });
});
