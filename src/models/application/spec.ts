import { z } from "zod";
import { tryParseJson } from "../../data/json.js";
import type { Price } from "../model.js";
import { priceSchema } from "../price.js";

/** Where the parts of an answer are, as JSONPath. In a stream they apply to each event. */
export interface ReplyPaths {
  /** Default: the whole body. */
  text?: string;
  /** The tools that the application ran itself. */
  toolCalls?: string;
  sources?: string;
  /** A value that is true when a guardrail has turned the request down. */
  refused?: string;
  /** The id of a session that the first reply opens. */
  session?: string;
}

/** A team's application, called over HTTP as its own clients call it. */
export interface ApplicationSpec {
  url: string;
  /** Its name in results. */
  name?: string;
  /** Default: POST. */
  method?: "GET" | "POST" | "PUT" | "PATCH";
  headers?: Record<string, string>;
  /** A POST before each conversation, whose answer has the session's id or sets a cookie. */
  start?: { url: string; body?: unknown; session?: string };
  /** Its texts may have the slots `{input}`, `{messages}`, `{session}`, `{language}` and `{case}`. */
  body?: unknown;
  reply?: ReplyPaths;
  concurrency?: number;
  price?: Price;
}

const jsonPath = z.string().startsWith("$", "expected a JSONPath, such as $.answer");

/** YAML reads an unquoted `{input}` as a map with one empty entry. */
function hasUnquotedSlot(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const entries = Object.entries(value);
  const isSlot = ([key, inner]: [string, unknown]): boolean =>
    inner === null && /^(?:input|messages|session|language|case)$/.test(key);
  return (
    (entries.length === 1 && entries.every(isSlot)) || entries.some(([, inner]) => hasUnquotedSlot(inner))
  );
}

/** Text that opens as JSON and is none would go without escaping. */
function isBrokenJson(value: unknown): boolean {
  return typeof value === "string" && /^[\s[]*\{\s*"/.test(value) && tryParseJson(value) === undefined;
}

/** A whole value such as `"{lang}"`, or a slot in doubled braces. It would be sent as it stands. */
const MISSPELT_SLOT =
  /[:,[]"\{(?!(?:input|messages|session|language|case)\})\w+\}"|\{\{ *(?:input|messages|session|language|case) *\}\}/;

const body = z
  .unknown()
  .refine(
    (value) => !hasUnquotedSlot(value) && !isBrokenJson(value),
    'put each slot in quotation marks, as in "{input}"',
  );

export const applicationSchema: z.ZodType<ApplicationSpec> = z
  .strictObject({
    url: z.string(),
    name: z.string().min(1).optional(),
    method: z
      .string()
      .toUpperCase()
      .pipe(z.enum(["GET", "POST", "PUT", "PATCH"]))
      .optional(),
    headers: z.record(z.string().regex(/^[\w-]+$/), z.string()).optional(),
    start: z
      .strictObject({ url: z.string(), body: body.optional(), session: jsonPath.optional() })
      .optional(),
    body: body.optional(),
    reply: z
      .strictObject({
        text: jsonPath,
        toolCalls: jsonPath,
        sources: jsonPath,
        refused: jsonPath,
        session: jsonPath,
      })
      .partial()
      .optional(),
    concurrency: z.int().positive().optional(),
    price: priceSchema.optional(),
  })
  .refine((spec) => /\{(?:input|messages)\}/.test(JSON.stringify([spec.url, spec.body])), {
    path: ["body"],
    error: 'needs "{input}" or "{messages}", or the application would never see the case',
  })
  .refine(({ method, body }) => method !== "GET" || body === undefined, {
    path: ["body"],
    error: 'is not sent with GET. Put the slots in the url, as in "/ask?q={input}"',
  })
  .refine((spec) => !MISSPELT_SLOT.test(JSON.stringify(spec)), {
    error:
      "has an unknown slot. The slots are {input}, {messages}, {session}, {language} and {case}, in single braces",
  });

export function isApplication(choice: object): choice is ApplicationSpec {
  return "url" in choice;
}
