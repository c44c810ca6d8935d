import { groupBy } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted, listed } from "../../language/english.js";
import type { Conclusions, Exchange, Finding, IntervalPlot, Transcript } from "../../report/findings.js";
import { flipTable, flipVerdict } from "../../report/flips.js";
import { formatCell, formatNumber } from "../../report/format.js";
import {
  floorGate,
  type Gate,
  gateAnswer,
  gateTable,
  joinGates,
  launchGate,
  lossGate,
  undecided,
} from "../../report/gate.js";
import { idsToShow } from "../../report/transcripts.js";
import { cacheUseNote } from "../../runs/freshness.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Contrast, GapVerdict } from "../../stats/gaps.js";
import {
  type Change,
  type CompareRecord,
  type CompareResults,
  type CompareSettings,
  changesOf,
  type Pair,
  pairOf,
} from "./results.js";
import { conditionText } from "./sides.js";
import { changeTable, ownTables, settingsTable, withNames } from "./tables.js";

type Named = Change & { name: string; contrast: Contrast };

const MOST_GROUPS_NAMED = 6;

const CLAIMS: Record<GapVerdict, (groups: string) => string> = {
  worse: (groups) => `The new run is worse in ${groups}.`,
  better: (groups) => `The new run is better in ${groups}.`,
  "no gap": (groups) => `There is no change in ${groups}.`,
  "not enough evidence": (groups) => `There is not enough evidence of a change in ${groups}.`,
  inconclusive: (groups) => `Cut-off or failed replies leave ${groups} inconclusive.`,
};

function changeAnswer(changes: readonly Named[]): string {
  if (changes.length === 0) return "These runs score no items, so their tables stand side by side, untested.";
  const withSize = ({ name, gap: { difference, verdict } }: Named): string =>
    difference && (verdict === "worse" || verdict === "better")
      ? `${name} (${formatNumber(difference.value, "points")} points)`
      : name;
  const byVerdict = groupBy(changes, ({ gap }) => gap.verdict);
  return Object.entries(CLAIMS)
    .flatMap(([verdict, claim]) => {
      const group = byVerdict.get(verdict as GapVerdict) ?? [];
      if (group.length > MOST_GROUPS_NAMED) return [claim(counted(group.length, "group"))];
      return group.length > 0 ? [claim(listed(group.map(withSize)))] : [];
    })
    .join(" ");
}

function incompleteRuns({ before, after }: CompareSettings): string[] {
  return [before, after]
    .filter(({ unanswered }) => unanswered > 0)
    .map(({ path, unanswered }) => `${path} is incomplete: ${counted(unanswered, "call")} got no reply.`);
}

function vanishedGates({ vanished = {} }: CompareSettings): Gate[] {
  const parts = Object.entries(vanished).map(
    ([code, count]) => `${count.toLocaleString("en")} in ${languageName(code)}`,
  );
  return parts.length > 0
    ? [
        undecided(
          `The new run lacks scored records that the old one has: ${listed(parts)}. Run both on the same items.`,
        ),
      ]
    : [];
}

function gateOf(changes: readonly Named[], settings: CompareSettings, within?: number): Gate | undefined {
  const { gate, maxDrop, gapGate } = settings;
  const vanished = vanishedGates(settings);
  if (!gate || (changes.length + vanished.length === 0 && !gapGate && within === undefined)) return undefined;
  const losses = changes.map(({ name, language, gap, before, after, contrast }) => ({
    name: `The change in ${name}`,
    ...{ language, gap, contrast },
    unscored: (after.failed ?? 0) - (before.failed ?? 0),
    items: new Set(contrast.other.map(({ item }) => item)).size,
  }));
  const scores = changes.flatMap(({ before, after }) => [before.score?.value, after.score?.value]);
  return joinGates([
    ...(maxDrop === undefined ? [] : [lossGate(losses, "--max-drop", maxDrop)]),
    ...(within === undefined
      ? []
      : [
          launchGate(
            losses.filter(({ language }) => language !== null),
            within,
          ),
        ]),
    ...(gapGate ? [gapGate] : []),
    ...(changes.length > 0 ? floorGate("Each run", scores, within ?? maxDrop ?? 0) : []),
    ...vanished,
    ...incompleteRuns(settings).map(undecided),
  ]);
}

function changePlot(changes: readonly Named[]): IntervalPlot[] {
  const points = changes.flatMap(({ name, gap }) =>
    gap.difference ? [{ ...gap.difference, label: name }] : [],
  );
  const note = "Left of zero is worse than before. Lines are 95% intervals.";
  const axis = { name: "Difference in points", unit: "points" } as const;
  return points.length > 0 ? [{ type: "intervals", title: "Change in score", note, axis, points }] : [];
}

function transcriptOf(record: CompareRecord): Transcript {
  const { id, language, model, score, before } = record;
  const exchange = (heading: string, side: CompareRecord["before"], other: number | null): Exchange => {
    const reason = `${formatCell(side.score)} (${side.status})`;
    const checks = [{ name: "score", passed: (side.score ?? -1) > (other ?? -1), reason }];
    const { prompt, response } = side;
    return { language, heading: `${heading}: ${side.model}`, prompt, response, checks };
  };
  return {
    ...exchange("After", record, before.score),
    ...{ id, model, verdict: flipVerdict(score, before.score) },
    kinds: [conditionText(record)].filter(Boolean),
    twin: exchange("Before", before, score),
  };
}

async function flippedTranscripts(folder: RunFolder<CompareSettings>, ids: string[]): Promise<Finding[]> {
  if (ids.length === 0) return [];
  const shownIds = idsToShow(ids, ids.length);
  const transcripts: Transcript[] = [];
  for await (const record of folder.records<CompareRecord>())
    if (record.score !== record.before.score && shownIds.has(record.id))
      transcripts.push(transcriptOf(record));
  return [{ type: "transcripts", title: "Replies whose score changed", transcripts, total: ids.length }];
}

export async function conclude(folder: RunFolder<CompareSettings>): Promise<Conclusions<CompareResults>> {
  const { margin, within, settings } = folder.manifest;
  const { comparedStudy, before, after, notes } = settings;
  const pairs: Pair[] = [];
  const flippedIds: string[] = [];
  for await (const record of folder.records<CompareRecord>()) {
    pairs.push(pairOf(record));
    if (record.score !== record.before.score) flippedIds.push(record.id);
  }
  const named = withNames(changesOf(pairs, margin / 100));
  const changes = named.map(({ name, contrast, ...change }) => change);
  const gate = gateOf(named, settings, within);
  return {
    title: `Comparison of two ${comparedStudy} runs: ${before.path} and ${after.path}`,
    answer: [...gateAnswer(gate, cacheUseNote(after.cacheUse, after.path)), changeAnswer(named)],
    warnings: [...incompleteRuns(settings), ...notes],
    findings: [
      ...changePlot(named),
      ...(changes.length > 0 ? [changeTable(changes)] : []),
      ...gateTable(gate),
      ...settingsTable(settings),
      ...flipTable(
        named.filter(({ language }) => language !== null),
        "the old run",
      ),
      { type: "statement", title: "What the old run found", paragraphs: before.answer },
      { type: "statement", title: "What the new run found", paragraphs: after.answer },
      ...ownTables(settings, changes.length === 0),
      ...(await flippedTranscripts(folder, flippedIds)),
    ],
    results: { changes, gate },
  };
}
