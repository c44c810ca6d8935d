import { InputError } from "../errors.js";
import { memoized } from "../memoized.js";

const cldrNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
/** The languages of FLORES-200 that CLDR has no English name for. */
const FURTHER_NAMES: Partial<Record<string, string>> = {
  acm: "Mesopotamian Arabic",
  acq: "Ta'izzi-Adeni Arabic",
  apc: "Levantine Arabic",
  azb: "South Azerbaijani",
  cjk: "Chokwe",
  fuv: "Nigerian Fulfulde",
  hne: "Chhattisgarhi",
  kbp: "Kabiye",
  pbt: "Southern Pashto",
  quy: "Ayacucho Quechua",
  taq: "Tamasheq",
};
/** Names in common use that are not CLDR's. */
const OTHER_NAMES = {
  Bengali: "bn",
  Farsi: "fa",
  Hinglish: "hi-Latn",
  Mandarin: "zh",
  Norwegian: "nb",
  Tagalog: "fil",
  "Simplified Chinese": "zh",
};
const NAMED_VARIANTS = ["en-GB", "en-US", "es-419", "es-ES", "es-MX", "fr-CA", "pt-BR", "pt-PT", "zh-Hant"];
const RIGHT_TO_LEFT = new Set(["Arab", "Hebr", "Thaa", "Syrc", "Nkoo"]);

/**
 * Our spelling of a language code: `JA`, `ja-JP` and `jpn_Jpan` are `ja`, and `no` is `nb`. A script is kept
 * only where it is not the language's usual one, as in `zh-Hant`. Undefined when it names no language.
 */
export const tryLanguageCode = memoized(spell);

/** `Intl.Locale` is slow, and a file names the same few languages on every line. */
function spell(text: string): string | undefined {
  let locale: Intl.Locale;
  try {
    locale = new Intl.Locale(text.trim().replaceAll("_", "-"));
  } catch {
    return undefined;
  }
  const language = locale.language === "no" ? "nb" : locale.language;
  if (!language || !(cldrNames.of(language) ?? FURTHER_NAMES[language])) return undefined;
  const { script } = locale.maximize();
  const usual = new Intl.Locale(language).maximize().script;
  const isUsual = script === usual || (language === "ko" && script === "Hang");
  return isUsual ? language : `${language}-${script}`;
}

const withRegion = memoized((code: string): string => {
  const { region } = new Intl.Locale(code.trim().replaceAll("_", "-"));
  return [tryLanguageCode(code), region].filter(Boolean).join("-");
});

/** Without letter case, accents and what parts its words. */
function nameKey(name: string): string {
  return name.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();
}

let codesByName: Map<string, string> | undefined;

function codeNamed(name: string): string | undefined {
  if (!codesByName) {
    const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];
    const longer = (codes: string[]): string[] =>
      codes.flatMap((code) => alphabet.map((last) => code + last));
    const pairs = longer(alphabet);
    const named = [...longer(pairs), ...pairs].filter((code) => cldrNames.of(code) ?? FURTHER_NAMES[code]);
    const names = [...named, ...NAMED_VARIANTS].map(
      (code) => [languageName(code), withRegion(code)] as const,
    );
    codesByName = new Map(
      [...names, ...Object.entries(OTHER_NAMES)].map(([one, code]) => [nameKey(one), code]),
    );
  }
  return codesByName.get(nameKey(name));
}

/** A language by its code or its English name, with its region kept, as in `pt-BR`. Undefined when it is neither. */
export function variantOrName(text: string): string | undefined {
  return tryLanguageCode(text) ? withRegion(text) : codeNamed(text);
}

/** The same, for a language that must be there. */
export function variantCode(text: string): string {
  const code = variantOrName(text);
  if (!code) throw new InputError(`"${text}" is not a language code. Use codes such as en, ja or pt.`);
  return code;
}

/** The same without its region, for work that does not tell regional variants apart. */
export function languageCode(text: string): string {
  return tryLanguageCode(text) ?? (tryLanguageCode(variantCode(text)) as string);
}

/** The English name, or the code itself when there is none. */
export function languageName(code: string): string {
  if (!tryLanguageCode(code)) return code;
  const variant = withRegion(code);
  const [language = "", script] = variant.split("-");
  return cldrNames.of(variant) ?? `${FURTHER_NAMES[language]}${script ? ` (${script})` : ""}`;
}

/** The four-letter code of the script that a language is written in. */
export const scriptOf = memoized(
  (code: string): string => new Intl.Locale(tryLanguageCode(code) ?? "en").maximize().script ?? "Latn",
);

export function usesLatinScript(code: string): boolean {
  return scriptOf(code) === "Latn";
}

export function textDirection(code: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.has(scriptOf(code)) ? "rtl" : "ltr";
}

/** Whether a code is for Latin letters in a language that is usually written in others, as `hi-Latn` is. */
export function isRomanised(code: string): boolean {
  return /-Latn\b/.test(code);
}

/** The detector's labels that are not their language's code. Others, such as `pnb`, are only respelt. */
const MISLEADING_LABELS: Partial<Record<string, string>> = { als: "gsw", eml: "egl" };

export function languageOfLabel(label: string): string | undefined {
  return tryLanguageCode(MISLEADING_LABELS[label] ?? label);
}
