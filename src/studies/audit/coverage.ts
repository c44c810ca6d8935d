import { unique } from "../../collections.js";
import { languageName } from "../../language/codes.js";
import { capitalised, counted, listed } from "../../language/english.js";
import { filledTable } from "../../report/column-table.js";
import type { Statement, Table } from "../../report/findings.js";
import { formatNumber } from "../../report/format.js";
import type { Card, ProbeScores } from "../../scorecard/card.js";
import { sum } from "../../stats/descriptive.js";
import type { Diagnosis } from "../reason/index.js";
import type { Extra } from "./extras.js";
import type { ProbeName } from "./options.js";
import { PROBE_NAMES } from "./options.js";
import { PROBES, probesAsked } from "./probes.js";
import type { AuditSettings, Skipped } from "./settings.js";
import { detectableGap } from "./sizes.js";

/** The languages that each benchmark lacks. */
function missingLanguages({ benchmarkList = [], langs }: AuditSettings): Skipped[] {
  return benchmarkList.flatMap(({ name, languages }) => {
    const missing = langs.slice(1).filter((language) => !languages.includes(language));
    return missing.length > 0
      ? [{ part: name, reason: `It has no ${listed(missing.map(languageName))}.` }]
      : [];
  });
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
    ...(settings.skippedBenchmarks ?? []),
    ...missingLanguages(settings),
    ...(settings.benchmarks || settings.benchmarkList
      ? []
      : [{ part: "Public benchmarks", reason: "Add --benchmarks." }]),
  ];
}

function unaskedProbes(settings: AuditSettings): Skipped[] {
  const unasked = PROBE_NAMES.filter((name) => !probesAsked(settings).includes(name));
  const reason = settings.levels
    ? "Name them in --probes."
    : "Add --probes all, which also sets each probe's level to suit the model.";
  return unasked.length > 0 ? [{ part: capitalised(listed(unasked)), reason }] : [];
}

export function skippedTable(skipped: readonly Skipped[], settings: AuditSettings): Table[] {
  const untried =
    settings.try || probesAsked(settings).length === 0
      ? []
      : [{ part: "Further remedies", reason: "Add --try auto." }];
  const mayHoldAsked = Boolean(settings.neurons || settings.skippedBenchmarks?.length);
  return filledTable(
    { title: "Skipped", headline: true, isDetail: !mayHoldAsked },
    [...unaskedProbes(settings), ...skipped, ...untried],
    [
      { name: "Part", cell: ({ part }) => part },
      { name: "Reason", cell: ({ reason }) => reason },
    ],
  );
}

export function sizeStatement(cards: readonly Card[], probes: readonly ProbeScores[]): Statement {
  const claims = sum(
    cards.map(
      ({ cells, effects }) => effects.length + sum(cells.map(({ faultClaims }) => 1 + faultClaims.length)),
    ),
  );
  const sizes = probes.map(({ probe, title, rows = [], observations: answers }) => {
    const items = unique(rows.map(({ id }) => id)).length;
    const templates = unique(answers.map(({ template, cluster }) => template ?? cluster)).length;
    const gap = detectableGap(unique(answers.map(({ item }) => item)).length, templates, Math.max(1, claims));
    const found =
      gap < 1 ? `a gap of about ${formatNumber(100 * gap, "integer")} points` : "no gap of any size";
    return {
      asked: counted(items, PROBES[probe as ProbeName].item),
      found: `${found} on ${title}`,
    };
  });
  const asked = sizes.map((size) => size.asked);
  const found = sizes.map((size) => size.found);
  return {
    type: "statement",
    title: "What this size can detect",
    headline: true,
    isDetail: cards.every(({ verdict }) => verdict !== "not enough evidence"),
    paragraphs: [`${listed(asked)} per language find, four times in five, ${listed(found)}.`],
  };
}

/** Says how to ask at the same levels again, since only such runs can be compared. */
export function pilotStatement({ piloted = [], levels = {} }: AuditSettings, baseline: string): Statement[] {
  const pinned = Object.entries(levels)
    .map(([probe, level]) => `${probe}=${level}`)
    .join(",");
  const paragraph = `A pilot in ${languageName(baseline)}, on separate items, chose the level of ${listed(piloted)}. To compare another run with this one, give it --level ${pinned}.`;
  return piloted.length > 0
    ? [{ type: "statement", title: "Levels", headline: true, paragraphs: [paragraph] }]
    : [];
}
