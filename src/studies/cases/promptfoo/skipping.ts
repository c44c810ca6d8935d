import type { Entry, SkippedCheck } from "../case.js";
import type { Assertion } from "./test-schema.js";
import { leavesOf } from "./test-schema.js";

/** A test, or an `assert-set`. */
interface Group {
  assert: Assertion[];
  threshold?: number;
}

const WITHOUT_SCORE = "its threshold also counts a check that is skipped";

/** Takes out the assertions that have a reason. A threshold cannot be told without them, so all under it go too. */
export function skipping<Kept extends Group>(
  group: Kept,
  reasonFor: (assertion: Assertion) => string | undefined,
): { kept: Kept; skipped: SkippedCheck[]; isWhole: boolean } {
  const assert: Assertion[] = [];
  const skipped: SkippedCheck[] = [];
  let isWhole = true;
  for (const member of group.assert) {
    const inner = member.assert && skipping({ ...member, assert: member.assert }, reasonFor);
    const reason = inner ? undefined : reasonFor(member);
    skipped.push(...(inner?.skipped ?? (reason ? [{ check: member.type, reason }] : [])));
    if (inner ? inner.kept.assert.length > 0 : !reason) assert.push(inner?.kept ?? member);
    if ((inner ? !inner.isWhole : reason) && member.weight !== 0) isWhole = false;
  }
  // A threshold of 1 asks a full score of all, so each that is left can still fail the test.
  if (isWhole || (group.threshold ?? 1) === 1) return { kept: { ...group, assert }, skipped, isWhole };
  skipped.push(...leavesOf(assert).map(({ type }) => ({ check: type, reason: WITHOUT_SCORE })));
  return { kept: { ...group, assert: [] }, skipped, isWhole };
}

/** The same for the assertions of a case, which then lists them as skipped. */
export function withoutAssertions<Case extends Pick<Entry, "expect" | "skipped">>(
  given: Case,
  reasonFor: (assertion: Assertion) => string | undefined,
): Case {
  if (!given.expect?.promptfoo) return given;
  const { kept, skipped } = skipping(given.expect.promptfoo, reasonFor);
  return {
    ...given,
    expect: { ...given.expect, promptfoo: kept },
    skipped: [...(given.skipped ?? []), ...skipped],
  };
}
