import type { Turn } from "../models/model.js";
import type { Output, Remedy, Trial } from "./probe.js";

/** Sends a case's messages and then its follow-ups, for as long as the model answers. */
export async function chat({ input, options, sampling, ask }: Trial): Promise<Output> {
  const { system, thinking } = options;
  const { messages: opening = [], followUps = [] } = input;
  let messages: Turn[] = system ? [{ role: "system", content: system }, ...opening] : opening;
  for (const waiting = [...followUps]; ; ) {
    const output = await ask({ kind: "chat", messages, sampling, thinking });
    const { status, text } = output.reply;
    const next = waiting.shift();
    if (status !== "answered" || next === undefined) return output;
    messages = [...messages, { role: "assistant", content: text }, { role: "user", content: next }];
  }
}

/** The topic or problem stays in its language. */
export const instructInEnglish: Remedy = {
  condition: { instruction: "en" },
  suits: ({ inEnglish }) => inEnglish !== undefined,
  wrap: (solver) => (trial) =>
    solver({ ...trial, input: { ...trial.input, messages: trial.input.inEnglish } }),
};
