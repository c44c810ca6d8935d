import { gapPlot, languageColumns } from "../../analysis/gap-findings.js";
import type { Row } from "../../analysis/rows.js";
import { TranscriptSample } from "../../analysis/sample.js";
import { groupBy, groupsOf, itemAt, unique } from "../../collections.js";
import { languageName, tryLanguageCode } from "../../language/codes.js";
import { measuredFor } from "../../language/detector-errors.js";
import { counted, firstFew, listed } from "../../language/english.js";
import type { Column, Heading } from "../../report/column-table.js";
import {
  filledTable,
  labelled,
  modelColumn,
  percentColumns,
  plainReplies,
} from "../../report/column-table.js";
import type { Conclusions, Filter, Finding, Table } from "../../report/findings.js";
import { formatCell, formatNumber } from "../../report/format.js";
import type { Manifest } from "../../runs/manifest.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { Scorecard } from "../../scorecard/card.js";
import { joinGates } from "../../scorecard/gate.js";
import { gateAnswer, gateTable } from "../../scorecard/gate-findings.js";
import { scorecard } from "../../scorecard/scorecard.js";
import { share, sum } from "../../stats/descriptive.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { faultGate, NOTABLE_UNKNOWN, uncheckedNotes } from "./fault-gate.js";
import type { ScanFields } from "./plain-record.js";
import { nameOf, UNKNOWN_LANGUAGE } from "./plain-record.js";
import type { PassRates } from "./published.js";
import { passRates } from "./published.js";
import type { ScanRates, ScanRow } from "./rates.js";
import { scanRates, scanRowOf } from "./rates.js";

export interface ScanSettings {
  /** With its region, where one was named. */
  baseline?: string;
  langs?: string[];
  /** False when the records hold none of the logs' text. */
  text: boolean;
  /** True when only the faulty exchanges have their text, with personal data masked. */
  isMasked?: boolean;
  hasWords?: boolean;
  hasUnreadTimes?: boolean;
  /** The gate's limit on each fault's rate, in percent, and the languages that it must see. */
  maxFaults?: number;
  requiredLangs?: string[];
  /** How many records were no reply, by what they were. */
  skipped: Record<string, number>;
}

/**
 * The `results` of `runScan`. The cards and gaps are of the share of replies with every line in the expected
 * language. They are unpaired.
 */
export interface ScanResults extends Scorecard {
  rates: ScanRates[];
  byDay: ScanRates[];
  /** Under the published rules. */
  passRates?: PassRates[];
}

const MOST_NAMED = 5;

const FAULT_WORDS: [rate: (row: ScanRates) => number | null, words: string][] = [
  [(row) => row.wrongLines, "are wholly or partly in another language"],
  [(row) => row.wrongVariant, "are in the wrong script or variant of their language"],
  [(row) => row.strayScript, "have letters of another script"],
  [(row) => row.refused, "refuse"],
  [(row) => row.looping, "loop"],
  [(row) => row.cutOff, "are cut off"],
  [(row) => row.failed, "never came, since the call failed"],
];
/** The flags that those rates count. */
const COUNTED_FLAGS = ["wrong language", "mixed language", "refused", "looping", "cut off", "failed"];

const FAULT_LABELS: Record<string, string> = {
  "Wrong language": "wrong throughout",
  "Wrong variant": "wrong variant",
  "Any wrong line": "any wrong line",
  "Stray script": "stray script",
  "English word": "English word",
  Refused: "refused",
  Looping: "looping",
  "Cut off": "cut off",
};

/** Such as empty replies, which have no column of their own. */
function otherFaults(rows: readonly ScanRow[]): string[] {
  const flags = rows.flatMap(({ flags = [] }) => flags.filter((flag) => !COUNTED_FLAGS.includes(flag)));
  const counts = [...groupBy(flags, (flag) => flag)].map(
    ([flag, { length }]) => `${flag} (${counted(length, "reply", "replies")})`,
  );
  return counts.length > 0 ? [`Other faults: ${listed(counts)}.`] : [];
}

/** Silence about a language would read as a pass. */
function unjudgedLanguages(rates: readonly ScanRates[]): string[] {
  const unjudged = rates.filter(({ judged }) => judged === 0);
  if (unjudged.length === rates.length) return ["None could be judged for its language."];
  const named = unjudged
    .slice(0, MOST_NAMED)
    .map(({ language, replies }) => `${nameOf(language)} (${counted(replies, "reply", "replies")})`);
  const more = unjudged.length > MOST_NAMED ? [counted(unjudged.length - MOST_NAMED, "other language")] : [];
  return unjudged.length > 0
    ? [`No reply could be judged for its language in ${listed([...named, ...more])}.`]
    : [];
}

function modelAnswer(rates: readonly ScanRates[], rows: readonly ScanRow[]): string {
  const { model } = itemAt(rates, 0);
  const faults = FAULT_WORDS.flatMap(([rate, words]) => {
    const count = (row: ScanRates): number => (rate(row) ?? 0) * row.replies;
    const worst = rates.filter(rate).sort((first, second) => count(second) - count(first));
    const named = worst
      .slice(0, MOST_NAMED)
      .map((row) => `${formatCell(rate(row), "percent")} in ${nameOf(row.language)}`);
    const more =
      worst.length > MOST_NAMED ? [`some in ${counted(worst.length - MOST_NAMED, "other language")}`] : [];
    return worst.length > 0 ? [`Replies that ${words}: ${listed([...named, ...more])}.`] : [];
  });
  const replies = sum(rates.map((row) => row.replies));
  const judged = sum(rates.map((row) => row.judged));
  const found = [...faults, ...otherFaults(rows.filter((row) => row.model === model))];
  const none =
    judged === replies
      ? "No fault was found."
      : `The ${counted(judged, "reply that could be judged has", "replies that could be judged have")} no fault.`;
  const findings = found.length === 0 && judged > 0 ? [none] : found;
  return [
    `${model}, ${counted(replies, "reply", "replies")}.`,
    ...findings,
    ...unjudgedLanguages(rates),
  ].join(" ");
}

function ratesTable(heading: Heading, rates: readonly ScanRates[]): Table[] {
  const scope = ({ model, language, day }: ScanRates): Filter => ({
    model,
    language,
    labels: day ? [day] : [],
  });
  const columns: Column<ScanRates>[] = [
    { name: "Day", cell: ({ day }) => day },
    ...modelColumn(rates),
    {
      name: "Language",
      cell: ({ language }) => (language === UNKNOWN_LANGUAGE ? "Unknown" : languageName(language)),
    },
    { name: "Replies", unit: "integer", cell: ({ replies }) => replies },
    { name: "Judged", unit: "integer", cell: ({ judged }) => judged },
    ...percentColumns<ScanRates>({
      "Wrong language": (row) => row.wrongLanguage,
      "Wrong variant": (row) => row.wrongVariant || null,
      "Any wrong line": (row) => row.wrongLines,
      "Stray script": (row) => row.strayScript,
      "English word": (row) => row.englishWord,
      Refused: (row) => row.refused,
      Looping: (row) => row.looping,
      "Cut off": (row) => row.cutOff,
      Failed: (row) => row.failed,
    }),
    { name: "Tokens in", unit: "integer", cell: ({ inputTokens }) => inputTokens },
    { name: "Tokens out", unit: "integer", cell: ({ outputTokens }) => outputTokens },
  ];
  // The page holds no reply without a fault, so only the faults' rates open any.
  const linked = columns.map((column) => {
    const label = FAULT_LABELS[column.name];
    return { ...column, opens: label ? labelled(label) : (false as const) };
  });
  return filledTable({ ...heading, scope }, rates, linked);
}

function passRateTable(rates: readonly PassRates[]): Table[] {
  const note = "As the Language Confusion Benchmark's script gives them, with lid.176.ftz as the detector.";
  return filledTable({ title: "Pass rates", headline: true, note }, rates, [
    ...modelColumn(rates),
    { name: "Task", cell: ({ task }) => task },
    { name: "Language", cell: ({ language }) => (language ? languageName(language) : "Mean") },
    ...percentColumns<PassRates>({ Lines: (row) => row.linePassRate, Words: (row) => row.wordPassRate }),
  ]);
}

function passRateAnswer({ model, task, linePassRate, wordPassRate }: PassRates): string {
  const words =
    wordPassRate === undefined ? "" : ` and a word pass rate of ${formatNumber(wordPassRate, "percent")}`;
  return `${model}${task === "all" ? "" : `, ${task},`} has a line pass rate of ${formatNumber(linePassRate, "percent")}${words}.`;
}

function contrastFindings(gaps: readonly LanguageGap[], baseline: string): Finding[] {
  const note =
    "Brackets are 95% intervals, clustered on conversations. These are observations, and gaps are unpaired: " +
    "users of different languages ask different things, so a gap need not be the language's doing.";
  const table = filledTable({ title: "Replies with every line in the wanted language", note }, gaps, [
    ...languageColumns(gaps),
    { name: "n", unit: "integer", cell: ({ scored }) => scored },
    { name: "Share", unit: "percent", cell: ({ score }) => score },
    { name: "Gap (unpaired)", unit: "points", cell: ({ gap }) => gap?.difference },
    { name: "p", unit: "p", cell: ({ gap }) => gap?.adjustedP },
    { name: "Verdict", cell: ({ gap }) => gap?.verdict },
  ]);
  return [
    ...gapPlot(
      gaps.map((row) => ({ ...row, opens: { ...plainReplies(row), labels: ["any wrong line"] } })),
      baseline,
    ).map((plot) => ({ ...plot, title: `${plot.title} (unpaired)` })),
    ...table,
  ];
}

export function isFaulty({ flags }: Pick<Row, "flags">): boolean {
  return flags?.some((flag) => flag !== "failed") ?? false;
}

/** A log may say `en-US` and never `en`. Its commonest variant is then the baseline. */
function baselineAmong(rows: readonly ScanRow[], baseline: string): string {
  const counts = groupsOf(rows, ({ language }) => language).sort(
    (first, second) => second.length - first.length,
  );
  const languages = counts.map((ofLanguage) => itemAt(ofLanguage, 0).language);
  return languages.includes(baseline)
    ? baseline
    : (languages.find((code) => tryLanguageCode(code) === baseline) ?? baseline);
}

function detectorLimits(rows: readonly ScanRow[]): string[] {
  const languages = unique(rows.map(({ language }) => language)).filter((code) => code !== UNKNOWN_LANGUAGE);
  const unknown = languages.filter((code) => !measuredFor(code)).map(languageName);
  if (unknown.length === 0) return [];
  return [
    `The detector cannot tell ${firstFew(unknown, MOST_NAMED)}, where only English or another script is a fault.`,
  ];
}

function warningsOf(rows: readonly ScanRow[], { rules, settings }: Manifest<ScanSettings>): string[] {
  const unknown = share(rows, ({ language }) => language === UNKNOWN_LANGUAGE) ?? 0;
  return [
    ...Object.entries(settings.skipped).map(
      ([what, count]) => `Passed over: records that ${what} (${count.toLocaleString("en")}).`,
    ),
    settings.hasUnreadTimes &&
      "Some dates do not begin with the year, so their replies are left out of the table by day. Write them as 2026-03-14.",
    unknown >= NOTABLE_UNKNOWN &&
      `The user's language is unknown for ${formatNumber(unknown, "percent")} of the replies, whose prompts are short or missing. A "language" field in the log settles it.`,
    ...(rules === "published" ? [] : detectorLimits(rows)),
    rules === "published" &&
      !settings.hasWords &&
      "Word pass rates need the benchmark's list of English words. Name it with --words.",
  ].filter((warning) => typeof warning === "string");
}

function whatWasKept(rows: readonly ScanRow[], { text, isMasked }: ScanSettings): string {
  if (!text) return "None of the logs' text was kept.";
  if (!isMasked) return "The text of every exchange was kept in the run folder, unmasked.";
  const kept = counted(rows.filter(isFaulty).length, "faulty exchange");
  return `Text was kept for ${kept} only, with e-mail addresses, phone and card numbers masked. Names and street addresses are not masked.`;
}

export async function conclude(folder: RunFolder<ScanSettings>): Promise<Conclusions<ScanResults>> {
  const { manifest } = folder;
  const { rules, margin, settings } = manifest;
  const faulty = new TranscriptSample<ItemRecord & ScanFields>({
    gradesOf: () => [],
    setOf: () => undefined,
    // The rates count what was found in the log itself.
    faultsOf: ({ flags = [] }) => flags,
    kindsOf: ({ day = "", score, languageCheck }) => [
      day,
      score === 0 ? "any wrong line" : "",
      languageCheck?.label ?? "",
    ],
  });
  const rows: ScanRow[] = [];
  for await (const record of folder.records<ScanFields>()) {
    const row = scanRowOf(record);
    rows.push(row);
    if (settings.text && isFaulty(row)) faulty.add(record);
  }
  const { rates, byDay } = scanRates(rows);
  const judged = rows.filter(({ score }) => score !== null);
  const baseline = baselineAmong(judged, settings.baseline ?? manifest.baseline);
  const observations = judged.map(({ model, language, cluster, score }, index) => ({
    id: String(index),
    model,
    language,
    cluster,
    score,
  }));
  const probes = [{ probe: "scan", title: "replies in the wanted language", observations, paired: false }];
  const result = scorecard(probes, { baseline, margin }, folder);
  const { gaps } = result;
  const { maxFaults } = settings;
  const gate =
    maxFaults === undefined ? result.gate : joinGates(result.gate, faultGate(rows, maxFaults, settings));
  const published = rules === "published" ? passRates(rows, settings.hasWords === true) : undefined;
  const note =
    'Shares of replies; those on language are of those "Judged", which have a line long enough to tell. ' +
    "Tokens are means. Refusals are told by a reply's opening words, in English and in languages with a pack.";
  return {
    title: "Language faults in logged replies",
    answer: [
      ...gateAnswer(gate, maxFaults === undefined ? [] : uncheckedNotes(rows)),
      ...(published
        ? published.filter(({ language }) => !language).map(passRateAnswer)
        : groupsOf(rates, ({ model }) => model).map((ofModel) => modelAnswer(ofModel, rows))),
      whatWasKept(rows, settings),
    ],
    warnings: warningsOf(rows, manifest),
    findings: [
      ...passRateTable(published ?? []),
      ...ratesTable({ title: "By the user's language", headline: !published, note }, rates),
      ...gateTable(gate),
      ...contrastFindings(gaps, baseline),
      ...ratesTable({ title: "By day" }, byDay),
      ...faulty.findings({ title: "Replies with a fault" }),
    ],
    results: { ...result, gate, rates, byDay, passRates: published },
  };
}
