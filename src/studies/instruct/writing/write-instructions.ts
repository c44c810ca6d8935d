import { capitalised } from "../../../language/english.js";
import { PackRegistry } from "../../../language/packs.js";
import type { Summary } from "../../../report/findings.js";
import { Instructions } from "../instructions.js";
import type { WriteInstructionsOptions } from "../options.js";
import { WRITE_OPTIONS } from "../options.js";
import { checkInstructOptions } from "../settings.js";
import { isBuiltIn } from "../tasks.js";
import { type Brief, loadBrief } from "./brief.js";
import type { WritingResults, WritingSettings } from "./conclude-writing.js";
import { draftsOf, makeControls, newFilePath, performJob, targetLanguages } from "./job.js";
import type { Draft, InstructionWriter, Terms } from "./writer.js";

const DEFAULT_ATTEMPTS = 3;

/** The field and class labels that need no model: the pack's for a built-in task, and else the brief's, in English. */
async function knownTerms(
  brief: Brief,
  language: string,
  registry: PackRegistry,
): Promise<Terms | undefined> {
  if (isBuiltIn(brief.task)) {
    const builtIn = await new Instructions(brief.task, undefined, registry).builtIn(language);
    return (
      builtIn && {
        fields: builtIn.fields,
        answer: builtIn.answer,
        colon: builtIn.colon,
        labels: builtIn.labels,
      }
    );
  }
  if (language !== "en") return undefined;
  const heading = (field: string): string => capitalised(field.replaceAll("_", " "));
  return {
    fields: Object.fromEntries(brief.fields.map((field) => [field, heading(field)])),
    answer: "Answer",
    labels: brief.labels && Object.fromEntries(brief.labels.map((label) => [label, label])),
  };
}

/**
 * Has a model write a task's instruction in each language separately, until each says the same as the
 * English. The command is `langgap instruct write`.
 */
export async function writeInstructions(options: WriteInstructionsOptions): Promise<Summary<WritingResults>> {
  checkInstructOptions(WRITE_OPTIONS, options);
  const { attempts = DEFAULT_ATTEMPTS, check = true, translated = false } = options;
  const brief = await loadBrief(options);
  const languages = targetLanguages(options.langs ?? []);
  const registry = await PackRegistry.open(options.packs);

  const steps = async (writer: InstructionWriter): Promise<Draft[]> => {
    const english: Draft = { section: "instructions", language: "en", rounds: 0 };
    const natives = draftsOf("instructions", languages);
    const controls = draftsOf("translated", translated ? languages : []);
    const drafts = [english, ...natives, ...controls];
    await writer.write([english], brief);
    if (!english.entry) return drafts;
    const { instruction } = english.entry;

    for (let round = 0, pending = natives; round < attempts && pending.length > 0; round++) {
      await writer.write(pending, brief);
      if (check)
        await writer.check(
          pending.filter(({ entry }) => !entry?.check),
          instruction,
        );
      pending = pending.filter(({ entry }) => entry?.check?.verdict === "different");
    }
    for (const draft of [english, ...natives]) {
      draft.entry &&= { ...draft.entry, ...(await knownTerms(brief, draft.language, registry)) };
    }
    await writer.name(
      natives.filter(({ entry }) => !entry?.fields),
      english.entry,
    );
    await makeControls(writer, controls, english.entry);
    if (check) await writer.check(controls, instruction);
    return drafts;
  };
  const { task, requirements } = brief;
  const settings: WritingSettings = {
    command: "write",
    task,
    path: newFilePath(options),
    requirements,
    check,
    attempts,
  };
  return performJob({ settings, registry, input: options.requirements, steps }, options);
}
