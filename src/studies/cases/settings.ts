import { chatRequest } from "../../eval/map-calls.js";
import type { ModelRequest } from "../../models/model.js";
import type { GenerationOptions } from "../../runs/options.js";
import type { CheckCount } from "./check-counts.js";
import type { Locales } from "./entries.js";
import type { CasesOptions } from "./options.js";

export interface CasesSettings
  extends GenerationOptions,
    Pick<CasesOptions, "limit" | "seed" | "localise" | "roundTrip" | "phrasings" | "try"> {
  /** The file's name. */
  cases: string;
  /** The baseline first. Regional variants keep their region. */
  langs: string[];
  /** True when each case is asked in its own language only. */
  isUnpaired?: boolean;
  judge?: string;
  /** How many rubrics there are, in a run without a judge. */
  unjudgedRubrics?: number;
  checks: CheckCount[];
  locales?: Locales;
  /** Cases that are left out in every language, and what else was assumed. */
  notes: string[];
}

/** For the translator and the judge, with room to think first. The flags on generation are the tested model's alone. */
export function helperRequest(prompt: string): ModelRequest {
  return chatRequest(prompt, { sampling: { temperature: 0, maxTokens: 4096 } });
}
