import { unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import type { Conclusions, Finding } from "../../report/findings.js";
import { flipTable } from "../../report/flips.js";
import {
  gapAnswer,
  gapPlot,
  gapTable,
  gapWarnings,
  type RateColumn,
  UNCLOSED_ADVICE,
} from "../../report/gap-findings.js";
import { recordsToShow } from "../../report/transcripts.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Gap, LanguageGap } from "../../stats/gaps.js";
import type { FollowFields } from "./grading.js";
import {
  type Accuracy,
  type FollowResults,
  type FollowSettings,
  followResults,
  type Outcome,
  outcomeOf,
} from "./results.js";
import { accuracyTable, kindFindings, leaderboard } from "./tables.js";
import { transcriptsOf } from "./transcripts.js";

const UNGATED_TITLE = "The same, when copied, looping and wrong-language replies keep their score";

function rateColumns(accuracy: readonly Accuracy[], builtIn: boolean): RateColumn[] {
  const column = (
    name: string,
    field: "refused" | "wrongLanguage" | "copiedPrompt" | "looping",
  ): RateColumn => ({
    name,
    rate: (row) =>
      accuracy.find(({ model, language }) => model === row.model && language === row.language)?.[field] ??
      null,
  });
  return [
    column("Refused", "refused"),
    column("Wrong language", "wrongLanguage"),
    ...(builtIn ? [column("Copied", "copiedPrompt"), column("Looping", "looping")] : []),
  ];
}

/** A table of the prompts that have such a note, if any do. */
function notesTable(
  title: string,
  note: string,
  outcomes: readonly Outcome[],
  notesOf: (outcome: Outcome) => string[],
): Finding[] {
  const rows = outcomes.flatMap((outcome) =>
    notesOf(outcome).map((text) => [languageName(outcome.language), outcome.id, text]),
  );
  if (rows.length === 0) return [];
  const distinct = [...new Map(rows.map((row) => [row.join("\n"), row])).values()];
  const columns = [{ name: "Language" }, { name: "Key" }, { name: "Fault" }];
  return [
    {
      type: "table",
      title,
      note: `${counted(distinct.length, "instruction")}. ${note}`,
      columns,
      rows: distinct.slice(0, 100),
    },
  ];
}

function suiteWarnings(outcomes: readonly Outcome[], gaps: readonly LanguageGap[], skipped = 0): string[] {
  const leftOut = unique(
    outcomes.flatMap(({ language, id, leftOut = [] }) => leftOut.map((why) => `${language} ${id} ${why}`)),
  );
  const baselineCount = (wanted: string): number | undefined =>
    gaps.find(({ model, gap }) => model === wanted && !gap)?.scored;
  const unclosed = outcomes.filter((outcome) => outcome.unclosed).length;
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

function namedGaps(gaps: readonly LanguageGap[]): { name: string; gap: Gap }[] {
  return gaps.flatMap(({ model, language, gap }) =>
    gap ? [{ name: `${languageName(language)}, ${model}`, gap }] : [],
  );
}

export async function conclude(folder: RunFolder<FollowSettings>): Promise<Conclusions<FollowResults>> {
  const { baseline, rules, settings } = folder.manifest;
  const outcomes: Outcome[] = [];
  for await (const record of folder.records<FollowFields>()) outcomes.push(outcomeOf(record));
  const results = followResults(outcomes, folder.manifest);
  const { gaps, ungatedGaps, accuracy, kinds } = results;
  const paired = gaps.some(({ gap }) => gap?.paired);

  const shown = await recordsToShow<FollowFields>(
    folder,
    outcomes.map(({ id }) => id),
  );

  const suite = settings.suiteVersion
    ? `built-in suite v${settings.suiteVersion}, seed ${settings.seed}`
    : settings.suite;
  return {
    title: `Instruction following (${suite})`,
    answer: gapAnswer(gaps, (percent) => `follows ${percent} of instructions`),
    warnings: [...suiteWarnings(outcomes, gaps, settings.skipped), ...gapWarnings(gaps)],
    findings: [
      ...gapPlot(gaps, baseline),
      gapTable("Instructions followed", gaps, rateColumns(accuracy, ungatedGaps !== undefined)),
      ...leaderboard(accuracy, baseline),
      ...(ungatedGaps ? [{ ...gapTable(UNGATED_TITLE, ungatedGaps), headline: false }] : []),
      accuracyTable(accuracy, rules, !ungatedGaps),
      ...kindFindings(kinds),
      ...flipTable(namedGaps(gaps), languageName(baseline)),
      ...notesTable("Known errata", "The corrected rules mend these.", outcomes, ({ erratum }) =>
        erratum ? [erratum] : [],
      ),
      ...notesTable("Left out", "The first 100 are listed.", outcomes, (outcome) => outcome.leftOut ?? []),
      {
        type: "transcripts",
        title: "Transcripts",
        note: paired
          ? `"Flipped" replies scored lower or higher than the same item in ${languageName(baseline)}.`
          : undefined,
        transcripts: transcriptsOf(shown, paired ? baseline : undefined),
        total: outcomes.length,
      },
    ],
    results,
  };
}
