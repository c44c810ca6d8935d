import { unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import { languageCode, languageName, tryLanguageCode } from "../../language/codes.js";
import type { PackRegistry } from "../../language/packs.js";
import type { Sources } from "./data/load-items.js";
import { dataAdvice, INSTRUCT_DATASETS, OPEN_DATASETS } from "./datasets.js";
import { readInstructionFile } from "./instruction-file.js";
import { Instructions } from "./instructions.js";
import type { InstructOptions } from "./options.js";
import { BUILT_IN_TASKS, isBuiltIn, taskName } from "./tasks.js";

/** One task in one language. */
export interface Planned extends Sources {
  instructions: Instructions;
  /** Whether other languages read the same data. */
  shared: boolean;
}

export const ENGLISH_LEFT_OUT =
  "The English data is left out: instruct compares English instructions with those in the data's language, " +
  "and for English data the two are the same. It does not measure the gap to English.";

interface Source {
  task?: string;
  language?: string;
  source: string;
}

function parseSource(text: string): Source {
  const [, task, code = "", source = ""] = /^(?:([^:=/\\]+):)?([\w-]+)=(.+)$/.exec(text) ?? [];
  const language = tryLanguageCode(code);
  return language ? { task: task && taskName(task), language, source } : { source: text };
}

function sourceFor(sources: readonly Source[], task: string, language: string): Source | undefined {
  const fitting = sources.filter(
    (one) => (one.task ?? task) === task && (one.language ?? language) === language,
  );
  if (fitting.length < 2) return fitting[0];
  throw new InputError(
    `Both ${fitting.map(({ source }) => source).join(" and ")} are given for ${task} in ${languageName(language)}. ` +
      "Write each as LANG=FILE or TASK:LANG=FILE.",
  );
}

function languagesOf({ task }: Instructions, worded: string[], data: readonly Source[]): string[] {
  const given = data.filter((one) => (one.task ?? task) === task);
  if (given.length === 0) {
    const open = isBuiltIn(task) ? OPEN_DATASETS[task].flatMap(({ files }) => Object.keys(files)) : [];
    return worded.length > 0 ? worded : open;
  }
  return given.flatMap(({ language, source }) => {
    const dataset = INSTRUCT_DATASETS.find(({ name }) => name === source);
    const languages = language ? [language] : dataset ? Object.keys(dataset.files) : worded;
    if (languages.length === 0)
      throw new InputError(`Say which language ${source} is in, such as --langs ko.`);
    return languages;
  });
}

async function openTasks(
  options: InstructOptions,
  data: readonly Source[],
  registry: PackRegistry,
): Promise<Instructions[]> {
  const files = await Promise.all((options.instructions ?? []).map(readInstructionFile));
  const named = [...files, ...data].flatMap(({ task }) => task ?? []);
  const tasks = unique(
    options.tasks?.map(taskName) ?? (named.length > 0 ? named : Object.keys(BUILT_IN_TASKS)),
  );
  const loose = data.find(({ task }) => !task);
  if (loose && tasks.length > 1) {
    throw new InputError(`Say which task ${loose.source} is for, with --task or as TASK:LANG=FILE.`);
  }
  const unused = files.find(
    (file) => !tasks.includes(file.task) || files.find(({ task }) => task === file.task) !== file,
  );
  if (unused) {
    throw new InputError(
      `${unused.path} is for ${unused.task}, which --task leaves out or another file already has.`,
    );
  }
  return tasks.map(
    (task) =>
      new Instructions(
        task,
        files.find((file) => file.task === task),
        registry,
      ),
  );
}

/** Decides which tasks run in which languages, on what data. `skipped` says what had none. */
export async function planRun(
  options: InstructOptions,
  registry: PackRegistry,
): Promise<{ planned: Planned[]; skipped: string[] }> {
  const data = options.data?.map(parseSource) ?? [];
  const examples = options.examples?.map(parseSource) ?? [];
  const tasks = await openTasks(options, data, registry);
  const planned: Planned[] = [];
  const skipped: string[] = [];
  for (const instructions of tasks) {
    const { task } = instructions;
    const chosen =
      options.langs?.map(languageCode) ?? languagesOf(instructions, instructions.languages(), data);
    const languages = unique(chosen).filter((code) => code !== "en");
    for (const asked of languages) {
      const given = sourceFor(data, task, asked);
      // The paper's Chinese for this task is DRCD's.
      const language =
        task === "read" && asked === "zh" && (given?.source ?? "drcd") === "drcd" ? "zh-Hant" : asked;
      const open = isBuiltIn(task) ? OPEN_DATASETS[task].find(({ files }) => files[language]) : undefined;
      const source = given?.source ?? open?.name;
      if (!source)
        skipped.push(`${task} has no data in ${languageName(language)}. ${dataAdvice(task, language)}`);
      else if (!planned.some((one) => one.instructions === instructions && one.language === language)) {
        const shared = Boolean(given && !given.language && languages.length > 1);
        planned.push({
          instructions,
          language,
          shared,
          data: source,
          examples: sourceFor(examples, task, asked)?.source,
        });
      }
    }
  }
  if (skipped.length > 0 && (planned.length === 0 || tasks.length === 1))
    throw new InputError(skipped.join("\n"));
  if (planned.length === 0) throw new InputError("Name a language other than English with --langs.");
  const inEnglish =
    options.langs?.some((code) => languageCode(code) === "en") ||
    data.some(({ language }) => language === "en");
  return { planned, skipped: inEnglish ? [...skipped, ENGLISH_LEFT_OUT] : skipped };
}
