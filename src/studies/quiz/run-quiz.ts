import { InputError } from "../../errors.js";
import { performProbes } from "../../eval/run-probes.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED, generationSettings } from "../../runs/options.js";
import { conclude } from "./conclude.js";
import type { QuizOptions } from "./options.js";
import { QUIZ_OPTIONS } from "./options.js";
import { quizProbe } from "./probe.js";
import type { QuizResults, QuizSettings } from "./results.js";
import { baselineOf, loadSets } from "./sets.js";

function checkQuizOptions(options: QuizOptions): void {
  checkOptions(QUIZ_OPTIONS, options);
  if (options.examples && !options.shots)
    throw new InputError("--examples needs --shots, such as --shots 5.");
}

/**
 * Scores models on multiple-choice sets, and tests the differences between the sets on their shared items.
 * The command is `langgap quiz`.
 */
export async function runQuiz(options: QuizOptions): Promise<Summary<QuizResults>> {
  checkQuizOptions(options);
  const loaded = await loadSets(options);
  const { sets, split, data, leftOut } = loaded;
  const baseline = baselineOf(sets, options.baseline);
  const { shots = 0, subjects, limit, seed = DEFAULT_SEED, method } = options;
  const settings: QuizSettings = {
    sets: sets.map(({ name }) => name),
    baselineSet: baseline.name,
    split,
    shots,
    subjects,
    limit,
    seed,
    method,
    leftOut,
    ...generationSettings(options),
  };
  const probes = [quizProbe(loaded, settings)];
  const folder = await performProbes({ study: "quiz", settings, data, gate: options }, probes, {
    ...options,
    baseline: baseline.language,
  });
  return publish(folder, await conclude(folder));
}
