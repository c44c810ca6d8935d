import { languageName } from "../../language/codes.js";
import type { Conclusions } from "../../report/findings.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { type Decision, decide } from "./decision.js";
import { answerOf, isEmptyHanded, warningsOf } from "./findings/answer.js";
import { judgingFindings } from "./findings/judging.js";
import { costTables, faultTable, heldOutTable, translatorFindings, winsTable } from "./findings/tables.js";
import { transcriptsOf } from "./findings/transcripts.js";
import { writeOutputs } from "./outputs.js";
import { type TranslateSettings, UNKNOWN_LANGUAGE } from "./records.js";
import { type TranslateResults, translateResults } from "./results.js";
import { writeWithDataset } from "./run-files.js";

export function conclusionsOf(decision: Decision): Conclusions<TranslateResults> {
  const { language, pilotOf, outputs } = decision.index.settings;
  const results = translateResults(decision);
  const choices = decision.selection?.choices ?? [];
  const into = language === UNKNOWN_LANGUAGE ? "" : ` into ${languageName(language)}`;
  return {
    title: `Benchmark translation${into}${pilotOf ? " (pilot)" : ""}`,
    answer: answerOf(decision, results),
    warnings: warningsOf(decision, results),
    findings: [
      ...translatorFindings(results, choices),
      ...heldOutTable(choices),
      ...faultTable(results, results.matrix.length === 0),
      ...judgingFindings(results, outputs[0] === "matrix"),
      ...winsTable(results),
      ...costTables(results),
      transcriptsOf(decision),
    ],
    complete: !isEmptyHanded(decision, results),
    results,
  };
}

export async function conclude(folder: RunFolder<TranslateSettings>): Promise<Conclusions<TranslateResults>> {
  return conclusionsOf(await decide(folder));
}

/** Filter and export need every item, so a run in shards does them here. */
export async function afterMerge(folder: RunFolder<TranslateSettings>): Promise<void> {
  const decision = await decide(folder);
  await writeWithDataset(folder.path, (draft) => writeOutputs(draft, decision, translateResults(decision)));
}
