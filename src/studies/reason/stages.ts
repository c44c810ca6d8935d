import { itemAt, range } from "../../collections.js";
import { conversation, type Model } from "../../models/model.js";
import type { ItemRecord, Stage, Task } from "../../runs/records.js";
import type { Run } from "../../runs/run.js";
import { Grader } from "./grading/grader.js";
import { type StageOptions, seedsOf } from "./options.js";
import { frameOf } from "./prefill.js";
import type { PosedProblem, ProblemSet } from "./problem-set.js";
import { type Part, type ReasonFields, STAGES } from "./records.js";
import { Solver } from "./solver.js";
import { extractorPrompt, problemTranslationPrompt, statementOf } from "./wording.js";

const TRANSLATION_TOKENS = 8192;
const EXTRACTION_TOKENS = 128;

type Watch = (record: ItemRecord & ReasonFields) => void;

/** What the stages share. */
interface Context {
  problems: readonly PosedProblem[];
  solvers: readonly Solver[];
  options: StageOptions;
  watch: Watch;
}

/** The study as rounds of stages. The stages of a round need only the records of the rounds before it. */
export type Rounds = (() => Stage<object>[])[];

function keyOf({ id, language }: { id: string; language: string }): string {
  return `${id}\n${language}`;
}

function solvingStage(
  name: string,
  { problems, solvers, options, watch }: Context,
  tasksFor: (problem: PosedProblem, solver: Solver) => Task<ReasonFields>[],
): Stage<ReasonFields> {
  function* tasks(): Generator<Task<ReasonFields>> {
    for (const problem of problems) for (const solver of solvers) yield* tasksFor(problem, solver);
  }
  return {
    name,
    total: problems.length * solvers.length * seedsOf(options).length,
    tasks: tasks(),
    onRecord: watch,
  };
}

/** The plain question, and then the same with its English version. */
function prefillRounds(context: Context): Rounds {
  const { solvers, options } = context;
  const thinkingLead = new Map<string, number>();
  const watch: Watch = (record) => {
    const { model, status, reasoning } = record;
    if (status !== "failed") thinkingLead.set(model, (thinkingLead.get(model) ?? 0) + (reasoning ? 1 : -1));
    context.watch(record);
  };
  return [
    () => [
      solvingStage(STAGES.plain, { ...context, watch }, (problem, solver) => solver.tasks(problem, "none")),
    ],
    () => {
      for (const solver of solvers)
        if ((thinkingLead.get(solver.model.label) ?? 0) > 0) solver.noteThinking();
      const aided = solvers.filter(({ placement }) => placement !== "user" || options.userTurn);
      if (options.baseOnly || aided.length === 0) return [];
      return [
        solvingStage(STAGES.prefixed, { ...context, solvers: aided }, (problem, solver) =>
          solver.tasks(problem, "original", statementOf(problem.english)),
        ),
      ];
    },
  ];
}

/** The translation into English, and then the question with it. */
function remedyRounds(context: Context, translator: Model | undefined): Rounds {
  const { solvers, options } = context;
  const problems = context.problems.filter(({ language }) => language !== "en");
  const translators = translator ? [translator] : solvers.map(({ model }) => model);
  const sampling = { temperature: 0, maxTokens: options.maxTokens ?? TRANSLATION_TOKENS };
  const translations = new Map<string, ItemRecord>();
  const translating: Stage<object> = {
    name: STAGES.translation,
    total: problems.length * translators.length,
    tasks: problems.flatMap((problem) =>
      translators.map((model): Task<object> => {
        const { suite, id, language, cluster } = problem;
        const messages = conversation(problemTranslationPrompt(problem));
        return {
          item: { suite, id, language, condition: {}, repeat: 0, cluster },
          model,
          request: { kind: "chat", messages, sampling, thinking: model.complete ? false : undefined },
          score: () => ({ score: null, scores: {} }),
        };
      }),
    ),
    onRecord: (record) => translations.set(`${keyOf(record)}\n${record.model}`, record),
  };
  const solving = solvingStage(STAGES.remedy, { ...context, problems }, (problem, solver) => {
    const translation = translations.get(`${keyOf(problem)}\n${(translator ?? solver.model).label}`);
    if (!translation || translation.status === "failed") return [];
    const { status, response, usage } = translation;
    const english = (status === "answered" && response?.trim()) || undefined;
    const translationTokens = usage && usage.inputTokens + usage.outputTokens;
    return solver.tasks(problem, "translation", english, {
      translationTokens,
      untranslated: !english || undefined,
    });
  });
  return [() => [translating], () => [solving]];
}

/** Joins rounds side by side: the first of each, then the second of each. */
export function alongside(...all: Rounds[]): Rounds {
  const longest = Math.max(...all.map(({ length }) => length));
  return range(longest).map((index) => () => all.flatMap((rounds) => rounds[index]?.() ?? []));
}

export async function performRounds(run: Run, rounds: Rounds): Promise<void> {
  for (const round of rounds) await run.stages(round());
}

/** A task for each finished text of a record in which no answer was found. */
function extractionTasks(
  record: ItemRecord & ReasonFields,
  problem: PosedProblem,
  extractor: Model,
  grader: Grader,
): Task<object>[] {
  const { suite, id, language, repeat, cluster, model, status, scores, found = {} } = record;
  const texts: [Part, string | null][] = [
    ["response", record.response],
    ["trace", record.reasoning ?? record.response],
  ];
  return texts.flatMap(([part, text]): Task<object>[] => {
    const isFound = found[part] !== undefined && found[part].method !== "guess";
    if (status !== "answered" || scores[part] === null || isFound || !text?.trim()) return [];
    const messages = conversation(extractorPrompt(problem, text));
    const sampling = { temperature: 0, maxTokens: EXTRACTION_TOKENS };
    return [
      {
        item: { suite, id, language, condition: { ...record.condition, of: model, part }, repeat, cluster },
        model: extractor,
        request: { kind: "chat", messages, sampling, thinking: extractor.complete ? false : undefined },
        score: (reply) => ({
          scores: {},
          ...(reply ? grader.gradeExtraction(problem, reply.text) : { score: null }),
        }),
      },
    ];
  });
}

/** The study's stages for an open run. `diagnose` reads the records that they write. */
export async function reasonRounds(
  run: Run,
  models: readonly Model[],
  { problems, english }: ProblemSet,
  options: StageOptions,
): Promise<Rounds> {
  const [translator] = options.translator ? await run.open([options.translator]) : [];
  const [extractor] = options.extractor ? await run.open([options.extractor]) : [];
  const grader = await Grader.open(english, options.rules ?? "corrected");
  const solvers: Solver[] = [];
  for (const model of models) {
    const frame = await frameOf(model, options);
    if (typeof frame === "string" && model.complete && !options.baseOnly) {
      options.onProgress?.({ type: "warning", message: `${model.label} cannot be prefilled. ${frame}` });
    }
    solvers.push(
      new Solver({ model, frame: typeof frame === "string" ? undefined : frame, grader, english, options }),
    );
  }

  const places = new Map(problems.map((problem, index) => [keyOf(problem), index]));
  const unread: Task<object>[][] = problems.map(() => []);
  const watch: Watch = (record) => {
    const place = places.get(keyOf(record)) ?? -1;
    if (extractor)
      itemAt(unread, place).push(...extractionTasks(record, itemAt(problems, place), extractor, grader));
  };
  const context = { problems, solvers, options, watch };
  const extraction = (): Stage<object>[] => {
    const tasks = unread.flat();
    return tasks.length > 0 ? [{ name: STAGES.extraction, total: tasks.length, tasks }] : [];
  };
  const remedy = options.remedy || translator ? remedyRounds(context, translator) : [];
  return [...alongside(prefillRounds(context), remedy), extraction];
}
