import { type Gate, joinGates, type LaunchLoss, launchGate, undecided } from "../../analysis/gate.js";
import { languageName } from "../../language/codes.js";
import { severalModels } from "../../report/column-table.js";
import { type Card, provenFaults, verdictIn } from "./cards.js";
import { faultContrast, lookupOf } from "./claims.js";
import { type Scores, STUDIES, STUDY_NAMES, type Study } from "./evidence.js";
import type { AuditSettings } from "./settings.js";

/** Holds each study's loss, and each proven excess of a fault, against the limit. A study that shows nothing cannot pass. */
export function auditGate(
  cards: readonly Card[],
  scores: Scores,
  settings: AuditSettings,
  limit: number,
): Gate {
  const lookups = { follow: lookupOf(scores.follow), reasoning: lookupOf(scores.reasoning) };
  const replies = lookupOf(scores.replies);
  const items: Record<Study, number> = { follow: settings.items, reasoning: settings.problems };
  const losses: LaunchLoss[] = [];
  const doubts: Gate[] = [];
  for (const card of cards) {
    const {
      model,
      language,
      baselineProfile: { language: baseline },
    } = card;
    const where = `${severalModels(cards) ? `of ${model} ` : ""}in ${languageName(language)}`;
    for (const study of STUDIES) {
      const { gap, tooWeak } = card[study];
      const fits = verdictIn(card, study) !== "does not fit";
      const contrast = {
        baseline: lookups[study](model, baseline),
        other: lookups[study](model, language),
        paired: true,
      };
      if (!fits) doubts.push(undecided(`The built-in suites do not fit ${model}.`));
      else if (tooWeak)
        doubts.push(
          undecided(
            `${model} scores too little on ${STUDY_NAMES[study]} in ${languageName(baseline)} to show a loss.`,
          ),
        );
      else
        losses.push({
          name: `The gap ${where} on ${STUDY_NAMES[study]}`,
          gap,
          contrast,
          items: items[study],
        });
    }
    for (const claim of provenFaults(card)) {
      const { study, fault, gap } = claim;
      const name = `The gap ${where} in usable replies on ${STUDY_NAMES[study]} (${fault})`;
      losses.push({
        name,
        gap,
        contrast: faultContrast([replies(model, baseline), replies(model, language)], claim),
        items: items[study],
      });
    }
  }
  return joinGates([
    ...(losses.length > 0 || doubts.length === 0 ? [launchGate(losses, limit)] : []),
    ...doubts,
  ]);
}
