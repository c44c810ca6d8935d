import { fitted, MOST_TRANSCRIPTS } from "../../../analysis/sample.js";
import { groupBy, partition, unique } from "../../../collections.js";
import { FAULT_NAMES } from "../../../eval/translation/faults.js";
import type { Text } from "../../../eval/translation/fields.js";
import { segmentsOf } from "../../../eval/translation/fields.js";
import type { Transcripts } from "../../../report/findings.js";
import type { Exchange, Transcript } from "../../../report/transcript.js";
import type { Candidate, CandidateIndex, Entry } from "../candidates.js";
import { isSound, isUntranslated } from "../candidates.js";
import type { Decision } from "../decision.js";
import { isDoubtful } from "../review/doubts.js";
import type { Choice } from "../selection/select.js";
import { isKept } from "../selection/select.js";
import { checksOf } from "./remarks.js";

function fieldsOf(text: Text): NonNullable<Exchange["fields"]> {
  return [...segmentsOf(text)].map(([name, segment]) => ({ name, text: segment }));
}

function shownFields({ text, reply }: Candidate): Exchange["fields"] {
  if (text) return fieldsOf(text);
  return reply ? [{ name: "reply", text: reply }] : [];
}

function isChosen({ translator }: Candidate, choice: Choice | undefined): boolean {
  return choice !== undefined && isKept(choice) && choice.winner.translator === translator;
}

function verdictOf(candidate: Candidate, choice: Choice | undefined, isChecked: boolean): string {
  if (isChosen(candidate, choice)) return "chosen";
  if (isUntranslated(candidate)) return "not translated";
  if (!isSound(candidate)) return "damaged";
  if (choice) return "not chosen";
  return isChecked ? "sound" : "not checked";
}

/** In the order in which they are listed. */
const DOUBTS = ["held out", "doubtful", "has a damaged candidate", undefined] as const;

function doubtOf(entry: Entry, choice: Choice | undefined, index: CandidateIndex): (typeof DOUBTS)[number] {
  if (choice && !isKept(choice)) return "held out";
  if (choice && isDoubtful(choice, index)) return "doubtful";
  return entry.candidates.every(isSound) ? undefined : "has a damaged candidate";
}

function labelsOf(candidate: Candidate, tied: readonly string[] = []): string[] {
  return unique([
    ...(tied.length > 1 && tied.includes(candidate.translator) ? ["tied"] : []),
    ...(isSound(candidate) ? [] : ["damaged"]),
    ...candidate.faults.map(({ kind }) => FAULT_NAMES[kind]),
  ]);
}

/** The winner comes first. It may be a reviewer's correction, which is none of the item's own. */
function candidatesOf({ candidates }: Entry, choice: Choice | undefined): Candidate[] {
  const [winners, others] = partition(
    candidates,
    ({ translator }) => translator === choice?.winner?.translator,
  );
  return choice?.winner ? [winners[0] ?? choice.winner, ...others] : candidates;
}

function sourceOf({ text }: Entry, language = "en"): Exchange | undefined {
  return (
    text && { language, heading: "Source", prompt: "", response: null, fields: fieldsOf(text), checks: [] }
  );
}

/** Speaks only of what this run has. */
function noteOf({ index, selection }: Decision): string {
  const hasSource = index.entries().some(({ text }) => text);
  const sentences: [applies: unknown, sentence: string][] = [
    [selection, "Items that are held out or doubtful come first."],
    [index.translators.size > 1, "An item opens with all its candidates."],
    [hasSource, "Each item is shown with its source."],
    [!index.hasTranslations, "The judgement files hold only ratings, so no translation is shown."],
    [index.spending().length > 0, "The prompts are in items.jsonl."],
  ];
  return sentences.flatMap(([applies, sentence]) => (applies ? [sentence] : [])).join(" ");
}

export function transcriptsOf(decision: Decision): Transcripts {
  const { index, selection } = decision;
  const { language, from, source } = index.settings;
  const choices = new Map(selection?.choices.map((choice) => [choice.entry.id, choice]));
  const byDoubt = groupBy(index.entries(), (entry) => doubtOf(entry, choices.get(entry.id), index));
  let made = 0;
  const transcripts = DOUBTS.flatMap((doubt) =>
    (byDoubt.get(doubt) ?? []).flatMap((entry) => {
      const choice = choices.get(entry.id);
      const candidates = candidatesOf(entry, choice);
      // Those that the page has no room for are only counted.
      const hasRoom = made < MOST_TRANSCRIPTS;
      made += candidates.length;
      const twin = hasRoom ? sourceOf(entry, from) : undefined;
      return candidates.map((candidate): Transcript => {
        const verdict = verdictOf(candidate, choice, Boolean(source && candidate.text));
        return {
          id: entry.id,
          model: candidate.translator,
          language,
          verdict,
          isChosen: isChosen(candidate, choice) || undefined,
          kinds: [...(doubt ? [doubt] : []), ...labelsOf(candidate, choice?.tied)],
          heading: `${candidate.translator}: ${verdict}`,
          prompt: "",
          response: null,
          fields: hasRoom ? shownFields(candidate) : [],
          checks: hasRoom ? checksOf(candidate, choice, decision) : [],
          twin,
        };
      });
    }),
  );
  const note = noteOf(decision);
  return { type: "transcripts", title: "Translations", note, sideBySide: true, ...fitted(transcripts) };
}
