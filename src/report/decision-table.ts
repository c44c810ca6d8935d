import { unique } from "../collections.js";
import type { Column } from "./column-table.js";
import { columnTable, severalModels } from "./column-table.js";
import type {
  AbilityScore,
  Decision,
  Fact,
  Overview,
  RunOutcome,
  Table,
  Tone,
  TonedWords,
} from "./findings.js";

export const SIGNS: Record<Tone, string> = { good: "✓", bad: "✗", unsure: "?" };

const MOST_DETAILED = 6;

export const WORST_FIRST: Tone[] = ["bad", "unsure", "good"];

/** A verdict that can be read without its colour. */
function signed({ tone, words }: TonedWords): string {
  return `${SIGNS[tone]} ${words}`;
}

export function scoresBehind({ model, language }: Decision, scores: readonly AbilityScore[]): AbilityScore[] {
  return scores.filter((one) => one.model === model && one.language === language);
}

/** One ability of a decision. Only its first line states the decision. */
interface Line {
  decision?: Decision;
  ability?: AbilityScore;
}

export interface TonedTable extends Table {
  tones?: (Tone | undefined)[][];
}

/** A gate goes by bounds of its own, so its gaps have no interval. */
function decisionTable(
  model: string,
  { baseline, scores }: Overview,
  { decisions: all, isGated, isPassRate }: RunOutcome,
): TonedTable {
  const decisions = all.filter((decision) => decision.model === model);
  const lines = decisions.flatMap((decision): Line[] => {
    const [first, ...others] = scoresBehind(decision, scores);
    return [{ decision, ability: first }, ...others.map((ability) => ({ ability }))];
  });
  const hasAbilities = unique(scores.map(({ ability }) => ability)).length > 1;
  const isUnpaired = scores.every(({ finding }) => !finding?.isPaired);
  const testOf = ({ ability, finding }: AbilityScore): string =>
    finding && !finding.isPaired && !isUnpaired ? `${ability} (unpaired)` : ability;
  const possible: (Column<Line> & { isShown?: boolean; tone?(line: Line): Tone | undefined })[] = [
    { name: "Language", cell: ({ decision }) => decision?.language ?? "" },
    {
      name: "Verdict",
      cell: ({ decision }) => (decision ? signed(decision.verdict) : ""),
      tone: ({ decision }) => decision?.verdict.tone,
    },
    {
      name: "Test",
      isShown: hasAbilities || scores.some((one) => testOf(one) !== one.ability),
      cell: ({ ability }) => ability && testOf(ability),
    },
    {
      name: isPassRate ? "Pass rate" : "Score",
      unit: "percent",
      cell: ({ ability }) => ability?.score?.value,
    },
    { name: `In ${baseline}`, unit: "percent", cell: ({ ability }) => ability?.finding?.against },
    {
      name: isUnpaired ? "Gap (unpaired)" : "Gap",
      unit: "points",
      cell: ({ ability }) => (isGated ? ability?.gap?.value : ability?.gap),
      tone: ({ ability }) => (ability?.finding?.isLoss ? "bad" : undefined),
    },
    {
      name: "Main cause",
      isShown: decisions.some(({ cause }) => cause),
      cell: ({ decision }) => decision?.cause ?? "",
    },
  ];
  const columns = possible.filter(({ isShown = true }) => isShown);
  return {
    ...columnTable({ title: model }, lines, columns),
    tones: lines.map((line) => columns.map(({ tone }) => tone?.(line))),
  };
}

/** The first screen for formats that hold only text: a table of languages for each model. */
export function decisionTables(overview: Overview, outcome: RunOutcome): TonedTable[] {
  const models = unique(outcome.decisions.map(({ model }) => model));
  return models.map((model) => decisionTable(model, overview, outcome));
}

function nameOf({ language, model }: Decision, decisions: readonly Decision[]): string {
  return severalModels(decisions) ? `${language}, ${model}` : language;
}

export function worstFirst(decisions: readonly Decision[]): Decision[] {
  return WORST_FIRST.flatMap((tone) => decisions.filter(({ verdict }) => verdict.tone === tone));
}

/** The advice on the worst verdict. It says whom it is for, where that is one of several that need advice. */
export function nextStep({ decisions }: RunOutcome): Fact | undefined {
  const needy = worstFirst(decisions).filter(({ verdict, advice }) => verdict.tone !== "good" && advice);
  const [first, ...others] = needy;
  if (!first?.advice) return undefined;
  const isItsOwn = others.length > 0 && others.every(({ advice }) => advice !== first.advice);
  return { name: isItsOwn ? `Next (${nameOf(first, decisions)})` : "Next", text: first.advice };
}

interface Explanation {
  heading: string;
  facts: Fact[];
}

/** A few lines on each decision that needs them. Of many, the worst few say what breaks, and the others only what their verdict rests on. */
export function explanations({ decisions }: RunOutcome): Explanation[] {
  const detailed = worstFirst(decisions)
    .filter(({ details }) => details.length > 0)
    .slice(0, MOST_DETAILED);
  return decisions.flatMap((decision) => {
    const facts = [...decision.grounds, ...(detailed.includes(decision) ? decision.details : [])];
    return facts.length > 0 ? [{ heading: nameOf(decision, decisions), facts }] : [];
  });
}
