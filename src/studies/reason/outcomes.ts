import { isStuck } from "../../runs/faults.js";
import type { ItemRecord } from "../../runs/records.js";
import type { Found } from "./grading/extraction.js";
import { type ExtractionCondition, type ReasonCondition, type ReasonRecord, STAGES } from "./records.js";

/** A scored reply without its texts, so that a whole run's fit in memory. */
export type Outcome = Omit<ReasonRecord, "prompt" | "response" | "reasoning"> & { stuck?: boolean };

const SOLVING: string[] = [STAGES.plain, STAGES.prefixed, STAGES.remedy];

export function outcomeKey({ suite, id, language, repeat, model, condition }: Outcome): string {
  const { aid, instruction }: ReasonCondition = condition;
  return [suite, id, language, repeat, model, aid, instruction].join("\n");
}

/** The scored replies among a run's records, with the extractor's readings in place. Other stages are passed over. */
export async function readOutcomes(
  records: AsyncIterable<ItemRecord> | Iterable<ItemRecord>,
): Promise<Outcome[]> {
  const outcomes = new Map<string, Outcome>();
  const extractions: (Outcome & { condition: ExtractionCondition })[] = [];
  for await (const record of records) {
    const { prompt, response, reasoning, ...outcome } = record as ReasonRecord;
    if (SOLVING.includes(record.stage))
      outcomes.set(outcomeKey(outcome), { ...outcome, stuck: isStuck(record) });
    else if (record.stage === STAGES.extraction) extractions.push(outcome as (typeof extractions)[number]);
  }
  for (const extraction of extractions) {
    const { of: model, part } = extraction.condition;
    const outcome = outcomes.get(outcomeKey({ ...extraction, model }));
    const found = extraction.found as Found | undefined;
    // An extractor that finds nothing leaves the record as it was; one that fails leaves it unscored.
    if (!outcome || (!found && extraction.score !== null)) continue;
    outcome.scores = { ...outcome.scores, [part]: extraction.score };
    outcome.found = { ...outcome.found, [part]: found };
    if (part === "response") outcome.score = extraction.score;
  }
  return [...outcomes.values()];
}
