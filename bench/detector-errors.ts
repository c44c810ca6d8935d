/**
 * Measures what the detector makes of each language of FLORES-200, and writes assets/detector-errors.json.
 * Takes the folder of FLORES-200's `dev` split. Every 25th line is left out, to be a test.
 */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../lib/collections.js";
import { packagePath } from "../lib/installation.js";
import { languageCode, languageOfLabel } from "../lib/language/codes.js";
import { bareWords, isConfident, loadDetector } from "../lib/language/detection.js";
import type { DetectorRecord } from "../lib/language/detector-errors.js";
import { share } from "../lib/stats/descriptive.js";

const [folder] = process.argv.slice(2);
if (!folder)
  throw new Error("Pass FLORES-200's dev folder: node .bench/detector-errors.js flores200_dataset/dev");

/** The share of texts that may be faulted as any one other language. */
const FALSE_ALARMS = 0.001;
/** The detector knows a language when it gives its own label this often, and that or a known mistake nearly always. */
const KNOWN = { byOwnLabel: 0.3, withMistakes: 0.85 };
const HOPELESS = { confidence: 0.8, share: 0.005 };
/** Replies are often shorter than FLORES's sentences, so each is also measured by this many of its first words. */
const OPENING = 8;

const detect = await loadDetector();

function measure(code: string, sentences: string[]): DetectorRecord | undefined {
  const openings = sentences.map((sentence) => sentence.split(" ").slice(0, OPENING).join(" "));
  const whole = sentences.map((sentence) => detect(bareWords(sentence)));
  const all = [...whole, ...openings.map((opening) => detect(bareWords(opening)))];
  const [language] = code.split("-");
  const isOwn = (label: string): boolean => languageOfLabel(label) === language;
  const labels = [...groupBy(whole, ({ label }) => label).keys()].filter(isOwn);
  const mistakes = all.filter((one) => isConfident(one) && !isOwn(one.label) && one.label !== "en");
  const doubted = [...groupBy(mistakes, ({ label }) => label)].flatMap(([label, same]) => {
    const confidences = same.map(({ confidence }) => confidence).sort((first, second) => second - first);
    const highest = confidences[Math.floor(FALSE_ALARMS * all.length)];
    return highest ? [[label, Math.ceil(100 * highest) / 100] as const] : [];
  });
  const isOftenSure = (label: string): boolean =>
    mistakes.filter((one) => one.label === label && one.confidence >= HOPELESS.confidence).length >=
    HOPELESS.share * all.length;
  const takenFor = doubted.map(([label]) => label).filter(isOftenSure);
  const shareOf = (accepted: string[]): number => share(whole, ({ label }) => accepted.includes(label)) ?? 0;
  const isKnown =
    shareOf(labels) >= KNOWN.byOwnLabel &&
    shareOf([...labels, ...doubted.map(([label]) => label)]) >= KNOWN.withMistakes;
  return isKnown ? { labels, doubted: Object.fromEntries(doubted), takenFor } : undefined;
}

const files = groupBy(readdirSync(folder), (name) => languageCode(name.slice(0, name.indexOf("."))));
const lines = [...files].flatMap(([code, names]) => {
  const sentences = names.flatMap((name) =>
    readFileSync(join(folder, name), "utf8")
      .trimEnd()
      .split("\n")
      .filter((_, index) => index % 25 !== 0),
  );
  const record = measure(code, sentences);
  return record ? [`  "${code}": ${JSON.stringify(record)}`] : [];
});
writeFileSync(packagePath("assets/detector-errors.json"), `{\n${lines.sort().join(",\n")}\n}\n`);
console.log(`The detector knows ${lines.length} of ${files.size} languages.`);
