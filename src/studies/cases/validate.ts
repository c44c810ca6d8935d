import { existsSync } from "node:fs";
import { groupBy, groupsOf, unique } from "../../collections.js";
import { readTable } from "../../data/tables.js";
import { languageName, variantCode } from "../../language/codes.js";
import { counted, listed } from "../../language/english.js";
import { PackRegistry } from "../../language/packs.js";
import { checkOptions } from "../../options/check.js";
import { readCaseFile } from "./case-file.js";
import type { CaseSet } from "./case-set.js";
import { groupCases } from "./case-set.js";
import { caseTableShape } from "./case-table.js";
import { isAnswerHeading } from "./columns.js";
import type { ValidateCasesOptions } from "./options.js";
import { VALIDATE_CASES_OPTIONS } from "./options.js";
import { describeProblems } from "./translations/problems.js";
import { savedLanguages, Translations } from "./translations/translations.js";
import { phrasingProblems, wordedVersions } from "./wordings.js";

/** What an audit would make of a file of cases. */
export interface CasesOverview extends Pick<CaseSet, "unfit" | "checks" | "notes" | "prompts"> {
  cases: number;
  /** How many of them the file gives in each language. */
  languages: Record<string, number>;
  /** Every file that it reads. */
  files: string[];
  /** The translations that are stale or damaged, and what to do about them. */
  problems: string[];
}

/**
 * Reads a file of cases as an audit would, and makes no call. It throws an `InputError` that lists every
 * faulty line. The command is `langgap data validate`.
 */
export async function validateCases(
  path: string,
  options: ValidateCasesOptions = {},
): Promise<CasesOverview> {
  checkOptions(VALIDATE_CASES_OPTIONS, options);
  const file = await readCaseFile(path, options);
  const stated = file.entries.flatMap(({ language }) => language ?? []);
  const saved = savedLanguages({ ...options, cases: path });
  const languages = unique(["en", ...(options.langs ?? [...stated, ...saved]).map(variantCode)]);
  const registry = await PackRegistry.open(options.packs);
  const { groups, unfit, checks, notes, prompts, writtenIn, paths } = await groupCases(path, file, {
    baseline: "en",
    languages,
    registry,
    allowCode: options.allowCode,
  });
  const translations: Translations[] = [];
  for (const language of languages)
    translations.push(
      await Translations.open(groups, language, { ...options, cases: path, terms: [], registry }),
    );
  const translated = wordedVersions({ groups, translations });
  const versions = groupBy(
    groups.flatMap(({ source, twins }) => [source, ...twins]),
    ({ language }) => language,
  );
  const ids = [...groups.map(({ source }) => source), ...unfit].map(({ id }) => id);
  return {
    cases: unique(ids.map((id) => (prompts ? id.replace(/ \(prompt \d+\)$/, "") : id))).length,
    languages: Object.fromEntries([...versions].map(([language, { length }]) => [language, length])),
    files: [...paths, ...translations.map((one) => one.path).filter(existsSync)],
    problems: describeProblems([...translated, ...phrasingProblems(translated)], Number.POSITIVE_INFINITY),
    prompts,
    checks,
    unfit,
    notes: writtenIn
      ? [
          ...notes,
          `The cases seem to be in ${languageName(writtenIn)}, so audit them with --baseline ${writtenIn}.`,
        ]
      : notes,
  };
}

/** Only IFEval's layout has `instruction_id_list`, whatever else a damaged line lacks. */
export async function holdsCases(path: string): Promise<boolean> {
  if (/\.(?:ya?ml|[cm]?[jt]s|py)$/i.test(path)) return true;
  const names = new Set<string>();
  let rows = 0;
  for await (const { values } of readTable(path, {
    ...caseTableShape(),
    optional: ["instruction_id_list", "kwargs"],
    onMalformed: () => {},
  })) {
    for (const name of Object.keys(values)) names.add(name);
    if (++rows >= 20) break;
  }
  return (
    !names.has("instruction_id_list") &&
    !names.has("kwargs") &&
    (!names.has("prompt") || names.has("completion") || [...names].some(isAnswerHeading))
  );
}

export function describeCases({
  cases,
  prompts = 1,
  languages,
  checks,
  unfit,
  notes,
  files,
  problems,
}: CasesOverview): string {
  const under = prompts > 1 ? `, each under ${prompts} prompts` : "";
  const given =
    Object.keys(languages).length > 1
      ? `: ${listed(Object.entries(languages).map(([code, count]) => `${count} in ${languageName(code)}`))}`
      : "";
  const handled = [...groupBy(checks, ({ handling }) => handling)].flatMap(([handling, some]) =>
    handling === "skipped"
      ? some.map(({ check, count, reason }) => `  skipped: ${check} (${count}), since ${reason}`)
      : `  ${handling}: ${some.map(({ check, count }) => `${check} (${count})`).join(", ")}`,
  );
  const leftOut = groupsOf(unfit, ({ reason }) => reason).map(
    (same) =>
      `${same[0]?.place}: ${same.length > 1 ? `this and ${same.length - 1} more are` : "this case is"} left out, since ${same[0]?.reason}.`,
  );
  const heading =
    checks.length > 0
      ? "Every reply's language is checked, and:"
      : "They expect nothing, so only each reply's language is checked.";
  const isAnyLeft = Object.keys(languages).length > 0;
  return [
    `${counted(cases, "case")}${under}${given}.`,
    isAnyLeft ? heading : "None can be audited.",
    ...handled,
    ...leftOut,
    ...notes,
    ...(files.length > 1 ? ["It reads these files:", ...files.map((file) => `  ${file}`)] : []),
    ...problems,
  ].join("\n");
}
