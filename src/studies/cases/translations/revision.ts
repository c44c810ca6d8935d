import { unique } from "../../../collections.js";
import type { Term } from "../../../eval/translation/glossary.js";
import { termsIn } from "../../../eval/translation/glossary.js";
import type { PartOrigin, UserCase } from "../case.js";
import { userTurns } from "../case.js";
import type { DeployedPart, PartName, Parts, TextKind } from "../texts.js";
import {
  isWorded,
  listTexts,
  mapTexts,
  partNames,
  partsOf,
  partsToTranslate,
  pickParts,
  VALUE_PARTS,
} from "../texts.js";
import { fingerprint, originsOf, shortHash, textsOfPart } from "./origin.js";
import type { Draft, Translation } from "./saved.js";

/** What decides whether a translation is up to date, besides its source. */
export interface RevisionRules {
  also: readonly DeployedPart[];
  /** The glossary's terms for this language. */
  terms: readonly Term[];
  /** The run's translator, if it has one. */
  translator?: string;
  /** Whether a translation that failed its checks gets another try, even by the same translator. */
  retriesDropped: boolean;
}

/** What a translator made of the texts that it was given. */
export interface Rendering {
  texts: [source: string, translation: string][];
  backTranslations: [translation: string, returned: string][];
  /** Why the translation cannot be used. */
  dropped?: string;
}

function leaves(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value];
}

function keepsEverything(before: unknown, after: unknown): boolean {
  const kept = new Set([undefined, ...leaves(after)]);
  return leaves(before).every((leaf) => kept.has(leaf));
}

function turnsOf({ input = [], followUps }: Parts): string[] {
  return userTurns({ messages: input, followUps });
}

/** Brings one case's translation up to date with its source, and discards nothing that a person wrote. */
export class Revision {
  /** The parts that must be translated, or translated again. */
  readonly outdated: PartName[];
  readonly #source: Parts;
  readonly #needed: PartName[];
  readonly #saved: Translation;
  readonly #origins: Record<string, PartOrigin>;
  readonly #rules: RevisionRules;
  readonly #isRetry: boolean;
  readonly #fingerprints: Partial<Record<PartName, string>> = {};

  constructor(source: UserCase, saved: Translation | undefined, rules: RevisionRules) {
    this.#source = partsOf(source);
    this.#needed = partNames(partsToTranslate(source, rules.also));
    this.#saved = { parts: {}, stale: [], ...saved, id: source.id };
    this.#rules = rules;
    this.#origins = originsOf(this.#saved, source, rules.also, (name) => this.#fingerprintOf(name));
    const changed = this.#needed.filter((name) => this.#isOutdated(name));
    this.#isRetry = this.#failedItsChecks() && (changed.length > 0 || this.#deservesRetry(this.#saved));
    this.outdated = this.#isRetry ? this.#needed : this.#saved.dropped ? [] : changed;
  }

  /** The texts of the outdated parts, less those whose translation still holds. */
  textsToTranslate(): [text: string, kind: TextKind][] {
    const known = this.#knownTexts();
    const texts = new Map(listTexts(pickParts(this.#source, this.outdated), this.#rules.also));
    return [...texts].filter(([text]) => isWorded(text) && !known.has(text));
  }

  /** Whether a part is just as a translator wrote it. */
  isModelWritten(name: PartName): boolean {
    return this.#origins[name]?.made === shortHash(this.#saved.parts[name]);
  }

  /** The translation as it should be saved, and the parts for which no usable text is at hand. */
  result(rendering?: Rendering): { translation: Translation; missing: PartName[] } {
    const saved = this.#saved;
    const translation: Translation = {
      ...saved,
      parts: { ...saved.parts },
      source: undefined,
      origin: { ...this.#origins },
    };
    if (saved.dropped && this.#failedItsChecks())
      translation.origin = { ...this.#origins, dropped: { from: shortHash(saved.dropped) } };
    const known = new Map([...this.#knownTexts(), ...(rendering?.texts ?? [])]);
    const isRendered = this.textsToTranslate().every(([text]) => known.has(text));
    if (this.#isRetry && !isRendered) return { translation: saved, missing: [] };
    for (const name of VALUE_PARTS)
      if (name in saved.parts && this.#hasChanged(name)) this.#markStale(translation, name);
    if (this.outdated.length === 0) return { translation, missing: [] };
    if (isRendered) {
      const made = mapTexts(
        pickParts(this.#source, this.outdated),
        this.#rules.also,
        (text) => known.get(text) || text,
      );
      this.#takeIn(translation, made, rendering);
      return { translation, missing: [] };
    }
    const edited = this.outdated.filter(
      (name) => name in saved.parts && !this.isModelWritten(name) && !saved.stale.includes(name),
    );
    for (const name of edited) this.#markStale(translation, name);
    return { translation, missing: this.outdated };
  }

  /** Puts new parts in place, or in the draft where they would replace a person's words or a sound translation. */
  #takeIn(translation: Translation, made: Parts, rendering: Rendering | undefined): void {
    const saved = this.#saved;
    const { dropped } = rendering ?? {};
    const isFree = (name: PartName): boolean =>
      !saved.stale.includes(name) &&
      (this.isModelWritten(name) || keepsEverything(saved.parts[name], made[name]));
    const hasNothingSound = this.#isRetry || partNames(saved.parts).length === 0;
    const placed =
      !dropped || (hasNothingSound && this.outdated.every(isFree)) ? this.outdated.filter(isFree) : [];
    const drafted = this.outdated.filter((name) => !placed.includes(name));
    const translator = rendering ? this.#rules.translator : saved.translator;

    const origins = { ...translation.origin };
    const reused = this.#knownTexts();
    for (const name of this.outdated) {
      const holdsEdits =
        !this.isModelWritten(name) && this.#texts(this.#source, name).some((text) => reused.has(text));
      origins[name] = { ...this.#originToday(name), made: holdsEdits ? undefined : shortHash(made[name]) };
    }
    translation.dropped = drafted.length === 0 ? dropped : undefined;
    if (translation.dropped) origins.dropped = { from: shortHash(dropped) };
    else delete origins.dropped;
    translation.origin = origins;
    translation.stale = unique([...translation.stale, ...drafted]);
    translation.parts = { ...saved.parts, ...pickParts(made, placed) };
    if (placed.length > 0) translation.translator = translator;
    if (placed.includes("input") || placed.includes("followUps"))
      translation.backTranslation = this.#backTranslation(translation.parts, rendering);
    if (drafted.length === 0) return;
    const parts = { ...pickParts(saved.draft?.parts ?? {}, saved.stale), ...pickParts(made, drafted) };
    const hasTurns = "input" in parts || "followUps" in parts;
    const backTranslation = hasTurns
      ? this.#backTranslation({ ...translation.parts, ...parts }, rendering)
      : undefined;
    translation.draft = { parts, dropped, translator, backTranslation };
  }

  #markStale(translation: Translation, name: PartName): void {
    translation.stale = unique([...translation.stale, name]);
    translation.origin = { ...translation.origin, [name]: this.#originToday(name) };
    // An older draft of this part answers to an older source.
    if (translation.draft && !this.#saved.stale.includes(name)) translation.draft = undefined;
  }

  #backTranslation(parts: Parts, rendering: Rendering | undefined): string[] | undefined {
    const { parts: savedParts, backTranslation = [] } = this.#saved;
    const earlier = turnsOf(savedParts).map((turn, index) => [turn, backTranslation[index]] as const);
    const known = new Map([...earlier, ...(rendering?.backTranslations ?? [])]);
    const turns = turnsOf(parts).map((turn) => known.get(turn) ?? (isWorded(turn) ? undefined : turn));
    return turns.every((turn) => turn !== undefined) ? turns : undefined;
  }

  #fingerprintOf(name: PartName): string {
    this.#fingerprints[name] ??= fingerprint(this.#source, name, this.#rules.also);
    return this.#fingerprints[name];
  }

  #originToday(name: PartName): PartOrigin {
    const terms = this.#termsOf(name).map(({ term, translation }) => [term, translation]);
    return {
      from: this.#fingerprintOf(name),
      terms: terms.length > 0 ? shortHash(terms) : undefined,
    };
  }

  #hasChanged(name: PartName): boolean {
    return this.#origins[name]?.from !== this.#fingerprintOf(name);
  }

  #isOutdated(name: PartName): boolean {
    const { parts, stale, draft } = this.#saved;
    if (!stale.includes(name))
      return !(name in parts) || this.#hasChanged(name) || this.#missesTerm(name, parts);
    if (!draft || !(name in draft.parts)) return true;
    const isRetried = draft.dropped !== undefined && this.#deservesRetry(draft);
    return isRetried || this.#hasChanged(name) || this.#missesTerm(name, draft.parts);
  }

  /** True when the glossary is not the one that a part was made with, and the part does not follow it anyway. */
  #missesTerm(name: PartName, parts: Parts): boolean {
    if (this.#origins[name]?.terms === this.#originToday(name).terms) return false;
    const text = this.#texts(parts, name).join("\n").toLowerCase();
    return this.#termsOf(name).some(({ translation }) => !text.includes(translation.toLowerCase()));
  }

  /** A person too may write `dropped`, to leave a case out. */
  #failedItsChecks(): boolean {
    const { dropped, translator, origin } = this.#saved;
    if (!dropped || !translator) return false;
    return origin ? origin.dropped?.from === shortHash(dropped) : true;
  }

  #deservesRetry(failed: Draft): boolean {
    const { translator, retriesDropped } = this.#rules;
    return translator !== undefined && (retriesDropped || translator !== failed.translator);
  }

  /** The saved translations of those texts in the outdated parts that have not changed themselves. */
  #knownTexts(): Map<string, string> {
    const known = new Map<string, string>();
    const { parts, stale } = this.#saved;
    for (const name of this.#isRetry ? [] : this.outdated) {
      const hashes = this.#origins[name]?.from.split(" ").slice(1) ?? [];
      const translations = this.#texts(parts, name);
      if (stale.includes(name) || hashes.length !== translations.length) continue;
      const isHeldToTerms = this.#missesTerm(name, parts);
      for (const text of this.#texts(this.#source, name)) {
        const translation = translations[hashes.indexOf(shortHash(text))];
        const hasTerm = isHeldToTerms && termsIn(this.#rules.terms, text).length > 0;
        if (translation !== undefined && !hasTerm) known.set(text, translation);
      }
    }
    return known;
  }

  #termsOf(name: PartName): Term[] {
    const { terms } = this.#rules;
    return terms.length > 0 ? termsIn(terms, this.#texts(this.#source, name).join("\n")) : [];
  }

  #texts(parts: Parts, name: PartName): string[] {
    return textsOfPart(parts, name, this.#rules.also);
  }
}
