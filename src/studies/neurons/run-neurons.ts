import { InputError } from "../../errors.js";
import { languageCode } from "../../language/codes.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED, type OutputOptions } from "../../runs/options.js";
import type { ItemRecord } from "../../runs/records.js";
import { type Plan, Run } from "../../runs/run.js";
import { requireRoom } from "../../runs/save-run.js";
import { ablate, DEFAULT_ABLATION_LIMIT, heldOutTexts } from "./ablation.js";
import { readAllCounts } from "./adding-up.js";
import { conclude, type NeuronsResults, type NeuronsSettings } from "./conclude.js";
import { loadCorpus } from "./corpus.js";
import { countLanguages, DEFAULT_COUNT_LIMIT, textsToCount } from "./counting.js";
import { lapeRates, requireSeveralLanguages } from "./lape.js";
import type { Identified } from "./neuron-sets.js";
import { identify, NEURONS_FILE, readNeuronSets, writeNeurons } from "./neuron-sets.js";
import type {
  AblateOptions,
  CountOptions,
  IdentifyOptions,
  NeuronsOptions,
  OverlapOptions,
} from "./options.js";
import {
  ABLATE_OPTIONS,
  COUNT_OPTIONS,
  IDENTIFY_OPTIONS,
  NEURONS_OPTIONS,
  OVERLAP_OPTIONS,
} from "./options.js";
import { measureOverlap } from "./overlap.js";
import { DEFAULT_OVERLAP_LIMIT, reviewPairs } from "./review-pairs.js";
import { Subject } from "./subject.js";

type NeuronsSummary = Summary<NeuronsResults>;

/** Writes the run folder and its report. */
async function finish(
  { settings, identified, ...sources }: Omit<Plan<NeuronsSettings>, "study"> & { identified?: Identified },
  records: readonly ItemRecord[],
  { out, rules, signal }: OutputOptions,
  subject?: Subject,
): Promise<NeuronsSummary> {
  const common = subject && {
    seed: subject.options.seed ?? DEFAULT_SEED,
    device: subject.options.device ?? "cpu",
  };
  const files = identified && [NEURONS_FILE];
  const plan = { study: "neurons", settings: { ...common, ...settings }, files, inherits: true, ...sources };
  const folder = await Run.perform<NeuronsSettings>(plan, { out, rules, signal }, async (run) => {
    if (subject) await run.open([subject.model]);
    for (const record of records) run.add(record);
  });
  if (identified) await writeNeurons(out, identified);
  return publish(folder, await conclude(folder));
}

/** Counts how often each neuron is active on each language's text. The command is `langgap neurons count`. */
export async function countNeurons(options: CountOptions): Promise<NeuronsSummary> {
  checkOptions(COUNT_OPTIONS, options);
  return Subject.study(options, async (subject) => {
    const { limit = DEFAULT_COUNT_LIMIT, shard } = options;
    const corpus = await loadCorpus(options);
    const { records } = await countLanguages(textsToCount(corpus, subject, shard), subject);
    return finish({ settings: { count: { limit, shard } }, data: corpus.data }, records, options, subject);
  });
}

/** Selects each language's neurons from saved counts, with no model. The command is `langgap neurons identify`. */
export async function identifyNeurons(options: IdentifyOptions): Promise<NeuronsSummary> {
  checkOptions(IDENTIFY_OPTIONS, options);
  const rates = lapeRates(options);
  const { counts, data } = await readAllCounts(options.counts, options.langs?.map(languageCode));
  return finish({ settings: { identify: rates }, data, identified: identify(counts, rates) }, [], options);
}

/**
 * Switches off each language's neurons, and measures the perplexity of every language. The command is
 * `langgap neurons ablate`.
 */
export async function ablateNeurons(options: AblateOptions): Promise<NeuronsSummary> {
  checkOptions(ABLATE_OPTIONS, options);
  return Subject.study(options, async (subject) => {
    const { limit = DEFAULT_ABLATION_LIMIT, repeats = 1 } = options;
    const sets = await readNeuronSets(options.neurons, subject.network);
    const corpus = await loadCorpus({ ...options, langs: options.langs ?? Object.keys(sets.neurons) });
    const records = await ablate(
      heldOutTexts(corpus, sets.countedTexts, limit, subject),
      sets,
      repeats,
      subject,
    );
    const settings = { ablate: { limit, repeats, heldOut: sets.countedTexts !== undefined } };
    return finish({ settings, data: [sets.file, ...corpus.data] }, records, options, subject);
  });
}

/**
 * Compares the neurons that an English and a native instruction activate on the same reviews. The command is
 * `langgap neurons overlap`.
 */
export async function overlapNeurons(options: OverlapOptions): Promise<NeuronsSummary> {
  checkOptions(OVERLAP_OPTIONS, options);
  return Subject.study(options, async (subject) => {
    const { limit = DEFAULT_OVERLAP_LIMIT, labels = "english", langs = [] } = options;
    const sets = options.neurons ? await readNeuronSets(options.neurons, subject.network) : undefined;
    const reviews = await reviewPairs(langs, { ...options, limit }, subject);
    const records = await measureOverlap(reviews, sets?.neurons ?? {}, subject);
    const data = [...(sets ? [sets.file] : []), ...reviews.data];
    return finish(
      { settings: { overlap: { limit, labels } }, data, packs: reviews.packs },
      records,
      options,
      subject,
    );
  });
}

/**
 * Counts activations and selects each language's neurons, then tests them if asked. All input is checked
 * before any text is read. The command is `langgap neurons run`.
 */
export async function runNeurons(options: NeuronsOptions): Promise<NeuronsSummary> {
  checkOptions(NEURONS_OPTIONS, options);
  return Subject.study(options, async (subject) => {
    const { limit = DEFAULT_COUNT_LIMIT, testLimit, repeats = 1, labels = "english" } = options;
    if (options.data && !options.overlap)
      throw new InputError("--data is for --overlap. Pass text to count as --texts.");
    const rates = lapeRates(options);
    const corpus = await loadCorpus(options);
    requireSeveralLanguages([...corpus.texts.keys()]);
    const texts = textsToCount(corpus, subject);
    const hashes = [...texts.values()].flat().map(({ hash }) => hash);
    const ablation = { limit: testLimit ?? DEFAULT_ABLATION_LIMIT, repeats, heldOut: true };
    const heldOut = options.ablate ? heldOutTexts(corpus, hashes, ablation.limit, subject) : undefined;
    const overlap = { limit: testLimit ?? DEFAULT_OVERLAP_LIMIT, labels };
    const reviews =
      options.overlap && (await reviewPairs(options.overlap, { ...options, ...overlap }, subject));

    await requireRoom(options.out, { writes: [NEURONS_FILE] });

    const counting = await countLanguages(texts, subject);
    const sets = identify(counting.counts, rates);
    const records = [
      ...counting.records,
      ...(reviews ? await measureOverlap(reviews, sets.neurons, subject) : []),
      ...(heldOut ? await ablate(heldOut, sets, repeats, subject) : []),
    ];
    const settings = {
      count: { limit },
      identify: rates,
      ablate: heldOut && ablation,
      overlap: reviews && overlap,
    };
    const data = [...corpus.data, ...(reviews?.data ?? [])];
    return finish({ settings, data, packs: reviews?.packs, identified: sets }, records, options, subject);
  });
}
