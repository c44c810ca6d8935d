import { itemAt, range } from "../../collections.js";
import type { Architecture } from "./architecture.js";
import type { Tensors } from "./tensors.js";

/** Attention reads a row's whole capacity, so it follows the longest row in steps of this many tokens. */
const CAPACITY_STEP = 32;
/** A new buffer has room for this many times what it must hold. Pages that are never written cost nothing. */
const SPARE = 2;

/** The keys and values of a batch's past tokens, each as [rows, heads, capacity, head size]. */
export class KeyValueCache {
  /** Tokens held per row. Lowering one forgets that row's tail. */
  readonly lengths: number[] = [];
  readonly #heads: number;
  readonly #headSize: number;
  /** Keys and values of layer 0, then of layer 1, and so on. */
  readonly #buffers: Float32Array[];
  #capacity = 1;

  constructor({ keyValueHeads, headSize, windows }: Architecture) {
    this.#heads = keyValueHeads;
    this.#headSize = headSize;
    this.#buffers = Array.from({ length: 2 * windows.length }, () => new Float32Array());
  }

  get capacity(): number {
    return this.#capacity;
  }

  /** Adds a row: an empty one, or a copy of another cache's first. */
  addRow(source?: KeyValueCache): void {
    const length = source?.lengths[0] ?? 0;
    this.#fit(this.lengths.length + 1, Math.max(length, ...this.lengths));
    const row = this.lengths.push(length) - 1;
    if (source) this.#copyRow(source, 0, row);
  }

  /** The last row moves into the freed place. */
  removeRow(row: number): void {
    const last = this.lengths.length - 1;
    if (row !== last) this.#copyRow(this, last, row);
    this.lengths.copyWithin(row, last).pop();
  }

  /** The graph's inputs. */
  feeds(): Tensors {
    const rows = this.lengths.length;
    this.#fit(rows, Math.max(...this.lengths));
    const dims = [rows, this.#heads, this.#capacity, this.#headSize];
    const entries = this.#buffers.map((buffer, index) => [
      `${index % 2 === 0 ? "pastKeys" : "pastValues"}.${index >> 1}`,
      { data: buffer.subarray(0, this.#offset(rows, 0)), dims },
    ]);
    return Object.fromEntries(entries);
  }

  /** Takes in the graph's outputs for `steps` new tokens per row. */
  append(outputs: Tensors, steps: number): void {
    this.#fit(this.lengths.length, Math.max(...this.lengths) + steps);
    const size = steps * this.#headSize;
    this.#buffers.forEach((buffer, index) => {
      const fresh = outputs[`${index % 2 === 0 ? "keys" : "values"}.${index >> 1}`]?.data as Float32Array;
      this.lengths.forEach((length, row) => {
        for (let head = 0; head < this.#heads; head++) {
          const start = (row * this.#heads + head) * size;
          buffer.set(fresh.subarray(start, start + size), this.#offset(row, head) + length * this.#headSize);
        }
      });
    });
    for (const [row, length] of this.lengths.entries()) this.lengths[row] = length + steps;
  }

  #offset(row: number, head: number, capacity = this.#capacity): number {
    return (row * this.#heads + head) * capacity * this.#headSize;
  }

  #copyRow(source: KeyValueCache, from: number, to: number): void {
    const size = itemAt(source.lengths, from) * this.#headSize;
    this.#buffers.forEach((buffer, index) => {
      for (let head = 0; head < this.#heads; head++) {
        const start = source.#offset(from, head);
        buffer.set(itemAt(source.#buffers, index).subarray(start, start + size), this.#offset(to, head));
      }
    });
  }

  /** Moves the rows within their buffers where it can, since touching fresh memory costs far more than copying. */
  #fit(rows: number, tokens: number): void {
    // The runtime cannot multiply by nothing, so an empty cache has one masked place.
    const needed = Math.ceil(tokens / CAPACITY_STEP) * CAPACITY_STEP || 1;
    const suits = needed <= this.#capacity && needed + CAPACITY_STEP >= this.#capacity;
    const capacity = suits ? this.#capacity : needed;
    const size = this.#offset(rows, 0, capacity);
    const hasRoom = size <= itemAt(this.#buffers, 0).length;
    if (suits && hasRoom) return;
    const blocks = this.lengths.flatMap((length, row) =>
      range(this.#heads).map((head) => {
        const start = this.#offset(row, head);
        return { start, end: start + length * this.#headSize, target: this.#offset(row, head, capacity) };
      }),
    );
    if (capacity > this.#capacity) blocks.reverse();
    this.#buffers.forEach((old, index) => {
      const buffer = hasRoom ? old : new Float32Array(SPARE * size);
      for (const { start, end, target } of blocks) buffer.set(old.subarray(start, end), target);
      this.#buffers[index] = buffer;
    });
    this.#capacity = capacity;
  }
}
