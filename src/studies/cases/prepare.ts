import { unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import type { Term } from "../../eval/translation/glossary.js";
import { readGlossary } from "../../eval/translation/glossary.js";
import { languageName, variantCode, variantOrName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import type { PackRegistry } from "../../language/packs.js";
import { DEFAULT_SEED } from "../../runs/options.js";
import { hasTag } from "../../scorecard/requirements.js";
import { sample } from "../../stats/random.js";
import type { CaseGroup, Entry } from "./case.js";
import { userTurns } from "./case.js";
import { readCaseFile } from "./case-file.js";
import type { CaseSet } from "./case-set.js";
import { groupCases } from "./case-set.js";
import { countChecks } from "./check-counts.js";
import { addressFor } from "./locale-grades.js";
import type { Localising } from "./localise.js";
import type { CasesOptions } from "./options.js";
import { saveChanges } from "./translations/saving.js";
import { savedLanguages, Translations } from "./translations/translations.js";

/** The cases that an audit takes, with their saved translations. */
export interface PreparedCases extends CaseSet {
  /** The baseline first. */
  languages: string[];
  translations: Translations[];
  /** What the translator must do. */
  work: Localising[];
  glossary: Term[];
  isUnpaired: boolean;
}

/** A term's translation is in one language, which must be named where there are several. */
async function termsOf(glossary: string | undefined, targets: readonly string[]): Promise<Term[]> {
  const terms = glossary ? await readGlossary(glossary) : [];
  const unplaced = terms.find(({ language }) => (language ? !variantOrName(language) : targets.length > 1));
  if (unplaced)
    throw new InputError(
      `${glossary} does not say which language "${unplaced.translation}" is in. Give it a "language" column, with codes such as ${targets[0]}.`,
    );
  return terms;
}

/** What the translator must do, with each case's languages together. */
function workFor(
  groups: readonly CaseGroup[],
  translations: readonly Translations[],
  roundTrip = false,
): Localising[] {
  return groups.flatMap((group) =>
    translations.flatMap((inLanguage): Localising[] => {
      const { source } = group;
      const { language, rules } = inLanguage;
      const texts = inLanguage.textsToTranslate(group);
      const turns = userTurns(source).filter((turn) => texts.some(([text]) => text === turn));
      const { target } = inLanguage.version(group);
      const lacksReturn = roundTrip && target && language !== source.language && !target.backTranslation;
      const savedTurns = lacksReturn ? userTurns(target) : [];
      if (texts.length + savedTurns.length === 0) return [];
      return [
        { id: source.id, from: source.language, language, texts, terms: rules.terms, turns, savedTurns },
      ];
    }),
  );
}

/** Cases from logs are each in one language. They can be asked as they are, but a gate or a remedy needs a gap. */
function canRunUnpaired(
  groups: readonly CaseGroup[],
  languages: readonly string[],
  options: CasesOptions,
): boolean {
  const { translator, within, maxGap, minPass, mustPass, roundTrip } = options;
  return (
    [translator, within, maxGap, minPass, mustPass, options.try, roundTrip || undefined].every(
      (given) => given === undefined,
    ) &&
    savedLanguages(options).length === 0 &&
    groups.every(({ twins }) => twins.length === 0) &&
    languages.slice(1).every((code) => groups.some(({ source }) => source.language === code))
  );
}

function requireTranslator(
  groups: readonly CaseGroup[],
  translations: readonly Translations[],
  work: readonly Localising[],
): void {
  const lacking = translations.filter((inLanguage) => !groups.some((group) => inLanguage.has(group)));
  if (lacking.length > 0)
    throw new InputError(
      `The cases have no translation into ${listed(lacking.map(({ language }) => languageName(language)))}. Name a model for that, such as --translator openai:gpt-4o.`,
    );
  if (work.some(({ savedTurns }) => savedTurns.length > 0))
    throw new InputError(
      "--round-trip needs a --translator for the translations that have no backTranslation.",
    );
}

async function readCases(
  options: CasesOptions,
  registry: PackRegistry,
): Promise<CaseSet & { languages: string[] }> {
  const { cases } = options;
  const baseline = variantCode(options.baseline ?? "en");
  const file = await readCaseFile(cases, options);
  const stated = file.entries.flatMap(({ language }) => language ?? []);
  const languages = unique([
    baseline,
    ...(options.langs ?? [...stated, ...savedLanguages(options)]).map(variantCode),
  ]);
  if (languages.length < 2) throw new InputError("Name the languages to audit, such as --langs ja,hi,pt-BR.");
  const set = await groupCases(cases, file, { ...options, baseline, languages, registry });
  const [unfit] = set.unfit;
  if (unfit && set.groups.length === 0)
    throw new InputError(
      `No case of ${cases} can be put in another language. ${unfit.place}: ${unfit.reason}.`,
    );
  if (set.writtenIn)
    throw new InputError(
      `The cases of ${cases} seem to be in ${languageName(set.writtenIn)}, and the baseline is ${languageName(baseline)}. Give --baseline ${set.writtenIn}, or state their "language".`,
    );
  return { ...set, languages };
}

/** The cases of `--must-pass`, which no sample leaves out. */
function requiredCases({ groups, entries, unfit }: CaseSet, mustPass: readonly string[] = []): CaseGroup[] {
  const tags = unique(entries.flatMap((entry) => entry.tags ?? []));
  const unknown = mustPass.find((tag) => !tags.includes(tag));
  if (unknown !== undefined)
    throw new InputError(
      `No case has the tag "${unknown}" of --must-pass. ${tags.length > 0 ? `The tags are ${listed(tags)}.` : "None has a tag."}`,
    );
  const isRequired = ({ tags: given = [] }: Entry): boolean => hasTag({ tags: given }, mustPass);
  const lost = unfit.find(({ id }) => entries.some((entry) => entry.id === id && isRequired(entry)));
  if (lost)
    throw new InputError(`${lost.place}: ${lost.id} must pass, but it is left out, since ${lost.reason}.`);
  return groups.filter(({ source }) => isRequired(source));
}

async function uncheckedAddress(
  { locales, languages }: CaseSet & { languages: string[] },
  registry: PackRegistry,
): Promise<string[]> {
  const notes: string[] = [];
  for (const language of languages.filter((code) => addressFor(locales, code)))
    if (!(await registry.getOrDerive(language)).address)
      notes.push(
        `The form of address is not checked in ${languageName(language)}, since no pack gives its forms.`,
      );
  return notes;
}

/** Reads the cases and their translations, and refuses what would fail later, before any call is paid for. */
export async function prepareCases(options: CasesOptions, registry: PackRegistry): Promise<PreparedCases> {
  const { limit, seed = DEFAULT_SEED, system, translator } = options;
  const set = await readCases(options, registry);
  const { languages } = set;
  // --system replaces each case's system message, so that --localise system translates it.
  for (const { source, twins } of system ? set.groups : [])
    for (const version of [source, ...twins]) version.system = system;
  const required = requiredCases(set, options.mustPass);
  const chosen = new Set([...required, ...sample(set.groups, ({ source }) => source.id, { limit, seed })]);
  const groups = set.groups.filter((group) => chosen.has(group));
  const checks =
    groups.length < set.groups.length ? countChecks(groups.map(({ source }) => source)) : set.checks;

  const targets = languages.filter((code) => groups.some(({ source }) => source.language !== code));
  const terms = await termsOf(options.glossary, targets);
  const translations: Translations[] = [];
  for (const language of languages)
    translations.push(await Translations.open(set.groups, language, { ...options, terms, registry }));
  const work = workFor(groups, translations, options.roundTrip);
  const isUnpaired = canRunUnpaired(set.groups, languages, options);
  if (!translator && !isUnpaired) requireTranslator(groups, translations, work);
  for (const inLanguage of translator && savesTranslations(options) ? translations : [])
    if (
      (options.phrasings ?? 1) > 1 ||
      work.some(({ language, texts }) => language === inLanguage.language && texts.length > 0)
    )
      inLanguage.requireWritable();
  const notes = [...set.notes, ...(await uncheckedAddress(set, registry))];
  return { ...set, notes, groups, checks, translations, work, glossary: terms, isUnpaired };
}

/** Shards would write over one another's files. A run of the whole saves them, from the cache. */
export function savesTranslations({ shard, replay, dryRun }: CasesOptions): boolean {
  return !shard && !replay && !dryRun;
}

/** A file that cannot be saved now costs no call again, since the translator's replies are cached. */
export async function saveTranslations(
  { groups, translations }: PreparedCases,
  { onProgress, translator }: CasesOptions,
): Promise<void> {
  const saved: string[] = [];
  for (const inLanguage of translations) {
    try {
      if (await saveChanges(inLanguage, groups)) saved.push(inLanguage.path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onProgress?.({ type: "warning", message: `${inLanguage.path} was left as it is. ${error.message}` });
    }
  }
  const message = translator
    ? `Saved translations to ${listed(saved)}. Read them, and commit them with your cases.`
    : `Noted in ${listed(saved)} which version of each case is translated. Commit that with your cases.`;
  if (saved.length > 0) onProgress?.({ type: "warning", message, isRoutine: true });
}
