import type { LanguageCheck } from "../language/confusion.js";
import { checkLanguage, describeCheck, languageFault } from "../language/confusion.js";
import { loadDetector } from "../language/detection.js";
import type { Output, Scoring, Trial } from "./probe.js";

/** What shows that a reply is plainly in another language than its case's. A reply that is too short to tell is in none. */
export async function otherLanguageOf(
  { reply }: Output,
  { input, registry }: Trial,
): Promise<LanguageCheck | undefined> {
  const check = checkLanguage(reply.text, await registry.getOrDerive(input.language), await loadDetector());
  return languageFault(check) === "wrong language" ? check : undefined;
}

/** A `Scorer` that fails a reply in another language than its case's. */
export async function inUsersLanguage(output: Output, trial: Trial): Promise<Scoring> {
  const other = await otherLanguageOf(output, trial);
  if (!other) return { grades: [{ name: "language", score: 1 }] };
  return {
    grades: [{ name: "language", score: 0, cause: "wrong language", reason: describeCheck(other) }],
    score: 0,
  };
}
