import { unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { type Column, columnTable, percentColumns } from "../../report/column-table.js";
import { PLAIN } from "../../report/filter.js";
import type { Filter, Table } from "../../report/findings.js";
import type { Change, CompareSettings, Group, RunOutline } from "./results.js";

const LONGEST_SETTING = 200;

const FACETS: Record<string, (group: Group) => string> = {
  Model: ({ model }) => model,
  Suite: ({ suite }) => suite,
  Stage: ({ stage }) => stage,
  Condition: ({ condition }) => condition,
  Language: ({ language }) => (language === null ? "all languages" : languageName(language)),
};

/** The language, and whatever else tells the groups apart. */
function facetsOf(groups: readonly Group[]): [string, (group: Group) => string][] {
  return Object.entries(FACETS).filter(
    ([name, textOf]) => name === "Language" || unique(groups.map(textOf)).length > 1,
  );
}

export function withNames<Row extends Change>(changes: readonly Row[]): (Row & { name: string })[] {
  const facets = facetsOf(changes).map(([, textOf]) => textOf);
  return changes.map((change) => {
    const [language, ...rest] = facets
      .map((textOf) => textOf(change))
      .filter(Boolean)
      .toReversed();
    return {
      ...change,
      name: rest.length > 0 ? `${language} (${rest.toReversed().join(", ")})` : `${language}`,
    };
  });
}

/** The page holds only the replies whose score changed. */
export function changedReplies({ model, suite: set, stage, condition, language }: Group): Filter {
  return { model, set, condition: condition || PLAIN, language: language ?? undefined, labels: [stage] };
}

export function changeTable(changes: readonly Change[]): Table {
  const rates = (["truncated", "failed"] as const)
    .filter((rate) => changes.some(({ before, after }) => before[rate] || after[rate]))
    .flatMap((rate) => (["before", "after"] as const).map((side) => ({ rate, side })));
  const note =
    "The mean score of the items that both runs have. A change is paired on the items that both scored, " +
    "with its 95% interval. p is Holm-corrected over the rows.";
  const columns: Column<Change>[] = [
    ...facetsOf(changes).map(([name, cell]) => ({ name, cell })),
    { name: "n", unit: "integer", cell: ({ after }) => after.scored },
    ...percentColumns<Change>({
      Before: ({ before }) => before.score?.value,
      After: ({ after }) => after.score?.value,
    }),
    { name: "Change", unit: "points", cell: ({ gap }) => gap.difference },
    { name: "p", unit: "p", cell: ({ gap }) => gap.adjustedP },
    { name: "Verdict", cell: ({ gap }) => (gap.verdict === "no gap" ? "no change" : gap.verdict) },
    ...rates.map(
      ({ rate, side }): Column<Change> => ({
        name: `${rate === "failed" ? "Failed calls" : "Cut off"} ${side}`,
        unit: "percent",
        cell: (change) => change[side][rate],
      }),
    ),
  ];
  const linked = columns.map((column) =>
    column.name === "Change" ? column : { ...column, opens: false as const },
  );
  return columnTable({ title: "Changes", headline: true, note, scope: changedReplies }, changes, linked);
}

function describedSettings({ settings, models }: RunOutline): Map<string, string> {
  const names = models.map(({ label, revision }) =>
    revision ? `${label} at ${revision.slice(0, 12)}` : label,
  );
  const texts = Object.entries({ ...settings, models: names.join(", ") }).map(([name, value]) => {
    return [name, typeof value === "string" ? value : JSON.stringify(value)] as const;
  });
  return new Map(texts);
}

export function settingsTable({ before, after }: CompareSettings): Table[] {
  const sides = [before, after].map(describedSettings);
  const rows = unique(sides.flatMap((side) => [...side.keys()]))
    .filter((name) => unique(sides.map((side) => side.get(name))).length > 1)
    .map((name) => [name, ...sides.map((side) => side.get(name)?.slice(0, LONGEST_SETTING) ?? null)]);
  const columns = [{ name: "Setting" }, { name: "Before" }, { name: "After" }];
  return rows.length > 0
    ? [{ type: "table", title: "Settings that differ", headline: true, columns, rows }]
    : [];
}

/** Each run's own headline tables, the old one's above the new one's. */
export function ownTables({ before, after }: CompareSettings, headline: boolean): Table[] {
  const titles = unique([...before.tables, ...after.tables].map(({ title }) => title));
  return titles.flatMap((title) =>
    Object.entries({ before, after }).flatMap(([side, { tables }]) =>
      tables
        .filter((table) => table.title === title)
        .map((table) => ({ ...table, title: `${title} (${side})`, headline, links: undefined })),
    ),
  );
}
