import {
  argument,
  grouped,
  number,
  type OptionsOf,
  path,
  repeatable,
  reworded,
  text,
  toggle,
  withOtherForms,
  without,
} from "../../options/table.js";
import { GATE_OPTIONS, LANGS, OUTPUT_OPTIONS } from "../../runs/options.js";

const READING_OPTIONS = {
  metric: text("name", "the column or logged metric that holds the score (default: score, or the first)"),
  filter: text(
    "name",
    "which of lm-evaluation-harness's answer filters gives the score (default: the first that works)",
  ),
  by: withOtherForms<string | string[]>(
    repeatable(text("column", "also give the gap for each value of this column or document field")),
  ),
  idField: text("field", "the column or document field that identifies an item in every language"),
  cluster: text(
    "field",
    "the column or document field that related items share, such as their template (default: their passage)",
  ),
  maxScore: number("n", { above: 0 }, "the best possible score (default: 1)"),
};

export const GAP_OPTIONS = {
  /** A program may also give a table's rows, as objects. */
  scores: argument(
    withOtherForms<(string | object)[]>(
      repeatable(
        path(
          "scores",
          "tables with the columns id, language and score, or a harness's logs; LANG=PATH states a file's language",
        ),
      ),
    ),
  ),
  ...grouped("Scores", {
    ...READING_OPTIONS,
    unpaired: toggle("treat each language's items as its own, even where their ids are equal"),
    langs: reworded(LANGS, "read only the baseline and these languages, such as ja,sw"),
  }),
  ...GATE_OPTIONS,
  ...without(OUTPUT_OPTIONS, "rules", "packs"),
};

export interface ReadingOptions extends OptionsOf<typeof READING_OPTIONS> {}
/** The options of `runGap`. */
export interface GapOptions extends OptionsOf<typeof GAP_OPTIONS> {}
