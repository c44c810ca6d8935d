import { z } from "zod";
import { isRecord } from "../../data/json.js";
import { userExpression } from "../../eval/expressions.js";
import { validatorFor } from "../../eval/json-schema.js";
import { variantOrName } from "../../language/codes.js";
import { holdsMedia, messagesIn, turnOf, unpacked } from "../../models/foreign-messages.js";
import type { Tool, Turn } from "../../models/model.js";
import { succeeds } from "../../validation.js";
import { codeInFile } from "./code/code.js";
import { testSchema } from "./promptfoo/test-schema.js";

export const CASES_FORMAT = 1;
export const TRANSLATIONS_FORMAT = 2;

/** YAML reads `id: 7` and `label: true` as a number and a truth value. Their author meant the text. */
const text = z
  .union([z.string(), z.number(), z.boolean()], "expected text")
  .transform((value) => String(value).replace(/\r\n?/g, "\n").normalize());
const filled = text.refine((value) => value.trim(), "must not be empty");

function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

const record = z.record(z.string(), z.unknown());

const toolSchema: z.ZodType<Tool> = z.preprocess(
  (value) => (isRecord(value) && isRecord(value.function) ? value.function : value),
  z
    .object({
      name: z.string().min(1),
      description: z.string().optional(),
      parameters: record.optional(),
      input_schema: record.optional(),
      strict: z.boolean().nullish(),
    })
    .transform(
      ({
        input_schema: schema,
        parameters = schema ?? { type: "object", properties: {} },
        strict,
        ...tool
      }) => ({
        ...tool,
        parameters,
        ...(strict && { strict }),
      }),
    ),
);

const messagesSchema: z.ZodType<Turn[]> = z.array(record).transform((given, context) =>
  given.flatMap((one, index) => {
    const messages = "role" in one || "from" in one ? messagesIn(one, "user") : [];
    if (messages.length === 0)
      context.addIssue({
        code: "custom",
        path: [index],
        message: "expected a role (system, user, assistant or tool) and content",
      });
    else if (holdsMedia(one))
      context.addIssue({
        code: "custom",
        path: [index],
        message: "has an image, a sound or a file, and cases are text only",
      });
    return messages.map((message) => turnOf({ ...message, content: message.content.normalize() }));
  }),
);

const callSchema = z.preprocess(
  (value) => (typeof value === "string" ? { name: value === "any" ? undefined : value } : value),
  z.strictObject({ name: z.string().optional(), arguments: z.preprocess(unpacked, record).optional() }),
);

/** `punctuation:no_comma`, `{ "keywords:existence": { keywords: [refund] } }`, or the arguments beside a `kind`. */
const checkSchema = z.preprocess(
  (value) => {
    if (!isRecord(value)) return { kind: value };
    const { id, kind = id, kwargs, ...given } = value;
    const [name, inner] = Object.entries(given)[0] ?? [];
    return kind === undefined
      ? { ...(isRecord(inner) && inner), kind: name }
      : { ...(isRecord(kwargs) && kwargs), ...given, kind };
  },
  z.looseObject({ kind: z.string() }),
);

const TRUTH_VALUES: Partial<Record<string, boolean>> = { true: true, yes: true, false: false, no: false };

export const expectSchema = z
  .strictObject({
    /** The reply is one of these. */
    equals: oneOrMore(filled),
    label: filled,
    number: z.union(
      [
        z.number(),
        z
          .string()
          .regex(/^\s*-?\d+(?:\.\d+)?(?:e[+-]?\d+)?\s*$/i)
          .transform(Number),
      ],
      "expected a number, such as 12.5",
    ),
    /** The reply has all of these. */
    contains: oneOrMore(filled),
    /** The reply must hold one entry of each list. */
    containsAny: z.preprocess(
      (value) => (Array.isArray(value) && Array.isArray(value[0]) ? value : [value]),
      z.array(oneOrMore(filled)),
    ),
    lacks: oneOrMore(filled),
    matches: oneOrMore(
      z.string().refine((source) => succeeds(() => userExpression(source)), "not a regular expression"),
    ),
    /** `true` for any JSON, or values that it must hold. */
    json: z.union(
      [z.literal(true), record, z.array(z.unknown())],
      "expected true, or the values that the JSON must hold",
    ),
    schema: record.refine(
      (schema) => succeeds(() => validatorFor(schema)),
      "not a JSON Schema that can be checked",
    ),
    /** Empty when no tool may be called. */
    tool: z.preprocess(
      (value) => (value === null || value === false || value === "none" ? [] : value),
      oneOrMore(callSchema),
    ),
    checks: oneOrMore(checkSchema),
    rubric: oneOrMore(filled),
    /** The ids of documents that the product must have fetched. */
    sources: oneOrMore(filled),
    refuses: z.preprocess(
      (value) => (typeof value === "string" ? (TRUTH_VALUES[value.trim().toLowerCase()] ?? value) : value),
      z.boolean("expected true or false"),
    ),
    /** Files of the team's own checks, relative to the cases. */
    code: oneOrMore(
      z.string().refine(codeInFile, "expected a .js, .mjs, .cjs or .py file, as in checks.py:name"),
    ),
    /** What was read from a test of promptfoo's. */
    promptfoo: testSchema,
  })
  .partial();

/** Hashes, by which a saved translation's part is known to be stale or edited. */
const originSchema = z.strictObject({
  /** Of the source's part without its texts, and then of each of those texts. */
  from: text,
  /** Of what the translator wrote for it. */
  made: text.optional(),
  /** Of the glossary's terms that the translator was given. */
  terms: text.optional(),
});

export type PartOrigin = z.infer<typeof originSchema>;

export const entrySchema = z
  .strictObject({
    id: filled.transform((id) => id.trim()),
    language: z
      .string()
      .refine(variantOrName, "expected a language code, such as ja or pt-BR")
      .transform((code) => variantOrName(code) ?? code),
    input: filled,
    messages: messagesSchema,
    followUps: oneOrMore(filled),
    /** Other wordings of the last user turn. */
    phrasings: oneOrMore(filled),
    system: text,
    /** What the application wraps the user's words in. They go in its `{input}`. */
    template: text.refine((value) => value.includes("{input}"), "needs {input}"),
    context: oneOrMore(text),
    tools: z.array(toolSchema),
    toolResults: record,
    tags: z.preprocess(
      (value) => (typeof value === "string" ? value.split(/ *[,;] */) : value),
      oneOrMore(filled),
    ),
    cluster: filled,
    description: text,
    metadata: z.unknown(),
    expect: expectSchema,
    /** For a translation: a person vouches for it, so it is not checked for damage. */
    approved: z.boolean("expected true or false"),
    /** Checks of another tool that have no counterpart here. */
    skipped: z.array(z.strictObject({ check: text, reason: text })),
    // A saved translation has these as well. Files of format 1 have `source` in place of `origin`.
    source: text,
    origin: z.record(z.string(), originSchema),
    phrasingsOrigin: originSchema,
    stale: oneOrMore(text),
    /** What a model wrote here while its checker was blind. It is not used until a person removes this. */
    unchecked: oneOrMore(z.enum(["translation", "phrasings"])),
    draft: record,
    translator: text,
    backTranslation: oneOrMore(text),
    /** What its phrasings and expected words came back as, by their text. */
    translatedBack: z.record(z.string(), text),
    dropped: text,
  })
  .partial();

export type Expect = z.infer<typeof expectSchema>;

/** A case as its file gives it, with `input` among its `messages`. */
export interface Entry extends Omit<z.infer<typeof entrySchema>, "input"> {
  id: string;
  /** The case's file and line. */
  place: string;
  /** What it states itself, and does not take from the file's defaults. */
  stated?: Partial<Entry>;
  /** Why the case as a whole cannot be put fairly in another language. */
  unfit?: string;
}

export interface SkippedCheck {
  check: string;
  reason: string;
}

/** One case in one language. */
export interface UserCase extends Entry {
  language: string;
  messages: Turn[];
  expect: Expect;
}

/** A case in the language that it was written in, with the user's own translations of it. */
export interface CaseGroup {
  source: UserCase;
  twins: UserCase[];
}

/** What a reader needs in order to trust a translated case. A report is rebuilt from the records alone, so they keep it. */
export interface TranslationNote {
  /** The language that it was translated from. */
  from: string;
  /** Each of the user's turns in that language again, or null where no back-translation is saved. */
  backTranslation: (string | null)[];
  /** How many of its texts a speaker has approved as they were asked. */
  reviewed: number;
  texts: number;
  reviewers: string[];
}

/** A case as it is put to a model. */
export interface PosedCase {
  /** The case in the language that it is asked in. */
  target: UserCase;
  /** The case that it was translated from, whose expected words are accepted too. */
  source: UserCase;
  translation?: TranslationNote;
}

export function userTurns({ messages, followUps }: Pick<UserCase, "messages" | "followUps">): string[] {
  const turns: string[] = [];
  for (const { role, content } of messages) if (role === "user") turns.push(content);
  return followUps ? turns.concat(followUps) : turns;
}

export function lastUserTurn(userCase: Pick<UserCase, "messages" | "followUps">): string {
  return userTurns(userCase).at(-1) ?? "";
}

/** The same case with another wording of its last user turn. */
export function withWording(userCase: UserCase, wording: string): UserCase {
  const { messages, followUps } = userCase;
  if (followUps?.length) return { ...userCase, followUps: followUps.with(-1, wording) };
  const last = messages.findLastIndex(({ role }) => role === "user");
  return { ...userCase, messages: messages.with(last, { role: "user", content: wording }) };
}
