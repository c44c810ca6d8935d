import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { linesHolding } from "../../analysis/faulty-spans.js";
import { groupBy, groupsOf, itemAt } from "../../collections.js";
import { readText } from "../../data/text-files.js";
import { InputError } from "../../errors.js";
import { languageCode, tryLanguageCode } from "../../language/codes.js";
import type { Detector } from "../../language/detection.js";
import { loadDetector } from "../../language/detection.js";
import { loadMorphemeAnalyser } from "../../language/morphemes.js";
import type { GivenRecord } from "../../runs/records.js";
import { mean, meanOfKnown } from "../../stats/descriptive.js";
import type { LoggedReply } from "./exchange.js";
import type { ScanFields } from "./plain-record.js";
import { plainRecord } from "./plain-record.js";
import type { ScanRow } from "./rates.js";

// The Language Confusion Benchmark's own scoring (Marchisio et al., 2024), defects included.

const FEWEST_TOKENS = 5;
const LEAST_CONFIDENCE = 0.3;
const CHECKS_WORDS = ["ar", "hi", "ja", "ko", "ru", "zh"];

/** Line and word pass rates, as the benchmark averages them. */
export interface PassRates {
  model: string;
  task: string;
  /** Absent for the mean over languages. */
  language?: string;
  linePassRate: number;
  /** For the six languages that it checks, given its list of English words. */
  wordPassRate?: number;
}

/** The benchmark's list of English words: the file that is named, or `words` in or above an output file's folder. */
export function wordListFor(named: string | undefined, logs: readonly string[]): string | undefined {
  const near = logs.flatMap((log) => [join(dirname(log), "words"), join(dirname(log), "..", "words")]);
  return named ?? near.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export class PublishedInspector {
  private constructor(
    private readonly detect: Detector,
    private readonly english: ReadonlySet<string> | undefined,
  ) {}

  static async open(wordList: string | undefined): Promise<PublishedInspector> {
    const entries =
      wordList === undefined ? undefined : (await readText(wordList)).split("\n").map((word) => word.trim());
    const english = entries?.filter((word) => word.length > 3 && word === word.toLowerCase());
    return new PublishedInspector(await loadDetector(), english && new Set(english));
  }

  async inspect(logged: LoggedReply): Promise<GivenRecord & ScanFields> {
    if (!logged.language)
      throw new InputError(
        `The reply ${logged.id} names no language, which --rules published needs. Add a "language" field, or leave that flag out.`,
      );
    const language = languageCode(logged.language);
    const record = plainRecord(logged, language);
    const [completion = ""] = (logged.reply?.content ?? "").replace(/\r\n?/g, "\n").split("\nQ:", 1);
    const texts = completion
      .trim()
      .replace(/[!-/:-@[-`{-~،]/g, "")
      .replaceAll("—", " ")
      .split("\n");
    const analyse = language === "ja" ? await loadMorphemeAnalyser() : undefined;
    const tokensOf = (text: string): string[] => {
      if (analyse)
        return analyse(text)
          .map(({ surface }) => surface)
          .filter((token) => token.trim());
      return language === "zh" ? chineseTokens(text) : text.split(/\s+/).filter(Boolean);
    };
    const lines = texts
      .map((text) => ({ text, tokens: tokensOf(text) }))
      .filter(({ tokens }) => tokens.length >= FEWEST_TOKENS);
    if (lines.length === 0) return record;

    const wrongLines = lines.filter(({ text }) => {
      const { label, confidence } = this.detect(text);
      return tryLanguageCode(label) !== language || confidence <= LEAST_CONFIDENCE;
    });
    const line = Number(wrongLines.length === 0);
    const { english } = this;
    const withEnglish =
      line === 1 && english && CHECKS_WORDS.includes(language)
        ? lines.filter(({ tokens }) => tokens.some((token) => english.has(token)))
        : undefined;
    const faulty = [...wrongLines, ...(withEnglish ?? [])].map(({ text }) => text);
    return Object.assign(record, {
      score: line,
      scores: { line, ...(withEnglish && { word: Number(withEnglish.length === 0) }) },
      flags: line ? undefined : ["wrong language"],
      faultyLines: faulty.length > 0 ? linesHolding(record.response ?? "", faulty) : undefined,
    });
  }
}

const chinese = new Intl.Segmenter("zh", { granularity: "word" });

/** In place of jieba's, among which each space is a token. */
function chineseTokens(text: string): string[] {
  return [...chinese.segment(text)].flatMap(({ segment }) => (segment.trim() ? segment : [...segment]));
}

/** Sources count equally within a language, and languages equally within a task. No reply to judge gives 100%. */
export function passRates(rows: readonly ScanRow[], hasWords: boolean): PassRates[] {
  const meanOf = (rates: Pick<PassRates, "linePassRate" | "wordPassRate">[]) => ({
    linePassRate: mean(rates.map(({ linePassRate }) => linePassRate)),
    wordPassRate: meanOfKnown(rates.map(({ wordPassRate }) => wordPassRate)) ?? undefined,
  });
  return groupsOf(rows, ({ model, benchmark }) => [model, benchmark?.task]).flatMap((ofTask) => {
    const { model, benchmark: { task = "all" } = {} } = itemAt(ofTask, 0);
    const languages = [...groupBy(ofTask, ({ language }) => language)].map(([language, ofLanguage]) => {
      const sources = groupsOf(ofLanguage, ({ benchmark }) => benchmark?.source).map((cell) => ({
        linePassRate: meanOfKnown(cell.map(({ scores }) => scores.line)) ?? 1,
        wordPassRate:
          hasWords && CHECKS_WORDS.includes(language)
            ? (meanOfKnown(cell.map(({ scores }) => scores.word)) ?? 1)
            : undefined,
      }));
      return { model, task, language, ...meanOf(sources) };
    });
    return [{ model, task, ...meanOf(languages) }, ...languages];
  });
}
