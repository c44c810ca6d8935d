import { languageName } from "../language/codes.js";
import { counted } from "../language/english.js";
import { plainReplies } from "../report/column-table.js";
import type { AbilityScore, Filter } from "../report/findings.js";
import type { Gap, LanguageGap, LanguageObservation } from "../stats/gaps.js";
import type { Limited } from "./gap-findings.js";
import { spreadOverSeeds } from "./standings.js";
export interface AbilityGap extends Pick<LanguageGap, "model" | "language" | "score" | "gap">, Limited {
  /** The baseline's score on the same items. Default: that of its own row. */
  against?: number | null;
  /** In place of the gap's own verdict, where that says nothing. */
  doubt?: string;
  /** Default: the model's plain replies in the language. */
  opens?: Filter;
}

export interface Ability {
  name: string;
  /** The benchmark, where it has several abilities. */
  benchmark?: string;
  /** With the baseline's, whose gap is null. */
  gaps: readonly AbilityGap[];
  /** For the deviation over seeds. */
  observations?: readonly LanguageObservation[];
}

const SIGNIFICANCE = [0.05, 0.01, 0.001];

/** The words for a gap's size claim no more than its test has shown. */
function wordsFor({ verdict, difference }: Gap, limit: Limited["limit"]): string {
  const points = Math.round(100 * (difference?.value ?? 0));
  const size = counted(Math.abs(points), "point");
  if (verdict === "worse" || verdict === "better") return `${size} ${verdict}`;
  if (!difference) return "Not scored";
  const seen = points === 0 ? "The same score" : `${size} ${points < 0 ? "lower" : "higher"}`;
  return limit || points === 0 || verdict !== "not enough evidence" ? seen : `${seen}, which may be chance`;
}

export function abilityScores({
  name: ability,
  benchmark,
  gaps,
  observations = [],
}: Ability): AbilityScore[] {
  const spreads = observations.some(({ repeat }) => repeat) ? spreadOverSeeds(observations) : [];
  return gaps.map((row) => {
    const { model, language, score, gap, doubt, limit, opens = plainReplies(row) } = row;
    const { against = gaps.find((other) => other.model === model && !other.gap)?.score?.value ?? null } = row;
    const { deviation } = spreads.find((one) => one.model === model && one.language === language) ?? {};
    const differs = gap?.verdict === "worse" || gap?.verdict === "better";
    const stars = differs ? SIGNIFICANCE.filter((level) => gap.adjustedP < level).length : 0;
    return {
      model,
      language: languageName(language),
      ability,
      benchmark,
      opens,
      gap: gap?.difference ?? undefined,
      score: score && {
        ...score,
        deviation,
        stars,
        isDoubtful: gap?.verdict === "inconclusive" || undefined,
      },
      finding: gap
        ? {
            words: doubt ?? wordsFor(gap, limit),
            against,
            isLoss: limit ? limit === "failed" : gap.verdict === "worse" && !doubt,
            isPaired: gap.paired,
          }
        : undefined,
    };
  });
}
