import { faultsALine, linesHolding } from "../../analysis/faulty-spans.js";
import { AmountReader } from "../../language/amounts.js";
import type { AnswerWording } from "../../language/answers/wording.js";
import { answerWordingFor, soundsLikeRefusal } from "../../language/answers/wording.js";
import { tryLanguageCode, variantOrName } from "../../language/codes.js";
import type { LanguageCheck } from "../../language/confusion.js";
import { checkLanguage, languageFault, lineScore } from "../../language/confusion.js";
import { type Detector, loadDetector } from "../../language/detection.js";
import { foreignCharacters } from "../../language/han.js";
import type { PackRegistry } from "../../language/packs.js";
import { matches } from "../../language/patterns.js";
import { proseLines } from "../../language/prose.js";
import { endsInLoop } from "../../language/repetition.js";
import { asksForTranslation, languageOrderedIn, languagesNamedIn } from "../../language/requested.js";
import { packForReply, UserLanguages } from "../../language/user-language.js";
import type { GivenRecord } from "../../runs/records.js";
import type { LoggedReply } from "./exchange.js";
import { plainRecord, type ScanFields, UNKNOWN_LANGUAGE } from "./plain-record.js";

/** What came before a reply. */
interface Context {
  /** The user's own words in each turn. */
  turns: string[];
  /** The language as the log spells it, if it does. */
  stated: string;
  system: string;
  /** The system message, the tools' results and the templates around the user's words. */
  given: string;
}

type Checker = (text: string) => LanguageCheck;

/** Of a reply that is known to have one. Its check names only the first. */
function wrongLinesIn(reply: string, check: Checker): string[] {
  const lines = proseLines(reply).filter((line) => line.trim());
  return lines.length === 1 ? lines : lines.filter((line) => faultsALine(check(line)));
}

/** Finds what is wrong with logged replies, under the corrected rules. */
export class ReplyInspector {
  readonly #wordings = new Map<string, AnswerWording>();

  private constructor(
    private readonly registry: PackRegistry,
    private readonly detect: Detector,
    private readonly users: UserLanguages,
    private readonly terms: readonly string[],
  ) {}

  static async open(registry: PackRegistry, terms: readonly string[]): Promise<ReplyInspector> {
    const detect = await loadDetector();
    return new ReplyInspector(registry, detect, await UserLanguages.open(registry, detect), terms);
  }

  async inspect(logged: LoggedReply): Promise<GivenRecord & ScanFields> {
    const context = this.#contextOf(logged);
    const { turns, system } = context;
    const stated = logged.language ? variantOrName(logged.language) : undefined;
    const userLanguage = stated ?? this.users.languageOf(turns);
    const ordered =
      languageOrderedIn(turns.at(-1) ?? "") ??
      languageOrderedIn(matches(system, "(?:always|only)[^.\\n]*", "i").join("\n"));
    const language = ordered && ordered !== tryLanguageCode(userLanguage ?? "") ? ordered : userLanguage;
    const record = plainRecord(logged, language ?? UNKNOWN_LANGUAGE);
    const { response, status } = record;
    if (typeof response !== "string") return record;

    const checkLanguageOf: Checker = language
      ? await this.#languageChecker(language, context, Boolean(ordered))
      : () => ({ label: "undetermined" });
    const check = checkLanguageOf(response);
    const changesCurrency = await this.#currencyChecker(language ?? "en", context);
    const hasChangedCurrency = changesCurrency(response);
    const line = lineScore(check);
    const flags = [
      languageFault(check),
      status !== "refused" &&
        soundsLikeRefusal(response, await this.#wordingOf(language ?? "en")) &&
        "refused",
      hasChangedCurrency && "changed currency",
      // A log seldom says that a reply was cut off.
      response.length > 200 && endsInLoop(response) && "looping",
    ].filter((flag) => typeof flag === "string");
    const faulty = [
      ...(faultsALine(check) ? wrongLinesIn(response, checkLanguageOf) : []),
      ...(hasChangedCurrency ? response.split("\n").filter(changesCurrency) : []),
    ];
    return Object.assign(record, {
      score: line ?? null,
      scores:
        line === undefined ? {} : { line, ...(line === 1 && { word: Number(check.label === "clean") }) },
      languageCheck: check,
      faultyLines: faulty.length > 0 ? linesHolding(response, faulty) : undefined,
      flags: flags.length > 0 ? flags : undefined,
    });
  }

  #contextOf({ history, language = "" }: LoggedReply): Context {
    const said = (role: string): string[] =>
      history.filter((one) => one.role === role).map(({ content }) => content.normalize());
    const turns = said("user").map((turn) => this.users.unwrap(turn));
    return {
      turns: turns.map((turn) => turn.said),
      stated: language,
      system: said("system").join("\n"),
      given: [...said("system"), ...said("tool"), ...turns.map(({ wrapping }) => wrapping)].join("\n"),
    };
  }

  async #languageChecker(
    language: string,
    { turns, given, stated }: Context,
    isOrdered: boolean,
  ): Promise<Checker> {
    const latest = turns.at(-1) ?? "";
    const recent = turns.slice(-2).join("\n");
    const pack = await packForReply(this.registry, language, recent);
    const named = isOrdered ? [] : languagesNamedIn(recent, pack.code);
    const quoted = asksForTranslation(latest) ? this.users.languagesIn(latest) : [];
    const alsoAllowed = [...named, ...quoted].filter((label) => !pack.detection.labels.includes(label));
    // "Chinese" is either script, until the log or the user's own characters say which.
    const isEitherScript =
      language === "zh" && !/hans/i.test(stated) && foreignCharacters(recent, "Hant").length === 0;
    if (isEitherScript) alsoAllowed.push("zh-Hant");
    const { code, scripts, detection, neighbours, commonWords } = pack;
    const prompt = turns.join("\n");
    const expected = {
      code,
      scripts,
      detection,
      neighbours,
      commonWords,
      prompt,
      given,
      terms: this.terms,
      alsoAllowed,
    };
    return (text) => checkLanguage(text.normalize(), expected, this.detect);
  }

  async #currencyChecker(language: string, { turns, given }: Context): Promise<(text: string) => boolean> {
    if (!/\p{Nd}/u.test(given)) return () => false;
    const reader = AmountReader.of(await this.registry.get("en"), await this.registry.getOrDerive(language));
    return (text) => reader.changedCurrency(text, [given, ...turns].join("\n")) !== undefined;
  }

  async #wordingOf(language: string): Promise<AnswerWording> {
    const wording = this.#wordings.get(language) ?? (await answerWordingFor(this.registry, language));
    this.#wordings.set(language, wording);
    return wording;
  }
}
