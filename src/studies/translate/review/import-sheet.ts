import { join } from "node:path";
import { groupBy, itemAt } from "../../../collections.js";
import type { SheetRow } from "../../../data/review-sheet.js";
import { asTyped, editOf, readReviewSheet } from "../../../data/review-sheet.js";
import { isFolder } from "../../../data/table-files.js";
import { InputError } from "../../../errors.js";
import { collapsedOptions, missingFields } from "../../../eval/translation/check-translation.js";
import type { TranslationFault } from "../../../eval/translation/faults.js";
import { describeFault, isDamage } from "../../../eval/translation/faults.js";
import { joined, mapSegments, segmentsOf } from "../../../eval/translation/fields.js";
import { languageName } from "../../../language/codes.js";
import { checkOptions } from "../../../options/check.js";
import type { OptionsOf } from "../../../options/table.js";
import type { Summary } from "../../../report/findings.js";
import { OwnFiles } from "../../../runs/own-files.js";
import type { Entry } from "../candidates.js";
import { finish } from "../finish.js";
import { REVIEW } from "../layouts.js";
import { CORRECT_OPTIONS } from "../options.js";
import type { TranslateResults } from "../results.js";
import { outputNames } from "../run-files.js";
import type { Choice } from "../selection/select.js";
import { addCorrections, CORRECTIONS_FORMAT, type Correction, fingerprintOf } from "./corrections.js";
import { openForReview, shownCandidate } from "./doubts.js";
import type { ItemColumn } from "./sheet.js";
import { ITEMS_SHEET } from "./sheet.js";
import { stampOf } from "./stamps.js";

type ItemRow = SheetRow<ItemColumn>;

type Segments = ReadonlyMap<string, string>;

const NEW_SHEET = "Give the run that it came from, or write a new sheet with translate review.";

/** Refuses the rows of another language, another benchmark or another version of the item. */
function requireOwnRows(rows: readonly ItemRow[], entry: Entry, language: string): void {
  const source = segmentsOf(entry.text ?? {});
  const [, ourItem] = stampOf(entry, language, new Map()).split(":");
  for (const { field, english, stamp, place } of rows) {
    const [sheetLanguage = "", item] = stamp.split(":");
    if (stamp && !/^[\w-]+:\w+:\w+$/.test(stamp))
      throw new InputError(`${place}: the stamp "${stamp}" was changed. Put it back as the sheet had it.`);
    if (stamp && sheetLanguage !== language) {
      const theirs = languageName(sheetLanguage);
      const ours = languageName(language);
      throw new InputError(`${place}: the sheet is for ${theirs}, and this run is in ${ours}. ${NEW_SHEET}`);
    }
    const ourEnglish = source.get(field);
    if (ourEnglish === undefined) throw new InputError(`${place}: ${entry.id} has no field "${field}"`);
    if (stamp ? item !== ourItem : english && english !== asTyped(ourEnglish))
      throw new InputError(`${place}: the English of ${entry.id} is not this run's. ${NEW_SHEET}`);
  }
  if (new Set(rows.map(({ field }) => field)).size < rows.length)
    throw new InputError(`${rows.at(-1)?.place}: a field of ${entry.id} has two rows`);
}

/** The translation that an item's rows went out with. Undefined if the run no longer has it, and nobody touched them. */
function sentOut(rows: readonly ItemRow[], choice: Choice, language: string): Segments | undefined {
  const { entry } = choice;
  const versions = [shownCandidate(choice), ...entry.candidates].map((one) => segmentsOf(one?.text ?? {}));
  const shows = (version: Segments, { field, translation }: ItemRow): boolean =>
    !translation || translation === asTyped(version.get(field) ?? "");
  const stamp = rows.find((row) => row.stamp)?.stamp;
  if (!stamp) {
    // Without a stamp, a text that was typed over cannot be told from another run's.
    const version = versions.find((one) => rows.every((row) => shows(one, row)));
    if (version) return version;
    const stray = rows.find((row) => !versions.some((one) => shows(one, row))) ?? rows[0];
    throw new InputError(
      `${stray?.place}: this run has no such translation of ${entry.id}, and the sheet has no stamp to say where it is from. ` +
        `If a reviewer typed it, move it from translation to correction. Otherwise the sheet is another run's. ${NEW_SHEET}`,
    );
  }
  const isSent = (version: Segments): boolean => stampOf(entry, language, version) === stamp;
  const version = [...versions, new Map()].find(isSent);
  if (version) return version;
  const isDecided = rows.some(({ correction, verdict }) => correction || verdict);
  if (!isDecided && isSent(new Map(rows.map(({ field, translation }) => [field, translation]))))
    return undefined;
  // The same sheet may be given twice.
  const current = itemAt(versions, 0);
  if (
    choice.reviewed &&
    rows.every((row) => shows(current, { ...row, translation: row.correction || row.translation }))
  )
    return current;
  throw new InputError(
    `${rows[0]?.place}: the sheet went out with a translation of ${entry.id} that this run does not have. ${NEW_SHEET}`,
  );
}

/** Only an `ok` overrules a check, so a correction of one field does not clear the damage in another. */
function untouchedDamage(choice: Choice, edits: Segments): TranslationFault[] {
  const isEdited = (field: string): boolean => [...edits.keys()].some((name) => name.startsWith(field));
  const faults = shownCandidate(choice)?.faults ?? [];
  // Options that came back alike are checked anew on the corrected text.
  return faults.filter(
    (fault) => isDamage(fault) && fault.kind !== "collapsed" && fault.field && !isEdited(fault.field),
  );
}

function correctionOf(rows: readonly ItemRow[], choice: Choice, language: string): Correction | undefined {
  const { entry } = choice;
  const source = entry.text ?? {};
  requireOwnRows(rows, entry, language);
  const sent = sentOut(rows, choice, language);
  if (!sent) return undefined;
  const edits = new Map<string, string>();
  for (const row of rows) {
    const { field, translation } = row;
    const typed = editOf(row, translation !== asTyped(sent.get(field) ?? "") && translation, sent.get(field));
    if (typed) edits.set(field, typed);
  }
  const text = mapSegments(source, (field) => edits.get(field) ?? sent.get(field) ?? "");
  const base = {
    format: CORRECTIONS_FORMAT,
    id: entry.id,
    fingerprint: fingerprintOf(entry, language),
    text,
  } as const;

  const says = (word: string): boolean => rows.some(({ verdict }) => verdict === word);
  if (says("drop")) return { ...base, verdict: "dropped", translator: REVIEW };
  if (edits.size === 0 && !says("ok")) return undefined;
  // A person may overrule the other checks, but such an item cannot be answered.
  const unanswerable = [...missingFields(source, text), ...collapsedOptions(source, text)];
  const damage = says("ok") ? [] : untouchedDamage(choice, edits);
  const fault = unanswerable[0] ?? damage[0];
  if (fault)
    throw new InputError(
      `${rows[0]?.place}: ${entry.id} is still damaged. ${describeFault(fault)}.${unanswerable.length > 0 ? "" : " Correct that too, or write ok to keep it."}`,
    );
  const author = [shownCandidate(choice), ...entry.candidates].find(
    (one) => joined(one?.text ?? {}) === joined(text),
  );
  const translator = author?.translator ?? REVIEW;
  return { ...base, verdict: translator === REVIEW ? "corrected" : "approved", translator };
}

/**
 * Applies a reviewed sheet to a run folder, and writes the selection, dataset and report anew. The command is
 * `langgap translate correct`.
 */
export async function importReview(
  options: OptionsOf<typeof CORRECT_OPTIONS>,
): Promise<Summary<TranslateResults>> {
  checkOptions(CORRECT_OPTIONS, options);
  const { run, sheet } = options;
  const { folder, index, choices } = await openForReview(run);
  const byId = new Map(choices.map((choice) => [choice.entry.id, choice]));
  const corrections = [...groupBy(await readReviewSheet(sheet, ITEMS_SHEET), ({ id }) => id)].flatMap(
    ([id, rows]) => {
      const choice = byId.get(id);
      if (!choice) throw new InputError(`${rows[0]?.place}: ${run} has no item "${id}"`);
      return correctionOf(rows, choice, index.settings.language) ?? [];
    },
  );
  if (corrections.length === 0) {
    throw new InputError(
      `${sheet} holds no decision. Fill in the column correction, or write ok or drop as the verdict.`,
    );
  }
  await (await OwnFiles.open(run)).requireReplaceable(outputNames(index.settings.outputs));
  await addCorrections(run, corrections);
  const summary = await finish(folder);
  if (!isFolder(join(run, "..", "dataset", index.settings.name))) return summary;
  const stale = `${join(run, "..", "dataset")} is not corrected yet. Repeat the command that wrote it.`;
  return { ...summary, warnings: [...summary.warnings, stale] };
}
