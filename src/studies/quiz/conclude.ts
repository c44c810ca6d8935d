import { gapAnswer, gapPlot, gapWarnings } from "../../analysis/gap-findings.js";
import { observationOf, readRun } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { standingsOf } from "../../analysis/standings.js";
import { groupBy, unique } from "../../collections.js";
import { METHOD_WORDS } from "../../eval/benchmarks/choice.js";
import { languageName } from "../../language/codes.js";
import { counted, listed } from "../../language/english.js";
import type { Conclusions } from "../../report/findings.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { present, thisRun } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import type { QuizFields } from "./probe.js";
import {
  GROUPINGS,
  isUnread,
  type QuizResults,
  type QuizSettings,
  quizResults,
  quizScores,
  type SetGap,
  type SetPair,
  setLabel,
} from "./results.js";
import { accuracyTable, breakdownTables, groupLabel, pairTable, underSetNames } from "./tables.js";
import { quizWarnings } from "./warnings.js";

const MOST_PAIRS_NAMED = 5;

function methodAnswer(gaps: readonly SetGap[]): string[] {
  const byMethod = groupBy(gaps, ({ method }) => method);
  return [...byMethod].map(([method, rows]) => {
    const models = byMethod.size > 1 ? ` ${listed(unique(rows.map(({ model }) => model)))}` : "";
    return `Scored${models} ${METHOD_WORDS[method]}.`;
  });
}

function pairAnswer(pairs: readonly SetPair[]): string[] {
  return [...groupBy(pairs, ({ model }) => model)].map(([model, ofModel]) => {
    const real = ofModel.flatMap(({ first, second, gap: { verdict } }) => {
      if (verdict === "better") return [`${second} is above ${first}`];
      return verdict === "worse" ? [`${first} is above ${second}`] : [];
    });
    const among = `Of ${counted(ofModel.length, "pair")} of sets in the same language`;
    if (real.length === 0) return `${among}, none differs by more than the noise for ${model}.`;
    const named = real.length > MOST_PAIRS_NAMED ? "" : `: ${listed(real)}`;
    return `${among}, ${counted(real.length, "differs", "differ")} by more than the noise for ${model}${named}.`;
  });
}

export async function conclude(folder: RunFolder<QuizSettings>): Promise<Conclusions<QuizResults>> {
  const { baseline, settings } = folder.manifest;
  const sample = new TranscriptSample<ItemRecord & QuizFields>({
    twinOf: () => ({ suite: settings.baselineSet, language: baseline }),
    conditionOf: () => undefined,
    faultsOf: (record, flags) =>
      unique([...flags.filter((flag) => flag !== "unread"), ...(isUnread(record) ? ["unread"] : [])]),
    headingOf: ({ suite, language }) => languageName(setLabel({ set: suite, language })),
    kindsOf: (record) => Object.entries(GROUPINGS).map(([by, nameOf]) => groupLabel(by, nameOf(record))),
  });
  const outcomes = await readRun<QuizFields>(folder, { sample });
  const scores = quizScores(outcomes);
  const design = {
    margin: folder.manifest.margin,
    baseline: setLabel({ set: settings.baselineSet, language: baseline }),
  };
  const result = scorecard([scores], design, folder);
  const shown = present(result, { baseline: design.baseline, probes: [scores] }, thisRun(folder));
  const results = quizResults(outcomes, result, folder.manifest);
  const { gaps, pairs, breakdown } = results;
  const standings = standingsOf(
    outcomes.map((row) => ({ ...observationOf(row), set: row.suite })),
    folder.manifest,
  );
  const rows = underSetNames(gaps);
  const translated = gaps.some(({ gap, language }) => gap?.paired && language !== baseline);
  const remarks = [
    ...pairAnswer(pairs),
    ...standings.answer,
    ...methodAnswer(gaps),
    ...(translated
      ? ["A gap on a translated set includes the errors of the translation, as well as those of the model."]
      : []),
  ];
  return {
    title: `Multiple choice (${settings.split} split, ${settings.shots}-shot)`,
    overview: shown.overview(
      standings.results.standings.map((one) => ({
        ...one,
        language: setLabel({ ...one, set: one.set ?? "" }),
      })),
      remarks,
    ),
    answer: [...shown.answer, ...gapAnswer(rows, (percent) => `scores ${percent}`), ...remarks],
    warnings: [...quizWarnings(outcomes, gaps, settings), ...gapWarnings(rows)],
    findings: [
      ...gapPlot(rows, setLabel({ set: settings.baselineSet, language: baseline })),
      accuracyTable(gaps),
      ...shown.cards,
      ...shown.gate,
      ...pairTable(pairs),
      ...standings.findings,
      ...shown.breakdowns,
      ...breakdownTables(breakdown, gaps),
      ...sample.findings(),
    ],
    results: { ...results, ...standings.results },
  };
}
