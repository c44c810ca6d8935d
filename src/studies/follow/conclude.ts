import {
  flipTable,
  gapAnswer,
  gapPlot,
  gapTable,
  gapWarnings,
  inSet,
  UNCLOSED_ADVICE,
} from "../../analysis/gap-findings.js";
import { has, readRun } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { standingsOf } from "../../analysis/standings.js";
import { unique } from "../../collections.js";
import type { FollowFields } from "../../eval/instructions/grading.js";
import type { FollowRow } from "../../eval/instructions/scoring.js";
import { BUILT_IN } from "../../eval/levels.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import { filledTable } from "../../report/column-table.js";
import type { Conclusions, Finding } from "../../report/findings.js";
import type { ItemKey, ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { present, thisRun } from "../../scorecard/present.js";
import { scorecard } from "../../scorecard/scorecard.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { type LetterFields, letterTable } from "./letters.js";
import { FLIP_LABELS, FOLLOW_TRANSCRIPTS } from "./probe.js";
import {
  type FollowResults,
  type FollowSettings,
  followResults,
  followScores,
  HEADLINE_SET,
  headlineReplies,
  headlineRows,
  withoutReasons,
} from "./results.js";
import { accuracyTable, kindFindings, leaderboard, ownKindTable } from "./tables.js";

const UNGATED_TITLE = "The same, when copied, looping and wrong-language replies keep their score";

/** A table of the prompts that have such a note, if any do. */
function notesTable(
  title: string,
  note: string,
  outcomes: readonly FollowRow[],
  notesOf: (outcome: FollowRow) => string[],
): Finding[] {
  const rows = outcomes.flatMap((outcome) =>
    notesOf(outcome).map((text) => ({ language: outcome.language, id: outcome.id, text })),
  );
  const distinct = [...new Map(rows.map((row) => [Object.values(row).join("\n"), row])).values()];
  return filledTable(
    {
      title,
      note: `${counted(distinct.length, "instruction")}. ${note}`,
      scope: ({ language, id }) => ({ language, id }),
    },
    distinct.slice(0, 100),
    [
      { name: "Language", cell: ({ language }) => languageName(language) },
      { name: "Key", cell: ({ id }) => id, opens: {} },
      { name: "Fault", cell: ({ text }) => text },
    ],
  );
}

function suiteWarnings(outcomes: readonly FollowRow[], gaps: readonly LanguageGap[], skipped = 0): string[] {
  const leftOut = unique(
    outcomes.flatMap(({ language, id, leftOut = [] }) => leftOut.map((why) => `${language} ${id} ${why}`)),
  );
  const baselineCount = (label: string): number | undefined =>
    gaps.find(({ model, gap }) => model === label && !gap)?.scored;
  const unclosed = outcomes.filter((outcome) => has(outcome, "unclosed thinking")).length;
  const warnings = {
    [`${counted(unclosed, "reply", "replies")} stopped without closing the think block, which leaves no response to grade. ${UNCLOSED_ADVICE}`]:
      unclosed > 0,
    "The languages have different prompts, so each gap mixes language with task. The built-in suite is paired.":
      gaps.some(({ gap }) => gap?.paired === false),
    "A gap is taken over the instructions that both languages have, so it is not the difference of their scores.":
      gaps.some(({ model, gap, scored }) => gap?.paired && scored !== baselineCount(model)),
    [`Left out, as not fairly checkable in their language: ${counted(leftOut.length, "instruction")}.`]:
      leftOut.length > 0,
    [`Skipped: ${counted(skipped, "malformed record")}, which "langgap data validate" lists.`]: skipped > 0,
  };
  return Object.keys(warnings).filter((warning) => warnings[warning]);
}

export async function conclude(folder: RunFolder<FollowSettings>): Promise<Conclusions<FollowResults>> {
  const { manifest } = folder;
  const { baseline, rules, settings } = manifest;
  const sample = new TranscriptSample<ItemRecord & FollowFields>({
    ...FOLLOW_TRANSCRIPTS,
    twinOf: (): Partial<ItemKey> => (paired ? { language: baseline } : {}),
    setOf: (record) => (headlineRows([record], settings).length > 0 ? HEADLINE_SET : "own kinds"),
    faultsOf: ({ gated, wrongLanguage }, flags) =>
      [
        ...flags.filter(
          (flag) =>
            !["looping", "copied prompt"].includes(flag) || flag === gated || settings.suite !== BUILT_IN,
        ),
        wrongLanguage ? "wrong language" : "",
      ].filter(Boolean),
  });
  const outcomes = await readRun<FollowFields, FollowRow & LetterFields>(folder, {
    amend: withoutReasons,
    sample,
  });
  const scores = followScores(outcomes, manifest);
  const results = followResults(outcomes, scorecard([scores], manifest, folder), manifest);
  const shown = present(results, { baseline, probes: [scores] }, thisRun(folder));
  const { ungatedGaps, accuracy, kinds } = results;
  const gaps = inSet(results.gaps, HEADLINE_SET);
  const standings = standingsOf(scores.observations, manifest, [], headlineReplies);
  const paired = gaps.some(({ gap }) => gap?.paired);
  const accuracyOf = (row: LanguageGap) =>
    accuracy.find(({ model, language }) => model === row.model && language === row.language);

  const suite = settings.suiteVersion
    ? `built-in suite v${settings.suiteVersion}, seed ${settings.seed}`
    : settings.suite;
  return {
    title: `Instruction following (${suite})`,
    overview: shown.overview(standings.results.standings, standings.answer),
    answer: [
      ...shown.answer,
      ...gapAnswer(gaps, (percent) => `follows ${percent} of instructions`),
      ...standings.answer,
    ],
    warnings: [...suiteWarnings(outcomes, gaps, settings.skipped), ...gapWarnings(gaps)],
    findings: [
      ...gapPlot(gaps, baseline),
      gapTable("Instructions followed", gaps, {
        Refused: (row) => accuracyOf(row)?.refused,
        "Wrong language": (row) => accuracyOf(row)?.wrongLanguage,
        Mixed: (row) => accuracyOf(row)?.mixedLanguage,
        ...(ungatedGaps && {
          Copied: (row) => accuracyOf(row)?.copiedPrompt,
          Looping: (row) => accuracyOf(row)?.looping,
        }),
      }),
      ...shown.cards,
      ...shown.gate,
      ...leaderboard(accuracy, baseline),
      ...standings.findings,
      ...(ungatedGaps
        ? [{ ...gapTable(UNGATED_TITLE, inSet(ungatedGaps, HEADLINE_SET)), headline: false }]
        : []),
      accuracyTable(accuracy, rules, !ungatedGaps),
      ...shown.breakdowns,
      ...ownKindTable(results.ownKinds),
      ...letterTable(results.letters),
      ...kindFindings(kinds),
      ...flipTable(gaps, languageName(baseline), FLIP_LABELS),
      ...notesTable("Known errata", "The corrected rules mend these.", outcomes, ({ erratum }) =>
        erratum ? [erratum] : [],
      ),
      ...notesTable("Left out", "The first 100 are listed.", outcomes, (outcome) => outcome.leftOut ?? []),
      ...sample.findings(),
    ],
    results: { ...results, ...standings.results },
  };
}
