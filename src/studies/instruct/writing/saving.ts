import { existsSync } from "node:fs";
import { Document, parseDocument } from "yaml";
import { hashText, readText } from "../../../data/text-files.js";
import { writeText } from "../../../data/writing.js";
import { InputError } from "../../../errors.js";
import { INSTRUCTIONS_FORMAT, type InstructionFile, keyOf } from "../instruction-file.js";
import type { Draft } from "./writer.js";

const UNFOLDED = { lineWidth: 0 };

/** The stamp tells a file as it was written from one that holds someone's work. */
function stamped(body: string): string {
  return `# Model-written (${hashText(body).slice(0, 8)}). Edit freely; a native speaker who revises an entry signs its revisedBy.\n${body}`;
}

export async function refuseToReplaceEdits(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const text = await readText(path);
  if (text === stamped(text.slice(text.indexOf("\n") + 1))) return;
  throw new InputError(
    `${path} has changed since it was written, and would be replaced. Move it, or choose another --out.`,
  );
}

export async function createFile(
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
export async function updateFile(file: InstructionFile, drafts: readonly Draft[]): Promise<void> {
  const document = parseDocument(await readText(file.path));
  for (const { section, language, entry } of drafts) {
    const place = [section, keyOf(file[section], language)];
    if (entry && !document.hasIn(place)) document.setIn(place, document.createNode(entry));
    else if (entry?.check) document.setIn([...place, "check"], document.createNode(entry.check));
  }
  await writeText(file.path, document.toString(UNFOLDED));
}
