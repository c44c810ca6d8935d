import { fitted, MOST_TRANSCRIPTS } from "../../../analysis/sample.js";
import { groupBy, unique } from "../../../collections.js";
import { FAULT_NAMES, isDamage } from "../../../eval/translation/faults.js";
import type { Text } from "../../../eval/translation/fields.js";
import { segmentsOf } from "../../../eval/translation/fields.js";
import type { Transcripts } from "../../../report/findings.js";
import type { Exchange, Transcript } from "../../../report/transcript.js";
import type { Candidate, CandidateIndex, Entry } from "../candidates.js";
import { isSound } from "../candidates.js";
import type { Decision } from "../decision.js";
import { doubtsOf } from "../review/doubts.js";
import type { Choice } from "../selection/select.js";
import { isKept } from "../selection/select.js";

function fieldsOf(text: Text): NonNullable<Exchange["fields"]> {
  return [...segmentsOf(text)].map(([name, segment]) => ({ name, text: segment }));
}

function verdictOf(candidate: Candidate, choice: Choice | undefined, isChecked: boolean): string {
  if (candidate.text === null) return "not translated";
  if (!isSound(candidate)) return "damaged";
  const isTied = (choice?.tied.length ?? 0) > 1 && choice?.tied.includes(candidate.translator);
  if (candidate.translator === choice?.winner?.translator) return isTied ? "chosen in a tie" : "chosen";
  return isTied ? "tied" : isChecked ? "sound" : "not checked";
}

function checksOf({ faults, judgements }: Candidate, minScore: number): Exchange["checks"] {
  return [
    ...faults.map((fault) => ({
      name: FAULT_NAMES[fault.kind],
      passed: false,
      isRemark: !isDamage(fault),
      reason: fault.field ? `${fault.field}: ${fault.detail}` : fault.detail,
    })),
    ...judgements.map(({ judge, rating, note, error }) => ({
      name: `${judge}: ${rating ?? "no rating"}`,
      passed: (rating ?? 0) >= minScore,
      isRemark: rating === null,
      reason: error ?? note ?? "",
    })),
  ];
}

/** In the order in which they are listed. */
const DOUBTS = ["held out", "doubtful", "has a damaged candidate", undefined] as const;

function doubtOf(entry: Entry, choice: Choice | undefined, index: CandidateIndex): (typeof DOUBTS)[number] {
  if (choice && !isKept(choice)) return "held out";
  if (choice && doubtsOf(choice, index.settings.minScore, index.judges.size > 0).length > 0)
    return "doubtful";
  return entry.candidates.every(isSound) ? undefined : "has a damaged candidate";
}

export function transcriptsOf({ index, selection }: Decision): Transcripts {
  const { language, source, minScore } = index.settings;
  const choices = new Map(selection?.choices.map((choice) => [choice.entry.id, choice]));
  const byDoubt = groupBy(index.entries(), (entry) => doubtOf(entry, choices.get(entry.id), index));
  let made = 0;
  const transcripts = DOUBTS.flatMap((doubt) =>
    (byDoubt.get(doubt) ?? []).flatMap(({ id, text: original, candidates }) => {
      // Those that the page has no room for are only counted.
      const hasRoom = made < MOST_TRANSCRIPTS;
      made += candidates.length;
      const twin =
        hasRoom && original
          ? {
              language: index.settings.from ?? "en",
              heading: "Source",
              prompt: "",
              response: null,
              fields: fieldsOf(original),
              checks: [],
            }
          : undefined;
      return candidates.map((candidate): Transcript => {
        const { translator: model, text, reply, faults } = candidate;
        const verdict = verdictOf(candidate, choices.get(id), Boolean(source && text));
        const kinds = unique([
          doubt ?? "",
          isSound(candidate) ? "" : "damaged",
          ...faults.map(({ kind }) => FAULT_NAMES[kind]),
        ]).filter(Boolean);
        const fields = !hasRoom ? [] : text ? fieldsOf(text) : reply ? [{ name: "reply", text: reply }] : [];
        const checks = hasRoom ? checksOf(candidate, minScore) : [];
        return {
          id,
          model,
          language,
          verdict,
          kinds,
          heading: `${model}: ${verdict}`,
          prompt: "",
          response: null,
          fields,
          checks,
          twin,
        };
      });
    }),
  );
  const note =
    "Doubtful items come first. Each opens with its source and its rivals. Whole prompts are in items.jsonl.";
  return { type: "transcripts", title: "Translations", note, sideBySide: true, ...fitted(transcripts) };
}
