import { join } from "node:path";
import { collect, groupBy } from "../../collections.js";
import { readJson } from "../../data/json.js";
import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import type { Device } from "../../models/local/devices.js";
import { columnTable } from "../../report/column-table.js";
import type { Conclusions } from "../../report/findings.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { sum } from "../../stats/descriptive.js";
import type { AblationFields } from "./ablation.js";
import { ablationSection } from "./ablation-findings.js";
import { type AblationResults, ablationResults } from "./ablation-results.js";
import type { CountFields } from "./counting.js";
import { identifySection } from "./identify-findings.js";
import type { LapeRates, Selection } from "./lape.js";
import { type Identified, NEURONS_FILE } from "./neuron-sets.js";
import type { OverlapFields } from "./overlap.js";
import { overlapSection } from "./overlap-findings.js";
import { type OverlapResult, overlapResults } from "./overlap-results.js";
import type { Section } from "./section.js";

/** A run has the settings of each step that it took. */
export interface NeuronsSettings {
  seed?: number;
  device?: Device;
  count?: { limit: number; shard?: string };
  identify?: LapeRates;
  ablate?: { limit: number; repeats: number; heldOut: boolean };
  overlap?: { limit: number; labels: string };
}

/** The `results` of `runNeurons` and of its single steps. */
export interface NeuronsResults {
  counted?: { language: string; texts: number; tokens: number }[];
  /** By language and layer, ascending indices from 0. */
  neurons?: Selection["neurons"];
  ablation?: AblationResults;
  overlap?: OverlapResult[];
}

async function countedIn(
  folder: RunFolder<NeuronsSettings>,
): Promise<NonNullable<NeuronsResults["counted"]>> {
  const records = await collect(folder.records<CountFields>("count"));
  return [...groupBy(records, ({ language }) => language)].map(([language, ofLanguage]) => ({
    language,
    texts: ofLanguage.length,
    tokens: sum(ofLanguage.map(({ tokens }) => tokens)),
  }));
}

function countSection(rows: NonNullable<NeuronsResults["counted"]>, path: string): Section {
  const tokens = counted(sum(rows.map((row) => row.tokens)), "token");
  return {
    answer: [`Counted the active neurons on ${tokens}. Next: langgap neurons identify --counts ${path}`],
    warnings: [],
    findings: [
      columnTable({ title: "Text counted", headline: true }, rows, [
        { name: "Language", cell: ({ language }) => languageName(language) },
        { name: "Texts", unit: "integer", cell: (row) => row.texts },
        { name: "Tokens", unit: "integer", cell: (row) => row.tokens },
      ]),
    ],
  };
}

export async function conclude(folder: RunFolder<NeuronsSettings>): Promise<Conclusions<NeuronsResults>> {
  const { settings, rules, models } = folder.manifest;
  const results: NeuronsResults = {};
  const sections: Section[] = [];
  let model = models[0]?.label;
  if (settings.count) {
    results.counted = await countedIn(folder);
    if (!settings.identify) sections.push(countSection(results.counted, folder.path));
  }
  if (settings.identify) {
    const identified = (await readJson(join(folder.path, NEURONS_FILE))) as Identified;
    results.neurons = identified.neurons;
    model ??= identified.model;
    sections.push(identifySection(identified));
  }
  if (settings.ablate) {
    results.ablation = ablationResults(await collect(folder.records<AblationFields>("ablate")));
    sections.push(ablationSection(results.ablation, settings.ablate.heldOut));
  }
  if (settings.overlap) {
    results.overlap = overlapResults(await collect(folder.records<OverlapFields>("overlap")), rules);
    sections.push(overlapSection(results.overlap));
  }
  return {
    title: `Language-specific neurons${model ? ` of ${model}` : ""}`,
    answer: sections.flatMap(({ answer }) => answer),
    warnings: sections.flatMap(({ warnings }) => warnings),
    findings: sections.flatMap(({ findings }) => findings),
    results,
  };
}
