import { range } from "../../collections.js";
import {
  choice,
  count,
  grouped,
  model,
  number,
  type OptionsOf,
  path,
  repeatable,
  required,
  reworded,
  text,
  toggle,
  withDefault,
  withFlag,
  without,
  wordList,
} from "../../options/table.js";
import type { RunOptions } from "../../runs/options.js";
import { GATE_OPTIONS, LANGS, MODELS, OUTPUT_OPTIONS, RUN_OPTIONS, repeatsOf } from "../../runs/options.js";

export const REASON_SAMPLING = { temperature: 0.6, topP: 0.95, topK: 50, maxTokens: 32_768 };

const DETECTOR_NAMES = [
  "monitor",
  "self-reflection",
  "mean-confidence",
  "least-confidence",
  "input-likelihood",
  "prober",
] as const;
export type DetectorName = (typeof DETECTOR_NAMES)[number];

export const WEIGHTINGS = ["none", "hard", "soft"] as const;

const PROBLEM_OPTIONS = {
  suite: path(
    "suite",
    "the problems to ask: builtin, polymath, mmlu-prox-lite, mgsm, or your own file or folder (default: builtin)",
  ),
  levels: wordList(text("levels", "the difficulty levels of PolyMath to ask (default: low,medium,high)")),
  subjects: wordList(text("names", "the subjects to ask, or all (default: MMLU-ProX's five STEM subjects)")),
};

const CONDITION_OPTIONS = grouped("Conditions", {
  baseOnly: toggle("measure the gap alone, without its cause"),
  remedy: toggle("also try translating the question into English first"),
  translator: model(
    "the model that translates for --remedy, which this turns on (default: the tested model)",
  ),
  userTurn: toggle(
    "put the English question in the user's message, where a provider cannot start the model's thinking with it",
  ),
  englishInstruction: toggle("word the instruction in English, whatever the problem's language"),
  extractor: model("a model that finds the answer in replies where langgap's own reader cannot"),
});

const SAMPLING_OPTIONS = {
  temperature: withDefault(RUN_OPTIONS.temperature, `${REASON_SAMPLING.temperature}`),
  topP: withDefault(RUN_OPTIONS.topP, `${REASON_SAMPLING.topP}`),
  topK: withDefault(RUN_OPTIONS.topK, `${REASON_SAMPLING.topK}`),
  maxTokens: withDefault(RUN_OPTIONS.maxTokens, `${REASON_SAMPLING.maxTokens}`),
};

const SEEDED_RUN_OPTIONS = {
  ...RUN_OPTIONS,
  ...SAMPLING_OPTIONS,
  langs: withDefault(LANGS, "those of en,de,es,ar,ja,ko,th,bn,sw,te that the suite has"),
  limit: withDefault(RUN_OPTIONS.limit, "100 in the built-in suite, and all of another"),
  repeats: withDefault(RUN_OPTIONS.repeats, "3, or 1 at temperature 0"),
  seeds: withDefault(RUN_OPTIONS.seeds, "32,42,52"),
};

export const REASON_OPTIONS = {
  models: MODELS,
  ...PROBLEM_OPTIONS,
  ...CONDITION_OPTIONS,
  ...GATE_OPTIONS,
  ...SEEDED_RUN_OPTIONS,
};

export const DETECTION_OPTIONS = {
  models: MODELS,
  ...PROBLEM_OPTIONS,
  ...grouped("Detectors", {
    detectors: wordList<string>(
      choice(
        "names",
        DETECTOR_NAMES,
        `the ways of detecting a misunderstanding to compare: ${DETECTOR_NAMES.join(", ")} (default: all that the provider allows)`,
      ),
    ),
    monitor: model(
      "the model that reads each reasoning trace for signs of misunderstanding (default: the tested model)",
    ),
    translator: model("the model that translates the problems into English (default: the tested model)"),
  }),
  englishInstruction: CONDITION_OPTIONS.englishInstruction,
  extractor: CONDITION_OPTIONS.extractor,
  ...SEEDED_RUN_OPTIONS,
};

export const SCORE_REASON_OPTIONS = {
  responses: required(
    repeatable(
      path(
        "path",
        "a table with the columns id, language, response and answer, one of the paper's result files, or a folder of either",
      ),
    ),
  ),
  suite: path(
    "suite",
    "where to find the right answers if the rows lack them: polymath, mmlu-prox-lite, mgsm, or a file or folder",
  ),
  langs: reworded(LANGS, "read only the baseline and these languages, such as ja,sw"),
  ...GATE_OPTIONS,
  ...OUTPUT_OPTIONS,
};

const RUNS = repeatable(
  path("path", "a run folder, one of the paper's result files, or a folder that holds either"),
);

export const AGGREGATE_OPTIONS = { runs: required(RUNS), ...OUTPUT_OPTIONS };

export const ATTRIBUTE_OPTIONS = {
  runs: RUNS,
  mean: path("file", "a file of means, such as multilingual_reasoning_mean.json, to read in place of --runs"),
  std: path("file", "the file of deviations that goes with --mean, such as multilingual_reasoning_std.json"),
  n: count("the number of seeds behind the figures in --mean"),
  significantOnly: toggle("keep only the languages that differ from the baseline by Welch's test"),
  weighting: choice(
    "kind",
    WEIGHTINGS,
    "how to discount uncertain effects: none, hard to drop those that are not significant, or soft to multiply each by 1 - p (default: none)",
  ),
  alpha: number(
    "p",
    { above: 0, below: 1 },
    "the significance level for --significant-only and --weighting (default: 0.05)",
  ),
  ...OUTPUT_OPTIONS,
};

export const TRANSLATION_QUALITY_OPTIONS = {
  models: withFlag(
    "model",
    repeatable(
      model("a model whose translations are marked; without one, only the results in --runs are correlated"),
    ),
  ),
  judge: model("the model that marks the translations out of 100"),
  flores: path("dir", "a local copy of FLORES-200, in place of the download"),
  runs: reworded(RUNS, "the reasoning results and translation_eval_*.json files to correlate"),
  dataset: text(
    "name",
    "the dataset whose reasoning scores are correlated with the marks (default: the only one, or Polymath-Low)",
  ),
  ...without(RUN_OPTIONS, "repeats", "seeds"),
  ...SAMPLING_OPTIONS,
  limit: reworded(RUN_OPTIONS.limit, "how many sentences to translate, from the first (default: 100)"),
  seed: reworded(RUN_OPTIONS.seed, "the seed for sampling (default: 42)"),
};

/** The options of `runReason`. */
export interface ReasonOptions extends OptionsOf<typeof REASON_OPTIONS> {}
/** The options of `runDetection`. */
export interface DetectionOptions extends OptionsOf<typeof DETECTION_OPTIONS> {}
/** The options of `scoreReason`. */
export interface ScoreReasonOptions extends OptionsOf<typeof SCORE_REASON_OPTIONS> {}
/** The options of `aggregateReason`. */
export interface AggregateOptions extends OptionsOf<typeof AGGREGATE_OPTIONS> {}
/** The options of `attributeReason`. */
export interface AttributeOptions extends OptionsOf<typeof ATTRIBUTE_OPTIONS> {}
/** The options of `runTranslationQuality`. */
export interface TranslationQualityOptions extends OptionsOf<typeof TRANSLATION_QUALITY_OPTIONS> {}

/** What reading the problems depends on. */
export interface ProblemOptions extends Omit<RunOptions, "out">, OptionsOf<typeof PROBLEM_OPTIONS> {}

/** What asking them depends on. */
export interface StageOptions extends RunOptions, OptionsOf<typeof CONDITION_OPTIONS> {}

/** By default 32, 42 and 52, or as many of that series as `repeats`. */
export function seedsOf(options: StageOptions): number[] {
  const count = repeatsOf(options) ?? (options.temperature === 0 ? 1 : 3);
  return options.seeds ?? range(count).map((repeat) => 32 + 10 * repeat);
}
