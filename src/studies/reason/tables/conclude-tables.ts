import { readRun } from "../../../analysis/rows.js";
import { InputError } from "../../../errors.js";
import type { Conclusions } from "../../../report/findings.js";
import type { RunFolder } from "../../../runs/run-folder.js";
import type { LanguageGap } from "../../../stats/gaps.js";
import { type Diagnosis, diagnose } from "../diagnosis.js";
import { accuracyAnswer, accuracyFindings } from "../findings/accuracy.js";
import { diagnosisAnswer, diagnosisWarnings, mainStageSentences } from "../findings/answer.js";
import { attributionFindings } from "../findings/attribution.js";
import { attributionAnswer } from "../findings/attribution-answer.js";
import { diagnosisFindings, gapsOf } from "../findings/causes.js";
import { solvedRows } from "../rows.js";
import { type AccuracyTable, STEP_BY_STEP } from "./accuracy.js";
import { type Attribution, type AttributionSettings, attributeTables } from "./attribution.js";

export interface TableSettings {
  command: "aggregate" | "attribute";
  tables: AccuracyTable[];
  attribution?: AttributionSettings;
  dataWarnings: string[];
}

export interface TableResults {
  tables: AccuracyTable[];
  /** The paper's method. Empty for `aggregate`. */
  attributions: Attribution[];
  /** With intervals, where there are per-item results. */
  diagnoses: Diagnosis[];
  gaps: LanguageGap[];
}

/** Empty when those rules refuse the tests. */
function underOtherRules(tables: readonly AccuracyTable[], settings: AttributionSettings): Attribution[] {
  try {
    return attributeTables(tables, {
      ...settings,
      rules: settings.rules === "published" ? "corrected" : "published",
    }).attributions;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function concludeTables(folder: RunFolder<TableSettings>): Promise<Conclusions<TableResults>> {
  const { manifest } = folder;
  const { tables, attribution, dataWarnings } = manifest.settings;
  const outcomes = solvedRows(await readRun(folder));
  const diagnoses = diagnose(outcomes, manifest);
  const { attributions, warnings } = attribution
    ? attributeTables(tables, attribution)
    : { attributions: [], warnings: [] };
  const isDiagnosed = ({ model, dataset }: AccuracyTable | Attribution): boolean =>
    diagnoses.some((one) => one.model === model && one.suite === dataset.replace(STEP_BY_STEP, ""));
  // Where the items are known, the split with intervals is the answer, and the paper's shares only a detail.
  const undiagnosed = attributions.filter((one) => !isDiagnosed(one));
  const fromMeans = attribution
    ? attributionAnswer(undiagnosed)
    : accuracyAnswer(
        tables.filter((table) => !isDiagnosed(table)),
        manifest,
      );
  const answer = [
    ...(attribution ? mainStageSentences(diagnoses) : []),
    ...diagnosisAnswer(diagnoses),
    ...fromMeans,
  ];
  return {
    title: attribution ? "The causes of the reasoning gap" : "Reasoning accuracy over seeds",
    answer: answer.length > 0 ? answer : ["The cause is not measured: no results have all four conditions."],
    warnings: [...dataWarnings, ...warnings, ...diagnosisWarnings(diagnoses)],
    findings: [
      ...diagnosisFindings(diagnoses, manifest.baseline),
      ...(attribution
        ? attributionFindings(attributions, underOtherRules(tables, attribution), attribution, {
            headline: undiagnosed.length > 0,
          })
        : []),
      ...accuracyFindings(tables, manifest, { headline: !attribution }),
    ],
    results: { tables, attributions, diagnoses, gaps: gapsOf(diagnoses) },
  };
}
