import { expect, test } from "vitest";
import { commonest } from "../src/collections.js";

test.each([
  [["de", "en", "en"], { value: "en", count: 2 }],
  [[3, 2, 2, 3], { value: 3, count: 2 }],
  [[], undefined],
])("the commonest of %j is %j", (values, expected) => {
  expect(commonest(values)).toEqual(expected);
});
