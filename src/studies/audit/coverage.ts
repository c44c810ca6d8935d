import { unique } from "../../collections.js";
import { counted } from "../../language/english.js";
import { filledTable } from "../../report/column-table.js";
import type { Statement, Table } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import { KIND_NAMES } from "../follow/builtin/kinds.js";
import type { Diagnosis } from "../reason/diagnosis.js";
import type { Card } from "./cards.js";
import { type AuditRow, STUDIES, studyOf } from "./evidence.js";
import type { Extra } from "./extras.js";
import type { AuditSettings } from "./settings.js";
import { detectableGap, INSTRUCTIONS_PER_ITEM } from "./sizes.js";

export interface Skipped {
  part: string;
  reason: string;
}

export function skippedParts(
  diagnoses: readonly Diagnosis[],
  extras: readonly Extra[],
  settings: AuditSettings,
): Skipped[] {
  const stages = diagnoses.flatMap(({ model, placement }): Skipped[] => {
    if (placement === "thinking") return [];
    const noTrace = "It has no think block, so its trace is its reply.";
    if (placement === "reply") return [{ part: `The generation stage of ${model}`, reason: noTrace }];
    const reason = "Its provider cannot prefill, so English text went into the prompt.";
    return [{ part: `The stages of ${model}'s reasoning`, reason }];
  });
  return [
    ...stages,
    ...extras.flatMap(({ name, skipped }) => (skipped ? [{ part: name, reason: skipped }] : [])),
    ...(settings.neurons ? [] : [{ part: "Neurons", reason: "Add --neurons, for a local model." }]),
    ...(settings.benchmarks ? [] : [{ part: "Public benchmarks", reason: "Add --benchmarks." }]),
  ];
}

export function skippedTable(skipped: readonly Skipped[]): Table[] {
  return filledTable({ title: "Skipped", headline: true }, skipped, [
    { name: "Part", cell: ({ part }) => part },
    { name: "Reason", cell: ({ reason }) => reason },
  ]);
}

export function sizeStatement(cards: readonly Card[], replies: AuditRow[]): Statement {
  const [follow = [], reasoning = []] = STUDIES.map((study) =>
    replies.filter((row) => studyOf(row) === study),
  );
  const items = unique(follow.map(({ id }) => id)).length;
  const problems = unique(reasoning.map(({ id }) => id)).length;
  const remedies = cards.flatMap((card) => [card.englishInstructions, card.translateFirst]).filter(Boolean);
  const claims = 2 * cards.length + remedies.length + cards.flatMap(({ faults }) => faults).length;
  const about = (answers: number, templates: number): string => {
    const gap = detectableGap(answers, templates, Math.max(1, claims));
    return gap < 1 ? `a gap of about ${formatNumber(100 * gap, "integer")} points` : "no gap of any size";
  };
  const onInstructions = about(items * INSTRUCTIONS_PER_ITEM, KIND_NAMES.length);
  const onProblems = about(problems, unique(reasoning.map(({ cluster }) => cluster)).length);
  return {
    type: "statement",
    title: "What this size can detect",
    headline: true,
    paragraphs: [
      `${counted(items, "instruction item")} and ${counted(problems, "word problem")} per language find, four times in five, ` +
        `${onInstructions} on instructions and ${onProblems} on reasoning.`,
    ],
  };
}
