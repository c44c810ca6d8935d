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

/** The first screen for formats that hold only text. A gate goes by bounds of its own, so its gaps have no interval. */
export function decisionTable(
  { baseline, scores }: Overview,
  { decisions, isGated, isPassRate }: RunOutcome,
): TonedTable {
  const lines = decisions.flatMap((decision): Line[] => {
    const [first, ...others] = scoresBehind(decision, scores);
    return [{ decision, ability: first }, ...others.map((ability) => ({ ability }))];
  });
  const hasModels = severalModels(decisions);
  const hasAbilities = unique(scores.map(({ ability }) => ability)).length > 1;
  const isUnpaired = scores.some(({ finding }) => finding?.isPaired === false);
  const all: (Column<Line> & { isShown?: boolean; tone?(line: Line): Tone | undefined })[] = [
    { name: "Language", cell: ({ decision }) => decision?.language ?? "" },
    { name: "Model", isShown: hasModels, cell: ({ decision }) => decision?.model ?? "" },
    {
      name: "Verdict",
      cell: ({ decision }) => (decision ? signed(decision.verdict) : ""),
      tone: ({ decision }) => decision?.verdict.tone,
    },
    { name: "Test", isShown: hasAbilities, cell: ({ ability }) => ability?.ability },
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
  const columns = all.filter(({ isShown = true }) => isShown);
  return {
    ...columnTable({ title: "Languages" }, lines, columns),
    tones: lines.map((line) => columns.map(({ tone }) => tone?.(line))),
  };
}

function nameOf({ language, model }: Decision, decisions: readonly Decision[]): string {
  return severalModels(decisions) ? `${language}, ${model}` : language;
}

/** The advice on the worst verdict. It names its language, unless all that need advice get the same. */
export function nextStep({ decisions }: RunOutcome): Fact | undefined {
  const needy = WORST_FIRST.flatMap((tone) =>
    decisions.filter(({ verdict, advice }) => verdict.tone === tone && tone !== "good" && advice),
  );
  const [first] = needy;
  if (!first?.advice) return undefined;
  const alike = needy.filter(({ advice }) => advice === first.advice);
  const names = alike.map((decision) => nameOf(decision, decisions));
  return { name: alike.length === needy.length ? "Next" : `Next (${names.join("; ")})`, text: first.advice };
}

/** The decisions that need lines of their own, without the advice that is the run's next step. */
export function explainedDecisions(outcome: RunOutcome): { heading: string; facts: Fact[] }[] {
  const next = nextStep(outcome)?.text;
  return outcome.decisions.flatMap((decision) => {
    const { verdict, grounds, details, advice } = decision;
    const hasOwnAdvice = advice !== undefined && advice !== next && verdict.tone !== "good";
    const facts = [...grounds, ...details, ...(hasOwnAdvice ? [{ name: "Advice", text: advice }] : [])];
    return facts.length > 0 ? [{ heading: nameOf(decision, outcome.decisions), facts }] : [];
  });
}
