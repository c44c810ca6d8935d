import type { ModelChoice } from "../../models/model-spec.js";
import type { GenerationOptions, RunOptions } from "../../runs/options.js";
import type { Size, SizeName } from "./sizes.js";

/** Its own stages. The reasoning ones keep their study's names. */
export const STAGES = { follow: "follow", overhead: "overhead" } as const;

export interface AuditOptions extends RunOptions {
  models: ModelChoice[];
  /** Default: `standard`. `limit` sets the number of items and of problems directly. */
  size?: SizeName;
  /** Also finds and switches off a local model's language-specific neurons. */
  neurons?: boolean;
  /** Also runs M-IFEval, MGSM and Global-MMLU, which are downloaded. */
  benchmarks?: boolean;
  /** The launch gate: it passes when every language's loss is proven smaller than this many points. */
  within?: number;
}

export interface AuditSettings extends Size, GenerationOptions {
  /** The baseline first. */
  langs: string[];
  seed: number;
  suiteVersions: { follow: number; problems?: number };
  neurons: boolean;
  benchmarks: boolean;
}
