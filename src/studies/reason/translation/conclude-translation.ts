import { fitted } from "../../../analysis/sample.js";
import { groupBy, groupsOf, itemAt } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import { counted, listed } from "../../../language/english.js";
import { columnTable, filledTable, labelled, modelColumn } from "../../../report/column-table.js";
import type { Conclusions, Finding } from "../../../report/findings.js";
import { formatNumber } from "../../../report/format.js";
import type { Transcript } from "../../../report/transcript.js";
import type { RunFolder } from "../../../runs/run-folder.js";
import { clamp, mean, share } from "../../../stats/descriptive.js";
import { type Estimate, pairedDifference } from "../../../stats/estimates.js";
import { type Fit, fitLine } from "../../../stats/samples.js";
import { type Earlier, joinPoints, type Ratio } from "./correlation.js";
import type { Quality } from "./quality-files.js";
import { marksOf, readSegments, type Segment } from "./segments.js";

export interface TranslationSettings {
  command: "translation";
  judge?: string;
  limit: number;
  temperature?: number;
  topP?: number;
  topK?: number;
  maxTokens: number;
  earlier?: Earlier;
  [setting: string]: unknown;
}

export interface MeasuredQuality {
  model: string;
  language: string;
  /** The mean mark out of 100. */
  mark: Estimate | null;
  scored: number;
  /** Shares of the sentences. */
  untranslated: number | null;
  unmarked: number | null;
}

export interface TranslationResults {
  qualities: MeasuredQuality[];
  /** The ratio in percent against the mark, as in the paper's figure. */
  correlation: { dataset: string; points: (Ratio & Quality)[]; fit: Fit | null } | null;
}

function measure(segments: readonly Segment[]): MeasuredQuality {
  const { model, language } = itemAt(segments, 0);
  const marks = marksOf(segments);
  // Marks are not right or wrong, so their mean gets Student's interval: that of their difference from zero.
  const interval = pairedDifference(
    marks.map((mark, index) => ({ value: mark / 100, cluster: String(index) })),
  );
  const low = clamp(100 * (interval?.low ?? 0), 0, 100);
  const high = clamp(100 * (interval?.high ?? 0), 0, 100);
  return {
    model,
    language,
    mark: interval && { value: mean(marks), low, high },
    scored: marks.length,
    untranslated: share(segments, ({ translation }) => translation === null),
    unmarked: share(segments, ({ translation, mark }) => translation !== null && mark === null),
  };
}

function qualityAnswer(qualities: readonly MeasuredQuality[]): string[] {
  return [...groupBy(qualities, ({ model }) => model)].map(([model, rows]) => {
    const marks = rows.flatMap(({ language, mark }) =>
      mark ? [`${mark.value.toFixed(1)} from ${languageName(language)}`] : [],
    );
    return marks.length > 0
      ? `Out of 100, the English translations of ${model} get ${listed(marks)}.`
      : `No translation of ${model} got a mark.`;
  });
}

function correlationAnswer({ dataset, points, fit }: NonNullable<TranslationResults["correlation"]>): string {
  const over = counted(points.length, "pair of model and language", "pairs of model and language");
  if (!fit)
    return `A correlation needs three or more pairs of model and language that differ; the runs give ${points.length}.`;
  return `Over ${over}, translation quality and the performance ratio on ${dataset} correlate at r = ${fit.r.toFixed(3)}.`;
}

function correlationFindings(correlation: TranslationResults["correlation"]): Finding[] {
  if (!correlation || correlation.points.length === 0) return [];
  const { dataset, points, fit } = correlation;
  return [
    {
      type: "scatter",
      title: "Translation quality and the performance ratio",
      note: fit ? `The line is least squares, and r = ${fit.r.toFixed(6)}.` : undefined,
      x: { name: "GEMBA-DA into English", unit: "integer" },
      y: { name: `Performance ratio on ${dataset}`, unit: "percent" },
      points: points.map(({ model, language, mark, ratio }) => ({
        x: mark,
        y: ratio,
        series: model,
        label: language,
      })),
      line: fit ? { slope: fit.slope / 100, intercept: fit.intercept / 100 } : undefined,
    },
    columnTable({ title: "The points" }, points, [
      { name: "Model", cell: ({ model }) => model },
      { name: "Language", cell: ({ language }) => languageName(language) },
      { name: "GEMBA-DA", unit: "decimal", cell: ({ mark }) => mark },
      { name: "Ratio", unit: "percent", cell: ({ ratio }) => ratio },
    ]),
  ];
}

function transcriptOf(segment: Segment): Transcript {
  const { id, model, language, source, reference, translation, mark, judgement } = segment;
  const unmarked = translation === null ? "not translated" : "no mark";
  const verdict = mark === null ? unmarked : mark >= 50 ? "50 or more" : "under 50";
  const checks =
    judgement === null
      ? []
      : [
          {
            name: "judge",
            passed: (mark ?? 0) >= 50,
            isRemark: mark === null,
            reason: judgement.slice(0, 300),
          },
        ];
  const twin = { language: "en", heading: "FLORES's English", prompt: reference, response: null, checks: [] };
  return { id, model, language, verdict, kinds: [], prompt: source, response: translation, checks, twin };
}

function warningsOf(qualities: readonly MeasuredQuality[], unjoined: readonly Ratio[]): string[] {
  const gaps = qualities.flatMap(({ model, language, untranslated, unmarked }) => {
    const missing = (untranslated ?? 0) + (unmarked ?? 0);
    return missing >= 0.05
      ? [`${formatNumber(missing, "percent")} for ${model} in ${languageName(language)}`]
      : [];
  });
  return [
    ...(gaps.length > 0
      ? [`Sentences with no translation or no mark are left out of the means: ${listed(gaps)}.`]
      : []),
    ...[...groupBy(unjoined, ({ model }) => model)].map(
      ([model, rows]) =>
        `The correlation leaves out ${model} in ${listed(rows.map(({ language }) => languageName(language)))}: it has no translation mark there.`,
    ),
  ];
}

export async function concludeTranslation(
  folder: RunFolder<TranslationSettings>,
): Promise<Conclusions<TranslationResults>> {
  const { earlier, judge } = folder.manifest.settings;
  const segments = await readSegments(folder);
  const qualities = groupsOf(segments, ({ model, language }) => [model, language]).map(measure);
  const measured = qualities.flatMap(({ model, language, mark }) =>
    mark ? [{ model, language, mark: mark.value }] : [],
  );
  const all = [...measured, ...(earlier?.qualities ?? [])];
  const points = joinPoints(earlier?.ratios ?? [], all);
  const fit = fitLine(points.map(({ mark, ratio }) => ({ x: mark, y: 100 * ratio })));
  const correlation = earlier ? { dataset: earlier.dataset, points, fit } : null;
  const unjoined = (earlier?.ratios ?? []).filter((ratio) => joinPoints([ratio], all).length === 0);
  const note = `Marked by ${judge}, without a reference. Brackets are 95% intervals.`;
  return {
    title: "Translation quality (GEMBA-DA on FLORES)",
    answer: [...qualityAnswer(qualities), ...(correlation ? [correlationAnswer(correlation)] : [])],
    warnings: [...(earlier?.dataWarnings ?? []), ...warningsOf(qualities, unjoined)],
    findings: [
      ...correlationFindings(correlation),
      ...filledTable(
        {
          title: "Translations into English",
          note,
          headline: true,
          scope: ({ model, language }) => ({ model, language }),
        },
        qualities,
        [
          ...modelColumn(qualities),
          { name: "From", cell: ({ language }) => languageName(language) },
          { name: "n", unit: "integer", cell: ({ scored }) => scored },
          { name: "GEMBA-DA", unit: "decimal", cell: ({ mark }) => mark },
          {
            name: "Not translated",
            unit: "percent",
            cell: ({ untranslated }) => untranslated,
            opens: labelled("not translated"),
          },
          { name: "No mark", unit: "percent", cell: ({ unmarked }) => unmarked, opens: labelled("no mark") },
        ],
      ),
      ...(segments.length > 0
        ? [{ type: "transcripts", title: "Transcripts", ...fitted(segments.map(transcriptOf)) } as const]
        : []),
    ],
    results: { qualities, correlation },
  };
}
