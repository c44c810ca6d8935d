import { groupBy } from "../../collections.js";
import { scriptOf } from "../../language/codes.js";
import { contains, pattern } from "../../language/patterns.js";
import { memoized } from "../../memoized.js";
import { hasWords, isProse, keptQuotation, leftInEnglish } from "./english.js";
import { isDamage, quote, type TranslationFault } from "./faults.js";
import { joined, segmentsWithLists, type Text } from "./fields.js";
import {
  brokenFormula,
  changedNumbers,
  lostPlaceholder,
  rewordedBlank,
  rewrittenFormula,
} from "./notation.js";

export type Checker = (source: Text, translation: Text) => TranslationFault[];

/** Shorter texts vary too much in length between languages to tell a cut. */
const SHORTEST_CUT = 100;
/** Not "null", which is zero in Norwegian and German. */
const NO_TEXT = /^(n\/a|\.\.\.|…)?$/i;
const NOT_APPLICABLE = /^not (applicable|available)\.?$/i;

/** Writing systems that are not one Unicode script. */
const PARTS: Record<string, string[]> = {
  Jpan: ["Hani", "Hira", "Kana"],
  Kore: ["Hang", "Hani"],
  Hans: ["Hani"],
  Hant: ["Hani", "Bopo"],
  Aran: ["Arab"],
};

/** How many English letters a character is worth, where that is more than one. */
const DENSE_SCRIPTS: [RegExp, number][] = [
  [/\p{sc=Hani}/gu, 3.5],
  [/\p{sc=Hang}/gu, 2.5],
  [/[\p{sc=Hira}\p{sc=Kana}\p{sc=Ethi}]/gu, 1.75],
  [/[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thai}]/gu, 1.25],
];

/** A length that is about the same for a text and its translation into any script. */
function weighedLength(text: string): number {
  return DENSE_SCRIPTS.reduce(
    (length, [letters, weight]) => length + (text.match(letters)?.length ?? 0) * (weight - 1),
    text.length,
  );
}

/** Says what is wrong with the script of a field, given the whole item in English. */
export type ScriptCheck = (source: string, translation: string, item: string) => string | undefined;

/** Needs no language pack: the script comes from Unicode's locale data, or from a code such as `sr-Latn`. */
function scriptCheck(language: string): ScriptCheck {
  const script = scriptOf(language);
  const letters = (PARTS[script] ?? [script]).map((part) => `\\p{scx=${part}}`).join("");
  const ownLetter = `(?=\\p{L})[${letters}]`;
  const foreignRun = pattern(`(?:(?![${letters}\\p{sc=Latn}\\p{sc=Zyyy}])\\p{L})+`);
  // A name may be followed by its own spelling, as in "Tokio (東京)".
  const gloss = pattern(`[(（](?:(?![${letters}\\p{sc=Latn}])[\\p{L}\\p{M} ]){1,30}[)）]`);
  // One or two Greek letters are symbols, as in ΔG and μm.
  const isSymbol = (run: string): boolean => /^\p{sc=Grek}{1,2}$/u.test(run);

  return (source, translation, item) => {
    const stray = translation
      .replace(gloss, "")
      .match(foreignRun)
      ?.find((run) => !isSymbol(run) && [...run].some((letter) => !item.includes(letter)));
    if (stray) return `${quote(stray)} belongs to another script`;
    const lacksScript = !contains(translation, ownLetter) && source !== translation && isProse(source);
    // Words may become symbols, as in "3 m/s" and "DNA".
    return lacksScript && /\p{Ll}{4}|\p{Ll}{2} \p{Ll}{2}|\p{Lo}/u.test(translation)
      ? `it has no letter of the script ${script}`
      : undefined;
  };
}

function garbled(source: string, translation: string): string | undefined {
  const broken = translation
    .match(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFD]/gu)
    ?.find((mark) => !source.includes(mark));
  const point = broken?.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return point && `it holds the character U+${point}`;
}

export function isBlank(text: string): boolean {
  return NO_TEXT.test(text.trim());
}

export function missingFields(source: Text, translation: Text): TranslationFault[] {
  const [segments, translated] = segmentsWithLists(source, translation);
  const empty = [...segments].flatMap(([field, text]): TranslationFault[] => {
    const found = translated.get(field);
    if (found === undefined) return [{ kind: "missing", field, detail: "it is absent" }];
    const isEmpty = isBlank(found) && !isBlank(text) && !(found.includes("/") && NOT_APPLICABLE.test(text));
    return isEmpty ? [{ kind: "missing", field, detail: `it is ${quote(found)}` }] : [];
  });
  const extra = [...translated].find(
    ([field, text]) => !segments.has(field) && (text || field.endsWith("]")),
  )?.[0];
  if (empty.length > 0 || !extra) return empty;
  return [{ kind: "missing", field: extra, detail: "the source has no such element" }];
}

/** `option_a`, `choice1`, `choices[2]` and `B` are options, together with the others of the same stem. */
function optionStem(field: string): string {
  return field.replace(/\[\d+\]$|\d+$|(?<![a-z])[a-z]$/i, "");
}

function optionGroups(segments: ReadonlyMap<string, string>): [field: string, text: string][][] {
  return [...groupBy(segments, ([field]) => optionStem(field)).values()];
}

export function collapsedOptions(source: Text, translation: Text): TranslationFault[] {
  const [segments, translated] = segmentsWithLists(source, translation);
  const exact = (text: string): string => text.normalize().trim().replace(/\s+/g, " ");
  const loose = (text: string): string =>
    exact(text)
      .toLowerCase()
      .replace(/[.。]$/, "");
  return optionGroups(segments).flatMap((options) =>
    options.flatMap(([field, text], index): TranslationFault[] => {
      const twin = options.slice(0, index).find(([otherField, otherText]) => {
        const one = translated.get(field);
        const other = translated.get(otherField);
        if (!one || !other) return false;
        return [exact, loose].some((form) => form(one) === form(other) && form(text) !== form(otherText));
      });
      return twin ? [{ kind: "collapsed", field, detail: `it became the same as ${twin[0]}` }] : [];
    }),
  );
}

/** One word is too little to tell English from a name, so this only warns. */
function unchangedOptions(
  segments: ReadonlyMap<string, string>,
  translated: ReadonlyMap<string, string>,
): TranslationFault[] {
  const isUnchanged = ([field, text]: [string, string]): boolean =>
    /^\p{L}\p{Ll}{2,}(?: \p{L}+)*$/u.test(text) &&
    translated.get(field)?.toLowerCase() === text.toLowerCase();
  return optionGroups(segments)
    .filter((options) => options.length > 1 && options.every(isUnchanged))
    .map((options) => ({ kind: "options", detail: quote(options.map(([, text]) => text).join(", ")) }));
}

function cutShort(source: string, translation: string): string | undefined {
  // Padding and the length of a blank say nothing.
  const unpadded = source.replace(/([\s_.-])\1+/g, "$1");
  if (unpadded.length < SHORTEST_CUT) return undefined;
  const share = weighedLength(translation) / weighedLength(unpadded);
  return share < 0.5 ? `it has ${Math.round(100 * share)}% of the source's length` : undefined;
}

type FieldCheck = [kind: TranslationFault["kind"], check: ScriptCheck];

function fieldChecks(language: string, from: string): FieldCheck[] {
  const intoEnglish = language === "en" && from !== "en";
  return [
    ["cut", cutShort],
    [
      "english",
      (source, translation) =>
        intoEnglish && source !== translation ? undefined : leftInEnglish(source, translation),
    ],
    ["script", scriptCheck(language)],
    ["garbled", garbled],
    ["formula", brokenFormula],
    ["placeholder", lostPlaceholder],
    ["numbers", changedNumbers],
    ["blank", rewordedBlank],
    ["notation", rewrittenFormula],
    ["quotation", keptQuotation],
  ];
}

function checkerWith(checks: readonly FieldCheck[], from: string): Checker {
  return (source, translation) => {
    const item = joined(source);
    // `hasWords` looks for lower case, which the source's script may lack.
    if (item === joined(translation) && (hasWords(item) || (from !== "en" && /\p{Lo}{2}/u.test(item)))) {
      return [{ kind: "english", detail: "the whole item is unchanged" }];
    }
    const missing = missingFields(source, translation);
    const [segments, translated] = segmentsWithLists(source, translation);
    const faults = [...segments].flatMap(([field, text]) => {
      if (missing.some((fault) => fault.field === field)) return [];
      return checks.flatMap(([kind, check]) => {
        const detail = check(text, translated.get(field) ?? "", item);
        return detail ? [{ kind, field, detail }] : [];
      });
    });
    return [
      ...missing,
      ...collapsedOptions(source, translation),
      ...faults,
      ...unchangedOptions(segments, translated),
    ];
  };
}

/** Compares a translation with its source. Items that came back the same are found apart, over the whole set. */
export function checkerFor(language: string, from = "en"): Checker {
  return checkerWith(fieldChecks(language, from), from);
}

const damageCheckerFor = memoized((language: string): Checker => {
  const checks = fieldChecks(language, "en").filter(([kind]) => isDamage({ kind }));
  return checkerWith(checks, "en");
});

/** The damage in the translation of one text. It spends no time on what would only be a warning. */
export function damageIn(source: string, translation: string, language: string): TranslationFault[] {
  return damageCheckerFor(language)({ text: source }, { text: translation }).filter(isDamage);
}
