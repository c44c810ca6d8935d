import type { Span } from "../../transcript.js";
import type { StoredExchange } from "./data.js";

/** One of the texts of an exchange. */
export interface Passage {
  name: string;
  text: string;
  /** Where that is not the exchange's. */
  language?: string;
  faulty?: Span[];
}

/** In the order in which they are read. */
export function passagesOf(exchange: StoredExchange): Passage[] {
  const { prompt, turns, fields, backTranslation, reasoning, response, faulty } = exchange;
  if (fields) return fields;
  const sent = turns?.map(({ role, content }) => ({ name: role, text: content }));
  const passages: Passage[] = sent ?? (prompt ? [{ name: "prompt", text: prompt }] : []);
  if (backTranslation) {
    const lastAsked = passages.findLastIndex(({ name }) => name === "user" || name === "prompt");
    passages.splice(lastAsked + 1, 0, { name: "back-translation", ...backTranslation });
  }
  if (reasoning) passages.push({ name: "reasoning", text: reasoning });
  if (response !== null) passages.push({ name: "reply", text: response, faulty });
  return passages;
}

/** The text by which a row is known. */
export function askedIn({ fields, turns, prompt }: StoredExchange): string {
  return fields?.[0]?.text ?? turns?.findLast(({ role }) => role === "user")?.content ?? prompt;
}
