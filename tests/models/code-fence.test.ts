import { expect, test } from "vitest";
import { unfenced } from "../../src/models/code-fence.js";

test.each([
  ["```zh-Hant\n請回答。\n```", "請回答。"],
  ["```json\r\n{}\r\n```", "{}"],
  ["```85\n```", "85"],
])("%j loses its fence and its tag, and nothing else", (reply, text) => {
  expect(unfenced(reply)).toBe(text);
});
