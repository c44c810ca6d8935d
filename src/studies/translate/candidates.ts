import { isBlank } from "../../eval/translation/check-translation.js";
import { isDamage, type TranslationFault } from "../../eval/translation/faults.js";
import { type Text, textOf, type Values } from "../../eval/translation/fields.js";
import { addCosts } from "../../runs/cost.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { findDuplicates } from "./duplicates.js";
import type { Item, PickFields, Rating, TranslateRecord, TranslateSettings } from "./records.js";

/** In US dollars; undefined when it is unknown. */
export type Cost = number | undefined;

export interface Judgement extends Rating {
  cost: Cost;
}

/** One translator's version of one item. */
export interface Candidate {
  translator: string;
  /** Null when the translation failed; undefined when only its judgements are known. */
  text?: Text | null;
  faults: TranslationFault[];
  selfScore?: number;
  note?: string;
  columns?: Values;
  /** The last unusable reply of a failed translation. */
  reply?: string;
  cost: Cost;
  judgements: Judgement[];
}

export interface Entry extends Item {
  candidates: Candidate[];
  pick?: PickFields;
}

export interface Spending {
  stage: string;
  model: string;
  calls: number;
  failed: number;
  /** Why the first of them failed. */
  fault?: string;
  inputTokens: number;
  outputTokens: number;
  cost: Cost;
}

export function totalCost(costs: readonly Cost[]): Cost {
  return costs.reduce(addCosts, 0);
}

export function isSound({ faults }: Candidate): boolean {
  return !faults.some(isDamage);
}

/** Whether there is no translation to rate: the call failed, the source came back whole, or every field is empty. */
export function isUntranslated({ text, faults }: Candidate): boolean {
  if (text === undefined) return false;
  if (text === null || faults.some(({ kind, field }) => kind === "english" && !field)) return true;
  return Object.values(text).every((value) => [value].flat().every(isBlank));
}

export function candidateOf({ candidates }: Entry, translator: string): Candidate | undefined {
  return candidates.find((candidate) => candidate.translator === translator);
}

/** A run's records, indexed by item and translator. Every step over the whole set works from this. */
export class CandidateIndex {
  readonly settings: TranslateSettings;
  readonly translators = new Set<string>();
  readonly judges = new Set<string>();
  readonly #entries = new Map<string, Entry>();
  readonly #spending = new Map<string, Spending>();

  constructor(settings: TranslateSettings) {
    this.settings = settings;
  }

  static async read(folder: RunFolder<TranslateSettings>): Promise<CandidateIndex> {
    const index = new CandidateIndex(folder.manifest.settings);
    for await (const record of folder.records()) index.add(record as TranslateRecord);
    index.markDuplicates();
    return index;
  }

  /** The items that have a candidate, in source order. */
  entries(): Entry[] {
    return [...this.#entries.values()]
      .filter(({ candidates }) => candidates.length > 0)
      .sort((first, second) => first.position - second.position);
  }

  entry(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  /** How many items there are, with or without a candidate. */
  get size(): number {
    return this.#entries.size;
  }

  /** False where only ratings were given. */
  get hasTranslations(): boolean {
    return this.entries().some(({ candidates }) => candidates.some(({ text }) => text !== undefined));
  }

  spending(): Spending[] {
    return [...this.#spending.values()];
  }

  add(record: TranslateRecord): void {
    if (record.stage === "source") {
      const { id, split, position, values, known } = record;
      const text = known ? textOf(values, this.settings.fields) : undefined;
      this.#entries.set(id, { id, split, position, values, text, candidates: [] });
      return;
    }
    const entry = this.#entries.get(record.id);
    if (!entry) return;
    if (!record.imported) this.#spend(record);
    const cost = costOf(record);
    if (record.stage === "pick") {
      entry.pick = { order: record.order, picked: record.picked, note: record.note };
    } else if (record.stage === "translate") {
      const { translator, text, faults, selfScore, note, columns, error } = record;
      const explained = text ? [...faults] : [{ kind: "failed", detail: error } as TranslationFault];
      const reply = text ? undefined : (record.response ?? undefined);
      const fields = { text, faults: explained, selfScore, note, columns, reply, cost };
      Object.assign(this.#candidate(entry, translator), fields);
    } else {
      const { judgements } = this.#candidate(entry, record.translator);
      const ratings = record.stage === "ratings" ? record.ratings : [record];
      for (const { judge, rating, note, quoted, unprefixed, error } of ratings) {
        this.judges.add(judge);
        judgements.push({ judge, rating, note, quoted, unprefixed, error, cost });
      }
    }
  }

  /** The one check that needs a translator's other items. It may be run again as candidates arrive. */
  markDuplicates(): void {
    const entries = this.entries();
    for (const translator of this.translators) {
      const pairs = entries.flatMap((entry) => {
        const candidate = candidateOf(entry, translator);
        if (!entry.text || !candidate?.text) return [];
        return [{ id: entry.id, source: entry.text, translation: candidate.text, candidate }];
      });
      for (const [{ candidate }, fault] of findDuplicates(pairs)) {
        if (!candidate.faults.some(({ kind }) => kind === fault.kind)) candidate.faults.push(fault);
      }
    }
  }

  #candidate(entry: Entry, translator: string): Candidate {
    const known = candidateOf(entry, translator);
    if (known) return known;
    const candidate: Candidate = { translator, faults: [], cost: undefined, judgements: [] };
    entry.candidates.push(candidate);
    this.translators.add(translator);
    return candidate;
  }

  #spend(record: TranslateRecord): void {
    const { stage, model, usage } = record;
    const key = `${stage}\n${model}`;
    const nothing = { stage, model, calls: 0, failed: 0, inputTokens: 0, outputTokens: 0, cost: 0 };
    const spending: Spending = this.#spending.get(key) ?? nothing;
    spending.calls += record.attempts ?? 1;
    spending.failed += Number(record.status === "failed");
    spending.fault ??= record.error;
    spending.inputTokens += usage?.inputTokens ?? 0;
    spending.outputTokens += usage?.outputTokens ?? 0;
    spending.cost = addCosts(spending.cost, costOf(record));
    this.#spending.set(key, spending);
  }
}

/** A call that got no reply cost nothing. */
function costOf({ imported, response, usage }: TranslateRecord): Cost {
  return !imported && response === null ? 0 : usage?.cost;
}
