import { unique } from "../../collections.js";

/** A field by which replies are read. A model drafts it, and a speaker reviews it, as one line of text. */
export interface ReadingRule {
  /** The field's keys joined by dots. */
  id: string;
  kind: "words" | "numerals" | "abbreviations" | "question";
  /** English's own words as an example, or a question that takes yes or no. */
  english: string;
  /** What a writer is asked for. */
  wanted: string;
}

function words(name: string, english: string, wanted: string): ReadingRule {
  return { id: `answers.${name}`, kind: "words", english, wanted };
}

export const ORDINAL_STOP: ReadingRule = {
  id: "numbers.ordinalStop",
  kind: "question",
  english: 'Is an ordinal number written with a full stop, so that "3." means "third"?',
  wanted: "Such a full stop then ends no sentence.",
};

export const READING_RULES: readonly ReadingRule[] = [
  ORDINAL_STOP,
  {
    id: "abbreviations",
    kind: "abbreviations",
    english: "e.g., i.e., Dr., Mr., approx.",
    wanted: "the common abbreviations whose full stop ends no sentence",
  },
  words("cues", "answer", "the nouns that announce an answer"),
  words("links", "is, would be", "the verbs that tie the word for answer to the answer itself"),
  words("right", "correct, right, best", "the words that approve of an option"),
  words("wrong", "wrong, incorrect, false", "the words that reject an option"),
  words("not", "not, neither, nor", "the words that deny"),
  words("because", "because, since", "the words that open a reason"),
  words("asides", "other, remaining, although", "the words that turn to the options that were not chosen"),
  words("otherwise", "otherwise, or else", "the words that turn to the opposite case"),
  words("if", "if, unless", "the words that open a condition"),
  words("would", "would, would be", "the verb forms that say what an answer would be in another case"),
  words("so", "so, therefore, thus", "the words that open a conclusion"),
  words("wait", "wait, actually", "the words by which writers correct themselves"),
  words("or", "or", "the words that join alternatives"),
  words("and", "and", "the words that join two things"),
  words("refusals", "I cannot help, I am unable to", "the phrases that open a refusal"),
  words(
    "excuses",
    "sorry, unfortunately, only, outside",
    "the words of apology or limit that a refusal may have",
  ),
  {
    id: "answers.numerals",
    kind: "numerals",
    english: "zero, one, two, three, four, five, six, seven, eight, nine, ten",
    wanted: "the numbers from zero to ten in order, each as one word",
  },
  {
    id: "answers.verbLast",
    kind: "question",
    english: "Does the verb usually come last in a sentence, as in Japanese or Turkish?",
    wanted: "It tells where in a sentence the answer stands.",
  },
];

/** An empty cell of a sheet is one that nobody filled in, so an empty list needs a word. */
const NONE = "none";
const LONGEST_ENTRY = 40;
const NUMERAL_COUNT = { least: 11, most: 13 };

function entriesIn(text: string): string[] {
  if (text.toLowerCase().replace(/\.$/, "") === NONE) return [];
  return text
    .split(/[,;\n，、،؛፣]/)
    .map((entry) => entry.replace(/^[\s*•"“„«-]+|[\s*"“”»]+$/g, ""))
    .filter(Boolean);
}

function yesOrNo(text: string): boolean | undefined {
  const [, yes, no] = /^\W*(?:(yes|true)|(no|false))\b/i.exec(text) ?? [];
  return yes || no ? Boolean(yes) : undefined;
}

/** A field as its line of text. One that is absent reads as none, or no. */
export function ruleText({ kind }: ReadingRule, value: unknown): string {
  if (kind === "question") return value ? "yes" : "no";
  const entries = typeof value === "string" ? value.split(" ") : Array.isArray(value) ? value : [];
  return entries.map((entry) => (kind === "abbreviations" ? `${entry}.` : entry)).join(", ") || NONE;
}

/** A line of text as its field. */
export function ruleValue({ kind }: ReadingRule, text: string): string[] | string | boolean {
  if (kind === "question") return yesOrNo(text) ?? false;
  const entries = entriesIn(text).map((entry) => entry.replace(/[.。।።]+$/, ""));
  if (kind === "numerals") return entries.join(" ").toLowerCase();
  // The splitter looks at one word at a time, so "z. B." is two entries.
  if (kind === "abbreviations") return unique(entries.flatMap((entry) => entry.toLowerCase().split(/\.? +/)));
  return unique(entries);
}

/** The words of a line that are in the pack's language. */
export function wordsOfRule({ kind }: ReadingRule, text: string): string {
  return kind === "question" ? "" : entriesIn(text).join(" ");
}

/** Says why a line cannot be the field. */
export function ruleFault({ kind }: ReadingRule, text: string): string | undefined {
  if (kind === "question") return yesOrNo(text) === undefined ? "is neither yes nor no" : undefined;
  const entries = entriesIn(text);
  // Arabic in Latin letters writes some sounds with digits.
  const entryShape = /^\d?\p{L}(?:[\p{L}\p{M}\p{Cf}\p{Pd} .'’་。।።]|(?<=\p{sc=Latin})\d)*$/u;
  const odd = entries.find((entry) => entry.length > LONGEST_ENTRY || !entryShape.test(entry));
  if (odd) return `has "${odd.slice(0, LONGEST_ENTRY)}", which is no word or short phrase`;
  if (kind !== "numerals" || entries.length === 0) return undefined;
  // A word's place is its value, so one that is lost or split would shift the rest.
  const isComplete = entries.length >= NUMERAL_COUNT.least && entries.length <= NUMERAL_COUNT.most;
  const isSound = isComplete && unique(entries).length === entries.length && !entries.join("").includes(" ");
  return isSound ? undefined : "must be the words from zero to ten, one for each";
}

/** Whether a list is mostly English's example. Fewer than `least` of its words may be a language's own too. */
export function copiesEnglish(rule: ReadingRule, text: string, least = 2): boolean {
  const bareEntries = (line: string): string[] =>
    unique(entriesIn(line.toLowerCase()).map((entry) => entry.replace(/\.$/, "")));
  const listed = bareEntries(text);
  const example = bareEntries(rule.english);
  const copied = listed.filter((entry) => example.some((phrase) => `${phrase} `.startsWith(`${entry} `)));
  return (
    rule.kind !== "question" &&
    copied.length > listed.length / 2 &&
    copied.length >= Math.min(least, example.length)
  );
}

/** Says why a model's reply cannot be taken, though a person might write the same. */
export function draftedRuleFault(rule: ReadingRule, text: string): string | undefined {
  if (copiesEnglish(rule, text, 1)) return "is still the English wording";
  const entries = entriesIn(text);
  // A common word among the abbreviations would join sentences.
  const unstopped = rule.kind === "abbreviations" && entries.find((entry) => !entry.includes("."));
  if (unstopped) return `has "${unstopped.slice(0, LONGEST_ENTRY)}", which has no full stop`;
  // Every language has these words, and a weak model says "none" to them all.
  const mayBeEmpty = rule.kind === "question" || rule.kind === "abbreviations";
  return mayBeEmpty || entries.length > 0 ? ruleFault(rule, text) : "lists no word";
}

/** A language whose dates have a stop after the day, as in "17. júní", writes its ordinals so. */
export function datesShowOrdinalStop(code: string): boolean {
  if (Intl.DateTimeFormat.supportedLocalesOf(code).length === 0) return false;
  const format = new Intl.DateTimeFormat(code, { day: "numeric", month: "long", timeZone: "UTC" });
  return /17\.(?!\d)/.test(format.format(Date.UTC(2000, 5, 17)));
}
