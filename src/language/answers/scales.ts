import { range } from "../../collections.js";
import { memoized } from "../../memoized.js";

/** A language's words for thousands and upwards. */
export interface Scales {
  /** Each word or phrase in lower case, with what it multiplies by. */
  words: [word: string, value: number][];
  /** Whether they usually stand before their number, as in Swahili's "elfu 70". */
  lead: boolean;
  /** The "and" inside one number, as in "milioni 2 na elfu 500". */
  joiner?: string;
}

interface Additions {
  /** By power of ten. A space parts the words. */
  words?: Record<number, string>;
  lead?: true;
  joiner?: string;
}

/**
 * CLDR has one spelling of each word, no short or oblique forms, and nothing for many languages. These model-written
 * additions are here and not in the packs, since most of their languages have none.
 */
const ADDITIONS: Partial<Record<string, Additions>> = {
  am: { words: { 3: "ሺ ሺህ ሺሕ ሽህ", 6: "ሚሊየን ሚልዮን", 9: "ቢሊየን ቢልዮን" } },
  ar: { words: { 3: "الف الاف ألفا ألفًا ألفاً", 6: "مليونا مليونًا مليوناً", 9: "مليارات" }, joiner: "و" },
  bn: { words: { 5: "লক্ষ" } },
  cs: { words: { 3: "tis", 9: "mld" } },
  de: { words: { 3: "tsd", 6: "mio", 9: "mrd" } },
  en: { words: { 5: "lakh lakhs", 7: "crore crores" } },
  fa: { joiner: "و" },
  ha: { words: { 2: "ɗari dari" }, joiner: "da" },
  hi: { words: { 3: "हजार", 7: "करोड" } },
  id: { words: { 3: "rb", 6: "jt", 9: "milyar" } },
  ig: { words: { 3: "puku", 6: "nde", 9: "ijeri" }, lead: true, joiner: "na" },
  it: { words: { 6: "mln", 9: "mld" } },
  km: { words: { 4: "ម៉ឺន", 5: "សែន" } },
  kn: { words: { 5: "ಲಕ್ಷ", 7: "ಕೋಟಿ" } },
  lg: { words: { 3: "enkumi", 4: "emitwalo", 6: "obukadde", 9: "obuwumbi" }, lead: true },
  ml: { words: { 5: "ലക്ഷം", 7: "കോടി" } },
  ne: { words: { 7: "करोड", 9: "अर्ब", 11: "खरब खर्ब" } },
  nl: { words: { 6: "mln", 9: "mld" } },
  ny: { words: { 3: "zikwi", 6: "miliyoni mamiliyoni", 9: "biliyoni mabiliyoni" }, lead: true },
  om: { words: { 3: "kuma", 6: "miliyoona", 9: "biliyoona" }, lead: true, joiner: "fi" },
  or: { words: { 5: "ଲକ୍ଷ", 7: "କୋଟି" } },
  pl: { words: { 3: "tys", 6: "mln", 9: "mld" } },
  ps: { words: { 3: "زره", 6: "میلیون میلیونه", 9: "میلیارد میلیارده" } },
  pt: { joiner: "e" },
  rn: { words: { 3: "ibihumbi", 6: "imiliyoni miliyoni", 9: "imiliyaridi" }, lead: true, joiner: "na" },
  ru: { words: { 3: "тыс тысячу", 6: "млн", 9: "млрд" } },
  rw: { words: { 3: "ibihumbi", 6: "miliyoni", 9: "miliyari" }, lead: true, joiner: "na" },
  si: { words: { 3: "දහස් දහසක්", 5: "ලක්ෂ", 7: "කෝටි" } },
  sn: { words: { 3: "zviuru", 6: "miriyoni mamiriyoni", 9: "bhiriyoni mabhiriyoni" }, lead: true },
  so: { words: { 6: "malyuun milyuun" }, joiner: "iyo" },
  sw: { words: { 2: "mia", 5: "laki" }, joiner: "na" },
  ta: { words: { 5: "லட்சம் இலட்சம்", 7: "கோடி" } },
  te: { words: { 3: "వేల", 5: "లక్ష లక్షల లక్షలు", 6: "మిలియన్ల", 7: "కోటి కోట్ల కోట్లు" } },
  ti: { words: { 3: "ሺሕ", 6: "ሚሊዮን", 9: "ቢሊዮን" } },
  tr: { words: { 3: "bindir", 6: "milyondur", 9: "milyardır" } },
  uk: { words: { 3: "тис тисячу", 6: "млн", 9: "млрд" } },
  vi: { words: { 3: "ngàn", 9: "tỉ" } },
  yo: { words: { 3: "egberun ẹgbẹrun", 6: "milionu miliọnu", 9: "bilionu biliọnu" }, lead: true },
};

/** Between them, these take every plural form of every scale. */
const SAMPLES = range(12).flatMap((step) => [1, 1.5, 2, 3, 5].map((first) => first * 10 ** (step + 3)));
/** One letter is a symbol, such as K, and Chinese, Japanese and Korean are read apart. */
const WORDED = /^(?!\p{L}$)[\p{L}\p{M}][\p{L}\p{M} ་]*$/u;

/** The samples as Unicode's locale data writes them. */
function compactForms(language: string): { word: string; value: number; leads: boolean }[] {
  // Intl would answer for an unknown language with the words of this machine's own.
  if (Intl.NumberFormat.supportedLocalesOf(language).length === 0) return [];
  const format = new Intl.NumberFormat(language, {
    notation: "compact",
    compactDisplay: "long",
    numberingSystem: "latn",
    useGrouping: false,
  });
  return SAMPLES.flatMap((sample) => {
    const written = format
      .format(sample)
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "");
    const [, before = "", numeral = "", after = ""] = /^(\D*)(\d+(?:\D\d+)?)(\D*)$/.exec(written) ?? [];
    const word = (before || after).trim().toLowerCase();
    const value = 10 ** Math.round(Math.log10(sample / Number(numeral.replace(/\D/, "."))));
    return WORDED.test(word) && !(before && after) ? [{ word, value, leads: before !== "" }] : [];
  });
}

function readScales(language: string): Scales {
  const forms = compactForms(language);
  const { words = {}, lead, joiner } = ADDITIONS[new Intl.Locale(language).language] ?? {};
  const added = Object.entries(words).flatMap(([power, list]) =>
    list.split(" ").map((word): [string, number] => [word.normalize("NFKC"), 10 ** Number(power)]),
  );
  return {
    words: [...forms.map(({ word, value }): [string, number] => [word, value]), ...added],
    lead: lead ?? forms[0]?.leads ?? false,
    joiner,
  };
}

/** Read once for each language, since Intl is slow. */
export const scalesOf = memoized(readScales);
