import { languageColumns } from "../../analysis/gap-findings.js";
import { observationOf } from "../../analysis/rows.js";
import { groupsOf, itemAt } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { listed } from "../../language/english.js";
import { filledTable, plainReplies } from "../../report/column-table.js";
import type { Table } from "../../report/findings.js";
import type { Card, JudgeCheck } from "../../scorecard/card.js";
import { byPlace } from "../../scorecard/cells.js";
import type { CheckCount } from "./check-counts.js";
import type { CaseEvidence, DroppedCase } from "./scores.js";

/** The label of the replies to all of one case's wordings. */
export function wordingsLabel(id: string): string {
  return `case: ${id}`;
}

/** For a run with several wordings of each case. */
export function caseTable(cards: readonly Card[]): Table[] {
  const lines = cards.flatMap(({ model, language, cells }) =>
    cells.flatMap(({ wordings }) => [
      ...(wordings?.broken ?? []).map((outcome) => ({ ...outcome, model, language, standing: "broken" })),
      ...(wordings?.unsteady ?? []).map((outcome) => ({ ...outcome, model, language, standing: "unsteady" })),
    ]),
  );
  const note =
    "A case is broken when Fisher's test proves it, with Holm's correction over all cases. Cut-off, failed and unread replies count neither way.";
  return filledTable(
    {
      title: "Cases that pass in fewer wordings",
      note,
      scope: (line) => ({ ...plainReplies(line), labels: [wordingsLabel(line.id)] }),
    },
    lines,
    [
      ...languageColumns(lines),
      { name: "Case", cell: ({ id }) => id, opens: {} },
      { name: "Standing", cell: ({ standing }) => standing },
      { name: "Passes", cell: ({ passed, of }) => `${passed} of ${of}` },
      { name: "In the baseline", cell: ({ baseline }) => `${baseline.passed} of ${baseline.of}` },
      { name: "Tags", cell: ({ tags }) => tags.join(", ") || undefined },
      { name: "What was found", cell: ({ causes }) => causes.join(", ") },
    ],
  );
}

export function labelTable({ plain }: CaseEvidence): Table[] {
  const labelled = plain.flatMap(({ model, language, label, failures = [] }) => {
    const isWrong = failures.some(({ cause }) => cause === "wrong label" || cause === "translated label");
    return label
      ? [{ model, language, expected: label.expected, taken: listed(label.named) || "no label", isWrong }]
      : [];
  });
  const lines = groupsOf(labelled, ({ model, language, expected }) => [model, language, expected]).flatMap(
    (ofLabel) =>
      groupsOf(
        ofLabel.filter(({ isWrong }) => isWrong),
        ({ taken }) => taken,
      ).map((same) => ({ ...itemAt(same, 0), count: same.length, of: ofLabel.length })),
  );
  return filledTable(
    { title: "What each label was taken for" },
    lines.sort((first, second) => second.count - first.count),
    [
      ...languageColumns(lines),
      { name: "Label", cell: ({ expected }) => expected },
      { name: "Taken for", cell: ({ taken }) => taken },
      { name: "Replies", cell: ({ count, of }) => `${count} of ${of}` },
    ],
  );
}

export function lostTable({ plain }: CaseEvidence, cards: readonly Card[]): Table[] {
  const rowsAt = byPlace(plain);
  const lines = cards.flatMap((card) => {
    const lost = new Set(card.cells.flatMap(({ gap, wordings }) => (wordings ? [] : gap.lost)));
    return rowsAt(card).filter((row) => lost.has(observationOf(row).id));
  });
  return filledTable(
    {
      title: "Cases that pass only in the baseline language",
      scope: (row) => ({ ...plainReplies(row), id: row.id }),
    },
    lines,
    [
      ...languageColumns(lines),
      { name: "Case", cell: (row) => observationOf(row).id, opens: {} },
      { name: "Tags", cell: ({ tags }) => tags?.join(", ") || undefined },
      {
        name: "What was found",
        cell: ({ failures = [] }) => failures.map(({ cause, reason }) => `${cause}: ${reason}`).join("; "),
      },
    ],
  );
}

export function judgeTable(checks: readonly JudgeCheck[]): Table[] {
  const note =
    "Planted replies whose verdict is known. They catch a broken judge, and not a bias of a few points.";
  return filledTable({ title: "The judge's own check", note }, checks, [
    { name: "Language", cell: ({ language }) => languageName(language) },
    { name: "Good replies passed", cell: ({ passedGood, good }) => `${passedGood} of ${good}` },
    { name: "Bad replies failed", cell: ({ failedBad, bad }) => `${failedBad} of ${bad}` },
    { name: "Verdict", cell: ({ fault }) => fault ?? "holds" },
  ]);
}

export function droppedTable(dropped: readonly DroppedCase[]): Table[] {
  const note =
    'They count in neither that language nor its gap. To use one, mend it in the saved translations and remove its "dropped".';
  return filledTable({ title: "Dropped translations", note }, dropped, [
    { name: "Language", cell: ({ language }) => languageName(language) },
    { name: "Case", cell: ({ id }) => id },
    { name: "Why", cell: ({ reason }) => reason },
  ]);
}

export function checksTable(checks: readonly CheckCount[]): Table[] {
  const note = "Every reply's language is checked as well. A skipped check is skipped in every language.";
  return filledTable(
    {
      title: "What becomes of each check",
      note,
      headline: checks.some(({ handling }) => handling === "skipped"),
    },
    checks,
    [
      { name: "Handling", cell: ({ handling }) => handling },
      { name: "Check", cell: ({ check }) => check },
      { name: "Count", unit: "integer", cell: ({ count }) => count },
      { name: "Why", cell: ({ reason }) => reason },
    ],
  );
}
