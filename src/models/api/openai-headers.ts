import { version } from "../../installation.js";
import type { Connection } from "./connection.js";
import { customHeaders } from "./connection.js";

/** The user's OpenAI account ids and further headers, from the variables that OpenAI's SDK reads. */
export function accountHeaders(): Record<string, string | undefined> {
  return {
    "OpenAI-Organization": process.env.OPENAI_ORG_ID?.trim(),
    "OpenAI-Project": process.env.OPENAI_PROJECT_ID?.trim(),
    ...customHeaders("OPENAI_CUSTOM_HEADERS"),
  };
}

/** What says who is asking. A later header replaces an earlier one of the same name in any letter case. */
export function callerHeaders({
  key,
  provider,
  isTrusted,
  headers: given,
}: Connection): Record<string, string> {
  const all = {
    "User-Agent": `langgap/${version}`,
    ...(provider === "openai" && isTrusted && accountHeaders()),
    ...(key && (provider === "azure" ? { "api-key": key } : { Authorization: `Bearer ${key}` })),
    ...given,
  };
  const headers: Record<string, string> = {};
  for (const [name, value] of Object.entries(all)) if (value) headers[name.toLowerCase()] = value.trim();
  return headers;
}
