import { z } from "zod";
import { validatorFor } from "../../../eval/json-schema.js";
import { succeeds } from "../../../validation.js";
import type { Code } from "../code/code.js";
import { codeInFile } from "../code/code.js";

/** One of promptfoo's assertions, with its value loaded and filled in. An `assert-set` has `assert`. */
export interface Assertion {
  type: string;
  value?: unknown;
  threshold?: number;
  weight?: number;
  normalizeUnicode?: boolean | string;
  transform?: string;
  /** For code: what it gets as `context.config`, and its source before the vars were filled in. */
  config?: unknown;
  template?: string;
  assert?: Assertion[];
}

const filled = z.string("is not text").min(1, "is empty");
const list = z.array(z.string(), "is no list").min(1, "is empty");
const schema = z
  .record(z.string(), z.unknown(), "is no JSON Schema")
  .refine((given) => succeeds(() => validatorFor(given)), "is not a JSON Schema that can be checked")
  .optional();
const code = filled.refine(
  (source) => !/^(?:file:\/\/|package:)/.test(source) || codeInFile(source),
  "is no .js, .mjs, .cjs or .py file",
);

/** The types that are checked as promptfoo checks them, and the value that each takes. `not-` may precede any. */
const VALUES = {
  equals: z.unknown().refine((value) => value !== undefined, "is missing"),
  contains: filled,
  icontains: filled,
  "contains-all": list,
  "icontains-all": list,
  "contains-any": list,
  "icontains-any": list,
  "starts-with": filled,
  regex: filled.refine((source) => succeeds(() => new RegExp(source)), "is not a regular expression"),
  "is-json": schema,
  "contains-json": schema,
  "is-valid-openai-tools-call": z.unknown(),
  "is-valid-openai-function-call": z.unknown(),
  "is-valid-function-call": z.unknown(),
  "tool-call-f1": list,
  javascript: code,
  python: code,
};

export type ExactType = keyof typeof VALUES;

/** Without its `not-`. */
export function baseType({ type }: Pick<Assertion, "type">): string {
  return type.replace(/^not-/, "");
}

export function isNegated({ type }: Assertion): boolean {
  return type.startsWith("not-");
}

export function isExactType(type: string): type is ExactType {
  return Object.hasOwn(VALUES, type);
}

/** Why an assertion cannot be checked as promptfoo would. */
export function faultOf(assertion: Assertion): string | undefined {
  const type = baseType(assertion);
  if (!isExactType(type)) return "langgap has no such check";
  const problem = VALUES[type].safeParse(assertion.value).error?.issues[0];
  return problem && `its value ${problem.message}`;
}

const UNCHECKABLE = "not an assertion that can be checked";

const assertionSchema: z.ZodType<Assertion> = z
  .strictObject({
    type: z.string(),
    value: z.unknown().optional(),
    threshold: z.number().optional(),
    weight: z.number().optional(),
    normalizeUnicode: z.union([z.boolean(), z.enum(["NFC", "NFD", "NFKC", "NFKD"])]).optional(),
    transform: z.string().optional(),
    config: z.unknown().optional(),
    template: z.string().optional(),
    // A schema that held itself could not be compiled.
    assert: z
      .array(z.custom<Assertion>((inner) => assertionSchema.safeParse(inner).success, UNCHECKABLE))
      .optional(),
  })
  .refine((assertion) => assertion.assert || !faultOf(assertion), UNCHECKABLE);

/** What a test of promptfoo's asks of a reply, less its rubrics. */
export const testSchema = z.strictObject({
  assert: z.array(assertionSchema),
  threshold: z.number().optional(),
  /** The provider's and then the test's. Every assertion sees what they make of the reply. */
  transforms: z.array(z.string()).optional(),
  /** A provider gives parsed JSON under a response schema, and a single call under `functions`. */
  form: z.enum(["json", "function"]).optional(),
  /** What code gets as `context.test`. */
  test: z.record(z.string(), z.unknown()).optional(),
});

export type PromptfooTest = z.infer<typeof testSchema>;

export function leavesOf(assertions: readonly Assertion[]): Assertion[] {
  return assertions.flatMap((one) => (one.assert ? leavesOf(one.assert) : one));
}

export function codeOfAssertion(assertion: Assertion): Code | undefined {
  const language = baseType(assertion);
  if (language !== "javascript" && language !== "python") return undefined;
  const source = String(assertion.value);
  if (source.startsWith("file://")) return codeInFile(source);
  return { language, source: language === "python" ? source : source.trimEnd() };
}

/** The methods of a transform that only trims a text or changes its case, which needs no code to be run. */
export function plainSteps(transform: string): ("trim" | "toLowerCase" | "toUpperCase")[] | undefined {
  const isPlain = /^output(?:\.(?:trim|to(?:Lower|Upper)Case)\(\))*;?$/.test(transform);
  return isPlain ? ((transform.match(/(?<=\.)\w+/g) ?? []) as ReturnType<typeof plainSteps>) : undefined;
}

export function codeOfTransform(transform: string): Code {
  const inFile = transform.startsWith("file://") ? codeInFile(transform, "get_transform") : undefined;
  return inFile ?? { language: "javascript", source: transform };
}

function codeOfTransforms(transforms: readonly (string | undefined)[]): Code[] {
  return transforms.flatMap((one) => (one === undefined || plainSteps(one) ? [] : codeOfTransform(one)));
}

/** All the code that some of a test's assertions need, the test's own transforms included. */
export function codeFor({ transforms = [] }: PromptfooTest, assertions: readonly Assertion[]): Code[] {
  const leaves = leavesOf(assertions);
  return [
    ...codeOfTransforms([...transforms, ...leaves.map(({ transform }) => transform)]),
    ...leaves.flatMap((one) => codeOfAssertion(one) ?? []),
  ];
}
