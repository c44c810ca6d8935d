import { groupsOf, unique } from "../../../collections.js";
import type { DataFile } from "../../../data/datasets.js";
import { readFlores } from "../../../data/flores.js";
import { InputError } from "../../../errors.js";
import { chatRequest, mapCalls } from "../../../eval/map-calls.js";
import { languageCode, languageName } from "../../../language/codes.js";
import type { Model } from "../../../models/model.js";
import { labelOf } from "../../../models/model-spec.js";
import { checkOptions } from "../../../options/check.js";
import type { Summary } from "../../../report/findings.js";
import { publish } from "../../../report/publish.js";
import { type RunOptions, samplingFor } from "../../../runs/options.js";
import { openOne, Run } from "../../../runs/run.js";
import type { TranslationQualityOptions } from "../options.js";
import { REASON_SAMPLING, TRANSLATION_QUALITY_OPTIONS } from "../options.js";
import { PAPER_LANGUAGES } from "../problem-sources.js";
import { filesUnder, refuseToReplace } from "../tables/result-sources.js";
import {
  concludeTranslation,
  type TranslationResults,
  type TranslationSettings,
} from "./conclude-translation.js";
import { readEarlier } from "./correlation.js";
import type { Marked } from "./judge.js";
import { markTranslations } from "./judge.js";
import { qualityFile, writeQualityFiles } from "./quality-files.js";
import { TRANSLATE_STAGE, type TranslationFields } from "./segments.js";

const PAPER_SENTENCES = 100;
const PAPER_SEED = 42;

interface Sentence extends Omit<TranslationFields, "translation"> {
  id: string;
  language: string;
}

function translationPrompt(language: string, text: string): string {
  return (
    `Act as a translator from ${languageName(language)} into English. Carry over the meaning, the tone and every name. ` +
    `Reply with the English text and nothing else.\n\n${text}`
  );
}

/** The first sentences, as in the paper, with each one's languages together. */
async function readSentences(
  options: TranslationQualityOptions,
): Promise<{ sentences: Sentence[]; files: DataFile[] }> {
  const { langs = PAPER_LANGUAGES, limit = PAPER_SENTENCES, flores: folder } = options;
  const languages = unique(langs.map(languageCode)).filter((language) => language !== "en");
  if (languages.length === 0)
    throw new InputError("--langs needs a language other than English to translate from.");
  const english = await readFlores("en", { ...options, folder });
  const references = new Map(english.sentences.map(({ id, text }) => [id, text]));
  const sentences: Sentence[] = [];
  const files: DataFile[] = [english.file];
  for (const language of languages) {
    const flores = await readFlores(language, { ...options, folder });
    files.push(flores.file);
    for (const { id, text } of flores.sentences.slice(0, limit)) {
      sentences.push({ id, language, source: text, reference: references.get(id) ?? "" });
    }
  }
  return { sentences: groupsOf(sentences, ({ id }) => id).flat(), files };
}

async function translateSentences(
  run: Run,
  sentences: readonly Sentence[],
  translators: readonly Model[],
  options: RunOptions,
): Promise<Marked[]> {
  const { seed = PAPER_SEED, rules } = options;
  const asking = { ...options, sampling: samplingFor(options, { ...REASON_SAMPLING, seed }) };
  const translated = await mapCalls(run, {
    stage: TRANSLATE_STAGE,
    items: sentences.flatMap((sentence) => translators.map((model) => ({ ...sentence, model }))),
    modelFor: ({ model }) => model,
    keyOf: ({ id, language }) => ({ suite: "flores", id, language }),
    async perform({ language, source }, ask) {
      const { reply } = await ask(chatRequest(translationPrompt(language, source), asking));
      const finished = reply.status === "answered" ? reply.text : "";
      return (rules === "published" ? reply.text || reply.reasoning : finished)?.trim();
    },
    fieldsOf: ({ source, reference }, translation): TranslationFields => ({
      source,
      reference,
      translation: translation || null,
    }),
  });
  return translated.flatMap(([{ id, language, source, model }, translation]) =>
    translation ? [{ id, language, source, translation, model: model.label }] : [],
  );
}

/**
 * Has a judge mark models' translations of FLORES into English, and correlates the marks with the reasoning
 * gap. The command is `langgap reason translation`.
 */
export async function runTranslationQuality(
  options: TranslationQualityOptions,
): Promise<Summary<TranslationResults>> {
  checkOptions(TRANSLATION_QUALITY_OPTIONS, options);
  const { models = [], judge, runs, dataset, out } = options;
  const { langs, limit = PAPER_SENTENCES, seed = PAPER_SEED, system, thinking } = options;
  if (models.length === 0 && !runs)
    throw new InputError("Name a model with --model and --judge, or earlier results with --runs.");
  if (models.length > 0 && !judge)
    throw new InputError("--judge is required: the model that marks the translations.");
  await refuseToReplace(out, models.length > 0 ? "translation" : "correlation");
  const scope = {
    dataset,
    baseline: languageCode(options.baseline ?? "en"),
    rules: options.rules ?? "corrected",
  };
  const read = runs && (await readEarlier(filesUnder(runs, out), scope));
  const { sentences, files } =
    models.length > 0 ? await readSentences(options) : { sentences: [], files: [] };
  const { temperature, topP, topK, maxTokens } = samplingFor(options, REASON_SAMPLING);
  const settings: TranslationSettings = {
    command: "translation",
    judge: judge && labelOf(judge),
    langs,
    limit,
    seed,
    system,
    thinking,
    temperature,
    topP,
    topK,
    maxTokens,
    earlier: read?.earlier,
  };
  const plan = { study: "reason", settings, data: [...files, ...(read?.files ?? [])] };
  const written = models.map(labelOf).map((label, _, labels) => qualityFile(label, labels));
  const folder = await Run.perform({ ...plan, files: written, inherits: true }, options, async (run) => {
    if (!judge || models.length === 0) return;
    const translators = await run.open(models);
    const marker = await openOne(run, judge);
    await markTranslations(
      run,
      await translateSentences(run, sentences, translators, options),
      marker,
      options.rules,
    );
  });
  if (!folder.manifest.shard) await writeQualityFiles(folder);
  return publish(folder, await concludeTranslation(folder));
}
