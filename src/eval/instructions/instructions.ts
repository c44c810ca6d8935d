import { z } from "zod";
import { InputError } from "../../errors.js";
import { tryLanguageCode } from "../../language/codes.js";
import type { LanguagePack } from "../../language/pack.js";
import { memoized } from "../../memoized.js";
import { validate } from "../../validation.js";
import type { Checker, Checkers } from "./checks/checker.js";
import { contentCheckers } from "./checks/content.js";
import { diacriticCheckers } from "./checks/diacritics.js";
import { edgeCheckers } from "./checks/edges.js";
import { formatCheckers } from "./checks/format.js";
import { japaneseCheckers } from "./checks/japanese.js";
import { keywordCheckers } from "./checks/keywords.js";
import { languageCheckers } from "./checks/language.js";
import { lengthCheckers } from "./checks/length.js";
import { punctuationCheckers } from "./checks/punctuation.js";
import { scriptCheckers } from "./checks/script.js";
import type { Instruction } from "./items.js";
import { profileOf } from "./profile.js";

/** By kind: an instruction id without its language. */
const CHECKERS: Checkers = {
  ...keywordCheckers,
  ...lengthCheckers,
  ...formatCheckers,
  ...contentCheckers,
  ...edgeCheckers,
  ...languageCheckers,
  ...punctuationCheckers,
  ...diacriticCheckers,
  ...japaneseCheckers,
  ...scriptCheckers,
};

/** Translated sets often keep IFEval's English relations. */
const ENGLISH_RELATIONS = { "less than": "<", "at least": ">=" };

const schemaOf = memoized(
  (checker: Checker): z.ZodType<Record<string, unknown>> => z.strictObject(checker.arguments),
);

/** `ja:keywords:existence` has a language; plain IFEval's `keywords:existence` has none. */
export function parseInstructionId(id: string): { language?: string; kind: string } {
  const parts = id.trim().split(":");
  return {
    language: parts.length > 2 ? parts[0] : undefined,
    kind: parts.slice(parts.length > 2 ? 1 : 0).join(":"),
  };
}

/** Finds an instruction's checker and validates its arguments. The nulls that pad the Hub's copy are dropped. */
export function makeInstruction(
  id: string,
  kwargs: Record<string, unknown>,
  pack: LanguagePack,
  extraCheckers: Checkers = {},
): Instruction {
  const { kind } = parseInstructionId(id);
  const checker = [extraCheckers, CHECKERS].find((checkers) => Object.hasOwn(checkers, kind))?.[kind];
  if (!checker)
    throw new InputError(`unknown instruction "${id}"; docs/reference/instructions.md lists the kinds`);
  const schema = schemaOf(checker);

  const signs = new Map(Object.entries({ ...ENGLISH_RELATIONS, ...profileOf(pack).relations }));
  const given = Object.entries(kwargs)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => {
      const sign = name.endsWith("relation") && signs.get(String(value).normalize().trim().toLowerCase());
      return [name, sign || value];
    });
  const values = validate(schema, Object.fromEntries(given), id);
  return { id, kind, checker, values, specific: checker.specific === true };
}

/** The code of the language that the reply must be in, when an instruction names one. */
export function languageAskedBy(instructions: readonly Instruction[]): string | undefined {
  const asked = instructions.find(({ kind }) => kind === "language:response_language")?.values.language;
  return typeof asked === "string" ? tryLanguageCode(asked) : undefined;
}
