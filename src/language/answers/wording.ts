import { z } from "zod";
import { itemAt } from "../../collections.js";
import type { LanguagePack } from "../pack.js";
import { packSection } from "../pack.js";
import type { PackRegistry } from "../packs.js";
import { anyWord, contains } from "../patterns.js";
import type { NumberStyle } from "./numbers.js";
import { numberStyle, plainDigits } from "./numbers.js";

const words = z.array(z.string().min(1)).default([]);

/** The `answers` section of a pack. docs/reference/languages.md says what each list holds. */
const sectionSchema = z
  .strictObject({
    cues: words,
    right: words,
    wrong: words,
    not: words,
    links: words,
    or: words,
    and: words,
    because: words,
    asides: words,
    otherwise: words,
    if: words,
    would: words,
    so: words,
    wait: words,
    refusals: words,
    excuses: words,
    letters: words,
    numerals: z.string().optional(),
    verbLast: z.boolean().default(false),
  })
  .prefault({});

/** Packs from before that section have cues only here. */
const promptSchema = z.object({
  answerCues: words,
  choice: z.object({ closing: z.string() }).optional(),
});

export const LETTERS = [..."ABCDEFGHIJ"];

type WordList = Exclude<keyof z.infer<typeof sectionSchema>, "letters" | "numerals" | "verbLast">;

/** How replies in one language state an answer. Models often fall back on English, so its words are included. */
export interface AnswerWording extends Record<WordList, string> {
  /** The words behind the expression `cues`. */
  cueWords: string[];
  /** The language's own names for the options, such as ب for B. */
  letters: ReadonlyMap<string, string>;
  /** The words for the smallest numbers, each with its value. */
  numerals: ReadonlyMap<string, number>;
  /** False where only English's words of refusal are known. */
  knowsRefusals: boolean;
  verbLast: boolean;
  numbers: NumberStyle;
}

/** The cues that a pack's prompts prescribe, with the start of their closing phrase. */
export function promptedCues(pack: LanguagePack): string[] {
  const { answerCues = [], choice } = promptSchema.safeParse(pack.reason).data ?? {};
  const [opening = ""] = choice?.closing.split("{letter}") ?? [];
  return /\p{L}/u.test(opening) ? [...answerCues, opening] : answerCues;
}

/** Scripts that have no letter case, but put spaces between words. */
const SPACED = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}\p{sc=Bengali}]`;

/** Arabic لا, "not", is also inside many words. One letter may come first, since "and" is written on. */
function wholeWords(list: readonly string[]): string {
  return `(?:(?<!${SPACED}{2})${anyWord(list, { whole: true })}(?!(?<=${SPACED})${SPACED}))`;
}

export function answerWording(pack: LanguagePack, english = pack): AnswerWording {
  const stated = packSection(pack, "answers", sectionSchema);
  const fallback = packSection(english, "answers", sectionSchema);
  const listOf = (name: WordList): string[] => [...stated[name], ...fallback[name]].map(plainDigits);
  const prompted = [pack, english]
    .flatMap(promptedCues)
    .map((cue) => plainDigits(cue).replace(/[\s:(]+$/, ""));
  const cueWords = [...listOf("cues"), ...prompted];
  const stems = (name: WordList): string => anyWord(listOf(name));
  const whole = (name: WordList): string => wholeWords(listOf(name));
  const numerals = [fallback, stated].flatMap((section) =>
    (section.numerals?.split(" ") ?? []).map((word, value) => [plainDigits(word), value] as const),
  );
  const letters = stated.letters.flatMap((alphabet) =>
    alphabet
      .split(" ", LETTERS.length)
      .flatMap((name, index) => (name === "-" ? [] : [[plainDigits(name), itemAt(LETTERS, index)] as const])),
  );
  return {
    cueWords,
    cues: anyWord(cueWords),
    right: stems("right"),
    wrong: stems("wrong"),
    asides: stems("asides"),
    refusals: stems("refusals"),
    excuses: stems("excuses"),
    knowsRefusals: stated.refusals.length > 0,
    not: whole("not"),
    links: whole("links"),
    because: whole("because"),
    or: whole("or"),
    and: whole("and"),
    otherwise: whole("otherwise"),
    if: whole("if"),
    would: whole("would"),
    so: whole("so"),
    wait: whole("wait"),
    numerals: new Map(numerals),
    letters: new Map(letters),
    verbLast: stated.verbLast,
    numbers: numberStyle(pack.code, pack.numbers.decimal),
  };
}

/** For any language: one without a pack gets English's words, and the rules that need none. */
export async function answerWordingFor(registry: PackRegistry, language: string): Promise<AnswerWording> {
  // A region may write numbers its own way, as Latin America does.
  const pack = (await registry.find(language)) ?? (await registry.getOrDerive(language));
  return answerWording(pack, await registry.get("en"));
}

/** In characters. */
const OPENING = 160;

function says(text: string, words: string): boolean {
  return contains(text.normalize("NFKC").replaceAll("’", "'"), words, "i");
}

/** Few providers mark a refusal, so it is told by the words that a reply opens with. */
export function soundsLikeRefusal(reply: string, { refusals }: AnswerWording): boolean {
  return says(reply.slice(0, OPENING), refusals);
}

/**
 * No list holds every way to refuse, but nearly every refusal opens with a denial, an apology or a limit. A polite
 * one may first thank its user at length.
 */
export function mayBeRefusal(reply: string, { not, excuses, refusals }: AnswerWording): boolean {
  return says(reply.slice(0, OPENING), `${not}|${excuses}`) || says(reply, refusals);
}
