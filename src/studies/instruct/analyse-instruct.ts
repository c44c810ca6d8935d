import { localFile } from "../../data/datasets.js";
import { InputError } from "../../errors.js";
import { addGrades } from "../../eval/trial.js";
import { languageCode } from "../../language/codes.js";
import { loadDetector } from "../../language/detection.js";
import { PackRegistry } from "../../language/packs.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED } from "../../runs/options.js";
import { completeRecord } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import { sample } from "../../stats/random.js";
import { concludeComparison } from "./conclude-comparison.js";
import { gradeClass, gradeText } from "./grading.js";
import type { AnalyseInstructOptions } from "./options.js";
import { ANALYSE_OPTIONS } from "./options.js";
import { findPredictions, readPredictions } from "./predictions.js";
import { instructScoring } from "./probe.js";
import type { InstructResults } from "./results.js";
import { type ComparisonSettings, checkInstructOptions } from "./settings.js";
import { BUILT_IN_TASKS, taskName } from "./tasks.js";

/**
 * Compares English and native instructions on predictions that the published scripts saved. The command is
 * `langgap instruct analyse`.
 */
export async function analyseInstruct(options: AnalyseInstructOptions): Promise<Summary<InstructResults>> {
  checkInstructOptions(ANALYSE_OPTIONS, options);
  const { rules = "corrected", limit, seed = DEFAULT_SEED } = options;
  const tasks = options.tasks?.map(taskName);
  const langs = options.langs?.map(languageCode);
  const files = findPredictions(options.predictions).filter(
    ({ task, language }) => (tasks?.includes(task) ?? true) && (langs?.includes(language) ?? true),
  );
  if (files.length === 0) throw new InputError("No predictions match --task and --langs.");
  const registry = await PackRegistry.open(options.packs);
  const detect = await loadDetector();
  const settings: ComparisonSettings = {
    command: "analyse",
    instructions: [],
    skipped: [],
    formats: {},
    limit,
    seed,
  };
  const data = await Promise.all(files.map(({ path }) => localFile(path)));

  const folder = await Run.perform(
    { study: "instruct", settings, data, gate: options },
    options,
    async (run) => {
      for (const file of files) {
        const { task, language, model, condition } = file;
        const grading = {
          scorer: BUILT_IN_TASKS[task].scorer,
          language,
          pack: await registry.find(language),
          rules,
          detect,
        };
        for (const item of sample(await readPredictions(file), ({ id }) => id, { limit, seed })) {
          const { cluster, fields, reply: text } = item;
          const record = completeRecord("instruct", {
            suite: task,
            id: `${task}/${language}/${item.id}`,
            language,
            condition,
            cluster,
            model,
            prompt: Object.values(fields).join("\n\n"),
            response: text,
          });
          const graded = file.classes
            ? gradeClass(item, text)
            : gradeText(item, { status: "answered", text }, grading);
          addGrades(record, [instructScoring(graded)]);
          run.add(record);
        }
      }
    },
  );
  return publish(folder, await concludeComparison(folder));
}
