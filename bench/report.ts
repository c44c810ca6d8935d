/**
 * Opens and searches a report of 20,000 real replies in Chromium.
 * Takes a checkout of for-ai/language-confusion, whose replies are repeated to fill it.
 */
import { statSync } from "node:fs";
import { join } from "node:path";
import { range } from "../lib/collections.js";
import type { Model, Probe } from "../lib/index.js";
import { runProbes } from "../lib/index.js";
import { launchBrowser, openReport, painted } from "./browser.js";
import { confusionReplies } from "./confusion-replies.js";
import { HARDWARE, medianAndRange, REPEATS, scratchFolder } from "./support.js";

const [checkout] = process.argv.slice(2);
if (!checkout)
  throw new Error("Pass the folder of language-confusion: node .bench/report.js language-confusion");

const REPLIES = 20_000;
const LANGUAGES = ["en", "ar", "de", "ja"];
const QUERIES = ["the", "ことが", "المدينة", "größte stadt", "qzxqzx"];
const exchangeAt = await confusionReplies(checkout);

const replaying: Model = {
  label: "replaying",
  identity: "replaying",
  async chat({ messages }) {
    return {
      status: "answered",
      text: exchangeAt(Number.parseInt(messages[0]?.content ?? "", 10)).completion,
    };
  },
};
const probe: Probe<number> = {
  name: "replies",
  cases: () =>
    range(REPLIES).map((index) => ({
      id: String(Math.floor(index / LANGUAGES.length)),
      language: LANGUAGES[index % LANGUAGES.length] as string,
      messages: [{ role: "user", content: `${index}. ${exchangeAt(index).prompt}` }],
      data: index,
    })),
  scorers: [({ reply }) => ({ grades: [{ name: "even", score: Number(reply.text.length % 2 === 0) }] })],
};

process.env.LANGGAP_HOME = scratchFolder();
const out = scratchFolder();
await runProbes([probe], { models: [replaying], out });
const report = join(out, "report.html");

const browser = await launchBrowser();
const seconds: Record<string, number[]> = {};
const note = (work: string, time: number): void => {
  seconds[work] = [...(seconds[work] ?? []), time];
};
for (const _ of range(REPEATS)) {
  const opened = await openReport(browser, report);
  note("open", opened.seconds);
  const { page } = opened;
  const status = page.locator(".explorer output");
  if ((await status.innerText()) !== "20,000 transcripts") throw new Error("The page lacks some replies");
  for (const query of QUERIES) {
    const started = performance.now();
    await page.getByRole("searchbox").fill(query);
    await painted(page);
    const time = (performance.now() - started) / 1000;
    note(`search for ${query}: ${await status.innerText()}`, time);
  }
  await page.close();
}
await browser.close();

console.log(`${HARDWARE}; the page has ${(statSync(report).size / 1e6).toFixed(1)} MB`);
for (const [work, times] of Object.entries(seconds)) console.log(`${work}: ${medianAndRange(times, 2)} s`);
