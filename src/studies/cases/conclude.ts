import { gapPlot, gapTable, gapWarnings } from "../../analysis/gap-findings.js";
import type { Row } from "../../analysis/rows.js";
import { observationOf, rateOf, readRun } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { spentOn } from "../../analysis/spending.js";
import type { Standings } from "../../analysis/standings.js";
import { standingsOf } from "../../analysis/standings.js";
import { groupBy, itemAt, partition, unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import { recommendedFor, remedyStyle } from "../../remedies/cards.js";
import { remedyAnswer, remedyFindings } from "../../remedies/findings.js";
import { writeFixes } from "../../remedies/fixes-file.js";
import type { FixFields } from "../../remedies/records.js";
import type { Observer, RemedyResults } from "../../remedies/results.js";
import { remedyResults } from "../../remedies/results.js";
import type { Conclusions } from "../../report/findings.js";
import type { Manifest } from "../../runs/manifest.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Design, JudgeCheck, Place, Scorecard } from "../../scorecard/card.js";
import type { CardStyle } from "../../scorecard/card-facts.js";
import { causeSentence } from "../../scorecard/card-facts.js";
import { causeEntry } from "../../scorecard/causes.js";
import { byPlace } from "../../scorecard/cells.js";
import { present, thisRun } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import type { CheckCount } from "./check-counts.js";
import { codeWarnings } from "./code/suspects.js";
import { caseFacts, commonestDriftTurn, uncheckedLine } from "./facts.js";
import { withRetrievalCauses } from "./failed-part.js";
import type { JudgeCheckFields } from "./judge.js";
import { checkJudge, JUDGE_CHECK_STAGE } from "./judge.js";
import { CHECKER_CHECK_STAGE, checkerWarnings, SET_ASIDE_STAGE } from "./meaning.js";
import type { CaseFields } from "./probe.js";
import { CASES_STAGE } from "./probe.js";
import type { ReviewFields } from "./review/reviewed.js";
import { reviewFact } from "./review/reviewed.js";
import type { CaseEvidence, CaseViews, DroppedCase } from "./scores.js";
import { caseDoubts, caseScores, caseViews, withTrustedGrades } from "./scores.js";
import type { CasesSettings } from "./settings.js";
import { caseTable, checksTable, droppedTable, judgeTable, labelTable, lostTable } from "./tables.js";
import { caseTranscripts } from "./transcripts.js";
import { DROPPED_STAGE, UNCHECKED, UNTRANSLATED } from "./translations/translations.js";
import { unpairedFindings } from "./unpaired.js";

/** The `results` of `runAudit` on your own cases. */
export interface CasesResults extends Scorecard, Standings {
  /** For each card, its exact checks, its rubrics and its round trip apart. */
  views: CaseViews[];
  judge: JudgeCheck[];
  dropped: DroppedCase[];
  checks: CheckCount[];
  /** With `try`. A shard has none. */
  remedies?: RemedyResults;
}

type AnyRow = Row<CaseFields & Partial<JudgeCheckFields> & FixFields & ReviewFields>;

function sortEvidence(
  rows: readonly AnyRow[],
  { settings, mustPass = [] }: Manifest<CasesSettings>,
  baseline: string,
): CaseEvidence {
  const inStage = (name: string): AnyRow[] => rows.filter(({ stage }) => stage === name);
  const [unchecked, checked] = partition(inStage(CASES_STAGE), ({ isUnchecked }) => Boolean(isUnchecked));
  const [returned, plain] = partition(checked, ({ condition }) => Boolean(condition.arm));
  const planted = groupBy(inStage(JUDGE_CHECK_STAGE), ({ language }) => language);
  return {
    settings,
    baseline,
    plain: withRetrievalCauses(plain, baseline),
    unchecked,
    hasBlindChecker:
      checkerWarnings(inStage(CHECKER_CHECK_STAGE)).length > 0 && inStage(SET_ASIDE_STAGE).length === 0,
    mustPass,
    returned,
    judge: (settings.judge ? settings.langs : []).map((code) => checkJudge(code, planted.get(code) ?? [])),
    dropped: inStage(DROPPED_STAGE).map(({ id, language, skipped = "", tags }) => ({
      id,
      language,
      reason: skipped,
      tags,
    })),
  };
}

function translationWarnings(rows: readonly AnyRow[], { dropped }: CaseEvidence): string[] {
  const untranslated = dropped.filter(({ reason }) => reason === UNTRANSLATED).length;
  const unchecked = dropped.filter(({ reason }) => reason === UNCHECKED).length;
  const missing = `${counted(untranslated, "translation is", "translations are")} missing or older than the source. Name a --translator to make them.`;
  return [
    ...checkerWarnings(rows.filter(({ stage }) => stage === CHECKER_CHECK_STAGE)),
    ...(untranslated > 0 ? [missing] : []),
    ...(unchecked > 0
      ? [
          `${counted(unchecked, "translation is", "translations are")} unchecked, and left out. Read each and remove its "unchecked", or send them to a speaker with "langgap review cases".`,
        ]
      : []),
  ];
}

function reasoningWarnings({ plain }: CaseEvidence): string[] {
  const count = plain.filter(({ hidesReasoning }) => hidesReasoning).length;
  if (count === 0) return [];
  return [
    `${counted(count, "reply was", "replies were")} graded without the model's reasoning. promptfoo shows that to its assertions by default, so its verdicts may differ.`,
  ];
}

export async function conclude(folder: RunFolder<CasesSettings>): Promise<Conclusions<CasesResults>> {
  const { manifest } = folder;
  const { settings, margin, shard } = manifest;
  const [baseline = "en"] = settings.langs;
  const sample = new TranscriptSample(caseTranscripts(baseline));
  const rows: AnyRow[] = await readRun(folder, { sample });
  const evidence = sortEvidence(rows, manifest, baseline);
  const observe: Observer = (graded, language) =>
    withTrustedGrades(graded, language, evidence).map((row) => observationOf(row));
  const remedies =
    settings.try && !shard
      ? remedyResults(
          rows.filter(({ isUnchecked }) => !isUnchecked),
          [CASES_STAGE],
          observe,
          { ...manifest, baseline },
        )
      : undefined;

  const scores = caseScores(evidence);
  const design: Design = {
    baseline,
    margin,
    languages: settings.langs,
    modelLabels: unique(rows.filter(({ stage }) => stage === CASES_STAGE).map(({ model }) => model)),
    family: "run",
    spent: spentOn(rows),
    knownOf: (place) => ({
      doubts: caseDoubts(evidence, place),
      provenRemedy: recommendedFor(place, remedies)?.remedy,
    }),
  };
  const result = scorecard([scores], design, folder);
  const { cards, gaps } = result;
  const views = caseViews(evidence, cards, margin);
  const style: CardStyle = {
    baseline,
    probes: [scores],
    isMain: true,
    canTryRemedies: !settings.try,
    moreItems: "Add phrasings or cases",
    factsOf: (card) => [
      ...caseFacts(card, itemAt(views, cards.indexOf(card)), evidence),
      reviewFact(rows, card.language),
    ],
    describeCause(card, main) {
      const turn = main.cause === "drift" && commonestDriftTurn(evidence, card);
      return turn
        ? causeSentence(card, main, style, `${causeEntry("drift").words}, mostly at turn ${turn}`)
        : undefined;
    },
    uncheckedIn: (card) => uncheckedLine(evidence, card),
    ...remedyStyle(remedies),
  };
  const shown = present(result, style, thisRun(folder));
  const standings = standingsOf(scores.observations, manifest);
  const { judge, dropped } = evidence;
  // A reply that no judge settled has no score either, and its call did not fail.
  const failedCalls = (place: Place): number | null => rateOf(byPlace(evidence.plain)(place), "failed");
  if (settings.isUnpaired) {
    const { answer, tables } = unpairedFindings(evidence, scores.observations);
    return {
      title: `Audit of ${settings.cases}`,
      answer,
      warnings: [...settings.notes, ...reasoningWarnings(evidence)],
      findings: [...tables, ...judgeTable(judge), ...checksTable(settings.checks), ...sample.findings()],
      results: {
        ...result,
        cards: [],
        views: [],
        judge,
        dropped,
        checks: settings.checks,
        ...standings.results,
      },
    };
  }

  return {
    title: `Audit of ${settings.cases} against ${languageName(baseline)}`,
    overview: shown.overview(standings.results.standings, standings.answer),
    answer: [...shown.answer, ...remedyAnswer(remedies, cards), ...standings.answer],
    warnings: [
      ...settings.notes,
      ...translationWarnings(rows, evidence),
      ...reasoningWarnings(evidence),
      ...codeWarnings(evidence.plain, baseline),
      ...gapWarnings(gaps.map(({ edge, ...row }) => row)),
    ],
    findings: [
      ...shown.cards,
      ...remedyFindings(remedies, cards, baseline),
      ...shown.gate,
      ...standings.findings,
      ...gapPlot(gaps, baseline),
      { ...gapTable("Cases passed", gaps, { "Failed calls": failedCalls }), headline: false },
      ...shown.breakdowns,
      ...caseTable(cards),
      ...lostTable(evidence, cards),
      ...labelTable(evidence),
      ...judgeTable(judge),
      ...droppedTable(dropped),
      ...checksTable(settings.checks),
      ...sample.findings(),
    ],
    results: { ...result, views, judge, dropped, checks: settings.checks, remedies, ...standings.results },
  };
}

export async function afterMerge(folder: RunFolder<CasesSettings>): Promise<void> {
  if (folder.manifest.settings.try) await writeFixes(folder, (await conclude(folder)).results);
}
