import type { Exchange, Transcripts } from "../../report/findings.js";
import { flipVerdict } from "../../report/flips.js";
import { idsToShow, pairWithBaseline } from "../../report/transcripts.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { FollowFields } from "../follow/grading.js";
import { exchangeOf } from "../follow/transcripts.js";
import type { ReasonFields } from "../reason/records.js";
import { isPlain } from "./evidence.js";
import { faultsOf } from "./faults.js";
import { type AuditSettings, STAGES } from "./settings.js";

type AuditRecord = ItemRecord & FollowFields & ReasonFields;

const AIDS: Record<string, string> = {
  original: "given the English question",
  translation: "translated first",
};

function exchange(record: AuditRecord): Exchange {
  if (record.stage === STAGES.follow) return exchangeOf(record);
  const { language, prompt, response, reasoning, found, gold, score, error } = record;
  const reason = error ?? `${found?.response?.answer ?? "none"} found, ${gold} wanted`;
  return { language, prompt, response, reasoning, checks: [{ name: "answer", passed: score === 1, reason }] };
}

function kindOf({ stage, condition }: AuditRecord): string {
  const study = stage === STAGES.follow ? "instructions" : "reasoning";
  const variant = condition.instruction ? "instructed in English" : AIDS[String(condition.aid)];
  return variant ? `${study}, ${variant}` : study;
}

function isScored({ stage, condition }: AuditRecord): boolean {
  return stage === STAGES.follow || condition.aid !== undefined;
}

/** Every condition of a sample of items, each beside its plain twin in the baseline language. */
export async function auditTranscripts(folder: RunFolder<AuditSettings>): Promise<Transcripts> {
  const itemOf = (record: AuditRecord): string => `${record.stage === STAGES.follow} ${record.id}`;
  const items: string[] = [];
  for await (const record of folder.records<AuditRecord>()) if (isScored(record)) items.push(itemOf(record));
  const wanted = idsToShow(items, items.length);
  const shown: AuditRecord[] = [];
  for await (const record of folder.records<AuditRecord>())
    if (isScored(record) && wanted.has(itemOf(record))) shown.push(record);

  const transcripts = pairWithBaseline(shown, {
    isBaseline: (record) => record.language === folder.manifest.baseline && isPlain(record),
    groupOf: itemOf,
    exchangeOf: exchange,
    verdictOf: (record, twin) =>
      record.gated ??
      faultsOf(record).findLast((fault) => fault !== "failed") ??
      flipVerdict(record.score, twin?.score),
    kindsOf: (record) => [kindOf(record)],
  });
  return { type: "transcripts", title: "Transcripts", transcripts, total: items.length };
}
