import { expect, test } from "vitest";
import { transcriptsOf } from "../../src/analysis/transcripts.js";
import { completeRecord } from "../../src/runs/records.js";

const record = (id, more) =>
  completeRecord("follow", { suite: "s", id, language: "de", model: "m", response: "Gut.", ...more });

test("a reply that passes its checks with a fault is not green, and is listed before those without", () => {
  const records = [
    record("sound", { score: 1 }),
    record("cut", { score: 1, status: "truncated" }),
    record("wrong", { score: 0 }),
  ];
  expect(transcriptsOf(records, {}).map(({ id, tone }) => [id, tone])).toEqual([
    ["wrong", "bad"],
    ["cut", "unsure"],
    ["sound", "good"],
  ]);
});

test("the line that a check of language quotes is marked whole, with the aside that the check left out", () => {
  const line = "Please call us (free of charge) tomorrow.";
  const response = `Ihr Paket ist unterwegs.\n  ${line}\nVielen Dank.`;
  const languageCheck = { label: "wrong later line", language: "en", evidence: "Please call us tomorrow." };
  const [{ faulty }] = transcriptsOf([record("1", { response, languageCheck })], {});
  expect(faulty.map((span) => response.slice(...span))).toEqual([line]);
});
