import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { unique } from "../collections.js";
import { isRecord } from "../data/json.js";
import { hashFile, hashText } from "../data/text-files.js";
import { readYaml } from "../data/yaml.js";
import { InputError } from "../errors.js";
import { packagePath } from "../installation.js";
import { validate } from "../validation.js";
import { languageCode, tryLanguageCode, variantCode } from "./codes.js";
import { baseProfile } from "./derived-pack.js";
import { withMeasuredErrors } from "./detector-errors.js";
import { type LanguagePack, packSchema } from "./pack.js";

let builtInCodes: readonly string[] | undefined;

/** Read once, since every item's language is looked up here. */
export function builtInLanguages(): readonly string[] {
  builtInCodes ??= readdirSync(packagePath("languages")).map((file) => basename(file, ".yaml"));
  return builtInCodes;
}

export function packFrom(content: unknown, file: string, sha256: string): LanguagePack {
  const pack = validate(packSchema, content, file);
  const code = (pack.parent ? variantCode : languageCode)(pack.code);
  return { ...pack, code, detection: withMeasuredErrors(code, pack.detection), file, sha256 };
}

/** Maps are merged, null takes an entry out, and anything else is replaced. */
function overridden(base: unknown, override: unknown): unknown {
  if (!isRecord(base) || !isRecord(override)) return override;
  const changed = Object.entries(override).map(([key, value]) => [key, overridden(base[key], value)]);
  const merged = Object.entries({ ...base, ...Object.fromEntries(changed) });
  return Object.fromEntries(merged.filter(([, value]) => value !== null));
}

const variantSchema = packSchema
  .pick({ format: true, code: true, version: true })
  .extend({ parent: z.string() })
  .refine(
    ({ code, parent }) => tryLanguageCode(code) === parent && variantCode(code) !== languageCode(code),
    {
      path: ["parent"],
      error: "must be the language of which code is a region, in the same script, as pt is for pt-PT",
    },
  );

function isVariant(content: unknown): boolean {
  return isRecord(content) && content.parent !== undefined;
}

/** A variant's parent is looked for in `registry`. */
export async function readPack(file: string, registry = new PackRegistry()): Promise<LanguagePack> {
  const content = await readYaml(file);
  const sha256 = await hashFile(file);
  if (!isVariant(content)) return packFrom(content, file, sha256);
  const overrides = validate(variantSchema, content, file);
  const { locale, reviewedBy, overrides: _, ...parent } = await registry.get(overrides.parent);
  const pack = packFrom(overridden(parent, overrides), file, hashText(parent.sha256 + sha256));
  return { ...pack, overrides };
}

/** Which wording a run used, as `run.json` records it. */
export type PackVersion = Pick<LanguagePack, "code" | "version" | "sha256" | "reviewedBy">;

export function versionOf({ code, version, sha256, reviewedBy }: LanguagePack): PackVersion {
  return { code, version, sha256, reviewedBy };
}

/** The packs of one run: the user's files first, then the built-in ones, each read when first needed. */
export class PackRegistry {
  readonly #packs = new Map<string, LanguagePack>();
  readonly #derived = new Map<string, LanguagePack>();
  readonly #used = new Set<LanguagePack>();
  /** The user's whole packs, by the code in their files. Each stands for its language, built-in variants included. */
  readonly #own = new Map<string, LanguagePack>();

  static async open(userFiles: readonly string[] = []): Promise<PackRegistry> {
    const registry = new PackRegistry();
    const variants: string[] = [];
    for (const file of userFiles) {
      const content = await readYaml(file);
      if (isVariant(content)) variants.push(file);
      else {
        const pack = packFrom(content, file, await hashFile(file));
        registry.#packs.set(pack.code, pack);
        registry.#own.set(variantCode((content as LanguagePack).code), pack);
      }
    }
    for (const pack of await Promise.all(variants.map((file) => readPack(file, registry))))
      registry.#packs.set(pack.code, pack);
    return registry;
  }

  /** The codes of all packs, the user's included. */
  languages(): string[] {
    return unique([...this.#packs.keys(), ...builtInLanguages()]);
  }

  /** A region without a pack of its own means its language. */
  async find(language: string): Promise<LanguagePack | undefined> {
    const region = variantCode(language);
    const base = languageCode(language);
    const builtIn = [...this.#own.values()].some(({ code }) => code === base) ? [] : builtInLanguages();
    const code = this.#packs.has(region) || builtIn.includes(region) ? region : base;
    if (!this.#packs.has(code) && builtIn.includes(code))
      this.#packs.set(code, await readPack(packagePath("languages", `${code}.yaml`), this));
    const pack = this.#packs.get(code);
    if (pack) this.#used.add(pack);
    return pack;
  }

  /** The packs of a run's languages, each once. Two regions of a language keep their names, whatever packs there are. */
  async forLanguages(languages: readonly string[]): Promise<LanguagePack[]> {
    const codes = unique(languages.map(variantCode));
    const regions = codes.filter((code) => code !== languageCode(code));
    const packs: LanguagePack[] = [];
    for (const code of codes) {
      const pack = this.#own.get(code) ?? (await this.get(code));
      this.#used.add(pack);
      const isOneOfTwo =
        regions.includes(code) &&
        regions.some((other) => other !== code && languageCode(other) === languageCode(code));
      packs.push(isOneOfTwo && pack.code !== code ? { ...pack, code, locale: undefined } : pack);
    }
    return unique(packs);
  }

  async get(language: string): Promise<LanguagePack> {
    const pack = await this.find(language);
    if (pack) return pack;
    throw new InputError(
      `There is no language pack for "${language}". Built in: ${builtInLanguages().join(", ")}. ` +
        "Pass your own with --pack FILE; docs/reference/languages.md describes the format.",
    );
  }

  /** A command's argument, which is a language's code or else a pack file. */
  target(codeOrFile: string): Promise<LanguagePack> {
    return tryLanguageCode(codeOrFile) ? this.get(codeOrFile) : readPack(codeOrFile);
  }

  /** For work that needs no wording. A language without a pack gets a profile from the platform's locale data. */
  async getOrDerive(language: string): Promise<LanguagePack> {
    const code = languageCode(language);
    const found = (await this.find(language)) ?? this.#derived.get(code);
    if (found) return found;
    const derived = packFrom(baseProfile(code, ""), code, "");
    this.#derived.set(code, derived);
    return derived;
  }

  /** The packs handed out so far. */
  versions(): PackVersion[] {
    return [...this.#used].map(versionOf);
  }
}
