import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { endsInLoop } from "../../src/language/repetition.js";

const lines = (count, line) => range(count).map(line).join("\n");

test.each([
  ["a sentence", `Das Meer ist groß. ${"Es ist blau und tief. ".repeat(8)}Es ist bl`],
  ["one character", `答えは${"あ".repeat(80)}`],
  ["a Thai phrase", "ทะเลเป็นสีฟ้า".repeat(9)],
  ["a numbered list of one entry", lines(14, (index) => `${index + 1}. Viel Wasser trinken`)],
  ["numbered headings", lines(9, (index) => `Step ${index + 1}: Add the two numbers again.`)],
  ["white space", `Here it is:${"\n".repeat(200)}`],
  [
    "a paragraph, after long work",
    lines(900, (index) => `x = ${index * 7919}`) + "Wait, let me check that once more. ".repeat(200),
  ],
])("a text that repeats %s ends in a loop", (_, text) => expect(endsInLoop(text)).toBe(true));

test.each([
  ["is empty", ""],
  ["says something twice", "The ferry leaves at a quarter to eight from the northern pier. ".repeat(2)],
  ["works through a table", lines(12, (day) => `Day ${day + 1}: ${7 * day + 3} + 7 = ${7 * day + 10} pages`)],
  [
    "has left its loop",
    `${"No, wait. ".repeat(12)}The rope is 96 metres long, so half of it is 48, and a third of that is`,
  ],
])("a text that %s does not", (_, text) => expect(endsInLoop(text)).toBe(false));
