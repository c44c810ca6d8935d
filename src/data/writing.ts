import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { draftPath, removeAbandonedDrafts } from "./drafts.js";
import { SMALL_TEXT } from "./text-files.js";

/** A file that appears at its path only once it is whole. */
export class AtomicFile {
  readonly #path: string;
  readonly #draft: string;
  readonly #descriptor: number;
  #buffered = "";
  #open = true;

  constructor(path: string) {
    this.#path = path;
    this.#draft = draftPath(path);
    this.#descriptor = this.#naming(() => {
      mkdirSync(dirname(path), { recursive: true });
      removeAbandonedDrafts(path);
      return openSync(this.#draft, "w");
    });
  }

  write(content: string | Uint8Array): void {
    if (typeof content === "string") this.#buffered += content;
    if (typeof content === "string" && this.#buffered.length < SMALL_TEXT) return;
    this.#flush();
    if (typeof content !== "string") this.#naming(() => writeFileSync(this.#descriptor, content));
  }

  commit(): void {
    this.#flush();
    this.#naming(() => {
      fsyncSync(this.#descriptor);
      this.#close();
      renameSync(this.#draft, this.#path);
    });
  }

  /** Does nothing after `commit`, so it suits a `finally` block. */
  discard(): void {
    this.#close();
    rmSync(this.#draft, { force: true });
  }

  #flush(): void {
    this.#naming(() => writeFileSync(this.#descriptor, this.#buffered));
    this.#buffered = "";
  }

  #close(): void {
    if (this.#open) closeSync(this.#descriptor);
    this.#open = false;
  }

  #naming<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      const full = ["ENOSPC", "EDQUOT", "EFBIG"].includes((error as NodeJS.ErrnoException).code ?? "");
      const advice = full ? ". Free some disk space and run the same command again." : "";
      throw new InputError(`Cannot write ${this.#path}: ${messageOf(error)}${advice}`, { cause: error });
    }
  }
}

type Source<Item> = Iterable<Item> | AsyncIterable<Item>;

export async function writeChunks(path: string, chunks: Source<string | Uint8Array>): Promise<void> {
  const file = new AtomicFile(path);
  try {
    for await (const chunk of chunks) file.write(chunk);
    file.commit();
  } finally {
    file.discard();
  }
}

export function writeText(path: string, text: string): Promise<void> {
  return writeChunks(path, [text]);
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeText(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function writeJsonLines(path: string, records: Source<unknown>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const record of records) yield `${JSON.stringify(record)}\n`;
  }
  return writeChunks(path, lines());
}
