import { InputError } from "../errors.js";
import { DEVICES } from "../models/local/devices.js";
import type { Price, Sampling } from "../models/model.js";
import {
  choice,
  codeOnly,
  count,
  grouped,
  local,
  model,
  number,
  type Option,
  type OptionsOf,
  path,
  points,
  repeatable,
  required,
  text,
  toggle,
  withFlag,
  wordList,
} from "../options/table.js";
import type { ProgressEvent } from "../progress.js";

/** A word of a command, in pieces, of which some name a file or folder. */
export type Word = (string | { path: string })[];

const RULES = ["published", "corrected"] as const;

/** `published` matches the numbers of each method's paper; `corrected` mends the method's defects. */
export type Rules = (typeof RULES)[number];

export const MODELS = required(
  withFlag(
    "model",
    repeatable(
      model("a model to test, such as openai:gpt-4o, local:Qwen/Qwen3-0.6B or a name from the config file"),
    ),
  ),
);

export const WATCH_OPTIONS = {
  signal: codeOnly<AbortSignal>("stops the work when it is aborted, and keeps every reply so far"),
  onProgress: codeOnly<(event: ProgressEvent) => void>(
    "is called as calls and downloads advance, and with each warning",
  ),
};

/** Of everything that writes a run folder. */
export const FOLDER_OPTIONS = grouped("Results", {
  out: required(local(path("dir", "the run folder, which gets the records and the report"))),
  invocation: codeOnly<Word[]>("the command that run.json records, which only the command line gives"),
  ...WATCH_OPTIONS,
});

export const PACKS = withFlag(
  "pack",
  repeatable(path("file", "a language pack of your own, which adds a language or replaces a built-in one")),
);

export const OUTPUT_OPTIONS = grouped("Results", {
  ...FOLDER_OPTIONS,
  rules: choice(
    "rules",
    RULES,
    "the rules to grade by: published matches the numbers of the method's paper, and corrected mends its known defects (default: corrected)",
  ),
  baseline: text("code", "the language that gaps are measured from (default: en)"),
  margin: points('the largest difference, in percentage points, that still counts as "no gap" (default: 5)'),
  packs: PACKS,
});

/** Of everything that measures a gap. */
export const GATE_OPTIONS = grouped("Gate", {
  within: points(
    "the launch gate: exit with 0 if every language is proven to lose fewer points than this, 1 if one is proven to lose more, and otherwise 3",
  ),
  maxGap: points("a looser gate: exit with 1 only if a language is proven to lose more points than this"),
});

export const LANGS = wordList(text("codes", "the languages to measure, such as en,es,ja"));

export const ITEM_OPTIONS = grouped("Items", {
  langs: LANGS,
  limit: count("use only this many items, drawn by --seed and the same in every language"),
  seed: number(
    "n",
    { isWhole: true },
    "the seed from which items are drawn and replies are sampled (default: 1)",
  ),
});

/** Each study has its own defaults for these. */
export const GENERATION_OPTIONS = grouped("Generation", {
  repeats: count("how many replies to ask for to each item (default: 1)"),
  seeds: wordList(
    number(
      "list",
      { isWhole: true },
      "sample one reply to every item with each of these seeds, and report the mean and deviation over them",
    ),
  ),
  system: text("text", "a system message to send with every item"),
  temperature: number("t", { least: 0 }, "the sampling temperature (default: 0, or 0.7 with --seeds)"),
  topP: number(
    "p",
    { above: 0, most: 1 },
    "sample from the likeliest tokens that together have this probability",
  ),
  topK: count("sample from this many of the likeliest tokens"),
  thinking: {
    ...toggle("turn a reasoning model's thinking on or off (default: the model's own setting)"),
    placeholder: "on|off",
  },
  maxTokens: count("the most tokens in a reply, reasoning included (default: 2048)"),
});

export const DEVICE = choice(
  "device",
  DEVICES,
  `the device that runs a local model, one of ${DEVICES.join(", ")} (default: cpu)`,
);

const PRICE: Option<Price, false> = {
  kind: "price",
  placeholder: "in,out",
  help: "the model's price in dollars per million input and output tokens, such as 2.5,10",
  isRequired: false,
};

const MAX_COST: Option<number, false> = {
  kind: "dollars",
  placeholder: "dollars",
  range: { least: 0 },
  help: "the most dollars that the run may spend, over all its restarts and shards; every model needs a price",
  isRequired: false,
};

/** `baseUrl`, `keyVariable` and `price` are those of the models that are given as plain `PROVIDER:NAME`. */
export const CALL_OPTIONS = {
  ...grouped("Calls", {
    device: DEVICE,
    fresh: toggle("ask for every reply again, even if it is in the cache"),
    reuse: toggle(
      "take your product's replies from the cache, although a gate or --cases would ask for them again",
    ),
    baseUrl: local(text("url", "the address of the model's server, in place of its provider's usual one")),
    keyVariable: local(text("name", "the environment variable that holds the key for the model's server")),
    concurrency: count("how many calls to make at once to each model (default: 16 for a server)"),
    retries: count("how often to retry a call after a temporary fault, such as a rate limit (default: 6)", 0),
    keepGoing: toggle("do not stop when a model's first calls all fail in the same way"),
    timeout: number(
      "seconds",
      { above: 0, most: 86_400 },
      "how many seconds to wait for a reply before trying again (default: 10 minutes, or longer for a long reply)",
    ),
    shard: text("i/n", 'run only part i of n, such as 2/8; "langgap merge" joins the parts'),
    replay: local(path("dir", "take every reply from this run folder, and call no model")),
  }),
  ...grouped("Money", {
    dryRun: toggle("print the calls, tokens and cost to expect, and make no call"),
    price: PRICE,
    maxCost: MAX_COST,
    batch: toggle(
      "use OpenAI's or Anthropic's batch API, which costs half as much and can take 24 hours a round",
    ),
  }),
};

/** Of everything that calls models. */
export const RUN_OPTIONS = { ...ITEM_OPTIONS, ...GENERATION_OPTIONS, ...CALL_OPTIONS, ...OUTPUT_OPTIONS };

export interface OutputOptions extends OptionsOf<typeof OUTPUT_OPTIONS> {}
export interface GateOptions extends OptionsOf<typeof GATE_OPTIONS> {}
export interface ItemOptions extends OptionsOf<typeof ITEM_OPTIONS> {}
export interface GenerationOptions extends OptionsOf<typeof GENERATION_OPTIONS> {}
export interface CallOptions extends OptionsOf<typeof CALL_OPTIONS> {}
/** The options that the studies which call models have in common. */
export interface RunOptions extends OptionsOf<typeof RUN_OPTIONS> {}

export const DEFAULT_SEED = 1;
export const DEFAULT_MARGIN = 5;
/** Seeds change nothing at temperature 0, so a study that is greedy by default samples when given them. */
const SEEDED_TEMPERATURE = 0.7;

/** How many replies each item gets, where the user has said. */
export function repeatsOf({ seeds, repeats }: GenerationOptions): number | undefined {
  if (!seeds) return repeats;
  if (seeds.length === 0 || new Set(seeds).size < seeds.length) {
    throw new InputError("--seeds must be different whole numbers, such as 32,42,52.");
  }
  if (repeats !== undefined && repeats !== seeds.length) {
    throw new InputError(`--repeats is ${repeats}, but --seeds lists ${seeds.length}. Give one of the two.`);
  }
  return seeds.length;
}

/** What `run.json` records of how replies were generated. */
export function generationSettings(options: RunOptions, defaults?: Sampling): GenerationOptions {
  const { seeds, system, thinking, topP, topK } = options;
  const { temperature, maxTokens } = defaults ? samplingFor(options, defaults) : options;
  return {
    repeats: repeatsOf(options) ?? (defaults && 1),
    seeds,
    system,
    thinking,
    temperature,
    topP,
    topK,
    maxTokens,
  };
}

/** The user's sampling settings over a study's defaults. A sampled repeat gets a seed of its own. */
export function samplingFor(options: RunOptions, defaults: Sampling, repeat = 0): Sampling {
  const usual = options.seeds && defaults.temperature === 0 ? SEEDED_TEMPERATURE : defaults.temperature;
  const temperature = options.temperature ?? usual;
  return {
    ...defaults,
    maxTokens: options.maxTokens ?? defaults.maxTokens,
    temperature,
    topP: options.topP ?? defaults.topP,
    topK: options.topK ?? defaults.topK,
    seed:
      temperature === 0
        ? undefined
        : (options.seeds?.[repeat] ?? defaults.seed ?? (options.seed ?? DEFAULT_SEED) + repeat),
  };
}
