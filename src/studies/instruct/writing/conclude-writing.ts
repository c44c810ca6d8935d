import { fitted } from "../../../analysis/sample.js";
import { exchangeOf } from "../../../analysis/transcripts.js";
import { collect } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import { claimsAbout, counted } from "../../../language/english.js";
import { columnTable } from "../../../report/column-table.js";
import type { Conclusions, Table } from "../../../report/findings.js";
import type { Transcript } from "../../../report/transcript.js";
import type { ItemRecord } from "../../../runs/records.js";
import type { RunFolder } from "../../../runs/run-folder.js";
import type { Draft } from "./writer.js";

export interface WritingSettings {
  command: "write" | "check" | "translate";
  task: string;
  /** The instruction file. */
  path: string;
  check: boolean;
  requirements?: string[];
  attempts?: number;
}

export interface WritingResults {
  path: string;
  drafts: Draft[];
  /** Every instruction exists and, if asked, was found to say the same as the English. */
  passed: boolean;
}

type Standing = "written" | "same" | "different" | "not judged" | "not written";

function standingOf({ entry, language }: Draft, check: boolean): Standing {
  if (!entry) return "not written";
  return language === "en" || !check ? "written" : (entry.check?.verdict ?? "not judged");
}

function nameOf({ language, section }: Draft): string {
  return languageName(language) + (section === "translated" ? " (translated)" : "");
}

const CLAIMS: Partial<Record<Standing, (names: string) => string>> = {
  same: (names) => `Judged to say the same as the English: ${names}.`,
  different: (names) =>
    `Judged to differ from the English: ${names}. Revise by hand, then run "instruct check".`,
  "not judged": (names) => `No usable verdict came for ${names}. The transcripts say why.`,
  "not written": (names) => `No usable instruction came for ${names}. The transcripts say why.`,
};

function draftTable(drafts: readonly Draft[], check: boolean): Table {
  return columnTable({ title: "Instructions", headline: true }, drafts, [
    { name: "Language", cell: nameOf },
    { name: "Versions", unit: "integer", cell: ({ rounds }) => rounds || null },
    { name: "Result", cell: (draft) => standingOf(draft, check) },
    { name: "Native speaker", cell: ({ entry }) => entry && (entry.revisedBy ?? "not revised") },
  ]);
}

function transcriptOf(record: ItemRecord): Transcript {
  const { stage, repeat, model, error } = record;
  return {
    ...exchangeOf(record, {}),
    id: `${stage} ${repeat + 1}`,
    model,
    verdict: error ? "unusable" : "usable",
    kinds: [stage],
  };
}

export async function concludeWriting(
  folder: RunFolder<WritingSettings>,
): Promise<Conclusions<WritingResults>> {
  const { command, task, path, check } = folder.manifest.settings;
  const records = await collect(folder.records<{ draft?: Draft }>());
  const drafts = records.flatMap(({ draft }) => draft ?? []);
  const written = drafts.flatMap((draft) => (draft.entry ? [[nameOf(draft), draft.entry.instruction]] : []));
  const transcripts = records.filter(({ draft }) => !draft).map(transcriptOf);
  const claims = claimsAbout(drafts, (draft) => standingOf(draft, check), CLAIMS, nameOf);
  const [count, thing] =
    command === "check"
      ? [drafts.filter(({ entry }) => entry?.check).length, "verdict"]
      : [written.length, "instruction"];
  const saved = count > 0 ? `Saved ${counted(count, thing)} in ${path}.` : "Nothing was saved.";
  return {
    title: `Instructions for ${task}`,
    answer: [saved, ...claims],
    warnings: [],
    findings: [
      draftTable(drafts, check),
      { type: "table", title: "Wording", columns: [{ name: "Language" }, { name: "Text" }], rows: written },
      { type: "transcripts", title: "Transcripts", ...fitted(transcripts) },
    ],
    results: {
      path,
      drafts,
      passed: count > 0 && drafts.every((draft) => ["written", "same"].includes(standingOf(draft, check))),
    },
  };
}
