import { join } from "node:path";
import { unique } from "../collections.js";
import { writeJson } from "../data/writing.js";
import type { Conclusions, Summary } from "../report/findings.js";
import { publish } from "../report/publish.js";
import { writeOwnFile } from "../runs/own-files.js";
import type { RunFolder } from "../runs/run-folder.js";
import type { Place } from "../scorecard/card.js";
import type { Estimate } from "../stats/estimates.js";
import type { Fix } from "./fix.js";
import type { RemedyResults, TriedRemedy } from "./results.js";

export const FIXES_FILE = "fixes.json";
const FIXES_FORMAT = 1;

/** The contents of `fixes.json`, which a run with `try` writes. */
export interface FixesFile {
  format: number;
  /** For each language, the remedies that were shown to help, the recommended one first. Each was tried alone. */
  languages: Record<string, (Fix & Pick<TriedRemedy, "remedy" | "model"> & { gain: Estimate | null })[]>;
}

type Remedied = { cards: readonly Place[]; remedies?: RemedyResults };

export async function writeFixes({ path }: RunFolder<unknown>, { cards, remedies }: Remedied): Promise<void> {
  if (!remedies) return;
  const { tried } = remedies;
  const provenIn = (code: string): FixesFile["languages"][string] =>
    tried
      .filter(({ language, proven }) => language === code && proven)
      .map(({ remedy, model, confirmation: { gain }, fix }) => ({
        remedy,
        model,
        gain: gain && { value: gain.value, low: gain.low, high: gain.high },
        ...fix,
      }));
  const languages = unique(cards.map(({ language }) => language)).map((code) => [code, provenIn(code)]);
  const file: FixesFile = { format: FIXES_FORMAT, languages: Object.fromEntries(languages) };
  await writeOwnFile(join(path, FIXES_FILE), (draft) => writeJson(draft, file));
}

export async function publishWithFixes<Results extends Remedied>(
  folder: RunFolder<unknown>,
  conclusions: Conclusions<Results>,
): Promise<Summary<Results>> {
  await writeFixes(folder, conclusions.results);
  return publish(folder, conclusions);
}
