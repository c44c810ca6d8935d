import { existsSync, readdirSync } from "node:fs";
import { isFolder } from "../../../data/table-files.js";
import { InputError } from "../../../errors.js";
import type { Term } from "../../../eval/translation/glossary.js";
import { tryLanguageCode, variantOrName } from "../../../language/codes.js";
import { loadDetector } from "../../../language/detection.js";
import { listed } from "../../../language/english.js";
import type { PackRegistry } from "../../../language/packs.js";
import { romanisedPack } from "../../../language/user-language.js";
import { labelOf } from "../../../models/model-spec.js";
import type { CaseGroup, UserCase } from "../case.js";
import { asTwinOf, turnsFault } from "../case-set.js";
import type { CasesOptions } from "../options.js";
import type { DeployedPart, PartName, TextKind } from "../texts.js";
import { hasWords, partNames, partsOf, partsToTranslate, pickParts, VALUE_PARTS } from "../texts.js";
import { fieldsToAsk, requireWhole } from "./asked-fields.js";
import type { DamageCheck } from "./damage.js";
import { damageOfCase } from "./damage.js";
import { matchTranslations, shortHash } from "./origin.js";
import { Phrasings } from "./phrasings.js";
import type { CaseText } from "./reviews.js";
import { Reviews, textsOfTranslation } from "./reviews.js";
import type { Rendering, RevisionRules } from "./revision.js";
import { Revision } from "./revision.js";
import type { SavedTranslation, Translation } from "./saved.js";
import { defaultTranslationsFolder, TranslationsFile } from "./translations-file.js";

export const DROPPED_STAGE = "dropped";
export const UNTRANSLATED = "it has no translation of its present text, and no --translator was named";

export const UNCHECKED = "its translation is unchecked, since the checker missed planted changes of meaning";

const REJECTED = "a reviewer found its translation wrong";

/** A case in one language, or why it has none there. */
export interface Version {
  source: UserCase;
  language: string;
  target?: UserCase;
  dropped?: string;
  /** What a person should look at in the translation, with its file and line. */
  problem?: string;
}

export interface TranslationsSetup
  extends Pick<CasesOptions, "cases" | "translations" | "localise" | "translator" | "fresh"> {
  terms: readonly Term[];
  registry: PackRegistry;
}

/** The languages that have a file in the folder of translations. */
export function savedLanguages({
  cases,
  translations = defaultTranslationsFolder(cases),
}: Pick<CasesOptions, "cases" | "translations">): string[] {
  const names = isFolder(translations) ? readdirSync(translations) : [];
  return names
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => name.slice(0, name.indexOf(".")))
    .filter(tryLanguageCode);
}

function damaged(source: UserCase, language: string, place: string, damage: string): Version {
  const problem = `${place}: the translation of ${source.id} is damaged: ${damage}`;
  return { source, language, dropped: damage, problem };
}

/** The cases' translations into one language: those given with the cases, those saved, and those made in this run. */
export class Translations {
  /** What the translator made in the latest pass, by the case's id. */
  readonly renderings = new Map<string, Rendering>();
  /** New phrasings, each with its back-translation. */
  readonly newPhrasings = new Map<string, Map<string, string>>();
  /** True when the checker of those failed its own check. */
  isUnchecked = false;
  /** The cases whose translation is kept in the file. */
  readonly inFile: ReadonlySet<UserCase>;
  /** The file's translation of each of those that has one. */
  matched: ReadonlyMap<UserCase, SavedTranslation>;
  readonly #revisions = new Map<UserCase, Revision>();
  readonly #versions = new Map<UserCase, { basis: unknown[]; version: Version }>();

  private constructor(
    readonly language: string,
    /** Every case of the file, also those that the run leaves out. */
    groups: readonly CaseGroup[],
    public file: TranslationsFile,
    readonly reviews: Reviews,
    readonly rules: RevisionRules,
    private readonly reader: Omit<DamageCheck, "from" | "language">,
  ) {
    this.inFile = new Set(groups.filter((group) => this.#needsFile(group)).map(({ source }) => source));
    this.matched = this.#match();
  }

  static async open(
    groups: readonly CaseGroup[],
    language: string,
    options: TranslationsSetup,
  ): Promise<Translations> {
    const folder = options.translations ?? defaultTranslationsFolder(options.cases);
    if (existsSync(folder) && !isFolder(folder))
      throw new InputError(`--translations ${folder} is a file, and a folder is needed.`);
    const also = (options.localise ?? []) as DeployedPart[];
    const rules = {
      also,
      terms: options.terms.filter((term) =>
        [language, tryLanguageCode(language)].includes(variantOrName(term.language ?? language)),
      ),
      translator: options.translator && labelOf(options.translator),
      retriesDropped: options.fresh === true,
    };
    const file = await TranslationsFile.open(TranslationsFile.pathIn(folder, language, also), language);
    const reader = {
      pack: await options.registry.getOrDerive(language),
      romanised: await romanisedPack(options.registry, language),
      detect: await loadDetector(),
    };
    return new Translations(language, groups, file, await Reviews.open(folder, language), rules, reader);
  }

  get path(): string {
    return this.file.path;
  }

  requireWritable(): void {
    this.file.requireWritable();
  }

  /** Whether the case has a translation here at all, be it usable or not. */
  has(group: CaseGroup): boolean {
    return !this.inFile.has(group.source) || this.matched.has(group.source);
  }

  /** The texts of a case that the translator must render. */
  textsToTranslate(group: CaseGroup): [text: string, kind: TextKind][] {
    return this.inFile.has(group.source) ? this.revisionOf(group.source).textsToTranslate() : [];
  }

  /** A case's saved translation as it stands today. Undefined if that is of an earlier source, or a person left it out. */
  current(group: CaseGroup): Translation | undefined {
    if (!this.inFile.has(group.source)) return undefined;
    const revision = this.revisionOf(group.source);
    const { translation, missing } = revision.result(this.renderings.get(group.source.id));
    const { dropped, origin, stale } = translation;
    if (dropped && (revision.outdated.length > 0 || origin?.dropped?.from !== shortHash(dropped)))
      return undefined;
    return missing.every((name) => stale.includes(name)) ? translation : undefined;
  }

  /** The texts of a case's translation, be it saved or given with the case. */
  textsOf(group: CaseGroup): CaseText[] {
    const { source, twins } = group;
    const twin = twins.find(({ language, dropped }) => language === this.language && !dropped);
    if (twin) return textsOfTranslation(source, partsOf(twin), []);
    return textsOfTranslation(source, this.current(group)?.parts ?? {}, this.rules.also);
  }

  isReviewed(group: CaseGroup): boolean {
    return (
      !this.reviews.isEmpty &&
      !this.current(group)?.stale.length &&
      this.reviews.approvesAll(this.textsOf(group))
    );
  }

  /** A text that a speaker has dropped or corrected is never asked. */
  version(group: CaseGroup): Version {
    const { source } = group;
    const { language, reviews } = this;
    const version = this.unreviewedVersion(group);
    const rejected = (reviews.isEmpty ? [] : this.textsOf(group))
      .map((text) => reviews.of(text))
      .find((review) => review && review.verdict !== "ok");
    if (!rejected) return version;
    const problem =
      rejected.verdict === "corrected"
        ? `${version.target?.place ?? this.path}: the translation of ${source.id} lacks its reviewer's correction: "${rejected.correction}"`
        : undefined;
    return { source, language, dropped: REJECTED, problem };
  }

  /** Checking a translation for damage is slow, so it is done again only when something that it rests on has changed. */
  unreviewedVersion(group: CaseGroup): Version {
    const { source } = group;
    const basis = [this.matched.get(source), this.renderings.get(source.id), this.isUnchecked];
    const known = this.#versions.get(source);
    if (known?.basis.every((part, index) => part === basis[index])) return known.version;
    const version = this.#versionOf(group);
    this.#versions.set(source, { basis, version });
    return version;
  }

  #versionOf(group: CaseGroup): Version {
    const { source, twins } = group;
    const { language } = this;
    if (this.inFile.has(source)) return this.#savedVersion(group);
    const twin = twins.find((one) => one.language === language);
    const phrasings = language === source.language ? source.phrasings : undefined;
    if (!twin) return { source, language, target: { ...source, language, phrasings } };
    if (twin.dropped) return { source, language, dropped: twin.dropped };
    return this.#checked(source, twin, partNames(partsToTranslate(source, [])));
  }

  /** The wordings of a case that has a usable version here, less the new ones. */
  phrasingsOf({ source }: CaseGroup, target: UserCase): Phrasings {
    const check = { ...this.reader, from: source.language, language: this.language };
    return new Phrasings(source, target, this.savedFor(source)?.entry, check, this.reviews);
  }

  /** A case that needs no translation here may still have an entry, for its phrasings. */
  savedFor(source: UserCase): SavedTranslation | undefined {
    const isTranslated = this.inFile.has(source);
    return isTranslated ? this.matched.get(source) : this.file.entryWithId(source.id);
  }

  /** Whether the translator wrote the case in this run, under a checker that failed its own check. */
  isNewlyUnchecked(id: string): boolean {
    const rendering = this.renderings.get(id);
    return this.isUnchecked && rendering !== undefined && rendering.texts.length > 0 && !rendering.dropped;
  }

  /** Reads the file again, which a person or a save may have changed. */
  async reopen(): Promise<void> {
    this.file = await TranslationsFile.open(this.file.path, this.language);
    this.matched = this.#match();
    this.#revisions.clear();
  }

  #needsFile({ source, twins }: CaseGroup): boolean {
    const { also } = this.rules;
    const isGiven = [source, ...twins].some(({ language }) => language === this.language);
    return !isGiven && hasWords(partsToTranslate(source, also), also);
  }

  #match(): Map<UserCase, SavedTranslation> {
    return matchTranslations([...this.inFile], this.file.translations, this.rules.also);
  }

  revisionOf(source: UserCase): Revision {
    const revision =
      this.#revisions.get(source) ?? new Revision(source, this.matched.get(source), this.rules);
    this.#revisions.set(source, revision);
    return revision;
  }

  #savedVersion(group: CaseGroup): Version {
    const { source } = group;
    const { language } = this;
    const saved = this.matched.get(source);
    const needed = partsToTranslate(source, this.rules.also);
    if (saved) requireWhole(saved, needed);
    const { translation, missing } = this.revisionOf(source).result(this.renderings.get(source.id));
    const { parts, stale, draft, origin = {}, dropped } = translation;
    if (dropped) return { source, language, dropped };
    const place = saved?.entry.place ?? this.path;
    if (this.isNewlyUnchecked(source.id)) return { source, language, dropped: UNCHECKED };
    if (saved?.entry.unchecked?.includes("translation") && !saved.approved && !this.isReviewed(group))
      return {
        source,
        language,
        dropped: UNCHECKED,
        problem: `${place}: the translation of ${source.id} is unchecked`,
      };
    const problem =
      stale.length > 0
        ? `${place}: the translation of ${source.id} is stale in its ${listed(stale)}`
        : undefined;
    // A person's own price or city goes with that person's words, and not with a draft.
    const hasOwnValues = VALUE_PARTS.some((name) => name in parts);
    const draftFault =
      problem &&
      (draft?.dropped ?? (hasOwnValues ? "its own expected values may no longer hold" : undefined));
    if (draftFault) return { source, language, dropped: `it is stale, and ${draftFault}`, problem };
    if (missing.length > 0) return { source, language, dropped: UNTRANSLATED, problem };

    const current = { ...parts, ...pickParts(draft?.parts ?? {}, stale) };
    const { fields, fault: damage } = fieldsToAsk(translation, current, needed, saved);
    if (damage) return damaged(source, language, place, damage);
    const target = asTwinOf(source, { ...fields, place }, language);
    const fault = turnsFault(source, target);
    if (fault) throw new InputError(fault);
    const edited = partNames(needed).filter((name) => origin[name]?.made !== shortHash(current[name]));
    return { problem, ...this.#checked(source, target, edited) };
  }

  /** A person's words get the checks for damage that a translator's have had. */
  #checked(source: UserCase, target: UserCase, names: readonly PartName[]): Version {
    const { language } = this;
    const check = { ...this.reader, from: source.language, language };
    const damage = target.approved ? undefined : damageOfCase(source, target, names, check);
    return damage ? damaged(source, language, target.place, damage) : { source, language, target };
  }
}
