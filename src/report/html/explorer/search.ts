import { itemAt } from "../../../collections.js";
import { literal } from "../../../language/patterns.js";
import type { Entry } from "./data.js";
import type { Word } from "./matching.js";
import { exactForm, looseForm } from "./matching.js";
import type { Passage } from "./passages.js";
import { passagesOf } from "./passages.js";

const TEXTS_AT_A_TIME = 500;

/** By a passage's name. The model's words come first, and a system message, which many transcripts share, last. */
const RANKS = new Map([
  ["reply", 0],
  ["assistant", 1],
  ["check", 3],
  ["id", 3],
  ["tool", 4],
  ["system", 5],
]);
const USUAL_RANK = 2;

interface Searched extends Word {
  passage: Passage;
  rank: number;
}

export interface Hit {
  place: number;
  /** The passage that matches best. There is none without a search. */
  passage?: Passage;
}

function searchedIn(entry: Entry): Searched[] {
  const checks = entry.checks.map(({ reason }) => ({ name: "check", text: reason, language: "en" }));
  return [...passagesOf(entry), ...checks, { name: "id", text: entry.id }]
    .map((passage) => {
      const exact = exactForm(passage.text);
      return { passage, exact, loose: looseForm(exact), rank: RANKS.get(passage.name) ?? USUAL_RANK };
    })
    .sort((first, second) => first.rank - second.rank);
}

type Match = (texts: readonly Searched[]) => Searched | undefined;

/** Each way in which texts may hold the words, from the closest. It gives the text to show. */
function waysToMatch(words: readonly Word[]): Match[] {
  const phrase = words.map(({ exact }) => exact).join(" ");
  const asPhrase: Match = (texts) => texts.find(({ exact }) => exact.includes(phrase));
  const asWords =
    (form: keyof Word): Match =>
    (texts) => {
      if (!words.every((word) => texts.some((text) => text[form].includes(word[form])))) return undefined;
      return (
        texts.find((text) => words.every((word) => text[form].includes(word[form]))) ??
        texts.find((text) => words.some((word) => text[form].includes(word[form])))
      );
    };
  return [...(words.length > 1 ? [asPhrase] : []), asWords("exact"), asWords("loose")];
}

/** Finds the transcripts that hold every word of a query. It needs no spaces between words, and so suits any script. */
export class SearchIndex {
  readonly #entries: readonly Entry[];
  readonly #texts: Searched[][] = [];

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
    this.#prepare(0);
  }

  /** The closest matches come first. Among those as close, replies come first, and then whole words. */
  find(words: readonly Word[], places: readonly number[]): Hit[] {
    if (words.length === 0) return places.map((place) => ({ place }));
    const ways = waysToMatch(words);
    const wholeWords = words.map(({ exact }) => new RegExp(`(?<!\\p{L})${literal(exact)}(?!\\p{L})`, "u"));
    const hits = places.flatMap((place) => {
      const texts = this.#textsAt(place);
      for (const [distance, match] of ways.entries()) {
        const text = match(texts);
        if (!text) continue;
        const partial = wholeWords.filter((word) => !word.test(text.exact)).length;
        return [{ place, passage: text.passage, distance, rank: text.rank, partial }];
      }
      return [];
    });
    return hits.sort(
      (first, second) =>
        first.distance - second.distance || first.rank - second.rank || first.partial - second.partial,
    );
  }

  #textsAt(place: number): Searched[] {
    this.#texts[place] ??= searchedIn(itemAt(this.#entries, place));
    return this.#texts[place];
  }

  /** A little at a time, so that the page answers meanwhile. */
  #prepare(start: number): void {
    setTimeout(() => {
      const end = Math.min(start + TEXTS_AT_A_TIME, this.#entries.length);
      for (let place = start; place < end; place++) this.#textsAt(place);
      if (end < this.#entries.length) this.#prepare(end);
    });
  }
}
