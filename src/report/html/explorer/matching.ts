import type { Span } from "../../transcript.js";

/** Accents, Hebrew and Arabic vowel marks, the tatweel and joiners, which a reader may or may not type. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u200c\u200d]/g;
const NOT_ASCII = /[^\0-\x7f]/;
/** A character with the marks, half-width voicing signs and Hangul vowels and finals that belong to it. */
const CLUSTER = /.[\p{M}\uff9e\uff9f\u1160-\u11ff]*/gsu;

/** Equal for a text in any case or width. It is in capitals, since ß, ς and ı then meet their equals. */
export function exactForm(text: string): string {
  return (NOT_ASCII.test(text) ? text.normalize("NFKC") : text).toUpperCase();
}

/** An exact form without its accents. */
export function looseForm(exact: string): string {
  return NOT_ASCII.test(exact) ? exact.normalize("NFD").replace(OPTIONAL_MARKS, "").normalize() : exact;
}

export interface Word {
  exact: string;
  loose: string;
}

export function wordsOf(query: string): Word[] {
  return exactForm(query)
    .split(/\s+/)
    .map((exact) => ({ exact, loose: looseForm(exact) }))
    .filter(({ loose }) => loose);
}

/** Finds words in one form of a text, and gives their spans in the text itself, whose length may differ. */
function finderIn(text: string, formOf: (cluster: string) => string): (word: string) => Span[] {
  const forms = new Map<string, string>();
  const sources: Span[] = [];
  let whole = "";
  for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
    const form = forms.get(cluster) ?? formOf(cluster);
    forms.set(cluster, form);
    whole += form;
    while (sources.length < whole.length) sources.push([index, index + cluster.length]);
  }
  return (word) => {
    const spans: Span[] = [];
    for (let at = whole.indexOf(word); at >= 0; at = whole.indexOf(word, at + word.length))
      spans.push([sources[at]?.[0] ?? 0, sources[at + word.length - 1]?.[1] ?? 0]);
    return spans;
  };
}

/** Where a text holds the words, the best match first. A word is sought without its accents only where it is not there with them. */
export function matchesIn(text: string, words: readonly Word[]): Span[] {
  if (words.length === 0) return [];
  const findExact = finderIn(text, exactForm);
  const phrase = words.length > 1 ? findExact(words.map(({ exact }) => exact).join(" ")) : [];
  const spans = words.flatMap(({ exact, loose }) => {
    const found = findExact(exact);
    return found.length > 0 ? found : finderIn(text, (cluster) => looseForm(exactForm(cluster)))(loose);
  });
  const standsAlone = ([start, end]: Span): boolean =>
    !/\p{L}/u.test(text.charAt(start - 1) + text.charAt(end));
  return [...phrase, ...spans.filter(standsAlone), ...spans.filter((span) => !standsAlone(span))];
}
