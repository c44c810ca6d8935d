import { unique } from "../../../collections.js";
import { canonicalJson } from "../../../runs/call.js";
import type { CaseGroup, Entry, UserCase } from "../case.js";
import { listTexts, partNames } from "../texts.js";
import { shortHash } from "./origin.js";
import type { SavedTranslation, Translation } from "./saved.js";
import { savedFields } from "./saved.js";
import type { Translations } from "./translations.js";

/** Each case's translation as the file should now hold it. */
function revisedTranslations(
  inLanguage: Translations,
  groups: readonly CaseGroup[],
): Map<UserCase, Translation> {
  const revised = new Map<UserCase, Translation>();
  for (const group of groups.filter(({ source }) => inLanguage.inFile.has(source))) {
    const { source } = group;
    const saved = inLanguage.matched.get(source);
    const { translation } = inLanguage.revisionOf(source).result(inLanguage.renderings.get(source.id));
    // A damaged translation may be of an earlier source, so today's is not recorded as its origin.
    const isUnsettled =
      saved && !saved.origin && translation.stale.length === 0 && inLanguage.unreviewedVersion(group).problem;
    if (partNames(translation.parts).length > 0 && !isUnsettled) revised.set(source, translation);
  }
  return revised;
}

function differs(saved: SavedTranslation | undefined, translation: Translation): boolean {
  if (!saved) return true;
  // A file of format 1 is upgraded only when there is another reason to write it.
  const compared = saved.source ? { ...translation, source: saved.source, origin: undefined } : translation;
  return canonicalJson(savedFields(saved)) !== canonicalJson(savedFields(compared));
}

/** False when the file holds these translations already. */
async function saveRevised(
  { file, matched }: Translations,
  revised: ReadonlyMap<UserCase, Translation>,
): Promise<boolean> {
  const hasNews =
    [...matched].some(([source, saved]) => source.id !== saved.id) ||
    [...revised].some(([source, translation]) => differs(matched.get(source), translation));
  if (!hasNews) return false;
  for (const [source, saved] of matched)
    file.replace(saved, revised.get(source) ?? { ...saved, id: source.id });
  for (const [source, translation] of revised) if (!matched.has(source)) file.add(translation);
  // A translation whose case is gone stays, and gives up its id if another case now has that.
  const inUse = new Set(matched.values());
  const keptIds = new Set([...matched.keys(), ...revised.keys()].map(({ id }) => id));
  for (const saved of file.translations.filter((one) => !inUse.has(one) && keptIds.has(one.id)))
    file.replace(saved, { ...saved, id: `${saved.id} (unused ${shortHash(saved.parts)})` });
  await file.save();
  return true;
}

/** The back-translations that a reviewer's sheet shows besides those of the turns. Undefined when none is new. */
function backTranslationsToSave(
  { renderings, newPhrasings }: Translations,
  id: string,
  saved: SavedTranslation | undefined,
  phrasings = saved?.entry.phrasings ?? [],
): Entry["translatedBack"] {
  const fresh = [...(renderings.get(id)?.backTranslations ?? []), ...(newPhrasings.get(id) ?? [])];
  const phrases = listTexts(saved?.parts ?? {}).flatMap(([text, kind]) => (kind === "phrase" ? text : []));
  const isShown = ([text, returned]: [string, string]): boolean =>
    text !== returned && [...phrases, ...phrasings].includes(text);
  if (!fresh.some(isShown)) return undefined;
  return Object.fromEntries([...Object.entries(saved?.entry.translatedBack ?? {}), ...fresh].filter(isShown));
}

/** Saves new phrasings, and marks what was written under a blind checker. */
async function saveBeside(inLanguage: Translations, groups: readonly CaseGroup[]): Promise<boolean> {
  let hasNews = false;
  for (const group of groups) {
    const { id } = group.source;
    const saved = inLanguage.savedFor(group.source);
    const { target } = inLanguage.version(group);
    const made = [...(inLanguage.newPhrasings.get(id)?.keys() ?? [])];
    const fields: Partial<Entry> = { ...(target && inLanguage.phrasingsOf(group, target).toSave(made)) };
    const translatedBack = backTranslationsToSave(inLanguage, id, saved, fields.phrasings);
    if (translatedBack) fields.translatedBack = translatedBack;
    const marks = [
      ...(saved && inLanguage.isNewlyUnchecked(id) ? ["translation" as const] : []),
      ...(inLanguage.isUnchecked && made.length > 0 ? ["phrasings" as const] : []),
    ];
    if (marks.length > 0) fields.unchecked = unique([...(saved?.entry.unchecked ?? []), ...marks]);
    // A person's approval was of the earlier words.
    if (marks.length > 0 && saved?.approved) fields.approved = undefined;
    if (Object.keys(fields).length === 0) continue;
    inLanguage.file.setFields(id, saved, fields);
    hasNews = true;
  }
  if (hasNews) await inLanguage.file.save();
  return hasNews;
}

/**
 * Writes what has changed about these cases into the file as it is now, which a person may have edited meanwhile.
 * False when nothing has changed.
 */
export async function saveChanges(inLanguage: Translations, groups: readonly CaseGroup[]): Promise<boolean> {
  if (await inLanguage.file.hasChanged()) await inLanguage.reopen();
  const isRevised = await saveRevised(inLanguage, revisedTranslations(inLanguage, groups));
  const hasMore =
    inLanguage.renderings.size + inLanguage.newPhrasings.size > 0 ||
    inLanguage.file.translations.some(({ entry }) => entry.phrasings);
  if (!hasMore) return isRevised;
  if (isRevised) await inLanguage.reopen();
  return (await saveBeside(inLanguage, groups)) || isRevised;
}
