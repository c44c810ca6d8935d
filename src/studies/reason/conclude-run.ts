import { readRun } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { type Standings, standingsOf } from "../../analysis/standings.js";
import { groupBy, unique } from "../../collections.js";
import { listed } from "../../language/english.js";
import { plainReplies } from "../../report/column-table.js";
import type { Conclusions } from "../../report/findings.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { ProbeScores, Scorecard } from "../../scorecard/card.js";
import type { CardStyle } from "../../scorecard/card-facts.js";
import { cellOf } from "../../scorecard/cells.js";
import { present, thisRun } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { type Diagnosis, diagnose } from "./diagnosis.js";
import { accuracyFindings } from "./findings/accuracy.js";
import { diagnosisAnswer, diagnosisRemarks, diagnosisWarnings } from "./findings/answer.js";
import { diagnosisFindings, gapsOf } from "./findings/causes.js";
import { replyFindings, replyWarnings } from "./findings/replies.js";
import { transcriptStyle, withReadings } from "./findings/transcripts.js";
import type { ReasonRecord } from "./records.js";
import { profileReplies, type ReplyProfile } from "./reply-profile.js";
import { observeProblem, solvedRows } from "./rows.js";
import { describeStage, reasoningAt, stageOfLoss } from "./stage-of-loss.js";
import { type AccuracyTable, aggregateScores, seedScoresOf } from "./tables/accuracy.js";

export interface RunSettings {
  command: "run";
  /** Of the built-in suite. */
  suiteVersion?: number;
  seed: number;
  dataWarnings: string[];
  [setting: string]: unknown;
}

/** The `results` of `runReason` and `scoreReason`. */
export interface ReasonResults extends Omit<Scorecard, "gaps">, Standings {
  gaps: LanguageGap[];
  diagnoses: Diagnosis[];
  tables: AccuracyTable[];
  replies: ReplyProfile[];
}

export async function concludeRun(folder: RunFolder<RunSettings>): Promise<Conclusions<ReasonResults>> {
  const { manifest } = folder;
  const { baseline, rules, settings } = manifest;
  const sample = new TranscriptSample(transcriptStyle(baseline));
  const rows = await readRun<ReasonRecord>(folder, { sample });
  const outcomes = solvedRows(rows);
  const plain = outcomes.filter(({ condition }) => condition.aid === "none");
  const standings = standingsOf(
    plain.map((row) => ({ ...observeProblem(row), set: row.suite })),
    manifest,
  );
  const diagnoses = diagnose(outcomes, manifest);
  const { tables, warnings } = aggregateScores(seedScoresOf(outcomes), rules);
  const replies = profileReplies(outcomes);
  const bySuite = groupBy(plain, ({ suite }) => suite);
  const probes = [...bySuite].map(
    ([suite, suiteRows]): ProbeScores => ({
      probe: suite,
      title: bySuite.size > 1 ? suite : "reasoning",
      unit: "problem",
      rows: suiteRows,
      observations: suiteRows.map(observeProblem),
      explain: (cell) =>
        stageOfLoss(
          cell,
          reasoningAt(
            diagnoses.filter((one) => one.suite === suite),
            cell,
            baseline,
          ),
        ),
      opens: (place) => ({ ...plainReplies(place), set: suite }),
    }),
  );
  const result = scorecard(probes, manifest, folder);
  const describeCause: CardStyle["describeCause"] = (card, { probe, cause }) => {
    const ofSuite = diagnoses.filter(({ suite }) => suite === probe);
    return describeStage(cause, cellOf(card, probe), reasoningAt(ofSuite, card, baseline));
  };
  const shown = present(result, { baseline, probes, describeCause }, thisRun(folder));
  const suites = settings.suiteVersion
    ? `built-in suite v${settings.suiteVersion}, seed ${settings.seed}`
    : listed(unique(diagnoses.map(({ suite }) => suite)));
  return {
    title: `Reasoning (${suites}${settings.englishInstruction ? "; instructions in English" : ""})`,
    overview: shown.overview(standings.results.standings, [
      ...diagnosisRemarks(diagnoses),
      ...standings.answer,
    ]),
    answer: [...shown.answer, ...diagnosisAnswer(diagnoses), ...standings.answer],
    warnings: [
      ...settings.dataWarnings,
      ...diagnosisWarnings(diagnoses),
      ...replyWarnings(outcomes),
      ...warnings,
    ],
    findings: [
      ...diagnosisFindings(diagnoses, baseline),
      ...shown.cards,
      ...shown.gate,
      ...standings.findings,
      ...accuracyFindings(tables, manifest, { headline: false }),
      ...replyFindings(replies),
      ...sample.findings({}, withReadings(outcomes)),
    ],
    results: { ...result, gaps: gapsOf(diagnoses), diagnoses, tables, replies, ...standings.results },
  };
}
