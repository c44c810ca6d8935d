import { TranscriptSample } from "../../analysis/sample.js";
import { groupsOf, itemAt, unique } from "../../collections.js";
import { languageName, tryLanguageCode } from "../../language/codes.js";
import { measuredFor } from "../../language/detector-errors.js";
import { counted, firstFew } from "../../language/english.js";
import type { Conclusions, Statement } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import type { Manifest } from "../../runs/manifest.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Scorecard } from "../../scorecard/card.js";
import { joinGates } from "../../scorecard/gate.js";
import { gateAnswer } from "../../scorecard/gate-findings.js";
import { scorecard } from "../../scorecard/scorecard.js";
import { share } from "../../stats/descriptive.js";
import { faultAnswer, passRateAnswer } from "./answer.js";
import { faultGate, NOTABLE_UNKNOWN, uncheckedNotes } from "./fault-gate.js";
import { isFaulty } from "./faults.js";
import type { ScanFields } from "./plain-record.js";
import { UNKNOWN_LANGUAGE } from "./plain-record.js";
import type { PassRates } from "./published.js";
import { passRates } from "./published.js";
import type { ScanRates, ScanRow } from "./rates.js";
import { scanRates, scanRowOf } from "./rates.js";
import {
  contrastFindings,
  dayTable,
  faultTable,
  linkedGateTables,
  passRateTable,
  rankingTables,
} from "./tables.js";
import { SCAN_TRANSCRIPTS } from "./transcripts.js";

export interface ScanSettings {
  /** With its region, where one was named. */
  baseline?: string;
  langs?: string[];
  /** False when the records hold none of the logs' text. */
  text: boolean;
  /** True when only the exchanges that a rate counts have their text, with personal data masked. */
  isMasked?: boolean;
  hasWords?: boolean;
  hasUnreadTimes?: boolean;
  /** The gate's limit on each fault's rate, in percent, and the languages that it must see. */
  maxFaults?: number;
  requiredLangs?: string[];
  /** How many records were no reply, by what they were. */
  skipped: Record<string, number>;
}

/**
 * The `results` of `runScan`. The cards and gaps are of the share of replies with every line in the expected
 * language. They are unpaired.
 */
export interface ScanResults extends Scorecard {
  rates: ScanRates[];
  byDay: ScanRates[];
  /** Under the published rules. */
  passRates?: PassRates[];
}

const MOST_NAMED = 5;

/** A log may say `en-US` and never `en`. Its commonest variant is then the baseline. */
function baselineAmong(rows: readonly ScanRow[], baseline: string): string {
  const counts = groupsOf(rows, ({ language }) => language).sort(
    (first, second) => second.length - first.length,
  );
  const languages = counts.map((ofLanguage) => itemAt(ofLanguage, 0).language);
  return languages.includes(baseline)
    ? baseline
    : (languages.find((code) => tryLanguageCode(code) === baseline) ?? baseline);
}

function detectorLimits(rows: readonly ScanRow[]): string[] {
  const languages = unique(rows.map(({ language }) => language)).filter((code) => code !== UNKNOWN_LANGUAGE);
  const unknown = languages.filter((code) => !measuredFor(code)).map(languageName);
  if (unknown.length === 0) return [];
  return [
    `The detector cannot tell ${firstFew(unknown, MOST_NAMED)}, where only English or another script is a fault.`,
  ];
}

function warningsOf(rows: readonly ScanRow[], { rules, settings }: Manifest<ScanSettings>): string[] {
  const unknown = share(rows, ({ language }) => language === UNKNOWN_LANGUAGE) ?? 0;
  return [
    ...Object.entries(settings.skipped).map(
      ([what, count]) => `Passed over: records that ${what} (${count.toLocaleString("en")}).`,
    ),
    settings.hasUnreadTimes &&
      "Some dates do not begin with the year, so their replies are left out of the table by day. Write them as 2026-03-14.",
    unknown >= NOTABLE_UNKNOWN &&
      `The user's language is unknown for ${formatNumber(unknown, "percent")} of the replies, whose prompts are short or missing. A "language" field in the log settles it.`,
    ...(rules === "published" ? [] : detectorLimits(rows)),
    rules === "published" &&
      !settings.hasWords &&
      "Word pass rates need the benchmark's list of English words. Name it with --words.",
  ].filter((warning) => typeof warning === "string");
}

function whatWasKept(rows: readonly ScanRow[], { text, isMasked }: ScanSettings): string {
  if (!text) return "None of the logs' text was kept.";
  if (!isMasked) return "The text of every exchange was kept in the run folder, unmasked.";
  const kept = counted(rows.filter(isFaulty).length, "faulty exchange");
  return `Text was kept for ${kept} only, with e-mail addresses, phone and card numbers masked. Names and street addresses are not masked.`;
}

export async function conclude(folder: RunFolder<ScanSettings>): Promise<Conclusions<ScanResults>> {
  const { manifest } = folder;
  const { rules, margin, settings } = manifest;
  const sample = new TranscriptSample(SCAN_TRANSCRIPTS);
  const rows: ScanRow[] = [];
  for await (const record of folder.records<ScanFields>()) {
    rows.push(scanRowOf(record));
    sample.add(record);
  }
  const { rates, byDay } = scanRates(rows);
  const judged = rows.filter(({ score }) => score !== null);
  const baseline = baselineAmong(judged, settings.baseline ?? manifest.baseline);
  const observations = judged.map(({ model, language, cluster, score }, index) => ({
    id: String(index),
    model,
    language,
    cluster,
    score,
  }));
  const probes = [{ probe: "scan", title: "replies in the wanted language", observations, paired: false }];
  const result = scorecard(probes, { baseline, margin }, folder);
  const { gaps } = result;
  const { maxFaults } = settings;
  const gate =
    maxFaults === undefined ? result.gate : joinGates(result.gate, faultGate(rows, maxFaults, settings));
  const published = rules === "published" ? passRates(rows, settings.hasWords === true) : undefined;
  const privacy: Statement = {
    type: "statement",
    title: "Privacy",
    headline: true,
    paragraphs: [whatWasKept(rows, settings)],
  };
  const note =
    "The lines and words at fault are marked. A reply with an English word is listed too, though that is no fault.";
  return {
    title: "Language faults in logged replies",
    answer: [
      ...gateAnswer(gate, maxFaults === undefined ? [] : uncheckedNotes(rows)),
      ...(published
        ? published.filter(({ language }) => !language).map(passRateAnswer)
        : [faultAnswer(rates, rows)]),
    ],
    warnings: warningsOf(rows, manifest),
    findings: [
      ...passRateTable(published ?? []),
      ...rankingTables(rates, !published),
      ...linkedGateTables(gate),
      ...faultTable(rates),
      ...contrastFindings(gaps, baseline),
      ...dayTable(byDay),
      privacy,
      ...sample.findings({ title: "Replies with a fault", note }),
    ],
    results: { ...result, gate, rates, byDay, passRates: published },
  };
}
