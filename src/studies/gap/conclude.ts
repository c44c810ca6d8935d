import { groupBy } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import type { Conclusions, Exchange, Transcripts } from "../../report/findings.js";
import { flipTable, flipVerdict } from "../../report/flips.js";
import { formatCell } from "../../report/format.js";
import { gapAnswer, gapPlot, gapTable, gapWarnings } from "../../report/gap-findings.js";
import {
  coverageGates,
  type Gate,
  gapGate,
  gapName,
  gateAnswer,
  gateTable,
  joinGates,
  launchGate,
} from "../../report/gate.js";
import { severalModels } from "../../report/several-models.js";
import { pairWithBaseline, recordsToShow } from "../../report/transcripts.js";
import { type CacheUse, cacheUseNote } from "../../runs/freshness.js";
import { observationOf } from "../../runs/observations.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { type LanguageGap, type LanguageObservation, measureLanguageGaps } from "../../stats/gaps.js";
import type { ReadingOptions } from "./scores.js";

export interface GapSettings extends ReadingOptions {
  unpaired?: boolean;
  maxGap?: number;
  notes: string[];
  sourceRuns?: { path: string; cacheUse: CacheUse }[];
}

export interface GapResults {
  gaps: LanguageGap[];
  gate?: Gate;
}

/** Below this share of common ids, two languages are taken to have different items. */
const LEAST_OVERLAP = 0.5;

/** For each model and language but the baseline: how many items it has, and shares with the baseline. */
function overlaps(observations: readonly LanguageObservation[], baseline: string) {
  return [...groupBy(observations, ({ model }) => model).values()].flatMap((ofModel) => {
    const byLanguage = groupBy(ofModel, ({ language }) => language);
    const baseIds = new Set(byLanguage.get(baseline)?.map(({ id }) => id));
    byLanguage.delete(baseline);
    return [...(baseIds.size > 0 ? byLanguage.values() : [])].map((group) => {
      const shared = group.filter(({ id }) => baseIds.has(id)).length;
      const [fewer, lone] = [Math.min(group.length, baseIds.size), group.length + baseIds.size - 2 * shared];
      return { language: group[0]?.language ?? "", shared, lone, parallel: shared >= LEAST_OVERLAP * fewer };
    });
  });
}

function pairingWarnings(overlap: ReturnType<typeof overlaps>, { unpaired }: GapSettings): string[] {
  if (unpaired) return [];
  const apart = overlap.find(({ parallel }) => !parallel);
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

function exchangeOf({ language, prompt, response, score }: ItemRecord): Exchange {
  const checks = [{ name: "score", passed: score === 1, reason: formatCell(score) }];
  return { language, prompt, response, checks };
}

async function transcriptsOf(
  folder: RunFolder<GapSettings>,
  ids: string[],
  paired: boolean,
): Promise<Transcripts[]> {
  const shown = (await recordsToShow(folder, ids)).filter(({ prompt, response }) => prompt || response);
  if (shown.length === 0) return [];
  const transcripts = pairWithBaseline(shown, {
    isBaseline: ({ language }) => paired && language === folder.manifest.baseline,
    exchangeOf,
    verdictOf: ({ score }, twin) => flipVerdict(score, twin?.score),
  });
  return [{ type: "transcripts", title: "Transcripts", transcripts, total: ids.length }];
}

function withinGate(
  observations: readonly LanguageObservation[],
  gaps: readonly LanguageGap[],
  baseline: string,
  limit: number,
): Gate {
  const groups = groupBy(observations, ({ model, language }) => `${model}\n${language}`);
  const losses = gaps.flatMap((row) => {
    const { model, language, gap } = row;
    if (!gap) return [];
    const [base = [], other = []] = [baseline, language].map((code) => groups.get(`${model}\n${code}`));
    const items = new Set(other.map(({ item }) => item)).size;
    return [
      { name: gapName(row, gaps), gap, contrast: { baseline: base, other, paired: gap.paired }, items },
    ];
  });
  return joinGates([launchGate(losses, limit), ...coverageGates(gaps, limit)]);
}

export async function conclude(folder: RunFolder<GapSettings>): Promise<Conclusions<GapResults>> {
  const { baseline, margin, within, settings } = folder.manifest;
  const observations: LanguageObservation[] = [];
  const ids: string[] = [];
  for await (const record of folder.records()) {
    observations.push(observationOf(record));
    ids.push(record.id);
  }
  observations.sort(
    (first, second) => Number(second.language === baseline) - Number(first.language === baseline),
  );
  const overlap = overlaps(observations, baseline);
  const paired = !settings.unpaired && overlap.every(({ parallel }) => parallel);
  const gaps = measureLanguageGaps(observations, { baseline, margin: margin / 100, paired });
  const gates = [
    ...(settings.maxGap === undefined ? [] : [gapGate(gaps, settings.maxGap)]),
    ...(within === undefined ? [] : [withinGate(observations, gaps, baseline, within)]),
  ];
  const gate = gates.length > 0 ? joinGates(gates) : undefined;
  const cacheNotes = (settings.sourceRuns ?? []).flatMap(({ path, cacheUse }) =>
    cacheUseNote(cacheUse, path),
  );

  const several = severalModels(gaps);
  const flips = gaps.flatMap(({ model, language, gap }) =>
    gap ? [{ name: `${languageName(language)}${several ? `, ${model}` : ""}`, gap }] : [],
  );
  return {
    title: `Language gap (${settings.metric})`,
    answer: [...gateAnswer(gate, cacheNotes), ...gapAnswer(gaps, (percent) => `scores ${percent}`)],
    warnings: [...settings.notes, ...pairingWarnings(overlap, settings), ...gapWarnings(gaps)],
    findings: [
      ...gapPlot(gaps, baseline),
      gapTable("Scores", gaps),
      ...gateTable(gate),
      ...flipTable(flips, languageName(baseline)),
      ...(await transcriptsOf(folder, ids, paired)),
    ],
    results: { gaps, gate },
  };
}
