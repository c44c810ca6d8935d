import { join } from "node:path";
import type { Review } from "../../../data/review-log.js";
import { readReviews } from "../../../data/review-log.js";
import { asTyped } from "../../../data/review-sheet.js";
import type { UserCase } from "../case.js";
import { lastUserTurn } from "../case.js";
import type { DeployedPart, PartName, Parts } from "../texts.js";
import { isWorded, partNames, partsToTranslate } from "../texts.js";
import { shortHash, textsOfPart } from "./origin.js";

export const STAMP = /^[\w-]+:[\da-f]{8}:[\da-f]{8}$/;

/** One text of a case in one language, as a speaker reviews it. */
export interface CaseText {
  id: string;
  part: PartName | "phrasings";
  /** Its place among the texts of that part. */
  index: number;
  source: string;
  text: string;
}

/** The texts of a translation, each beside its source. A person's list may be of another length than the source's. */
export function textsOfTranslation(
  source: UserCase,
  parts: Parts,
  also: readonly DeployedPart[],
): CaseText[] {
  const needed = partsToTranslate(source, also);
  return partNames(needed).flatMap((part) => {
    const originals = textsOfPart(needed, part, also);
    const texts = textsOfPart(parts, part, also);
    const sourceAt = (index: number): string =>
      (originals.length === texts.length ? originals[index] : undefined) ?? originals.join("\n");
    return texts
      .map((text, index) => ({ id: source.id, part, index, source: sourceAt(index), text }))
      .filter((one) => isWorded(one.source));
  });
}

export function textsOfPhrasings(source: UserCase, phrasings: readonly string[] = []): CaseText[] {
  return phrasings.map((text, index) => ({
    id: source.id,
    part: "phrasings",
    index,
    source: lastUserTurn(source),
    text,
  }));
}

/** The stamp of another text for the same source. */
export function restamped(stamp: string, text: string): string {
  return `${stamp.slice(0, stamp.lastIndexOf(":"))}:${shortHash(asTyped(text))}`;
}

/** What speakers have said of one language's texts: `ok`, `drop` or `corrected`. */
export class Reviews {
  readonly #latest = new Map<string, Review>();
  /** The texts that were dropped or corrected, by their case. */
  readonly #texts = new Map<string | undefined, string[]>();

  private constructor(
    readonly path: string,
    readonly language: string,
    reviews: readonly Review[],
  ) {
    for (const review of reviews) {
      const { stamp, verdict, correction, reviewer, id, text } = review;
      if (text) this.#texts.set(id, [...(this.#texts.get(id) ?? []), text]);
      this.#latest.set(stamp, review);
      if (verdict !== "corrected" || !correction) continue;
      const corrected = restamped(stamp, correction);
      this.#latest.set(corrected, { stamp: corrected, verdict: "ok", reviewer });
    }
  }

  static async open(folder: string, language: string): Promise<Reviews> {
    const path = join(folder, `${language}.reviews.jsonl`);
    return new Reviews(path, language, await readReviews(path));
  }

  get isEmpty(): boolean {
    return this.#latest.size === 0;
  }

  stampOf({ id, part, source, text }: CaseText): string {
    return restamped(`${this.language}:${shortHash([id, part, source])}:`, text);
  }

  /** The last word on this very text, as a version of this very source. */
  of(text: CaseText): Review | undefined {
    return this.isEmpty ? undefined : this.#latest.get(this.stampOf(text));
  }

  /** The phrasings of a case that were dropped or corrected, whether or not they are still saved. */
  rejectedPhrasings(source: UserCase): string[] {
    const texts = this.#texts.get(source.id) ?? [];
    return textsOfPhrasings(source, texts)
      .filter((text) => (this.of(text)?.verdict ?? "ok") !== "ok")
      .map(({ text }) => text);
  }

  approvesAll(texts: readonly CaseText[]): boolean {
    return texts.length > 0 && texts.every((text) => this.of(text)?.verdict === "ok");
  }
}
