import { unique } from "../../collections.js";
import { contains, matches, pattern } from "../patterns.js";
import { withoutAfterthoughts } from "./afterthoughts.js";
import { lastBox } from "./boxes.js";
import type { Mention } from "./mentions.js";
import { LABEL_END, mentionsIn, optionOpening, plainReply, withoutQuotedOptions } from "./mentions.js";
import { plainDigits } from "./numbers.js";
import type { Found, Method } from "./read-number.js";
import type { AnswerWording } from "./wording.js";
import { LETTERS } from "./wording.js";

export interface ChoiceQuestion {
  options: readonly string[];
  question?: string;
}

/** Enough for any answer, and it bounds the work on a reply that runs on. */
const LONGEST_READ = 6000;
/** How far after its cue an answer may stand, in characters. */
const REACH = 200;
const SENTENCE = /[^\n]+?(?:[.?!](?= )|[。।؟።۔]|(?=\n)|$)/g;
const SEVERAL = "several";

/** A sentence or a clause. */
interface Span {
  text: string;
  start: number;
  end: number;
  mentions: Mention[];
}

function sole<Value>(values: readonly Value[]): Value | undefined {
  return unique(values).length === 1 ? values[0] : undefined;
}

function choiceOf({ letter, several }: Mention): string {
  return several ? SEVERAL : letter;
}

function comparable(text: string): string {
  return plainReply(text)
    .replace(/[.。।]$/, "")
    .toLowerCase();
}

/** In scripts without letter case, four letters count as a word. */
function countWords(text: string): number {
  return matches(text, String.raw`(?:\p{Lo}\p{M}*){1,4}|[\p{L}\p{M}]+`).length;
}

/** One reply, and the ways in which it may state its choice. Each gives a letter, `SEVERAL` or undefined. */
class ChoiceReading {
  readonly #text: string;
  readonly #options: string[];
  readonly #question: string;
  readonly #wording: AnswerWording;
  readonly #mentions: Mention[];
  /** The mentions again, each at its place in the text. */
  readonly #mentionAt: Mention[] = [];
  readonly #openers: Mention[];
  readonly #sentences: Span[];

  constructor(reply: string, { options, question = "" }: ChoiceQuestion, wording: AnswerWording) {
    this.#options = options.map(comparable);
    this.#question = question;
    this.#wording = wording;
    this.#text = withoutQuotedOptions(plainReply(reply), this.#options, wording);
    const posed = plainReply([question, ...options].join("\n"));
    this.#mentions = mentionsIn(this.#text, options.length, posed, wording);
    for (const mention of this.#mentions) this.#mentionAt[mention.start] = mention;
    this.#openers = this.#mentions.filter(({ opensLine }) => opensLine);
    this.#sentences = [...this.#text.matchAll(SENTENCE)].map(({ 0: text, index }) => this.#span(text, index));
  }

  /** The reply is an option's own text. */
  quoted(): string | undefined {
    return this.#letterOf(comparable(this.#text));
  }

  /** The reply opens with a letter, and that is not the start of a list of the options. */
  opening(): string | undefined {
    const [first] = this.#openers;
    const opens = first && first.start <= 1 && !first.several && !this.#startsList(first);
    return opens ? first.letter : undefined;
  }

  /** A model that answers and goes on to a question of its own has answered on its first line. */
  beforeOwnQuestion(): string | undefined {
    const list = this.#openers.slice(1).find((one) => this.#startsList(one));
    const asks = list && /[?؟]\s*(?:\S{1,20}:\s*)?\(?$/.test(this.#before(list.start));
    return asks ? this.opening() : undefined;
  }

  /** What follows the last "the answer is". */
  announced(): string | undefined {
    const { cues, wrong, not, asides } = this.#wording;
    // "The wrong answer" and "the other answers" announce nothing.
    const dismissed = `(?:${wrong}|${not})(?:\\p{Ll}{0,3}|\\p{Lo}) ?${cues}$|${wrong}$|${asides}\\p{L}* ?(?:\\p{L}+ )?${cues}$`;
    for (const sentence of this.#sentences.toReversed()) {
      for (const { 0: cue, index } of [...sentence.text.matchAll(pattern(cues, "i"))].reverse()) {
        const end = sentence.start + index + cue.length;
        if (contains(this.#before(end), dismissed, "i")) continue;
        const stated = this.#letterAfter(cue, end, sentence) ?? this.#optionAfter(cue, end, sentence);
        if (stated) return stated;
      }
    }
    return undefined;
  }

  /** The reply ends on "… is B", whatever it calls B. So ends one to "which is not true?". */
  concluded(): string | undefined {
    const last = this.#mentions.findLast((one) => !this.#isIncidental(one));
    if (!last || last.denied || last.end < (this.#sentences.at(-1)?.start ?? 0)) return undefined;
    const isLinked = this.#endsInLink(this.#before(last.start));
    return isLinked && this.#endsSentence(last.end) && !this.#isListed(last) ? choiceOf(last) : undefined;
  }

  /** The last "B is correct" or "I choose B". A reply that approves of three options is only checking them. */
  approved(): string | undefined {
    const approvals = this.#approvals().flatMap(({ clause, sentence }) => {
      if (this.#listItemAt(clause)) return [];
      const plain = clause.mentions.filter(({ faint }) => !faint);
      const named =
        plain.length > 0 ? plain : clause.mentions.filter(({ end }) => LABEL_END.test(this.#after(end)));
      const next = clause.end === sentence.end ? this.#onNextLine(sentence) : undefined;
      return sole(named.map(({ letter }) => letter)) ?? next?.letter ?? [];
    });
    return unique(approvals).length < 3 ? approvals.at(-1) : undefined;
  }

  /** A letter after a colon, or on a line of its own, is a statement in any language. */
  setApart(): string | undefined {
    const apart = this.#mentions.filter((one) => {
      const followsColon = /:\s?[([]?$/.test(this.#before(one.start)) && LABEL_END.test(this.#after(one.end));
      return (followsColon || this.#fillsLine(one)) && !one.denied && !this.#isListed(one);
    });
    return sole(apart.map(choiceOf));
  }

  /** "This is right" on the line of one option in a list. */
  approvedInList(): string | undefined {
    return sole(this.#approvals().flatMap(({ clause }) => this.#listItemAt(clause)?.letter ?? []));
  }

  /** The last sentence has no letter, but says "it is the ash" or "ash is right". */
  described(): string | undefined {
    const { cues, right, wrong, not } = this.#wording;
    const last = this.#sentences.at(-1);
    if (!last || last.mentions.length > 0 || this.#listItemAt(last)) return undefined;
    const named = this.#optionsIn(last.start, last.end);
    const { start, end } = named[0] ?? { start: 0, end: 0 };
    const around = `${this.#text.slice(last.start, start)} ${this.#text.slice(end, last.end)}`;
    const isStated =
      contains(around, `${right}|${cues}`, "i") ||
      (this.#endsInLink(this.#before(start)) && this.#endsSentence(end));
    return isStated && !contains(around, `${wrong}|${not}|[?؟]`, "i")
      ? sole(named.map(({ letter }) => letter))
      : undefined;
  }

  /** The one option that the end of the reply names, or else the whole reply. */
  closing(): string | undefined {
    const lastLine = this.#text.lastIndexOf("\n") + 1;
    const opener = this.#openers.findLast(({ start }) => start >= lastLine);
    if (opener && this.#isListed(opener)) return undefined;
    const named = this.#mentions.filter(
      (one) => !one.denied && (!one.faint || one === opener) && !this.#isIncidental(one),
    );
    const from = (start: number): Mention[] => named.filter((one) => one.start >= start);
    const nearest = [
      from(lastLine).filter((one) => this.#endsSentence(one.end)),
      from(this.#sentences.at(-1)?.start ?? 0),
      from(lastLine),
      named,
    ].find(({ length }) => length > 0);
    return sole((nearest ?? []).map(choiceOf));
  }

  /** The question asks which option is false, and the reply ends by calling one so. */
  faulted(): string | undefined {
    const { wrong, not, right } = this.#wording;
    const last = this.#sentences.at(-1);
    const asked = this.#question.match(SENTENCE)?.at(-1) ?? "";
    if (!last || this.#listItemAt(last) || !contains(asked, `${wrong}|${not}`, "i")) return undefined;
    const faults =
      contains(last.text, wrong, "i") || [not, right].every((words) => contains(last.text, words, "i"));
    return faults ? sole(last.mentions.filter(({ faint }) => !faint).map(choiceOf)) : undefined;
  }

  /** The first letter that a link or a colon ties to the cue, or that follows the cue and ends the sentence. */
  #letterAfter(cue: string, cueEnd: number, sentence: Span): string | undefined {
    const { links, not, because, asides, verbLast } = this.#wording;
    const following = sentence.mentions.filter(({ start }) => start >= cueEnd && start < cueEnd + REACH);
    const next = following.length === 0 ? this.#onNextLine(sentence) : undefined;
    // In "B is the answer, and so is …" the choice has been made.
    const isMade = sentence.mentions.some((one) => one.end < cueEnd && cueEnd - one.end < 40 && !one.denied);
    for (const mention of next ? [next] : following) {
      const between = this.#text.slice(cueEnd, mention.start);
      const after = this.#after(mention.end);
      if (contains(between, `${because}|${asides}`, "i") || (isMade && /[,、،]/.test(between)))
        return undefined;
      const followsColon = /:[\s(]*$/.test(between);
      // In "each answer: A is small, B is hot" the letter is only being discussed.
      if (followsColon && following.length > 1 && !verbLast && contains(after, `^ ${links} \\p{L}`, "i"))
        return undefined;
      const isBare = countWords(between) <= 2 && this.#endsSentence(mention.end);
      const isTied = mention === next || isBare || this.#endsInLink(cue + between);
      // What follows "is B" is said about B, unless verbs come last.
      const isFirm =
        followsColon ||
        (!verbLast && contains(cue + between, `${links}[ (]*$`, "i") && !contains(between, not, "i"));
      if (isTied && (isFirm || !mention.denied)) return choiceOf(mention);
    }
    return undefined;
  }

  /** The option whose text stands alone after the cue. */
  #optionAfter(cue: string, cueEnd: number, sentence: Span): string | undefined {
    const [first] = this.#optionsIn(cueEnd, Math.min(sentence.end + 2, cueEnd + 30));
    if (!first) return undefined;
    const between = this.#text.slice(cueEnd, first.start);
    const { because, not } = this.#wording;
    const isTied = this.#endsInLink(cue + between) && !contains(between, `${not}|${because}|[\\d=.。]`, "i");
    const ends = this.#endsSentence(first.end) || contains(this.#after(first.end), `^,? ${because}`, "i");
    return isTied && ends ? first.letter : undefined;
  }

  /** The letter that opens the line after a sentence such as "The best answer is:". */
  #onNextLine({ text, end }: Span): Mention | undefined {
    const next = this.#mentions.find(({ start }) => start > end);
    if (!next || /[.?!。।؟]$/.test(text)) return undefined;
    if (!/^\n(?:[-•>] ?|\p{L}{2,12} ?)?[([]?$/u.test(this.#text.slice(end, next.start))) return undefined;
    if (!this.#isListed(next)) return next;
    // The chosen option may head a list of the others, which then have something said about them.
    const second = this.#openers.find(({ start }) => start > next.start);
    return this.#fillsLine(next) && second && !this.#fillsLine(second) ? next : undefined;
  }

  /** The clauses that call something right, without denying it or merely granting it. */
  #approvals(): { clause: Span; sentence: Span }[] {
    const { cues, right, wrong, not, because, asides } = this.#wording;
    const clauses = pattern(`[^,;、،](?:(?!${because})[^,;、،])*`, "i");
    return this.#sentences.flatMap((sentence) =>
      [...sentence.text.matchAll(clauses)]
        .filter(([text]) => contains(text, `${right}|${cues}`, "i"))
        .filter(([text]) => !contains(text, `${wrong}|${not}|${asides}|[?؟]`, "i"))
        .map(({ 0: text, index }) => ({ clause: this.#span(text, sentence.start + index), sentence })),
    );
  }

  /** The options' texts that start in a stretch of the reply. */
  #optionsIn(from: number, to: number): { letter: string; start: number; end: number }[] {
    const found = [];
    for (let start = from; start < to; start++) {
      const isInWord = /[\p{Lu}\p{Ll}\d-]$|\d[.,/]$/u.test(this.#text.slice(Math.max(0, start - 2), start));
      const option = isInWord ? undefined : optionOpening(this.#text.slice(start), this.#options);
      const letter = option && this.#letterOf(option);
      if (!letter) continue;
      found.push({ letter, start, end: start + option.length });
      start += option.length;
    }
    return found;
  }

  #letterOf(option: string): string | undefined {
    return sole(LETTERS.filter((_, index) => this.#options[index] === option));
  }

  /** Ends in "is" or a colon, and at most three more words such as "therefore the option". */
  #endsInLink(text: string): boolean {
    const parts = text.split(pattern(`${this.#wording.links}|[:=—→]| - `, "i"));
    const rest = parts.at(-1) ?? "";
    return (
      parts.length > 1 && countWords(rest) <= 3 && !contains(rest, `[.。]|${this.#wording.because}`, "i")
    );
  }

  #endsSentence(position: number): boolean {
    return contains(
      this.#after(position),
      `^[)\\]]? ?(?:${this.#wording.links})?(?:$|[\n。।]|\\.(?!\\d))`,
      "i",
    );
  }

  /** C, in "it is B, since C is too small". */
  #isIncidental({ start }: Mention): boolean {
    const { because, asides } = this.#wording;
    const from = Math.max(0, start - REACH);
    const previous = this.#mentionAt.slice(from, start).findLast(Boolean);
    if (!previous || previous.denied) return false;
    const between = this.#text.slice(previous.end, start);
    return !/[.。।\n]/.test(between) && contains(between, `(?:${because}|${asides})[^,、،]*$`, "i");
  }

  #fillsLine({ opensLine, end }: Mention): boolean {
    return opensLine && /^[).。]*(?:$|\n)/.test(this.#after(end));
  }

  #startsList(mention: Mention): boolean {
    return mention.letter === "A" && this.#openers[this.#openers.indexOf(mention) + 1]?.letter === "B";
  }

  /** Whether a mention opens one of several lines that go through options in order. */
  #isListed(mention: Mention): boolean {
    if (!mention.opensLine) return false;
    const place = this.#openers.indexOf(mention);
    const previous = this.#openers[place - 1] ?? mention;
    const next = this.#openers[place + 1] ?? mention;
    return previous.letter < mention.letter || mention.letter < next.letter;
  }

  /** The item of a list on whose line the span is. */
  #listItemAt({ start, end }: Span): Mention | undefined {
    const opener = this.#openers.findLast((one) => one.start < end);
    return opener && this.#isListed(opener) && !this.#text.slice(opener.start, start).includes("\n")
      ? opener
      : undefined;
  }

  #span(text: string, start: number): Span {
    const end = start + text.length;
    return { text, start, end, mentions: this.#mentionAt.slice(start, end).filter(Boolean) };
  }

  #before(position: number): string {
    return this.#text.slice(Math.max(0, position - 40), position);
  }

  #after(position: number): string {
    return this.#text.slice(position, position + 20);
  }
}

/**
 * The option that a reply chooses; undefined where it names none, or several. A reply that was not `finished`
 * must have stated its choice, since the option that it had got to is no answer.
 */
export function readChoice(
  reply: string,
  question: ChoiceQuestion,
  wording: AnswerWording,
  finished = true,
): Found | undefined {
  const read = (text: string): ChoiceReading => new ChoiceReading(text, question, wording);
  const found = (method: Method, answer: string | undefined): Found | undefined =>
    answer ? { answer, method } : undefined;
  const tail = plainReply(reply.slice(-LONGEST_READ));
  const statesChoice = (from: number, to: number): boolean => {
    const before = read(tail.slice(from, to));
    return Boolean(before.announced() ?? before.approved() ?? (from === 0 && before.opening()));
  };
  const posed = plainDigits([question.question, ...question.options].join("\n"));
  const stated = withoutAfterthoughts(tail, posed, wording, statesChoice);
  const ending = read(stated);
  const isWhole = reply.length <= LONGEST_READ && stated === tail;
  const start = isWhole ? ending : read(reply.trimStart().slice(0, LONGEST_READ));
  const box = read(lastBox(plainDigits(reply.slice(-LONGEST_READ))) ?? "");
  const whole = finished ? ending : undefined;
  const choice =
    found("closing", start.quoted() ?? start.beforeOwnQuestion()) ??
    found("box", box.opening() ?? box.quoted()) ??
    found("cue", ending.announced()) ??
    found("closing", start.opening() ?? whole?.concluded()) ??
    found("cue", ending.approved() ?? ending.setApart() ?? ending.approvedInList()) ??
    found("closing", whole?.described() ?? whole?.closing() ?? whole?.faulted());
  return choice?.answer === SEVERAL ? undefined : choice;
}
