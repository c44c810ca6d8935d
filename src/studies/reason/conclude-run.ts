import { unique } from "../../collections.js";
import { listed } from "../../language/english.js";
import type { Conclusions } from "../../report/findings.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { type Diagnosis, diagnose } from "./diagnosis.js";
import { accuracyFindings } from "./findings/accuracy.js";
import { diagnosisAnswer, diagnosisWarnings } from "./findings/answer.js";
import { diagnosisFindings, gapsOf } from "./findings/causes.js";
import { replyFindings, replyWarnings } from "./findings/replies.js";
import { transcriptsOf } from "./findings/transcripts.js";
import { readOutcomes } from "./outcomes.js";
import { profileReplies, type ReplyProfile } from "./reply-profile.js";
import { type AccuracyTable, aggregateScores, seedScoresOf } from "./tables/accuracy.js";

export interface RunSettings {
  command: "run";
  /** Of the built-in suite. */
  suiteVersion?: number;
  seed: number;
  dataWarnings: string[];
  [setting: string]: unknown;
}

export interface ReasonResults {
  gaps: LanguageGap[];
  diagnoses: Diagnosis[];
  tables: AccuracyTable[];
  replies: ReplyProfile[];
}

export async function concludeRun(folder: RunFolder<RunSettings>): Promise<Conclusions<ReasonResults>> {
  const { manifest } = folder;
  const { baseline, rules, settings } = manifest;
  const outcomes = await readOutcomes(folder.records());
  const diagnoses = diagnose(outcomes, { baseline, margin: manifest.margin / 100 });
  const { tables, warnings } = aggregateScores(seedScoresOf(outcomes), rules);
  const replies = profileReplies(outcomes);
  const suites = settings.suiteVersion
    ? `built-in suite v${settings.suiteVersion}, seed ${settings.seed}`
    : listed(unique(diagnoses.map(({ suite }) => suite)));
  return {
    title: `Reasoning (${suites}${settings.englishInstruction ? "; instructions in English" : ""})`,
    answer: diagnosisAnswer(diagnoses),
    warnings: [
      ...settings.dataWarnings,
      ...diagnosisWarnings(diagnoses),
      ...replyWarnings(outcomes),
      ...warnings,
    ],
    findings: [
      ...diagnosisFindings(diagnoses, baseline),
      ...accuracyFindings(tables, manifest, { headline: false }),
      ...replyFindings(replies),
      ...(await transcriptsOf(folder, outcomes)),
    ],
    results: { gaps: gapsOf(diagnoses), diagnoses, tables, replies },
  };
}
