import { gapPlot, languageColumns } from "../../analysis/gap-findings.js";
import { rateOf } from "../../analysis/rows.js";
import { faultLabel } from "../../analysis/transcripts.js";
import { groupsOf, itemAt, unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { capitalised } from "../../language/english.js";
import {
  type Column,
  columnTable,
  filledTable,
  labelled,
  modelColumn,
  plainReplies,
  severalModels,
} from "../../report/column-table.js";
import { PLAIN } from "../../report/filter.js";
import type { Filter, IntervalPlot, Table } from "../../report/findings.js";
import type { Fault } from "../../runs/faults.js";
import { FAULTS } from "../../runs/faults.js";
import type { Card, Place } from "../../scorecard/card.js";
import { byPlace } from "../../scorecard/cells.js";
import { meanOfKnown } from "../../stats/descriptive.js";
import { GENERATED_NAMES } from "../probes/index.js";
import type { Diagnosis } from "../reason/index.js";
import { AID_NAMES, asGap, reasoningAt, type STAGE_CAUSES } from "../reason/index.js";
import type { Evidence } from "./evidence.js";
import type { ProbeName } from "./options.js";
import { PROBES, repliesOn } from "./probes.js";
import type { Profile } from "./profiles.js";

export function gapPlots(cards: readonly Card[], baseline: string): IntervalPlot[] {
  const rows = cards.flatMap(({ cells }) =>
    cells.map((cell) => ({
      ...cell,
      opens: repliesOn(cell, cell.probe),
      model: (severalModels(cards) ? `${cell.model}, ` : "") + cell.title,
    })),
  );
  return gapPlot(rows, baseline);
}

/** What a reply costs and takes, for tables with a row per model and language. */
export function costColumns(profiles: readonly Profile[]): Column<{ model: string; language: string }>[] {
  const profileOf = byPlace(profiles);
  return [
    {
      name: "Cost of 1,000 replies",
      unit: "dollars",
      cell: (place) => profileOf(place)[0]?.costPerThousand ?? "unknown",
    },
    {
      name: "Median seconds",
      unit: "decimal",
      cell: (place) => profileOf(place)[0]?.medianSeconds,
    },
  ];
}

/** The faults that a probe's replies are not examined for. */
function unexamined(probe: ProbeName): Fault[] {
  return probe === "reason" ? ["wrong language", "mixed language"] : ["unread"];
}

/** Each named grade of the probes that have several, with a column per language. */
export function partTable({ plain }: Evidence, languages: readonly string[]): Table[] {
  const lines = GENERATED_NAMES.flatMap((probe) =>
    groupsOf(
      plain[probe].filter((row) => !row.checks),
      ({ model }) => model,
    ).flatMap((rows) =>
      unique(rows.flatMap(({ scores }) => Object.keys(scores)))
        .sort()
        .map((part) => ({ model: itemAt(rows, 0).model, probe, rows, part })),
    ),
  );
  type Line = (typeof lines)[number];
  const scope = ({ model, probe, part }: Line): Filter => ({
    model,
    set: probe,
    condition: PLAIN,
    labels: [`graded on ${part}`],
  });
  const languageColumn = (code: string): Column<Line> => ({
    name: languageName(code),
    unit: "percent",
    opens: { language: code },
    cell: ({ rows, part }) =>
      meanOfKnown(rows.filter(({ language }) => language === code).map(({ scores }) => scores[part])),
  });
  return filledTable({ title: "Graded apart (exploratory)", scope }, lines, [
    ...modelColumn(lines),
    { name: "Probe", cell: ({ probe }) => probe },
    { name: "Part", cell: ({ part }) => part },
    ...languages.map(languageColumn),
  ]);
}

export function faultTable(
  { plain }: Evidence,
  places: readonly Place[],
  probes: readonly ProbeName[],
): Table {
  const rowsOn = new Map(probes.map((probe) => [probe, byPlace(plain[probe])]));
  const lines = places.flatMap(({ model, language }) =>
    probes.map((probe) => ({ model, language, probe, rows: rowsOn.get(probe)?.({ model, language }) ?? [] })),
  );
  const faultColumn = (fault: Fault): Column<(typeof lines)[number]> => ({
    name: capitalised(fault),
    unit: "percent",
    cell: ({ rows, probe }) => (unexamined(probe).includes(fault) ? null : (rateOf(rows, fault) ?? 0)),
    opens: labelled(faultLabel(fault)),
  });
  return columnTable(
    { title: "Replies that went wrong (exploratory)", scope: (line) => repliesOn(line, line.probe) },
    lines,
    [
      ...languageColumns(lines),
      { name: "Probe", cell: ({ probe }) => PROBES[probe].title },
      ...FAULTS.map(faultColumn),
    ],
  );
}

export function tokenTable(profiles: readonly Profile[], baseline: string): Table {
  const note = `Relative to ${languageName(baseline)}. The prompts have the same content, and the chat template's tokens are left out.`;
  return columnTable({ title: "Tokens, cost and time", note, scope: plainReplies }, profiles, [
    ...languageColumns(profiles),
    { name: "Prompt tokens", unit: "decimal", cell: ({ promptTokens }) => promptTokens },
    { name: "Reply tokens", unit: "decimal", cell: ({ replyTokens }) => replyTokens },
    ...costColumns(profiles),
  ]);
}

export function stageTable(
  places: readonly Place[],
  diagnoses: readonly Diagnosis[],
  baseline: string,
): Table[] {
  const lines = places
    .map(({ model, language }) => ({
      model,
      language,
      ...reasoningAt(diagnoses, { model, language }, baseline),
    }))
    .filter(({ inLanguage }) => inLanguage?.cause);
  const helped = { condition: AID_NAMES.original };
  const part = (
    name: string,
    key: "lost" | (typeof STAGE_CAUSES)[number],
    opens: Filter,
  ): Column<(typeof lines)[number]> => ({
    name,
    unit: "points",
    opens,
    cell: ({ inLanguage }) => asGap(inLanguage?.cause?.[key]),
  });
  const note =
    "Each stage's part of the gap, unclipped. A model with no think block has no generation stage to tell apart. The last column is the control, which a sound prefill leaves near zero.";
  return filledTable(
    { title: "Where reasoning is lost (exploratory)", note, scope: (line) => repliesOn(line, "reason") },
    lines,
    [
      ...languageColumns(lines),
      part("Gap", "lost", {}),
      part("Understanding", "understanding", helped),
      part("Generation", "generation", {}),
      part("Reasoning (the rest)", "unexplained", helped),
      {
        name: "Prefill in English",
        unit: "points",
        cell: ({ control }) => control?.difference,
        opens: { ...helped, language: "en" },
      },
      {
        name: "Extra tokens to translate first",
        unit: "integer",
        cell: ({ inLanguage }) => inLanguage?.remedy?.extraTokens,
        opens: { condition: AID_NAMES.translation },
      },
    ],
  );
}
