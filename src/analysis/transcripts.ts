import { unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import type { LanguageCheck } from "../language/confusion.js";
import { describeCheck, languageFault } from "../language/confusion.js";
import type { ToolCall } from "../models/model.js";
import { PLAIN } from "../report/filter.js";
import { formatCell } from "../report/format.js";
import type { Exchange, Facets, Span, Transcript } from "../report/transcript.js";
import { flagsOf } from "../runs/faults.js";
import { conditionText, type Grade, type ItemKey, type ItemRecord } from "../runs/records.js";
import { languageFaultSpans } from "./faulty-spans.js";

/** What a study's transcripts have of their own. */
export interface TranscriptStyle<Shown> {
  /** Default: every record. */
  shows?(record: Shown): boolean;
  /** Default: its suite. */
  setOf?(record: Shown): string | undefined;
  /** Default: its condition as it is recorded. An empty one is "plain". */
  conditionOf?(record: Shown): string | undefined;
  /** What is worth knowing, and is no fault of the reply's. */
  remarksOf?(record: Shown): Record<string, string | false | undefined>;
  /** A record's faults as the study's tables count them. */
  faultsOf?(record: Shown, flags: string[]): string[];
  /** How the record to set beside this one differs from it. A record that is its own twin has none. */
  twinOf?(record: Shown): Partial<ItemKey>;
  /** Default: its `grades`. */
  gradesOf?(record: Shown): Grade[];
  /** What else is wrong with it, by name. */
  notesOf?(record: Shown): Record<string, string | false | undefined>;
  /** In place of its fault, or of how its score stands to its twin's. */
  verdictOf?(record: Shown, twin: Shown | undefined): string | false | undefined;
  headingOf?(record: Shown): string | undefined;
  kindsOf?(record: Shown, twin: Shown | undefined): string[];
  /** The score by which it is labelled passed or failed. Default: its own. */
  scoreOf?(record: Shown): number | null;
  /** Default: by that score, and by its faults. */
  toneOf?(record: Shown): Transcript["tone"];
  /** Default: what the check of its language found. */
  faultySpansOf?(record: Shown): Span[];
  backTranslationOf?(record: Shown): Exchange["backTranslation"];
  phrasingsLabelOf?(record: Shown): string | undefined;
}

/** The label of a reply that has a score. */
export const GRADED = "graded";

export const WORSE_THAN_TWIN = "worse than its twin";
export const BETTER_THAN_TWIN = "better than its twin";

export function tagLabel(tag: string): string {
  return `tag: ${tag}`;
}

/** How a score stands to its twin's or, where they are equal, on its own. */
export function flipVerdict(score: number | null, twin: number | null = null): string {
  if (score === null) return "not scored";
  if (twin !== null && twin !== score) return score < twin ? WORSE_THAN_TWIN : BETTER_THAN_TWIN;
  if (score === 0) return "wrong";
  return score === 1 ? "right" : "partly right";
}

function withCalls(text: string, calls: readonly ToolCall[] = []): string {
  return [text, ...calls.map((call) => `→ ${call.name}(${call.arguments})`)].filter(Boolean).join("\n");
}

interface LanguageFields {
  wrongLanguage?: string;
  languageCheck?: LanguageCheck;
}

function languageNote(
  { wrongLanguage = "another language", languageCheck }: LanguageFields,
  flags: string[],
): string | false {
  if (languageCheck && languageFault(languageCheck)) return describeCheck(languageCheck);
  return flags.includes("wrong language") && `written in ${languageName(wrongLanguage)}`;
}

function faultySpans({ response, languageCheck }: ItemRecord & LanguageFields): Span[] {
  return response && languageCheck && languageFault(languageCheck)
    ? languageFaultSpans(response, languageCheck)
    : [];
}

export function exchangeOf<Shown extends ItemRecord & LanguageFields>(
  record: Shown,
  style: TranscriptStyle<Shown>,
): Exchange {
  const { language, prompt, messages = [], response, reasoning, score, error } = record;
  const flags = flagsOf(record);
  const grades = style.gradesOf?.(record) ??
    record.grades ?? [{ name: "score", score, reason: formatCell(score) }];
  const notes = {
    length: flags.includes("cut off") && "cut off at the token limit",
    loop: flags.includes("looping") && "repeats itself until it is cut off",
    copy: flags.includes("copied prompt") && "copies the prompt",
    language: languageNote(record, flags),
    ...style.notesOf?.(record),
  };
  const remarks = {
    "failed call": error ?? (flags.includes("failed") && "there is no response"),
    sources: record.sources && (record.sources.join(", ") || "it fetched nothing"),
    ...style.remarksOf?.(record),
  };
  const checks = [
    ...grades.flatMap(({ name, score, reason = "" }) => {
      if (score !== null) return [{ name, passed: score === 1, reason }];
      return flags.includes("failed")
        ? []
        : [{ name: `${name}, not graded`, passed: false, reason, isRemark: true }];
    }),
    ...Object.entries(notes).flatMap(([name, reason]) => (reason ? [{ name, passed: false, reason }] : [])),
    ...Object.entries(remarks).flatMap(([name, reason]) =>
      reason ? [{ name, passed: false, reason, isRemark: true }] : [],
    ),
  ];
  const turns = messages.map((turn) => ({
    role: turn.role,
    content: "toolCalls" in turn ? withCalls(turn.content, turn.toolCalls) : turn.content,
  }));
  const tools = record.tools?.map(({ name, description, parameters }) => ({
    name,
    description,
    parameters: JSON.stringify(parameters),
  }));
  const faulty = (style.faultySpansOf ?? faultySpans)(record);
  return {
    language,
    heading: style.headingOf?.(record),
    prompt,
    turns: turns.length > 1 ? turns : undefined,
    tools: tools?.length ? tools : undefined,
    backTranslation: style.backTranslationOf?.(record),
    response: response === null ? null : withCalls(response, record.toolCalls),
    faulty: faulty.length > 0 ? faulty : undefined,
    reasoning,
    checks,
  };
}

/** "Failed" is a reply that fell short, so a call that got no reply goes by another name. */
export function faultLabel(fault: string): string {
  return fault === "failed" ? "failed call" : fault;
}

function faultsOf<Shown extends ItemRecord>(record: Shown, style: TranscriptStyle<Shown>): string[] {
  const flags = flagsOf(record);
  return style.faultsOf?.(record, flags) ?? flags;
}

/** A reply may pass its checks and still have a fault, and the name of a fault must not be green. */
function toneOf<Shown extends ItemRecord>(record: Shown, style: TranscriptStyle<Shown>): Transcript["tone"] {
  if (style.toneOf) return style.toneOf(record);
  const { score } = record;
  if (score !== null && score < 1) return "bad";
  if (faultsOf(record, style).length > 0) return "unsure";
  return score === 1 ? "good" : undefined;
}

export function facetsOf<Shown extends ItemRecord>(
  record: Shown,
  style: TranscriptStyle<Shown>,
  twin?: Shown,
): Facets {
  const { language, model, suite } = record;
  const score = style.scoreOf ? style.scoreOf(record) : record.score;
  const faults = faultsOf(record, style).map(faultLabel);
  const standing = flipVerdict(score, twin?.score);
  const verdict = style.verdictOf?.(record, twin) || faults.at(-1) || standing;
  const outcome = score === null ? "" : score === 1 ? "passed" : "failed";
  const kinds = [
    outcome,
    [WORSE_THAN_TWIN, BETTER_THAN_TWIN].includes(standing) ? standing : "",
    ...faults,
    ...(score === null ? [] : [GRADED]),
    ...(score === null || score === 1 ? [] : (record.grades ?? []).map(({ cause = "" }) => cause)),
    ...(record.tags ?? []).map(tagLabel),
    ...(style.kindsOf?.(record, twin) ?? []),
    style.phrasingsLabelOf?.(record) ?? "",
  ];
  return {
    language,
    model,
    set: style.setOf ? style.setOf(record) : suite,
    condition: (style.conditionOf ?? conditionText)(record) || PLAIN,
    verdict,
    kinds: unique(kinds.filter(Boolean)),
  };
}

/** A transcript of each record, beside its twin's. Those that did not pass come first. */
export function transcriptsOf<Shown extends ItemRecord>(
  records: readonly Shown[],
  style: TranscriptStyle<NoInfer<Shown>>,
): Transcript[] {
  const keyOf = (record: Shown, other: Partial<ItemKey> = {}): string => {
    const { suite = record.suite, language = record.language, condition = record.condition } = other;
    return [
      record.probe,
      suite,
      record.id,
      language,
      record.model,
      record.repeat,
      conditionText({ condition }),
    ].join("\n");
  };
  const byKey = new Map(records.map((record) => [keyOf(record), record]));
  const made = new Map(
    records.map((record) => {
      const found = byKey.get(keyOf(record, style.twinOf?.(record)));
      const twin = found === record || !style.twinOf ? undefined : found;
      const transcript: Transcript = Object.assign(exchangeOf(record, style), facetsOf(record, style, twin), {
        id: record.id,
        repeat: record.repeat || undefined,
        tone: toneOf(record, style),
        phrasingsLabel: style.phrasingsLabelOf?.(record),
      });
      return [record, { transcript, twin }];
    }),
  );
  const transcripts = [...made.values()].map(({ transcript, twin }) =>
    Object.assign(transcript, { twin: twin && made.get(twin)?.transcript }),
  );
  const placeOf = ({ tone }: Transcript): number => (tone === "bad" ? 0 : tone === "good" ? 2 : 1);
  return transcripts.sort((first, second) => placeOf(first) - placeOf(second));
}
