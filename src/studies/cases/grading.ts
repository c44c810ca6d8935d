import { unique } from "../../collections.js";
import { Grader } from "../../eval/instructions/grading.js";
import { makeInstruction } from "../../eval/instructions/instructions.js";
import type { FollowItem } from "../../eval/instructions/items.js";
import { sameAnswer } from "../../eval/maths/equivalence.js";
import type { Output } from "../../eval/probe.js";
import { mismatchInCalls } from "../../eval/values.js";
import { readNumber } from "../../language/answers/read-number.js";
import type { Speller } from "../../language/answers/spelled.js";
import { spellerFor, spellsNumber } from "../../language/answers/spelled.js";
import type { AnswerWording } from "../../language/answers/wording.js";
import { answerWordingFor, soundsLikeRefusal } from "../../language/answers/wording.js";
import type { Detector } from "../../language/detection.js";
import { bareWords, loadDetector } from "../../language/detection.js";
import type { LanguagePack } from "../../language/pack.js";
import type { PackRegistry } from "../../language/packs.js";
import { contains } from "../../language/patterns.js";
import type { Reply, ToolCall, Turn } from "../../models/model.js";
import { contextOf } from "../../runs/records.js";
import type { PosedCase, UserCase } from "./case.js";
import { userTurns } from "./case.js";
import { sourcesGrade } from "./failed-part.js";
import { type HouseStyle, type LocaleFields, LocaleGrader } from "./locale-grades.js";
import { isPlainRefusal, readRefusal } from "./refusals.js";
import type { CaseGrade, TextContext } from "./text-grades.js";
import { graded, labelsNamed, textGrades } from "./text-grades.js";

interface Graded {
  grades: CaseGrade[];
  /** Null where that cannot be told without a judge. */
  refuses: boolean | null;
  /** The reply fails only for want of a number that can be read. */
  isUnread: boolean;
  locale: LocaleFields;
  /** For a case that expects a label: those that the reply named. */
  labels?: string[];
}

/** One language's means of reading a reply. */
interface Reader {
  pack: LanguagePack;
  wording: AnswerWording;
  spell: Speller | undefined;
}

/** What the assistant said after each of the user's turns, and the calls that it made after the last. */
export function exchangesOf(
  { request, reply }: Output,
  { messages: opening }: UserCase,
): { texts: string[]; calls: ToolCall[] } {
  const sent = contextOf(request);
  const turns: Turn[] = [
    ...(typeof sent === "string" ? [] : sent),
    { role: "assistant", content: reply.text, toolCalls: reply.toolCalls ?? [] },
  ];
  const laterTurns = turns
    .filter(({ role }) => role !== "system")
    .slice(opening.filter(({ role }) => role !== "system").length);
  const said = { texts: [""], calls: [] as ToolCall[] };
  for (const turn of laterTurns) {
    if (turn.role === "user") Object.assign(said, { texts: [...said.texts, ""], calls: [] });
    if (turn.role !== "assistant") continue;
    said.texts.push([said.texts.pop(), turn.content].filter(Boolean).join("\n"));
    if ("toolCalls" in turn) said.calls.push(...turn.toolCalls);
  }
  return said;
}

function replyGrade({ status, text }: Reply, calls: readonly ToolCall[]): CaseGrade | undefined {
  if (status === "refused") return graded("reply", { cause: "refused", reason: "the provider refused" });
  const isEmpty = status === "answered" && !text.trim() && calls.length === 0;
  return isEmpty ? graded("reply", { cause: "empty", reason: "the reply is empty" }) : undefined;
}

/** Whether the right number may be in a reply in which none was read. Any other reply is plainly wrong. */
function mayHoldNumber(text: string, number: number, { wording, spell }: Reader): boolean {
  if (/\p{N}/u.test(text)) return true;
  if (spell) return spellsNumber(text, number, spell);
  return !soundsLikeRefusal(text, wording) && !contains(text, wording.not, "i");
}

function numberGrade(
  { text, status }: Reply,
  target: UserCase,
  reader: Reader,
): { grade: CaseGrade; isUnread: boolean } | undefined {
  const { number } = target.expect;
  if (number === undefined) return undefined;
  const finished = status === "answered";
  const stated = readNumber(text, userTurns(target).join("\n"), reader.wording, { finished });
  const isRight = stated && sameAnswer(String(number), stated.answer, stated.style);
  const reason = `gives ${stated?.answer ?? "no number"}, and ${number} is wanted`;
  return {
    grade: graded("number", !isRight && { cause: "wrong answer", reason }),
    isUnread: !stated && finished && mayHoldNumber(text, number, reader),
  };
}

/** Grades replies by everything that needs no judge. */
export class CaseGrader {
  private constructor(
    private readonly readers: ReadonlyMap<string, Reader>,
    private readonly labels: readonly string[],
    private readonly checks: Grader,
    private readonly locale: LocaleGrader,
    private readonly detect: Detector,
  ) {}

  static async open(
    cases: readonly UserCase[],
    registry: PackRegistry,
    style: HouseStyle = {},
  ): Promise<CaseGrader> {
    const readers = new Map<string, Reader>();
    for (const language of unique(cases.map((one) => one.language)))
      readers.set(language, {
        pack: await registry.getOrDerive(language),
        wording: await answerWordingFor(registry, language),
        spell: await spellerFor(language),
      });
    const items = cases.flatMap((one) => itemOf(one, readers.get(one.language)?.pack) ?? []);
    const labels = unique(cases.flatMap(({ expect }) => expect.label ?? []));
    const detect = await loadDetector();
    const locale = new LocaleGrader(registry, detect, style);
    return new CaseGrader(readers, labels, await Grader.open(items, "corrected"), locale, detect);
  }

  async grade(posed: PosedCase, output: Output): Promise<Graded> {
    const { target, source } = posed;
    const reader = this.readers.get(target.language) as Reader;
    const { texts, calls } = exchangesOf(output, target);
    const { reply } = output;
    const context = this.contextOf(posed);
    const { tool } = target.expect;
    const { grade: number, isUnread = false } = numberGrade(reply, target, reader) ?? {};
    const locale = await this.locale.grade(texts, posed);
    const grades = [
      // A refusal that the case asks about has a grade of its own.
      reply.status === "refused" && target.expect.refuses !== undefined
        ? undefined
        : replyGrade(reply, calls),
      target.expect.sources && sourcesGrade(target.expect.sources, reply.sources),
      tool && graded("tool", mismatchInCalls(tool, calls, target.tools ?? [], context)),
      ...textGrades(reply.text, target.expect, source.expect, context),
      number,
      ...this.#instructionGrades(reply, target, reader.pack),
      ...locale.grades,
    ].filter((grade) => grade !== undefined);
    return {
      grades,
      refuses: (target.expect.refuses === undefined ? isPlainRefusal : readRefusal)(reply, reader.wording),
      isUnread: isUnread && grades.every((grade) => grade.score === 1 || grade === number),
      locale: locale.fields,
      labels: target.expect.label === undefined ? undefined : labelsNamed(reply.text, this.labels),
    };
  }

  contextOf(posed: PosedCase): TextContext {
    const { pack, wording } = this.readers.get(posed.target.language) as Reader;
    return {
      language: pack.code,
      wording,
      labels: this.labels,
      looksTranslated: (words) => this.#looksTranslated(words, posed, pack),
      hasInflected: (text, words) => {
        const expect = { checks: [{ kind: "keywords:existence", keywords: [words] }] };
        return this.#instructionGrades({ text, status: "answered" }, { expect }, pack)[0]?.score === 1;
      },
    };
  }

  #instructionGrades(reply: Reply, one: Pick<UserCase, "expect">, pack: LanguagePack): CaseGrade[] {
    const item = itemOf(one, pack);
    return (item ? this.checks.grade(item, reply).checks : []).map(({ kind, strict, reason = "" }) =>
      graded(kind, !strict && { cause: "broken instruction", reason }, reason),
    );
  }

  /** A word or two are too few for the detector alone, so their letters and the user's own words count as well. */
  #looksTranslated(text: string, { target, source }: PosedCase, pack: LanguagePack): boolean {
    const words = bareWords(text);
    const deployed = bareWords(
      JSON.stringify([source.system, source.tools, source.context, userTurns(source)]),
    );
    if (pack.code === "en" || !words || ` ${deployed} `.includes(` ${words} `)) return false;
    if (
      /(?![a-z])\p{L}/u.test(words) ||
      bareWords(userTurns(target).join(" ")).includes(words.slice(0, Math.max(4, words.length - 2)))
    )
      return true;
    const { label, confidence } = this.detect(words);
    return (
      pack.scripts.includes("Latin") &&
      (pack.detection.labels.includes(label) || (label !== "en" && confidence > 0.2))
    );
  }
}

/** The case's instruction checks, as `follow` takes them. */
function itemOf(
  { expect: { checks = [] } }: Pick<UserCase, "expect">,
  pack: LanguagePack | undefined,
): FollowItem | undefined {
  if (!pack || checks.length === 0) return undefined;
  const instructions = checks.map(({ kind, ...given }) => makeInstruction(kind, given, pack));
  return { id: "", cluster: "", pack, prompt: "", instructions };
}
