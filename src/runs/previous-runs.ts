import { constants, copyFileSync, lstatSync, mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFolder } from "../data/table-files.js";
import { hashFile } from "../data/text-files.js";
import { InputError } from "../errors.js";
import { checkOptions } from "../options/check.js";
import { moveFile, namingFolder, OwnFiles } from "./own-files.js";
import { RUN_FILES } from "./run-folder.js";
import type { PruneRunsOptions } from "./upkeep-options.js";
import { PRUNE_RUNS_OPTIONS } from "./upkeep-options.js";

/** This folder holds the run before the present one. Older runs are inside it, numbered from 1 in the order they were made. */
export const PREVIOUS_FOLDER = "previous";

function olderRunNumbers(previous: string): number[] {
  const names = isFolder(previous) ? readdirSync(previous) : [];
  return names
    .filter((name) => /^[1-9]\d*$/.test(name))
    .map(Number)
    .sort((first, second) => first - second);
}

/** The folders of the runs that this folder held earlier, the latest first. */
export function previousRuns(out: string): string[] {
  const previous = join(out, PREVIOUS_FOLDER);
  const older = olderRunNumbers(previous).map((number) => join(previous, String(number)));
  return [previous, ...older.toReversed()].filter((folder) =>
    lstatSync(folder, { throwIfNoEntry: false })?.isDirectory(),
  );
}

/** The files for which `stays` is true are copied, and the others are moved. */
async function moveRun(files: OwnFiles, target: string, stays: (name: string) => boolean): Promise<void> {
  const names = await files.unedited();
  if (names.length === 0) return;
  const moved = await OwnFiles.open(target);
  await moved.requireReplaceable(names);
  for (const name of names.filter((one) => files.hashes.has(one)))
    moved.hashes.set(name, files.hashes.get(name));
  await moved.saveList();
  // Until run.json moves, it lists what a killed process has left behind.
  for (const name of names.toSorted(
    (first, second) => Number(first === "run.json") - Number(second === "run.json"),
  )) {
    const from = join(files.folder, name);
    const to = join(target, name);
    if (RUN_FILES.includes(name) || !stays(name)) {
      moveFile(from, to);
      files.forget(name);
    } else {
      mkdirSync(dirname(to), { recursive: true });
      copyFileSync(from, to, constants.COPYFILE_FICLONE);
      files.hashes.set(name, await hashFile(from));
    }
  }
  await moved.saveList();
  await files.saveList();
}

/** Moves what langgap wrote in a folder to `previous/`, after the run there has made room. */
export async function keepAsPrevious(files: OwnFiles, stays: (name: string) => boolean): Promise<string> {
  const previous = join(files.folder, PREVIOUS_FOLDER);
  const nextNumber = (olderRunNumbers(previous).at(-1) ?? 0) + 1;
  await moveRun(await OwnFiles.open(previous), join(previous, String(nextNumber)), () => false);
  await moveRun(files, previous, stays);
  return previous;
}

/**
 * Deletes a run folder's earlier runs, and returns their folders. The present run and the user's files stay.
 * The command is `langgap prune`.
 */
export async function pruneRuns(options: PruneRunsOptions): Promise<string[]> {
  checkOptions(PRUNE_RUNS_OPTIONS, options);
  const { folder, keep = 0 } = options;
  if (!isFolder(folder)) throw new InputError(`${folder}: no such folder`);
  const runs = await Promise.all(previousRuns(folder).map(OwnFiles.open));
  const pruned = runs.filter(({ holdsRun }) => holdsRun).slice(keep);
  await namingFolder(folder, async () => {
    for (const files of pruned.toReversed()) {
      await files.remove(await files.unedited());
      if (readdirSync(files.folder).length === 0) rmdirSync(files.folder);
    }
  });
  return pruned.map((files) => files.folder);
}
