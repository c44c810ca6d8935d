import { collect, groupBy } from "../../../collections.js";
import { readTable } from "../../../data/tables.js";
import { InputError } from "../../../errors.js";
import type { Summary } from "../../../report/findings.js";
import { collapsedOptions, missingFields } from "../checks/check-translation.js";
import { describeFault } from "../checks/faults.js";
import { joined, mapSegments, segmentsOf } from "../fields.js";
import { finish } from "../finish.js";
import { REVIEW } from "../layouts.js";
import type { TranslateResults } from "../results.js";
import type { Choice } from "../selection/select.js";
import { addCorrections, CORRECTIONS_FORMAT, type Correction, fingerprintOf } from "./corrections.js";
import { openForReview, shownCandidate } from "./doubts.js";
import { inCell } from "./export-sheet.js";

const COLUMNS = ["id", "field", "translation", "correction", "verdict"] as const;

type SheetRow = Record<(typeof COLUMNS)[number] | "place", string>;

/** A text without what a spreadsheet changes on its own. */
function asTyped(text: string): string {
  return inCell(text).normalize().trim();
}

async function readSheet(path: string): Promise<SheetRow[]> {
  const rows = await collect(readTable(path, { required: ["id", "field"], optional: COLUMNS }));
  return rows.map(({ line, values }) => {
    const cells = COLUMNS.map((column) => [column, asTyped(String(values[column] ?? ""))]);
    const row: SheetRow = { ...Object.fromEntries(cells), place: `${path}:${line}` };
    const verdict = row.verdict
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[.!。]$/, "");
    if (["", "ok", "drop"].includes(verdict)) return { ...row, verdict };
    throw new InputError(
      `${row.place}: the verdict is "${row.verdict}"; write ok or drop, or leave it empty`,
    );
  });
}

/** What a row makes of its field. People also type over the translation, which then matches no model's. */
function readRow(row: SheetRow, { entry, winner }: Choice): { text?: string; edited: boolean } {
  const { field, translation, correction, place } = row;
  if (!segmentsOf(entry.text ?? {}).has(field))
    throw new InputError(`${place}: ${entry.id} has no field "${field}"`);
  if (correction) return { text: correction, edited: true };
  const known = [...(winner ? [winner] : []), ...entry.candidates]
    .map(({ text }) => segmentsOf(text ?? {}).get(field))
    .find((text) => text !== undefined && asTyped(text) === translation);
  if (known !== undefined) return { text: known, edited: false };
  return translation ? { text: translation, edited: true } : { edited: false };
}

function correctionOf(rows: readonly SheetRow[], choice: Choice, language: string): Correction | undefined {
  const { entry } = choice;
  const source = entry.text ?? {};
  const read = new Map(rows.map((row) => [row.field, readRow(row, choice)]));
  if (read.size < rows.length)
    throw new InputError(`${rows.at(-1)?.place}: a field of ${entry.id} has two rows`);
  const shown = segmentsOf(shownCandidate(choice)?.text ?? {});
  const text = mapSegments(source, (field) => read.get(field)?.text ?? shown.get(field) ?? "");
  const base = {
    format: CORRECTIONS_FORMAT,
    id: entry.id,
    fingerprint: fingerprintOf(entry, language),
    text,
  } as const;

  const says = (word: string): boolean => rows.some(({ verdict }) => verdict === word);
  if (says("drop")) return { ...base, verdict: "dropped", translator: REVIEW };
  const isEdited = [...read.values()].some(({ edited }) => edited);
  if (!isEdited && !says("ok")) return undefined;
  // A person may overrule the other checks, but such an item cannot be answered.
  const [fault] = [...missingFields(source, text), ...collapsedOptions(source, text)];
  if (fault)
    throw new InputError(`${rows[0]?.place}: ${entry.id} is still damaged. ${describeFault(fault)}.`);
  const author = [shownCandidate(choice), ...entry.candidates].find(
    (one) => joined(one?.text ?? {}) === joined(text),
  );
  const translator = author?.translator ?? REVIEW;
  return { ...base, verdict: translator === REVIEW ? "corrected" : "approved", translator };
}

/** Takes a filled-in sheet into a run folder, and writes the selection, dataset and report anew. */
export async function importReview({
  run,
  sheet,
}: {
  run: string;
  sheet: string;
}): Promise<Summary<TranslateResults>> {
  const { folder, index, choices } = await openForReview(run);
  const byId = new Map(choices.map((choice) => [choice.entry.id, choice]));
  const corrections = [...groupBy(await readSheet(sheet), ({ id }) => id)].flatMap(([id, rows]) => {
    const choice = byId.get(id);
    if (!choice) throw new InputError(`${rows[0]?.place}: ${run} has no item "${id}"`);
    return correctionOf(rows, choice, index.settings.language) ?? [];
  });
  if (corrections.length === 0) {
    throw new InputError(
      `${sheet} holds no decision. Fill in the column correction, or write ok or drop as the verdict.`,
    );
  }
  await addCorrections(run, corrections);
  return finish(folder);
}
