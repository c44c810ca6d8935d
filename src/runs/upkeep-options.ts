import {
  argument,
  count,
  number,
  type OptionsOf,
  path,
  repeatable,
  text,
  toggle,
  withFlag,
} from "../options/table.js";

export const PRUNE_CACHE_OPTIONS = {
  olderThan: number("days", { least: 0 }, "delete only the replies that are more than this many days old"),
  models: withFlag(
    "model",
    repeatable(text("name", 'delete only the replies of this model, as "langgap cache" names it')),
  ),
  all: toggle("delete every reply, and the records of spending and of pending batches"),
};

export const PRUNE_RUNS_OPTIONS = {
  folder: argument(path("dir", "a run folder")),
  keep: count("how many of the latest earlier runs to keep (default: 0)", 0),
};

export interface PruneOptions extends OptionsOf<typeof PRUNE_CACHE_OPTIONS> {}
export interface PruneRunsOptions extends OptionsOf<typeof PRUNE_RUNS_OPTIONS> {}
