import { languageName } from "../../language/codes.js";
import type { Exchange, Transcript } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import { pairWithBaseline } from "../../report/transcripts.js";
import type { Rules } from "../../runs/options.js";
import { KIND_NAMES } from "./conditions.js";
import { variantName } from "./naming.js";
import { type InstructRecord, settingKey, settingOf } from "./outcomes.js";
import { UNDETERMINED } from "./output-language.js";

function exchangeOf(record: InstructRecord, rules: Rules): Exchange {
  const { language, prompt, response, reasoning, condition, score, output, answers, logProbabilities } =
    record;
  const detected = record.outputLanguage?.[rules] ?? language;
  const faults = {
    call: record.status === "failed" && (record.error ?? "there is no response"),
    length: record.cutOff && "cut off at the token limit",
    following:
      record.notFollowing &&
      { span: "not a piece of the passage", word: "too long for a word", label: "names no label", exact: "" }[
        record.scorer
      ],
    echo: record.echo && "the word is unchanged",
    language: ![language, UNDETERMINED].includes(detected) && languageName(detected),
  };
  const answer = {
    name: "answer",
    passed: score === 1,
    reason: `read "${output ?? ""}"; right: ${[...new Set(answers)].join(" | ")}`,
  };
  const weights = Object.entries(logProbabilities ?? {}).map(
    ([name, log]) => `${name}: log-probability ${formatNumber(log, "decimal")}`,
  );
  return {
    language,
    heading: `${KIND_NAMES[condition.instruction]} instruction, ${variantName(condition)}`,
    prompt: prompt.trimStart(),
    response: weights.length > 0 ? weights.join("\n") : response,
    reasoning,
    checks: [
      ...(score === null ? [] : [answer]),
      ...Object.entries(faults).flatMap(([name, reason]) =>
        reason ? [{ name, passed: false, reason }] : [],
      ),
    ],
  };
}

function verdictOf({ score, condition }: InstructRecord, twin: InstructRecord | undefined): string {
  if (score === null) return "no reply";
  if (!twin || twin.score === null) return score === 1 ? "right" : "wrong";
  if (score === twin.score) return score === 1 ? "both right" : "both wrong";
  return `only ${score === 1 ? condition.instruction : "English"} right`;
}

/** Each transcript stands beside the same item under the English instruction. */
export function transcriptsOf(records: readonly InstructRecord[], rules: Rules): Transcript[] {
  return pairWithBaseline(records, {
    isBaseline: ({ condition }) => condition.instruction === "english",
    groupOf: (record) => settingKey(settingOf(record)),
    exchangeOf: (record) => exchangeOf(record, rules),
    verdictOf,
    kindsOf: ({ suite, condition }) => [
      suite,
      `${KIND_NAMES[condition.instruction]} instruction`,
      variantName(condition),
    ],
  });
}
