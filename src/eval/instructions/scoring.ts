import type { Row } from "../../analysis/rows.js";
import { observationOf } from "../../analysis/rows.js";
import { languageFault } from "../../language/confusion.js";
import type { Scored } from "../../runs/records.js";
import type { LanguageObservation } from "../../stats/gaps.js";
import type { Scoring } from "../probe.js";
import type { Check, FollowFields } from "./grading.js";

export type FollowRow = Row<Omit<FollowFields, "checks"> & { checks: Omit<Check, "id" | "reason">[] }>;

export const INSTRUCTION_CAUSE = "broken instruction";

export function followScoring({ score, scores, ...details }: Scored & FollowFields): Scoring {
  const { checks, gated, languageCheck } = details;
  const isMixed = languageCheck && languageFault(languageCheck) === "mixed language";
  return {
    grades: checks.map(({ kind, strict, reason }) => ({
      name: kind,
      score: strict === null ? null : Number(strict),
      reason,
    })),
    score,
    scores,
    flags: gated ? [gated] : isMixed ? ["mixed language"] : [],
    details,
  };
}

/** One observation per instruction. In the built-in suite, instructions of a kind share their wording. */
export function observeInstructions(
  outcomes: readonly FollowRow[],
  { gate = true, templated = true } = {},
): LanguageObservation[] {
  return outcomes.flatMap((row) =>
    row.checks.map(({ kind, strict }, index) => {
      const earlier = row.checks.slice(0, index).filter((check) => check.kind === kind).length;
      const id = `${row.id} ${kind}${earlier > 0 ? ` (${earlier + 1})` : ""}`;
      const score = strict === null ? null : Number(strict && !(gate && row.gated));
      // A copy of the whole row for each instruction is slow in a large run.
      const { model, language, repeat, cluster, stratum, status, flags } = row;
      const observation = observationOf({
        id,
        score,
        model,
        language,
        repeat,
        cluster,
        stratum,
        status,
        flags,
      });
      return Object.assign(observation, { template: templated ? kind : undefined });
    }),
  );
}
