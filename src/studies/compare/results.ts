import { contrast } from "../../analysis/contrast.js";
import { observationOf, type Row } from "../../analysis/rows.js";
import { groupsOf } from "../../collections.js";
import type { Table } from "../../report/findings.js";
import type { CacheUse } from "../../runs/cache-use.js";
import type { Manifest } from "../../runs/manifest.js";
import { conditionText, type ItemRecord } from "../../runs/records.js";
import type { Gate } from "../../scorecard/gate.js";
import { type Contrast, type Gap, type GroupScore, type Observation, scoreGroup } from "../../stats/gaps.js";
import type { CaseChanges } from "./cases.js";

/** What a comparison keeps of a run, so that its report can be rebuilt without it. */
export interface RunOutline extends Pick<Manifest, "settings" | "models" | "unanswered"> {
  path: string;
  cacheUse?: CacheUse;
  answer: string[];
  tables: Table[];
}

export interface CompareSettings {
  comparedStudy: string;
  before: RunOutline;
  after: RunOutline;
  gate: boolean;
  maxDrop?: number;
  maxGap?: number;
  gapGate?: Gate;
  notes: string[];
  vanished?: Record<string, number>;
  /** For two audits of a team's cases. */
  cases?: CaseChanges[];
}

/** A record of the new run, with its twin in the old one. */
export interface CompareRecord extends ItemRecord {
  before: Pick<ItemRecord, "model" | "status" | "score" | "prompt" | "response" | "flags">;
}

/** What the records that are tested together have in common. */
export interface Group {
  model: string;
  suite: string;
  stage: string;
  condition: string;
  /** Null for all languages together. */
  language: string | null;
}

export interface Change extends Group {
  before: GroupScore;
  after: GroupScore;
  /** After less before. */
  gap: Gap;
}

/** The `results` of `compareRuns`. */
export interface CompareResults {
  changes: Change[];
  cases?: CaseChanges[];
  gate?: Gate;
}

/** One side of a pair. */
export interface Sided extends Observation {
  group: Group;
  side: "before" | "after";
}

export function sidesOf(row: Row<Pick<CompareRecord, "before">>): Sided[] {
  const { model, suite, stage, language } = row;
  const group = { model, suite, stage, condition: conditionText(row), language };
  return [
    { ...observationOf({ ...row, flags: undefined, ...row.before }), group, side: "before" },
    { ...observationOf(row), group, side: "after" },
  ];
}

/** A small loss in every language may show only when they are taken together. */
function pooled({ id, item, stratum, group, ...sided }: Sided): Sided {
  return {
    ...sided,
    id: `${group.language} ${id}`,
    item: `${group.language} ${item}`,
    stratum: stratum && `${group.language} ${stratum}`,
    group: { ...group, language: null },
  };
}

/** Tests every group that has scores, as one Holm family. */
export function changesOf(all: readonly Sided[], margin: number): (Change & { contrast: Contrast })[] {
  const entries = groupsOf(all, ({ group }) => JSON.stringify({ ...group, language: null })).flatMap(
    (family) => {
      const scored = groupsOf(family, ({ group }) => group.language).filter((ofLanguage) =>
        ofLanguage.some(({ score }) => score !== null),
      );
      return [...scored, scored.length > 1 ? scored.flat().map(pooled) : []].flat();
    },
  );
  return contrast(entries, {
    within: ({ group }) => Object.values(group),
    by: ({ side }) => side,
    against: "before",
    margin,
  }).map(({ first, baseline, other, gap, tested }) => ({
    ...first.group,
    before: scoreGroup(baseline),
    after: scoreGroup(other),
    gap,
    contrast: tested,
  }));
}
