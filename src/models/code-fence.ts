const FENCE = "```";

/** A reply without the Markdown code fence around it, if it has one. */
export function unfenced(reply: string): string {
  const text = reply.trim();
  if (!text.startsWith(FENCE) || !text.endsWith(FENCE)) return text;
  return text
    .slice(FENCE.length, -FENCE.length)
    .replace(/^(?:[a-z][\w-]*)?[ \t]*\r?\n/i, "")
    .trim();
}
