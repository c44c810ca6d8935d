import { basename } from "node:path";
import { readTable } from "../../data/tables.js";
import { InputError } from "../../errors.js";
import { tryLanguageCode } from "../../language/codes.js";
import { type ReadingOptions, readName, readScore, type Score } from "./scores.js";

/** The name of a model that the files do not name. */
export const UNNAMED_MODEL = "model";

export const IN_MEMORY = "(rows in memory)";

function languageOf(cell: unknown, path: string, place: string): string {
  if (cell === undefined)
    throw new InputError(
      `${place}: there is no language column. Add one, or write the file as ja=${basename(path)}.`,
    );
  const code = tryLanguageCode(readName(cell, "language", place));
  if (!code)
    throw new InputError(`${place}: "${cell}" is not a language code. Use codes such as en, ja or pt.`);
  return code;
}

function repeatOf(cell: unknown, place: string): number {
  const repeat = Number(cell ?? 0);
  if (Number.isInteger(repeat) && repeat >= 0) return repeat;
  throw new InputError(`${place}: repeat must be a whole number.`);
}

function statusOf(cell: unknown, score: number | null): Score["status"] {
  const stated = String(cell).trim().toLowerCase();
  if (score === null || stated === "failed") return "failed";
  return stated === "truncated" || stated === "refused" ? stated : "answered";
}

/** Reads a table with a row per item, language and model. `language` stands in for a missing column. */
export async function* readScoreTable(
  source: string | readonly object[],
  language: string | undefined,
  { metric = "score", idField: id = "id", cluster, maxScore }: ReadingOptions,
): AsyncGenerator<Score> {
  const shape = {
    required: [id, metric, ...(cluster ? [cluster] : [])],
    optional: ["language", "lang", "model", "cluster", "repeat", "status", "prompt", "response"],
  };
  const path = typeof source === "string" ? source : IN_MEMORY;
  const rows =
    typeof source === "string"
      ? readTable(source, shape)
      : source.map((row, index) => ({ line: index + 1, values: row as Record<string, unknown> }));
  for await (const { line, values } of rows) {
    if (!(metric in values) && path === IN_MEMORY)
      throw new InputError(`Row ${line} of scores has no ${metric}.`);
    const place = `${path}:${line}`;
    const score = readScore(values[metric], place, maxScore);
    const status = statusOf(values.status, score);
    const shared = cluster ? readName(values[cluster], cluster, place) : String(values.cluster ?? "").trim();
    const name = readName(values[id], id, place);
    yield {
      id: name,
      // A table's item is its id, so two tables can be compared whatever their prompts.
      fingerprint: name,
      language: languageOf("language" in values ? values.language : (values.lang ?? language), path, place),
      model: "model" in values ? readName(values.model, "model", place) : UNNAMED_MODEL,
      repeat: repeatOf(values.repeat, place),
      cluster: shared || undefined,
      score: status === "failed" ? null : score,
      prompt: String(values.prompt ?? ""),
      response: typeof values.response === "string" ? values.response : null,
      ...{ metric, status, place },
    };
  }
}
