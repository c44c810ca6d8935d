import { cellText } from "../../data/cells.js";
import { readTable } from "../../data/tables.js";
import { InputError } from "../../errors.js";
import { literal } from "../../language/patterns.js";

export interface Term {
  term: string;
  translation: string;
  pattern: RegExp;
  /** Of the translation, where the glossary has several. */
  language?: string;
}

export async function readGlossary(path: string): Promise<Term[]> {
  const terms: Term[] = [];
  for await (const { line, values } of readTable(path, {
    required: ["term", "translation"],
    optional: ["language"],
  })) {
    const cell = (name: string): string => cellText(values[name]).normalize().trim();
    const term = cell("term");
    const translation = cell("translation");
    const language = cell("language");
    if (!term || !translation) throw new InputError(`${path}:${line}: a term and its translation are needed`);
    const spelled = literal(term).replace(/\s+/g, "\\s+");
    terms.push({
      term,
      translation,
      language: language || undefined,
      pattern: new RegExp(`(?<!\\p{L})${spelled}(?:e?s)?(?!\\p{L})`, "iu"),
    });
  }
  if (terms.length === 0) throw new InputError(`${path} holds no terms.`);
  return terms;
}

/** The terms and their translations, which a reply in any language may use. */
export function spellingsOf(terms: readonly Term[]): string[] {
  return terms.flatMap(({ term, translation }) => [term, translation]);
}

export function termsIn(terms: readonly Term[], source: string): Term[] {
  const text = source.normalize();
  return terms.filter(({ pattern }) => pattern.test(text));
}

/** A paragraph with the terms that an item uses, so that a long glossary costs no more than a short one. */
export function glossaryFor(terms: readonly Term[], english: string): string {
  const lines = termsIn(terms, english).map(({ term, translation }) => `- ${term}: ${translation}`);
  if (lines.length === 0) return "";
  return `The team has agreed on these terms, to be inflected as the grammar requires:\n${lines.join("\n")}\n\n`;
}
