import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { groupBy, groupsOf, itemAt } from "../../collections.js";
import { type DataFile, localFile } from "../../data/datasets.js";
import { filesAt, isFolder, tablesIn } from "../../data/table-files.js";
import { readTable } from "../../data/tables.js";
import { writeJsonLines } from "../../data/writing.js";
import { InputError } from "../../errors.js";
import { quoted } from "../../eval/instructions/checks/checker.js";
import { type FollowFields, Grader } from "../../eval/instructions/grading.js";
import type { FollowItem } from "../../eval/instructions/items.js";
import { followScoring, INSTRUCTION_CAUSE } from "../../eval/instructions/scoring.js";
import { addGrades } from "../../eval/trial.js";
import { counted } from "../../language/english.js";
import { splitReasoning } from "../../models/reasoning.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { writeOwnFiles } from "../../runs/own-files.js";
import type { GivenRecord, ItemRecord } from "../../runs/records.js";
import { completeRecord } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import { conclude } from "./conclude.js";
import type { ScoreFollowOptions } from "./options.js";
import { SCORE_FOLLOW_OPTIONS } from "./options.js";
import type { FollowResults, FollowSettings } from "./results.js";
import { suiteFromFiles } from "./suites.js";

const READINGS = ["strict", "loose"] as const;

type Graded = { record: GivenRecord & FollowFields; raw: string | null };

export interface Responses {
  /** By model, then by `promptKey`. */
  byModel: Map<string, Map<string, string | null>>;
  files: DataFile[];
}

/** Editors change line ends, accents' encoding and outer whitespace without changing the prompt. */
function promptKey(prompt: string): string {
  return prompt.normalize().replaceAll("\r\n", "\n").trim();
}

/** M-IFEval names a response file, or the folder of its verdicts, `{lang}_input_response_data_{model}`. */
function modelOf(path: string): string {
  const name = basename(path, extname(path));
  const named = name.startsWith("eval_results") ? basename(dirname(resolve(path))) : name;
  return /input_response_data_(.+)/.exec(named)?.[1] ?? named;
}

const VERDICT_FILE = /^eval_results_(strict|loose)\./;

/** A folder's response files or, as in M-IFEval's `evaluations/`, the verdict files below it, which hold them too. */
function responseFilesAt(path: string): string[] {
  const isResponses = (name: string): boolean => !name.includes("input_data") && !VERDICT_FILE.test(name);
  const verdicts = isFolder(path) ? tablesIn(path, 2, VERDICT_FILE) : [];
  const hasOwn =
    isFolder(path) &&
    !existsSync(join(path, "run.json")) &&
    tablesIn(path, 0).some((file) => isResponses(basename(file)));
  if (hasOwn || verdicts.length === 0) return filesAt([path], isResponses);
  return groupsOf(verdicts, dirname).map((readings) => itemAt(readings, readings.length - 1));
}

/** Files of the same model are joined. Where a prompt is repeated, its last response counts. */
async function readResponses(paths: readonly string[]): Promise<Responses> {
  const files = paths.flatMap(responseFilesAt);
  const byModel: Responses["byModel"] = new Map();
  const folders = new Map<string, string>();
  for (const path of files) {
    // Two files with one name are two models, told apart by their folders.
    const clashes =
      (folders.get(basename(path)) ?? dirname(path)) !== dirname(path) &&
      !basename(path).startsWith("eval_results");
    folders.set(basename(path), folders.get(basename(path)) ?? dirname(path));
    const model = clashes ? `${basename(dirname(resolve(path)))}/${modelOf(path)}` : modelOf(path);
    const responses = byModel.get(model) ?? new Map<string, string | null>();
    byModel.set(model, responses);
    for await (const { line, values } of readTable(path, { required: ["prompt", "response"] })) {
      const { prompt, response } = values;
      if (typeof prompt !== "string" || (typeof response !== "string" && response !== null)) {
        throw new InputError(`${path}:${line}: prompt must be text, and response text or null`);
      }
      responses.set(promptKey(prompt), response);
    }
  }
  return { byModel, files: await Promise.all(files.map(localFile)) };
}

/** A model may lack a whole language, but not some prompts of one. */
function answeredItems(
  items: FollowItem[],
  model: string,
  responses: ReadonlyMap<string, unknown>,
): FollowItem[] {
  const isAnswered = ({ prompt }: FollowItem): boolean => responses.has(promptKey(prompt));
  const languages = groupsOf(items, ({ pack }) => pack.code).filter((ofLanguage) =>
    ofLanguage.some(isAnswered),
  );
  const expected = languages.length > 0 ? languages.flat() : items;
  const missing = expected.filter((item) => !isAnswered(item));
  const [first] = missing;
  if (!first) return expected;
  throw new InputError(
    `${model} has no response to ${counted(missing.length, "prompt")}, starting with key ${first.id}: ${quoted(first.prompt)}. ` +
      "Responses are matched to prompts by the prompt's text.",
  );
}

/** Where M-IFEval's verdict files go: in `out` itself, or in a folder per language and model when there are several. */
function verdictGroups(graded: Graded[]): Map<string, Graded[]> {
  const groups = groupBy(
    graded,
    ({ record }) => `${record.language}_input_response_data_${record.model.replace(/[/\\]/g, "__")}`,
  );
  return groups.size === 1 ? new Map([["", graded]]) : groups;
}

function verdictFiles(folder: string): string[] {
  return READINGS.map((reading) => join(folder, `eval_results_${reading}.jsonl`));
}

async function writeVerdictFiles(out: string, groups: Map<string, Graded[]>): Promise<void> {
  for (const [name, group] of groups) {
    for (const reading of READINGS) {
      const lines = group.map(({ record: { prompt, checks }, raw }) => ({
        follow_all_instructions: checks.length > 0 ? checks.every((check) => check[reading] === true) : null,
        follow_instruction_list: checks.map((check) => check[reading] === true),
        instruction_id_list: checks.map(({ id }) => id),
        prompt,
        response: raw,
      }));
      await writeJsonLines(join(out, name, `eval_results_${reading}.jsonl`), lines);
    }
  }
}

function requireVerdictsKept(files: readonly DataFile[], out: string): void {
  const isReplaced = ({ path }: DataFile): boolean => {
    const folder = dirname(resolve(path));
    return (
      VERDICT_FILE.test(basename(path)) &&
      basename(folder).includes("input_response_data") &&
      [folder, dirname(folder)].includes(resolve(out))
    );
  };
  if (files.some(isReplaced))
    throw new InputError(
      `--out would replace the verdicts in ${out}, which are being read. Name another folder.`,
    );
}

function gradeResponse(
  item: FollowItem,
  raw: string | null,
  { suite, model }: Pick<ItemRecord, "suite" | "model">,
  grader: Grader,
): Graded {
  const { text, reasoning = null } = splitReasoning(raw ?? "");
  const { id, cluster, pack, prompt } = item;
  const record = completeRecord("follow", {
    suite: suite,
    id,
    language: pack.code,
    cluster,
    model,
    status: raw === null ? "failed" : "answered",
    prompt,
    response: raw === null ? null : text,
    reasoning,
  });
  const graded = grader.grade(item, raw === null ? null : { text: raw, status: "answered" });
  addGrades(record, [followScoring(graded)], INSTRUCTION_CAUSE);
  return { record: { ...record, checks: graded.checks }, raw };
}

/**
 * Scores responses that were generated elsewhere, as M-IFEval's scorer does. The command is
 * `langgap follow score`.
 */
export async function scoreFollow(options: ScoreFollowOptions): Promise<Summary<FollowResults>> {
  checkOptions(SCORE_FOLLOW_OPTIONS, options);
  const suite = await suiteFromFiles(options.prompts, options);
  const { byModel, files } = await readResponses(options.responses);
  requireVerdictsKept(files, options.out);
  const grader = await Grader.open(suite.items, options.rules ?? "corrected");

  const graded = [...byModel].flatMap(([model, responses]) =>
    answeredItems(suite.items, model, responses).map((item) =>
      gradeResponse(
        item,
        responses.get(promptKey(item.prompt)) ?? null,
        { suite: suite.name, model },
        grader,
      ),
    ),
  );

  const { langs, limit, seed } = options;
  const settings: FollowSettings = { suite: suite.name, skipped: suite.skipped, langs, limit, seed };
  const plan = {
    study: "follow",
    settings,
    data: [...suite.data, ...files],
    packs: suite.packs,
    gate: options,
  };
  const groups = verdictGroups(graded);
  const folder = await Run.perform(
    { ...plan, files: [...groups.keys()].flatMap(verdictFiles) },
    options,
    async (run) => {
      for (const { record } of graded) run.add(record);
    },
  );
  await writeOwnFiles(options.out, (draft) => writeVerdictFiles(draft, groups));
  return publish(folder, await conclude(folder));
}
