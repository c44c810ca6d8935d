import { existsSync } from "node:fs";
import { join } from "node:path";
import { Document } from "yaml";
import { unique } from "../../../collections.js";
import { localFile } from "../../../data/datasets.js";
import { hashText, readText } from "../../../data/text-files.js";
import { writeText } from "../../../data/writing.js";
import { yamlDocument } from "../../../data/yaml.js";
import { InputError } from "../../../errors.js";
import { languageCode } from "../../../language/codes.js";
import type { PackRegistry } from "../../../language/packs.js";
import type { Summary } from "../../../report/findings.js";
import { publish } from "../../../report/publish.js";
import { Run } from "../../../runs/run.js";
import { INSTRUCTIONS_FORMAT, type InstructionFile, keyOf } from "../instruction-file.js";
import type { WriterOptions } from "../options.js";
import { concludeWriting, type WritingResults, type WritingSettings } from "./conclude-writing.js";
import { type Draft, InstructionWriter, type Terms } from "./writer.js";

interface Job {
  settings: WritingSettings;
  registry: PackRegistry;
  /** The user's file that the job reads. */
  input?: string;
  /** Updated in place. Without it, a new file is written. */
  file?: InstructionFile;
  steps: (writer: InstructionWriter) => Promise<Draft[]>;
}

const UNFOLDED = { lineWidth: 0 };

/** The stamp tells a file as it was written from one that holds someone's work. */
function stamped(body: string): string {
  return `# Model-written (${hashText(body).slice(0, 8)}). Edit freely; a native speaker who revises an entry signs its revisedBy.\n${body}`;
}

async function refuseToReplaceEdits(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const text = await readText(path);
  if (text === stamped(text.slice(text.indexOf("\n") + 1))) return;
  throw new InputError(
    `${path} has changed since it was written, and would be replaced. Move it, or choose another --out.`,
  );
}

async function createFile(
  path: string,
  head: { task: string; requirements?: string[] },
  drafts: readonly Draft[],
): Promise<void> {
  await refuseToReplaceEdits(path);
  const document = new Document({ format: INSTRUCTIONS_FORMAT, ...head });
  for (const { section, language, entry } of drafts) {
    if (entry) document.setIn([section, language], document.createNode(entry));
  }
  await writeText(path, stamped(document.toString(UNFOLDED)));
}

/** Adds new entries and verdicts to the user's file, and keeps everything else, comments included. */
async function updateFile(file: InstructionFile, drafts: readonly Draft[]): Promise<void> {
  const document = yamlDocument(await readText(file.path));
  for (const { section, language, entry } of drafts) {
    const place = [section, keyOf(file[section], language)];
    if (entry && !document.hasIn(place)) document.setIn(place, document.createNode(entry));
    else if (entry?.check) document.setIn([...place, "check"], document.createNode(entry.check));
  }
  await writeText(file.path, document.toString(UNFOLDED));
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
