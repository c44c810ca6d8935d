import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { collect } from "../../../collections.js";
import { filesBelow, isFolder } from "../../../data/table-files.js";
import { readTable } from "../../../data/tables.js";
import { readText } from "../../../data/text-files.js";
import { readYaml } from "../../../data/yaml.js";
import { InputError } from "../../../errors.js";
import { literal } from "../../../language/patterns.js";
import { memoized } from "../../../memoized.js";
import { withinTimeLimit } from "../../../time-limit.js";
import type { ReadOptions } from "./read-access.js";
import { ReadAccess } from "./read-access.js";

const CODE = /\.(?:[cm]?[jt]s|py|rb|go|sh)(?::[\w.]+)?$|^(?:exec|python|package):/i;
const STRUCTURED = /\.(?:ya?ml|json)$/i;
const WILDCARD = /\*|\{[^{}]*,/;

/** The config needs something that is never fetched or run. */
export class Unreadable extends InputError {}

export function isFileReference(value: unknown): value is string {
  return typeof value === "string" && value.startsWith("file://");
}

export function isCodeReference(value: unknown): boolean {
  return isFileReference(value) && CODE.test(value);
}

export function isGlob(reference: string): boolean {
  return WILDCARD.test(reference);
}

/** The files that a config names, which lie relative to it. */
export class ConfigFiles {
  readonly read = new Set<string>();

  readonly #access: ReadAccess;
  // A file that is named many times is read once.
  readonly #contentOf = memoized((path: string) => this.#load(path));
  readonly #rowsOf = memoized((path: string) => collect(readTable(path, { required: [] })));

  constructor(
    private readonly config: string,
    options: ReadOptions,
  ) {
    this.#access = new ReadAccess(config, options);
    this.read.add(config);
  }

  get folder(): string {
    return dirname(this.config);
  }

  /** Throws `Unreadable` for what is no text, or is not on this machine. */
  pathsOf(reference: string): string[] {
    const name = reference.replace(/^file:\/\//, "");
    if (CODE.test(name)) throw new Unreadable(`${name} is code, and langgap runs only checks and transforms`);
    if (/^[a-z]+:\/\//.test(name)) throw new Unreadable(`${name} is not fetched; save it as a file`);
    if (/\.(?:pdf|png|jpe?g|gif|webp|mp[34]|wav)$/i.test(name)) throw new Unreadable(`${name} is not text`);
    if (isGlob(name)) return this.matches(name).flatMap((one) => this.pathsOf(one));
    const path = isAbsolute(name) ? name : join(this.folder, name);
    this.#access.require(path, name);
    return [path];
  }

  /** The paths that fit a reference with `*`, `**` or `{a,b}` in it. */
  matches(reference: string): string[] {
    const name = reference.replace(/^file:\/\//, "");
    const path = isAbsolute(name) ? name : join(this.folder, name);
    const root = dirname(`${path.slice(0, path.search(WILDCARD))}x`);
    this.#access.require(root, name);
    const glob = literal(relative(root, path).replaceAll(sep, "/"))
      .replaceAll("\\*\\*\\/", "(?:.+/)?")
      .replaceAll("\\*", "[^/]*")
      .replace(/\\\{([^{}]*,[^{}]*)\\\}/g, (_, choices: string) => `(?:${choices.replaceAll(",", "|")})`);
    // As in a shell, a star stands for no hidden file.
    const names = filesBelow(root).filter((one) => !/(?:^|\/)\./.test(one) && !isFolder(join(root, one)));
    const pattern = new RegExp(`^${glob}$`);
    const found = withinTimeLimit(`${this.config}: ${name}`, () => names.filter((one) => pattern.test(one)));
    if (found.length === 0) throw new InputError(`${this.config}: no file matches ${name}`);
    return found.sort().map((one) => resolve(root, one));
  }

  async text(path: string): Promise<string> {
    this.read.add(path);
    return (await readText(path)).replace(/\r\n?/g, "\n");
  }

  /** What a `file://` value stands for: data for YAML and JSON, and otherwise text. Any other value is itself. */
  async loaded(value: unknown): Promise<unknown> {
    if (!isFileReference(value)) return value;
    const contents = [];
    for (const path of this.pathsOf(value)) {
      const content = await this.#contentOf(path);
      contents.push(STRUCTURED.test(path) ? content : String(content).trim());
    }
    return contents.length === 1 ? contents[0] : contents;
  }

  /** The same for every text within a value, but for those that `isKept`. Here promptfoo does not trim a text. */
  async loadedWithin(
    value: unknown,
    isKept: (value: unknown, key: string) => boolean = () => false,
  ): Promise<unknown> {
    if (isFileReference(value)) {
      const contents = await Promise.all(this.pathsOf(value).map((path) => this.#loadWhole(path)));
      return isGlob(value) ? contents.flat() : contents[0];
    }
    if (typeof value !== "object" || value === null) return value;
    const entries: [string, unknown][] = [];
    for (const [key, inner] of Object.entries(value))
      entries.push([key, isKept(inner, key) ? inner : await this.loadedWithin(inner, isKept)]);
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  }

  /** A var is always text: YAML is put as JSON, and any other file as it is. */
  async varText(reference: string): Promise<string> {
    const [path = ""] = this.pathsOf(reference);
    if (/\.json$/i.test(path)) return (await this.text(path)).trim();
    const content = await this.loaded(reference);
    return /\.ya?ml$/i.test(path) ? JSON.stringify(content) : String(content);
  }

  /** A table of one column is a list of its cells. */
  async #loadWhole(path: string): Promise<unknown> {
    if (!/\.csv$/i.test(path)) return this.#contentOf(path);
    this.read.add(path);
    const rows = await this.#rowsOf(path);
    return rows.map(({ values }) => (Object.keys(values).length === 1 ? Object.values(values)[0] : values));
  }

  async #load(path: string): Promise<unknown> {
    this.read.add(path);
    return STRUCTURED.test(path) ? readYaml(path) : this.text(path);
  }
}
