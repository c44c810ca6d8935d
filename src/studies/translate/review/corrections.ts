import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { groupBy } from "../../../collections.js";
import { readJsonLines } from "../../../data/json.js";
import { hashText } from "../../../data/text-files.js";
import { writeJsonLines } from "../../../data/writing.js";
import { joined } from "../../../eval/translation/fields.js";
import { validate } from "../../../validation.js";
import { type Candidate, candidateOf, type Entry } from "../candidates.js";
import type { Choice } from "../selection/select.js";

const FILE = "corrections.jsonl";
export const CORRECTIONS_FORMAT = 1;

const correctionSchema = z.object({
  format: z.literal(CORRECTIONS_FORMAT, "this file is from a newer langgap"),
  id: z.string(),
  /** Of the language and the English text, so that a folder used anew does not inherit a review. */
  fingerprint: z.string(),
  verdict: z.enum(["corrected", "approved", "dropped"]),
  translator: z.string(),
  text: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
});

/** What a person decided about an item. It holds the whole text, so no later run can change it. */
export type Correction = z.infer<typeof correctionSchema>;

export function fingerprintOf({ text }: Entry, language: string): string {
  return hashText(`${language}\n${joined(text ?? {})}`).slice(0, 16);
}

export async function readCorrections(folder: string): Promise<Correction[]> {
  const path = join(folder, FILE);
  const corrections: Correction[] = [];
  if (!existsSync(path)) return corrections;
  for await (const { line, values } of readJsonLines(path)) {
    corrections.push(validate(correctionSchema, values, `${path}:${line}`));
  }
  return corrections;
}

/** Adds to those of earlier reviews; the last word on an item counts. */
export async function addCorrections(folder: string, added: readonly Correction[]): Promise<void> {
  const all = [...(await readCorrections(folder)), ...added];
  const latest = new Map(all.map((one) => [`${one.fingerprint} ${one.id}`, one]));
  await writeJsonLines(join(folder, FILE), latest.values());
}

export function withCorrections(
  choices: readonly Choice[],
  corrections: readonly Correction[],
  language: string,
): Choice[] {
  const byId = groupBy(corrections, ({ id }) => id);
  return choices.map((choice) => {
    const { entry, standings } = choice;
    const correction = byId
      .get(entry.id)
      ?.find(({ fingerprint }) => fingerprint === fingerprintOf(entry, language));
    if (!correction) return choice;
    const { verdict: reviewed, translator, text } = correction;
    if (reviewed === "dropped") return { entry, score: null, tied: [], standings, reviewed };
    const author = candidateOf(entry, translator);
    const winner: Candidate = { cost: 0, judgements: [], ...author, translator, text, faults: [] };
    const score = choice.winner?.translator === translator ? choice.score : null;
    return { entry, winner, score, tied: [translator], standings, reviewed };
  });
}
