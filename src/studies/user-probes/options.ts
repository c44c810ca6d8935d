import type { Remedy } from "../../eval/probe.js";
import { codeOnly, type OptionsOf } from "../../options/table.js";
import { REMEDY_OPTIONS } from "../../remedies/options.js";
import { GATE_OPTIONS, MODELS, RUN_OPTIONS } from "../../runs/options.js";

export const PROBE_OPTIONS = {
  models: MODELS,
  remedies: codeOnly<Remedy[]>(
    "your own changes to how the models are asked, each of which is measured against the plain way",
  ),
  ...REMEDY_OPTIONS,
  ...GATE_OPTIONS,
  ...RUN_OPTIONS,
};

/** The options of `runProbes`. */
export interface RunProbesOptions extends OptionsOf<typeof PROBE_OPTIONS> {}
