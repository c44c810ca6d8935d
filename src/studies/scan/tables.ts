import { gapPlot, languageColumns } from "../../analysis/gap-findings.js";
import { faultLabel } from "../../analysis/transcripts.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import type { Column } from "../../report/column-table.js";
import { filledTable, labelled, modelColumn } from "../../report/column-table.js";
import type { Filter, Finding, Table } from "../../report/findings.js";
import type { Gate } from "../../scorecard/gate.js";
import { gateTable } from "../../scorecard/gate-findings.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { ANY_FAULT, ANY_WRONG_LINE, ENGLISH_WORD, taskLabel } from "./faults.js";
import { UNKNOWN_LANGUAGE } from "./plain-record.js";
import type { PassRates } from "./published.js";
import type { ScanRates } from "./rates.js";

/** The rows of the table that the terminal prints. */
const MOST_IN_HEADLINE = 10;

function scope({ model, language, day }: ScanRates): Filter {
  return { model, language, labels: day ? [day] : [] };
}

function worstFirst(rates: readonly ScanRates[]): ScanRates[] {
  return rates.toSorted(
    (first, second) => second.anyFault - first.anyFault || second.replies - first.replies,
  );
}

function rateColumn<Row>(name: string, label: string, cell: Column<Row>["cell"]): Column<Row> {
  return { name, unit: "percent", cell, opens: labelled(label) };
}

/** The page holds no sound reply, so a number that counts those opens nothing. */
function countColumn(name: string, cell: Column<ScanRates>["cell"]): Column<ScanRates> {
  return { name, unit: "integer", cell, opens: false };
}

function namingColumns(rates: readonly ScanRates[]): Column<ScanRates>[] {
  return [
    { name: "Day", cell: ({ day }) => day },
    ...modelColumn(rates),
    {
      name: "Language",
      cell: ({ language }) => (language === UNKNOWN_LANGUAGE ? "Unknown" : languageName(language)),
    },
  ];
}

const ANY_FAULT_COLUMN = rateColumn<ScanRates>("Any fault", ANY_FAULT, (row) => row.anyFault);

const FAULT_COLUMNS: Column<ScanRates>[] = [
  countColumn("Replies", (row) => row.replies),
  countColumn("Judged", (row) => row.judged),
  rateColumn("Wrong language", "wrong throughout", (row) => row.wrongLanguage),
  rateColumn("Wrong variant", "wrong variant", (row) => row.wrongVariant || null),
  rateColumn("Any wrong line", ANY_WRONG_LINE, (row) => row.wrongLines),
  rateColumn("Stray script", "stray script", (row) => row.strayScript),
  rateColumn("English word", ENGLISH_WORD, (row) => row.englishWord),
  rateColumn("Refused", "refused", (row) => row.refused),
  rateColumn("Looping", "looping", (row) => row.looping),
  rateColumn("Cut off", "cut off", (row) => row.cutOff),
  rateColumn("Failed calls", faultLabel("failed"), (row) => row.failed),
  countColumn("Tokens in", (row) => row.inputTokens),
  countColumn("Tokens out", (row) => row.outputTokens),
];

/** The languages, the worst first. Those past the first few are in a table of their own, which the terminal leaves out. */
export function rankingTables(rates: readonly ScanRates[], headline: boolean): Table[] {
  const ranked = worstFirst(rates);
  const rest = ranked.slice(MOST_IN_HEADLINE);
  const columns: Column<ScanRates>[] = [
    ...namingColumns(rates),
    ANY_FAULT_COLUMN,
    { name: "Faulty", unit: "integer", cell: ({ faulty }) => faulty, opens: labelled(ANY_FAULT) },
    countColumn("Replies", ({ replies }) => replies),
    countColumn("Not judged", ({ replies, judged }) => replies - judged),
    {
      name: "Main fault",
      cell: ({ faults: [main] }) => main && `${faultLabel(main.fault)} (${main.count.toLocaleString("en")})`,
      opens: ({ faults: [main] }) => labelled(main ? faultLabel(main.fault) : ANY_FAULT),
    },
  ];
  const title =
    rest.length > 0
      ? `Faults by language: the worst ${MOST_IN_HEADLINE} of ${ranked.length}`
      : "Faults by language";
  const note =
    '"Any fault" is a share of all the replies. A reply that is "Not judged" could not be checked for its language, ' +
    "as when it is too short, but it was checked for the other faults.";
  return [
    ...filledTable({ title, headline, note, scope }, ranked.slice(0, MOST_IN_HEADLINE), columns),
    ...filledTable({ title: `Faults by language: ${counted(rest.length, "other")}`, scope }, rest, columns),
  ];
}

export function faultTable(rates: readonly ScanRates[]): Table[] {
  const note =
    'Shares of replies; those on language are of those "Judged", which have a line long enough to tell. ' +
    "An English word is not counted as a fault. Tokens are means. " +
    "Refusals are told by a reply's opening words, in English and in languages with a pack.";
  return filledTable({ title: "By the user's language", note, scope }, worstFirst(rates), [
    ...namingColumns(rates),
    ...FAULT_COLUMNS,
  ]);
}

export function dayTable(byDay: readonly ScanRates[]): Table[] {
  const note = '"Any fault" is a share of all the replies, so it may be below a share of those "Judged".';
  return filledTable({ title: "By day", note, scope }, byDay, [
    ...namingColumns(byDay),
    ANY_FAULT_COLUMN,
    ...FAULT_COLUMNS,
  ]);
}

export function passRateTable(rates: readonly PassRates[]): Table[] {
  const note =
    "As the Language Confusion Benchmark's script gives them, with lid.176.ftz as the detector. " +
    "A rate opens the replies that did not pass.";
  const ofTask = ({ model, language, task }: PassRates): Filter => ({
    model,
    language,
    labels: task === "all" ? [] : [taskLabel(task)],
  });
  return filledTable({ title: "Pass rates", headline: true, note, scope: ofTask }, rates, [
    ...modelColumn(rates),
    { name: "Task", cell: ({ task }) => task },
    { name: "Language", cell: ({ language }) => (language ? languageName(language) : "Mean") },
    rateColumn<PassRates>("Lines", ANY_WRONG_LINE, (row) => row.linePassRate),
    rateColumn<PassRates>("Words", ENGLISH_WORD, (row) => row.wordPassRate),
  ]);
}

/** The gate's tables, in which each fault's rate opens its replies. */
export function linkedGateTables(gate: Gate | undefined): Table[] {
  return gateTable(gate, ({ model, language, fault }) => ({
    model,
    language,
    labels: [fault ? faultLabel(fault) : ANY_WRONG_LINE],
  }));
}

export function contrastFindings(gaps: readonly LanguageGap[], baseline: string): Finding[] {
  const note =
    "Brackets are 95% intervals, clustered on conversations. These are observations, and gaps are unpaired: " +
    "users of different languages ask different things, so a gap need not be the language's doing. " +
    "A share opens the replies that have a wrong line.";
  const wrongLines = ({ model, language }: LanguageGap): Filter => ({
    model,
    language,
    labels: [ANY_WRONG_LINE],
  });
  const title = "Replies with every line in the wanted language";
  const table = filledTable({ title, note, scope: wrongLines }, gaps, [
    ...languageColumns(gaps),
    { name: "n", unit: "integer", cell: ({ scored }) => scored, opens: false },
    { name: "Share", unit: "percent", cell: ({ score }) => score },
    { name: "Gap (unpaired)", unit: "points", cell: ({ gap }) => gap?.difference },
    { name: "p", unit: "p", cell: ({ gap }) => gap?.adjustedP, opens: false },
    { name: "Verdict", cell: ({ gap }) => gap?.verdict },
  ]);
  const plots = gapPlot(
    gaps.map((row) => ({ ...row, opens: wrongLines(row) })),
    baseline,
  );
  return [...plots.map((plot) => ({ ...plot, title: `${plot.title} (unpaired)` })), ...table];
}
