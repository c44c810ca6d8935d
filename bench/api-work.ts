import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { range } from "../lib/collections.js";
import { scratchFolder } from "./support.js";

export const CONCURRENCY = 64;
const LATENCY_MS = 50;
const REPLY =
  "The tide comes in twice a day because the Moon pulls on the sea. The water nearest to it rises first. " +
  "The far side rises too as the Earth is pulled away from it. The Sun adds its own smaller pull. " +
  "When the two line up we get spring tides and when they do not we get neap tides.";

function completion(content: string): string {
  return JSON.stringify({
    id: "bench",
    object: "chat.completion",
    created: 0,
    model: "bench",
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: { prompt_tokens: 20, completion_tokens: 70, total_tokens: 90 },
  });
}

/** A chat server on loopback that takes 50 ms over each call. `replyTo` is given the request's body. */
export async function startServer(
  replyTo = (_request: string): string => REPLY,
): Promise<{ baseUrl: string; calls: () => number; stop: () => void }> {
  let calls = 0;
  const server = createServer((request, response) => {
    calls++;
    let received = "";
    const answer = (): void =>
      void response.writeHead(200, { "content-type": "application/json" }).end(completion(replyTo(received)));
    request.on("data", (chunk) => (received += chunk)).on("end", () => setTimeout(answer, LATENCY_MS));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { baseUrl: `http://127.0.0.1:${port}/v1`, calls: () => calls, stop: () => void server.close() };
}

/** A fresh folder with `prompts.jsonl`: distinct prompts whose replies must hold no comma. */
export function workFolder(items: number): string {
  const folder = scratchFolder();
  const lines = range(items).map((key) => {
    const prompt = `Explain the tides to pupil number ${key}. Do not use any commas.`;
    return `${JSON.stringify({ key, prompt, instruction_id_list: ["punctuation:no_comma"], kwargs: [{}] })}\n`;
  });
  writeFileSync(join(folder, "prompts.jsonl"), lines.join(""));
  return folder;
}
