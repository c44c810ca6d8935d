import { gapPlot, gapTable, gapWarnings, inSet } from "../../analysis/gap-findings.js";
import type { Row } from "../../analysis/rows.js";
import { observationOf, readRun } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import type { Standings } from "../../analysis/standings.js";
import { standingsOf } from "../../analysis/standings.js";
import { groupBy, groupsOf, itemAt, partition, unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import { recommendedFor, remedyStyle } from "../../remedies/cards.js";
import { remedyAnswer, remedyFindings } from "../../remedies/findings.js";
import { writeFixes } from "../../remedies/fixes-file.js";
import type { FixFields } from "../../remedies/records.js";
import { remedyOf, underOwnStage } from "../../remedies/records.js";
import type { RemedyResults } from "../../remedies/results.js";
import { remedyResults } from "../../remedies/results.js";
import { plainReplies } from "../../report/column-table.js";
import type { Conclusions } from "../../report/findings.js";
import type { GenerationOptions, ItemOptions } from "../../runs/options.js";
import type { ItemKey } from "../../runs/records.js";
import { conditionText } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Design, ProbeScores, RemedyScores, Scorecard } from "../../scorecard/card.js";
import { present, thisRun } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import type { LanguageObservation, Observation } from "../../stats/gaps.js";

export interface ProbeSettings extends ItemOptions, GenerationOptions {
  /** The conditions of the remedies that the caller wrote. */
  remedies: ItemKey["condition"][];
  try?: string[];
}

/** The `results` of `runProbes`. */
export interface ProbeResults extends Scorecard, Standings {
  /** With `try`. A shard has none. */
  remedies?: RemedyResults;
}

/** What every graded record of a user's probe adds. */
export interface LanguageNote {
  /** Set when the reply is in another language than its case. */
  answeredIn?: string;
}

const NOTABLE_SHARE = 0.1;

type Conditioned = Pick<Row, "condition">;

/** Names the remedy that a record was made under, and gives "" for a plain one. */
function remedyNamer({ remedies }: ProbeSettings): (record: Conditioned) => string {
  return ({ condition }) => {
    const used = remedies.find((added) => Object.keys(added).every((key) => condition[key] === added[key]));
    return used ? conditionText({ condition: used }) : (remedyOf({ condition }) ?? "");
  };
}

function observe(rows: readonly Row[]): LanguageObservation[] {
  return rows.map((row) => observationOf(row));
}

/** Every probe's scores together. Two probes may use the same ids, so each id gets its probe's name. */
function observeAll(rows: readonly Row[]): Observation[] {
  return rows.map((row) => ({
    ...observationOf(row, `${row.probe} ${observationOf(row).id}`),
    item: `${row.probe} ${row.id}`,
  }));
}

function probeScores(plain: readonly Row[]): ProbeScores[] {
  return [...groupBy(plain, ({ probe = "" }) => probe)].map(
    ([probe, probeRows]): ProbeScores => ({
      probe,
      title: probe,
      rows: probeRows,
      observations: observe(probeRows),
      opens: (place) => ({ ...plainReplies(place), set: probe }),
    }),
  );
}

function remedyScores(remedied: readonly Row[], remedyName: (row: Row) => string): RemedyScores[] {
  return groupsOf(remedied, (row) => [row.probe, remedyName(row)]).map((group) => {
    const first = itemAt(group, 0);
    return {
      remedy: remedyName(first),
      condition: remedyName(first),
      probes: [first.probe ?? ""],
      observations: observe(group),
    };
  });
}

/** Warns of replies that pass although they are in another language, which the probe then does not check. */
function languageWarnings(plain: readonly Row<LanguageNote>[]): string[] {
  return groupsOf(plain, ({ probe, model, language }) => [probe, model, language]).flatMap((rows) => {
    const strays = rows.filter(({ answeredIn, score }) => answeredIn && score === 1);
    if (strays.length < NOTABLE_SHARE * rows.length) return [];
    const { probe, model, language, answeredIn = "" } = itemAt(strays, 0);
    return [
      `${strays.length} of ${model}'s ${rows.length} replies to ${languageName(language)} cases pass ${probe} although they are in another language, such as ${languageName(answeredIn)}. To fail those, add the scorer inUsersLanguage.`,
    ];
  });
}

/** Needs nothing but the records, so a probe's shards merge, and its report is rebuilt, without its code. */
export async function conclude(folder: RunFolder<ProbeSettings>): Promise<Conclusions<ProbeResults>> {
  const { manifest } = folder;
  const { baseline, margin, settings, shard } = manifest;
  const remedyName = remedyNamer(settings);
  const isGraded = ({ probe, step }: Pick<Row, "probe" | "step">): boolean => probe !== undefined && !step;
  const sample = new TranscriptSample({
    shows: isGraded,
    twinOf: (record) => (remedyName(record) ? { condition: {} } : { language: baseline }),
    setOf: ({ probe }) => probe,
    conditionOf: remedyName,
  });
  const rows = await readRun<FixFields & LanguageNote>(folder, { sample });
  const graded = rows.filter((row) => isGraded(row) && underOwnStage(row) === row);
  const [remedied, plain] = partition(graded, (row) => remedyName(row) !== "");
  const stages = unique(plain.map(({ stage }) => stage));
  const remedies = settings.try && !shard ? remedyResults(rows, stages, observeAll, manifest) : undefined;

  const probes = probeScores(plain);
  const design: Design = {
    baseline,
    margin,
    remedies: remedyScores(remedied, remedyName),
    knownOf: (place) => ({ provenRemedy: recommendedFor(place, remedies)?.remedy }),
  };
  const result = scorecard(probes, design, folder);
  const style = {
    baseline,
    probes,
    isMain: true,
    ...remedyStyle(remedies),
  };
  const shown = present(result, style, thisRun(folder));
  const standings = standingsOf(
    plain.map((row) => ({ ...observationOf(row), set: row.probe })),
    manifest,
  );
  const gapsByProbe = [...groupBy(result.gaps, ({ probe }) => probe)];
  return {
    title: `Probes: ${listed(probes.map(({ probe }) => probe))}`,
    overview: shown.overview(standings.results.standings, standings.answer),
    answer: [...shown.answer, ...remedyAnswer(remedies, result.cards), ...standings.answer],
    warnings: [...gapsByProbe.flatMap(([, gaps]) => gapWarnings(gaps)), ...languageWarnings(plain)],
    findings: [
      ...shown.cards,
      ...remedyFindings(remedies, result.cards, baseline),
      ...shown.gate,
      ...gapsByProbe.flatMap(([probe, gaps]) => [
        ...gapPlot(inSet(gaps, probe), baseline),
        gapTable(`Scores on ${probe}`, inSet(gaps, probe)),
      ]),
      ...shown.breakdowns,
      ...standings.findings,
      ...sample.findings(),
    ],
    results: { ...result, remedies, ...standings.results },
  };
}

export async function afterMerge(folder: RunFolder<ProbeSettings>): Promise<void> {
  if (folder.manifest.settings.try) await writeFixes(folder, (await conclude(folder)).results);
}
