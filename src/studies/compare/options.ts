import {
  argument,
  grouped,
  type OptionsOf,
  optOut,
  path,
  phraseList,
  points,
  reworded,
  text,
} from "../../options/table.js";
import { FOLDER_OPTIONS, OUTPUT_OPTIONS } from "../../runs/options.js";

export const COMPARE_OPTIONS = {
  before: argument(path("before", "the run folder to compare against")),
  after: argument(path("after", "the new run folder")),
  ...grouped("Gate", {
    within: points(
      "exit with 0 if every language is proven to lose fewer points than this against the old run, 1 if one is proven to lose more, and otherwise 3",
    ),
    maxDrop: points(
      "exit with 1 if a language is proven to lose more points than this against the old run (default: 0, unless --within is given)",
    ),
    maxGap: points(
      "also exit with 1 if, in the new run, a language is proven to trail the baseline by more points than this",
    ),
    mustPass: phraseList(
      text("tags", "fail on a newly broken case with one of these tags (default: those that the runs had)"),
    ),
    gate: optOut("report the changes without passing or failing them"),
  }),
  ...FOLDER_OPTIONS,
  margin: reworded(
    OUTPUT_OPTIONS.margin,
    'the largest difference, in percentage points, that still counts as "no change" (default: 5)',
  ),
};

/** The options of `compareRuns`. */
export interface CompareOptions extends OptionsOf<typeof COMPARE_OPTIONS> {}
