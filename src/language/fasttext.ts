import { itemAt, range } from "../collections.js";

// Prediction with a quantised fastText classifier, as lid.176.ftz is. Unlike fastText's own code, it remembers each
// word's vector, which makes it several times as fast on real text. tests/language/fasttext.test.ts compares the two.

const CENTROIDS = 256;
const END_OF_LINE = "</s>";
const MOST_REMEMBERED = 50_000;
const LONGEST_REMEMBERED = 24;

/** Reads a model file's values in order. */
class Cursor {
  #offset = 0;

  constructor(private readonly file: Buffer) {}

  bytes(count: number): Buffer {
    this.#offset += count;
    return this.file.subarray(this.#offset - count, this.#offset);
  }

  int(size: 1 | 4 | 8 = 4): number {
    this.#offset += size;
    return this.file.readIntLE(this.#offset - size, Math.min(size, 6));
  }

  ints(count: number): number[] {
    return range(count).map(() => this.int());
  }

  floats(count: number): Float32Array {
    return new Float32Array(Uint8Array.prototype.slice.call(this.bytes(4 * count)).buffer);
  }

  word(): string {
    const start = this.#offset;
    this.#offset = this.file.indexOf(0, start) + 1;
    return this.file.toString("utf8", start, this.#offset - 1);
  }
}

/** Each row is stored as a norm, and the nearest centroid for each part of its direction. */
function readQuantised(cursor: Cursor, width: number): Float32Array {
  // Two flags come before the number of rows, and the width after it.
  cursor.bytes(2);
  const rows = cursor.int(8);
  cursor.bytes(8);
  const codes = cursor.bytes(cursor.int());
  const [, parts = 1, partWidth = 1] = cursor.ints(4);
  const centroids = cursor.floats(width * CENTROIDS);
  const normCodes = cursor.bytes(rows);
  cursor.ints(4);
  const norms = cursor.floats(CENTROIDS);
  const matrix = new Float32Array(rows * width);
  for (let at = 0; at < rows * parts; at++) {
    const centroid = ((at % parts) * CENTROIDS + (codes[at] as number)) * partWidth;
    const norm = norms[normCodes[Math.floor(at / parts)] as number] as number;
    for (let index = 0; index < partWidth; index++)
      matrix[at * partWidth + index] = norm * (centroids[centroid + index] as number);
  }
  return matrix;
}

interface Fork {
  left: number;
  right: number;
}

/** The two children of each inner node of Huffman's tree over the labels, whose counts are in falling order. */
function treeOf(labelCounts: readonly number[]): Fork[] {
  const counts = [...labelCounts];
  let leaf = counts.length - 1;
  let inner = counts.length;
  const rarest = (): number =>
    leaf >= 0 && itemAt(counts, leaf) < (counts[inner] ?? Infinity) ? leaf-- : inner++;
  return labelCounts.slice(1).map(() => {
    const left = rarest();
    const right = rarest();
    counts.push(itemAt(counts, left) + itemAt(counts, right));
    return { left, right };
  });
}

export class FastText {
  readonly #width: number;
  readonly #ngrams: { shortest: number; longest: number };
  readonly #words = new Map<string, number>();
  readonly #labels: string[];
  /** The row of each hashed run of characters; 0 for one that was pruned. */
  readonly #rows: Int32Array;
  readonly #input: Float32Array;
  readonly #output: Float32Array;
  readonly #tree: Fork[];
  /** The sum of a word's rows, and then their number. */
  readonly #sums = new Map<string, number[]>();

  constructor(file: Buffer) {
    const cursor = new Cursor(file);
    const [, , width = 0, , , , , , , , buckets = 0, shortest = 0, longest = 0] = cursor.ints(16);
    const [entries = 0, words = 0] = cursor.ints(3);
    // The count of training tokens is not needed.
    cursor.bytes(8);
    const kept = cursor.int(8);
    const dictionary = range(entries).map(() => ({
      word: cursor.word(),
      count: cursor.int(8),
      type: cursor.int(1),
    }));
    for (const [row, { word }] of dictionary.slice(0, words).entries()) this.#words.set(word, row);
    this.#labels = dictionary.slice(words).map(({ word }) => word.replace("__label__", ""));
    this.#tree = treeOf(dictionary.slice(words).map(({ count }) => count));
    this.#rows = new Int32Array(buckets);
    for (let pair = 0; pair < kept; pair++) this.#rows[cursor.int()] = words + cursor.int();
    this.#input = readQuantised(cursor, width);
    cursor.bytes(1);
    const rows = cursor.int(8);
    cursor.bytes(8);
    this.#output = cursor.floats(rows * width);
    this.#width = width;
    this.#ngrams = { shortest, longest };
  }

  /** The likeliest label, and its probability. */
  predict(text: string): { label: string; confidence: number } {
    const width = this.#width;
    const hidden = this.#sumOf(END_OF_LINE).slice();
    for (const word of text.split(/[ \t-\r\0]+/)) {
      if (!word) continue;
      const wordSum = this.#sumOf(word);
      for (let index = 0; index <= width; index++) (hidden[index] as number) += wordSum[index] as number;
    }
    let best = { label: "", confidence: 0 };
    const descend = (node: number, confidence: number): void => {
      if (confidence < best.confidence) return;
      const inner = node - this.#labels.length;
      if (inner < 0) {
        best = { label: itemAt(this.#labels, node), confidence };
        return;
      }
      let dot = 0;
      for (let index = 0; index < width; index++)
        dot += (this.#output[inner * width + index] as number) * (hidden[index] as number);
      const toRight = 1 / (1 + Math.exp(-dot / (hidden[width] as number)));
      const { left, right } = itemAt(this.#tree, inner);
      const isRightFirst = toRight > 0.5;
      descend(isRightFirst ? right : left, confidence * (Math.max(toRight, 1 - toRight) + 1e-5));
      descend(isRightFirst ? left : right, confidence * (Math.min(toRight, 1 - toRight) + 1e-5));
    };
    descend(2 * this.#labels.length - 2, 1);
    return best;
  }

  #sumOf(word: string): number[] {
    const known = this.#sums.get(word);
    if (known) return known;
    const width = this.#width;
    const total = new Array<number>(width + 1).fill(0);
    for (const row of this.#rowsOf(word)) {
      for (let index = 0; index < width; index++)
        (total[index] as number) += this.#input[row * width + index] as number;
      (total[width] as number)++;
    }
    if (this.#sums.size >= MOST_REMEMBERED) this.#sums.clear();
    if (word.length <= LONGEST_REMEMBERED) this.#sums.set(word, total);
    return total;
  }

  /** The word's own row, and those of its runs of characters, which are found by FNV-1a over signed bytes. */
  #rowsOf(word: string): number[] {
    const wordRow = this.#words.get(word);
    const rows = wordRow === undefined ? [] : [wordRow];
    const bytes = Buffer.from(word === END_OF_LINE ? "" : `<${word}>`);
    const goesOn = (at: number): boolean => ((bytes[at] ?? 0) & 0xc0) === 0x80;
    for (let start = 0; start < bytes.length; start++) {
      if (goesOn(start)) continue;
      let at = start;
      let hash = 0x811c9dc5;
      for (let length = 1; at < bytes.length && length <= this.#ngrams.longest; length++) {
        do hash = Math.imul(hash ^ (((bytes[at++] as number) << 24) >> 24), 0x01000193);
        while (goesOn(at));
        const row = length >= this.#ngrams.shortest ? this.#rows[(hash >>> 0) % this.#rows.length] : 0;
        if (row) rows.push(row);
      }
    }
    return rows;
  }
}
