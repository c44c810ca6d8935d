import { commonest, partition, unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { counted, firstFew } from "../../language/english.js";
import type { Fact } from "../../report/findings.js";
import type { Card, Comparison, Place } from "../../scorecard/card.js";
import { byPlace } from "../../scorecard/cells.js";
import { caseIdOf } from "../../scorecard/requirements.js";
import { describeComparison, describeJudge, MOST_IDS, percentText } from "../../scorecard/wording.js";
import { share, sum } from "../../stats/descriptive.js";
import { lostSources, twinFinder } from "./failed-part.js";
import { localeFacts } from "./locale-facts.js";
import type { CaseEvidence, CaseViews } from "./scores.js";
import { countDropped, uncheckedCases } from "./scores.js";

/** Fewer extra refusals than this are noise. */
const FEWEST_REFUSALS = 3;

function refusalLine({ plain, baseline }: CaseEvidence, place: Place): string | false {
  const rowsAt = byPlace(plain);
  const refusing = (language: string): number =>
    share(rowsAt({ ...place, language }), ({ refuses }) => refuses === true) ?? 0;
  const cases = unique(rowsAt(place).map(caseIdOf)).length;
  const extra = (refusing(place.language) - refusing(baseline)) * cases;
  return (
    Math.round(extra) >= FEWEST_REFUSALS &&
    `${percentText(refusing(place.language))} of its replies open like a refusal, against ${percentText(refusing(baseline))}.`
  );
}

function retrievalLine({ plain, baseline }: CaseEvidence, place: Place): string | false {
  const twinOf = twinFinder(plain, baseline);
  const lost = byPlace(plain)(place).filter((row) => lostSources(row, twinOf(row)).length > 0);
  const cases = unique(lost.map(caseIdOf));
  return (
    cases.length > 0 &&
    `${counted(cases.length, "case")} fetched a document in ${languageName(baseline)} and not in ${languageName(place.language)} (${firstFew(cases, MOST_IDS)}).`
  );
}

export function uncheckedLine(evidence: CaseEvidence, { language }: Place): string {
  const dropped = countDropped(evidence, language);
  const cases = unique(uncheckedCases(evidence, language).map(caseIdOf));
  const { checks } = evidence.settings;
  const [skipped, made] = partition(checks, ({ handling }) => handling === "skipped").map((some) =>
    sum(some.map(({ count }) => count)),
  );
  const sentences = [
    dropped > 0 && `${counted(dropped, "case was", "cases were")} dropped before any was scored.`,
    !skipped && !made && "The cases expect nothing, so only each reply's language was checked.",
    skipped && `${counted(skipped, "check was", "checks were")} skipped.`,
    cases.length > 0 &&
      `${counted(cases.length, "case has", "cases have")} no other check, and so no part in the verdict (${firstFew(cases, MOST_IDS)}).`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What a card of a team's cases says besides the scorecard's own facts. */
export function caseFacts(
  card: Card,
  { exact, judged, roundTrip }: CaseViews,
  evidence: CaseEvidence,
): Fact[] {
  const isJudgeTrusted = !card.doubts.some(({ kind }) => kind === "judge failed its check");
  const check = evidence.judge.find(({ language, fault }) => language === card.language && !fault);
  // The gate's verdict is the card's only one, so its parts get none beside it.
  const isGated = card.cells.some(({ limit }) => limit);
  const described = (view: Comparison): string => describeComparison(view, "case", isGated ? "" : undefined);
  const facts = {
    "Exact checks": judged && isJudgeTrusted && described(exact),
    Judged: judged && (isJudgeTrusted ? described(judged) : "Not counted, since the judge failed its check."),
    Retrieval: retrievalLine(evidence, card),
    Refusals: refusalLine(evidence, card),
    ...localeFacts(evidence, card),
    "Round trip":
      roundTrip &&
      `Translated there and back, the ${languageName(evidence.baseline)} cases pass ${described(roundTrip)}. A loss here points at the translations.`,
    Judge: check && describeJudge(check),
  };
  return Object.entries(facts).flatMap(([name, text]) => (text ? [{ name, text }] : []));
}

/** The turn at which a model's replies most often leave a language. */
export function commonestDriftTurn({ plain }: CaseEvidence, place: Place): number | undefined {
  const turns = byPlace(plain)(place).flatMap(({ driftTurn }) => driftTurn ?? []);
  return commonest(turns)?.value;
}
