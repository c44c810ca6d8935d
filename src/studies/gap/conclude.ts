import { type Overlap, overlaps } from "../../analysis/contrast.js";
import { flipTable, gapAnswer, gapPlot, gapTable, gapWarnings } from "../../analysis/gap-findings.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { type Standings, standingsOf } from "../../analysis/standings.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import type { Conclusions } from "../../report/findings.js";
import type { CacheUse } from "../../runs/cache-use.js";
import type { ItemKey, ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Doubt, Scorecard } from "../../scorecard/card.js";
import { present } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import type { GroupGap } from "./breakdowns.js";
import { groupAnswer, groupGaps, grouping, groupTables } from "./breakdowns.js";
import type { Entry } from "./entries.js";
import { readEntries } from "./entries.js";
import type { ReadingOptions } from "./options.js";
import type { Score } from "./scores.js";
import { columnsOf } from "./scores.js";
import { taskTable, taskWarnings } from "./task-findings.js";
import type { TaskLanguage } from "./task-logs.js";

export interface GapSettings extends ReadingOptions {
  unpaired?: boolean;
  notes: string[];
  tasks?: TaskLanguage[];
  sourceRuns?: { path: string; cacheUse: CacheUse }[];
}

/** The `results` of `runGap`. */
export interface GapResults extends Scorecard, Standings {
  /** For each value in the columns of `by`. */
  groups?: GroupGap[];
  /** Under each of the harness's filters, where it has several. */
  filters?: GroupGap[];
  /** Which language each logged task counted as. */
  tasks?: TaskLanguage[];
}

function pairingWarnings(overlap: Overlap[], { unpaired }: GapSettings): string[] {
  if (unpaired) return [];
  const apart = overlap.find(({ isParallel }) => !isParallel);
  if (apart) {
    const shares = `${languageName(apart.language)} shares ${counted(apart.shared, "id")} with the baseline`;
    return [
      `The gaps are unpaired, since ${shares}. If the items are translations, name their id with --id-field.`,
    ];
  }
  const partial = overlap.find(({ lone }) => lone > 0);
  if (!partial) return [];
  const example = `${counted(partial.shared, "item")} in ${languageName(partial.language)}`;
  return [
    `Some ids are missing in some languages. Scores use every item, and gaps only the shared ones: ${example}.`,
  ];
}

/** Scores made elsewhere may be of any measure, so only those next to zero are too weak to show a loss. */
const WEAK_BELOW = 0.1;

export async function conclude(folder: RunFolder<GapSettings>): Promise<Conclusions<GapResults>> {
  const { baseline, margin, settings } = folder.manifest;
  const groupings: [column: string, groupOf: (entry: Entry) => string][] = [];
  const sample = new TranscriptSample<ItemRecord & Pick<Score, "groups">>({
    twinOf: (): Partial<ItemKey> => (paired ? { language: baseline } : {}),
    conditionOf: () => undefined,
    kindsOf: (record) =>
      groupings.map(([column, groupOf]) => `${column}: ${groupOf({ ...record, item: record.id })}`),
  });
  const observations = await readEntries(folder, sample);
  observations.sort(
    (first, second) => Number(second.language === baseline) - Number(first.language === baseline),
  );
  const overlap = overlaps(observations, baseline);
  const paired = !settings.unpaired && overlap.every(({ isParallel }) => isParallel);
  const probes = [{ probe: "score", title: "score", observations, paired, weakBelow: WEAK_BELOW }];
  const sources = settings.sourceRuns ?? [];
  const runDoubts = sources
    .filter(({ cacheUse }) => cacheUse.doubtful)
    .map(({ path }): Doubt => ({ kind: "cached replies", run: path }));
  const result = scorecard(probes, { baseline, margin, knownOf: () => ({ doubts: runDoubts }) }, folder);
  const { gaps } = result;
  const shown = present(result, { baseline, probes }, ...sources);

  const design = { ...folder.manifest, paired };
  for (const column of columnsOf(settings)) groupings.push([column, grouping(column, observations, design)]);
  const groups = groupings.flatMap(([column, groupOf]) => groupGaps(column, observations, groupOf, design));
  const underFilters = observations
    .filter(({ scores }) => scores)
    .flatMap((one) => Object.entries(one.scores ?? {}).map(([value, score]) => ({ ...one, value, score })));
  const filters = groupGaps("filter", underFilters, ({ value }) => value, design);
  const { tasks = [] } = settings;

  const standings = standingsOf(observations, folder.manifest);
  const remarks = [...groupAnswer(groups), ...standings.answer];
  return {
    title: `Language gap (${settings.metric})`,
    overview: shown.overview(standings.results.standings, remarks),
    answer: [...shown.answer, ...gapAnswer(gaps, (percent) => `scores ${percent}`), ...remarks],
    warnings: [
      ...settings.notes,
      ...taskWarnings(tasks),
      ...pairingWarnings(overlap, settings),
      ...gapWarnings(gaps),
    ],
    findings: [
      ...gapPlot(gaps, baseline),
      gapTable("Scores", gaps),
      ...shown.cards,
      ...shown.gate,
      ...groupTables(groups, baseline),
      ...groupTables(filters, baseline),
      ...taskTable(tasks),
      ...standings.findings,
      ...flipTable(gaps, languageName(baseline)),
      ...sample.findings(),
    ],
    results: { ...result, groups, filters, tasks, ...standings.results },
  };
}
