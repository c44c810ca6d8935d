import { collect, groupsOf, itemAt, partition, unique } from "../../collections.js";
import { cellText } from "../../data/cells.js";
import type { OnMalformed, Row } from "../../data/json.js";
import { isRecord, stopAtMalformed } from "../../data/json.js";
import type { TableShape } from "../../data/tables.js";
import { readTable } from "../../data/tables.js";
import type { Values } from "../../eval/translation/fields.js";
import { tryLanguageCode, variantCode, variantOrName } from "../../language/codes.js";
import { unpacked } from "../../models/foreign-messages.js";
import type { Entry, Expect } from "./case.js";
import { lastUserTurn } from "./case.js";
import type { Column } from "./columns.js";
import { ANSWER, asks, Headings, quoted } from "./columns.js";
import type { CaseFile } from "./entries.js";
import { EXPECTATIONS, parseFields, requireKnownFormat, withIds } from "./entries.js";
import { NumberCells } from "./number-cells.js";
import { fromOpenAiRow } from "./openai-rows.js";
import type { CasesOptions } from "./options.js";
import type { Answered } from "./right-answers.js";
import { checksOfAnswers, isBlankAnswer } from "./right-answers.js";
import { isWorded } from "./texts.js";
import { describeAmbiguity } from "./written-numbers.js";

export type TableOptions = Pick<CasesOptions, "columns" | "baseline">;

/** In a sheet these are text, even when it looks like JSON. */
const PLAIN_COLUMNS = ["id", "input", "system", "template", "label", "description", "dropped"];

const NO_ANSWER = { check: ANSWER, reason: "the table gives no answer" };

/** A case in one language. Its right answer becomes a check once its other languages are known. */
interface Version extends Omit<Answered, "question"> {
  entry: Omit<Entry, "id"> & { id?: string };
  /** True when the answer stands in a column for this very language. */
  isOwnAnswer?: boolean;
}

interface Table {
  path: string;
  columns: Column[];
  baseline: string;
  numbers: NumberCells;
  errors: string[];
}

export function caseTableShape(headings = new Headings()): TableShape {
  const knows = (heading: string): boolean => headings.columnFor(heading) !== undefined;
  const telling = ["input", "messages", "user message"];
  return { required: [], telling, knows, keepsNumbers: true, mayBeOneRecord: true };
}

function isFilled(cell: unknown): boolean {
  return cell !== undefined && cell !== null && !(typeof cell === "string" && !cell.trim());
}

function cellsUnder(rows: readonly Row[], { heading }: Column): string[] {
  return rows.map(({ values }) => cellText(values[heading]).trim()).filter(Boolean);
}

/** Some headings mean one thing or another by what stands under them. */
function byItsCells(column: Column, rows: readonly Row[]): Column | undefined {
  const cells = cellsUnder(rows, column);
  const { heading, field, language } = column;
  const countsRows = cells.length > 1 && cells.every((cell, index) => Number(cell) === index + 1);
  const isFirst = Object.keys(rows[0]?.values ?? {})[0] === heading;
  if (field === "number" && isFirst && countsRows) return { heading, field: "id", rank: 3 };
  if (field === "approved" && !cells.every((cell) => /^(?:true|false)$/i.test(cell))) return undefined;
  if (field === "code" && !cells.some((cell) => /\.(?:[cm]?[jt]s|py)\b/.test(cell))) return undefined;
  if (heading === "no" && cells.some(isWorded)) return { heading, field: "input", language: "nb", rank: 4 };
  // A column such as "DE" may only tick off the markets that a case is for.
  const holdsMessages = cells.some((cell) => isWorded(cell) && !/^(?:yes|no|pass|fail|done)\w*$/i.test(cell));
  return field === "input" && language && !holdsMessages ? undefined : column;
}

/** In a table that has "English (US)" and no plain English, that column is the baseline's. */
function withBaseline(columns: readonly Column[], baseline: string): Column[] {
  const languages = columns.flatMap(({ language }) => language ?? []);
  const hasPlain = columns.some((column) => asks(column) && (column.language ?? baseline) === baseline);
  const variant = hasPlain ? undefined : languages.find((code) => tryLanguageCode(code) === baseline);
  return columns.map((column) =>
    variant && column.language === variant ? { ...column, language: baseline } : column,
  );
}

function numberIn(row: Row, column: Column, { numbers, errors, path }: Table): number | undefined {
  const { heading } = column;
  const [number, other] = numbers.readings(row, column);
  if (other !== undefined)
    errors.push(`${path}:${row.line}: ${heading}: ${describeAmbiguity(cellText(row.values[heading]))}`);
  return number;
}

function fieldIn(row: Row, column: Column, table: Table): unknown {
  const { heading, field } = column;
  const cell = row.values[heading];
  if (PLAIN_COLUMNS.includes(field)) return cell;
  if (field === "number") return numberIn(row, column, table) ?? cell;
  if (field === "phrasings" && typeof unpacked(cell) === "string")
    return cellText(cell)
      .split(/\s*\n\s*/)
      .filter(Boolean);
  const truth = ["json", "approved"].includes(field) && /^(?:true|false)$/i.exec(cellText(cell).trim());
  return truth ? truth[0].toLowerCase() === "true" : unpacked(cell);
}

/** Some cells of a row as a case. An expectation may have a column of its own. */
function versionOf(row: Row, columns: readonly Column[], table: Table, given: Values): Version[] {
  const place = `${table.path}:${row.line}`;
  const [answers, others] = partition(columns, ({ field }) => field === ANSWER);
  const [expect, fields] = partition(others, ({ field }) => EXPECTATIONS.includes(field)).map((some) =>
    Object.fromEntries(some.map((column) => [column.field, fieldIn(row, column, table)])),
  );
  const { expect: whole = {} } = fields ?? {};
  const values = { ...fields, ...given, expect: isRecord(whole) ? { ...whole, ...expect } : whole };
  const stated = parseFields(values, () => place, table.errors);
  if (!stated) return [];
  const entry = { ...stated, stated, place };
  const column = answers.at(-1);
  const cell = column && row.values[column.heading];
  const answer = typeof cell === "object" ? JSON.stringify(cell) : cellText(cell).normalize();
  if (!column || isBlankAnswer(answer)) return [{ entry }];
  const isOwnAnswer = column.language !== undefined;
  const isForeign = !isOwnAnswer && (given.language ?? table.baseline) !== table.baseline;
  return [{ entry, answer, number: numberIn(row, column, table), isOwnAnswer, isForeign }];
}

/** A row is one case, or one in each language that has a column. The columns without a language go with its source. */
function versionsOf(row: Row, table: Table): Version[] {
  const { columns, baseline } = table;
  const filled = columns.filter(({ heading }) => isFilled(row.values[heading]));
  // A section's title, or a row that is numbered and not yet filled in.
  if (filled.every(({ field }) => ["id", "tags", "description"].includes(field))) return [];
  const [shared, local] = partition(filled, ({ language }) => !language);
  const languages = unique(local.filter(asks).map(({ language }) => language));
  const stated = shared.find(({ field }) => field === "language");
  const first = shared.some(asks) || languages.includes(baseline) ? baseline : (languages[0] ?? baseline);
  const home = stated && shared.some(asks) ? variantOrName(cellText(row.values[stated.heading])) : first;
  const under = (language?: string): Column[] => local.filter((column) => column.language === language);
  const language = languages.includes(home) ? { language: home } : {};
  return [
    ...versionOf(row, [...shared, ...under(home)], table, language),
    ...languages.flatMap((code) =>
      code === home ? [] : versionOf(row, under(code), table, { language: code }),
    ),
  ];
}

/** A translation's list replaces its source's, so it must repeat the entries that it would have inherited. */
function withCheck(entry: Entry, check: Expect, source: Entry): Entry {
  const expect = { ...check, ...entry.expect };
  if (check.rubric)
    expect.rubric = [...(entry.expect?.rubric ?? source.expect?.rubric ?? []), ...check.rubric];
  if (check.containsAny) expect.containsAny = [...check.containsAny, ...(entry.expect?.containsAny ?? [])];
  return Object.keys(check).length > 0 ? { ...entry, expect, stated: { ...entry.stated, expect } } : entry;
}

function withAnswers(rows: readonly Version[][], { baseline, columns }: Table): Entry[] {
  const hasAnswers = columns.some(({ field }) => field === ANSWER);
  const firsts = withIds(rows.map((versions) => itemAt(versions, 0).entry));
  const all = rows.flatMap((versions, index) =>
    versions.map((version) => ({ ...version, entry: { ...version.entry, id: itemAt(firsts, index).id } })),
  );
  return groupsOf(all, ({ entry }) => entry.id).flatMap((same) => {
    const versions = partition(same, ({ entry }) => (entry.language ?? baseline) === baseline).flat();
    const source = itemAt(versions, 0);
    const checks = checksOfAnswers(
      versions.map((version) => {
        // Rows in several languages often repeat the source's answer, untranslated.
        const isCopy = version !== source && !version.isOwnAnswer && version.answer === source.answer;
        const { entry } = version;
        const question = lastUserTurn({ ...entry, messages: entry.messages ?? [] });
        return isCopy ? { question } : { ...version, question };
      }),
    );
    const entries = versions.map(({ entry }, index) => withCheck(entry, itemAt(checks, index), source.entry));
    // Such a case would otherwise pass on its reply's language alone.
    const isOpen = hasAnswers && Object.keys(itemAt(entries, 0).expect ?? {}).length === 0;
    return isOpen ? entries.with(0, { ...itemAt(entries, 0), skipped: [NO_ANSWER] }) : entries;
  });
}

/** Reads a team's spreadsheet or any other table of cases, OpenAI's files among them. */
export async function readCaseTable(
  path: string,
  errors: string[],
  options: TableOptions,
): Promise<Pick<CaseFile, "entries" | "notes">> {
  const headings = new Headings(options.columns);
  let header: { line?: number; delimiter?: string } = {};
  const onHeader = (found: typeof header): void => {
    header = found;
  };
  const onMalformed: OnMalformed = (line, problem) => {
    // A fault in the first line is most likely one of the whole file, so it is told once.
    if (line === 1) stopAtMalformed(path)(line, problem);
    errors.push(`${path}:${line}: ${problem}`);
  };
  const all = await collect(readTable(path, { ...caseTableShape(headings), onHeader, onMalformed }));
  const foreign = new Map(all.map((row) => [row, options.columns ? undefined : fromOpenAiRow(row.values)]));
  const rows = all.filter((row) => !foreign.get(row));
  // A team's own column of this name holds words.
  for (const { values } of all) requireKnownFormat(Number(values.format) || undefined, path);

  const names = unique(rows.flatMap(({ values }) => Object.keys(values))).filter((name) => name !== "format");
  const baseline = variantCode(options.baseline ?? "en");
  const { columns: named, unread, faults } = headings.read(names, (column) => byItsCells(column, rows));
  const columns = withBaseline(named, baseline);
  if (rows.length > 0 && faults.length > 0) {
    errors.push(...faults.map((fault) => `${path}:${header.line ?? rows[0]?.line}: ${fault}`));
    return { entries: [], notes: [] };
  }
  const numbers = new NumberCells(
    rows,
    columns,
    baseline,
    header.line === undefined || header.delimiter === ",",
  );
  const table: Table = { path, columns, baseline, numbers, errors };
  const cases = all.map((row): Version[] => {
    const place = `${path}:${row.line}`;
    if (!foreign.get(row)) return versionsOf(row, table);
    const stated = parseFields(foreign.get(row), () => place, errors);
    return stated ? [{ entry: { ...stated, stated, place } }] : [];
  });
  const entries = withAnswers(
    cases.filter((versions) => versions.length > 0),
    table,
  );
  const notes =
    unread.length > 0 ? [`These columns are not read: ${quoted(unread)}. --columns gives one a field.`] : [];
  return { entries, notes };
}
