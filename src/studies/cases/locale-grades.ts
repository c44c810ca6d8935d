/** What every reply is held to, whatever its case expects: its language, its form of address and its amounts. */
import type { AddressUsed, FormOfAddress } from "../../language/address.js";
import { addressIn } from "../../language/address.js";
import { AmountReader } from "../../language/amounts.js";
import { languageCode, tryLanguageCode } from "../../language/codes.js";
import type { ExpectedLanguage, LanguageCheck } from "../../language/confusion.js";
import { checkLanguage, describeCheck, languageFault, lineScore } from "../../language/confusion.js";
import { misreadDate } from "../../language/dates.js";
import type { Detector } from "../../language/detection.js";
import type { LanguagePack } from "../../language/pack.js";
import type { PackRegistry } from "../../language/packs.js";
import { languagesNamedIn } from "../../language/requested.js";
import { packForReply } from "../../language/user-language.js";
import type { Cause } from "../../scorecard/causes.js";
import type { Expect, PosedCase, UserCase } from "./case.js";
import { userTurns } from "./case.js";
import type { Locales } from "./entries.js";
import type { CaseGrade } from "./text-grades.js";
import { graded } from "./text-grades.js";

/** What a team has settled for all its cases. */
export interface HouseStyle {
  locales?: Locales;
  /** The glossary's terms and their translations. */
  terms?: readonly string[];
}

/** What a record says of its reply's language, besides its grades. */
export interface LocaleFields {
  driftTurn?: number;
  /** The reply has text, but too little to tell its language. */
  isUndetermined?: boolean;
  address?: FormOfAddress[];
  /** A date that the language's readers would take for another day. */
  misreadDate?: string;
}

/** A language's own setting wins over that of the language which it is a region of. */
export function addressFor(locales: Locales | undefined, language: string): FormOfAddress | undefined {
  return (locales?.[language] ?? locales?.[languageCode(language)])?.address;
}

/** What the model was given besides the user's words. */
function deployedText({
  system,
  template,
  messages,
  context = [],
  tools,
  toolResults = {},
}: UserCase): string {
  const results = Object.values(toolResults).map((one) =>
    typeof one === "string" ? one : JSON.stringify(one),
  );
  const others = messages.filter(({ role }) => role !== "user").map(({ content }) => content);
  return [system, template, ...others, ...context, JSON.stringify(tools), ...results].join("\n");
}

function wordsExpected({ equals = [], label, contains = [], containsAny = [] }: Expect): string[] {
  return equals.concat(label ?? [], contains, ...containsAny);
}

function causeOf(check: LanguageCheck): Cause {
  return check.label === "wrong variant" ? check.label : (languageFault(check) ?? "wrong language");
}

function languageGrade(checks: readonly LanguageCheck[]): { grade?: CaseGrade; driftTurn?: number } {
  const turn = checks.findIndex((check) => languageFault(check));
  const check = checks[turn];
  if (!check) {
    const isTold = checks.some(({ label }) => label !== "undetermined");
    return { grade: isTold ? graded("language", undefined, "in the user's language") : undefined };
  }
  const drifts = lineScore(check) === 0 && checks.slice(0, turn).some((earlier) => lineScore(earlier) === 1);
  const reason = (checks.length > 1 ? `at turn ${turn + 1}, ` : "") + describeCheck(check);
  return {
    grade: graded("language", { cause: drifts ? "drift" : causeOf(check), reason }),
    driftTurn: drifts ? turn + 1 : undefined,
  };
}

/** A reply that addresses no one gets no grade. */
function addressGrade(used: AddressUsed, wanted: FormOfAddress | undefined): CaseGrade | undefined {
  if (!wanted || Object.keys(used).length === 0) return undefined;
  const other = wanted === "formal" ? "informal" : "formal";
  const reason = `has the ${other} “${used[other]}”, and ${wanted} address is wanted`;
  return graded("address", other in used && { cause: "wrong address", reason }, wanted);
}

export class LocaleGrader {
  constructor(
    private readonly registry: PackRegistry,
    private readonly detect: Detector,
    private readonly style: HouseStyle,
  ) {}

  /** `texts` has what the assistant said after each of the user's turns. */
  async grade(
    texts: readonly string[],
    posed: PosedCase,
  ): Promise<{ grades: CaseGrade[]; fields: LocaleFields }> {
    const { target, source } = posed;
    const said = userTurns(target).join("\n");
    const given = deployedText(target);
    const reply = texts.join("\n");
    const pack = await packForReply(this.registry, target.language, said);
    const isOrdered = target.expect.checks?.some(({ kind }) => kind.endsWith("response_language"));
    const expected = this.#expectedLanguage(posed, pack, given);
    const checks = isOrdered ? [] : texts.map((text) => checkLanguage(text, expected, this.detect));
    const { grade: language, driftTurn } = languageGrade(checks);
    // The words of another language may look like a form of address.
    const address = language?.score === 0 ? {} : addressIn(reply, pack);
    const forms = Object.keys(address) as FormOfAddress[];
    const currency = AmountReader.of(await this.registry.getOrDerive(source.language), pack).changedCurrency(
      reply,
      `${given}\n${expected.prompt}`,
    );
    const grades = [
      language,
      addressGrade(address, addressFor(this.style.locales, target.language)),
      currency ? graded("currency", { cause: "changed currency", reason: currency }) : undefined,
    ];
    const dated = [
      { text: given, language: source.language },
      { text: said, language: target.language },
    ];
    return {
      grades: grades.filter((grade) => grade !== undefined),
      fields: {
        driftTurn,
        isUndetermined: (!language && !isOrdered && reply.trim() !== "") || undefined,
        address: forms.length > 0 ? forms : undefined,
        misreadDate: misreadDate(reply, target.language, dated),
      },
    };
  }

  #expectedLanguage({ target, source }: PosedCase, pack: LanguagePack, given: string): ExpectedLanguage {
    const expectedWords = [...wordsExpected(source.expect), ...wordsExpected(target.expect)];
    const named = languagesNamedIn(userTurns(source).join("\n"), tryLanguageCode(source.language) ?? "en");
    const { code, scripts, detection, neighbours, commonWords } = pack;
    return {
      code,
      scripts,
      detection,
      neighbours,
      commonWords,
      // Words that are expected are right in whatever language they are.
      prompt: [...userTurns(target), ...expectedWords].join("\n"),
      given,
      terms: this.style.terms,
      alsoAllowed: named.filter((one) => !detection.labels.includes(one)),
    };
  }
}
