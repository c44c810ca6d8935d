import { languageName } from "../../language/codes.js";
import type { Exchange, Transcript } from "../../report/findings.js";
import { pairWithBaseline } from "../../report/transcripts.js";
import type { ItemRecord } from "../../runs/records.js";
import type { FollowFields } from "./grading.js";

type FollowRecord = ItemRecord & FollowFields;

export function exchangeOf(record: FollowRecord): Exchange {
  const { language, prompt, response, reasoning, status, error, gated, wrongLanguage = "", erratum } = record;
  const faults = {
    call: status === "failed" && (error ?? "there is no response"),
    length: status === "truncated" && "cut off at the token limit",
    copy: gated === "copied prompt" && "copies the prompt, so it scores nothing",
    loop: gated === "looping" && "repeats itself until it is cut off, so it scores nothing",
    language: gated === "wrong language" && `written in ${languageName(wrongLanguage)}, so it scores nothing`,
    erratum,
    "left out": record.leftOut?.join("; "),
  };
  const checks = [
    ...record.checks.flatMap(({ kind, strict, reason = "" }) =>
      strict === null ? [] : [{ name: kind, passed: strict, reason }],
    ),
    ...Object.entries(faults).flatMap(([name, reason]) => (reason ? [{ name, passed: false, reason }] : [])),
  ];
  return { language, prompt, response, reasoning, checks };
}

function verdictOf({ status, score, gated }: FollowRecord, twin: FollowRecord | undefined): string {
  if (score === null) return status === "failed" ? "no reply" : "left out";
  if (gated) return gated;
  if (status !== "answered") return status === "truncated" ? "cut off" : "refused";
  if (twin && twin.score !== null && twin.score !== score)
    return score < twin.score ? "flipped down" : "flipped up";
  return score === 1 ? "followed" : "missed";
}

/** With `baseline`, each transcript stands beside the same item in that language. */
export function transcriptsOf(records: readonly FollowRecord[], baseline: string | undefined): Transcript[] {
  return pairWithBaseline(records, {
    isBaseline: ({ language }) => language === baseline,
    exchangeOf,
    verdictOf,
    kindsOf: ({ checks }) => checks.map(({ kind }) => kind),
  });
}
