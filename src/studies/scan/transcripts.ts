import { languageFaultSpans, lineSpans, spansMatching } from "../../analysis/faulty-spans.js";
import type { TranscriptStyle } from "../../analysis/transcripts.js";
import type { Span } from "../../report/transcript.js";
import type { ItemRecord } from "../../runs/records.js";
import {
  ANY_FAULT,
  ANY_WRONG_LINE,
  ENGLISH_WORD,
  faultsOf,
  hasFault,
  hasOnlyEnglishWord,
  LANGUAGE_FLAGS,
  taskLabel,
  WRONG_OR_MIXED,
} from "./faults.js";
import type { ScanFields } from "./plain-record.js";

type ScanRecord = ItemRecord & ScanFields;

const SENTENCE = /[^\s\p{Sentence_Terminal}][^\n\p{Sentence_Terminal}]*\p{Sentence_Terminal}*/gu;
/** In characters. A loop is marked from where this much of its end has first been said. */
const LOOP_END = 20;

function loopSpans(reply: string): Span[] {
  const ending = reply.slice(-LOOP_END);
  const start = reply.indexOf(ending) + ending.length;
  return start < reply.length ? [[start, reply.length]] : spansMatching(reply, SENTENCE).slice(-1);
}

/** A refusal is told by its opening, and a loop or a cut by its end. */
function faultySpansOf({ response, flags = [], languageCheck, faultyLines = [] }: ScanRecord): Span[] {
  if (!response) return [];
  const sentences = spansMatching(response, SENTENCE);
  return [
    ...lineSpans(response, faultyLines),
    ...(languageCheck ? languageFaultSpans(response, languageCheck) : []),
    ...(flags.includes("refused") ? sentences.slice(0, 1) : []),
    ...(flags.includes("looping") ? loopSpans(response) : []),
    ...(flags.includes("cut off") ? sentences.slice(-1) : []),
  ];
}

function hasEnglishWord({ languageCheck, scores }: ScanRecord): boolean {
  return languageCheck ? languageCheck.label === ENGLISH_WORD : scores.word === 0;
}

/** A log's score is only that of its lines' language, so a reply is labelled by its faults, and never as passed. */
export const SCAN_TRANSCRIPTS: TranscriptStyle<ScanRecord> = {
  shows: (record) => hasFault(record) || hasOnlyEnglishWord(record),
  gradesOf: () => [],
  scoreOf: () => null,
  setOf: () => undefined,
  // The rates count what was found in the log itself.
  faultsOf: ({ flags, languageCheck }) => faultsOf({ flags, label: languageCheck?.label }),
  verdictOf: (record) => hasOnlyEnglishWord(record) && ENGLISH_WORD,
  toneOf: (record) => (hasFault(record) ? "bad" : "unsure"),
  faultySpansOf,
  notesOf: ({ flags = [], status }) => ({
    refusal:
      flags.includes("refused") && (status === "refused" ? "the log says so" : "opens with the words of one"),
    loop: flags.includes("looping") && "repeats itself to its end",
    currency:
      flags.includes("changed currency") && "gives an amount in another currency than its source does",
    reply: flags.includes("empty") && "is empty",
    thinking: flags.includes("unclosed thinking") && "never ends, so there is no reply",
  }),
  remarksOf: (record) => ({
    [ENGLISH_WORD]: hasEnglishWord(record) && "it is counted, but not as a fault",
    text: !record.prompt && record.response === null && "it was not kept, so look this id up in the log",
  }),
  kindsOf: (record) => [
    record.day ?? "",
    record.benchmark ? taskLabel(record.benchmark.task) : "",
    hasFault(record) ? ANY_FAULT : "",
    record.score === 0 ? ANY_WRONG_LINE : "",
    record.flags?.some((flag) => LANGUAGE_FLAGS.includes(flag)) ? WRONG_OR_MIXED : "",
    hasEnglishWord(record) ? ENGLISH_WORD : "",
    ["clean", "undetermined"].includes(record.languageCheck?.label ?? "")
      ? ""
      : (record.languageCheck?.label ?? ""),
  ],
};
