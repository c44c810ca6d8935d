import { groupBy, itemAt } from "../../collections.js";
import type { Table } from "../../report/findings.js";
import type { Gate } from "../../report/gate.js";
import type { CacheUse } from "../../runs/freshness.js";
import { observationOf } from "../../runs/observations.js";
import type { ItemRecord } from "../../runs/records.js";
import type { Manifest } from "../../runs/run-folder.js";
import {
  type Contrast,
  type Gap,
  type GroupScore,
  type Observation,
  scoreGroup,
  testGaps,
} from "../../stats/gaps.js";
import { conditionText } from "./sides.js";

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
}

/** A record of the new run, with its twin in the old one. */
export interface CompareRecord extends ItemRecord {
  before: Pick<ItemRecord, "model" | "status" | "score" | "prompt" | "response"> & { stuck?: true };
  stuck?: true;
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

export interface CompareResults {
  changes: Change[];
  gate?: Gate;
}

export interface Pair {
  group: Group;
  before: Observation;
  after: Observation;
}

export function pairOf(record: CompareRecord): Pair {
  const { model, suite, stage, language } = record;
  return {
    group: { model, suite, stage, condition: conditionText(record), language },
    before: observationOf({ ...record, ...record.before }, record.before.stuck === true),
    after: observationOf(record, record.stuck === true),
  };
}

/** A small loss in every language may show only when they are taken together. */
function pooled(pairs: readonly Pair[]): Pair[] {
  return pairs.map(({ group, before, after }) => {
    const own = (observation: Observation): Observation => ({
      ...observation,
      id: `${group.language} ${observation.id}`,
      item: `${group.language} ${observation.item}`,
    });
    return { group: { ...group, language: null }, before: own(before), after: own(after) };
  });
}

/** Tests every group that has scores, as one Holm family. */
export function changesOf(pairs: readonly Pair[], margin: number): (Change & { contrast: Contrast })[] {
  const isScored = ({ before, after }: Pair): boolean => before.score !== null || after.score !== null;
  const families = groupBy(pairs, ({ group }) => JSON.stringify({ ...group, language: null }));
  const groups = [...families.values()].flatMap((family) => {
    const scored = [...groupBy(family, ({ group }) => group.language).values()].filter((group) =>
      group.some(isScored),
    );
    return scored.length > 1 ? [...scored, pooled(scored.flat())] : scored;
  });
  const contrasts = groups.map((group) => ({
    baseline: group.map(({ before }) => before),
    other: group.map(({ after }) => after),
    paired: true,
  }));
  return testGaps(contrasts, margin).map((gap, index) => {
    const contrast = itemAt(contrasts, index);
    const { group } = itemAt(itemAt(groups, index), 0);
    return {
      ...group,
      before: scoreGroup(contrast.baseline),
      after: scoreGroup(contrast.other),
      gap,
      contrast,
    };
  });
}
