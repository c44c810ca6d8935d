import { expect, test } from "vitest";
import { selectTranslations } from "../../src/studies/translate/single-stages.js";
import { scratchFolder } from "../support/files.js";
import { judgementFolder } from "./support.js";

/** The ratings that are marked as not counted, each after the name of its translator. */
async function uncounted(scores, rules = "corrected") {
  const { findings } = await selectTranslations({
    judgements: [judgementFolder(scores)],
    rules,
    out: scratchFolder(),
  });
  const marked = findings
    .at(-1)
    .transcripts.flatMap(({ model, checks }) =>
      checks
        .filter(({ name, isRemark }) => isRemark && name.endsWith("not counted"))
        .map(({ name, reason }) => `${model}, ${name}. ${reason}`),
    );
  return marked.sort();
}

test("where an outside judge decides, the translators' ratings of each other are marked", async () => {
  expect(await uncounted({ a_by_p: [4], b_by_p: [5], a_by_b: [5], b_by_a: [1] })).toEqual([
    "a, b: 5, not counted. The judges who translated nothing decide this item.",
    "b, a: 1, not counted. The judges who translated nothing decide this item.",
  ]);
});

test("the marks follow the rules in use", async () => {
  const scores = { dev_a_by_a: [5], dev_a_by_p: ["4"] };
  expect(await uncounted(scores)).toEqual(["a, a: 5, not counted. The judge wrote this translation."]);
  expect(await uncounted(scores, "published")).toEqual([
    "a, p: 4, not counted. The published rules skip a rating that is written as text.",
  ]);
});

test("the ratings of an outside translation without its text are marked", async () => {
  expect(await uncounted({ a_by_p: [4], Alexandria_by_p: [5] })).toEqual([
    "Alexandria, p: 5, not counted. An outside translation cannot be chosen without its text.",
  ]);
});
