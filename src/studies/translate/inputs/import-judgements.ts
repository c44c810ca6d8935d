import { isRecord } from "../../../data/json.js";
import { readAhead } from "../../../data/read-ahead.js";
import type { Entry } from "../candidates.js";
import { importedRatings, type Rating } from "../records.js";
import type { RowImporter } from "./importer.js";
import type { JudgementFile } from "./judgement-files.js";
import type { JudgementBatch, JudgementRow } from "./judgement-rows.js";
import { usedTwice } from "./rows.js";

const READER = "dist/studies/translate/inputs/judgement-worker.js";

/** What one translator's files have said of an item so far. */
interface Rated {
  /** Undefined for an id that the source lacks. */
  entry: Entry | undefined;
  ratings: Rating[];
  /** Whether the translation in its last row is the one that competes. */
  isSameText: boolean;
}

function ratingOf(file: JudgementFile, row: JudgementRow, isSameText: boolean): Rating {
  const { judge } = file;
  const { rating, reason, quoted } = row;
  const unprefixed = file.unprefixed || undefined;
  if (rating !== undefined && isSameText) return { judge, rating, note: reason, quoted, unprefixed };
  return { judge, rating: null, quoted, unprefixed, error: isSameText ? reason : "It judged another text." };
}

/** The files are parsed on a second core while this one writes their records. */
export async function importJudgements(
  files: readonly JudgementFile[],
  importer: RowImporter,
): Promise<void> {
  if (files.length === 0) return;
  const byId = new Map<string, Rated>();

  function take(file: JudgementFile, row: JudgementRow): void {
    const { path, translator, judge } = file;
    const { line, id } = row;
    const translation = isRecord(row.translation) ? row.translation : undefined;
    let rated = byId.get(id);
    if (!rated) {
      rated = { entry: importer.entry(id, path, translation), ratings: [], isSameText: true };
      byId.set(id, rated);
    }
    if (rated.ratings.some((earlier) => earlier.judge === judge)) throw usedTwice(id, `${path}:${line}`);
    if (translation && rated.entry)
      rated.isSameText = importer.translation(rated.entry, translator, translation, `${path}:${line}`);
    rated.ratings.push(ratingOf(file, row, !row.translation || rated.isSameText));
  }

  for await (const { file, rows, endsTranslator } of readAhead<JudgementBatch>(READER, files)) {
    for (const row of rows) take(file, row);
    if (!endsTranslator) continue;
    for (const { entry, ratings } of byId.values()) {
      if (entry) importer.add(importedRatings(entry, importer.language, file.translator, ratings));
    }
    byId.clear();
  }
}
