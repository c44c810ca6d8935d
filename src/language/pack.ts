import { z } from "zod";
import { InputError } from "../errors.js";
import { packagePath } from "../installation.js";
import { succeeds, validate } from "../validation.js";
import { languageName, tryLanguageCode } from "./codes.js";
import type { MeasuredErrors } from "./detector-errors.js";
import { counted, firstFew } from "./english.js";

export const PACK_FORMAT = 1;

const marks = z.array(z.string().min(1));

/** A long list reads better as one text, with commas between its entries. */
const wordList = z
  .preprocess((value) => (typeof value === "string" ? value.trim().split(/\s*,\s*/) : value), marks)
  .default([]);

const expressions = z.array(
  z
    .string()
    .min(1)
    .refine((source) => succeeds(() => new RegExp(source, "u")), "not a regular expression"),
);

function isScript(name: string): boolean {
  return /^\w+$/.test(name) && succeeds(() => new RegExp(`\\p{Script=${name}}`, "u"));
}

export const scriptName = z.string().refine(isScript, "not a Unicode script name, such as Latin or Thai");

/** What every study may rely on. Each study checks its own section of the file with `packSection`. */
export const packSchema = z.looseObject({
  format: z.literal(PACK_FORMAT, `this langgap reads packs of format ${PACK_FORMAT}`),
  code: z.string().refine(tryLanguageCode, "must be a language code, such as fi or zh-Hant"),
  /** Raise it whenever wording changes, since scores from different wordings are not comparable. */
  version: z.int().positive(),
  nativeName: z.string(),
  /** A regional variant names the pack that it takes everything else from. */
  parent: z.string().optional(),
  /** Whose way of writing numbers and dates to use, where that is not `code`'s. */
  locale: z.string().refine(tryLanguageCode, "must be a locale, such as ar-EG").optional(),
  /** The speaker who has reviewed the wording. Until there is one, reports call it model-written. */
  reviewedBy: z.string().nullish(),
  scripts: z.array(scriptName).min(1),
  cased: z.boolean(),
  /** Whether spaces stand between words. */
  spaced: z.boolean(),
  numbers: z.object({
    decimal: z.string().length(1),
    groups: marks,
    /** Whether "3." is how "third" is written. */
    ordinalStop: z.boolean().default(false),
  }),
  punctuation: z.object({ commas: marks, sentenceEnds: marks, quotes: z.array(z.string().length(2)) }),
  /** Lower-cased and without the last full stop. */
  abbreviations: marks.default([]),
  detection: z.object({
    /** The detector's labels that count as this language. */
    labels: marks.min(1),
    /** Those that it gives to this language by mistake, even when it is confident. */
    mistakenFor: marks.default([]),
    /** Whether its best guess misses the language so often that only a confident one may fail a reply. */
    weak: z.boolean().default(false),
  }),
  /** What gives away each variant or neighbour: one of its letters or `words`, or two of its `hints`. */
  neighbours: z
    .record(
      z.string().refine(tryLanguageCode, "must be a language code, such as pt-PT"),
      z.object({
        letters: z
          .string()
          .regex(/^\p{L}*$/u, "must be letters alone")
          .default(""),
        words: wordList,
        hints: wordList,
      }),
    )
    .default({}),
  /** Of a language in Latin letters that the detector does not know: common words of its own that English lacks. */
  commonWords: wordList,
  /** Expressions for the words by which a reply addresses its reader. */
  address: z.object({ formal: expressions, informal: expressions }).optional(),
  /** The words for each currency, or their stems. */
  currencies: z.record(z.string(), marks).default({}),
});

export type LanguagePack = z.infer<typeof packSchema> & {
  detection: MeasuredErrors;
  file: string;
  sha256: string;
  /** Of a regional variant: what its own file holds. */
  overrides?: Record<string, unknown>;
};

/** What a pack's optional sections hold. */
const SECTIONS = {
  checks: "the rules for checking instructions",
  answers: "the words by which a reply states its answer",
  follow: "the wording of the built-in instruction suite",
  reason: "the wording of maths and multiple-choice problems",
  instruct: "the instructions of the built-in tasks",
  chains: "the sentences of word problems at levels other than 2",
  dialogue: "the phrases that set and drop rules in a conversation",
  tools: "the requests that call for tools",
  grounding: "the facts and questions of the grounding probe",
};

function readSection<Section>(
  pack: LanguagePack,
  name: keyof typeof SECTIONS,
  schema: z.ZodType<Section>,
): Section {
  const section = pack[name] ?? undefined;
  const issues = schema.safeParse(section, { reportInput: true }).error?.issues ?? [];
  // A draft leaves a phrase empty where the model gave no usable one.
  const empty = issues.filter(({ input }) => input === null).map(({ path }) => path.join("."));
  if (empty.length > 0)
    throw new InputError(
      `${pack.file}: the "${name}" section lacks ${counted(empty.length, "phrase")} (${firstFew(empty, 3)}). ` +
        'Write them in, or run "langgap pack draft" again with a stronger model.',
    );
  if (section !== undefined || issues.length === 0) return validate(schema, section, `${pack.file}: ${name}`);
  const { code, file } = pack;
  const packFlag = file.startsWith(packagePath("languages")) ? "" : ` --pack ${file}`;
  throw new InputError(
    `The ${languageName(code)} pack${packFlag && ` ${file}`} has no "${name}" section, which holds ${SECTIONS[name]}. ` +
      `Have a model draft what it lacks, with "langgap pack draft ${code}${packFlag} --model MODEL --out packs/${code}", ` +
      `and add --pack packs/${code}/${code}.yaml. To write it yourself, see docs/reference/languages.md.`,
  );
}

const sections = new WeakMap<LanguagePack, Map<z.ZodType, unknown>>();

/** Each is checked once, since every item reads it. */
export function packSection<Section>(
  pack: LanguagePack,
  name: keyof typeof SECTIONS,
  schema: z.ZodType<Section>,
): Section {
  const read = sections.get(pack) ?? new Map();
  sections.set(pack, read);
  if (!read.has(schema)) read.set(schema, readSection(pack, name, schema));
  return read.get(schema);
}
