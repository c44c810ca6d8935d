import { collect, groupBy } from "../../collections.js";
import { isRecord, type Row, tryParseJson } from "../../data/json.js";
import { readTable } from "../../data/tables.js";
import { hashFile, readLines } from "../../data/text-files.js";
import { InputError } from "../../errors.js";
import { parseInstructionId } from "../../eval/instructions/instructions.js";
import type { FollowItem } from "../../eval/instructions/items.js";
import { tryLanguageCode } from "../../language/codes.js";
import type { LanguageVerdict } from "../../language/detection.js";
import { judgeLanguage, loadDetector } from "../../language/detection.js";
import { languageNamingFile, languageOfFile } from "../../language/file-names.js";
import { share } from "../../stats/descriptive.js";
import { MARCO_HASHES } from "./marco.js";
import { doubtsAbout } from "./prompt-doubts.js";
import { fromCell, type ReadingOptions, readItem } from "./prompt-records.js";

export interface Problem {
  line: number;
  /**
   * An error stops a run. `left out` instructions, and `skipped` records of a translated set, are counted and not
   * scored. The others are only reported.
   */
  severity: "error" | "skipped" | "left out" | "erratum" | "doubt";
  message: string;
}

export interface PromptFile {
  items: FollowItem[];
  problems: Problem[];
}

const COLUMNS = { required: ["prompt", "instruction_id_list", "kwargs"], optional: ["key", "language"] };
const MENDED_LINE = "The line is not valid JSON until the quotation marks in its prompt are escaped.";

const FEWEST_TELLING_ROWS = 5;
const NEARLY_ALL = 0.9;
const PROMPTS_TO_DETECT = 200;

/** The arguments of a row's instruction on the language of the reply. */
function languageArguments(row: Row): Record<string, unknown>[] {
  const ids = fromCell(row.values.instruction_id_list);
  const kwargs = fromCell(row.values.kwargs);
  if (!Array.isArray(ids) || !Array.isArray(kwargs)) return [];
  const values: unknown = kwargs[ids.indexOf("language:response_language")];
  return isRecord(values) ? [values] : [];
}

/**
 * Recognises a translation of IFEval, and gives its language. It is one of Marco-Bench-MIF's files, or like them
 * tells nearly every prompt which language to answer in, so that a part or a resaved copy is read the same way.
 * `named` is the language that the file's name or its user gives it.
 */
async function translatedInto(
  path: string,
  rows: readonly Row[],
  named?: string,
): Promise<string | undefined> {
  const asked = rows.flatMap(languageArguments);
  const byCode = groupBy(asked, ({ language }) => String(language));
  const [code = "", usual = []] = [...byCode].find(([, group]) => group.length > rows.length / 2) ?? [];

  const hash = await hashFile(path);
  const pinned = Object.keys(MARCO_HASHES)
    .find((name) => MARCO_HASHES[name] === hash)
    ?.slice(0, 2);
  if (pinned) {
    // Whatever code most prompts ask for, they mean the file's own language.
    for (const values of usual) values.language = pinned;
    return pinned === "en" ? undefined : pinned;
  }
  const language = tryLanguageCode(code);
  const telling = rows.length >= FEWEST_TELLING_ROWS && asked.length >= NEARLY_ALL * rows.length;
  return telling && language !== "en" && language === tryLanguageCode(named ?? code) ? language : undefined;
}

/** Those of the lines that become JSON once the quotation marks inside their prompt are escaped. */
async function mendedRows(path: string, lines: readonly number[]): Promise<Row[]> {
  const rows: Row[] = [];
  if (lines.length === 0 || !path.toLowerCase().endsWith(".jsonl")) return rows;
  for await (const { line, text } of readLines(path)) {
    if (!lines.includes(line)) continue;
    const mended = text.replace(/(?<="prompt": ").*(?=", "instruction_id_list")/s, (prompt) =>
      prompt.replace(/\\.|"/gs, (mark) => (mark === '"' ? '\\"' : mark)),
    );
    const values = tryParseJson(mended);
    if (isRecord(values)) rows.push({ line, values });
  }
  return rows;
}

/** Whether a row says its own language, in a field or before its instructions' ids. */
function statesLanguage({ values }: Row): boolean {
  const ids = fromCell(values.instruction_id_list);
  return (
    Boolean(values.language) ||
    (Array.isArray(ids) && ids.some((id) => parseInstructionId(String(id)).language))
  );
}

/**
 * The language of the prompts that state none. The end of a name may be no language, as in `prompts_ml.jsonl`,
 * and a file that names none may not be English, so in both cases the prompts themselves are read.
 */
async function languageOfPrompts(
  path: string,
  rows: readonly Row[],
  options: ReadingOptions,
): Promise<string | undefined> {
  const certain = languageNamingFile(path);
  const prompts = rows.filter((row) => !statesLanguage(row)).map(({ values }) => String(values.prompt));
  const named = languageOfFile(path);
  if (certain || prompts.length === 0) return named ?? options.language;
  const detect = await loadDetector();
  const { detection } = await options.registry.get("en");
  const judged = prompts
    .slice(0, PROMPTS_TO_DETECT)
    .map((prompt) => judgeLanguage(prompt, detection, detect));
  const mostly = (verdict: LanguageVerdict): boolean =>
    (share(judged, (one) => one.verdict === verdict) ?? 0) > 0.5;
  const language = (mostly("expected") ? undefined : named) ?? options.language;
  if (language || !mostly("other")) return language;
  const code = tryLanguageCode(judged.find(({ verdict }) => verdict === "other")?.label ?? "") ?? "de";
  throw new InputError(
    `The prompts of ${path} are not in English, and nothing names their language. Give it with --langs, such as --langs ${code}, or in a "language" field.`,
  );
}

function problemsOf(item: FollowItem, line: number): Problem[] {
  return [
    ...(item.leftOut ?? []).map((message): Problem => ({ line, severity: "left out", message })),
    ...(item.erratum ? [{ line, severity: "erratum", message: item.erratum.note } as const] : []),
    ...doubtsAbout(item).map((message): Problem => ({ line, severity: "doubt", message })),
  ];
}

function withMendedLine(item: FollowItem): FollowItem {
  const { note = "", instructions = item.instructions } = item.erratum ?? {};
  return { ...item, erratum: { note: `${MENDED_LINE} ${note}`.trim(), instructions } };
}

/** Reads a prompt file in IFEval's layout to its end, collecting every problem on the way. */
export async function readPromptFile(path: string, options: ReadingOptions): Promise<PromptFile> {
  const faults = new Map<number, string>();
  const rows = await collect(
    readTable(path, { ...COLUMNS, onMalformed: (line, fault) => faults.set(line, fault) }),
  );
  const translation = await translatedInto(path, rows, languageOfFile(path) ?? options.language);
  const mended = translation ? await mendedRows(path, [...faults.keys()]) : [];
  const language = translation ?? (await languageOfPrompts(path, rows, options));

  const items: FollowItem[] = [];
  const problems: Problem[] = [];
  const firstLines = new Map<string, number>();
  for (const row of [...rows, ...mended]) {
    const { line } = row;
    const wasBroken = faults.delete(line);
    try {
      const read = await readItem(row, { ...options, language }, translation !== undefined);
      const item = wasBroken ? withMendedLine(read) : read;
      const first = firstLines.get(`${item.pack.code} ${item.id}`);
      if (first) throw new InputError(`key ${item.id} was already used on line ${first}`);
      firstLines.set(`${item.pack.code} ${item.id}`, line);
      items.push(item);
      problems.push(...problemsOf(item, line));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.set(line, error.message);
    }
  }
  // With nothing usable, the fault is the user's to mend: a missing pack, for instance.
  const severity = translation && items.length > 0 ? "skipped" : "error";
  for (const [line, message] of faults) problems.push({ line, severity, message });
  if (items.length + problems.length === 0) throw new InputError(`${path} holds no prompts.`);
  return { items, problems: problems.sort((one, other) => one.line - other.line) };
}
