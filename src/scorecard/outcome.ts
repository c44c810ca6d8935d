import type { Standing } from "../analysis/standings.js";
import { groupsOf, itemAt, unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import { counted, firstFew, listed } from "../language/english.js";
import { severalModels } from "../report/column-table.js";
import { WORST_FIRST, worstFirst } from "../report/decision-table.js";
import type { Decision, Fact, RunOutcome, Tone } from "../report/findings.js";
import type { Blocker, Card, Doubt, Scorecard } from "./card.js";
import type { CardStyle } from "./card-facts.js";
import { causeFacts, doubtSentences, stepsFor } from "./card-facts.js";
import { checksOn } from "./card-gate.js";
import { causeEntry } from "./causes.js";
import { byPlace } from "./cells.js";
import type { Gate } from "./gate.js";
import { gateHeadline, narrowPasses } from "./gate-findings.js";
import type { VerdictWords } from "./wording.js";
import { describeBlocker, MOST_IDS, scopeOfVerdict, verdictWords } from "./wording.js";

const MOST_CAUSES = 2;
const MOST_NAMED_LANGUAGES = 4;

/** A card's first doubt in this order is its main cause. */
const DOUBTS: Record<Doubt["kind"], string> = {
  untranslated: "Cases lack a sound translation",
  unchecked: "Cases went unchecked",
  "weak baseline": "It is too weak to show a loss",
  "suite does not fit": "It declines the built-in items",
  "judge failed its check": "The judge failed its check",
  "cached replies": "Its replies came from the cache",
  "no judge": "Rubrics need a judge",
  unjudged: "Cases went unjudged",
  "blind checker": "The translations are unchecked",
  "tag not compared": "A tag went unchecked",
  "must-pass not seen": "Cases that must pass have no verdict",
  "pass rate not seen": "Unclear replies hide its pass rate",
};

const BLOCKERS: Record<Blocker["kind"], string> = {
  "must-pass failed": "It fails cases that must pass",
  "lost tag": "A tag is lost",
  "low pass rate": "Too few cases pass",
};

/** What decided the verdict. A cause of lost items counts only where the loss is what holds the language back. */
function mainCause(
  { verdict, finding, cells, causes, blockers, doubts }: Card,
  tone: Tone,
): string | undefined {
  if (tone === "good") return undefined;
  const [cause] = causes.map((one) => causeEntry(one.cause).words);
  const kinds = blockers.map(({ kind }) => kind);
  if (kinds.includes("must-pass failed")) return BLOCKERS["must-pass failed"];
  if (tone === "bad") {
    const isLoss = finding === "worse" || kinds.includes("lost tag");
    return (isLoss && cause) || (kinds[0] && BLOCKERS[kinds[0]]);
  }
  const doubt = Object.entries(DOUBTS).find(([kind]) => doubts.some((one) => one.kind === kind));
  if (verdict === "undecided" && doubt) return doubt[1];
  if (finding === "inconclusive" || finding === "worse") return cause;
  return cells.some(({ limit }) => limit === "undecided") ? "Too little evidence" : undefined;
}

/** Why a gate did not call a card ready. The card's row has the language and its scores, so these repeat neither. */
function reasonsOf(card: Card, gate: Gate | undefined, baseline: string): string[] {
  const checks = checksOn(card, gate);
  const tags = card.blockers.flatMap((blocker) => (blocker.kind === "lost tag" ? blocker.tag : []));
  const blockers = card.blockers.flatMap((blocker) => {
    if (blocker.kind === "low pass rate") return `The pass rate is under the minimum of ${blocker.minimum}%.`;
    return blocker.kind === "lost tag" ? [] : describeBlocker(blocker, card, baseline);
  });
  const failed = checks.filter(({ verdict }) => verdict === "failed");
  // Once a language is ruled out, more items would decide nothing.
  const open = card.verdict === "not ready" ? [] : checks.filter(({ verdict }) => verdict === "undecided");
  const widestOpen = open.sort((first, second) => (second.atMost ?? 0) - (first.atMost ?? 0)).slice(0, 1);
  return [
    ...[...failed, ...widestOpen].flatMap(({ reason }) => reason ?? []),
    ...blockers,
    ...(tags.length > 0
      ? [`Most cases are lost under the ${tags.length > 1 ? "tags" : "tag"} ${listed(tags)}.`]
      : []),
  ];
}

function brokenIn({ cells }: Card): string {
  const ids = cells.flatMap(({ wordings }) => wordings?.broken ?? []).map(({ id }) => id);
  return firstFew(ids, MOST_IDS);
}

function stated(facts: readonly Fact[]): Fact[] {
  return facts.filter(({ text }) => text);
}

function decisionOf(
  card: Card,
  gate: Gate | undefined,
  style: CardStyle,
  place?: Standing["place"],
): Decision {
  const { baseline } = style;
  const { tone, headline } = verdictWords(card.verdict, baseline);
  const doubts = doubtSentences(card, baseline);
  const breaks = [
    ...causeFacts(card, style).slice(0, MOST_CAUSES),
    { name: "Broken cases", text: brokenIn(card) },
  ];
  return {
    model: card.model,
    language: languageName(card.language),
    verdict: { tone, words: headline + scopeOfVerdict(card) },
    place: place === "best" || place === "tied" ? place : undefined,
    cause: mainCause(card, tone),
    grounds: stated([
      { name: "Why", text: reasonsOf(card, gate, baseline).join(" ") },
      { name: "In doubt", text: doubts.join(" ") },
      { name: "Unchecked", text: style.uncheckedIn?.(card) ?? "" },
    ]),
    details: stated([
      ...(tone === "good" && !brokenIn(card) ? [] : breaks),
      { name: "Remedies", text: style.remediesTried?.(card) ?? "" },
    ]),
    advice: stepsFor(card, style)[0],
  };
}

/** A model's place in a language, where it has the same on every set. */
function placeOf({ model, language }: Card, standings: readonly Standing[]): Standing["place"] | undefined {
  const places = unique(byPlace(standings)({ model, language }).map(({ place }) => place));
  return places.length === 1 ? places[0] : undefined;
}

function someLanguages(cards: readonly Card[]): string {
  const names = cards.map((card) => languageName(card.language) + scopeOfVerdict(card));
  return names.length > MOST_NAMED_LANGUAGES ? counted(names.length, "language") : listed(names);
}

/** Every verdict of one model. Of several models, only the worst kind is named, and the table has the rest. */
function verdictSentences(cards: readonly Card[], baseline: string, worst: Tone): string[] {
  const wordsOf = ({ verdict }: Card): VerdictWords => verdictWords(verdict, baseline);
  const hasModels = severalModels(cards);
  const named = WORST_FIRST.flatMap((tone) =>
    hasModels && tone !== worst ? [] : cards.filter((card) => wordsOf(card).tone === tone),
  );
  const byModel = groupsOf(named, ({ model, verdict }) => [model, verdict]);
  return groupsOf(byModel, (same) => [itemAt(same, 0).verdict, someLanguages(same)]).map((alike) => {
    const same = itemAt(alike, 0);
    const first = itemAt(same, 0);
    const { claim, headline } = wordsOf(first);
    if (hasModels && alike.length === 1) return `${first.model} ${claim} ${someLanguages(same)}.`;
    return `${headline} in ${someLanguages(same)}${hasModels ? ` for ${counted(alike.length, "model")}` : ""}.`;
  });
}

/** A gate such as `--max-gap` may pass a language that is worse, which is no cause for green. */
function toneOfRun(worst: Tone, gate: Gate | undefined): Tone {
  if (!gate) return worst;
  if (gate.verdict === "failed") return "bad";
  return gate.verdict === "passed" && worst !== "bad" ? "good" : "unsure";
}

/** A scorecard for the first screen. `remarks` are what the study adds. */
export function outcomeOf(
  { cards, gate }: Scorecard,
  style: CardStyle,
  standings: readonly Standing[],
  remarks: readonly string[],
): RunOutcome | undefined {
  const byLanguage = groupsOf(cards, ({ language }) => language).flat();
  const decisions = byLanguage.map((card) => decisionOf(card, gate, style, placeOf(card, standings)));
  const worst = worstFirst(decisions)[0]?.verdict.tone;
  if (!worst) return undefined;
  const sentences = verdictSentences(cards, style.baseline, worst);
  return {
    conclusion: {
      tone: toneOfRun(worst, gate),
      words: [...sentences, ...(gate ? [gateHeadline(gate)] : [])].join(" "),
    },
    isPassRate: style.probes.every(({ isSpecification }) => isSpecification),
    isGated: cards.some(({ cells }) => cells.some(({ limit }) => limit)),
    decisions,
    remarks: [...(gate?.generalReasons ?? []), ...(gate ? narrowPasses(gate) : []), ...remarks],
  };
}
