import { type ZodError, type ZodType, z } from "zod";
import { InputError } from "./errors.js";
import { memoized } from "./memoized.js";

const MOST_ISSUES = 5;

function describeIssues(error: ZodError): string {
  const named = error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  const others = error.issues.length - named.length;
  return [...named, ...(others > 0 ? [`and ${others} more`] : [])].join("; ");
}

/** Checks a user's value against a schema. `where` names its source in the error, such as a file and line. */
export function validate<Value>(schema: ZodType<Value>, value: unknown, where: string): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw new InputError(`${where}: ${describeIssues(result.error)}`);
  return result.data;
}

/** A faster form of a schema that checks every case or reply. It is made when it is first needed. */
export const compiled = memoized(z.compile) as <Schema extends ZodType>(schema: Schema) => Schema;

export function succeeds(action: () => unknown): boolean {
  try {
    return Boolean(action());
  } catch {
    return false;
  }
}
