import { languageColumns } from "../../analysis/gap-findings.js";
import { groupsOf, itemAt } from "../../collections.js";
import { parseInstructionId } from "../../eval/instructions/instructions.js";
import { type FollowRow, observeInstructions } from "../../eval/instructions/scoring.js";
import { filledTable, plainReplies } from "../../report/column-table.js";
import type { Table } from "../../report/findings.js";
import type { Place } from "../../scorecard/card.js";
import { mean, sum } from "../../stats/descriptive.js";
import { type Estimate, unpairedDifference } from "../../stats/estimates.js";
import { measure, scoreGroup } from "../../stats/gaps.js";

/** How a model follows instructions about letters and scripts in a language, beside its other instructions. */
export interface LetterAccuracy extends Place {
  instructions: number;
  letters: Estimate | null;
  rest: Estimate | null;
  difference: Estimate | null;
  /** Null where the provider gave no token counts, or the prompts are too few to tell. */
  tokensPerCharacter: number | null;
}

/** What the table needs of a record beyond its checks' verdicts. */
export interface LetterFields {
  promptCharacters: number;
  /** For each check. */
  aboutLetters: boolean[];
}

const LETTER_KINDS = /^(letters|special_character):|^keywords:letter_frequency$/;
export const LETTERS_LABEL = "about letters or scripts";
const FEWEST_PROMPTS = 10;

export function isAboutLetters(instructionId: string): boolean {
  return LETTER_KINDS.test(parseInstructionId(instructionId).kind);
}

/** The slope of the prompts' tokens on their characters, which leaves out what the chat template adds to each. */
function tokensPerCharacter(rows: readonly (FollowRow & LetterFields)[]): number | null {
  const points = rows.flatMap(({ usage, promptCharacters }) =>
    usage?.inputTokens ? [{ x: promptCharacters, y: usage.inputTokens }] : [],
  );
  if (points.length < FEWEST_PROMPTS) return null;
  const centre = mean(points.map(({ x }) => x));
  const slope =
    sum(points.map(({ x, y }) => (x - centre) * y)) / sum(points.map(({ x }) => (x - centre) ** 2));
  // A server that reports the same count for every prompt gives a slope of zero, to within rounding.
  return slope > 1e-6 ? slope : null;
}

export function letterAccuracies(all: readonly (FollowRow & LetterFields)[]): LetterAccuracy[] {
  return groupsOf(all, ({ model }) => model)
    .flatMap((ofModel) => groupsOf(ofModel, ({ language }) => language))
    .map((rows) => {
      const { model, language } = itemAt(rows, 0);
      const observations = observeInstructions(rows, { templated: false });
      const aboutLetters = rows.flatMap((row) => row.aboutLetters);
      const letters = observations.filter((_, index) => aboutLetters[index]);
      const rest = observations.filter((_, index) => !aboutLetters[index]);
      const { score, scored } = scoreGroup(letters);
      return {
        model,
        language,
        instructions: scored,
        letters: score,
        rest: scoreGroup(rest).score,
        difference: unpairedDifference(measure(letters), measure(rest)),
        tokensPerCharacter: tokensPerCharacter(rows),
      };
    });
}

export function letterTable(accuracies: readonly LetterAccuracy[]): Table[] {
  const note =
    "Strict accuracy, and exploratory. A model reads tokens and not letters, so the fewer tokens a character takes, the more of its spelling is hidden.";
  const rows = accuracies.some(({ letters }) => letters) ? accuracies : [];
  return filledTable({ title: "Letters and scripts, beside the rest", note, scope: plainReplies }, rows, [
    ...languageColumns(rows),
    { name: "n", unit: "integer", cell: ({ instructions }) => instructions, opens: false },
    {
      name: "Letters and scripts",
      unit: "percent",
      cell: ({ letters }) => letters,
      opens: { labels: [LETTERS_LABEL] },
    },
    { name: "The rest", unit: "percent", cell: ({ rest }) => rest },
    { name: "Difference", unit: "points", cell: ({ difference }) => difference, opens: false },
    { name: "Tokens per character", unit: "decimal", cell: (row) => row.tokensPerCharacter, opens: false },
  ]);
}
