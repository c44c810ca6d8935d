import { groupBy, itemAt } from "../../../collections.js";
import type { Entry } from "./data.js";

function plainName({ id, language, model, set, condition, repeat }: Entry): string {
  return [id, language, model, set, condition, repeat].filter(Boolean).join(" ");
}

/** FNV-1a of what was said. */
function digestOf({ prompt, turns, response, fields }: Entry): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([prompt, turns, response, fields]))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * The names by which links open transcripts. Users keep those links, so a name must not depend on a row's place or its
 * verdict, and must stay the same from release to release.
 */
export class ItemNames {
  readonly #entries: readonly Entry[];
  readonly #namesakes: Map<string, number[]>;
  readonly #suffixesOf = new WeakMap<readonly number[], string[]>();

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
    this.#namesakes = groupBy(entries.keys(), (place) => plainName(itemAt(entries, place)));
  }

  nameAt(place: number): string {
    const name = plainName(itemAt(this.#entries, place));
    const namesakes = this.#namesakes.get(name) ?? [];
    return namesakes.length === 1 ? name : `${name} ${this.#suffixes(namesakes)[namesakes.indexOf(place)]}`;
  }

  placeOf(name: string): number | undefined {
    const [place] = this.#namesakes.get(name) ?? [];
    if (place !== undefined) return place;
    const end = name.lastIndexOf(" ");
    const namesakes = this.#namesakes.get(name.slice(0, end)) ?? [];
    return namesakes[this.#suffixes(namesakes).indexOf(name.slice(end + 1))];
  }

  /** A log may give one id to several replies. Their texts tell them apart, and copies are numbered. */
  #suffixes(namesakes: readonly number[]): string[] {
    const known = this.#suffixesOf.get(namesakes);
    if (known) return known;
    const copies = new Map<string, number>();
    const suffixes = namesakes.map((place) => {
      const digest = digestOf(itemAt(this.#entries, place));
      const copy = (copies.get(digest) ?? 0) + 1;
      copies.set(digest, copy);
      return copy === 1 ? digest : `${digest}-${copy}`;
    });
    this.#suffixesOf.set(namesakes, suffixes);
    return suffixes;
  }
}
