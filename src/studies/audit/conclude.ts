import { TranscriptSample } from "../../analysis/sample.js";
import { type Standing, type Standings, standingsOf } from "../../analysis/standings.js";
import { levelsOf } from "../../eval/levels.js";
import { languageName } from "../../language/codes.js";
import { describeDetectorLimit } from "../../language/detector-errors.js";
import { listed } from "../../language/english.js";
import { recommendedFor, remedyStyle } from "../../remedies/cards.js";
import { remedyAnswer, remedyFindings } from "../../remedies/findings.js";
import { writeFixes } from "../../remedies/fixes-file.js";
import type { RemedyResults } from "../../remedies/results.js";
import { remedyResults } from "../../remedies/results.js";
import type { Conclusions, Fact, Statement } from "../../report/findings.js";
import { mainTables } from "../../report/main-table.js";
import type { Manifest } from "../../runs/manifest.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Card, Design, ProbeScores, Scorecard } from "../../scorecard/card.js";
import type { CardStyle } from "../../scorecard/card-facts.js";
import { byPlace, cellOf } from "../../scorecard/cells.js";
import { present, thisRun } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import { type BenchmarkResults, benchmarkFindings, benchmarkScores } from "../benchmarks/index.js";
import type { Diagnosis } from "../reason/index.js";
import { describeStage, diagnose, reasoningAt, stageOfLoss } from "../reason/index.js";
import type { ArmEffect } from "./arms.js";
import { armEffects, armTable } from "./arms.js";
import { costColumns, faultTable, gapPlots, partTable, stageTable, tokenTable } from "./breakdowns.js";
import { pilotStatement, sizeStatement, skippedParts, skippedTable } from "./coverage.js";
import type { Evidence } from "./evidence.js";
import { observeAll, readEvidence } from "./evidence.js";
import { type Extra, readExtras } from "./extras.js";
import { answersInOtherLanguage, auditFacts } from "./facts.js";
import { PROBE_NAMES } from "./options.js";
import { PROBES, probesAsked, repliesOn } from "./probes.js";
import { type Profile, profilesOf } from "./profiles.js";
import type { AuditSettings, Skipped } from "./settings.js";
import { auditTranscripts } from "./transcripts.js";

/** The `results` of `runAudit` on the built-in probes. */
export interface AuditResults extends Scorecard, Standings, BenchmarkResults {
  profiles: Profile[];
  /** Each further probe's second way of asking. */
  arms: ArmEffect[];
  /** Where each model's reasoning is lost. */
  diagnoses: Diagnosis[];
  /** Empty for one model. */
  standings: Standing[];
  skipped: Skipped[];
  /** With `try`, and not in a shard. */
  remedies?: RemedyResults;
}

/** What an audit has measured besides its cards. */
type Measured = Pick<AuditResults, "profiles" | "arms" | "diagnoses" | "remedies">;

/** An assistant that is kept to its own subject turns this share of the word problems away in the baseline too. */
const MOSTLY_DECLINED = 0.5;

function extraStatement({ name, answer, folder }: Extra): Statement[] {
  const note = `Its own report is ${folder}/report.html.`;
  return answer
    ? [{ type: "statement", title: `${name} (exploratory)`, headline: true, note, paragraphs: answer }]
    : [];
}

function probeScores(
  { plain }: Evidence,
  { diagnoses }: Measured,
  { settings, baseline }: Manifest<AuditSettings>,
): ProbeScores[] {
  return probesAsked(settings).map((probe) => {
    const { title, unit, observe } = PROBES[probe];
    return {
      probe,
      title,
      unit,
      rows: plain[probe],
      observations: observe(plain[probe]),
      items: probe === "follow" ? settings.items : settings.problems,
      explain:
        probe === "reason" ? (cell) => stageOfLoss(cell, reasoningAt(diagnoses, cell, baseline)) : undefined,
      opens: (place) => repliesOn(place, probe),
    };
  });
}

/** Every claim of every card is one Holm family. */
function designOf(
  evidence: Evidence,
  { profiles, remedies }: Measured,
  { baseline, margin, settings }: Manifest<AuditSettings>,
): Design {
  const profileAt = byPlace(profiles);
  return {
    baseline,
    margin,
    languages: settings.langs,
    family: "run",
    testsFaults: true,
    remedies: evidence.remedies,
    knownOf(place) {
      const declined = profileAt({ ...place, language: baseline })[0]?.declined ?? 0;
      return {
        doubts: declined >= MOSTLY_DECLINED ? [{ kind: "suite does not fit", declined }] : [],
        advice: answersInOtherLanguage(profileAt(place)[0]) ? ["check the reply's language"] : [],
        provenRemedy: recommendedFor(place, remedies)?.remedy,
      };
    },
  };
}

function styleOf(
  probes: readonly ProbeScores[],
  measured: Measured,
  { baseline, settings }: Manifest<AuditSettings>,
): CardStyle {
  const { profiles, arms, diagnoses, remedies } = measured;
  const levels = levelsOf(settings);
  return {
    baseline,
    probes,
    isMain: true,
    canTryRemedies: !settings.try && probesAsked(settings).length > 0,
    moreItems: "Ask more items with --size or --limit",
    easierItems: Object.values(levels).some((level = 1) => level > 1) ? "a lower --level" : undefined,
    factsOf: (card) => [
      ...auditFacts(card, {
        profile: byPlace(profiles)(card)[0],
        arms: byPlace(arms)(card),
        reasoning: reasoningAt(diagnoses, card, baseline),
        levels,
        baseline,
      }),
      ...(probesAsked(settings).length > 0 ? detectorFacts(card) : []),
    ],
    describeCause: (card, { probe, cause }) =>
      describeStage(cause, cellOf(card, probe), reasoningAt(diagnoses, card, baseline)),
    uncheckedIn({ language }) {
      const lacking = (settings.benchmarkList ?? []).filter(({ languages }) => !languages.includes(language));
      const names = lacking.map(({ name }) => name);
      return names.length > 0 ? `There is no ${languageName(language)} in ${listed(names)}.` : "";
    },
    ...remedyStyle(remedies),
  };
}

function detectorFacts({ language }: Card): Fact[] {
  const text = describeDetectorLimit(language);
  return text ? [{ name: "Language", text }] : [];
}

export async function conclude(folder: RunFolder<AuditSettings>): Promise<Conclusions<AuditResults>> {
  const { manifest } = folder;
  const { baseline, settings, shard } = manifest;
  const sample = new TranscriptSample(auditTranscripts(baseline, settings));
  const evidence = await readEvidence(folder, sample);
  const measured: Measured = {
    profiles: profilesOf(evidence, baseline, settings),
    arms: armEffects(evidence, baseline),
    diagnoses: diagnose(evidence.problems, manifest),
    remedies:
      settings.try && !shard ? remedyResults(evidence.all, PROBE_NAMES, observeAll, manifest) : undefined,
  };
  const { profiles, arms, diagnoses, remedies } = measured;
  const builtIn = probeScores(evidence, measured, manifest);
  const { benchmarkList = [] } = settings;
  const benchmarks = benchmarkList.flatMap((entry) => benchmarkScores(entry, evidence.benchmarks, baseline));
  const probes = [...builtIn, ...benchmarks];
  const result = scorecard(probes, designOf(evidence, measured, manifest), folder);
  const { cards } = result;
  const shown = present(result, styleOf(probes, measured, manifest), thisRun(folder));
  const standings = standingsOf(
    [
      ...builtIn.flatMap(({ observations }) => observations),
      ...benchmarks.flatMap(({ probe: set, observations }) => observations.map((one) => ({ ...one, set }))),
    ],
    manifest,
    builtIn.length > 0 ? costColumns(profiles) : [],
  );
  const extras = await readExtras(folder);
  const skipped = skippedParts(diagnoses, extras, settings);
  const published = benchmarkFindings(evidence.benchmarks, result.gaps, settings, baseline);
  const overview = shown.overview(standings.results.standings, [...standings.answer, ...published.remarks]);
  const suites = [
    ...(builtIn.length > 0 ? ["built-in suites"] : []),
    ...benchmarkList.map(({ name }) => name),
  ];

  return {
    title: `Audit against ${languageName(baseline)} (${suites.join(", ")}, seed ${settings.seed})`,
    overview,
    answer: [...shown.answer, ...remedyAnswer(remedies, cards), ...standings.answer, ...published.answer],
    complete: extras.every(({ complete }) => complete !== false),
    warnings: [
      ...published.warnings,
      ...extras.flatMap(({ name, complete }) =>
        complete === false ? [`${name} is incomplete. Run the same command again.`] : [],
      ),
    ],
    findings: [
      ...(benchmarks.length > 0
        ? mainTables(overview).map((table) => ({ ...table, isDetail: cards.length > 0 }))
        : []),
      ...shown.cards,
      ...remedyFindings(remedies, cards, baseline),
      ...shown.gate,
      ...published.findings,
      ...standings.findings,
      ...gapPlots(cards, baseline),
      ...shown.breakdowns,
      ...stageTable(cards, diagnoses, baseline),
      ...partTable(evidence, settings.langs),
      ...armTable(arms, baseline),
      ...(builtIn.length > 0
        ? [faultTable(evidence, profiles, probesAsked(settings)), tokenTable(profiles, baseline)]
        : []),
      ...extras.flatMap(extraStatement),
      ...pilotStatement(settings, baseline),
      ...(builtIn.length > 0 ? [sizeStatement(cards, builtIn)] : []),
      ...skippedTable(skipped, settings),
      ...sample.findings(),
    ],
    results: { ...result, ...measured, ...standings.results, ...published.results, skipped },
  };
}

export async function afterMerge(folder: RunFolder<AuditSettings>): Promise<void> {
  if (folder.manifest.settings.try) await writeFixes(folder, (await conclude(folder)).results);
}
