import { hashText } from "../../data/text-files.js";
import { bareWords } from "../../language/detection.js";
import { isStuck } from "../../runs/faults.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { sum } from "../../stats/descriptive.js";
import type { LanguageObservation } from "../../stats/gaps.js";
import type { FollowFields } from "../follow/grading.js";
import { type Outcome as FollowOutcome, observationsOf, outcomeOf } from "../follow/results.js";
import { observationOf } from "../reason/diagnosis.js";
import { type Outcome as ReasonOutcome, readOutcomes } from "../reason/outcomes.js";
import type { ReasonFields } from "../reason/records.js";
import { type Fault, faultsOf } from "./faults.js";
import { type AuditSettings, STAGES } from "./settings.js";

export const STUDIES = ["follow", "reasoning"] as const;
export type Study = (typeof STUDIES)[number];

export const STUDY_NAMES: Record<Study, string> = { follow: "instructions", reasoning: "reasoning" };

/** In letters: more than "The answer is". */
const SHORTEST_PROSE = 20;

/** What a call took, and how it ended. */
export interface Call
  extends Pick<ItemRecord, "id" | "cluster" | "model" | "language" | "usage" | "latencyMs"> {
  /** Equal for twins. */
  key: string;
  study: Study;
  faults: Fault[];
  /** It was cut off while it was still getting somewhere. */
  unfinished: boolean;
  /** For a word problem: the language of most of the reply, where that is not the question's. */
  otherLanguage?: string;
  /** For a word problem that was missed with a finished reply in prose and no box. */
  evasion?: { text: string; hasAnswer: boolean };
}

/** An audit's records without their texts. */
export interface Evidence {
  follow: FollowOutcome[];
  followInEnglish: FollowOutcome[];
  /** Every condition but the one with English instructions. */
  reasoning: ReasonOutcome[];
  reasoningInEnglish: ReasonOutcome[];
  /** The plain calls of both studies, whose content is the same in every language. */
  calls: Call[];
  /** Per model, the input tokens that its chat template and the system message add to any prompt. */
  overheads: Map<string, number>;
}

/** The scores that claims are tested on. Ids are unique across the two studies, so they can be pooled. */
export interface Scores {
  follow: LanguageObservation[];
  reasoning: LanguageObservation[];
  /** Both studies, with the instruction in English. */
  inEnglish: LanguageObservation[];
  translated: LanguageObservation[];
  calls?: readonly Call[];
}

export function isPlain({ stage, condition }: Pick<ItemRecord, "stage" | "condition">): boolean {
  return condition.instruction === undefined && (stage === STAGES.follow || condition.aid === "none");
}

function otherLanguageOf({ language, sentences }: ItemRecord & ReasonFields): string | undefined {
  const counts = Object.entries(sentences?.response ?? {});
  const half = sum(counts.map(([, count]) => count)) / 2;
  return counts.find(([label, count]) => label !== language && count > half)?.[0];
}

function evasionOf({ score, found, response }: ItemRecord & ReasonFields, faults: Fault[]): Call["evasion"] {
  const text = bareWords(response ?? "");
  const isEvasion =
    found &&
    score === 0 &&
    faults.length === 0 &&
    found.response?.method !== "box" &&
    text.length >= SHORTEST_PROSE;
  return isEvasion ? { text: hashText(text), hasAnswer: found.response !== undefined } : undefined;
}

export async function readEvidence(folder: RunFolder<AuditSettings>): Promise<Evidence> {
  const reasoning = await readOutcomes(folder.records());
  const evidence: Evidence = {
    follow: [],
    followInEnglish: [],
    reasoning: reasoning.filter(({ condition }) => !condition.instruction),
    reasoningInEnglish: reasoning.filter(({ condition }) => condition.instruction),
    calls: [],
    overheads: new Map(),
  };
  for await (const record of folder.records<FollowFields & ReasonFields>()) {
    const { stage, id, cluster, repeat, model, language, usage, latencyMs, condition } = record;
    if (stage === STAGES.overhead && usage) evidence.overheads.set(model, usage.inputTokens - 1);
    if (stage === STAGES.follow)
      evidence[condition.instruction ? "followInEnglish" : "follow"].push(outcomeOf(record));
    if (!isPlain(record)) continue;
    const study = stage === STAGES.follow ? "follow" : "reasoning";
    const faults = faultsOf(record);
    evidence.calls.push({
      key: `${study} ${id} ${repeat}`,
      ...{ id, cluster, study, model, language, usage, latencyMs, faults },
      unfinished: record.status === "truncated" && !isStuck(record),
      otherLanguage: otherLanguageOf(record),
      evasion: evasionOf(record, faults),
    });
  }
  return evidence;
}

function problemScores(outcomes: readonly ReasonOutcome[], aid: string): LanguageObservation[] {
  return outcomes
    .filter(({ condition }) => condition.aid === aid)
    .map(observationOf)
    .map((one) => ({ ...one, cluster: `problem ${one.cluster}`, template: `problem ${one.cluster}` }));
}

export function scoresOf({
  follow,
  followInEnglish,
  reasoning,
  reasoningInEnglish,
  calls,
}: Evidence): Scores {
  return {
    follow: observationsOf(follow),
    reasoning: problemScores(reasoning, "none"),
    inEnglish: [...observationsOf(followInEnglish), ...problemScores(reasoningInEnglish, "none")],
    translated: problemScores(reasoning, "translation"),
    calls,
  };
}
