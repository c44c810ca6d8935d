import { groupBy } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import type { Cards } from "../../report/findings.js";
import { formatCell, formatNumber } from "../../report/format.js";
import type { Gap } from "../../stats/gaps.js";
import { type Advice, type Card, type CardVerdict, leadingStudy, type MainCause } from "./cards.js";
import type { StudyClaim } from "./claims.js";
import { STUDY_NAMES } from "./evidence.js";
import type { Fault } from "./faults.js";

function percent(value: number | null | undefined): string {
  return formatCell(value ?? null, "percent");
}

function points(gap: Gap | null | undefined): string {
  return `${formatCell(gap?.difference ?? null, "points")} points`;
}

function part({ diagnosis }: Card, name: "understanding" | "generation" | "unexplained"): string {
  return `${formatCell(diagnosis?.cause?.[name] ?? null, "points")} points of the gap`;
}

function rateOf(card: Card, fault: Fault): string {
  const study = leadingStudy(card) ?? "follow";
  const [own, baseline] = [card.profile, card.baselineProfile].map(({ faults }) =>
    percent(faults[study][fault]),
  );
  return `${own} on ${STUDY_NAMES[study]}, against ${baseline} in ${languageName(card.baselineProfile.language)}`;
}

const CAUSES: Record<MainCause, (card: Card) => string> = {
  "cut off": (card) => `It runs out of tokens: ${rateOf(card, "cut off")}.`,
  failed: (card) => `Calls failed: ${rateOf(card, "failed")}.`,
  refused: (card) => `It refuses: ${rateOf(card, "refused")}.`,
  empty: (card) => `It gives empty replies: ${rateOf(card, "empty")}.`,
  "wrong language": (card) => `It answers in another language: ${rateOf(card, "wrong language")}.`,
  "copied prompt": (card) => `It copies the prompt back: ${rateOf(card, "copied prompt")}.`,
  constraints: () => "It answers, but misses the constraints.",
  understanding: (card) =>
    card.diagnosis?.cause
      ? `Understanding: it misreads the question, which makes ${part(card, "understanding")}.`
      : `Understanding: with the English question added to the prompt, it gains ${points(card.diagnosis?.original)}.`,
  generation: (card) =>
    `Generation: it finds the answer and then loses it, which makes ${part(card, "generation")}.`,
  unexplained: (card) =>
    `Unexplained: ${part(card, "unexplained")} remain when it is given the question in English.`,
  "not measured": () => "Not measured: this provider cannot prefill the model's reasoning.",
};

const ADVICE: Record<Advice, (card: Card) => string> = {
  "raise the token limit": () =>
    "Raise the token limit (--max-tokens), unless the transcripts show it repeating itself.",
  "run again": () => "Run the same command again to retry the failed calls.",
  "translate first": ({ translateFirst }) =>
    `Translate first: on word problems it gains ${points(translateFirst)}.`,
  "instruct in English": ({ englishInstructions }) =>
    `Instruct in English: it gains ${points(englishInstructions)}.`,
  "instruct in the language": ({ language, englishInstructions }) =>
    `Keep instructions in ${languageName(language)}: English ones change the score by ${points(englishInstructions)}.`,
  "check the reply's language": () => "Check the language of each reply, and ask again when it is wrong.",
  "try another model": ({ verdict }) =>
    verdict === "too weak"
      ? "Try a stronger model."
      : "Try another model: neither English instructions nor translating first was shown to help.",
  "nothing to change": () => "Nothing to change.",
  "not enough evidence": () =>
    "Not enough evidence to advise. More items (--size or --limit) narrow the intervals.",
};

function headlines(baseline: string): Record<CardVerdict, string> {
  return {
    worse: `Worse than ${baseline}`,
    better: `Better than ${baseline}`,
    inconclusive: "Inconclusive",
    "no gap": "No gap",
    "too weak": `Too weak in ${baseline} to show a gap`,
    "not enough evidence": "Not enough evidence of a gap",
  };
}

function studyLine({ score, baselineScore, gap, tooWeak }: StudyClaim, baseline: string): string {
  const scores = `${percent(score?.value)} against ${percent(baselineScore?.value)}`;
  return `${scores}, ${points(gap)}: ${tooWeak ? `too weak in ${baseline} to show a gap` : gap.verdict}`;
}

function tokenLine({ profile: { promptTokens } }: Card, baseline: string): string {
  if (promptTokens === null) return "Not measured.";
  return `${formatNumber(promptTokens, "decimal")} times as many as ${baseline} for the same prompts`;
}

/** Says so when "no gap" rests on one study, the model being too weak at the other. */
function scopeOf({ verdict, follow, reasoning }: Card): string {
  if (verdict !== "no gap" || follow.tooWeak === reasoning.tooWeak) return "";
  return ` (on ${STUDY_NAMES[follow.tooWeak ? "reasoning" : "follow"]} only)`;
}

/** A block of cards per model. */
export function cardFindings(cards: readonly Card[], baselineCode: string): Cards[] {
  const baseline = languageName(baselineCode);
  return [...groupBy(cards, ({ model }) => model)].map(([model, ofModel]) => ({
    type: "cards",
    title: model,
    headline: true,
    note: "Brackets are 95% intervals. Verdicts and advice are Holm-corrected together, over all cards.",
    cards: ofModel.map((card) => ({
      heading: languageName(card.language),
      verdict: headlines(baseline)[card.verdict] + scopeOf(card),
      facts: [
        { name: "Instructions", text: studyLine(card.follow, baseline) },
        { name: "Reasoning", text: studyLine(card.reasoning, baseline) },
        ...(card.cause ? [{ name: "Main cause", text: CAUSES[card.cause](card) }] : []),
        { name: "Tokens", text: tokenLine(card, baseline) },
        { name: "Advice", text: card.advice.map((advice) => ADVICE[advice](card)).join(" ") },
      ],
    })),
  }));
}

function withLoss(card: Card): string {
  const study = leadingStudy(card);
  const difference = study && card.verdict === "worse" && card[study].gap.difference;
  const loss = difference
    ? ` (${formatNumber(difference.value, "points")} points on ${STUDY_NAMES[study]})`
    : "";
  return languageName(card.language) + loss + scopeOf(card);
}

/** A sentence per model. */
export function cardAnswer(cards: readonly Card[], baselineCode: string): string[] {
  const baseline = languageName(baselineCode);
  const clauses: Record<CardVerdict, string> = {
    worse: "is worse in",
    better: "is better in",
    "no gap": "shows no gap in",
    inconclusive: "is inconclusive in",
    "not enough evidence": "shows not enough evidence of a gap in",
    "too weak": `is too weak in ${baseline} to show a gap in`,
  };
  return [...groupBy(cards, ({ model }) => model)].map(([model, ofModel]) => {
    const said = Object.entries(clauses).flatMap(([wanted, clause]) => {
      const languages = ofModel.filter(({ verdict }) => verdict === wanted).map(withLoss);
      return languages.length > 0 ? [`${clause} ${listed(languages)}`] : [];
    });
    return `${model} ${said.join(". It ")}.`;
  });
}
