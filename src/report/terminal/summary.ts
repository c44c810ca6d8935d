import { styleText } from "node:util";
import { decisionTables, explanations, nextStep } from "../decision-table.js";
import type { Cards, Finding, Overview, RunOutcome, Summary, Tone } from "../findings.js";
import { tableLines } from "./table.js";
import { coloured, factLines, wrapped } from "./text.js";

/** Lines that a blank line sets apart from the next. */
type Block = string[];

export type Printed = Pick<Summary, "title" | "overview" | "answer" | "findings" | "provenance">;

export interface TerminalView {
  width: number;
  /** Whether to print every headline finding. */
  verbose?: boolean;
  /** The last lines, such as where the page is. */
  closing?: readonly string[];
}

function headingLines(text: string, width: number, tone?: Tone): string[] {
  return wrapped(text, width).map((line) => styleText("bold", coloured(line, tone)));
}

function cardBlocks({ title, cards }: Cards, width: number): Block[] {
  const all = cards.flatMap(({ facts }) => facts);
  return cards.map(({ heading, subheading, verdict, tone, facts }, index) => [
    ...(index === 0 ? headingLines(title, width) : []),
    ...headingLines(`${heading}${subheading ? ` (${subheading})` : ""}: ${verdict}`, width, tone),
    ...factLines(facts, width, all),
  ]);
}

function findingBlocks(finding: Finding, width: number): Block[] {
  const title = headingLines(finding.title, width);
  if (finding.type === "table") return [[...title, ...tableLines(finding, width)]];
  if (finding.type === "statement") return [[...title, ...paragraphLines(finding.paragraphs, width)]];
  return finding.type === "cards" ? cardBlocks(finding, width) : [];
}

function paragraphLines(texts: readonly string[], width: number): string[] {
  return texts.flatMap((text) => wrapped(text, width));
}

function outcomeBlocks(overview: Overview, outcome: RunOutcome, width: number): Block[] {
  const explained = explanations(outcome);
  const all = explained.flatMap(({ facts }) => facts);
  const { conclusion, remarks } = outcome;
  return [
    ...decisionTables(overview, outcome).map((table) => [
      ...wrapped(table.title, width),
      ...tableLines(table, width),
    ]),
    headingLines(conclusion.words, width, conclusion.tone),
    ...explained.map(({ heading, facts }) => [
      ...headingLines(heading, width),
      ...factLines(facts, width, all),
    ]),
    paragraphLines(remarks, width),
  ];
}

/** The answer and the headline findings, safe to print. Warnings are left to the caller, for standard error. */
export function renderTerminal(summary: Printed, { width, verbose, closing = [] }: TerminalView): string {
  const { title, overview, answer, findings, provenance } = summary;
  const outcome = overview?.outcome;
  const next = outcome && nextStep(outcome);
  const blocks = [
    headingLines(title, width),
    ...(overview && outcome ? outcomeBlocks(overview, outcome, width) : [paragraphLines(answer, width)]),
    ...findings
      .filter(({ headline, isDetail }) => headline && (verbose || !isDetail))
      .flatMap((finding) => findingBlocks(finding, width)),
    paragraphLines(provenance.slice(0, 1), width).map((line) => styleText("dim", line)),
    paragraphLines([...(next ? [`${next.name}: ${next.text}`] : []), ...closing], width),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
