import { UNCLOSED_ADVICE } from "../analysis/gap-findings.js";
import { groupBy } from "../collections.js";
import { languageName } from "../language/codes.js";
import { counted, firstFew, listed } from "../language/english.js";
import { fill } from "../language/slots.js";
import { severalModels } from "../report/column-table.js";
import type { Tone } from "../report/findings.js";
import { formatCell, formatNumber } from "../report/format.js";
import type { Gap } from "../stats/gaps.js";
import type { Advice, Blocker, Card, Cell, Comparison, Doubt, JudgeCheck, Place, Verdict } from "./card.js";
import { cellsThatAre, provenFaults } from "./verdict.js";

export const MOST_IDS = 4;

export function percentText(value: number | null | undefined): string {
  return formatCell(value ?? null, "percent");
}

export function pointsText(gap: Gap | null | undefined): string {
  return `${formatCell(gap?.difference ?? null, "points")} points`;
}

export interface VerdictWords {
  tone: Tone;
  /** On a card. `{baseline}` stands for that language's name. */
  headline: string;
  /** After a model's name, and before the languages. */
  claim: string;
}

const VERDICTS: Record<Verdict, VerdictWords> = {
  ready: { tone: "good", headline: "Ready", claim: "is ready in" },
  "not ready": { tone: "bad", headline: "Not ready", claim: "is not ready in" },
  undecided: { tone: "unsure", headline: "Undecided", claim: "is undecided in" },
  worse: { tone: "bad", headline: "Worse than {baseline}", claim: "is worse in" },
  better: { tone: "good", headline: "Better than {baseline}", claim: "is better in" },
  "no gap": { tone: "good", headline: "No gap", claim: "shows no gap in" },
  inconclusive: { tone: "unsure", headline: "Inconclusive", claim: "is inconclusive in" },
  "not enough evidence": {
    tone: "unsure",
    headline: "Not enough evidence of a gap",
    claim: "shows not enough evidence of a gap in",
  },
  "too weak": {
    tone: "unsure",
    headline: "Too weak in {baseline} to show a gap",
    claim: "is too weak in {baseline} to show a gap in",
  },
  "does not fit": {
    tone: "unsure",
    headline: "The built-in suites do not fit it",
    claim: "declines the built-in suites, which therefore show nothing of",
  },
};

export function verdictWords(verdict: Verdict, baseline: string): VerdictWords {
  const { tone, headline, claim } = VERDICTS[verdict];
  const slots = { baseline: languageName(baseline) };
  return { tone, headline: fill(headline, slots), claim: fill(claim, slots) };
}

/** Says so when "no gap" rests on some probes, the model being too weak at the others. */
export function scopeOfVerdict({ verdict, cells }: Card): string {
  const judged = cellsThatAre(cells, "no gap");
  const isPartial = verdict === "no gap" && judged.length < cells.length;
  return isPartial ? ` (on ${listed(judged.map(({ title }) => title))} only)` : "";
}

/** `verdict` is the word for it, where that is not the gap's own. */
export function describeComparison(
  { score, baselineScore, gap, items }: Comparison,
  unit = "item",
  verdict: string = gap.verdict,
): string {
  const scores = `${percentText(score?.value)} against ${percentText(baselineScore?.value)}`;
  return `${scores} of ${counted(items, unit)}, ${pointsText(gap)}${verdict && `: ${verdict}`}`;
}

export function describeJudge({ language, good, bad, passedGood, failedBad, fault }: JudgeCheck): string {
  const where = `in ${languageName(language)}`;
  if (fault === "unchecked")
    return `The judge is unchecked ${where}: too few planted replies were translated soundly.`;
  const counts = `it passed ${passedGood} of ${good} good planted replies, and failed ${failedBad} of ${bad} bad ones`;
  const state = fault === "unreadable" ? "often gives no verdict" : fault ? `is too ${fault}` : "holds";
  return `The judge ${state} ${where}: ${counts}.`;
}

export function describeCachedReplies(run: string): string {
  return `${run} did not ask its model for every reply. If that model has not changed, make the run again with --reuse.`;
}

export function describeDoubt(doubt: Doubt, { model, language }: Place, baseline: string): string {
  switch (doubt.kind) {
    case "weak baseline":
      return `${model} is too weak at ${doubt.title} in ${languageName(baseline)} to show a loss.`;
    case "suite does not fit":
      return `The built-in suites do not fit ${model}.`;
    case "judge failed its check":
      return describeJudge(doubt.check);
    case "cached replies":
      return describeCachedReplies(doubt.run);
    case "no judge":
      return `${counted(doubt.rubrics, "rubric")} went unjudged. Name a --judge.`;
    case "unjudged":
      return `No judge gave a verdict on ${doubt.count} of ${counted(doubt.of, "case")} in ${languageName(language)} or ${languageName(baseline)}.${doubt.hasJudge ? "" : " Name a --judge."}`;
    case "untranslated":
      return `${doubt.count} of ${counted(doubt.of, "case")} lack a sound translation, and are not compared in ${languageName(language)}.`;
    case "unchecked":
      return `${doubt.count} of ${counted(doubt.of, "case")} are no evidence in ${languageName(language)}, since none of their checks was made or they lack a sound translation.`;
    case "blind checker":
      return "The checker missed the planted changes of meaning, so the new translations are unchecked.";
    case "tag not compared":
      return `${doubt.count} of ${counted(doubt.of, "case")} tagged ${doubt.tag} went unchecked in ${languageName(language)}.`;
    case "must-pass not seen":
      return `${counted(doubt.cases.length, "case")} that must pass got no sure verdict in ${languageName(language)} (${firstFew(doubt.cases, MOST_IDS)}).`;
    case "pass rate not seen":
      return `Cut-off, failed or unread replies leave open whether ${doubt.minimum}% of the cases pass in ${languageName(language)}.`;
  }
}

/** `places` are all those of the run, which say whether the model needs naming. */
export function describeBlocker(
  blocker: Blocker,
  place: Place,
  baseline: string,
  places: readonly Place[] = [],
): string {
  const model = severalModels(places) ? ` for ${place.model}` : "";
  const where = `in ${languageName(place.language)}${model}`;
  switch (blocker.kind) {
    case "lost tag":
      return `The tag ${blocker.tag} is lost ${where}: ${blocker.lost.length} of its ${blocker.of} cases that pass in ${languageName(baseline)} fail (${firstFew(blocker.lost, MOST_IDS)}).`;
    case "must-pass failed":
      return `${counted(blocker.cases.length, "case that must pass fails", "cases that must pass fail")} ${blocker.isBaseline ? `in ${languageName(baseline)}${model}` : where} (${firstFew(blocker.cases, MOST_IDS)}).`;
    case "low pass rate":
      return `Only ${percentText(blocker.rate)} of the cases pass ${where}, and --min-pass is ${blocker.minimum}.`;
  }
}

/** The same for all of a card's blockers, where room is short. Several lost tags share a sentence, and the card has their cases. */
export function blockersInBrief(card: Card, baseline: string, places: readonly Place[] = []): string[] {
  const tags = card.blockers.flatMap((blocker) => (blocker.kind === "lost tag" ? blocker.tag : []));
  const apart = card.blockers.filter(({ kind }) => kind !== "lost tag" || tags.length === 1);
  const model = severalModels(places) ? ` for ${card.model}` : "";
  return [
    ...(tags.length > 1
      ? [`The tags ${listed(tags)} are lost in ${languageName(card.language)}${model}.`]
      : []),
    ...apart.map((blocker) => describeBlocker(blocker, card, baseline, places)),
  ];
}

/** What the advice of a card may refer to. */
export interface AdviceContext {
  baseline: string;
  /** Whether `--try` could still be added to the command. */
  canTryRemedies?: boolean;
  /** How to get more items, such as "Add more cases". */
  moreItems?: string;
  /** How to ask easier ones, if the command can. */
  easierItems?: string;
}

function anotherModel(
  { finding, cells, effects }: Card,
  { canTryRemedies, easierItems }: AdviceContext,
): string {
  const weak = cellsThatAre(cells, "too weak").map(({ title }) => title);
  if (finding !== "worse")
    return `Try a stronger model${easierItems ? ` or ${easierItems}` : ""}: this one is too weak at ${listed(weak)} to be judged.`;
  if (canTryRemedies)
    return "Add --try auto, to measure the remedies that fit these causes, or try another model.";
  return effects.length > 0 ? "Try another model: no remedy was shown to help." : "Try another model.";
}

export function describeAdvice(advice: Advice, card: Card, context: AdviceContext): string {
  const gain = (remedy: string): string =>
    pointsText(card.effects.find((effect) => effect.remedy === remedy)?.gap);
  switch (advice) {
    case "use the remedy":
      return `Use ${card.provenRemedy ?? card.effects.find(({ gap }) => gap.verdict === "better")?.remedy}, which was shown to help.`;
    case "translate first":
      return `Translate first: on word problems it gains ${gain("translate-first")}.`;
    case "instruct in English":
      return `Instruct in English: it gains ${gain("english-instructions")}.`;
    case "instruct in the language":
      return `Keep instructions in ${languageName(card.language)}: English ones change the score by ${gain("english-instructions")}.`;
    case "mend the retrieval":
      return "Search with a multilingual retriever, or translate the query before the search.";
    case "mend the guardrail":
      return "Check that its guardrail and its rules for refusing work in this language.";
    case "try another model":
      return anotherModel(card, context);
    case "check the reply's language":
      return "Check the language of each reply, and ask again when it is wrong.";
    case "close the thinking":
      return UNCLOSED_ADVICE;
    case "raise the token limit":
      return "Raise the token limit (--max-tokens): some replies were cut off while still getting somewhere.";
    case "run again":
      return "Run the same command again to retry the failed calls.";
    case "read the unread replies":
      return "Read the unread replies in the report. If they state an answer, add its wording to the pack's answers section.";
    case "test what it is for": {
      const [declined] = card.doubts.flatMap((doubt) =>
        doubt.kind === "suite does not fit" ? doubt.declined : [],
      );
      return (
        `The built-in suites do not fit this assistant: it turns away ${percentText(declined)} of the word problems even in ${languageName(context.baseline)}. ` +
        "Audit its model without the system message, or audit its own cases with --cases."
      );
    }
    case "mend the cases":
      return "Read the replies to the cases that fail, and mend those first.";
    case "nothing to change":
      return "Nothing to change.";
    case "not enough evidence":
      return `${context.moreItems ?? "Use more items"}, which narrows the intervals.`;
  }
}

/** A language with the size of its loss, for a sentence. */
function languageWithLoss(card: Card): string {
  const { language, cells } = card;
  const size = ({ gap }: Cell): string => `${formatNumber(gap.difference?.value ?? 0, "points")} points`;
  const sizes =
    cells.length > 1
      ? cellsThatAre(cells, "worse").map((cell) => `${size(cell)} on ${cell.title}`)
      : cells.filter(({ gap }) => gap.difference).map(size);
  const why = sizes.length > 0 ? listed(sizes) : provenFaults(cells)[0]?.fault;
  return languageName(language) + (why ? ` (${why})` : "") + scopeOfVerdict(card);
}

/** A sentence per model. */
export function cardsAnswer(cards: readonly Card[], baseline: string): string[] {
  return [...groupBy(cards, ({ model }) => model)].map(([model, modelCards]) => {
    const byVerdict = groupBy(modelCards, ({ verdict }) => verdict);
    const claims = (Object.keys(VERDICTS) as Verdict[]).flatMap((verdict) => {
      const languages = byVerdict.get(verdict)?.map(languageWithLoss);
      return languages ? [`${verdictWords(verdict, baseline).claim} ${listed(languages)}`] : [];
    });
    return `${model} ${claims.join(". It ")}.`;
  });
}
