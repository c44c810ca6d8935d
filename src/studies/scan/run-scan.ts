import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { stringify } from "yaml";
import { unique } from "../../collections.js";
import { localFile } from "../../data/datasets.js";
import { writeText } from "../../data/writing.js";
import { InputError } from "../../errors.js";
import { readGlossary, spellingsOf } from "../../eval/translation/glossary.js";
import { tryLanguageCode, variantCode } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import { PackRegistry } from "../../language/packs.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { flagsOf } from "../../runs/faults.js";
import { writeOwnFile } from "../../runs/own-files.js";
import { completeRecord } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import type { ScanResults, ScanSettings } from "./conclude.js";
import { conclude } from "./conclude.js";
import type { Skipped } from "./exchange.js";
import { isFaulty } from "./faults.js";
import { ReplyInspector } from "./inspect-reply.js";
import { LogRecords } from "./log-records.js";
import type { ScanOptions } from "./options.js";
import { SCAN_OPTIONS } from "./options.js";
import { CASES_FILE, removeText, withMaskedText, withoutText } from "./privacy.js";
import { PublishedInspector, wordListFor } from "./published.js";
import { logsAt, readLogs } from "./read-logs.js";
import { WrittenCases } from "./written-cases.js";

const RECORDS_BETWEEN_PAUSES = 1000;

/** Records every exchange, notes in `settings` what could not be read, and gives the faulty ones as cases. */
async function scanLogs(
  run: Run,
  logs: string[],
  inspector: ReplyInspector | PublishedInspector,
  settings: ScanSettings,
  options: ScanOptions,
): Promise<object[]> {
  const { langs, text } = settings;
  const { allText, writeCases, signal } = options;
  const cases = new WrittenCases(!allText);
  const records = new LogRecords();
  let read = 0;
  let kept = 0;
  for await (const logged of readLogs(logs, records)) {
    if (++read % RECORDS_BETWEEN_PAUSES === 0) {
      await setImmediate(undefined);
      signal?.throwIfAborted();
      options.onProgress?.({ type: "stage", name: "scan", done: read, cached: 0, failed: 0, cost: 0 });
    }
    const record = await inspector.inspect(logged);
    const isChosen = langs?.some(
      (code) => code === record.language || code === tryLanguageCode(record.language),
    );
    if (isChosen === false) continue;
    const flags = flagsOf(completeRecord("scan", record));
    record.flags = flags.length > 0 ? flags : undefined;
    if (writeCases && isFaulty(record)) cases.add(logged, record);
    if (allText) run.add(record);
    else run.add(text && isFaulty(record) ? withMaskedText(record) : withoutText(record));
    kept++;
  }
  settings.skipped = Object.fromEntries(records.skipped);
  settings.hasUnreadTimes = records.hasUnreadTimes || undefined;
  if (kept === 0)
    throw new InputError(
      read > 0
        ? "The logs have no reply in those languages. Check --langs."
        : nothingFound(logs, records.skipped),
    );
  return cases.all;
}

/**
 * Finds what goes wrong with language in replies that already exist. It calls no model. The command is
 * `langgap scan`.
 */
export async function runScan(options: ScanOptions): Promise<Summary<ScanResults>> {
  checkOptions(SCAN_OPTIONS, options);
  const { text = true, allText = false, writeCases, rules, out } = options;
  if ((writeCases || allText) && !text)
    throw new InputError(
      `${allText ? "--all-text" : "--write-cases"} writes users' text, and --no-text leaves it out. Give one of them.`,
    );
  const logs = logsAt(options.logs);
  const wordList = rules === "published" ? wordListFor(options.words, logs) : undefined;
  const inspector =
    rules === "published"
      ? await PublishedInspector.open(wordList)
      : await ReplyInspector.open(
          await PackRegistry.open(options.packs),
          spellingsOf(options.glossary ? await readGlossary(options.glossary) : []),
        );
  const data = await Promise.all([...logs, wordList ?? [], options.glossary ?? []].flat().map(localFile));
  const langs = options.langs && unique([options.baseline ?? "en", ...options.langs].map(variantCode));
  const settings: ScanSettings = {
    baseline: options.baseline && variantCode(options.baseline),
    langs,
    text,
    isMasked: (text && !allText) || undefined,
    hasWords: wordList ? true : undefined,
    maxFaults: options.maxFaults,
    requiredLangs: options.maxFaults === undefined ? undefined : options.langs?.map(variantCode),
    skipped: {},
  };

  const plan = {
    study: "scan",
    gate: options,
    settings,
    data,
    inputs: false as const,
    files: writeCases ? [CASES_FILE] : [],
    inherits: true,
  };
  let cases: object[] = [];
  const folder = await Run.perform(plan, options, async (run) => {
    cases = await scanLogs(run, logs, inspector, settings, options);
  });
  if (writeCases) {
    const yaml = stringify({ format: 1, cases }, { lineWidth: 0 });
    await writeOwnFile(join(out, CASES_FILE), (draft) => writeText(draft, yaml));
  }
  for (const path of text ? [] : await removeText(out)) {
    const message = `${path} may hold users' text. It is not as this langgap wrote it, so deleting it is left to you.`;
    options.onProgress?.({ type: "warning", message });
  }
  return publish(folder, await conclude(folder));
}

function nothingFound(logs: readonly string[], skipped: Skipped): string {
  const held = listed([...skipped].map(([what, count]) => `${count.toLocaleString("en")} that ${what}`));
  return (
    `Found no reply in ${listed(logs)}${held && `. Of the records, there are ${held}`}. ` +
    'A record needs "messages", a "prompt" and a "response", or a "role" and a "content". Tracing libraries log the text only when told to.'
  );
}
