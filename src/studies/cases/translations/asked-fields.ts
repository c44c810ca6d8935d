/** What a saved translation gives the case that is asked. */
import { InputError } from "../../../errors.js";
import type { Entry } from "../case.js";
import type { PartName, Parts } from "../texts.js";
import { asCaseFields, partNames, pickParts, VALUE_PARTS } from "../texts.js";
import { checkedPhrases } from "./damage.js";
import type { SavedTranslation, Translation } from "./saved.js";

const DEPLOYED = ["system", "template", "context", "tools"];

/** A translation that a person has just written must be whole, since nothing shows what it was meant to cover. */
export function requireWhole(saved: SavedTranslation, needed: Parts): void {
  if (saved.origin || saved.source || saved.dropped) return;
  const lacking = partNames(needed)
    .filter((name) => !(name in saved.parts) && !DEPLOYED.includes(name))
    .map((name) => (["input", "followUps"].includes(name) ? name : `expect.${name}`));
  if (lacking.length > 0)
    throw new InputError(
      `${saved.entry.place}: the translation of ${saved.id} lacks ${lacking.join(" and ")}. Add it, or remove the case to have it translated.`,
    );
}

/** `current` has the translation's parts, with its draft's in the place of stale ones. `fault` says why they cannot be asked. */
export function fieldsToAsk(
  translation: Translation,
  current: Parts,
  needed: Parts,
  saved: SavedTranslation | undefined,
): { fields: Partial<Entry>; fault?: string } {
  const { stale, draft, origin = {}, translator, approved } = translation;
  // A part that the source has lost stays in the file. A check that is skipped in the source stays skipped.
  const isUsed = (name: PartName): boolean =>
    name in needed ||
    (VALUE_PARTS as readonly string[]).includes(name) ||
    (!(name in origin) && ["followUps", ...DEPLOYED].includes(name));
  const used = pickParts(current, partNames(current).filter(isUsed));
  const isModelWritten = translator !== undefined && !approved;
  const { parts, fault } = isModelWritten ? checkedPhrases(used, needed) : { parts: used, fault: undefined };
  const fields = asCaseFields(parts);
  const { toolResults, tags, cluster, expect } = saved?.entry ?? {};
  if (expect?.rubric) fields.expect = { ...fields.expect, rubric: expect.rubric };
  const hasStaleTurns = stale.includes("input") || stale.includes("followUps");
  const backTranslation = (hasStaleTurns ? draft : translation)?.backTranslation;
  return { fields: { ...fields, toolResults, tags, cluster, backTranslation, approved }, fault };
}
