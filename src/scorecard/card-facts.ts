import { LIMIT_WORDS } from "../analysis/gap-findings.js";
import { groupBy, partition, unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import { capitalised, counted, firstFew } from "../language/english.js";
import { plainReplies } from "../report/column-table.js";
import type { Cards, Fact } from "../report/findings.js";
import { formatCell, formatNumber } from "../report/format.js";
import type { Fault } from "../runs/faults.js";
import type { Advice, Card, Cell, Comparison, Doubt, MainCause, ProbeScores, Verdict } from "./card.js";
import { causeEntry } from "./causes.js";
import { cellOf, repliesOfCell, scoresOfCell } from "./cells.js";
import type { CaseOutcome } from "./requirements.js";
import { lossOf } from "./verdict.js";
import type { AdviceContext } from "./wording.js";
import {
  describeAdvice,
  describeBlocker,
  describeComparison,
  describeDoubt,
  MOST_IDS,
  percentText,
  scopeOfVerdict,
  verdictWords,
} from "./wording.js";

const MOST_CASES = 6;
const MOST_TAGS = 3;
/** One lost item says nothing of its tag. */
const FEWEST_WORTH_NAMING = 2;
const MOST_IDEAS = 2;
const UNTESTED_ADVICE: Advice[] = ["mend the retrieval", "mend the guardrail", "check the reply's language"];

/** What a study adds to the words of its cards. */
export interface CardStyle extends AdviceContext {
  probes: readonly ProbeScores[];
  /** Whether the cards are the study's main result. Otherwise they are a headline only under a launch gate. */
  isMain?: boolean;
  /** Further facts, which follow the causes. */
  factsOf?(card: Card): Fact[];
  /** In place of the usual sentence about a cause. */
  describeCause?(card: Card, cause: MainCause): string | undefined;
  /** What went unchecked in a language, which stands beside its verdict. */
  uncheckedIn?(card: Card): string;
  /** A proven remedy, as advice. */
  remedyInBrief?(card: Card): string | undefined;
  /** The remedies that were tried, by name, and what came of them. */
  remediesTried?(card: Card): string | undefined;
}

export function headingOf({ title, benchmark }: ProbeScores): string {
  return benchmark ? title : capitalised(title);
}

function cellFact(cell: Cell, { probes, baseline }: CardStyle): Fact {
  const scores = scoresOfCell(cell, probes);
  const { unit, isSpecification } = scores;
  const words: Partial<Record<Verdict, string>> = {
    "too weak": `too weak in ${languageName(baseline)} to show a gap`,
    "does not fit": "not judged",
  };
  const verdict = cell.limit ? LIMIT_WORDS[cell.limit] : (words[cell.verdict] ?? cell.verdict);
  const floor =
    cell.verdict === "worse" && cell.edge === "floor" && lossOf(cell) < 1
      ? ", and at the floor, so the gap may be larger"
      : "";
  const { share, baselineShare } = cell.faults.unread;
  const unread =
    share || baselineShare ? ` (unread: ${percentText(share)} against ${percentText(baselineShare)})` : "";
  return {
    name: isSpecification ? "Passes" : headingOf(scores),
    text: describeComparison(cell, unit, verdict) + floor + unread,
  };
}

function casesWithCounts(outcomes: readonly CaseOutcome[]): string {
  const named = outcomes.map(
    ({ id, passed, of, baseline }) => `${id} (${passed}/${of} against ${baseline.passed}/${baseline.of})`,
  );
  return firstFew(named, MOST_CASES);
}

function wordingFacts({ items, wordings }: Cell): Fact[] {
  if (!wordings) return [];
  const { count, broken, unsteady } = wordings;
  return [
    {
      name: "Wordings",
      text: `${count} in all. The verdict is about these ${counted(items, "case")}, however they are worded.`,
    },
    {
      name: "Broken",
      text:
        broken.length > 0
          ? `${counted(broken.length, "case")}: ${casesWithCounts(broken)}.`
          : "No single case is proven broken.",
    },
    {
      name: "Unsteady",
      text:
        unsteady.length > 0
          ? `${counted(unsteady.length, "case")} passed less often, which may be chance: ${casesWithCounts(unsteady)}.`
          : "",
    },
  ];
}

/** The usual sentence about a cause. `words` takes the place of the catalogue's. */
export function causeSentence(
  card: Card,
  { probe, cause }: MainCause,
  style: CardStyle,
  words = causeEntry(cause).words,
): string {
  const cell = cellOf(card, probe);
  const { unit = "item", isSpecification } = scoresOfCell(cell, style.probes);
  const baseline = languageName(style.baseline);
  const count = cell.causes.find((one) => one.cause === cause);
  if (cell.wordings && count) {
    const cases = count.lost.length > 0 ? ` (${firstFew(count.lost, MOST_IDS)})` : "";
    return `${words}: ${percentText(count.share)} of replies, against ${percentText(count.baselineShare)} in ${baseline}${cases}.`;
  }
  if (isSpecification && count?.lost.length) {
    const lost = counted(count.lost.length, `${unit} passes`, `${unit}s pass`);
    return `${words}: ${lost} only in ${baseline} (${firstFew(count.lost, MOST_IDS)}).`;
  }
  const shares = Object.hasOwn(cell.faults, cause) ? cell.faults[cause as Fault] : count;
  const where = card.cells.length > 1 ? ` on ${cell.title}` : "";
  return `${words}: ${percentText(shares?.share)} of replies${where}, against ${percentText(shares?.baselineShare)} in ${baseline}.`;
}

function worstTags({ cells }: Card): string {
  const netLoss = ({ gap, items }: Comparison): number => -(gap.difference?.value ?? 0) * items;
  return cells
    .flatMap(({ byTag }) => byTag)
    .filter((tagged) => Math.round(netLoss(tagged)) >= FEWEST_WORTH_NAMING)
    .sort((first, second) => netLoss(second) - netLoss(first))
    .slice(0, MOST_TAGS)
    .map(
      ({ tag, gap, items }) =>
        `${tag} (${formatCell(gap.difference?.value ?? null, "points")} points on ${items})`,
    )
    .join(", ");
}

function costs({ cells }: Card, { probes }: CardStyle): string {
  return cells
    .flatMap((cell) => {
      if (!cell.spending) return [];
      const { language, baseline } = cell.spending;
      const { unit = "item" } = scoresOfCell(cell, probes);
      const tokens =
        language.tokens &&
        baseline.tokens &&
        `${formatNumber(language.tokens / baseline.tokens, "decimal")} times the tokens`;
      const time =
        language.seconds !== null &&
        baseline.seconds !== null &&
        `a median of ${language.seconds.toFixed(1)} s for each ${unit}, against ${baseline.seconds.toFixed(1)} s`;
      const text = [tokens, time].filter(Boolean).join("; ");
      return text ? [cells.length > 1 ? `${cell.title}: ${text}` : text] : [];
    })
    .join(". ");
}

function ideas(card: Card, { probes }: CardStyle): string {
  const ofProduct = card.causes.filter(({ probe }) =>
    probes.some((one) => one.probe === probe && one.isSpecification),
  );
  const all = unique(ofProduct.flatMap(({ cause }) => causeEntry(cause).idea ?? [])).slice(0, MOST_IDEAS);
  return all.length > 0 ? `${capitalised(all.join("; "))}.` : "";
}

/** The doubts that no line of a cell states already. */
export function doubtSentences(card: Card, baseline: string): string[] {
  const isStated = (doubt: Doubt): boolean =>
    doubt.kind === "suite does not fit" ||
    (doubt.kind === "weak baseline" &&
      card.cells.some(({ title, verdict }) => title === doubt.title && verdict === "too weak"));
  return card.doubts.filter((doubt) => !isStated(doubt)).map((doubt) => describeDoubt(doubt, card, baseline));
}

export function causeFacts(card: Card, style: CardStyle): Fact[] {
  return card.causes.map((cause, index) => ({
    name: index === 0 ? "What breaks" : "Also",
    text: style.describeCause?.(card, cause) ?? causeSentence(card, cause, style),
  }));
}

/** An undecided card needs its verdict before anything is mended. */
function settlingStep(card: Card, style: CardStyle): string[] {
  const { verdict, finding, doubts, advice } = card;
  if (verdict !== "undecided") return [];
  if (doubts.some(({ kind }) => kind !== "weak baseline" && kind !== "suite does not fit"))
    return ["Clear up what is in doubt, and run it again."];
  const needsItems = finding === "not enough evidence" && doubts.length === 0;
  return needsItems && !advice.includes("not enough evidence")
    ? [describeAdvice("not enough evidence", card, style)]
    : [];
}

/** What to do about a card, the most pressing first. Measured advice comes before that which follows from a cause. */
export function stepsFor(card: Card, style: CardStyle): string[] {
  const { advice, finding, verdict, causes } = card;
  const worded = (one: Advice): string =>
    (one === "use the remedy" && style.remedyInBrief?.(card)) || describeAdvice(one, card, style);
  const hasRemedies =
    finding === "worse" && verdict !== "ready" && causes.some(({ cause }) => causeEntry(cause).remedies);
  // The advice to try another model names --try itself.
  const canTry = hasRemedies && style.canTryRemedies && !advice.includes("try another model");
  const [sure, others] = partition(advice, (one) => !UNTESTED_ADVICE.includes(one));
  return [
    ...settlingStep(card, style),
    ...sure.map(worded),
    ...(canTry ? ["Add --try auto, to measure the remedies that fit these causes."] : []),
    ...others.map(worded),
  ];
}

function cardFacts(card: Card, style: CardStyle): Fact[] {
  const facts = [
    ...card.cells.map((cell) => cellFact(cell, style)),
    {
      name: "Rules it out",
      text: card.blockers.map((blocker) => describeBlocker(blocker, card, style.baseline)).join(" "),
    },
    ...card.cells.flatMap(wordingFacts),
    ...causeFacts(card, style),
    { name: "Worst tags", text: worstTags(card) },
    ...(style.factsOf?.(card) ?? []),
    { name: "Unchecked", text: style.uncheckedIn?.(card) ?? "" },
    { name: "In doubt", text: doubtSentences(card, style.baseline).join(" ") },
    { name: "Cost", text: costs(card, style) },
    { name: "Ideas, not tested", text: ideas(card, style) },
    { name: "Advice", text: stepsFor(card, style).join(" ") },
  ];
  return facts.filter(({ text }) => text);
}

export function cardBlocks(cards: readonly Card[], style: CardStyle, headline: boolean): Cards[] {
  return [...groupBy(cards, ({ model }) => model)].map(([model, modelCards]) => ({
    type: "cards",
    title: `In detail: ${model}`,
    headline,
    isDetail: true,
    note: "Brackets are 95% intervals, and verdicts are Holm-corrected. A reply may fail for several causes.",
    cards: modelCards.map((card) => {
      const { headline: verdict, tone } = verdictWords(card.verdict, style.baseline);
      const [only, second] = card.cells;
      return {
        heading: languageName(card.language),
        verdict: verdict + scopeOfVerdict(card),
        tone,
        opens: only && !second ? repliesOfCell(card, scoresOfCell(only, style.probes)) : plainReplies(card),
        facts: cardFacts(card, style),
      };
    }),
  }));
}
