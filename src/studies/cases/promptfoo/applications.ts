import { unique } from "../../../collections.js";
import { cellText } from "../../../data/cells.js";
import { isRecord, tryParseJson } from "../../../data/json.js";
import { InputError } from "../../../errors.js";
import type { ApplicationSpec } from "../../../models/application/spec.js";
import type { Prompt } from "./prompts.js";
import type { Layout } from "./templates.js";
import { namesIn } from "./templates.js";
import type { Test, Values } from "./tests.js";
import { recordOf } from "./tests.js";

/** One of a config's HTTP providers. `read` throws where it needs something that an application cannot say. */
export interface HttpProvider {
  name: string;
  read(): ApplicationSpec;
}

const READ_SETTINGS = [
  "url",
  "method",
  "headers",
  "body",
  "queryParams",
  "transformResponse",
  "responseParser",
  "sessionParser",
  "sessionSource",
  "stateful",
  "maxRetries",
];
/** A chain of properties, such as `.choices[0]?.message["content"]`. */
const PROPERTIES = /^(?:\??\.[a-z_$][\w$]*|(?:\?\.)?\[(?:\d+|"[^"]*"|'[^']*')\])*$/i;
/** Nunjucks' other tags, a file, and what an application would take for a slot or a variable of its own. */
const NOT_LITERAL = /\{[%#].*|^file:\/\/.*|\$\{\w+\}|(?<!\{)\{(?:input|messages|session|language|case)\}/;
const SLOT = /(\$?\{\w+\})/;

class Unsupported extends Error {}

/** What a config asks its providers. */
interface Asked {
  prompts: readonly Prompt[];
  tests: readonly Test[];
  layouts: ReadonlySet<Layout>;
}

/** What `{{name}}` stands for: a slot, a variable of the environment, or a var that is the same in every test. */
function fillingOf(name: string, { prompts, tests, layouts }: Asked): string | undefined {
  if (/^env\.\w+$/.test(name)) return `\${${name.slice("env.".length)}}`;
  if (name === "sessionId") return "{session}";
  const isWholePrompt =
    prompts.every(({ template }) => template.replace(/\s/g, "") === `{{${name}}}`) &&
    !tests.some(({ options }) => recordOf(options).prefix || recordOf(options).suffix);
  if (name === "prompt" || isWholePrompt) {
    if (layouts.size > 1 || layouts.has("json"))
      throw new Unsupported(`{{${name}}} for prompts that are neither all texts nor all chats`);
    return layouts.has("chat") ? "{messages}" : "{input}";
  }
  // A var of a prompt may be the user's words, which are translated.
  if (prompts.some(({ template }) => namesIn(template).includes(name))) return undefined;
  const [value, ...others] = unique(tests.map(({ vars }) => recordOf(vars)[name]));
  const isFixed = others.length === 0 && value !== undefined && typeof value !== "object";
  return isFixed && !/[{}]|^file:/.test(String(value)) ? String(value) : undefined;
}

/** An application encodes its slots itself, so here only what stands around them is encoded. */
function encodedAround(text: string): string {
  return text
    .split(SLOT)
    .map((part) => (SLOT.test(part) ? part : encodeURIComponent(part)))
    .join("");
}

/** `filter` is the one that makes sense where the text stands. `dump` brings its own quotation marks. */
function withSlots(text: string, asked: Asked, filter?: "dump" | "urlencode"): string {
  const [unread] = NOT_LITERAL.exec(text) ?? [];
  if (unread) throw new Unsupported(unread);
  return text.replace(/\{\{\s*(.*?)\s*\}\}/g, (whole, inner: string) => {
    const [name = "", ...filters] = inner.split(/\s*\|\s*/).filter((part) => part !== "safe");
    const filling = fillingOf(name, asked);
    if (filling === undefined) throw new Unsupported(whole);
    if (filters.length === 0) return filling;
    if (filters.join() !== filter || filling === "{messages}") throw new Unsupported(whole);
    return filter === "dump" ? JSON.stringify(filling) : encodedAround(filling);
  });
}

/** promptfoo parses a body that is JSON text, and any such text within a body. */
function bodyWithSlots(body: unknown, asked: Asked, filter?: "urlencode"): unknown {
  if (Array.isArray(body)) return body.map((inner) => bodyWithSlots(inner, asked));
  if (isRecord(body))
    return Object.fromEntries(Object.entries(body).map(([key, inner]) => [key, bodyWithSlots(inner, asked)]));
  if (typeof body !== "string") return body;
  if (!/^\s*(?:\{\s*["}]|\[\s*(?:["\d\]]|\{\s*"))/.test(body)) return withSlots(body, asked, filter);
  const parsed = tryParseJson(withSlots(body, asked, "dump").replace(/(?<=:\s*)\{messages\}/g, '"$&"'));
  if (parsed === undefined) throw new Unsupported(`the body ${body.trim()}`);
  return parsed;
}

/** A JavaScript expression that only picks a value out of `root`, as a JSONPath. */
function pathOf(expression: unknown, root: string): string | undefined {
  if (expression === undefined) return undefined;
  const given = cellText(expression).trim().replace(/;$/, "");
  const text = given
    .replace(/^\(json\b[^)]*\)\s*=>\s*/, "")
    .replace(/^\(?\{\s*output:\s*(\S+?),?\s*\}\)?$/, "$1")
    .replace(/^JSON\.parse\(text\)/, "json");
  if (text === "text") return "$";
  const properties = text.slice(root.length);
  if (!text.startsWith(root) || !PROPERTIES.test(properties)) throw new Unsupported(`the code ${given}`);
  return `$${properties.replaceAll("?.[", "[").replaceAll("?.", ".")}`;
}

function applicationOf({ id, config }: Values, name: string, asked: Asked): ApplicationSpec {
  const settings = recordOf(config);
  const unread = Object.keys(settings).find((key) => !READ_SETTINGS.includes(key));
  if (unread) throw new Unsupported(unread);
  const {
    url = id,
    method,
    headers,
    body,
    queryParams,
    responseParser,
    transformResponse = responseParser,
    sessionParser,
  } = settings;
  const address = withSlots(cellText(url), asked, "urlencode");
  const query = Object.entries(recordOf(queryParams)).map(
    ([key, value]) => `${encodeURIComponent(key)}=${encodedAround(withSlots(cellText(value), asked))}`,
  );
  const filledHeaders = Object.entries(recordOf(headers)).map(([key, value]) => [
    key,
    withSlots(cellText(value), asked),
  ]);
  return {
    name,
    url: query.length > 0 ? `${address}${address.includes("?") ? "&" : "?"}${query.join("&")}` : address,
    method: (method ?? (body === undefined ? "GET" : "POST")) as ApplicationSpec["method"],
    headers: Object.fromEntries(filledHeaders),
    body: bodyWithSlots(body, asked, "urlencode"),
    reply: { text: pathOf(transformResponse, "json"), session: pathOf(sessionParser, "data.body") },
  };
}

/** Each is named by its label, or else `http`, `http-2` and so on. */
export function httpProviders(providers: readonly Values[], path: string, asked: Asked): HttpProvider[] {
  return providers
    .filter(({ id }) => /^https?(?:$|:\/\/)/.test(cellText(id)))
    .map((provider, index) => {
      const name = cellText(provider.label) || (index === 0 ? "http" : `http-${index + 1}`);
      const read = (): ApplicationSpec => {
        try {
          return applicationOf(provider, name, asked);
        } catch (error) {
          if (!(error instanceof Unsupported)) throw error;
          throw new InputError(
            `${path}: the provider ${name} has ${error.message}, which langgap cannot carry over. Describe the application in a --config file, as docs/guides/applications.md shows.`,
          );
        }
      };
      return { name, read };
    });
}
