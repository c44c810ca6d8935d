import type { Row } from "../../analysis/rows.js";
import { observationOf } from "../../analysis/rows.js";
import { groupBy, itemAt, unique } from "../../collections.js";
import type { Comparison, Doubt, JudgeCheck, Place, ProbeScores } from "../../scorecard/card.js";
import { byPlace, compareAll } from "../../scorecard/cells.js";
import { caseIdOf, FEWEST_LOST_IN_TAG, hasTag } from "../../scorecard/requirements.js";
import { sum } from "../../stats/descriptive.js";
import type { Contrast, LanguageObservation, Observation } from "../../stats/gaps.js";
import type { CaseFields } from "./probe.js";
import { CASES_STAGE } from "./probe.js";
import type { CasesSettings } from "./settings.js";

/** With more cases dropped, those that are left no longer stand for the product. */
const MOST_DROPPED = 0.2;
const MOST_UNJUDGED = 0.1;

export type CaseRow = Row<CaseFields>;

export interface DroppedCase {
  id: string;
  language: string;
  reason: string;
  tags?: string[];
}

/** The records of an audit of cases, sorted by what they are. */
export interface CaseEvidence {
  settings: CasesSettings;
  baseline: string;
  /** The graded replies to the cases as they are. */
  plain: CaseRow[];
  /** Those to the cases whose checks were all skipped, which count nowhere. */
  unchecked: CaseRow[];
  /** New translations were used although their checker is blind, as in shards. */
  hasBlindChecker: boolean;
  mustPass: string[];
  /** Those to the cases translated back, under the language that they went through. */
  returned: CaseRow[];
  judge: JudgeCheck[];
  dropped: DroppedCase[];
}

/** The same cases graded in another way, beside the baseline's. */
export interface CaseViews extends Place {
  exact: Comparison;
  judged?: Comparison;
  /** The baseline's cases as they came back from this language, beside the baseline's own. */
  roundTrip?: Comparison;
}

function failedChecks({ judge, baseline }: CaseEvidence, language: string): JudgeCheck[] {
  return judge.filter((check) => check.fault && [baseline, language].includes(check.language));
}

/** Rubrics count only where the judge has passed its check in both languages. */
export function withTrustedGrades<Graded extends Row>(
  rows: readonly Graded[],
  language: string,
  evidence: CaseEvidence,
): readonly Graded[] {
  if (failedChecks(evidence, language).length === 0) return rows;
  return rows.map((row) => ({
    ...row,
    score: row.scores.exact ?? null,
    failures: row.failures?.filter(({ cause }) => cause !== "rubric"),
  }));
}

/** A language's rows and the baseline's, of the cases that both have. */
function sharedRows({ plain, baseline }: CaseEvidence, language: string): CaseRow[] {
  const idsIn = (code: string): Set<string> =>
    new Set(plain.filter((row) => row.language === code).map(({ id }) => id));
  const inLanguage = idsIn(language);
  const inBaseline = idsIn(baseline);
  return plain.filter(
    (row) => [baseline, language].includes(row.language) && inLanguage.has(row.id) && inBaseline.has(row.id),
  );
}

export function caseScores(evidence: CaseEvidence): ProbeScores {
  const observe = (rows: readonly CaseRow[]): LanguageObservation[] => rows.map((row) => observationOf(row));
  const byLanguage = groupBy(evidence.plain, ({ language }) => language);
  return {
    probe: CASES_STAGE,
    title: "your cases",
    unit: "case",
    isSpecification: true,
    observations: evidence.settings.langs.flatMap((language) =>
      observe(withTrustedGrades(byLanguage.get(language) ?? [], language, evidence)),
    ),
    comparedIn(language) {
      const rows = withTrustedGrades(sharedRows(evidence, language), language, evidence);
      return { rows, observations: observe(rows) };
    },
  };
}

/** A case that lacks the baseline language is lost to every other. */
export function countDropped({ dropped, baseline }: CaseEvidence, language: string): number {
  return unique(dropped.filter((one) => [baseline, language].includes(one.language)).map(({ id }) => id))
    .length;
}

type Tagged = Pick<Row, "id" | "stratum" | "tags">;

function caseIds(rows: readonly Tagged[]): string[] {
  return unique(rows.map(caseIdOf));
}

/** The cases whose checks were all skipped, in a language or in the baseline. */
export function uncheckedCases({ unchecked, baseline }: CaseEvidence, language: string): CaseRow[] {
  return unchecked.filter((row) => [baseline, language].includes(row.language));
}

/** What the cases that are not compared leave open. A tag stands for something that a team cares about. */
function coverageDoubts(evidence: CaseEvidence, compared: readonly CaseRow[], language: string): Doubt[] {
  const { dropped, baseline, mustPass } = evidence;
  const unchecked = uncheckedCases(evidence, language);
  const absent: Tagged[] = [
    ...dropped.filter((one) => [baseline, language].includes(one.language)),
    ...unchecked,
  ];
  const count = caseIds(absent).length;
  const of = count + caseIds(compared).length;
  if (count > MOST_DROPPED * of)
    return [{ kind: unchecked.length > 0 ? "unchecked" : "untranslated", count, of }];

  const tagged = (rows: readonly Tagged[], tags: readonly string[]): string[] =>
    caseIds(rows.filter((row) => hasTag({ tags: row.tags ?? [] }, tags)));
  const required = tagged(absent, mustPass);
  const doubts: Doubt[] = required.length > 0 ? [{ kind: "must-pass not seen", cases: required }] : [];
  for (const tag of unique(absent.flatMap(({ tags = [] }) => tags))) {
    const missing = tagged(absent, [tag]).length;
    const seen = tagged(compared, [tag]).length;
    if (missing >= FEWEST_LOST_IN_TAG && missing > seen)
      doubts.push({ kind: "tag not compared", tag, count: missing, of: missing + seen });
  }
  return doubts;
}

export function caseDoubts(evidence: CaseEvidence, { model, language }: Place): Doubt[] {
  const { judge, checks, unjudgedRubrics } = evidence.settings;
  const rows = sharedRows(evidence, language).filter((row) => row.model === model);
  const all = countDropped(evidence, language) + caseIds(rows).length;
  const unjudged = caseIds(rows.filter(({ isUnjudged }) => isUnjudged)).length;
  const rubrics =
    unjudgedRubrics ?? sum(checks.filter(({ handling }) => handling === "judged").map(({ count }) => count));

  const doubts: Doubt[] = failedChecks(evidence, language).map((check) => ({
    kind: "judge failed its check",
    check,
  }));
  if (!judge && rubrics > 0) doubts.push({ kind: "no judge", rubrics });
  if (unjudged > MOST_UNJUDGED * all)
    doubts.push({ kind: "unjudged", count: unjudged, of: all, hasJudge: judge !== undefined });
  if (evidence.hasBlindChecker) doubts.push({ kind: "blind checker" });
  return [...doubts, ...coverageDoubts(evidence, rows, language)];
}

/** Each kind of view is a Holm family of its own. */
export function caseViews(evidence: CaseEvidence, places: readonly Place[], margin: number): CaseViews[] {
  const compareEach = (contrastAt: (place: Place) => Contrast): Comparison[] =>
    compareAll(places.map(contrastAt), margin);
  const onPart =
    (part: "exact" | "judged") =>
    (place: Place): Contrast => {
      const rows = sharedRows(evidence, place.language).filter(
        ({ scores }) => part === "exact" || part in scores,
      );
      const at = byPlace(rows.map((row) => ({ ...observationOf(row), score: row.scores[part] ?? null })));
      return { baseline: at({ ...place, language: evidence.baseline }), other: at(place), paired: true };
    };
  function onRoundTrip(place: Place): Contrast {
    const observe = (rows: readonly CaseRow[]): Observation[] =>
      withTrustedGrades(rows, place.language, evidence).map((row) => observationOf(row));
    const returned = byPlace(evidence.returned)(place);
    const ids = new Set(returned.map(({ id }) => id));
    const twins = byPlace(evidence.plain)({ ...place, language: evidence.baseline }).filter(({ id }) =>
      ids.has(id),
    );
    return { baseline: observe(twins), other: observe(returned), paired: true };
  }
  const exact = compareEach(onPart("exact"));
  const judged = compareEach(onPart("judged"));
  const roundTrip = compareEach(onRoundTrip);
  const unlessEmpty = (comparison?: Comparison): Comparison | undefined =>
    comparison?.items ? comparison : undefined;
  return places.map(({ model, language }, index) => ({
    model,
    language,
    exact: itemAt(exact, index),
    judged: unlessEmpty(judged[index]),
    roundTrip: unlessEmpty(roundTrip[index]),
  }));
}
