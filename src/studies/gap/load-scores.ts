import { existsSync } from "node:fs";
import { collect, groupBy, itemAt, unique } from "../../collections.js";
import { type DataFile, localFile } from "../../data/datasets.js";
import { isFolder, labelledPath, tablesIn } from "../../data/table-files.js";
import { hashText } from "../../data/text-files.js";
import { InputError } from "../../errors.js";
import { languageCode } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import { describeSamples, isSamplesFile, type LanguageHints, type SamplesFile } from "./harness-files.js";
import { SampleReader } from "./harness-samples.js";
import { IN_MEMORY, readScoreTable } from "./score-tables.js";
import type { ReadingOptions, Score } from "./scores.js";

interface Source extends LanguageHints {
  path: string;
}

export interface LoadedScores {
  scores: Score[];
  data: DataFile[];
  /** What was assumed while reading. */
  notes: string[];
}

/** A folder gives the logged samples in and below it, or else its tables. */
function sourcesAt(argument: string): Source[] {
  const { label, path } = labelledPath(argument);
  const language = label && languageCode(label);
  if (!existsSync(path)) throw new InputError(`${path}: no such file or folder`);
  if (!isFolder(path)) return [{ path, stated: language }];
  const samples = tablesIn(path, 3).filter(isSamplesFile);
  const files = samples.length > 0 ? samples : tablesIn(path, 0);
  if (files.length === 0)
    throw new InputError(`${path} holds no tables, and no samples logged by lm_eval --log_samples.`);
  return files.map((file) => ({ path: file, fallback: language }));
}

/** The harness keeps the samples of every run in one folder. */
function newestOf(files: readonly SamplesFile[]): SamplesFile[] {
  const runs = groupBy(files, ({ model, language, task }) => `${model}\n${language}\n${task}`);
  return [...runs.values()].map((ofTask) =>
    itemAt(
      ofTask.toSorted((a, b) => b.date.localeCompare(a.date)),
      0,
    ),
  );
}

function firstRepeated(scores: readonly Score[]): [Score, Score] | undefined {
  const seen = new Map<string, Score>();
  for (const score of scores) {
    const key = [score.model, score.language, score.id, score.repeat].join("\n");
    const earlier = seen.get(key);
    if (earlier) return [earlier, score];
    seen.set(key, score);
  }
  return undefined;
}

/** Tasks that number their items from 0, such as a benchmark's subjects, are told apart by name. */
function withUniqueIds(scores: Score[]): Score[] {
  if (!firstRepeated(scores)) return scores;
  const named = scores.map((score) => (score.task ? { ...score, id: `${score.task}/${score.id}` } : score));
  const [first, second] = firstRepeated(named) ?? [];
  if (!first || !second) return named;
  throw new InputError(
    `${second.place}: the id ${second.id} already has a score in ${second.language}, at ${first.place}. ` +
      'Tell them apart with a "model" or "repeat" column, or name another column with --id-field.',
  );
}

export async function loadScores(
  given: readonly (string | object)[],
  options: ReadingOptions,
): Promise<LoadedScores> {
  const sources = given.filter((one) => typeof one === "string").flatMap(sourcesAt);
  const rows = given.filter((one) => typeof one !== "string");
  const tables = sources.filter(({ path }) => !isSamplesFile(path));
  const logged = sources.filter(({ path }) => isSamplesFile(path));
  const samples = newestOf(logged.map((source) => describeSamples(source.path, source)));

  const reader = new SampleReader(options);
  const perFile: Score[][] = [];
  for (const { path, stated, fallback } of tables)
    perFile.push(await collect(readScoreTable(path, stated ?? fallback, options)));
  for (const file of samples) perFile.push(await collect(reader.read(file)));
  const read = [...tables, ...samples].map(({ path }) => path);
  const empty = read.find((_, index) => perFile[index]?.length === 0);
  if (empty) throw new InputError(`${empty} holds no scores.`);

  const older = logged.length - samples.length;
  perFile.push(await collect(readScoreTable(rows, undefined, options)));
  const data: DataFile[] =
    rows.length > 0 ? [{ name: IN_MEMORY, path: "", sha256: hashText(JSON.stringify(rows)) }] : [];
  for (const path of unique(read)) data.push(await localFile(path));
  return {
    scores: withUniqueIds(perFile.flat()),
    data,
    notes: [
      ...(older > 0 ? [`Skipped ${counted(older, "file")} of tasks that were logged again later.`] : []),
      ...reader.notes(),
    ],
  };
}
