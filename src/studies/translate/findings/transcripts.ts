import { idsToShow } from "../../../analysis/sample.js";
import { unique } from "../../../collections.js";
import type { Transcript, Transcripts } from "../../../report/findings.js";
import { sum } from "../../../stats/descriptive.js";
import { type Candidate, type Entry, isSound } from "../candidates.js";
import { FAULT_NAMES, isDamage } from "../checks/faults.js";
import type { Decision } from "../decision.js";
import { segmentsOf, type Text } from "../fields.js";
import type { TranslateSettings } from "../records.js";

/** Damage is rare, so a sample alone would hide it. */
const MOST_DAMAGED = 100;

function shown(text: Text): string {
  return [...segmentsOf(text)].map(([field, segment]) => `${field}: ${segment}`).join("\n");
}

function verdictOf(candidate: Candidate, winner: string | undefined): string {
  if (candidate.text === null) return "failed";
  if (!isSound(candidate)) return "damaged";
  return candidate.translator === winner ? "chosen" : "sound";
}

function transcriptOf(
  entry: Entry,
  candidate: Candidate,
  winner: string | undefined,
  settings: TranslateSettings,
): Transcript {
  const { translator, text, reply, faults, judgements } = candidate;
  return {
    id: entry.id,
    model: translator,
    language: settings.language,
    verdict: verdictOf(candidate, winner),
    kinds: unique(faults.map(({ kind }) => FAULT_NAMES[kind])),
    prompt: entry.text ? shown(entry.text) : "(The English item was not given.)",
    response: text ? shown(text) : (reply ?? null),
    checks: [
      ...faults.map((fault) => ({
        name: `${FAULT_NAMES[fault.kind]}${isDamage(fault) ? "" : " (a warning)"}`,
        passed: false,
        reason: fault.field ? `${fault.field}: ${fault.detail}` : fault.detail,
      })),
      ...judgements.map(({ judge, rating, note, error }) => ({
        name: `${judge}: ${rating ?? "no rating"}`,
        passed: (rating ?? 0) >= settings.minScore,
        reason: error ?? note ?? "",
      })),
    ],
  };
}

export function transcriptsOf({ index, selection }: Decision): Transcripts {
  const entries = index.entries();
  const total = sum(entries.map(({ candidates }) => candidates.length));
  const damaged = entries.filter(({ candidates }) => !candidates.every(isSound)).slice(0, MOST_DAMAGED);
  const everyId = entries.map(({ id }) => id);
  const ids = new Set([...idsToShow(everyId, total), ...damaged.map(({ id }) => id)]);
  const winners = new Map(selection?.choices.map(({ entry, winner }) => [entry.id, winner?.translator]));
  return {
    type: "transcripts",
    title: "Translations",
    note: "The English item, a translation, and what the checks and judges said. Whole prompts are in items.jsonl.",
    transcripts: entries
      .filter(({ id }) => ids.has(id))
      .flatMap((entry) =>
        entry.candidates.map((one) => transcriptOf(entry, one, winners.get(entry.id), index.settings)),
      ),
    total,
  };
}
