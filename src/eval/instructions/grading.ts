import { unique } from "../../collections.js";
import { tryLanguageCode } from "../../language/codes.js";
import type { LanguageCheck } from "../../language/confusion.js";
import { checkLanguage, languageFault } from "../../language/confusion.js";
import { loadDetector } from "../../language/detection.js";
import { loadMorphemeAnalyser } from "../../language/morphemes.js";
import { PackRegistry } from "../../language/packs.js";
import { contains } from "../../language/patterns.js";
import { copiesPrompt, endsInLoop } from "../../language/repetition.js";
import type { Reply } from "../../models/model.js";
import { splitReasoning } from "../../models/reasoning.js";
import type { Rules } from "../../runs/options.js";
import type { Scored } from "../../runs/records.js";
import { share } from "../../stats/descriptive.js";
import type { CheckContext, Verdict } from "./checks/checker.js";
import { isBlank, strip } from "./checks/python-text.js";
import { languageAskedBy } from "./instructions.js";
import type { FollowItem, Instruction } from "./items.js";
import { profileOf } from "./profile.js";
import { otherRules, RULE_SETS } from "./rule-set.js";

export interface Check {
  id: string;
  kind: string;
  specific: boolean;
  /** Null when the call failed. `gated` is not applied here. */
  strict: boolean | null;
  loose: boolean | null;
  reason?: string;
}

/** The fields that `runFollow` and `scoreFollow` add to an `ItemRecord`. */
export interface FollowFields {
  checks: Check[];
  /** The detected language, when it is confidently not the one asked for. */
  wrongLanguage?: string;
  /** Present when the reply, or a part of it, is in another language. */
  languageCheck?: LanguageCheck;
  /** Why a reply to the built-in suite scores nothing, whatever its checks say. */
  gated?: "wrong language" | "copied prompt" | "looping";
  /** Strict verdicts under the other rule set. */
  otherRules?: (boolean | null)[];
  erratum?: string;
  leftOut?: string[];
}

type Graded = Pick<Reply, "text" | "status">;
type Tools = Pick<CheckContext, "detect" | "packOf" | "morphemes">;

/** The loose reading forgives a first line, a last line and asterisks. */
function looseReadings(text: string): string[] {
  const lines = text.split("\n");
  const trimmed = [lines.slice(1), lines.slice(0, -1), lines.slice(1, -1)].map((kept) =>
    strip(kept.join("\n")),
  );
  const readings = [...trimmed, ...[text, ...trimmed].map((reading) => reading.replaceAll("*", ""))];
  return [...new Set(readings)].filter((reading) => reading !== text && !isBlank(reading));
}

function normalised(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(normalised);
  return typeof value === "string" ? value.normalize() : value;
}

function composedValues(values: Instruction["values"]): Instruction["values"] {
  const composed = { ...values };
  for (const key in values) composed[key] = normalised(values[key]);
  return composed;
}

/** Words that a reply was told to use show nothing of the language that it is in. */
function withoutDictated(text: string, instructions: readonly Instruction[]): string {
  const dictated = instructions.flatMap(({ values }) =>
    [values.start_phrase, values.end_phrase, values.keyword, values.keywords].flat(),
  );
  return dictated.reduce<string>(
    (rest, words) => (typeof words === "string" ? rest.replaceAll(words, " ") : rest),
    text,
  );
}

/** Such a reply would pass "include this word" or "use no commas" by accident. */
function gateOf(
  { prompt }: FollowItem,
  { status, text }: Graded,
  wrongLanguage?: string,
): FollowFields["gated"] {
  if (wrongLanguage) return "wrong language";
  if (copiesPrompt(text, prompt)) return "copied prompt";
  return status === "truncated" && endsInLoop(text) ? "looping" : undefined;
}

export class Grader {
  private constructor(
    private readonly tools: Tools,
    private readonly rules: Rules,
    private readonly builtIn: boolean,
  ) {}

  /** The built-in suite gates replies; other suites are graded under both rule sets. */
  static async open(items: readonly FollowItem[], rules: Rules, builtIn = false): Promise<Grader> {
    const needsMorphemes = items.some(
      ({ pack, instructions }) =>
        pack.scripts.includes("Hiragana") && instructions.some(({ checker }) => checker.usesMorphemes),
    );
    const morphemes = needsMorphemes ? await loadMorphemeAnalyser() : () => [];
    const packs = new Map(items.map(({ pack }) => [pack.code, pack]));
    const registry = await PackRegistry.open();
    for (const code of unique(items.flatMap(({ instructions }) => languageAskedBy(instructions) ?? []))) {
      packs.set(code, packs.get(code) ?? (await registry.getOrDerive(code)));
    }
    const packOf: Tools["packOf"] = (language) => packs.get(tryLanguageCode(language) ?? "");
    return new Grader({ detect: await loadDetector(), packOf, morphemes }, rules, builtIn);
  }

  /** `reply` is undefined when the call failed, and null when a response file holds no text for the prompt. */
  grade(item: FollowItem, reply: Graded | undefined | null): Scored & FollowFields {
    const checks = this.#checks(item, reply, this.rules, true);
    const language = reply ? this.#language(item, splitReasoning(reply.text).text) : undefined;
    const wrongLanguage =
      language && languageFault(language) === "wrong language" ? language.language : undefined;
    const gated = this.builtIn && reply ? gateOf(item, reply, wrongLanguage) : undefined;
    const scored = checks.filter(({ strict }) => strict !== null);
    const instructionLevel = (reading: "strict" | "loose"): number | null =>
      share(scored, (check) => !gated && check[reading] === true);
    const strict = instructionLevel("strict");
    const loose = instructionLevel("loose");
    return {
      score: strict,
      scores: {
        strictInstruction: strict,
        looseInstruction: loose,
        strictPrompt: strict === null ? null : Math.floor(strict),
        loosePrompt: loose === null ? null : Math.floor(loose),
      },
      checks,
      wrongLanguage,
      languageCheck: language && languageFault(language) ? language : undefined,
      gated,
      otherRules: this.builtIn
        ? undefined
        : this.#checks(item, reply, otherRules(this.rules), false).map((check) => check.strict),
      erratum: item.erratum?.note,
      leftOut: item.leftOut?.length ? item.leftOut : undefined,
    };
  }

  #checks(item: FollowItem, reply: Graded | undefined | null, name: Rules, withLoose: boolean): Check[] {
    const rules = RULE_SETS[name];
    const instructions = (rules.errata && item.erratum?.instructions) || item.instructions;
    if (reply === undefined || (reply === null && rules.missingReplyIsNotWrong)) {
      return instructions.map(({ id, kind, specific }) => ({
        id,
        kind,
        specific,
        strict: null,
        loose: null,
      }));
    }
    const answer = rules.reasoningIsNotGraded ? splitReasoning(reply?.text ?? "").text : (reply?.text ?? "");
    const text = rules.normaliseUnicode ? answer.normalize() : answer;
    const unusable =
      reply?.status === "refused" ? "the model refused" : isBlank(text) && "the reply is empty";
    const pack = item.checkedAs ?? item.pack;
    const { detect, packOf, morphemes } = this.tools;
    const context = { pack, profile: profileOf(pack), rules, detect, packOf, morphemes };

    return instructions.map((instruction) => {
      const { id, kind, specific } = instruction;
      if (unusable) return { id, kind, specific, strict: false, loose: false, reason: unusable };
      const values = rules.normaliseUnicode ? composedValues(instruction.values) : instruction.values;
      const check = (reading: string): Verdict => instruction.checker.check(reading, values, context);
      const { passed, reason } = check(text);
      const loose = passed || (withLoose && looseReadings(text).some((reading) => check(reading).passed));
      return { id, kind, specific, strict: passed, loose, reason };
    });
  }

  #language({ pack, instructions, prompt }: FollowItem, text: string): LanguageCheck | undefined {
    // A reply kept to one script is hard to detect, but one with none of the language's scripts is not.
    const inOwnScript = (): boolean => pack.scripts.some((script) => contains(text, `\\p{Script=${script}}`));
    if (instructions.some(({ checker }) => checker.hidesLanguage) && inOwnScript()) return undefined;
    const asked = this.tools.packOf(languageAskedBy(instructions) ?? pack.code) ?? pack;
    return checkLanguage(
      this.builtIn ? withoutDictated(text, instructions) : text,
      { ...asked, prompt },
      this.tools.detect,
    );
  }
}
