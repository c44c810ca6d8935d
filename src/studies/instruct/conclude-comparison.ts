import { readRun } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { standingsOf } from "../../analysis/standings.js";
import type { TranscriptStyle } from "../../analysis/transcripts.js";
import { unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import { severalModels } from "../../report/column-table.js";
import type { Conclusions, Overview } from "../../report/findings.js";
import { cacheUseNote } from "../../runs/cache-use.js";
import type { Rules } from "../../runs/options.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { gateAnswer, gateTable } from "../../scorecard/gate-findings.js";
import { instructAnswer, recommendationCards } from "./advice.js";
import { conditionName } from "./naming.js";
import { UNDETERMINED } from "./output-language.js";
import { type InstructResults, instructGate, instructResults } from "./results.js";
import { type InstructRow, observe } from "./rows.js";
import type { ComparisonSettings } from "./settings.js";
import { agreementTables, instructionPlot, instructionTable, outputTables, scoreTable } from "./tables.js";
import { resultWarnings, wordingWarnings } from "./warnings.js";

const NOT_FOLLOWING = {
  span: "not a piece of the passage",
  word: "too long for a word",
  label: "names no label",
  exact: "",
};

/** Each transcript stands beside the same item under the English instruction. */
function transcriptStyle(rules: Rules): TranscriptStyle<ItemRecord & InstructRow> {
  return {
    twinOf: ({ condition }) => ({ condition: { ...condition, instruction: "english" } }),
    notesOf({ language, outputLanguage, cutOff, notFollowing, scorer, echo }) {
      const detected = outputLanguage?.[rules] ?? language;
      return {
        // What a model writes after its answer does not count.
        length: cutOff && "cut off at the token limit",
        loop: false,
        following: notFollowing && NOT_FOLLOWING[scorer],
        echo: echo && "the word is unchanged",
        language: ![language, UNDETERMINED].includes(detected) && languageName(detected),
      };
    },
    verdictOf({ score, condition }, twin) {
      if (score === null) return undefined;
      if (!twin || twin.score === null) return score === 1 ? "right" : "wrong";
      if (score === twin.score) return score === 1 ? "both right" : "both wrong";
      return `only ${score === 1 ? condition.instruction : "English"} right`;
    },
    conditionOf: ({ condition }) => conditionName(condition),
    faultsOf: ({ cutOff, score }, flags) => [
      ...flags.filter((flag) => flag !== "cut off"),
      ...(cutOff && score !== null ? ["cut off"] : []),
    ],
    kindsOf: ({ notFollowing, echo, output, score, scorer, language, outputLanguage }) => [
      notFollowing ? "not following" : "",
      echo ? "echo" : "",
      output === "" && score !== null && scorer !== "label" ? "empty output" : "",
      [language, UNDETERMINED, undefined].includes(outputLanguage?.[rules]) ? "" : "wrong language",
    ],
  };
}

/** Each task under each instruction is an ability. Its languages have different data, so there is no gap between them. */
function overviewOf({ scores }: InstructResults, baseline: string): Overview {
  return {
    baseline: languageName(baseline),
    scores: scores.map((one) => ({
      model: one.model,
      language: languageName(one.language),
      ability: `${one.task}, ${conditionName(one)}`,
      benchmark: one.task,
      score: one.score,
    })),
  };
}

export async function concludeComparison(
  folder: RunFolder<ComparisonSettings>,
): Promise<Conclusions<InstructResults>> {
  const { rules, settings } = folder.manifest;
  const sample = new TranscriptSample(transcriptStyle(rules));
  const outcomes = await readRun<InstructRow>(folder, { sample });
  const results = instructResults(outcomes, folder.manifest);
  const gate = instructGate(outcomes, folder);
  const setOf = ({ suite, condition }: InstructRow): string => `${suite}, ${conditionName(condition)}`;
  const sets = new Map(
    outcomes.map((row) => [setOf(row), { set: row.suite, condition: conditionName(row.condition) }]),
  );
  const standings = standingsOf(
    outcomes.map((row) => ({ ...observe(row), set: setOf(row) })),
    folder.manifest,
    [],
    ({ model, language, set = "" }) => ({ model, language, ...sets.get(set) }),
  );
  const formats = unique(Object.values(settings.formats));
  const source = settings.command === "analyse" ? "saved predictions" : `${listed(formats)} prompts`;
  return {
    title: `English or native instructions (${source})`,
    overview: overviewOf(results, folder.manifest.baseline),
    answer: [...gateAnswer(gate, cacheUseNote(folder.cacheUse, "this run")), ...instructAnswer(results)],
    warnings: [...settings.skipped, ...wordingWarnings(settings.instructions), ...resultWarnings(results)],
    findings: [
      ...instructionPlot(results),
      ...scoreTable(results, rules),
      ...gateTable(gate),
      ...standings.findings.map((table) => ({ ...table, isDetail: false })),
      ...agreementTables(results),
      ...outputTables(results, rules),
      ...instructionTable(settings.instructions),
      ...recommendationCards(results, severalModels(outcomes)),
      ...sample.findings(),
    ],
    results: { ...results, gate, ...standings.results },
  };
}
