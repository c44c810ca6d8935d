import { expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { scoreGroup } from "../../src/stats/gaps.js";
import { observe } from "../../src/studies/instruct/rows.js";
import { macroF1 } from "../../src/studies/instruct/scores.js";
import { diagnose } from "../../src/studies/reason/diagnosis.js";

/** Eight items, each answered alike every time, so that repeats tell nothing new. */
function repeated(repeats, fields) {
  return range(8).flatMap((item) =>
    range(repeats).map((repeat) => ({ id: String(item), cluster: String(item), repeat, ...fields })),
  );
}

test("identical samples narrow none of reason's intervals", () => {
  const intervals = (seeds) => {
    const replies = (language, aid, score) =>
      repeated(seeds, { language, condition: { aid }, status: "answered", score, scores: { trace: score } });
    const outcomes = [
      ...replies("en", "none", 1),
      ...replies("sw", "none", 0),
      ...replies("sw", "original", 1),
    ];
    const { score, gap, cause, original } = diagnose(outcomes, { baseline: "en", margin: 0.05 })[0]
      .languages[1];
    return [score.high, gap.difference.high, gap.difference.p, original.difference.low, cause.lost.low];
  };
  expect(intervals(5)).toEqual(intervals(1).map((value) => expect.closeTo(value, 9)));
});

test("identical repeats narrow none of instruct's intervals", () => {
  const intervals = (repeats) => {
    const outcomes = repeated(repeats, { score: 1, answer: "positive", output: "positive" });
    return [scoreGroup(outcomes.map(observe)).score.low, macroF1(outcomes).low];
  };
  expect(intervals(5)).toEqual(intervals(1).map((value) => expect.closeTo(value, 9)));
});
