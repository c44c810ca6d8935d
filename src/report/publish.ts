import { join } from "node:path";
import { writeJson, writeText } from "../data/writing.js";
import { counted, listed } from "../language/english.js";
import { commandLine } from "../runs/invocation.js";
import type { Manifest } from "../runs/manifest.js";
import { RUN_FORMAT, type RunFolder } from "../runs/run-folder.js";
import { addAgreement } from "./agreement.js";
import { pointsCoincide } from "./charts/coinciding.js";
import type { Conclusions, Finding, Overview, Summary, TonedWords } from "./findings.js";
import type { Exchange } from "./transcript.js";

export function provenanceOf({
  langgap,
  rules,
  packs,
  data,
  models,
  command,
  cite = [],
}: Manifest<unknown>): string[] {
  const wording = packs.map(
    ({ code, version, reviewedBy }) =>
      `${code} v${version}${reviewedBy ? ` (reviewed by ${reviewedBy})` : ""}`,
  );
  const unreviewed = packs.filter(({ reviewedBy }) => !reviewedBy).map(({ code }) => code);
  return [
    `langgap ${langgap}, ${rules} rules${packs.length > 0 ? `, packs ${wording.join(", ")}` : ""}`,
    ...(unreviewed.length > 0
      ? [`Model-written and not yet reviewed by a speaker: the packs for ${listed(unreviewed)}`]
      : []),
    ...models.map(({ label, revision }) => `Model ${label}${revision ? `, revision ${revision}` : ""}`),
    ...data.map(({ name, sha256 }) => `Data ${name}, SHA-256 ${sha256.slice(0, 16)}`),
    ...(command ? [`Command: ${commandLine(command)}`] : []),
    ...cite.map((paper) => `Cite: ${paper}`),
  ];
}

const MOST_IN_SUMMARY = 600;

/** Without what only the page needs. */
function abridged(finding: Finding): Finding {
  if (finding.type === "table") {
    const { links, ...table } = finding;
    return table;
  }
  if (finding.type !== "transcripts") return finding;
  const { omitted, transcripts, ...rest } = finding;
  const alone = ({ twin, ...exchange }: Exchange & { twin?: Exchange }): Exchange => exchange;
  return {
    ...rest,
    transcripts: transcripts
      .slice(0, MOST_IN_SUMMARY)
      .map((one) => ({ ...one, twin: one.twin && alone(one.twin) })),
  };
}

/** The first screen must not read as a finished result. */
function markedIncomplete(overview: Overview | undefined): Overview | undefined {
  if (!overview?.outcome) return overview;
  const { tone, words } = overview.outcome.conclusion;
  const conclusion: TonedWords = {
    tone: tone === "good" ? "unsure" : tone,
    words: `The run is incomplete, so this may change. ${words}`,
  };
  return { ...overview, outcome: { ...overview.outcome, conclusion } };
}

/** Writes a study's conclusions into its run folder as `summary.json` and `report.html`. */
export async function publish<Results>(
  folder: RunFolder<unknown>,
  conclusions: Conclusions<Results>,
): Promise<Summary<Results>> {
  const { path, manifest } = folder;
  const { study, unanswered, fault } = manifest;
  const incomplete =
    `The run is incomplete: ${counted(unanswered, "call")} got no reply and stayed out of the scores. ` +
    `Running it again asks only for those. The first fault: ${fault}`;
  const summary: Summary<Results> = {
    format: RUN_FORMAT,
    study,
    ...conclusions,
    overview: unanswered > 0 ? markedIncomplete(conclusions.overview) : conclusions.overview,
    findings: conclusions.findings.filter((finding) => !pointsCoincide(finding)),
    complete: unanswered === 0 && conclusions.complete !== false,
    warnings: [...(unanswered > 0 ? [incomplete] : []), ...conclusions.warnings],
    provenance: provenanceOf(manifest),
  };
  await addAgreement(summary, folder);
  const { renderHtml } = await import("./html/page.js");
  const kept = { ...summary, findings: summary.findings.map(abridged) };
  await writeJson(join(path, "summary.json"), kept);
  await writeText(join(path, "report.html"), await renderHtml(summary));
  return kept;
}
