import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { groupsOf, itemAt, unique } from "../../collections.js";
import { hashText } from "../../data/text-files.js";
import { InputError } from "../../errors.js";
import { makeInstruction } from "../../eval/instructions/instructions.js";
import { languageName } from "../../language/codes.js";
import { checkLanguage } from "../../language/confusion.js";
import { loadDetector } from "../../language/detection.js";
import { counted } from "../../language/english.js";
import type { PackRegistry } from "../../language/packs.js";
import type { Turn } from "../../models/model.js";
import { canonicalJson } from "../../runs/call.js";
import type { Entry, Expect, UserCase } from "./case.js";
import { userTurns } from "./case.js";
import { throwErrors } from "./case-file.js";
import { codeOfCase, withoutCode } from "./code/case-code.js";
import { codeRefusal } from "./code/code.js";
import type { CaseFile } from "./entries.js";
import type { CasesOptions } from "./options.js";
import { phrasesOf } from "./promptfoo/phrases.js";
import { withoutAssertions } from "./promptfoo/skipping.js";
import { baseType, leavesOf } from "./promptfoo/test-schema.js";
import { essenceOf, wordedExpectations } from "./texts.js";

export type Handling = "kept" | "localised" | "judged" | "skipped";

/** How many checks of one kind are handled in one way. */
export interface CheckCount {
  check: string;
  handling: Handling;
  reason?: string;
  count: number;
}

/** A case in the language that it was written in, with the user's own translations of it. */
export interface CaseGroup {
  source: UserCase;
  twins: UserCase[];
}

export interface CaseSet extends CaseFile {
  groups: CaseGroup[];
  /** Cases that are left out in every language. */
  unfit: { id: string; place: string; reason: string }[];
  /** The language that most cases are in, if they state none and it is not the baseline. */
  writtenIn?: string;
  checks: CheckCount[];
}

export interface CaseSetContext extends Pick<CasesOptions, "allowCode" | "replay"> {
  baseline: string;
  /** Every language of the run, the baseline included. */
  languages: readonly string[];
  registry: PackRegistry;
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

/** Takes a check out of a case in every language, so that English is not held to more than the others. */
function skip(
  { source, twins }: CaseGroup,
  check: string,
  reason: string,
  without: (expect: Expect) => Expect,
): void {
  source.skipped = [...(source.skipped ?? []), { check, reason }];
  for (const one of [source, ...twins]) one.expect = without(one.expect);
}

/** The judge sees the request in English, so it would fail every right reply in another language on these. */
const ON_LANGUAGE =
  /\b(?:(?:is|be|written|reply|replies|responds?|answers?|response|output) (?:(?:only|entirely) )?in English|same language|(?:user|customer)'s language|language of the (?:user|question|customer))\b/i;

/** By letters, by `[Yy]es`, or by a class of English's letters where no digit or address is meant. */
function spellsWords(expression: string): boolean {
  const letters = expression.replace(/\\[pPu]\{[^}]*\}|\\[a-zA-Z]|\[[^\]]*\]|\b[A-Z]{1,4}\b/g, " ");
  return /\p{L}{2}/u.test(letters) || (/\\w|a-z/.test(expression) && !/\\d|0-9|@/.test(expression));
}

const HAS_WORDS = "a regular expression with words cannot be translated";

/** Code that may not run is skipped in every language, also where only a translation names some. */
function skipCode({ source, twins }: CaseGroup, reason: string): void {
  const isInTwin = codeOfCase(source).length === 0 && twins.some((twin) => codeOfCase(twin).length > 0);
  for (const one of [source, ...twins]) Object.assign(one, withoutCode(one, reason));
  if (isInTwin) source.skipped = [...(source.skipped ?? []), { check: "code", reason }];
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

async function skipUnfair(
  group: CaseGroup,
  { languages, registry }: CaseSetContext,
  errors: string[],
): Promise<void> {
  const { source, twins } = group;
  for (const name of wordedExpectations(source.expect)) {
    const lacking = twins.find(
      ({ stated, language }) => languages.includes(language) && !(name in (stated?.expect ?? {})),
    );
    if (lacking)
      skip(group, name, `its words are not given in ${languageName(lacking.language)}`, (expect) => ({
        ...expect,
        [name]: undefined,
      }));
  }
  for (const expression of source.expect.matches?.filter(spellsWords) ?? [])
    skip(group, "matches", HAS_WORDS, (expect) => ({
      ...expect,
      matches: expect.matches?.filter((one) => one !== expression),
    }));
  for (const one of [source, ...twins])
    Object.assign(
      one,
      withoutAssertions(one, (assertion) =>
        baseType(assertion) === "regex" && spellsWords(String(assertion.value)) ? HAS_WORDS : undefined,
      ),
    );
  for (const rubric of source.expect.rubric?.filter((one) => ON_LANGUAGE.test(one)) ?? [])
    skip(group, "rubric", "it is about the reply's language, which is checked without a judge", (expect) => ({
      ...expect,
      rubric: expect.rubric?.filter((one) => one !== rubric),
    }));
  const packs = await Promise.all(languages.map((code) => registry.getOrDerive(code)));
  for (const { kind, ...given } of source.expect.checks ?? []) {
    try {
      const { checker, values } = makeInstruction(kind, given, await registry.getOrDerive(source.language));
      const [obstacle] = packs.flatMap((pack) => {
        const found = checker.obstacle?.(pack, values);
        return found ? `in ${languageName(pack.code)}, ${found}` : [];
      });
      if (obstacle)
        skip(group, kind, obstacle, (expect) => ({
          ...expect,
          checks: expect.checks?.filter((one) => one.kind !== kind),
        }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(`${source.place}: ${error.message}`);
    }
  }
}

function checksOf({ expect, skipped = [] }: UserCase): Omit<CheckCount, "count">[] {
  const { promptfoo, code = [], rubric = [], ...exact } = expect;
  // Beside promptfoo's assertions, the words are only those that they look for.
  const {
    checks = [],
    contains = [],
    lacks = [],
    containsAny = [],
    ...single
  }: Expect = promptfoo ? {} : exact;
  const handled = (check: string, part: Expect) =>
    ({ check, handling: wordedExpectations(part).length > 0 ? "localised" : "kept" }) as const;
  return [
    ...Object.entries(single).flatMap(([name, value]) =>
      value === undefined || (name === "matches" && !single.matches?.length)
        ? []
        : handled(name, { [name]: value }),
    ),
    ...contains.map((text) => handled("contains", { contains: [text] })),
    ...containsAny.map((texts) => handled("containsAny", { contains: texts })),
    ...lacks.map((text) => handled("lacks", { lacks: [text] })),
    ...checks.map((check) => handled(check.kind, { checks: [check] })),
    ...leavesOf(promptfoo?.assert ?? []).map((one) => handled(one.type, { contains: phrasesOf(one) })),
    ...code.map(() => handled("code", {})),
    ...rubric.map(() => ({ check: "rubric", handling: "judged" as const })),
    ...skipped.map((one) => ({ ...one, handling: "skipped" as const })),
  ];
}

export function countChecks(cases: readonly UserCase[]): CheckCount[] {
  const order: Handling[] = ["kept", "localised", "judged", "skipped"];
  return groupsOf(cases.flatMap(checksOf), ({ check, handling, reason }) => [check, handling, reason])
    .map((same) => ({ ...itemAt(same, 0), count: same.length }))
    .sort((first, second) => order.indexOf(first.handling) - order.indexOf(second.handling));
}

/** Taken for the baseline, such cases would all fail its check of the reply's language. */
async function unstatedLanguage(
  entries: readonly Entry[],
  { baseline, registry }: CaseSetContext,
): Promise<string | undefined> {
  const unstated = entries.filter(({ language, unfit }) => !language && !unfit);
  const pack = await registry.getOrDerive(baseline);
  const detect = await loadDetector();
  const found = unstated.map(({ messages = [] }) =>
    checkLanguage(userTurns({ messages }).join("\n"), pack, detect),
  );
  const wrong = found.filter(({ label }) => label === "wrong throughout");
  return groupsOf(wrong, ({ language }) => language).find(({ length }) => length > unstated.length / 2)?.[0]
    ?.language;
}

/** What a case sends, without the letter case, spaces and marks of the user's words. */
function requestOf(userCase: UserCase): unknown {
  const { language, messages, system, template, context, tools, toolResults } = userCase;
  const others = messages.filter(({ role }) => role !== "user");
  return [
    language,
    userTurns(userCase).map(essenceOf),
    others,
    system,
    template,
    context,
    tools,
    toolResults,
  ];
}

/** Copies are one case, with the tags of all. Cases that send the same and expect something else are one cluster. */
function withoutCopies(groups: readonly CaseGroup[]): CaseGroup[] {
  const versionsOf = ({ source, twins }: CaseGroup): UserCase[] => [source, ...twins];
  const contentOf = (group: CaseGroup): string =>
    canonicalJson(
      versionsOf(group).map((one) => [
        requestOf(one),
        one.expect,
        one.phrasings,
        one.skipped,
        one.unfit ?? one.dropped,
      ]),
    );
  const kept = new Set<CaseGroup>();
  for (const alike of groupsOf(groups, ({ source }) => hashText(canonicalJson(requestOf(source))))) {
    const distinct = alike.length > 1 ? groupsOf(alike, contentOf) : [alike];
    const { id, cluster = id } = itemAt(alike, 0).source;
    for (const copies of distinct) {
      const first = itemAt(copies, 0);
      const tags = unique(copies.flatMap(({ source }) => source.tags ?? []));
      kept.add(first);
      for (const version of versionsOf(first)) {
        if (copies.length > 1 && tags.length > 0) version.tags = tags;
        if (distinct.length > 1) version.cluster ??= cluster;
      }
    }
  }
  return groups.filter((group) => kept.has(group));
}

/** True when a case had checks, and none of them is made. */
export function isAllSkipped(userCase: UserCase): boolean {
  return (
    Boolean(userCase.skipped?.length) && checksOf(userCase).every(({ handling }) => handling === "skipped")
  );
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

function withAllSkipped(one: UserCase): UserCase {
  return {
    ...one,
    expect: {},
    skipped: checksOf(one).map(({ check, reason = "its case is left out" }) => ({ check, reason })),
  };
}
