import { formatCell, formatNumber } from "../../report/format.js";
import type { Cell, Place } from "../../scorecard/card.js";
import type { Cause } from "../../scorecard/causes.js";
import { lossOf } from "../../scorecard/verdict.js";
import { pointsText } from "../../scorecard/wording.js";
import type { Diagnosis, LanguageDiagnosis } from "./diagnosis.js";
import { movesEnglish } from "./diagnosis.js";
import { controlSentence } from "./findings/causes.js";

export const STAGE_CAUSES = ["understanding", "generation", "unexplained"] as const;

/** What the English question did to one model's word problems in one language. */
export interface ReasoningFindings {
  inLanguage?: LanguageDiagnosis;
  inBaseline?: LanguageDiagnosis;
  /** What the prefill does to English. */
  control?: Diagnosis["control"];
}

export function reasoningAt(
  diagnoses: readonly Diagnosis[],
  place: Place,
  baseline: string,
): ReasoningFindings {
  const { languages = [], control } = diagnoses.find(({ model }) => model === place.model) ?? {};
  return {
    inLanguage: languages.find(({ language }) => language === place.language),
    inBaseline: languages.find(({ language }) => language === baseline),
    control,
  };
}

/** The stage at which a proven loss on word problems arises. */
export function stageOfLoss(cell: Cell, { inLanguage, control }: ReasoningFindings): Cause {
  if (movesEnglish(control)) return "not measured";
  const parts = inLanguage?.cause;
  if (!parts) {
    // Without a prefill there is no split into stages, but an English question that closes most of the gap is telling.
    const { verdict, difference } = inLanguage?.original ?? {};
    return verdict === "better" && (difference?.value ?? 0) >= lossOf(cell) / 2
      ? "understanding"
      : "not measured";
  }
  const [largest] = STAGE_CAUSES.filter((part) => (parts[part]?.low ?? 0) > 0).sort(
    (first, second) => (parts[second]?.value ?? 0) - (parts[first]?.value ?? 0),
  );
  return largest ?? "unexplained";
}

/** The evidence for a stage. Undefined for any other cause. */
export function describeStage(
  cause: string,
  cell: Cell,
  { inLanguage, control }: ReasoningFindings,
): string | undefined {
  const partOfLoss = (part: (typeof STAGE_CAUSES)[number]): string => {
    const points = formatCell(inLanguage?.cause?.[part] ?? null, "points");
    return `${points} of the ${formatNumber(lossOf(cell), "points")} points lost on reasoning`.replaceAll(
      "+",
      "",
    );
  };
  switch (cause) {
    case "understanding":
      return inLanguage?.cause
        ? `It misreads the question: given the English one, it wins back ${partOfLoss(cause)}. ${controlSentence(control)}`
        : `It misreads the question: with the English one added to the prompt, it gains ${pointsText(inLanguage?.original)}. In English that moves it by ${pointsText(control)}.`;
    case "generation":
      return `It finds the answer and then loses it, which makes ${partOfLoss(cause)}. ${controlSentence(control)}`;
    case "unexplained":
      return `It reasons worse, or loses for a cause that no test shows: ${partOfLoss(cause)} remain when it is given the question in English. ${controlSentence(control)}`;
    case "not measured":
      return movesEnglish(control)
        ? `Not measured for reasoning: adding the English question moves English too, by ${pointsText(control)}, so it shows no cause.`
        : "Not measured for reasoning: this provider cannot prefill the model's reply.";
    default:
      return undefined;
  }
}
