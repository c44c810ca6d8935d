import { partition } from "../collections.js";
import { counted } from "../language/english.js";
import { decisionTables, explanations, nextStep } from "./decision-table.js";
import type { Finding, Overview, RunOutcome, Summary, Table, TableCell, Unit } from "./findings.js";
import { formatCell } from "./format.js";
import { tablesOf } from "./tables-of.js";

/** GitHub takes 65,536 characters in a comment. */
const LONGEST_DOCUMENT = 60_000;
const MOST_FOLDED_ROWS = 60;

/** Text stays text: no markup, no link, and nobody mentioned in a pull request. */
function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_<>|~$&]|\](?=[(:[])|^[#+=-]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)/gi, "$&&#8203;");
}

function cellText(cell: TableCell, unit: Unit | undefined): string {
  if (typeof cell === "string") return escaped(cell);
  const text = formatCell(cell, unit).replace(/[<*]/g, "\\$&");
  return typeof cell === "object" && cell?.isBest ? `**${text}**` : text;
}

function gridLines({ columns, rows }: Table): string[] {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(({ name }) => escaped(name))),
    line(columns.map(({ unit }) => (unit ? "--:" : ":--"))),
    ...rows.map((row) => line(row.map((cell, index) => cellText(cell, columns[index]?.unit)))),
  ];
}

export function tableToMarkdown(table: Table): string {
  const note = table.note ? [escaped(table.note)] : [];
  return [`### ${escaped(table.title)}`, gridLines(table).join("\n"), ...note].join("\n\n");
}

/** The fence is longer than any run of backticks in the text. */
function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function findingBlocks(finding: Finding, mostRows = Infinity): string[] {
  if (finding.type === "statement") {
    const { title, paragraphs, exhibits = [] } = finding;
    const shown = exhibits.flatMap(({ caption, text }) => [`${escaped(caption)}:`, fenced(text)]);
    return [[`### ${escaped(title)}`, ...paragraphs.map(escaped), ...shown].join("\n\n")];
  }
  return tablesOf([finding]).map((table) => {
    const { rows, note = "" } = table;
    if (rows.length <= mostRows) return tableToMarkdown(table);
    const cut = `${note} The first ${mostRows} of ${counted(rows.length, "row")}.`;
    return tableToMarkdown({ ...table, note: cut, rows: rows.slice(0, mostRows) });
  });
}

function fitting(blocks: readonly string[], room: number): string[] {
  let left = room;
  const kept = blocks.filter(({ length }) => {
    left -= length;
    return left > 0;
  });
  return kept.length < blocks.length ? [...kept, "The rest is in `report.html`."] : kept;
}

function outcomeBlocks(overview: Overview, outcome: RunOutcome): string[] {
  const { conclusion, remarks } = outcome;
  const next = nextStep(outcome);
  return [
    `**${escaped(conclusion.words)}**`,
    ...decisionTables(overview, outcome).map(tableToMarkdown),
    ...explanations(outcome).map(({ heading, facts }) =>
      [`**${escaped(heading)}**`, ...facts.map(({ name, text }) => `- ${escaped(`${name}: ${text}`)}`)].join(
        "\n",
      ),
    ),
    ...remarks.map(escaped),
    ...(next ? [`**${escaped(next.name)}:** ${escaped(next.text)}`] : []),
  ];
}

/** For a pull request: what the terminal prints, with the other tables folded away. */
export function renderMarkdown({ title, overview, answer, warnings, findings, provenance }: Summary): string {
  const [shown, others] = partition(findings, ({ headline, isDetail }) => Boolean(headline && !isDetail));
  const opening = [
    `## ${escaped(title)}`,
    ...(overview?.outcome ? outcomeBlocks(overview, overview.outcome) : answer.map(escaped)),
    ...warnings.map((warning) => `> **Warning:** ${escaped(warning)}`),
    ...shown.flatMap((finding) => findingBlocks(finding)),
  ].join("\n\n");
  const detail = [
    ...others
      .filter(({ headline, type }) => headline || type === "table" || type === "statement")
      .flatMap((finding) => findingBlocks(finding, MOST_FOLDED_ROWS)),
    provenance.map((line) => `- ${escaped(line)}`).join("\n"),
  ];
  const folded = fitting(detail, LONGEST_DOCUMENT - opening.length);
  return [opening, "<details><summary>Details</summary>", ...folded, "</details>"].join("\n\n");
}
