import { differencePlot, flipTable } from "../../analysis/gap-findings.js";
import { readRun } from "../../analysis/rows.js";
import { fitted } from "../../analysis/sample.js";
import { exchangeOf, flipVerdict } from "../../analysis/transcripts.js";
import { groupBy } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted, listed } from "../../language/english.js";
import { PLAIN } from "../../report/filter.js";
import type { Conclusions } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import type { Transcript } from "../../report/transcript.js";
import { cacheUseNote } from "../../runs/cache-use.js";
import { conditionText } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { LaunchLoss } from "../../scorecard/gate.js";
import { floorGate, type Gate, joinGates, launchGate, lossGate, undecided } from "../../scorecard/gate.js";
import { gateAnswer, gateTable } from "../../scorecard/gate-findings.js";
import { describeCachedReplies } from "../../scorecard/wording.js";
import type { Contrast, GapVerdict } from "../../stats/gaps.js";
import { caseGates, flippedCases } from "./cases.js";
import {
  type Change,
  type CompareRecord,
  type CompareResults,
  type CompareSettings,
  changesOf,
  type Sided,
  sidesOf,
} from "./results.js";
import { changedReplies, changeTable, ownTables, settingsTable, withNames } from "./tables.js";

type Named = Change & { name: string; contrast: Contrast };

const MOST_GROUPS_NAMED = 6;

const CLAIMS: Record<GapVerdict, (groups: string) => string> = {
  worse: (groups) => `The new run is worse in ${groups}.`,
  better: (groups) => `The new run is better in ${groups}.`,
  "no gap": (groups) => `There is no change in ${groups}.`,
  "not enough evidence": (groups) => `There is not enough evidence of a change in ${groups}.`,
  inconclusive: (groups) => `Cut-off, failed or unread replies leave ${groups} inconclusive.`,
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

function sizeOf({ other }: Contrast, isOfCases: boolean): Pick<LaunchLoss, "items" | "phrasings"> {
  const wordings = new Set(other.map(({ item }) => item)).size;
  const items = new Set(other.map(({ item, stratum }) => stratum ?? item)).size;
  return { items, phrasings: isOfCases ? wordings / items : undefined };
}

function gateOf(changes: readonly Named[], settings: CompareSettings, within?: number): Gate | undefined {
  const { gate, maxDrop, gapGate } = settings;
  const vanished = Object.entries(settings.vanished ?? {}).map(
    ([code, count]) => `${count} in ${languageName(code)}`,
  );
  if (!gate || (changes.length + vanished.length === 0 && !gapGate && within === undefined)) return undefined;
  const losses = changes.map(({ name, language, gap, before, after, contrast }) => ({
    name: `The change in ${name}`,
    language,
    gap,
    contrast,
    unscored: (after.failed ?? 0) - (before.failed ?? 0),
    ...sizeOf(contrast, settings.cases !== undefined),
  }));
  const scores = changes.map(({ after }) => after.score?.value);
  const byLanguage = losses.filter(({ language }) => language !== null);
  const lacking = `The new run lacks scored records that the old one has: ${listed(vanished)}. Run both on the same items.`;
  return joinGates(
    caseGates(settings.cases ?? []),
    maxDrop !== undefined && lossGate(losses, "--max-drop", maxDrop),
    within !== undefined && launchGate(byLanguage, within),
    gapGate,
    changes.length > 0 && floorGate("The new run", scores, within ?? maxDrop ?? 0),
    vanished.length > 0 && undecided(lacking),
    incompleteRuns(settings).map(undecided),
    Boolean(settings.after.cacheUse?.doubtful) && undecided(describeCachedReplies(settings.after.path)),
  );
}

function transcriptOf(record: CompareRecord): Transcript {
  const { id, model, score, before, suite: set } = record;
  return {
    ...exchangeOf(record, { headingOf: () => `After: ${model}` }),
    id,
    model,
    set,
    condition: conditionText(record) || PLAIN,
    verdict: flipVerdict(score, before.score),
    kinds: [record.stage],
    twin: exchangeOf(
      { ...record, flags: undefined, ...before },
      { headingOf: () => `Before: ${before.model}` },
    ),
  };
}

export async function conclude(folder: RunFolder<CompareSettings>): Promise<Conclusions<CompareResults>> {
  const { margin, within, settings } = folder.manifest;
  const { comparedStudy, before, after, notes } = settings;
  const flipped: Transcript[] = [];
  const rows = await readRun<CompareRecord, Sided[]>(folder, {
    amend(row, record) {
      if (record.score !== record.before.score) flipped.push(transcriptOf(record));
      return sidesOf(row);
    },
  });
  const named = withNames(changesOf(rows.flat(), margin));
  const title = "Replies whose score changed";
  const groups = named.map(({ name, language, gap, ...group }) => ({
    opens: changedReplies({ ...group, language }),
    model: "",
    language: name,
    label: name,
    gap,
    isPooled: language === null,
  }));
  const changes = named.map(({ name, contrast, ...change }) => change);
  const gate = gateOf(named, settings, within);
  return {
    title: `Comparison of two ${comparedStudy} runs: ${before.path} and ${after.path}`,
    answer: [
      ...gateAnswer(gate, cacheUseNote(after.cacheUse, after.path)),
      changeAnswer(named),
      ...flippedCases(settings.cases ?? []),
    ],
    warnings: [...incompleteRuns(settings), ...notes],
    findings: [
      ...differencePlot("Change in score", "is worse than before", groups),
      ...(changes.length > 0 ? [changeTable(changes)] : []),
      ...gateTable(gate),
      ...settingsTable(settings),
      ...flipTable(
        groups.filter(({ isPooled }) => !isPooled),
        "the old run",
      ),
      { type: "statement", title: "What the old run found", paragraphs: before.answer },
      { type: "statement", title: "What the new run found", paragraphs: after.answer },
      ...ownTables(settings, changes.length === 0),
      ...(flipped.length > 0 ? [{ type: "transcripts", title, ...fitted(flipped) } as const] : []),
    ],
    results: { changes, cases: settings.cases, gate },
  };
}
