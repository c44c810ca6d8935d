import { endsInLoop } from "../language/repetition.js";
import type { ItemRecord } from "./records.js";

type Texts = Pick<ItemRecord, "status" | "prompt" | "response" | "reasoning">;

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{M}]+/gu, "");
}

/** Whether a reply is nothing but its prompt, from its whole first line up to a few copies. */
export function isOnlyPrompt(reply: string, prompt: string): boolean {
  const [written, firstLine] = [letters(reply), letters(prompt.trimStart().split("\n", 1).join())];
  return (
    written !== "" && written.length >= firstLine.length && letters(prompt).repeat(3).startsWith(written)
  );
}

/** For a prompt that is a question and then its instructions, a line each: the same, or the reply copies one out. */
export function copiesPrompt(reply: string, prompt: string): boolean {
  const [, ...instructions] = prompt.split("\n").map(letters).filter(Boolean);
  const written = letters(reply);
  return isOnlyPrompt(reply, prompt) || instructions.some((instruction) => written.includes(instruction));
}

/** It said the same thing over and over until it was cut off. */
export function isLooping({ status, response, reasoning }: Omit<Texts, "prompt">): boolean {
  return status === "truncated" && endsInLoop((reasoning ?? "") + (response ?? ""));
}

/** It was cut off, and more tokens would not have saved it: it was looping or copying, or its study had failed it. */
export function isStuck(record: Texts & { gated?: string }): boolean {
  const { status, gated, response, prompt } = record;
  return (
    status === "truncated" &&
    (gated !== undefined || isLooping(record) || isOnlyPrompt(response ?? "", prompt))
  );
}

/** The model stopped of its own accord inside its think block, which leaves no response. */
export function endsInThinking({ status, response, reasoning }: Omit<Texts, "prompt">): boolean {
  return status === "answered" && Boolean(reasoning) && !response?.trim();
}
