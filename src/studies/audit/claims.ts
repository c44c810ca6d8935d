import { groupBy, itemAt } from "../../collections.js";
import { mean } from "../../stats/descriptive.js";
import type { Estimate } from "../../stats/estimates.js";
import {
  type Contrast,
  type Gap,
  type GroupScore,
  isDoubtful,
  type LanguageObservation,
  pairDifferences,
  scoreGroup,
  testGaps,
} from "../../stats/gaps.js";
import { type Call, type Scores, STUDIES, type Study } from "./evidence.js";
import { REPLY_FAULTS, type ReplyFault } from "./faults.js";

/** A model that says anything at all passes about a quarter of the constraints, such as "no digits". */
const WEAK_BELOW = 0.3;
/** With fewer pairs that differ, McNemar's test cannot reach 5%, so it need not count in the family (Tarone, 1990). */
const LEAST_DIFFERING = 6;

export interface StudyClaim extends GroupScore {
  baselineScore: Estimate | null;
  gap: Gap;
  /** The baseline score is so low that finding no gap says nothing. */
  tooWeak: boolean;
}

/** `gap` is that of the share of replies without the fault, so an excess is a loss. */
export interface FaultClaim {
  study: Study;
  fault: ReplyFault;
  gap: Gap;
}

/** Everything that one card may assert. */
export interface Claims {
  model: string;
  language: string;
  follow: StudyClaim;
  reasoning: StudyClaim;
  /** The faults that were common enough to test. */
  faults: FaultClaim[];
  /** The gains from each remedy; null where it was not tried. */
  englishInstructions: Gap | null;
  translateFirst: Gap | null;
}

export type Lookup = (model: string, language: string) => LanguageObservation[];

export function lookupOf(observations: readonly LanguageObservation[]): Lookup {
  const groups = groupBy(observations, ({ model, language }) => `${model}\n${language}`);
  return (model, language) => groups.get(`${model}\n${language}`) ?? [];
}

function studyClaim({ baseline, other }: Contrast, gap: Gap): StudyClaim {
  const baselineScore = scoreGroup(baseline).score;
  const differs = gap.verdict === "worse" || gap.verdict === "better";
  // A score that more tokens or another try could raise is no sign of weakness.
  const atBest = mean(baseline.map((one) => (isDoubtful(one) ? 1 : Number(one.score))));
  const tooWeak = !differs && atBest < WEAK_BELOW;
  return { ...scoreGroup(other), baselineScore, gap, tooWeak };
}

/** A model's replies in a language and in the baseline, scored by whether they are free of a fault. */
export function faultContrast(
  calls: readonly Call[],
  { language, baseline }: Record<"language" | "baseline", string>,
  { study, fault }: Omit<FaultClaim, "gap">,
): Contrast {
  const [base = [], other = []] = [baseline, language].map((code) =>
    calls
      .filter((call) => call.language === code && call.study === study && !call.faults.includes("failed"))
      .map(({ key, id, cluster, faults }) => ({
        id: key,
        item: id,
        cluster,
        score: Number(!faults.includes(fault)),
      })),
  );
  return { baseline: base, other, paired: true };
}

export interface ClaimSettings {
  models: readonly string[];
  /** Without the baseline. */
  languages: readonly string[];
  baseline: string;
  margin: number;
}

/** Tests every claim of every card as one Holm family. */
export function testClaims(scores: Scores, { models, languages, baseline, margin }: ClaimSettings): Claims[] {
  const [follow, reasoning] = [lookupOf(scores.follow), lookupOf(scores.reasoning)];
  const [inEnglish, translated] = [lookupOf(scores.inEnglish), lookupOf(scores.translated)];
  const paired = (base: LanguageObservation[], other: LanguageObservation[]): Contrast => ({
    baseline: base,
    other,
    paired: true,
  });

  const cards = models.flatMap((model) =>
    languages.map((language) => {
      const [instructions, problems] = [follow(model, language), reasoning(model, language)];
      const studies = [
        paired(follow(model, baseline), instructions),
        paired(reasoning(model, baseline), problems),
      ];
      const remedies = [
        paired([...instructions, ...problems], inEnglish(model, language)),
        paired(problems, translated(model, language)),
      ];
      const calls =
        scores.calls?.filter(
          (call) => call.model === model && [language, baseline].includes(call.language),
        ) ?? [];
      const faults = STUDIES.flatMap((study) => REPLY_FAULTS.map((fault) => ({ study, fault })))
        .map((claim) => ({ ...claim, contrast: faultContrast(calls, { language, baseline }, claim) }))
        .filter(
          ({ contrast }) =>
            pairDifferences(contrast).filter(({ value }) => value !== 0).length >= LEAST_DIFFERING,
        );
      return { model, language, studies, faults, remedies };
    }),
  );
  const family = cards.flatMap(({ studies, faults, remedies }) => [
    ...studies,
    ...faults.map(({ contrast }) => contrast),
    ...remedies.filter(({ other }) => other.length > 0),
  ]);
  const gaps = testGaps(family, margin);
  const gapOf = (contrast: Contrast): Gap | null => gaps[family.indexOf(contrast)] ?? null;
  const claimOf = (contrast: Contrast): StudyClaim =>
    studyClaim(contrast, itemAt(gaps, family.indexOf(contrast)));

  return cards.map(({ model, language, studies, faults, remedies }) => ({
    model,
    language,
    follow: claimOf(itemAt(studies, 0)),
    reasoning: claimOf(itemAt(studies, 1)),
    faults: faults.map(({ contrast, ...claim }) => ({
      ...claim,
      gap: itemAt(gaps, family.indexOf(contrast)),
    })),
    englishInstructions: gapOf(itemAt(remedies, 0)),
    translateFirst: gapOf(itemAt(remedies, 1)),
  }));
}
