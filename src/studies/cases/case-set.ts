import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { groupsOf, itemAt, unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import { checkLanguage } from "../../language/confusion.js";
import { loadDetector } from "../../language/detection.js";
import { counted } from "../../language/english.js";
import type { Turn } from "../../models/model.js";
import type { CaseGroup, Entry, UserCase } from "./case.js";
import { userTurns } from "./case.js";
import { throwErrors } from "./case-file.js";
import { type CheckCount, countChecks, withAllSkipped } from "./check-counts.js";
import { codeOfCase } from "./code/case-code.js";
import { codeRefusal } from "./code/code.js";
import { withoutCopies } from "./copies.js";
import type { CaseFile, CaseSetContext } from "./entries.js";
import { skipCode, skipUnfair } from "./skipped-checks.js";

export interface CaseSet extends CaseFile {
  groups: CaseGroup[];
  /** Cases that are left out in every language. */
  unfit: { id: string; place: string; reason: string }[];
  /** The language that most cases are in, if they state none and it is not the baseline. */
  writtenIn?: string;
  checks: CheckCount[];
}

/** A translation takes from its source whatever it leaves out, a system message among its messages too. */
export function asTwinOf(source: UserCase, entry: Partial<Entry>, language: string): UserCase {
  const given = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
  const { messages = source.messages } = entry;
  const isSystem = ({ role }: Turn): boolean => role === "system";
  const system = messages.length === 0 || messages.some(isSystem) ? [] : source.messages.filter(isSystem);
  return {
    ...source,
    ...given,
    language,
    // Its source's are in another language.
    phrasings: entry.phrasings,
    messages: [...system, ...messages],
    expect: { ...source.expect, ...entry.expect },
  };
}

/** A translation with fewer turns than its source is another test. */
export function turnsFault(source: UserCase, twin: UserCase): string | undefined {
  const expected = userTurns(source).length;
  const given = userTurns(twin).length;
  return twin.messages.length > 0 && expected !== given
    ? `${twin.place}: ${twin.id} has ${counted(expected, "turn")} of the user's, and this translation has ${given}`
    : undefined;
}

function faultsOf({ messages, tools, expect }: UserCase): string[] {
  const offered = tools?.map(({ name }) => name) ?? [];
  const unknown =
    offered.length > 0
      ? (expect.tool ?? []).flatMap(({ name }) => (name && !offered.includes(name) ? name : []))
      : [];
  return [
    messages.length === 0 && "a case needs an input, or messages",
    messages.at(-1)?.role === "assistant" && "the messages must end with the user's turn, or a tool's result",
    messages.some(({ role }) => role === "tool") &&
      offered.length === 0 &&
      "a case that holds a tool's result must list its tools",
    ...unknown.map((name) => `the expected tool ${name} is not among the tools: ${offered.join(", ")}`),
  ].filter((fault) => typeof fault === "string");
}

/** The files of the cases' code, which lie relative to the file of cases. */
function codePaths(path: string, groups: readonly CaseGroup[], errors: string[]): string[] {
  const places = new Map<string, string>();
  for (const one of groups.flatMap(({ source, twins }) => [source, ...twins]))
    for (const { file } of codeOfCase(one))
      if (file) places.set(isAbsolute(file) ? file : join(dirname(path), file), one.place);
  for (const [file, place] of places)
    if (!existsSync(file)) errors.push(`${place}: there is no file ${file}`);
  return [...places.keys()];
}

/** Taken for the baseline, such cases would all fail its check of the reply's language. */
async function unstatedLanguage(
  entries: readonly Entry[],
  { baseline, registry }: CaseSetContext,
): Promise<string | undefined> {
  const unstated = entries.filter(({ language, unfit }) => !language && !unfit);
  const pack = await registry.getOrDerive(baseline);
  const detect = await loadDetector();
  const half = unstated.length / 2;
  const wrong = new Map<string | undefined, number>();
  let others = 0;
  for (const { messages = [] } of unstated) {
    const { label, language } = checkLanguage(userTurns({ messages }).join("\n"), pack, detect);
    if (label === "wrong throughout") wrong.set(language, (wrong.get(language) ?? 0) + 1);
    else if (++others >= half) return undefined;
  }
  return [...wrong].find(([, count]) => count > half)?.[0];
}

/** Joins the cases of a file that share an id, and decides what becomes of each check. */
export async function groupCases(path: string, file: CaseFile, options: CaseSetContext): Promise<CaseSet> {
  const { entries } = file;
  if (entries.length === 0) throw new InputError(`${path} holds no cases. ${file.notes.join(" ")}`.trim());
  const errors: string[] = [];
  const stated = groupsOf(entries, ({ id }) => id).map((same): CaseGroup => {
    const languageOf = ({ language = options.baseline }: Entry): string => language;
    const first = same.find((entry) => languageOf(entry) === options.baseline) ?? itemAt(same, 0);
    for (const [one, other] of groupsOf(same, languageOf))
      if (one && other)
        errors.push(`${other.place}: the id ${one.id} is also at ${one.place}, in the same language`);
    const source = {
      ...first,
      language: languageOf(first),
      messages: first.messages ?? [],
      expect: first.expect ?? {},
    };
    const twins = same
      .filter((entry) => entry !== first)
      .map((entry) => {
        // The file's defaults came with the source, which may have replaced them.
        const { stated: given = entry, place, messages = [] } = entry;
        const tags = source.tags ?? entry.tags;
        return asTwinOf(source, { ...given, stated: given, place, messages, tags }, languageOf(entry));
      });
    errors.push(...twins.flatMap((twin) => (twin.dropped ? [] : (turnsFault(source, twin) ?? []))));
    for (const twin of twins.filter((one) => one.followUps === source.followUps && source.followUps?.length))
      errors.push(`${twin.place}: a translation of ${twin.id} needs its followUps too`);
    for (const one of [source, ...twins])
      if (!one.unfit && !one.dropped) errors.push(...faultsOf(one).map((fault) => `${one.place}: ${fault}`));
    return { source, twins };
  });
  const refusal = codeRefusal(options);
  for (const group of stated) {
    if (refusal) skipCode(group, refusal);
    await skipUnfair(group, options, errors);
  }
  const paths = unique([...file.paths, ...codePaths(path, stated, errors)]);
  throwErrors(errors);
  const groups = withoutCopies(stated);
  const copies = stated.length - groups.length;
  const reasonOf = ({ source }: CaseGroup): string | undefined => source.unfit ?? source.dropped;
  return {
    ...file,
    paths,
    notes: [
      ...file.notes,
      ...(copies > 0
        ? [`${counted(copies, "case is a copy", "cases are copies")} of another, and not counted again.`]
        : []),
    ],
    writtenIn: await unstatedLanguage(entries, options),
    groups: groups.filter((group) => !reasonOf(group)),
    unfit: groups.flatMap((group) => {
      const reason = reasonOf(group);
      return reason ? [{ id: group.source.id, place: group.source.place, reason }] : [];
    }),
    checks: countChecks(
      groups.map((group) => (reasonOf(group) ? withAllSkipped(group.source) : group.source)),
    ),
  };
}
