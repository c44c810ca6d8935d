import type { Exchange, Transcript } from "../../report/findings.js";
import { flipVerdict } from "../../report/flips.js";
import { formatNumber } from "../../report/format.js";
import { pairWithBaseline } from "../../report/transcripts.js";
import type { ItemRecord } from "../../runs/records.js";
import { LETTERS } from "./questions.js";
import { setLabel } from "./tables.js";
import type { QuizFields } from "./tasks.js";

type QuizRecord = ItemRecord & QuizFields;

function reasonOf({ status, error, key, choice, logProbabilities = [] }: QuizRecord): string {
  if (status === "failed") return error ?? "there is no response";
  const odds = logProbabilities.flatMap((value, index) =>
    value === null ? [] : [`${LETTERS[index]} ${formatNumber(Math.exp(value), "percent")}`],
  );
  return `chose ${choice ?? "no option"}, and the key is ${key}${odds.length > 0 ? ` (${odds.join(", ")})` : ""}`;
}

function exchangeOf(record: QuizRecord): Exchange {
  const { suite, language, prompt, response, reasoning, score } = record;
  const checks = [{ name: "answer", passed: score === 1, reason: reasonOf(record) }];
  return { language, heading: setLabel({ set: suite, language }), prompt, response, reasoning, checks };
}

function verdictOf({ status, score, choice }: QuizRecord, twin: QuizRecord | undefined): string {
  if (status === "truncated") return "cut off";
  if (status === "refused") return "refused";
  return score !== null && !choice ? "no letter" : flipVerdict(score, twin?.score);
}

/** Each transcript stands beside the same item in the baseline set. */
export function transcriptsOf(records: readonly QuizRecord[], baselineSet: string): Transcript[] {
  return pairWithBaseline(records, {
    isBaseline: ({ suite }) => suite === baselineSet,
    exchangeOf,
    verdictOf,
    kindsOf: ({ suite, subject }) => [`set ${suite}`, subject].filter(Boolean),
  });
}
