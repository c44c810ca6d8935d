import { cellText } from "../../../data/cells.js";
import { isRecord, tryParseJson } from "../../../data/json.js";
import { InputError } from "../../../errors.js";
import type { ApplicationSpec } from "../../../models/application/spec.js";
import type { Values } from "./tests.js";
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
const SLOTS: Partial<Record<string, string>> = { prompt: "{input}", sessionId: "{session}" };
/** A chain of properties, such as `.choices[0]?.message["content"]`. */
const PROPERTIES = /^(?:\??\.[a-z_$][\w$]*|(?:\?\.)?\[(?:\d+|"[^"]*"|'[^']*')\])*$/i;

class Unsupported extends Error {}

/** In JSON text, `{{ prompt | dump }}` brings its own quotation marks. */
function withSlots(text: string): string {
  return text.replace(/\{\{\s*(.*?)\s*\}\}/g, (whole, inner: string) => {
    const [name = "", ...filters] = inner.split(/\s*\|\s*/);
    const slot = /^env\.\w+$/.test(name) ? `\${${name.slice("env.".length)}}` : SLOTS[name];
    if (!slot || filters.some((filter) => !["dump", "safe", "urlencode"].includes(filter)))
      throw new Unsupported(whole);
    return filters.includes("dump") ? `"${slot}"` : slot;
  });
}

function allWithSlots(value: unknown): unknown {
  if (typeof value === "string")
    return tryParseJson(/\|\s*dump/.test(value) ? withSlots(value) : "") ?? withSlots(value);
  if (Array.isArray(value)) return value.map(allWithSlots);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, allWithSlots(inner)]));
}

/** A JavaScript expression that only picks a value out of `root`, as a JSONPath. */
function pathOf(expression: unknown, root: string): string | undefined {
  if (expression === undefined) return undefined;
  const text = cellText(expression).trim().replace(/;$/, "");
  if (text === "text") return "$";
  const properties = text.slice(root.length);
  if (!text.startsWith(root) || !PROPERTIES.test(properties)) throw new Unsupported(text);
  return `$${properties.replaceAll("?.[", "[").replaceAll("?.", ".")}`;
}

function applicationOf({ id, config }: Values, name: string): ApplicationSpec {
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
  const address = withSlots(cellText(url));
  const query = Object.entries(recordOf(queryParams)).map(
    ([key, value]) => `${key}=${withSlots(cellText(value))}`,
  );
  return {
    name,
    url: query.length > 0 ? `${address}${address.includes("?") ? "&" : "?"}${query.join("&")}` : address,
    method: (method ?? (body === undefined ? "GET" : "POST")) as ApplicationSpec["method"],
    headers: allWithSlots(headers) as ApplicationSpec["headers"],
    body: allWithSlots(body),
    reply: { text: pathOf(transformResponse, "json"), session: pathOf(sessionParser, "data.body") },
  };
}

/** Each is named by its label, or else `http`, `http-2` and so on. */
export function httpProviders(providers: readonly Values[], path: string): HttpProvider[] {
  return providers
    .filter(({ id }) => /^https?(?:$|:\/\/)/.test(cellText(id)))
    .map((provider, index) => {
      const name = cellText(provider.label) || (index === 0 ? "http" : `http-${index + 1}`);
      const read = (): ApplicationSpec => {
        try {
          return applicationOf(provider, name);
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
