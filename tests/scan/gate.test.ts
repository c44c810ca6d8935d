import { expect, test } from "vitest";
import { rebuildReport } from "../../src/index.js";
import { checkRates } from "../../src/stats/rate-limits.js";
import { langgap } from "../support/cli.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { ASKED, EN, JA, scan } from "./support.js";

const replies = (count, response, more = {}) => Array(count).fill({ prompt: ASKED, response, ...more });
const gateOf = async (log, options = {}) => (await scan(log, { maxFaults: 5, ...options })).results.gate;

// From scipy.stats.binomtest(count, size).proportion_ci(), at 95%.
test.each([
  [0, 72, 0, 0.04994408, "within"],
  [0, 71, 0, 0.05062942, "undecided"],
  [20, 100, 0.12665555, 0.29184269, "beyond"],
])("%i of %i has Clopper and Pearson's bounds", (count, size, atLeast, atMost, verdict) => {
  expect(checkRates([{ count, sizes: Array(size).fill(1) }], 0.05)).toMatchObject([
    { verdict, atLeast: expect.closeTo(atLeast, 6), atMost: expect.closeTo(atMost, 6) },
  ]);
});

test("a rate that alone would be proven is not, among many tests", () => {
  const of = (count) => ({ count, sizes: Array(100).fill(1) });
  expect(
    [[of(11)], [of(11), ...Array(9).fill(of(0))]].map((rates) => checkRates(rates, 0.05)[0].verdict),
  ).toEqual(["beyond", "undecided"]);
});

test.each([
  [0, replies(80, JA), "The gate passed: every fault's rate is proven below 5%."],
  [
    1,
    [...replies(60, JA), ...replies(20, EN)],
    '"wrong or mixed language" in Japanese is 25.0% (20 of 80 replies), past the limit of 5%.',
  ],
  [
    3,
    replies(40, JA),
    "up to 8.8% is not ruled out. About 78 conversations would decide it, in place of 40.",
  ],
])("--max-faults exits with %i", async (exit, log, words) => {
  const out = scratchFolder();
  const { code } = await langgap([
    "scan",
    scratchFile("log.jsonl", jsonLines(log)),
    "--max-faults",
    "5",
    "--out",
    out,
  ]);
  expect([code, (await rebuildReport(out)).answer.join(" ")]).toEqual([exit, expect.stringContaining(words)]);
});

test.each([
  ["failed", replies(30, undefined, { error: "timeout" })],
  ["empty", replies(30, "")],
  ["cut off", replies(30, JA, { finish_reason: "length" })],
  ["refused", replies(30, JA, { finish_reason: "content_filter" })],
  ["looping", replies(30, JA.repeat(20))],
])("replies that are %s fail the gate, and are never called faultless", async (fault, faulty) => {
  const { results, answer } = await scan([...replies(100, JA), ...faulty], { maxFaults: 5 });
  expect(results.gate.checks.filter(({ verdict }) => verdict === "failed")).toMatchObject([{ fault }]);
  expect(answer.join()).not.toMatch(/no fault/i);
});

test.each([
  [
    "a few long conversations",
    [1, 2, 3, 4].flatMap((id) => replies(50, JA, { conversation_id: id })),
    "is not ruled out",
  ],
  [
    "one conversation gone wrong",
    [...replies(100, JA), ...replies(30, EN, { conversation_id: 1 })],
    "is proven",
  ],
  [
    "a language with nothing to judge",
    [...replies(80, JA), ...replies(80, "42", { language: "ko" })],
    "judged for its language in Korean",
  ],
  [
    "users of unknown language",
    [...replies(80, JA), ...replies(80, EN, { prompt: "?" })],
    "50.0% of the log",
  ],
  ["records without text", [...replies(80, JA), ...replies(80, undefined)], "50.0% of the log"],
  ["a missing language", replies(80, JA), "no reply in German", { langs: ["ja", "de"] }],
])("the gate is undecided on %s", async (_, log, reason, options) => {
  expect(await gateOf(log, options)).toMatchObject({
    verdict: "undecided",
    reasons: [expect.stringContaining(reason)],
  });
});

test("a few users of unknown language do not hold the gate up, and are counted beside it", async () => {
  const { answer } = await scan([...replies(80, JA), ...replies(3, EN, { prompt: "?" })], { maxFaults: 5 });
  expect(answer.join(" ")).toMatch(
    /^The gate passed.* 3 of the 83 replies could not be judged.*cut-offs were not checked/,
  );
});

test("a language in which no reply could be judged is named, and not called faultless", async () => {
  const answerTo = async (...log) => (await scan(log.flat())).answer[0];
  const unjudged = replies(3, "42", { language: "ko" });
  expect([
    await answerTo(replies(2, JA)),
    await answerTo(replies(2, JA), unjudged),
    await answerTo(unjudged),
  ]).toEqual([
    "Scanned 2 replies. No fault was found.",
    "Scanned 5 replies. The 2 replies that could be judged have no fault. No reply could be judged for its language in Korean (3 replies).",
    "Scanned 3 replies. None could be judged for its language.",
  ]);
});
