import type { Ability } from "../analysis/ability-scores.js";
import { abilityScores } from "../analysis/ability-scores.js";
import type { Standing } from "../analysis/standings.js";
import { languageName } from "../language/codes.js";
import type { Cards, Finding, Overview, Table } from "../report/findings.js";
import { cacheUseNote } from "../runs/cache-use.js";
import type { RunFolder } from "../runs/run-folder.js";
import type { Cell, Scorecard } from "./card.js";
import type { CardStyle } from "./card-facts.js";
import { cardBlocks, headingOf } from "./card-facts.js";
import { byPlace, repliesOfCell } from "./cells.js";
import { gateAnswer, gateTable } from "./gate-findings.js";
import { outcomeOf } from "./outcome.js";
import { causeTable, effectTable, tagTable } from "./tables.js";
import { cardsAnswer } from "./wording.js";

/** A scorecard in words. A study sets these among its own findings. */
export interface Presentation {
  /** A sentence for each model, where the cards are a headline, and the gate's verdict. */
  answer: string[];
  cards: Cards[];
  /** The bounds that the gate went by. */
  gate: Table[];
  /** Causes, tags and remedies. */
  breakdowns: Finding[];
  /** `remarks` are the sentences of the study's answer that say more than its gaps. */
  overview(standings: readonly Standing[], remarks: readonly string[]): Overview;
}

/** In place of a gap's own verdict, where that says nothing. */
function doubtOfCell({ verdict, gap }: Cell): string | undefined {
  if (verdict === "too weak") return "Too weak to judge";
  if (verdict === "does not fit") return "The suite does not fit it";
  return verdict === gap.verdict ? undefined : "Unclear replies hide it";
}

function abilitiesOf({ cards, gaps }: Scorecard, { probes }: CardStyle): Ability[] {
  const cellsAt = byPlace(cards.flatMap(({ cells }) => cells));
  return probes.map((scores) => {
    return {
      name: headingOf(scores),
      benchmark: scores.benchmark,
      observations: scores.observations,
      gaps: gaps
        .filter(({ probe }) => probe === scores.probe)
        .map((row) => {
          const cell = cellsAt(row).find(({ probe }) => probe === row.probe);
          const against = cell?.baselineScore?.value;
          return { ...row, against, doubt: cell && doubtOfCell(cell), opens: repliesOfCell(row, scores) };
        }),
    };
  });
}

/** `sources` are the runs whose replies were graded. A gate says how many of those came from the cache. */
export function present(
  result: Scorecard,
  style: CardStyle,
  ...sources: Pick<RunFolder, "path" | "cacheUse">[]
): Presentation {
  const { cards, gate } = result;
  const { baseline, probes } = style;
  const isHeadline = style.isMain === true || (gate?.checks ?? []).some(({ flag }) => flag === "--within");
  const cacheNotes = gate ? sources.flatMap(({ path, cacheUse }) => cacheUseNote(cacheUse, path)) : [];
  return {
    answer: [...(isHeadline ? cardsAnswer(cards, baseline) : []), ...gateAnswer(gate, cacheNotes)],
    cards: cardBlocks(cards, style, isHeadline),
    gate: gateTable(gate),
    breakdowns: [
      ...causeTable(cards, probes, baseline),
      ...tagTable(cards, probes, baseline),
      ...effectTable(result.effects),
    ],
    overview: (standings, remarks) => ({
      baseline: languageName(baseline),
      scores: abilitiesOf(result, style).flatMap(abilityScores),
      outcome: outcomeOf(result, style, standings, [...remarks, ...cacheNotes]),
    }),
  };
}

/** The source of a run that is graded as it ends. */
export function thisRun({ cacheUse }: RunFolder<unknown>): Pick<RunFolder, "path" | "cacheUse"> {
  return { path: "this run", cacheUse };
}
