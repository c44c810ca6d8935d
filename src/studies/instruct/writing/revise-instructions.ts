import { InputError } from "../../../errors.js";
import { PackRegistry } from "../../../language/packs.js";
import type { OptionsOf } from "../../../options/table.js";
import type { Summary } from "../../../report/findings.js";
import { readInstructionFile } from "../instruction-file.js";
import { Instructions } from "../instructions.js";
import type { ReviseOptions } from "../options.js";
import { CHECK_INSTRUCTIONS_OPTIONS, TRANSLATE_INSTRUCTIONS_OPTIONS } from "../options.js";
import { checkInstructOptions } from "../settings.js";
import { taskName } from "../tasks.js";
import type { WritingResults, WritingSettings } from "./conclude-writing.js";
import { draftsOf, makeControls, newFilePath, performJob, targetLanguages } from "./job.js";
import type { Draft, InstructionWriter } from "./writer.js";

async function revise(
  command: "check" | "translate",
  options: ReviseOptions,
): Promise<Summary<WritingResults>> {
  const file = options.instructions ? await readInstructionFile(options.instructions) : undefined;
  const task = file?.task ?? (options.task && taskName(options.task));
  if (!task) throw new InputError("Pass --instructions FILE, or --task with simplify, read or review.");
  const registry = await PackRegistry.open(options.packs);
  const instructions = new Instructions(task, file, registry);
  const english = await instructions.english();
  const languages = targetLanguages(options.langs ?? instructions.languages());
  const existing = (section: Draft["section"]): Draft[] =>
    draftsOf(section, languages).map((draft) => {
      const entry = instructions.entry(section, draft.language);
      return { ...draft, entry: entry && { ...entry, check: undefined } };
    });
  const compared = (): Draft[] =>
    [...existing("instructions"), ...existing("translated")].filter(({ entry }) => entry);
  if (command === "check" && compared().length === 0) {
    throw new InputError(`${options.instructions} has no instruction in ${languages.join(", ")}.`);
  }

  const steps = async (writer: InstructionWriter): Promise<Draft[]> => {
    const drafts = command === "check" ? compared() : existing("translated");
    // A translation that the file already has may be someone's work, so it is only checked.
    await makeControls(
      writer,
      drafts.filter(({ entry }) => !entry),
      english,
    );
    await writer.check(drafts, english.instruction);
    return drafts;
  };
  const settings: WritingSettings = { command, task, path: file?.path ?? newFilePath(options), check: true };
  return performJob({ settings, registry, input: file?.path, file, steps }, options);
}

/**
 * Asks a model whether each instruction of a file says the same as the English, and records the verdicts
 * there. The command is `langgap instruct check`.
 */
export async function checkInstructions(
  options: OptionsOf<typeof CHECK_INSTRUCTIONS_OPTIONS>,
): Promise<Summary<WritingResults>> {
  checkInstructOptions(CHECK_INSTRUCTIONS_OPTIONS, options);
  return revise("check", options);
}

/**
 * Translates the English instruction as a control for the written ones, and checks it. The command is
 * `langgap instruct translate`.
 */
export async function translateInstructions(options: ReviseOptions): Promise<Summary<WritingResults>> {
  checkInstructOptions(TRANSLATE_INSTRUCTIONS_OPTIONS, options);
  return revise("translate", options);
}
