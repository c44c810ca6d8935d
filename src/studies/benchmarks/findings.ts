import { gapTable, gapWarnings, inSet, languageColumns } from "../../analysis/gap-findings.js";
import { rateOf } from "../../analysis/rows.js";
import { groupsOf, itemAt, unique } from "../../collections.js";
import { METHOD_WORDS } from "../../eval/benchmarks/choice.js";
import { bleuSignature, CHRF_SIGNATURE, tokeniserFor } from "../../eval/benchmarks/translation-scores.js";
import { languageName } from "../../language/codes.js";
import { capitalised, listed } from "../../language/english.js";
import { type Column, filledTable, plainReplies } from "../../report/column-table.js";
import type { Conclusions, Table } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import type { Place, ProbeGap } from "../../scorecard/card.js";
import { byPlace } from "../../scorecard/cells.js";
import type { Estimate } from "../../stats/estimates.js";
import { type Observation, scoreGroup } from "../../stats/gaps.js";
import { type PromptEffect, promptAnswer, promptEffects, promptTable } from "./prompt-effects.js";
import type { BenchmarkEntry, BenchmarkRow, BenchmarkSettings } from "./records.js";
import { hasGaps, observeCorpus, observeRows } from "./scores.js";

/** A model's scores in a language on a benchmark, or on one direction of a translation. */
export interface BenchmarkScore extends Place {
  benchmark: string;
  /** By name, such as `F1`, `BLEU` or `Turn 2`. Each is from 0 to 1. */
  metrics: Record<string, Estimate | null>;
  /** sacreBLEU's, for `chrF++` and `BLEU`. */
  signatures?: Record<string, string>;
}

export interface BenchmarkResults {
  benchmarks?: BenchmarkScore[];
  /** With several `prompts`. */
  promptEffects?: PromptEffect[];
}

const METRIC_NAMES: Record<string, string> = {
  exact: "Exact match",
  strictInstruction: "Strict",
  looseInstruction: "Loose",
  strictPrompt: "Strict prompts",
  loosePrompt: "Loose prompts",
};

const SCORES: Record<BenchmarkEntry["kind"], string> = {
  choice: "accuracy",
  number: "accuracy",
  span: "F1",
  translation: "chrF++",
  instructions: "strict accuracy",
  conversation: "the mean over turns",
};

function scoreOf(rows: readonly BenchmarkRow[]): BenchmarkScore {
  const { suite: benchmark, model, language } = itemAt(rows, 0);
  const target = rows.find((row) => row.target)?.target;
  if (target) {
    const metrics = {
      "chrF++": scoreGroup(observeCorpus(rows, "chrf")).score,
      BLEU: scoreGroup(observeCorpus(rows, "bleu")).score,
    };
    return {
      benchmark,
      model,
      language,
      metrics,
      signatures: { "chrF++": CHRF_SIGNATURE, BLEU: bleuSignature(tokeniserFor(target)) },
    };
  }
  const observed = (name: string): Observation[] =>
    observeRows(rows.map((row) => ({ ...row, score: row.scores[name] ?? null })));
  const names = unique(rows.flatMap(({ scores }) => Object.keys(scores)));
  const metrics = names.map((name) => [
    METRIC_NAMES[name] ?? capitalised(name),
    scoreGroup(observed(name)).score,
  ]);
  return { benchmark, model, language, metrics: Object.fromEntries(metrics) };
}

/** For a benchmark that has more than one score, or no gaps to show its one beside. */
function metricTable(
  { name }: BenchmarkEntry,
  scores: readonly BenchmarkScore[],
  isOnlyTable: boolean,
): Table[] {
  const metrics = unique(scores.flatMap((one) => Object.keys(one.metrics)));
  if (metrics.length < 2 && !isOnlyTable) return [];
  const bySignature = groupsOf(scores, ({ signatures }) => signatures?.BLEU).map((group) => {
    const targets = unique(
      group.map(({ benchmark, language }) =>
        benchmark.startsWith(`${name} into `)
          ? benchmark.slice(`${name} into `.length)
          : languageName(language),
      ),
    );
    return `BLEU into ${listed(targets)}: ${itemAt(group, 0).signatures?.BLEU}.`;
  });
  const note = scores[0]?.signatures
    ? [`Over the whole corpus. chrF++: ${CHRF_SIGNATURE}.`, ...bySignature].join(" ")
    : undefined;
  return filledTable(
    {
      title: `${name} in detail`,
      note,
      headline: true,
      scope: (one) => ({ ...plainReplies(one), set: one.benchmark }),
    },
    scores,
    [
      { name: "Direction", cell: ({ benchmark }) => benchmark.slice(name.length + 1) || null },
      ...languageColumns(scores),
      ...metrics.map(
        (metric): Column<BenchmarkScore> => ({
          name: metric,
          unit: "percent",
          cell: (one) => one.metrics[metric],
        }),
      ),
    ],
  );
}

function sourceTable(
  { benchmarkList = [], prompts = ["letter"] }: BenchmarkSettings,
  rows: readonly BenchmarkRow[],
): Table[] {
  const scoreWords = ({ name, kind }: BenchmarkEntry): string => {
    const method = rows.find(({ stage }) => stage === name)?.method;
    if (!method) return SCORES[kind];
    const how =
      prompts[0] === "text" ? "by the log-likelihood per character of each option" : METHOD_WORDS[method];
    return `${SCORES[kind]}, ${how} (the prompt "${prompts[0]}")`;
  };
  return filledTable({ title: "Benchmarks", headline: true, isDetail: true }, benchmarkList, [
    { name: "Benchmark", cell: ({ name }) => name },
    { name: "Score", cell: scoreWords },
    { name: "Licence", cell: ({ licence }) => licence },
    { name: "Cite", cell: ({ citation }) => citation },
  ]);
}

function gaplessAnswer(entry: BenchmarkEntry, gaps: readonly ProbeGap[]): string[] {
  return groupsOf(gaps, ({ probe, model }) => [probe, model]).map((group) => {
    const { probe, model } = itemAt(group, 0);
    const scores = group.flatMap(({ language, score }) =>
      score ? `${formatNumber(score.value, "percent")} in ${languageName(language)}` : [],
    );
    return `On ${probe}, which has no baseline to compare with, ${model} has ${scores.length > 0 ? `${SCORES[entry.kind]} of ${listed(scores)}` : "no score"}.`;
  });
}

/** What a report says of its benchmarks, beside their cards. `gaps` are the scorecard's. */
export function benchmarkFindings(
  all: readonly BenchmarkRow[],
  gaps: readonly ProbeGap[],
  settings: BenchmarkSettings,
  baseline: string,
): Omit<Conclusions<BenchmarkResults>, "title"> & { remarks: string[] } {
  const { benchmarkList = [], prompts = [] } = settings;
  const plain = all.filter(({ condition }) => !condition.prompt);
  const parts = benchmarkList.map((entry) => {
    const rows = plain.filter(({ stage }) => stage === entry.name);
    const suites = unique(rows.map(({ suite }) => suite));
    const itsGaps = gaps.filter(({ probe }) => suites.includes(probe));
    const scores = groupsOf(rows, ({ suite }) => suite)
      .flatMap((ofSuite) => groupsOf(ofSuite, ({ model }) => model))
      .flatMap((ofModel) => groupsOf(ofModel, ({ language }) => language))
      .map(scoreOf);
    const isCompared = hasGaps(entry, baseline) && rows.length > 0;
    const rowsAt = byPlace(rows);
    const rates = { Unread: (place: Place) => rateOf(rowsAt(place), "unread") };
    return {
      scores,
      answer: isCompared ? [] : gaplessAnswer(entry, itsGaps),
      warnings: [
        ...entry.notes,
        ...suites.flatMap((suite) =>
          gapWarnings(itsGaps.filter(({ probe }) => probe === suite)).map(
            (warning) => `${suite}: ${warning}`,
          ),
        ),
      ],
      tables: [
        ...(isCompared
          ? [{ ...gapTable(`Scores on ${entry.name}`, inSet(itsGaps, entry.name), rates), headline: false }]
          : []),
        ...metricTable(entry, scores, !isCompared),
      ],
    };
  });
  const effects = promptEffects(all, prompts, baseline);
  return {
    answer: [...parts.flatMap(({ answer }) => answer), ...promptAnswer(effects)],
    remarks: promptAnswer(effects),
    warnings: parts.flatMap(({ warnings }) => warnings),
    findings: [
      ...parts.flatMap(({ tables }) => tables),
      ...promptTable(effects),
      ...sourceTable(settings, plain),
    ],
    results: {
      benchmarks: parts.length > 0 ? parts.flatMap(({ scores }) => scores) : undefined,
      promptEffects: effects.length > 0 ? effects : undefined,
    },
  };
}
