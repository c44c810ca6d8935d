import { InputError } from "../errors.js";
import { malformedCallIn } from "../models/tool-format.js";
import { assignCauses } from "../runs/faults.js";
import type { Grade, ItemKey, ItemRecord, Job, Scored } from "../runs/records.js";
import { completeRecord } from "../runs/records.js";
import type { Run } from "../runs/run.js";
import { mean } from "../stats/descriptive.js";
import { JobCalls, nameSteps } from "./job-calls.js";
import type { Output, Probe, Remedy, Scoring, Setup } from "./probe.js";
import { chat, withOwnHistory } from "./solvers.js";

function itemKey(probe: string, { input, repeat }: Setup, remedy?: Remedy): ItemKey {
  const { id, language, suite = probe, cluster = id, condition } = input;
  return { suite, id, language, condition: { ...condition, ...remedy?.condition }, repeat, cluster };
}

function checkScore(score: number | null, name: string, { id }: ItemRecord): void {
  if (score !== null && !(score >= 0 && score <= 1))
    throw new InputError(`A scorer gave ${score} for "${name}" on ${id}. A score is from 0 to 1, or null.`);
}

/** Writes what the scorers found into a reply's record. */
export function addGrades(record: ItemRecord, scorings: readonly Scoring[], usualCause?: string): void {
  const grades: Grade[] = [];
  const flags: string[] = [];
  for (const scoring of scorings) {
    grades.push(...scoring.grades);
    flags.push(...(scoring.flags ?? []));
    Object.assign(record, scoring.details);
  }
  for (const { name, score } of grades) checkScore(score, name, record);
  for (const { score = null } of scorings) checkScore(score, "score", record);
  const isScored = grades.length > 0 && grades.every(({ score }) => score !== null);
  const meanScore = isScored ? mean(grades.map(({ score }) => Number(score))) : null;
  const stated = scorings.findLast(({ score }) => score !== undefined)?.score;
  record.score = stated === undefined ? meanScore : stated;
  record.scores =
    scorings.findLast(({ scores }) => scores)?.scores ??
    Object.fromEntries(grades.map(({ name, score }) => [name, score]));
  record.grades = grades;
  if (flags.length > 0) record.flags = flags;
  assignCauses(record, usualCause);
}

/** A malformed call fails its case whatever the scorers check, and is the cause of all that they found wanting. */
function withMalformedCall(scorings: Scoring[], output: Output | undefined): Scoring[] {
  const account = output && malformedCallIn(output.request, output.reply);
  if (!account) return scorings;
  const cause = "malformed call";
  const blamed = scorings.map((scoring) => ({
    ...scoring,
    flags: undefined,
    scores: scoring.scores && Object.fromEntries(Object.keys(scoring.scores).map((name) => [name, 0])),
    grades: scoring.grades.map((grade) => (grade.score === 1 ? grade : { ...grade, cause })),
  }));
  const reason = `wrote a call that could not be read: ${account}`;
  return [...blamed, { grades: [{ name: "readable call", score: 0, cause, reason }], score: 0 }];
}

/** Solves and scores one case. Every call leaves a record, and the tested model's last one has the grades. */
export function trialJob<Data>(
  run: Run,
  probe: Probe<Data>,
  setup: Setup<Data>,
  remedy?: Remedy,
): Job<object> {
  const { name, stage = name, solver: given = chat, scorers } = probe;
  const solver = setup.model.application?.takesMessages === false ? withOwnHistory(given) : given;
  const item = itemKey(name, setup, remedy);
  const unscored = (): Scored & { probe: string } => ({ score: null, scores: {}, probe: name });
  return {
    item,
    async perform(perform) {
      const calls = new JobCalls(run, perform, stage, {
        item,
        model: setup.model,
        score: unscored,
      });
      // Written out, since spreading is slow for something that is made for every item.
      const { input, model, repeat, options, registry, sampling } = setup;
      const trial = { input, model, repeat, options, registry, sampling, ask: calls.ask };
      const output = await calls.converse(() => (remedy ? remedy.wrap(solver) : solver)(trial));
      const scorings: Scoring[] = [];
      for (const scorer of scorers) {
        const scoring = output && (await calls.attempt(() => scorer(output, trial)));
        if (scoring) scorings.push(scoring);
      }

      const made = await calls.made();
      const records = made.map(({ result }) => result.record);
      const [first] = records;
      if (!first) throw new TypeError(`The solver of ${name} made no call.`);
      const lastTurn = made.findLast(({ step }) => step === undefined);
      // A helper's failure can stop a conversation after a sound turn, which must not pass for its last.
      const wasInterrupted = !output && lastTurn?.result.reply !== undefined;
      const graded = wasInterrupted ? undefined : lastTurn;
      nameSteps(
        stage,
        made.filter((call) => call !== graded),
      );
      const record: ItemRecord =
        graded?.result.record ??
        completeRecord(first.study, {
          stage,
          ...item,
          model: setup.model.label,
          status: "failed",
          ...unscored(),
        });
      if (!graded) records.push(record);
      if (calls.stoppedBy) record.error ??= calls.stoppedBy.message;
      record.tags = setup.input.tags;
      record.stratum = setup.input.stratum;
      addGrades(
        record,
        calls.stoppedBy ? [probe.ungraded?.(setup) ?? { grades: [] }] : withMalformedCall(scorings, output),
        probe.cause,
      );
      return records;
    },
  };
}
