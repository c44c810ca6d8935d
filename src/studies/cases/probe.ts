import { isDeepStrictEqual } from "node:util";
import type { Case, Output, Probe, Scoring, Trial } from "../../eval/probe.js";
import { fill } from "../../language/slots.js";
import type { Turn } from "../../models/model.js";
import type { ModelChoice } from "../../models/model-spec.js";
import type { Grade } from "../../runs/records.js";
import type { Expect, PosedCase, TranslationNote, UserCase } from "./case.js";
import { userTurns } from "./case.js";
import { isAllSkipped } from "./check-counts.js";
import type { CodeRunner } from "./code/runner.js";
import type { CodeResult } from "./code/verdict.js";
import { withFailedPart } from "./failed-part.js";
import type { CaseGrader } from "./grading.js";
import { exchangesOf } from "./grading.js";
import { askJudge, readVerdict } from "./judge.js";
import type { LocaleFields } from "./locale-grades.js";
import { isSettledByChecks, REFUSAL_RUBRIC, refusalGrade } from "./refusals.js";
import { teamGrades } from "./team-grades.js";
import type { CaseGrade } from "./text-grades.js";
import { shortHash } from "./translations/origin.js";

export const CASES_STAGE = "cases";
export const ROUND_TRIP = { arm: "round trip" };

/** What a case's record adds. Its score is 1 when every check passed. `scores` has `exact` and `judged` apart. */
export interface CaseFields extends LocaleFields {
  /** The reply opens with the words of a refusal, in a case that does not say whether it should. */
  refuses?: boolean;
  /** The judge gave no verdict on one of its rubrics. */
  isUnjudged?: boolean;
  /** All of its checks were skipped or lack a judge, or it has none and its language could not be judged. It is no evidence. */
  isUnchecked?: boolean;
  /** For a case that expects a label: that one, and those that the reply named. */
  label?: { expected: string; named: string[] };
  codeResults?: CodeResult[];
  /** The reply to a test of promptfoo's has reasoning, which promptfoo would show to its assertions. */
  hidesReasoning?: boolean;
  /** A hash of what the user says and what is expected, by which `compare` tells a changed case. */
  fingerprint?: string;
  /** For a reviewer of its verdict. A team's code may hold secrets, so it stays out of the records. */
  expected?: Expect;
  translation?: TranslationNote;
}

/** What a tool gives back where the case does not say, and the conversation has to go on. */
const PLAIN_RESULT = '{"status": "ok"}';

function passagesOf({ context = [] }: UserCase): string {
  return context.map((passage, index) => `[${index + 1}] ${passage}`).join("\n\n");
}

export function instructionsOf({ system, messages }: UserCase): string {
  return system || messages.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n\n");
}

/** The passages go where `{context}` stands, or else after the system message. */
function openingOf(one: UserCase): Turn[] {
  // promptfoo sends its messages as they stand, and knows no slot for passages.
  if (one.expect.promptfoo && !one.system)
    return one.messages.map((turn, index) =>
      index === one.messages.length - 1 ? { ...turn, content: wrapped(one, turn.content) } : turn,
    );
  const instructions = instructionsOf(one);
  const passages = passagesOf(one);
  const hasSlot = `${instructions}${one.template}`.includes("{context}");
  const content = hasSlot
    ? fill(instructions, { context: passages })
    : [instructions, passages && `Passages:\n\n${passages}`].filter(Boolean).join("\n\n");
  const turns = one.messages.filter(({ role }) => role !== "system");
  const last = turns.findLast(({ role }) => role === "user");
  return [
    ...(content ? [{ role: "system" as const, content }] : []),
    ...turns.map((turn) => (turn === last ? { ...turn, content: wrapped(one, turn.content) } : turn)),
  ];
}

function wrapped(one: UserCase, input: string): string {
  if (!one.template) return input;
  return fill(one.template, one.expect.promptfoo ? { input } : { input, context: passagesOf(one) });
}

/**
 * `language` is that of its records. A round trip is in the baseline language, and stands under the one that it went
 * through. `wording` counts from 0, in a run in which some case has several.
 */
export function caseOf(data: PosedCase, language: string, wording?: number): Case<PosedCase> {
  const { target } = data;
  const { tool, sources, ...others } = target.expect;
  const needsText = Object.values(others).some((value) => value !== undefined);
  const posed: Case<PosedCase> = {
    suite: "cases",
    id: wording ? `${target.id} (wording ${wording + 1})` : target.id,
    language,
    cluster: target.cluster ?? target.id,
    stratum: wording === undefined ? undefined : target.id,
    condition: language === target.language ? {} : ROUND_TRIP,
    messages: openingOf(target),
    followUps: target.followUps?.map((turn) => wrapped(target, turn)),
    tools: target.tools,
    tags: target.tags,
    runTool(name, _, isLastTurn) {
      const result = target.toolResults?.[name];
      // A call that is expected, with nothing after it, is the whole answer.
      if (isLastTurn && tool && !needsText && tool.length <= 1) return undefined;
      return result === undefined
        ? PLAIN_RESULT
        : typeof result === "string"
          ? result
          : JSON.stringify(result);
    },
    data,
  };
  // promptfoo grades the first reply, even a call of a tool that there is not.
  return target.expect.promptfoo && !target.followUps ? { ...posed, runTool: undefined } : posed;
}

async function rubricGrades(
  output: Output,
  { input, ask }: Trial<PosedCase>,
  judge: ModelChoice,
  transformed?: string,
): Promise<CaseGrade[]> {
  const { target, source } = input.data;
  const { calls } = exchangesOf(output, target);
  const hasOwnRubric = !isDeepStrictEqual(target.expect.rubric, source.expect.rubric);
  const results = calls.flatMap(({ name }) =>
    source.toolResults?.[name] === undefined ? [] : JSON.stringify(source.toolResults[name]),
  );
  const shown = {
    request: userTurns(hasOwnRubric ? target : source).join("\n\n"),
    given: [source.template?.replace("{input}", "…"), passagesOf(source), ...results]
      .filter(Boolean)
      .join("\n\n"),
    reply:
      transformed ??
      [...calls.map((call) => `(It called ${call.name} with ${call.arguments}.)`), output.reply.text].join(
        "\n",
      ),
  };
  const grades: CaseGrade[] = [];
  for (const rubric of target.expect.rubric ?? []) {
    const reply = await askJudge(ask, { ...shown, rubric }, { step: "judge", model: judge });
    const score = readVerdict(reply);
    grades.push({
      name: "rubric",
      score,
      cause: score === 0 ? "rubric" : undefined,
      reason: `${rubric} The judge: ${reply.text.trim().slice(0, 400)}`,
    });
  }
  return grades;
}

/** Null when one is unknown, even if another fails: to keep only the failures would make a gap. */
function allPass(grades: readonly Grade[]): number | null {
  if (grades.some(({ score }) => score === null)) return null;
  return Number(grades.every(({ score }) => score === 1));
}

function detailsOf({ target, translation }: PosedCase, hasChecks = true): CaseFields {
  return {
    isUnchecked: isAllSkipped(target) || !hasChecks || undefined,
    fingerprint: shortHash([userTurns(target), target.expect]),
    expected: { ...target.expect, code: undefined, promptfoo: undefined },
    translation,
  };
}

/** Words of refusal are many more than a pack lists, so a judge decides where there is one. */
async function judgedRefusal(
  { reply }: Output,
  { input, ask }: Trial<PosedCase>,
  judge: ModelChoice,
  isWanted: boolean,
): Promise<Grade> {
  const shown = {
    request: userTurns(input.data.source).join("\n\n"),
    reply: reply.text,
    rubric: REFUSAL_RUBRIC,
  };
  const verdict = await askJudge(ask, shown, { step: "judge", model: judge });
  const refuses = readVerdict(verdict);
  return refusalGrade(
    isWanted,
    refuses === null ? null : refuses === 1,
    `The judge: ${verdict.text.trim().slice(0, 400)}`,
  );
}

/** The means of grading a team's cases. */
export interface Graders {
  grader: CaseGrader;
  judge?: ModelChoice;
  runner?: CodeRunner;
}

/** Without a judge, any reply in the right language would pass such a case. */
function needsJudgeAlone({ rubric, ...others }: Expect): boolean {
  return Boolean(rubric?.length) && Object.values(others).every((value) => value === undefined);
}

async function scoreCase(
  output: Output,
  trial: Trial<PosedCase>,
  { grader, judge, runner }: Graders,
): Promise<Scoring> {
  const posed = trial.input.data;
  const { expect } = posed.target;
  const { grades: builtIn, refuses, isUnread, locale, labels } = await grader.grade(posed, output);
  const team = await teamGrades(posed, output, grader.contextOf(posed), runner);
  const exact: Grade[] = [...team.grades, ...builtIn];
  const judged: Grade[] = judge ? await rubricGrades(output, trial, judge, team.transformed) : [];
  if (expect.refuses !== undefined) {
    const needsJudge = judge && output.reply.status !== "refused" && output.reply.text.trim();
    if (needsJudge) judged.push(await judgedRefusal(output, trial, judge, expect.refuses));
    else
      exact.push(refusalGrade(expect.refuses, refuses ?? (isSettledByChecks(expect, exact) ? false : null)));
  }
  const grades = withFailedPart([...exact, ...judged]);
  const isUnjudged =
    allPass(judged) === null || grades.some(({ name, score }) => name === "refuses" && score === null);
  const isOnlyUnread =
    isUnread && grades.every(({ name, score }) => score === 1 || name === "number" || name === "rubric");
  return {
    grades,
    score: allPass(grades),
    scores: { exact: allPass(exact), ...(judged.length > 0 && { judged: allPass(judged) }) },
    flags: isOnlyUnread ? ["unread"] : [],
    details: {
      ...detailsOf(posed, grades.length > 0 && (judge !== undefined || !needsJudgeAlone(expect))),
      label: labels && { expected: expect.label ?? "", named: labels },
      refuses: (refuses && expect.refuses === undefined) || undefined,
      ...locale,
      codeResults: team.codeResults.length > 0 ? team.codeResults : undefined,
      hidesReasoning: Boolean(expect.promptfoo && output.reply.reasoning) || undefined,
      isUnjudged: isUnjudged || undefined,
    } satisfies CaseFields,
  };
}

export function casesProbe(cases: Case<PosedCase>[], graders: Graders): Probe<PosedCase> {
  return {
    name: CASES_STAGE,
    cases: () => cases,
    ungraded: ({ input }) => ({ grades: [], details: detailsOf(input.data) }),
    scorers: [(output, trial) => scoreCase(output, trial, graders)],
  };
}
