import { readRun } from "../../analysis/rows.js";
import { standingsOf } from "../../analysis/standings.js";
import { transcriptsOf } from "../../analysis/transcripts.js";
import { unique } from "../../collections.js";
import { listed } from "../../language/english.js";
import { severalModels } from "../../report/column-table.js";
import type { Conclusions } from "../../report/findings.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { KIND_NAMES } from "./conditions.js";
import { variantName } from "./naming.js";
import { instructAnswer, recommendationCards } from "./recommendations.js";
import { type InstructResults, instructResults } from "./results.js";
import { type InstructRow, observe } from "./rows.js";
import type { ComparisonSettings } from "./settings.js";
import { agreementTables, differencePlot, instructionTable, outputTables, scoreTable } from "./tables.js";
import { transcriptStyle } from "./transcripts.js";
import { resultWarnings, wordingWarnings } from "./warnings.js";

export async function concludeComparison(
  folder: RunFolder<ComparisonSettings>,
): Promise<Conclusions<InstructResults>> {
  const { rules, settings } = folder.manifest;
  const { rows: outcomes, sample } = await readRun<InstructRow>(folder);
  const results = instructResults(outcomes, folder.manifest);
  const setOf = ({ suite, condition }: InstructRow): string =>
    `${suite}, ${KIND_NAMES[condition.instruction]} instruction, ${variantName(condition)}`;
  const standings = standingsOf(
    outcomes.map((row) => ({ ...observe(row), set: setOf(row) })),
    folder.manifest,
  );
  const formats = unique(Object.values(settings.formats));
  const source = settings.command === "analyse" ? "saved predictions" : `${listed(formats)} prompts`;
  return {
    title: `English or native instructions (${source})`,
    answer: instructAnswer(results),
    warnings: [...settings.skipped, ...wordingWarnings(settings.instructions), ...resultWarnings(results)],
    findings: [
      ...differencePlot(results),
      ...scoreTable(results, rules),
      ...standings.findings,
      ...agreementTables(results),
      ...outputTables(results, rules),
      ...instructionTable(settings.instructions),
      ...recommendationCards(results, severalModels(outcomes)),
      ...transcriptsOf(sample, transcriptStyle(rules)),
    ],
    results: { ...results, ...standings.results },
  };
}
