import { languageColumns } from "../../analysis/gap-findings.js";
import { groupBy, groupsOf, unique } from "../../collections.js";
import { otherRules } from "../../eval/instructions/rule-set.js";
import { languageName } from "../../language/codes.js";
import {
  columnTable,
  filledTable,
  percentColumns,
  plainReplies,
  severalModels,
} from "../../report/column-table.js";
import type { Filter, HeatMap, Table, TableCell } from "../../report/findings.js";
import type { Rules } from "../../runs/options.js";
import { meanOfKnown } from "../../stats/descriptive.js";
import type { Accuracy, KindAccuracy, OwnKindMean } from "./results.js";
import { headlineReplies } from "./results.js";

export function accuracyTable(accuracy: readonly Accuracy[], rules: Rules, headline: boolean): Table {
  const both = accuracy.some((row) => row.otherRules !== null);
  const note =
    "Loose forgives a first line, a last line and asterisks. A prompt passes when all its instructions do. " +
    "The columns after the first four are strict and per instruction.";
  return columnTable(
    { title: "Strict and loose accuracy", headline, note, scope: headlineReplies },
    accuracy,
    [
      ...languageColumns(accuracy),
      ...percentColumns<Accuracy>({
        Strict: (row) => row.strictInstruction,
        Loose: (row) => row.looseInstruction,
        "Strict prompts": (row) => row.strictPrompt,
        "Loose prompts": (row) => row.loosePrompt,
        "General kinds": (row) => row.general,
        "Own kinds": (row) => row.specific,
        ...(both && { [`Under ${otherRules(rules)} rules`]: (row) => row.otherRules }),
      }).map((column) => (column.name.endsWith("kinds") ? { ...column, opens: { set: undefined } } : column)),
    ],
  );
}

export function leaderboard(accuracy: readonly Accuracy[], baseline: string): Table[] {
  const byModel = groupBy(accuracy, ({ model }) => model);
  if (byModel.size < 2) return [];
  const languages = unique(accuracy.map(({ language }) => language));
  const others = languages.filter((language) => language !== baseline);
  const entries = [...byModel].map(([model, rows]) => {
    const scoreIn = (code: string): number | null =>
      rows.find(({ language }) => language === code)?.strictInstruction ?? null;
    // A mean over fewer languages would not be comparable.
    const overall = others.map(scoreIn).includes(null) ? null : meanOfKnown(others.map(scoreIn));
    return { model, scores: [...languages.map(scoreIn), ...(others.length > 1 ? [overall] : [])] };
  });
  entries.sort((first, second) => (second.scores.at(-1) ?? -1) - (first.scores.at(-1) ?? -1));
  const names = [
    ...languages.map(languageName),
    ...(others.length > 1 ? [`Mean outside ${languageName(baseline)}`] : []),
  ];
  const spreads = names.map((_, column): TableCell => {
    const scores = entries.flatMap(({ scores }) => scores[column] ?? []);
    return scores.length > 0 ? Math.max(...scores) - Math.min(...scores) : null;
  });
  return [
    {
      type: "table",
      title: "Leaderboard",
      headline: true,
      note: "Strict accuracy per instruction.",
      columns: [{ name: "Model" }, ...names.map((name) => ({ name, unit: "percent" as const }))],
      rows: [
        ...entries.map(({ model, scores }) => [model, ...scores]),
        ["Spread, best to worst", ...spreads],
      ],
      links: entries.map(({ model }) => [
        undefined,
        ...languages.map((language) => headlineReplies({ model, language })),
      ]),
    },
  ];
}

/** The shared kinds as a heat map, in which several models are averaged, and each language's own as a table. */
export function kindFindings(kinds: readonly KindAccuracy[]): (HeatMap | Table)[] {
  const averaged = severalModels(kinds) ? ", as the mean over models" : "";
  const caution = "These are exploratory: each rests on few instructions.";
  const cells = groupsOf(kinds, ({ kind, language }) => [kind, language]).flatMap((rows) =>
    rows.slice(0, 1).map((first) => ({ ...first, strict: meanOfKnown(rows.map(({ strict }) => strict)) })),
  );
  const general = cells
    .filter(({ specific }) => !specific)
    .sort((first, second) => first.kind.localeCompare(second.kind, "en"));
  const specificKinds = kinds.filter(({ specific }) => specific);
  const languages = unique(kinds.map(({ language }) => language));
  const heatMap: HeatMap = {
    type: "heatmap",
    title: "By kind of instruction",
    note: `Strict accuracy${averaged}. ${caution}`,
    rowName: "Kind",
    columnName: "",
    unit: "percent",
    cells: languages.flatMap((code) =>
      unique(general.map(({ kind }) => kind)).map((kind) => ({
        row: kind.split(":").at(-1)?.replaceAll("_", " ") ?? kind,
        column: languageName(code),
        value: general.find((cell) => cell.kind === kind && cell.language === code)?.strict ?? null,
        opens: { language: code, labels: [kind] },
      })),
    ),
  };
  const scope = (row: KindAccuracy): Filter => ({ ...plainReplies(row), labels: [row.kind] });
  const table = columnTable({ title: "Each language's own kinds", note: caution, scope }, specificKinds, [
    ...languageColumns(specificKinds),
    { name: "Kind", cell: ({ kind }) => kind },
    { name: "n", unit: "integer", cell: ({ instructions }) => instructions },
    { name: "Strict", unit: "percent", cell: ({ strict }) => strict },
  ]);
  return [...(general.length > 0 ? [heatMap] : []), ...(specificKinds.length > 0 ? [table] : [])];
}

/** For several models. One model's own kinds have a table already. */
export function ownKindTable(means: readonly OwnKindMean[]): Table[] {
  const note =
    "Strict accuracy, the hardest kind first. These are exploratory: each rests on few instructions.";
  return filledTable(
    {
      title: "Each language's own kinds, as the mean over models",
      note,
      headline: true,
      isDetail: true,
      scope: ({ language, kind }) => ({ language, labels: [kind] }),
    },
    means.some(({ models }) => models > 1) ? means : [],
    [
      { name: "Language", cell: ({ language }) => languageName(language) },
      { name: "Kind", cell: ({ kind }) => kind },
      { name: "Models", unit: "integer", cell: ({ models }) => models, opens: false },
      { name: "n", unit: "integer", cell: ({ instructions }) => instructions, opens: false },
      ...percentColumns<OwnKindMean>({
        Mean: (row) => row.strict,
        Lowest: (row) => row.lowest,
        Highest: (row) => row.highest,
      }),
    ],
  );
}
