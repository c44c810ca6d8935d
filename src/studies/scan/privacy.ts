import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeJson, writeJsonLines } from "../../data/writing.js";
import { publish } from "../../report/publish.js";
import { OwnFiles, studyOfRecords } from "../../runs/own-files.js";
import { previousRuns } from "../../runs/previous-runs.js";
import type { GivenRecord, ItemRecord } from "../../runs/records.js";
import { completeRecord } from "../../runs/records.js";
import { manifestIn, openRunFolder, RUN_FILES } from "../../runs/run-folder.js";
import type { ScanSettings } from "./conclude.js";
import { conclude } from "./conclude.js";
import { masked, maskedId } from "./masking.js";
import type { ScanFields } from "./plain-record.js";

type ScanRecord = GivenRecord & ScanFields;

export const CASES_FILE = "cases.yaml";

/** What the texts show is kept as flags. Ids stay, so that a reply can be found in the log. */
export function withoutText(record: ScanRecord): ScanRecord {
  const { prompt, response, reasoning, toolCalls, error, languageCheck, ...rest } = record;
  return {
    ...rest,
    id: maskedId(record.id),
    cluster: record.cluster && maskedId(record.cluster),
    languageCheck: languageCheck && { label: languageCheck.label, language: languageCheck.language },
  };
}

export function withMaskedText(record: ScanRecord): ScanRecord {
  const { prompt, response, reasoning, toolCalls, error, languageCheck } = record;
  const shown = response && masked(response);
  // The evidence is a piece of the reply or a list of its words, and may end inside an address or a number.
  const evidence = languageCheck?.evidence && masked(languageCheck.evidence);
  const isShown = evidence?.split(", ").every((piece) => shown?.toLowerCase().includes(piece.toLowerCase()));
  return {
    ...withoutText(record),
    prompt: prompt && masked(prompt),
    response: shown,
    reasoning: reasoning && masked(reasoning),
    toolCalls: toolCalls?.map((call) => ({ ...call, arguments: masked(call.arguments) })),
    error: error && masked(error),
    languageCheck: languageCheck && {
      ...languageCheck,
      evidence: isShown ? evidence : undefined,
    },
  };
}

async function removeTextOfScan(path: string): Promise<void> {
  const files = await OwnFiles.open(path);
  const manifest = await manifestIn(path);
  if (manifest && manifest.study !== "scan") return;
  await files.remove([CASES_FILE]);
  // Without its run.json a scan cannot be written anew.
  if (!manifest && files.holdsRun && (await studyOfRecords(path)) === "scan") return files.remove(RUN_FILES);
  if (!manifest?.settings.text) return;
  const folder = await openRunFolder<ScanSettings>(path);
  async function* records(): AsyncGenerator<ItemRecord> {
    for await (const record of folder.records<ScanFields>())
      yield completeRecord("scan", withoutText(record));
  }
  await writeJsonLines(join(path, "items.jsonl"), records());
  const settings = { ...folder.manifest.settings, text: false, isMasked: undefined };
  const stripped = { ...folder, manifest: { ...folder.manifest, settings } };
  await publish(stripped, await conclude(stripped));
  await writeJson(join(path, "run.json"), stripped.manifest);
}

/** Takes the logs' text out of every scan that a folder has held. Returns the files of cases that are not langgap's to delete. */
export async function removeText(out: string): Promise<string[]> {
  const folders = [out, ...previousRuns(out)];
  for (const folder of folders) await removeTextOfScan(folder);
  return folders.map((folder) => join(folder, CASES_FILE)).filter(existsSync);
}
