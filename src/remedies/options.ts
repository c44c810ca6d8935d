import { model, type OptionsOf, path, phraseList } from "../options/table.js";
import type { RunOptions } from "../runs/options.js";

export const REMEDY_OPTIONS = {
  try: phraseList(
    path(
      "remedies",
      "changes to the prompt to measure beside the plain run: pin-language, english-instructions, native-instructions, plain-arguments, translate-first, example, a file of text to add to the system message, or auto for those that fit the failures",
    ),
  ),
  translator: model(
    "the model that translates your cases and the remedies of --try; without it, the tested model translates the remedies",
  ),
};

export interface RemedyOptions extends RunOptions, OptionsOf<typeof REMEDY_OPTIONS> {}
