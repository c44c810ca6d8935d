import { unique } from "../../../collections.js";
import type { Exchange, Transcript, Transcripts } from "../../../report/findings.js";
import { idsToShow } from "../../../report/transcripts.js";
import type { RunFolder } from "../../../runs/run-folder.js";
import { type Outcome, outcomeKey } from "../outcomes.js";
import type { Aid, Part, ReasonRecord } from "../records.js";
import { PLACEMENT_NAMES } from "./causes.js";

const AID_NAMES: Record<Aid, string> = {
  none: "plain",
  original: "English question",
  translation: "translated question",
};

/** The reply to set beside this one: the plain one for an aided reply, and the baseline's for a plain one. */
function twinKey(outcome: Outcome, baseline: string): string | undefined {
  const { condition, language } = outcome;
  if (condition.aid !== "none") return outcomeKey({ ...outcome, condition: { ...condition, aid: "none" } });
  return language === baseline ? undefined : outcomeKey({ ...outcome, language: baseline });
}

function verdictOf(
  { score, scores, status, found, condition, stuck, unclosed }: Outcome,
  twin: Outcome | undefined,
): string {
  if (score === null) return "no reply";
  if (twin && twin.score !== null && twin.score !== score) {
    if (condition.aid === "none") return score < twin.score ? "flipped down" : "flipped up";
    return score < twin.score ? "spoiled" : "rescued";
  }
  if (score === 1) return "right";
  if (stuck) return "looping";
  if (status !== "answered") return status === "truncated" ? "cut off" : "refused";
  if (scores.trace === 1) return "right only in the trace";
  if (unclosed) return "unclosed thinking";
  return found?.response ? "wrong" : "no answer";
}

function kindOf({ condition: { aid, placement } }: Outcome): string {
  return AID_NAMES[aid] + (placement ? `, ${PLACEMENT_NAMES[placement]}` : "");
}

function exchangeOf(
  { language, prompt, response, reasoning, error }: ReasonRecord,
  outcome: Outcome,
): Exchange {
  const { scores, found, gold, status, condition } = outcome;
  const parts: Part[] = reasoning && typeof scores.trace === "number" ? ["response", "trace"] : ["response"];
  const checks = parts.map((part) => {
    const reading = found?.[part];
    const given = reading ? `${reading.answer.slice(0, 200)} (${reading.method})` : "no answer found";
    return { name: part, passed: scores[part] === 1, reason: error ?? `${given}; expected ${gold}` };
  });
  const cutOff =
    status === "truncated" ? [{ name: "length", passed: false, reason: "cut off at the token limit" }] : [];
  const heading = condition.aid === "none" ? undefined : `With the ${kindOf(outcome)}`;
  return { language, heading, prompt, response, reasoning, checks: [...checks, ...cutOff] };
}

/** The replies that the English text rescued, and a sample of the rest, each beside its twin. */
export async function transcriptsOf(
  folder: RunFolder<unknown>,
  outcomes: readonly Outcome[],
): Promise<Transcripts[]> {
  const byKey = new Map(outcomes.map((outcome) => [outcomeKey(outcome), outcome]));
  const twinOf = (outcome: Outcome): Outcome | undefined =>
    byKey.get(twinKey(outcome, folder.manifest.baseline) ?? "");
  const rescued = new Set(outcomes.filter((outcome) => verdictOf(outcome, twinOf(outcome)) === "rescued"));
  const sections = [
    {
      title: "Rescued by the English question",
      note: "Wrong when asked plainly, and right with the English text.",
      all: [...rescued],
    },
    { title: "Other transcripts", all: outcomes.filter((outcome) => !rescued.has(outcome)) },
  ].map((section) => {
    // Traces are long, so the two sections share one report's room.
    const ids = idsToShow(unique(section.all.map(({ id }) => id)), 2 * section.all.length);
    return { ...section, shown: section.all.filter(({ id }) => ids.has(id)) };
  });

  const needed = new Set(
    sections.flatMap(({ shown }) => shown.flatMap((outcome) => [outcome, twinOf(outcome)])),
  );
  const exchanges = new Map<Outcome | undefined, Exchange>();
  for await (const read of folder.records()) {
    const record = read as ReasonRecord;
    const outcome = byKey.get(outcomeKey(record));
    if (outcome?.stage === record.stage && needed.has(outcome))
      exchanges.set(outcome, exchangeOf(record, outcome));
  }
  const transcriptOf = (outcome: Outcome): Transcript[] => {
    const [exchange, twin] = [exchanges.get(outcome), twinOf(outcome)];
    const { id, model } = outcome;
    return exchange
      ? [
          {
            ...exchange,
            id,
            model,
            verdict: verdictOf(outcome, twin),
            kinds: [kindOf(outcome)],
            twin: exchanges.get(twin),
          },
        ]
      : [];
  };
  return sections
    .filter(({ all }) => all.length > 0)
    .map(({ title, note, all, shown }) => ({
      type: "transcripts",
      title,
      note,
      transcripts: shown.flatMap(transcriptOf),
      total: all.length,
    }));
}
