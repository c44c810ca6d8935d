import { groupBy, unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import { levelsOf } from "../../eval/levels.js";
import { languageName } from "../../language/codes.js";
import { counted, firstFew, listed } from "../../language/english.js";
import type { Manifest } from "../../runs/manifest.js";
import type { Entry, Side } from "./sides.js";
import { asksTheSame, isOfCases } from "./sides.js";

const MOST_NAMED = 10;

export interface Matching {
  /** For each record of the new run, the place of its twin in the old one. */
  twins: (number | undefined)[];
  notes: string[];
  /** How many scored records of the old run the new one lacks, by language. */
  vanished: Record<string, number>;
}

function refusal(
  what: string,
  before: unknown,
  after: unknown,
  advice = "Run both in the same way.",
): InputError {
  return new InputError(
    `The runs have different ${what} (${before} and ${after}), so their scores cannot be compared. ${advice}`,
  );
}

/** Versions 1 and 2 of the word problems differ only in how a model without a think block is prefilled. */
function differInPrefillAlone(...manifests: Manifest[]): boolean {
  return manifests.every(
    ({ study, settings }) => study === "reason" && [1, 2].includes(Number(settings.suiteVersion)),
  );
}

/** A gap shows as larger or smaller with the level, so audits are compared at the same ones. */
function requireSameProbes(old: Manifest["settings"], now: Manifest["settings"]): void {
  const oldLevels = levelsOf(old);
  const levels = levelsOf(now);
  for (const name of Object.keys(levels).filter((probe) => oldLevels[probe])) {
    if (oldLevels[name] !== levels[name])
      throw refusal(`levels of ${name}`, oldLevels[name], levels[name], "Give both the same --level.");
    const oldVersion = Object(old.suiteVersions)[name];
    const version = Object(now.suiteVersions)[name];
    if (oldVersion !== version) throw refusal(`versions of ${name}`, oldVersion, version);
  }
}

/** Returns what the report should say of a difference that is let through. */
function requireSameSuite(before: Side, after: Side): string[] {
  const old = before.folder.manifest;
  const now = after.folder.manifest;
  if (old.study !== now.study) throw refusal("studies", old.study, now.study);
  if (old.rules !== now.rules) throw refusal("rules", old.rules, now.rules);
  if (now.study === "audit") requireSameProbes(old.settings, now.settings);
  const oldSuites = unique(before.entries.map(({ suite }) => suite));
  const suites = unique(after.entries.map(({ suite }) => suite));
  if (suites.length > 0 && !suites.some((suite) => oldSuites.includes(suite)))
    throw refusal("suites", oldSuites.join(", "), suites.join(", "));
  const version = Object.keys({ ...old.settings, ...now.settings }).find(
    (name) => name.endsWith("Version") && old.settings[name] !== now.settings[name],
  );
  if (!version) return [];
  if (!differInPrefillAlone(old, now))
    throw refusal("versions of the suite", old.settings[version], now.settings[version]);
  return [
    "The runs word the prefill of a model without a think block differently, so its prefilled rows include that change.",
  ];
}

/** A model is set against itself. Where each run has just one model that the other lacks, those two are paired. */
function twinModels(before: Side, after: Side): Map<string, string> {
  const old = unique(before.entries.map(({ model }) => model));
  const now = unique(after.entries.map(({ model }) => model));
  const twins = new Map(now.filter((model) => old.includes(model)).map((model) => [model, model]));
  const [gone, ...moreGone] = old.filter((model) => !twins.has(model));
  const [added, ...moreAdded] = now.filter((model) => !twins.has(model));
  if (gone && added && moreGone.length + moreAdded.length === 0) twins.set(added, gone);
  if (twins.size > 0 || now.length === 0) return twins;
  throw new InputError(
    `Cannot tell which model to set against which: one run has ${listed(old)}, the other ${listed(now)}. ` +
      "Give the models the same names in both, or run one model at a time.",
  );
}

/** What decides the items, as opposed to how they are put to the model. */
function originOf({ data, packs, settings }: Manifest): string {
  return JSON.stringify([data.map(({ sha256 }) => sha256).sort(), packs, settings.seed]);
}

/** Prompts may differ through a setting, such as the instruction's language, but not through the items' source. */
function promptNotes(pairs: readonly [Entry, Entry][], before: Side, after: Side): string[] {
  const items = groupBy(pairs, ([, { item }]) => item);
  const changed = [...items.values()].filter((calls) => calls.every(([old, now]) => !asksTheSame(old, now)));
  if (changed.length === 0) return [];
  const differ = `The prompts differ for ${changed.length} of ${counted(items.size, "item")}`;
  if (originOf(before.folder.manifest) === originOf(after.folder.manifest))
    return [`${differ}, so a difference includes the change of prompt.`];
  throw new InputError(
    `${differ}, such as ${changed[0]?.[0]?.[1].id}: the runs have different suites under one name. Give both the same data, --seed and language packs.`,
  );
}

/** A graded reply to one of a team's cases, plain or under a remedy. */
function isCaseReply({ stage, isUnchecked }: Entry): boolean {
  return ["cases", "tried-cases"].includes(stage) && !isUnchecked;
}

/** The replies whose case or translation was edited between the runs. Without fingerprints, only other files show that. */
function changedCases(
  entries: readonly Entry[],
  twinAt: (index: number) => Entry | undefined,
  hasSameFiles: boolean,
): Entry[] {
  return entries.filter((entry, index) => {
    const twin = twinAt(index);
    const isKnown = (entry.fingerprint && twin?.fingerprint) || !hasSameFiles;
    return twin && isKnown && isCaseReply(entry) && !asksTheSame(twin, entry);
  });
}

function changedNotes(changed: readonly Entry[]): string[] {
  const names = unique(changed.map(({ id, language }) => `${id} in ${languageName(language)}`));
  return names.length > 0
    ? [`Left out, since its words or checks differ between the runs: ${firstFew(names, MOST_NAMED)}.`]
    : [];
}

function loneNotes(
  pairs: number,
  sides: readonly Side[],
  isCompared: (entry: Entry) => boolean,
  changed: number,
): string[] {
  const lone = sides.flatMap(({ folder, entries }, place) => {
    // The old run's twins of changed cases are named with those.
    const count = entries.filter(isCompared).length - pairs - (place === 0 ? changed : 0);
    return count > 0 ? [`${counted(count, "record")} of ${folder.path}`] : [];
  });
  return lone.length > 0 ? [`Left out, with no twin in the other run: ${listed(lone)}.`] : [];
}

/** Pairs the records of two runs, and refuses runs that do not measure the same thing. */
export function matchRuns(before: Side, after: Side): Matching {
  const suiteNotes = requireSameSuite(before, after);
  const models = twinModels(before, after);
  const places = new Map(before.entries.map(({ model, call }, place) => [`${model}\n${call}`, place]));
  const found = after.entries.map(({ model, call }) => places.get(`${models.get(model)}\n${call}`));
  const ofCases = isOfCases(before) && isOfCases(after);
  const twinAt = (index: number): Entry | undefined => before.entries[found[index] ?? -1];
  const changed = new Set(
    ofCases
      ? changedCases(
          after.entries,
          twinAt,
          originOf(before.folder.manifest) === originOf(after.folder.manifest),
        )
      : [],
  );
  // Only a product's own replies say whether it changed, and not a translator's or a judge's.
  const isCompared = (entry: Entry): boolean => !ofCases || (isCaseReply(entry) && !changed.has(entry));
  const twins = after.entries.map((entry, index) => (isCompared(entry) ? found[index] : undefined));
  const pairs = after.entries.flatMap((entry, index): [Entry, Entry][] => {
    const twin = before.entries[twins[index] ?? -1];
    return twin ? [[twin, entry]] : [];
  });
  if (pairs.length + changed.size === 0 && after.entries.length + before.entries.length > 0) {
    throw new InputError("The runs have no item in common. Give both the same --langs, --limit and --seed.");
  }
  if (changed.size > pairs.length)
    throw new InputError(
      `Most of the cases differ between the runs, such as ${[...changed][0]?.id}. Run both on the same cases.`,
    );
  const matched = new Set(found);
  const lone = before.entries.filter(
    (entry, place) => entry.score !== null && isCompared(entry) && !matched.has(place),
  );
  return {
    twins,
    notes: [
      ...suiteNotes,
      ...(ofCases ? changedNotes([...changed]) : promptNotes(pairs, before, after)),
      ...loneNotes(pairs.length, [before, after], isCompared, changed.size),
    ],
    vanished: Object.fromEntries(
      [...groupBy(lone, ({ language }) => language)].map(([code, { length }]) => [code, length]),
    ),
  };
}
