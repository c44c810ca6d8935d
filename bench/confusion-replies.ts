import { readdirSync } from "node:fs";
import { join } from "node:path";
import { collect, itemAt } from "../lib/collections.js";
import { readTable } from "../lib/data/tables.js";

/** A prime, so that any number of exchanges has the same mix of models and languages. */
const STRIDE = 7919;

export type Exchange = Record<"model" | "language" | "prompt" | "completion", string>;

/** Real replies in fifteen languages, repeated as needed, from a checkout of for-ai/language-confusion. */
export async function confusionReplies(checkout: string): Promise<(index: number) => Exchange> {
  const replies: Record<string, unknown>[] = [];
  for (const name of readdirSync(join(checkout, "outputs")).sort()) {
    const rows = await collect(readTable(join(checkout, "outputs", name), { required: ["completion"] }));
    replies.push(...rows.map(({ values }) => values));
  }
  return (index) => {
    const place = (index * STRIDE) % replies.length;
    const { model, language, completion } = itemAt(replies, place) as Exchange;
    // The outputs have no prompts, so the opening of the reply before stands in.
    const prompt = [...String(replies.at(place - 1)?.completion)].slice(0, 100).join("");
    return { model, language, prompt, completion };
  };
}
