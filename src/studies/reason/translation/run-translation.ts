import { groupBy, itemAt, unique } from "../../../collections.js";
import type { DataFile } from "../../../data/datasets.js";
import { readFlores } from "../../../data/flores.js";
import { isRecord, tryParseJson } from "../../../data/json.js";
import { InputError } from "../../../errors.js";
import { languageCode, languageName } from "../../../language/codes.js";
import { unfenced } from "../../../models/code-fence.js";
import { conversation, type Model } from "../../../models/model.js";
import type { ModelChoice } from "../../../models/model-spec.js";
import type { Summary } from "../../../report/findings.js";
import { publish } from "../../../report/publish.js";
import { checkOptions, type Rules, type RunOptions, samplingFor } from "../../../runs/options.js";
import type { ItemRecord, Task } from "../../../runs/records.js";
import { Run } from "../../../runs/run.js";
import { plainDigits } from "../grading/numbers.js";
import { labelOf, REASON_SAMPLING } from "../options.js";
import { PAPER_LANGUAGES } from "../problem-sources.js";
import { filesUnder, refuseToReplace } from "../tables/result-sources.js";
import {
  concludeTranslation,
  type TranslationResults,
  type TranslationSettings,
} from "./conclude-translation.js";
import { readEarlier } from "./correlation.js";
import { writeQualityFiles } from "./quality-files.js";
import { JUDGE_STAGE, TRANSLATE_STAGE, type TranslationFields } from "./segments.js";

const PAPER_SENTENCES = 100;
const PAPER_SEED = 42;
/** Room for a judge that thinks first. */
const JUDGE_TOKENS = 4096;

export interface TranslationQualityOptions extends Omit<RunOptions, "repeats"> {
  /** The models that translate. With none, only the files in `runs` are correlated. */
  models?: ModelChoice[];
  judge?: ModelChoice;
  /** A folder of FLORES's `.devtest` files, in place of the download. */
  flores?: string;
  /** Reasoning results to correlate with, and `translation_eval_*.json` files of other models, or folders above them. */
  runs?: string[];
  /** Whose performance ratio to take. Default: the only one in the runs, or else Polymath-Low. */
  dataset?: string;
}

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

/** Direct assessment without a reference, after Kocmi and Federmann's GEMBA-DA. */
function judgePrompt(language: string, source: string, translation: string): string {
  return [
    `How good is this English rendering of a ${languageName(language)} text? Give it a mark from 0 to 100: ` +
      "0 if none of the meaning comes through, 100 if neither the meaning nor the grammar has a fault.",
    'Reply with a JSON object whose only key is "score".',
    `\n${languageName(language)}:\n${source}`,
    `\nEnglish:\n${translation}`,
  ].join("\n");
}

function inRange(score: number): number | undefined {
  return score >= 0 && score <= 100 ? score : undefined;
}

function numberIn(value: unknown): number {
  return typeof value === "number" || (typeof value === "string" && value.trim())
    ? Number(value)
    : Number.NaN;
}

/** The judge's mark out of 100; undefined when its reply holds none. */
export function readMark(reply: string, rules: Rules): number | undefined {
  const text = unfenced(reply);
  const json = tryParseJson(text);
  if (isRecord(json)) {
    const score = numberIn(json.score ?? json.Score);
    return rules === "published" && !Number.isNaN(score) ? score : inRange(score);
  }
  if (rules === "published") {
    const runs = text.match(/\d+/g) ?? [];
    return json === undefined
      ? inRange(numberIn(runs.length === 1 ? runs[0] : /(?<!\d)(\d+) ?\/ ?100/.exec(text)?.[1]))
      : undefined;
  }
  const plain = plainDigits(text);
  const keyed = [...plain.matchAll(/"score" ?: ?"?(-?\d+(?:\.\d+)?)/gi)].map((match) => match[1]);
  const loose = plain.replace(/(?:\/|out of) ?100(?!\d)/g, "").match(/-?\d+(?:\.\d+)?/g) ?? [];
  const marks = keyed.length > 0 ? keyed : loose;
  return marks.length === 1 ? inRange(Number(marks[0])) : undefined;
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
  const [sentences, files]: [Sentence[], DataFile[]] = [[], [english.file]];
  for (const language of languages) {
    const flores = await readFlores(language, { ...options, folder });
    files.push(flores.file);
    for (const { id, text } of flores.sentences.slice(0, limit)) {
      sentences.push({ id, language, source: text, reference: references.get(id) ?? "" });
    }
  }
  return { sentences: [...groupBy(sentences, ({ id }) => id).values()].flat(), files };
}

function translationTask(
  { id, language, source, reference }: Sentence,
  model: Model,
  options: RunOptions,
): Task<TranslationFields> {
  const { system, thinking, seed = PAPER_SEED, rules } = options;
  const messages = conversation(translationPrompt(language, source), system);
  return {
    item: { suite: "flores", id, language, condition: {}, repeat: 0, cluster: id },
    model,
    request: {
      kind: "chat",
      messages,
      sampling: samplingFor(options, { ...REASON_SAMPLING, seed }),
      thinking,
    },
    score(reply) {
      const finished = reply?.status === "answered" ? reply.text : "";
      const text = rules === "published" ? reply?.text || reply?.reasoning : finished;
      return { score: null, scores: {}, source, reference, translation: text?.trim() || null };
    },
  };
}

function judgeTask(
  record: ItemRecord & TranslationFields,
  judge: Model,
  { rules = "corrected" }: RunOptions,
): Task<{ mark?: number }> {
  const { suite, id, language, cluster, model, source, translation } = record;
  const messages = conversation(judgePrompt(language, source, translation ?? ""));
  return {
    item: { suite, id, language, condition: { of: model }, repeat: 0, cluster },
    model: judge,
    request: { kind: "chat", messages, sampling: { temperature: 0, maxTokens: JUDGE_TOKENS } },
    score(reply) {
      const mark = reply && readMark(reply.text, rules);
      return { score: mark === undefined ? null : mark / 100, scores: {}, mark };
    },
  };
}

/** Has a judge mark models' translations of FLORES into English, and correlates the marks with the reasoning gap. */
export async function runTranslationQuality(
  options: TranslationQualityOptions,
): Promise<Summary<TranslationResults>> {
  checkOptions(options);
  const {
    models = [],
    judge,
    runs,
    dataset,
    out,
    langs,
    limit = PAPER_SENTENCES,
    seed = PAPER_SEED,
    system,
    thinking,
  } = options;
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
    ...{ langs, limit, seed, system, thinking, temperature, topP, topK, maxTokens },
    earlier: read?.earlier,
  };
  const plan = { study: "reason", settings, data: [...files, ...(read?.files ?? [])] };
  const folder = await Run.perform(plan, options, async (run) => {
    if (!judge || models.length === 0) return;
    const [translators, marker] = [await run.open(models), itemAt(await run.open([judge]), 0)];
    const tasks = sentences.flatMap((sentence) =>
      translators.map((model) => translationTask(sentence, model, options)),
    );
    const judgements: Task<{ mark?: number }>[] = [];
    await run.stage({
      name: TRANSLATE_STAGE,
      total: tasks.length,
      tasks,
      onRecord: (record) => record.translation && judgements.push(judgeTask(record, marker, options)),
    });
    await run.stage({ name: JUDGE_STAGE, total: judgements.length, tasks: judgements });
  });
  if (!folder.manifest.shard) await writeQualityFiles(folder);
  return publish(folder, await concludeTranslation(folder));
}
