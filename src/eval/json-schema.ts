import { createRequire } from "node:module";
import type { Ajv, ValidateFunction } from "ajv";
import { memoized } from "../memoized.js";
import { withinTimeLimit } from "../time-limit.js";
import { userExpression } from "./expressions.js";

type Schema = Record<string, unknown>;

const OPTIONS = {
  strict: false,
  logger: false,
  code: { regExp: Object.assign((source: string) => userExpression(source), { code: "userExpression" }) },
} as const;

const DRAFTS = { "07": "ajv", "2019": "ajv/dist/2019.js", "2020": "ajv/dist/2020.js" };
const validators = new Map<string, ValidateFunction>();

/** The draft that a schema names. One that names none is of the newest, unless it has the older lists of `items`. */
function draftOf(schema: Schema, text: string): keyof typeof DRAFTS {
  const named = String(schema.$schema ?? "");
  if (named.includes("2019")) return "2019";
  return /draft-0\d/.test(named) || (!named && text.includes('"items":[')) ? "07" : "2020";
}

/** Ajv has a hundred files, which load only for cases that have a schema. */
const compilerFor = memoized((draft: keyof typeof DRAFTS): Ajv => {
  const require = createRequire(import.meta.url);
  const Compiler: typeof Ajv = require(DRAFTS[draft]);
  return require("ajv-formats")(new Compiler(OPTIONS));
});

/** Throws for what is no JSON Schema. */
export function validatorFor(schema: Schema): ValidateFunction {
  const text = JSON.stringify(schema);
  const known = validators.get(text);
  if (known) return known;
  const compiler = compilerFor(draftOf(schema, text));
  // With `$async`, a validator would give a promise, which passes for true.
  const { $schema, $async, ...rest } = schema;
  // Each case has a schema of its own, and two may have the same `$id`.
  const validator = compiler.removeSchema().compile(rest);
  validators.set(text, validator);
  return validator;
}

/** The first way in which a value breaks a schema, if it does. */
export function schemaFault(schema: Schema, value: unknown): string | undefined {
  const validate = validatorFor(schema);
  const name = `A pattern in the schema ${JSON.stringify(schema).slice(0, 200)}`;
  if (withinTimeLimit(name, () => validate(value))) return undefined;
  const { instancePath = "", message = "does not fit the schema" } = validate.errors?.[0] ?? {};
  return `${instancePath.slice(1).replaceAll("/", ".") || "it"} ${message}`;
}
