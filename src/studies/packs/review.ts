import { existsSync } from "node:fs";
import { groupsOf } from "../../collections.js";
import { isSameFile } from "../../data/portable-paths.js";
import type { SheetKind } from "../../data/review-sheet.js";
import {
  asTyped,
  editOf,
  readReviewSheet,
  requireNewSheet,
  writeReviewSheet,
} from "../../data/review-sheet.js";
import { hashText, readText } from "../../data/text-files.js";
import { writeText } from "../../data/writing.js";
import { yamlDocument } from "../../data/yaml.js";
import { InputError } from "../../errors.js";
import { languageName, tryLanguageCode } from "../../language/codes.js";
import { loadDetector } from "../../language/detection.js";
import type { LanguagePack } from "../../language/pack.js";
import { PackRegistry, readPack } from "../../language/packs.js";
import { withPlurals } from "../../language/slots.js";
import { checkOptions } from "../../options/check.js";
import { inspectPack } from "./inspection.js";
import type { CorrectPackOptions, PackSheetOptions } from "./options.js";
import { CORRECT_PACK_OPTIONS, PACK_SHEET_OPTIONS } from "./options.js";
import type { Phrase } from "./phrases.js";
import { formFault, phrasesToReview, setPhrase, twinsFor, valueAt } from "./phrases.js";
import { adviceOn } from "./prompts.js";
import { ruleFault, ruleText, ruleValue } from "./reading-rules.js";

const PACK_SHEET: SheetKind<"phrase" | "english" | "wording" | "correction" | "note"> = {
  widths: { phrase: 30, english: 50, wording: 50, correction: 50, verdict: 9, note: 40, stamp: 9 },
  required: ["phrase", "wording", "stamp"],
  verdicts: ["ok"],
  guide: [
    'Each row is a phrase with which models are tested in your language. Write ok under "verdict" if it is right, or write it anew under "correction".',
    'Keep each slot, such as {count}, as it is. "note" says what else a phrase needs.',
  ],
};

export interface PackCorrection {
  file: string;
  corrected: number;
  /** Phrases with neither a verdict nor a correction. */
  unreviewed: number;
  /** What `pack check` finds in the corrected phrases and in the sections. */
  faults: string[];
}

function stampOf({ code }: LanguagePack, { text }: Phrase): string {
  return `${code}:${hashText(asTyped(text)).slice(0, 8)}`;
}

/**
 * Writes every phrase of a pack beside its English, for a speaker to review. Returns how many there are. The
 * command is `langgap pack review`.
 */
export async function exportPackSheet(options: PackSheetOptions): Promise<number> {
  checkOptions(PACK_SHEET_OPTIONS, options);
  requireNewSheet(options.sheet);
  const registry = new PackRegistry();
  const pack = await registry.target(options.target);
  const twins = twinsFor(pack.code, await registry.get("en"));
  const rows = phrasesToReview(pack).map((phrase) => ({
    phrase: phrase.id,
    english: twins.get(phrase.id),
    wording: phrase.text,
    note: adviceOn(phrase, twins),
    stamp: stampOf(pack, phrase),
  }));
  await writeReviewSheet(
    options.sheet,
    PACK_SHEET,
    groupsOf(rows, ({ phrase }) => phrase.split(".", 2).join()),
  );
  return rows.length;
}

/** A rule may be typed in another form than the pack gives it back in. */
function isUnchanged({ text, rule }: Phrase, typed: string): boolean {
  if (!rule || !typed || ruleFault(rule, typed)) return typed === asTyped(text);
  return ruleText(rule, ruleValue(rule, typed)) === asTyped(text);
}

/** The corrections, and the phrases that were looked at. Nothing is taken from a sheet that has a fault. */
async function readCorrections(sheet: string, pack: LanguagePack, english: LanguagePack) {
  const phrases = new Map(phrasesToReview(pack).map((phrase) => [phrase.id, phrase]));
  const twins = twinsFor(pack.code, english);
  const rows = await readReviewSheet(sheet, PACK_SHEET);
  const corrections = new Map<Phrase, string>();
  const reviewed = new Set<Phrase>();
  for (const { phrase: id, wording, correction, verdict, stamp, place } of rows) {
    const phrase = phrases.get(id);
    if (!stamp.startsWith(`${pack.code}:`))
      throw new InputError(`${place}: the row is not from a sheet of the ${languageName(pack.code)} pack.`);
    if (!phrase) throw new InputError(`${place}: the pack has no phrase ${id}.`);
    if (reviewed.has(phrase)) throw new InputError(`${place}: ${id} has two rows.`);
    const typedOver = stampOf(pack, { ...phrase, text: wording }) !== stamp && wording;
    const typed = editOf({ correction, place }, typedOver, phrase.text);
    if (!typed && !verdict) continue;
    reviewed.add(phrase);
    if (isUnchanged(phrase, typed)) continue;
    if (stamp !== stampOf(pack, phrase))
      throw new InputError(
        `${place}: ${id} has changed since the sheet went out. Clear the row, or write a new sheet.`,
      );
    const fault = typed && formFault(phrase, typed, twins.get(id) ?? withPlurals(phrase.text));
    if (fault) throw new InputError(`${place}: the correction of ${id} ${fault}.`);
    if (typed) corrections.set(phrase, typed);
  }
  return { corrections, unreviewed: phrases.size - reviewed.size };
}

/**
 * Applies a reviewed sheet to a pack's file, and keeps the file's comments. The command is
 * `langgap pack correct`.
 */
export async function importPackSheet(options: CorrectPackOptions): Promise<PackCorrection> {
  checkOptions(CORRECT_PACK_OPTIONS, options);
  const { target, sheet, reviewer, file = tryLanguageCode(target) ? undefined : target } = options;
  const registry = new PackRegistry();
  const pack = await registry.target(target);
  const english = await registry.get("en");
  if (!file) throw new InputError(`Name the file for the corrected pack, such as --file ${pack.code}.yaml.`);
  if (existsSync(file) && !isSameFile(file, pack.file))
    throw new InputError(`${file} exists, and is not the pack that is corrected. Name another --file.`);
  const { corrections, unreviewed } = await readCorrections(sheet, pack, english);

  const document = yamlDocument(await readText(pack.file));
  for (const [phrase, text] of corrections) {
    const list = phrase.path.slice(0, -1);
    // A variant overrides a list whole.
    if (typeof phrase.path.at(-1) === "number" && !document.hasIn(list))
      document.setIn(list, document.createNode(valueAt(pack, list)));
    setPhrase(document, phrase, text);
  }
  if (corrections.size > 0) document.set("version", pack.version + 1);
  if (reviewer && unreviewed === 0) document.set("reviewedBy", reviewer);
  await writeText(file, document.toString({ lineWidth: 0 }));
  const changed = [...corrections.keys()].map(({ id }) => id);
  const faults = inspectPack(await readPack(file), english, await loadDetector())
    .filter(({ id, text }) => !text || changed.includes(id))
    .flatMap(({ id, faults }) => faults.map((fault) => `${id} ${fault}`));
  return { file, corrected: corrections.size, unreviewed, faults };
}
