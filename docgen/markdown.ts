import { capitalised } from "../lib/language/english.js";

/** The first line of each generated page. */
export const NOTICE =
  "<!-- `npm run docs` writes this page from the code. Edit the code, and run it again. -->";

export function code(text: string): string {
  return `\`${text}\``;
}

export function codeBlock(language: string, lines: string[]): string {
  return [`\`\`\`${language}`, ...lines, "```"].join("\n");
}

/** Joins paragraphs, tables and the like, and leaves out those that are absent. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A table with no rows is left out. */
export function table(headings: string[], rows: string[][]): string | undefined {
  if (rows.length === 0) return undefined;
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(headings), line(headings.map(() => "---")), ...rows.map(line)].join("\n");
}

/** The anchor that GitHub gives a heading. */
export function anchorOf(heading: string): string {
  const words = heading.toLowerCase().replace(/[^\p{L}\d -]/gu, "");
  return `#${words.replaceAll(" ", "-")}`;
}

/** Flags, slots, commands in quotation marks, and names such as `LANG=FILE` or `eval_*.json`. */
const LITERAL = /--\w[\w-]*|\{\w+\}|"langgap [\w ]+"|[\w:]+=[\w=,/]*\w|\w+[_*][\w*]*(?:\.\w+)?/g;

/** Help is written for a terminal, with no markup and no capital or full stop. */
export function sentenceOf(help: string): string {
  const marked = help.replace(LITERAL, (literal) => code(literal.replaceAll('"', "")));
  return capitalised(/[.?]$/.test(marked) ? marked : `${marked}.`);
}
