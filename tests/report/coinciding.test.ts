import { expect, test } from "vitest";
import { pointsCoincide } from "../../src/report/charts/coinciding.js";

const plane = (type, ...places) => ({ type, points: places.map(([x, y]) => ({ x, y })) });
const intervals = (...values) => ({ type: "intervals", points: values.map((value) => ({ value })) });
const stacked = (...rows) => ({
  type: "bars",
  stacked: true,
  bars: rows.flatMap((row, label) => row.map((value) => ({ label, value }))),
});

test.each([
  ["remedies with one cost and one score", plane("scatter", [9, 0.3], [9, 0.1 + 0.2]), true],
  ["remedies with one score and two costs", plane("scatter", [9, 0.3], [12, 0.3]), false],
  ["a single point in a plane", plane("scatter", [9, 0.3]), true],
  ["a flat line", plane("lines", [1, 0], [2, 0]), false],
  ["equal gaps", intervals(-0.2, -0.2), true],
  [
    "equal gaps with different intervals",
    { type: "intervals", points: [-0.3, -0.5].map((low) => ({ value: -0.2, low, high: 0 })) },
    false,
  ],
  ["a single gap", intervals(-0.2), false],
  ["a single gap of zero", intervals(-0), true],
  ["stacks that are alike", stacked([1, 0], [1, 0]), true],
  ["stacks of different parts", stacked([1, 0], [0, 1]), false],
  ["one stack of equal parts", stacked([0.5, 0.5]), false],
  ["a heat map of one value", { type: "heatmap", cells: [{ value: 1 }, { value: 1 }] }, false],
])("whether points coincide: %s", (_, chart, isLeftOut) => {
  expect(pointsCoincide(chart)).toBe(isLeftOut);
});
