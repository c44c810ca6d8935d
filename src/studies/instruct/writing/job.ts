import { join } from "node:path";
import { unique } from "../../../collections.js";
import { localFile } from "../../../data/datasets.js";
import { InputError } from "../../../errors.js";
import { languageCode } from "../../../language/codes.js";
import type { PackRegistry } from "../../../language/packs.js";
import type { Summary } from "../../../report/findings.js";
import { publish } from "../../../report/publish.js";
import { Run } from "../../../runs/run.js";
import type { InstructionFile } from "../instruction-file.js";
import { concludeWriting, type WritingResults, type WritingSettings } from "./conclude-writing.js";
import { createFile, refuseToReplaceEdits, updateFile } from "./saving.js";
import { type Draft, InstructionWriter, type Terms, type WriterOptions } from "./writer.js";

interface Job {
  settings: WritingSettings;
  registry: PackRegistry;
  /** The user's file that the job reads. */
  input?: string;
  /** Updated in place. Without it, a new file is written. */
  file?: InstructionFile;
  steps: (writer: InstructionWriter) => Promise<Draft[]>;
}

export async function performJob(
  { settings, registry, input, file, steps }: Job,
  options: WriterOptions,
): Promise<Summary<WritingResults>> {
  const { task, path, requirements } = settings;
  if (!file) await refuseToReplaceEdits(path);
  const data = input ? [await localFile(input)] : [];
  const folder = await Run.perform({ study: "instruct", settings, data }, options, async (run) => {
    const writer = await InstructionWriter.open(run, task, registry, options);
    writer.finish(await steps(writer));
  });
  const conclusions = await concludeWriting(folder);
  const { drafts } = conclusions.results;
  if (drafts.some(({ entry }) => (settings.command === "check" ? entry?.check : entry))) {
    await (file ? updateFile(file, drafts) : createFile(path, { task, requirements }, drafts));
  }
  return publish(folder, conclusions);
}

export function targetLanguages(langs: readonly string[]): string[] {
  const languages = unique(langs.map(languageCode)).filter((code) => code !== "en");
  if (languages.length === 0) throw new InputError("Name a language other than English, such as --langs ja.");
  return languages;
}

export function draftsOf(section: Draft["section"], languages: readonly string[]): Draft[] {
  return languages.map((language) => ({ section, language, rounds: 0 }));
}

export async function makeControls(
  writer: InstructionWriter,
  drafts: Draft[],
  english: Terms & { instruction: string },
): Promise<void> {
  await writer.translate(drafts, english.instruction);
  await writer.name(drafts, { ...english, labels: undefined });
}

export function newFilePath({ out }: WriterOptions): string {
  return join(out, "instructions.yaml");
}
