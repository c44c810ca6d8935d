import { InputError } from "../../../errors.js";
import { type Checker, checkerFor } from "../../../eval/translation/check-translation.js";
import { parseFault, type TranslationFault } from "../../../eval/translation/faults.js";
import { isSameText, type Text, textOf, type Values } from "../../../eval/translation/fields.js";
import { numbersIn } from "../../../eval/translation/notation.js";
import type { Run } from "../../../runs/run.js";
import { readRating } from "../calls/replies.js";
import { type CandidateIndex, candidateOf, type Entry } from "../candidates.js";
import { failureOf, sourceColumns } from "../layouts.js";
import { splitOf } from "../names.js";
import { type Item, importedTranslation, sourceRecord, type TranslateRecord } from "../records.js";

/** Words may be translated, a number may be spelled the local way, and an index is no other key than a letter. */
function isOtherKey(theirs: string, ours: string): boolean {
  const both = (shape: RegExp): boolean => shape.test(theirs) && shape.test(ours);
  if (both(/^[A-Z]$/)) return theirs !== ours;
  const digits = (key: string): string => `${/^[-−]/.test(key)} ${numbersIn(key.replace(/[.,]0$/, ""))}`;
  return both(/\p{Nd}/u) && digits(theirs) !== digits(ours);
}

function keyFaults(item: Item, answer: unknown): TranslationFault[] {
  const theirs = String(answer ?? "")
    .trim()
    .toUpperCase();
  const ours = String(item.values.answer ?? "")
    .trim()
    .toUpperCase();
  const differs = theirs && ours && isOtherKey(theirs, ours) && item.text?.answer === undefined;
  return differs ? [{ kind: "key", detail: `its key is ${theirs} and the source's is ${ours}` }] : [];
}

/** Joins the rows of translation and judgement files on their ids, and turns them into records. */
export class RowImporter {
  /** The ids in the files that are not among the items. */
  readonly unmatched = new Set<string>();
  readonly language: string;
  readonly fields: string[];
  readonly #run: Run;
  readonly #index: CandidateIndex;
  readonly #check: Checker | undefined;

  /** Without `items`, an item is known only by its translations, and nothing can be checked. */
  constructor(run: Run, index: CandidateIndex, items?: readonly Item[]) {
    this.language = index.settings.language;
    this.fields = index.settings.fields;
    this.#run = run;
    this.#index = index;
    this.#check = items && checkerFor(this.language, index.settings.from);
    for (const item of items ?? []) this.add(sourceRecord(item, index.settings.from));
  }

  add(record: TranslateRecord): void {
    this.#run.add(record);
    this.#index.add(record);
  }

  /** `translation` lends its metadata to an item that no source describes. */
  entry(id: string, path: string, translation: Values = {}): Entry | undefined {
    const known = this.#index.entry(id);
    if (known) return known;
    const position = this.#index.size;
    if (this.#check) this.unmatched.add(id);
    else
      this.add(sourceRecord({ id, split: splitOf(id, path), position, values: sourceColumns(translation) }));
    return this.#index.entry(id);
  }

  /** Refuses a translation that shares no id with the source, which is a mistake and not a result. */
  requireMatches(files: readonly { translator: string; path: string }[]): void {
    const stranger = files.find(({ translator }) => !this.#index.translators.has(translator));
    if (stranger) throw new InputError(`${stranger.path} has none of the items' ids.`);
  }

  /** Takes a translator's first text of an item, and says whether this row holds that text. */
  translation(entry: Entry, translator: string, values: Values, place: string, columns?: Values): boolean {
    const { fields } = this;
    const failure = failureOf(values);
    const text = failure ? null : textOf(values, fields);
    const earlier = candidateOf(entry, translator)?.text;
    if (earlier !== undefined) return earlier && text ? isSameText(earlier, text) : earlier === text;
    if (text && fields.every((field) => !(field in text) && !(field in values))) {
      throw new InputError(
        `${place}: found none of the fields ${fields.join(", ")}. Name yours with --fields.`,
      );
    }
    const faults: TranslationFault[] = text ? this.#faults(entry, text, values, columns !== undefined) : [];
    if (failure) faults.push({ kind: "failed", detail: failure });
    const selfScore = readRating(
      "tied" in values ? values.self_score : (values.score ?? values.Score ?? values.SCORE),
    );
    const note = typeof values.reason === "string" ? values.reason : undefined;
    this.add(
      importedTranslation(entry, this.language, { translator, text, faults, selfScore, note, columns }),
    );
    return true;
  }

  /** Without the source, the damage that an earlier stage noted still stands. */
  #faults(entry: Entry, text: Text, { answer, damage }: Values, keepsOwnKey: boolean): TranslationFault[] {
    if (!this.#check || !entry.text) return [damage ?? []].flat().map(String).flatMap(parseFault);
    return [...this.#check(entry.text, text), ...(keepsOwnKey ? [] : keyFaults(entry, answer))];
  }
}
