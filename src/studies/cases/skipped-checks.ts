import { InputError } from "../../errors.js";
import { makeInstruction } from "../../eval/instructions/instructions.js";
import { languageName } from "../../language/codes.js";
import type { CaseGroup, Expect } from "./case.js";
import { codeOfCase, withoutCode } from "./code/case-code.js";
import type { CaseSetContext } from "./entries.js";
import { withoutAssertions } from "./promptfoo/skipping.js";
import { baseType } from "./promptfoo/test-schema.js";
import { wordedExpectations } from "./texts.js";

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
export function skipCode({ source, twins }: CaseGroup, reason: string): void {
  const isInTwin = codeOfCase(source).length === 0 && twins.some((twin) => codeOfCase(twin).length > 0);
  for (const one of [source, ...twins]) Object.assign(one, withoutCode(one, reason));
  if (isInTwin) source.skipped = [...(source.skipped ?? []), { check: "code", reason }];
}

export async function skipUnfair(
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
  if (!source.expect.checks) return;
  const packs = await Promise.all(languages.map((code) => registry.getOrDerive(code)));
  for (const { kind, ...given } of source.expect.checks) {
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
