import { itemAt, unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { tablesOf } from "../../report/tables-of.js";
import { Run } from "../../runs/run.js";
import { requireApart } from "../../runs/save-run.js";
import { gapGate } from "../../scorecard/gate.js";
import { caseChanges } from "./cases.js";
import { conclude } from "./conclude.js";
import { type Matching, matchRuns } from "./matching.js";
import type { CompareOptions } from "./options.js";
import { COMPARE_OPTIONS } from "./options.js";
import type { CompareRecord, CompareResults, CompareSettings, RunOutline } from "./results.js";
import { isOfCases, languageGapsOf, openSide, type Side } from "./sides.js";

type Texts = Pick<CompareRecord, "prompt" | "response">;

const NO_TEXTS: Texts = { prompt: "", response: null };

function outlineOf({ folder: { path, manifest, cacheUse }, summary }: Side): RunOutline {
  const { settings, models, unanswered } = manifest;
  const tables = tablesOf(summary.findings).filter(({ headline }) => headline);
  return { path, settings, models, unanswered, cacheUse, answer: summary.answer, tables };
}

/** A record per pair. Only the pairs whose score changed keep their texts. */
async function* pairedRecords(before: Side, after: Side, { twins }: Matching): AsyncGenerator<CompareRecord> {
  const flipped = new Set(
    twins.filter(
      (twin, place) => twin !== undefined && before.entries[twin]?.score !== after.entries[place]?.score,
    ),
  );
  const texts = new Map<number, Texts>();
  let place = 0;
  for await (const { prompt, response } of before.folder.records()) {
    if (flipped.has(place)) texts.set(place, { prompt, response });
    place++;
  }
  place = 0;
  for await (const { prompt, response } of after.folder.records()) {
    const { item, call, content, fingerprint, failures, ...row } = itemAt(after.entries, place);
    const twin = twins[place++];
    if (twin === undefined) continue;
    const { model, status, score, flags } = itemAt(before.entries, twin);
    yield {
      ...row,
      study: "compare",
      reasoning: null,
      ...(flipped.has(twin) ? { prompt, response } : NO_TEXTS),
      before: { model, status, score, flags, ...(texts.get(twin) ?? NO_TEXTS) },
    };
  }
}

function requiredTags({ mustPass }: CompareOptions, ...sides: Side[]): string[] {
  if (!mustPass) return unique(sides.flatMap(({ folder }) => folder.manifest.mustPass ?? []));
  const unknown = mustPass.find(
    (tag) =>
      !sides.every((side) => isOfCases(side)) ||
      !sides.some(({ entries }) => entries.some(({ tags }) => tags?.includes(tag))),
  );
  if (unknown !== undefined)
    throw new InputError(`No case of these runs has the tag "${unknown}" of --must-pass.`);
  return mustPass;
}

/**
 * Sets two runs of one study side by side, with a paired test for each language and condition. The command is
 * `langgap compare`.
 */
export async function compareRuns(options: CompareOptions): Promise<Summary<CompareResults>> {
  checkOptions(COMPARE_OPTIONS, options);
  const { within, maxDrop = within === undefined ? 0 : undefined, maxGap, gate = true } = options;
  requireApart(options.out, [options.before, options.after]);
  const before = await openSide(options.before);
  const after = await openSide(options.after);
  const matching = matchRuns(before, after);
  const { study, rules, baseline } = after.folder.manifest;
  const gaps = languageGapsOf(after);
  if (maxGap !== undefined && !gaps.some(({ gap }) => gap))
    throw new InputError(`${options.after} measures no gap between languages, so --max-gap cannot apply.`);

  const mustPass = requiredTags(options, before, after);
  const settings: CompareSettings = {
    comparedStudy: study,
    maxDrop,
    maxGap,
    gate,
    notes: matching.notes,
    vanished: matching.vanished,
    cases: isOfCases(after) ? caseChanges(before, after, matching, mustPass) : undefined,
    gapGate: maxGap === undefined ? undefined : gapGate(gaps, maxGap),
    before: outlineOf(before),
    after: outlineOf(after),
  };
  const folder = await Run.perform(
    { study: "compare", inputs: false, settings, gate: { within } },
    { ...options, rules, baseline },
    async (run) => {
      for await (const record of pairedRecords(before, after, matching)) run.add(record);
    },
  );
  return publish(folder, await conclude(folder));
}
