import { groupBy } from "../../../collections.js";
import { hashText } from "../../../data/text-files.js";
import { canonicalJson } from "../../../runs/call.js";
import type { PartOrigin, UserCase } from "../case.js";
import type { DeployedPart, PartName, Parts } from "../texts.js";
import {
  asCaseFields,
  listTexts,
  mapTexts,
  partNames,
  partsOf,
  partsToTranslate,
  pickParts,
  VALUE_PARTS,
} from "../texts.js";
import type { Translation } from "./saved.js";

export function shortHash(value: unknown): string {
  return hashText(canonicalJson(value ?? null)).slice(0, 8);
}

export function textsOfPart(parts: Parts, name: PartName, also: readonly DeployedPart[]): string[] {
  return listTexts(pickParts(parts, [name]), also).map(([text]) => text);
}

/** What `PartOrigin.from` is for a part of a source. */
export function fingerprint(parts: Parts, name: PartName, also: readonly DeployedPart[]): string {
  const shape = mapTexts(pickParts(parts, [name]), also, () => "");
  return [shape, ...textsOfPart(parts, name, also)].map(shortHash).join(" ");
}

/** Format 1 kept one hash of everything that was translated. */
function format1Hash(parts: Parts): string {
  return hashText(canonicalJson(asCaseFields(parts))).slice(0, 12);
}

/** True also when the only change is a check that was added to the case. */
function matchesFormat1(
  { source: hash, parts }: Translation,
  source: UserCase,
  also: readonly DeployedPart[],
): boolean {
  const needed = partsToTranslate(source, also);
  const translated = partNames(needed).filter((name) => name in parts);
  return [needed, pickParts(needed, translated)].map(format1Hash).includes(hash ?? "");
}

/** The origin of each part that a translation has. A part that a person has just written answers to today's source. */
export function originsOf(
  saved: Translation,
  source: UserCase,
  also: readonly DeployedPart[],
  fingerprintOf: (name: PartName) => string,
): Record<string, PartOrigin> {
  const hasChanged = !saved.origin && saved.source !== undefined && !matchesFormat1(saved, source, also);
  const tracked: PartName[] = [...partNames(partsToTranslate(source, also)), ...VALUE_PARTS];
  const assumed = partNames(saved.parts).flatMap((name): [string, PartOrigin][] => {
    if (hasChanged && (tracked.includes(name) || name === "followUps")) return [[name, { from: "unknown" }]];
    return tracked.includes(name) ? [[name, { from: fingerprintOf(name) }]] : [];
  });
  return { ...Object.fromEntries(assumed), ...saved.origin };
}

/**
 * Finds each case's translation. A case without an id is numbered among those that open with the same words,
 * so its number can change. What a translation was made from therefore counts before its id.
 */
export function matchTranslations<Saved extends Translation>(
  sources: readonly UserCase[],
  saved: readonly Saved[],
  also: readonly DeployedPart[],
): Map<UserCase, Saved> {
  const matched = new Map<UserCase, Saved>();
  const unclaimed = new Set(saved);
  function pair(
    keyOfSource: (source: UserCase) => string[],
    keyOfSaved: (one: Saved) => (string | undefined)[],
  ): void {
    const known = [...unclaimed].filter((one) => !keyOfSaved(one).includes(undefined));
    // A source's key is slow to make.
    if (known.length === 0) return;
    const candidates = groupBy(known, (one) => canonicalJson(keyOfSaved(one)));
    for (const source of sources.filter((one) => !matched.has(one))) {
      const found = candidates.get(canonicalJson(keyOfSource(source)))?.shift();
      if (!found) continue;
      matched.set(source, found);
      unclaimed.delete(found);
    }
  }
  const wholeHash = (source: UserCase): string => format1Hash(partsToTranslate(source, also));
  const inputHash = (source: UserCase): string => fingerprint(partsOf(source), "input", also);
  const withoutNumber = ({ id }: { id: string }): string => id.replace(/~\d+/, "");

  pair(
    (source) => [source.id, inputHash(source)],
    (one) => [one.id, one.origin?.input?.from],
  );
  pair(
    (source) => [source.id, wholeHash(source)],
    (one) => [one.id, one.source],
  );
  pair(
    (source) => [withoutNumber(source), inputHash(source)],
    (one) => [withoutNumber(one), one.origin?.input?.from],
  );
  pair(
    (source) => [withoutNumber(source), wholeHash(source)],
    (one) => [withoutNumber(one), one.source],
  );
  pair(
    (source) => [source.id],
    (one) => [one.id],
  );
  return matched;
}
