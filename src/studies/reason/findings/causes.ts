import { gapPlot, gapTable, inSet } from "../../../analysis/gap-findings.js";
import { groupBy, unique } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import type { Heading } from "../../../report/column-table.js";
import type { Bars, Finding, Table, TableCell } from "../../../report/findings.js";
import { formatCell } from "../../../report/format.js";
import type { Estimate } from "../../../stats/estimates.js";
import type { LanguageGap } from "../../../stats/gaps.js";
import type { Cause, Parts } from "../causes.js";
import type { Diagnosis, Effect } from "../diagnosis.js";
import type { Placement } from "../records.js";
import { columnsOf, groupedTable, titleFor } from "./grouped-table.js";
import { AID_NAMES } from "./transcripts.js";

export const PART_NAMES: Record<keyof Parts<unknown>, string> = {
  understanding: "Understanding",
  generation: "Generation",
  unexplained: "Reasoning (the rest)",
};
export const PARTS = Object.keys(PART_NAMES) as (keyof Parts<unknown>)[];

export const STAGES_EXPLAINED =
  "Understanding is what the model wins back when it is given the question in English. " +
  "Generation is an answer that it finds in its thinking, and loses in its reply. " +
  "Reasoning is the rest, which also holds any other cause, such as a mistranslated problem.";

export const PLACEMENT_NAMES: Record<Placement, string> = {
  thinking: "in the thinking",
  reply: "step-by-step variant",
  user: "in the user turn",
};

/** Points lost, with the sign that a gap has everywhere else. */
export function asGap(lost: Estimate | null | undefined): Estimate | null {
  return lost ? { value: 0 - lost.value, low: 0 - lost.high, high: 0 - lost.low } : null;
}

/** Goes with every cause that rests on the prefill. */
export function controlSentence(control: Effect | null | undefined): string {
  if (!control?.difference) return "The prefill's effect on English is not known.";
  return `The same prefill moves English by ${formatCell(control.difference, "points")} points.`;
}

/** The Base gaps alone. With several suites, each row names its own. */
export function gapsOf(diagnoses: readonly Diagnosis[]): (LanguageGap & { suite: string })[] {
  return diagnoses.flatMap(({ suite, languages }) =>
    languages.map(({ cause, original, remedy, refused, unread, unclosed, scoreWithTraces, ...gap }) => ({
      suite,
      ...gap,
    })),
  );
}

function gapFindings(diagnoses: readonly Diagnosis[], baseline: string): Finding[] {
  const bySuite = groupBy(diagnoses, ({ suite }) => suite);
  return [...bySuite].flatMap(([suite, ofSuite]) => {
    const rows = inSet(
      ofSuite.flatMap(({ languages }) => languages),
      suite,
    );
    const unclosed = rows.some((row) => row.unclosed);
    const table = gapTable("Problems solved", rows, {
      Refused: (row) => row.refused,
      Unread: (row) => row.unread,
      ...(unclosed && {
        "Unclosed thinking": (row) => row.unclosed,
        "Score with its traces": (row) => row.scoreWithTraces,
      }),
    });
    const findings = [...gapPlot(rows, baseline), table];
    return findings.map((finding) =>
      bySuite.size > 1 ? { ...finding, title: `${finding.title}: ${suite}` } : finding,
    );
  });
}

function causesOf({ languages, pooled }: Diagnosis): [label: string, cause: Cause][] {
  const byLanguage = languages.flatMap(({ language, cause }) =>
    cause ? [[languageName(language), cause] as [string, Cause]] : [],
  );
  return pooled ? [...byLanguage, [`Mean of the ${pooled.languages.length} with a gap`, pooled]] : byLanguage;
}

function sharesChart(diagnosis: Diagnosis, all: readonly Diagnosis[]): Bars[] {
  const bars = causesOf(diagnosis).flatMap(([label, { shares }]) =>
    PARTS.flatMap((part) => (shares?.[part] ? [{ label, series: PART_NAMES[part], ...shares[part] }] : [])),
  );
  if (bars.length === 0) return [];
  const title = titleFor("Shares of the gap", diagnosis, all);
  const note = `The line under each bar is the 95% interval of its length. Shares are unclipped, so one may be negative. ${controlSentence(diagnosis.control)}`;
  return [
    { type: "bars", title, note, stacked: true, axis: { name: "Share of the gap", unit: "percent" }, bars },
  ];
}

function causeFindings(diagnoses: readonly Diagnosis[]): Finding[] {
  const names = Object.values(PART_NAMES);
  const cells = (parts: Parts<TableCell>): TableCell[] => PARTS.map((part) => parts[part] ?? "not measured");
  return [
    ...groupedTable(
      {
        title: "Where the points are lost",
        note:
          `${STAGES_EXPLAINED} ` +
          "The parts add up to the gap. The last column is the control, which a sound prefill leaves near zero. Brackets are 95% intervals from one bootstrap over all languages and conditions.",
        headline: true,
        columns: [{ name: "Language" }, ...columnsOf("points", "Gap", ...names, "Prefill in English")],
      },
      diagnoses,
      (diagnosis) =>
        causesOf(diagnosis).map(([label, cause]) => [
          label,
          asGap(cause.lost),
          ...PARTS.map((part) => asGap(cause[part]) ?? "not measured"),
          diagnosis.control?.difference ?? null,
        ]),
      ({ languages, pooled }) => [
        ...languages
          .filter(({ cause }) => cause)
          .map(({ language }) => {
            const plain = { language, condition: AID_NAMES.none };
            const helped = { language, condition: AID_NAMES.original };
            return [undefined, plain, helped, plain, helped, { ...helped, language: "en" }];
          }),
        ...(pooled ? [[]] : []),
      ],
    ),
    ...diagnoses.flatMap((diagnosis) => sharesChart(diagnosis, diagnoses)),
    ...groupedTable(
      {
        title: "Shares of the gap, with intervals",
        note: "Only where the interval of the points lost lies above zero. In the mean, a language counts in proportion to its gap.",
        columns: [{ name: "Language" }, ...columnsOf("percent", ...names)],
      },
      diagnoses,
      (diagnosis) =>
        causesOf(diagnosis).flatMap(([label, { shares }]) => (shares ? [[label, ...cells(shares)]] : [])),
    ),
  ];
}

function effectTable(diagnoses: readonly Diagnosis[], aid: "original" | "remedy", table: Heading): Table[] {
  const measured = diagnoses.filter(({ languages }) => languages.some((row) => row[aid]));
  const placements = unique(
    measured.flatMap(({ placement }) => (placement ? [PLACEMENT_NAMES[placement]] : [])),
  );
  const mixed = placements.length > 1;
  const columns = [
    { name: "Language" },
    ...(mixed ? [{ name: "Given" }] : []),
    ...columnsOf("points", "Gain"),
    ...columnsOf("p", "p"),
    { name: "Verdict" },
    ...columnsOf("integer", "Rescued", "Spoiled", "Extra tokens"),
    ...columnsOf("percent", "Cut off"),
  ];
  const title = mixed ? table.title : `${table.title} (${placements.join()})`;
  return groupedTable(
    { ...table, title, columns },
    diagnoses,
    ({ languages, placement }) =>
      languages.flatMap((row) => {
        const effect = row[aid];
        if (!effect || !placement) return [];
        const { difference, adjustedP, verdict, gained, lost, extraTokens, truncated } = effect;
        const names = [languageName(row.language), ...(mixed ? [PLACEMENT_NAMES[placement]] : [])];
        return [
          [
            ...names,
            difference,
            adjustedP,
            verdict === "no gap" ? "no effect" : verdict,
            gained.length,
            lost.length,
            extraTokens,
            truncated,
          ],
        ];
      }),
    ({ languages, placement }) =>
      languages
        .filter((row) => row[aid] && placement)
        .map(({ language }) =>
          columns.map(({ name, unit }: Table["columns"][number]) => {
            const labels = ["Rescued", "Spoiled", "Cut off"].includes(name)
              ? [name.toLowerCase()]
              : undefined;
            return unit && { language, condition: AID_NAMES[aid === "remedy" ? "translation" : aid], labels };
          }),
        ),
  );
}

/** The gaps, their causes, and what each English text does. */
export function diagnosisFindings(diagnoses: readonly Diagnosis[], baseline: string): Finding[] {
  const paired = "Gains are paired with the plain question, and p is Holm-corrected over languages.";
  return [
    ...gapFindings(diagnoses, baseline),
    ...causeFindings(diagnoses),
    ...effectTable(diagnoses, "remedy", {
      title: "Translating the question first",
      note: `${paired} Extra tokens are per question, input and output, with the translation's own.`,
      headline: true,
      isDetail: true,
    }),
    ...effectTable(diagnoses, "original", {
      title: "Giving the English question",
      note: `${paired} The English row is the control: there the text adds nothing that the model lacked.`,
      headline: diagnoses.some(({ placement }) => placement === "user"),
    }),
  ];
}
