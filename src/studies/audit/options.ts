import {
  choice,
  type OptionsOf,
  phraseList,
  text,
  toggle,
  withDefault,
  withOtherForms,
} from "../../options/table.js";
import { REMEDY_OPTIONS } from "../../remedies/options.js";
import { GATE_OPTIONS, MODELS, RUN_OPTIONS } from "../../runs/options.js";
import { BENCHMARK_OPTIONS } from "../benchmarks/options.js";
import { CASE_OPTIONS } from "../cases/options.js";

const SIZE_NAMES = ["quick", "standard", "thorough"] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

/** The built-in probes, in the order of a card's lines. */
export const PROBE_NAMES = ["follow", "reason", "dialogue", "tools", "grounding"] as const;
export type ProbeName = (typeof PROBE_NAMES)[number];

export const SUITE_OPTIONS = {
  size: choice(
    "size",
    SIZE_NAMES,
    "how many items to ask: quick, standard or thorough, which find gaps of about 25, 12 and 7 points (default: standard)",
  ),
  probes: phraseList(
    text(
      "names",
      `what to measure: probes (${PROBE_NAMES.join(", ")}, or all), benchmarks by name, or a benchmark's file (default: follow,reason)`,
    ),
  ),
  level: withOtherForms<number | string>(
    text(
      "level",
      "how hard the probes are: 1 to 5, a level for each as in follow=3,tools=1, or auto to let a short trial choose (default: 2, or auto with --probes)",
    ),
  ),
  neurons: toggle("also find a local model's language-specific neurons"),
  benchmarks: toggle(
    "also run a sample of the benchmarks m-ifeval, mgsm and global-mmlu, where they have the languages",
  ),
  ...BENCHMARK_OPTIONS,
};

export const AUDIT_OPTIONS = {
  models: MODELS,
  ...SUITE_OPTIONS,
  ...REMEDY_OPTIONS,
  ...CASE_OPTIONS,
  ...GATE_OPTIONS,
  ...RUN_OPTIONS,
  temperature: withDefault(RUN_OPTIONS.temperature, "0, or 0.7 with --seeds; the word problems use 0.6"),
  maxTokens: withDefault(RUN_OPTIONS.maxTokens, "8192, or 2048 with --cases"),
};

/** The options of `runAudit` on the built-in probes. */
export interface AuditOptions extends Omit<OptionsOf<typeof AUDIT_OPTIONS>, keyof typeof CASE_OPTIONS> {}
