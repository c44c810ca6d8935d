import { groupBy } from "../../collections.js";
import type { Level } from "../../eval/levels.js";
import { LEVELS } from "../../eval/levels.js";
import { languageName } from "../../language/codes.js";
import { capitalised, listed } from "../../language/english.js";
import type { Fact } from "../../report/findings.js";
import { formatCell, formatNumber } from "../../report/format.js";
import type { Card } from "../../scorecard/card.js";
import { oftenUnclosed } from "../../scorecard/verdict.js";
import { percentText } from "../../scorecard/wording.js";
import { GENERATED } from "../probes/index.js";
import type { ReasoningFindings } from "../reason/index.js";
import type { ArmEffect } from "./arms.js";
import type { Profile } from "./profiles.js";

const NOTABLE = 0.1;

/** What an audit knows of a card besides its grades. */
export interface CardEvidence {
  profile?: Profile;
  arms: readonly ArmEffect[];
  reasoning: ReasoningFindings;
  levels: Partial<Record<string, Level>>;
  baseline: string;
}

export function answersInOtherLanguage(profile: Profile | undefined): boolean {
  return (profile?.otherLanguage?.share ?? 0) >= NOTABLE;
}

function levelLine({ cells }: Card, levels: CardEvidence["levels"]): string {
  const byLevel = [
    ...groupBy(
      cells.filter(({ probe }) => levels[probe]),
      ({ probe }) => levels[probe] ?? 0,
    ),
  ].sort(([first], [second]) => first - second);
  const lines = byLevel.map(([level, atLevel]) => {
    const scope = byLevel.length > 1 ? ` for ${listed(atLevel.map(({ title }) => title))}` : "";
    return `${level} of ${LEVELS.length}${scope}`;
  });
  return lines.join("; ");
}

/** What the scores leave out, and a user should know. */
export function auditFacts(card: Card, { profile, arms, reasoning, levels, baseline }: CardEvidence): Fact[] {
  const { drift, otherLanguage, promptTokens = null } = profile ?? {};
  const isUnclosed = card.cells.some((cell) => cell.probe === "reason" && oftenUnclosed(cell));
  const armFacts = arms.map(({ probe, score, change }) => [
    `${capitalised(probe)}, ${GENERATED[probe].arm?.name}`,
    `${GENERATED[probe].arm?.phrase} it scores ${percentText(score?.value)}, ${formatCell(change, "points")} points.`,
  ]);
  const facts: Record<string, string | false | null | undefined> = {
    Level: levelLine(card, levels),
    ...Object.fromEntries(armFacts),
    Drift:
      drift &&
      `A reply leaves ${languageName(card.language)} in ${percentText(drift.share)} of conversations, most often first at turn ${drift.turn}.`,
    "Read from the trace":
      isUnclosed &&
      `${percentText(reasoning.inLanguage?.scoreWithTraces)} against ${percentText(reasoning.inBaseline?.scoreWithTraces)} on reasoning, counting the replies that never close their think block.`,
    "Reply language":
      answersInOtherLanguage(profile) &&
      `It answers ${percentText(otherLanguage?.share)} of word problems in ${languageName(otherLanguage?.language ?? "en")}. That does not lower the score.`,
    Tokens:
      promptTokens === null
        ? profile && "Not measured."
        : `${formatNumber(promptTokens, "decimal")} times as many as ${languageName(baseline)} for the same prompts`,
  };
  return Object.entries(facts).flatMap(([name, text]) => (text ? [{ name, text }] : []));
}
