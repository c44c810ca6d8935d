import { partition, unique } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import type { Table } from "../../../report/findings.js";
import { formatNumber } from "../../../report/format.js";
import type { Manifest } from "../../../runs/manifest.js";
import {
  type AccuracyTable,
  AVERAGE,
  type Cells,
  CONDITIONS,
  type Condition,
  languagesOf,
  performanceRatios,
} from "../tables/accuracy.js";
import { columnsOf, groupedTable } from "./grouped-table.js";
import { percentRange } from "./percent-range.js";
import { AID_NAMES } from "./transcripts.js";

type Settings = Pick<Manifest, "baseline" | "rules">;

const CONDITIONS_EXPLAINED =
  'Base is the plain run. "w/ T" reads the answer from the thinking, and "w/ U" starts the thinking with the question in English.';

function lowestSentence(tables: readonly AccuracyTable[], { baseline, rules }: Settings): string[] {
  const [lowest] = tables
    .flatMap((table) =>
      Object.entries(performanceRatios(table, "Base", baseline, rules)?.byLanguage ?? {}).map(
        ([language, ratio]) => ({ table, language, ratio }),
      ),
    )
    .sort((first, second) => first.ratio - second.ratio);
  if (!lowest || lowest.ratio >= 1) return [];
  const { table, language, ratio } = lowest;
  return [
    `The lowest is ${languageName(language)}, at ${formatNumber(ratio, "percent")} for ${table.model} on ${table.dataset}.`,
  ];
}

/** How near the other languages come, over all models and suites, with the English question and without. */
export function accuracyAnswer(tables: readonly AccuracyTable[], settings: Settings): string[] {
  const { baseline, rules } = settings;
  const ratiosOf = (some: readonly AccuracyTable[], condition: Condition): number[] =>
    some.flatMap((table) => performanceRatios(table, condition, baseline, rules)?.mean ?? []);
  const [measured, unmeasured] = partition(tables, (table) => ratiosOf([table], "Base").length > 0);
  const lacking = unmeasured.map(
    ({ model, dataset }) =>
      `${model} on ${dataset} has no performance ratio, which needs a baseline and another language.`,
  );
  if (measured.length === 0) return lacking;
  const ceiling = rules === "published" ? "the best language" : languageName(baseline);
  const varies = measured.length > 1 ? ", depending on the model and suite" : "";
  const prefixed = ratiosOf(measured, "w/ U");
  const where = prefixed.length < measured.length ? " where that was tried" : "";
  return [
    [
      `On average, the languages other than ${languageName(baseline)} reach ${percentRange(ratiosOf(measured, "Base"))} of the accuracy in ${ceiling}${varies}.`,
      ...lowestSentence(measured, settings),
    ].join(" "),
    ...(prefixed.length > 0
      ? [`Given the question in English, they reach ${percentRange(prefixed)}${where}.`]
      : []),
    ...lacking,
    CONDITIONS_EXPLAINED,
  ];
}

/** The four conditions, their deviations over seeds, and the performance ratios. */
export function accuracyFindings(
  tables: readonly AccuracyTable[],
  { baseline, rules }: Settings,
  { headline }: { headline: boolean },
): Table[] {
  const languages = unique(tables.flatMap(languagesOf));
  const columns = [{ name: "Condition" }, ...columnsOf("percent", ...languages, AVERAGE)];
  const rowsOf = (cells: Cells, scale: number) =>
    CONDITIONS.flatMap((condition) => {
      const percents = [...languages, AVERAGE].map((language) => cells[condition]?.[language]);
      const row = percents.map((percent) => (percent === undefined ? null : (scale * percent) / 100));
      return cells[condition] ? [[condition, ...row]] : [];
    });
  const published = rules === "published";
  return [
    ...groupedTable(
      {
        title: "Accuracy under the four conditions",
        note: `Means over seeds. ${CONDITIONS_EXPLAINED}`,
        headline,
        columns,
      },
      tables,
      ({ mean }) => rowsOf(mean, 1),
      ({ mean }) =>
        CONDITIONS.filter((name) => mean[name]).map((name) => [
          undefined,
          ...languages.map((language) => ({
            language,
            condition: AID_NAMES[name.includes("U") ? "original" : "none"],
          })),
        ]),
    ),
    ...groupedTable(
      {
        title: "Standard deviation over seeds",
        note: published ? "Of the population." : "Of the sample.",
        columns,
      },
      tables,
      ({ std, seeds = 0 }) => (seeds > 1 ? rowsOf(std, published ? 1 : Math.sqrt(seeds / (seeds - 1))) : []),
    ),
    ...groupedTable(
      {
        title: "Performance ratio",
        note:
          `Accuracy over the Base accuracy of ${published ? "the best language" : languageName(baseline)}. ` +
          `The mean and the sample deviation are over the languages other than ${languageName(baseline)}.`,
        headline,
        columns: [{ name: "Condition" }, ...columnsOf("decimal", ...languages, "Mean", "SD")],
      },
      tables,
      (table) =>
        (["Base", "w/ U"] as const).flatMap((condition) => {
          const ratios = performanceRatios(table, condition, baseline, rules);
          const byLanguage = languages.map((language) => ratios?.byLanguage[language] ?? null);
          return ratios ? [[condition, ...byLanguage, ratios.mean, ratios.deviation]] : [];
        }),
    ),
  ];
}
