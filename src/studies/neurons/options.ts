import {
  choice,
  count,
  grouped,
  number,
  type OptionsOf,
  path,
  repeatable,
  required,
  reworded,
  text,
  toggle,
  withOtherForms,
  wordList,
} from "../../options/table.js";
import { DEVICE, FOLDER_OPTIONS, LANGS, MODELS, OUTPUT_OPTIONS, PACKS } from "../../runs/options.js";
import type { TextSource } from "./corpus.js";

const SUBJECT_OPTIONS = {
  models: {
    ...reworded(
      MODELS,
      "the model to look into, as local: and then a Hugging Face id or a checkpoint's folder",
    ),
    placeholder: "local:name",
  },
  device: DEVICE,
  langs: LANGS,
  seed: number("n", { isWhole: true }, "the seed from which the sample is drawn (default: 1)"),
};

/** A program may also give the texts themselves, by language. */
const TEXTS = withOtherForms<TextSource>(
  repeatable(
    path(
      "source",
      "the texts to read: flores, lang-neuron, a folder, or a file given as ja.txt or ja=FILE (default: flores)",
    ),
  ),
);
const REPEATS = count(
  "how many random sets of neurons to switch off as each language's control (default: 1)",
);
const SHARE = { above: 0, most: 1 };

const RATE_OPTIONS = grouped("Filter", {
  topRate: number("share", SHARE, "the share of all neurons to select (default: 0.01)"),
  filterRate: number(
    "quantile",
    SHARE,
    "the quantile of activity that a neuron must pass in some language to be eligible (default: 0.95)",
  ),
  activationBar: number(
    "quantile",
    SHARE,
    "the quantile of activity that a selected neuron must pass in a language to belong to it (default: 0.95)",
  ),
});

const REVIEW_OPTIONS = {
  data: repeatable(
    path(
      "file",
      "a table of product or film reviews, as FILE or ja=FILE; Korean and Indonesian ones are downloaded",
    ),
  ),
  labels: choice(
    "language",
    ["english", "native"],
    "the language of the class labels: english or native (default: english)",
  ),
  packs: PACKS,
};

/** There is no gap here, so no baseline or margin. */
const RESULT_OPTIONS = { ...FOLDER_OPTIONS, rules: OUTPUT_OPTIONS.rules };

export const NEURONS_OPTIONS = {
  ...SUBJECT_OPTIONS,
  limit: count("how many texts to count on in each language (default: 500)"),
  texts: TEXTS,
  ...RATE_OPTIONS,
  ...grouped("Tests", {
    ablate: toggle("also switch each language's neurons off, and measure the effect"),
    overlap: wordList(
      text(
        "codes",
        "also compare the neurons that English and native instructions activate, on reviews in these languages",
      ),
    ),
    testLimit: count(
      "how many items --ablate and --overlap use in each language (default: 50 texts and 100 reviews)",
    ),
    repeats: REPEATS,
    ...REVIEW_OPTIONS,
  }),
  ...RESULT_OPTIONS,
};

export const COUNT_OPTIONS = {
  ...SUBJECT_OPTIONS,
  limit: count("how many texts to count on in each language (default: 500)"),
  texts: TEXTS,
  shard: text("i/n", "count only part i of n, such as 2/8; neurons identify adds the parts up"),
  ...RESULT_OPTIONS,
};

export const IDENTIFY_OPTIONS = {
  counts: required(repeatable(path("path", "a file of counts, or a run folder of neurons count"))),
  langs: reworded(LANGS, "compare only these languages"),
  ...RATE_OPTIONS,
  ...RESULT_OPTIONS,
};

export const ABLATE_OPTIONS = {
  neurons: required(path("path", "the neurons to switch off, as neurons.json or its folder")),
  ...SUBJECT_OPTIONS,
  limit: count(
    "how many texts to read in each language, leaving out those that were counted on (default: 50)",
  ),
  texts: TEXTS,
  repeats: REPEATS,
  ...RESULT_OPTIONS,
};

export const OVERLAP_OPTIONS = {
  neurons: path(
    "path",
    "neurons.json or its folder, to report also what share of each language's neurons is active",
  ),
  ...SUBJECT_OPTIONS,
  limit: count("how many reviews to read in each language (default: 100)"),
  ...REVIEW_OPTIONS,
  ...RESULT_OPTIONS,
};

/** The options of `runNeurons`. */
export interface NeuronsOptions extends OptionsOf<typeof NEURONS_OPTIONS> {}
export interface CountOptions extends OptionsOf<typeof COUNT_OPTIONS> {}
export interface IdentifyOptions extends OptionsOf<typeof IDENTIFY_OPTIONS> {}
export interface AblateOptions extends OptionsOf<typeof ABLATE_OPTIONS> {}
export interface OverlapOptions extends OptionsOf<typeof OVERLAP_OPTIONS> {}
export interface ReviewOptions extends OptionsOf<typeof REVIEW_OPTIONS> {}
export type SubjectOptions = Omit<OverlapOptions, "neurons" | "data" | "labels">;
