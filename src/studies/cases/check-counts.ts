import { groupsOf, itemAt } from "../../collections.js";
import type { Expect, UserCase } from "./case.js";
import { phrasesOf } from "./promptfoo/phrases.js";
import { leavesOf } from "./promptfoo/test-schema.js";
import { wordedExpectations } from "./texts.js";

export type Handling = "kept" | "localised" | "judged" | "skipped";

/** How many checks of one kind are handled in one way. */
export interface CheckCount {
  check: string;
  handling: Handling;
  reason?: string;
  count: number;
}

function checksOf({ expect, skipped = [] }: UserCase): Omit<CheckCount, "count">[] {
  const { promptfoo, code = [], rubric = [], ...exact } = expect;
  // Beside promptfoo's assertions, the words are only those that they look for.
  const {
    checks = [],
    contains = [],
    lacks = [],
    containsAny = [],
    ...single
  }: Expect = promptfoo ? {} : exact;
  const handled = (check: string, part: Expect) =>
    ({ check, handling: wordedExpectations(part).length > 0 ? "localised" : "kept" }) as const;
  return [
    ...Object.entries(single).flatMap(([name, value]) =>
      value === undefined || (name === "matches" && !single.matches?.length)
        ? []
        : handled(name, { [name]: value }),
    ),
    ...contains.map((text) => handled("contains", { contains: [text] })),
    ...containsAny.map((texts) => handled("containsAny", { contains: texts })),
    ...lacks.map((text) => handled("lacks", { lacks: [text] })),
    ...checks.map((check) => handled(check.kind, { checks: [check] })),
    ...leavesOf(promptfoo?.assert ?? []).map((one) => handled(one.type, { contains: phrasesOf(one) })),
    ...code.map(() => handled("code", {})),
    ...rubric.map(() => ({ check: "rubric", handling: "judged" as const })),
    ...skipped.map((one) => ({ ...one, handling: "skipped" as const })),
  ];
}

export function countChecks(cases: readonly UserCase[]): CheckCount[] {
  const order: Handling[] = ["kept", "localised", "judged", "skipped"];
  return groupsOf(cases.flatMap(checksOf), ({ check, handling, reason }) => [check, handling, reason])
    .map((same) => ({ ...itemAt(same, 0), count: same.length }))
    .sort((first, second) => order.indexOf(first.handling) - order.indexOf(second.handling));
}

/** True when a case had checks, and none of them is made. */
export function isAllSkipped(userCase: UserCase): boolean {
  return (
    Boolean(userCase.skipped?.length) && checksOf(userCase).every(({ handling }) => handling === "skipped")
  );
}

export function withAllSkipped(one: UserCase): UserCase {
  return {
    ...one,
    expect: {},
    skipped: checksOf(one).map(({ check, reason = "its case is left out" }) => ({ check, reason })),
  };
}
