import { groupBy, unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import { languageCode } from "../../language/codes.js";
import { PackRegistry } from "../../language/packs.js";
import { conversation, type Model } from "../../models/model.js";
import type { Summary } from "../../report/findings.js";
import { checkPoints } from "../../report/gate.js";
import { publish } from "../../report/publish.js";
import { DryRun, estimate } from "../../runs/dry-run.js";
import { checkOptions, DEFAULT_SEED } from "../../runs/options.js";
import type { Task } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import type { RunFolder } from "../../runs/run-folder.js";
import { SUITE_VERSION, sharedItems } from "../follow/builtin/generate.js";
import { type FollowFields, Grader } from "../follow/grading.js";
import type { FollowItem } from "../follow/items.js";
import { followTasks } from "../follow/run-follow.js";
import { BUILT_IN } from "../follow/suites.js";
import { loadProblems, type ProblemSet } from "../reason/problem-set.js";
import { alongside, performRounds, reasonRounds } from "../reason/stages.js";
import { type AuditResults, conclude } from "./conclude.js";
import { benchmarkParts, estimateExtras, neuronParts, refuseUncoveredExtras, runExtras } from "./extras.js";
import { type AuditOptions, type AuditSettings, STAGES } from "./settings.js";
import { SIZES, type Size } from "./sizes.js";

/** Room for a reasoning model in a costly script, and within what chat models accept. */
const MAX_TOKENS = 8192;

interface Material {
  items: FollowItem[];
  /** The items of every language but English, with their constraints worded in English. */
  itemsInEnglish: FollowItem[];
  problemSet: ProblemSet;
}

function sizeOf({ size: given, limit }: AuditOptions): Size {
  if (given && limit)
    throw new InputError("--size and --limit both set the number of items. Give one of them.");
  const size = given ?? "standard";
  if (!Object.hasOwn(SIZES, size))
    throw new InputError(`--size must be one of ${Object.keys(SIZES).join(", ")}.`);
  return limit ? { items: limit, problems: limit } : SIZES[size];
}

async function loadMaterial(
  options: AuditOptions,
  langs: string[],
  size: Size,
  seed: number,
): Promise<Material> {
  const registry = await PackRegistry.open(options.packs);
  const english = await registry.get("en");
  const packs = await Promise.all(langs.map((code) => registry.get(code)));
  const suite = { seed, size: size.items };
  return {
    items: packs.flatMap((pack) => sharedItems(pack, suite)),
    itemsInEnglish: packs
      .slice(1)
      .flatMap((pack) => (pack === english ? [] : sharedItems(pack, suite, english))),
    problemSet: await loadProblems({ ...options, suite: BUILT_IN, langs, limit: size.problems }),
  };
}

/** A prompt of one token, whose usage shows what the chat template adds to every prompt. */
function overheadTask(model: Model, { system }: AuditOptions): Task<object> {
  return {
    item: { suite: BUILT_IN, id: "overhead", language: "en", condition: {}, repeat: 0, cluster: "overhead" },
    model,
    request: { kind: "chat", messages: conversation(".", system), sampling: { maxTokens: 64 } },
    score: () => ({ score: null, scores: {} }),
  };
}

async function auditStages(
  run: Run,
  { items, itemsInEnglish, problemSet }: Material,
  options: AuditOptions,
): Promise<void> {
  const models = await run.open(options.models);
  const grader = await Grader.open(items, options.rules ?? "corrected", true);
  const tasksFor = (chosen: FollowItem[], condition: Record<string, string>): Task<FollowFields>[] =>
    [...followTasks({ name: BUILT_IN, items: chosen }, models, grader, options)].map((task) => ({
      ...task,
      item: { ...task.item, condition },
    }));
  const both = [...tasksFor(items, {}), ...tasksFor(itemsInEnglish, { instruction: "en" })];
  const tasks = [...groupBy(both, ({ item }) => item.id).values()].flat();

  const instructed = new Set(itemsInEnglish.map(({ pack }) => pack.code));
  const problems = problemSet.problems.filter(({ language }) => instructed.has(language));
  const ownStages = [
    {
      name: STAGES.overhead,
      total: models.length,
      tasks: models.map((model) => overheadTask(model, options)),
    },
    { name: STAGES.follow, total: tasks.length, tasks },
  ];
  const reasoning = await reasonRounds(run, models, problemSet, { ...options, userTurn: true, remedy: true });
  const inEnglish = await reasonRounds(
    run,
    models,
    { ...problemSet, problems },
    { ...options, baseOnly: true, englishInstruction: true },
  );
  await performRounds(run, alongside([() => ownStages], reasoning, [() => [], ...inEnglish]));
}

function textsOf({ items, problemSet }: Material, langs: readonly string[]): Record<string, string[]> {
  const textsIn = (code: string): string[] => [
    ...items.filter(({ pack }) => pack.code === code).map(({ prompt }) => prompt),
    ...problemSet.problems.filter(({ language }) => language === code).map(({ question }) => question),
  ];
  return Object.fromEntries(langs.map((code) => [code, textsIn(code)]));
}

/** Measures how much worse models are in each language, why, at what cost, and what helps. */
export async function runAudit(given: AuditOptions): Promise<Summary<AuditResults>> {
  checkOptions(given);
  checkPoints(given.within, "--within");
  refuseUncoveredExtras(given);
  const options = { ...given, repeats: given.repeats ?? 1, maxTokens: given.maxTokens ?? MAX_TOKENS };
  const { seed = DEFAULT_SEED, neurons = false, benchmarks = false } = options;
  const langs = unique([options.baseline ?? "en", ...(options.langs ?? [])].map(languageCode));
  if (langs.length < 2) throw new InputError("Name the languages to audit, such as --langs ja,sw,nb.");
  const size = sizeOf(options);
  const material = await loadMaterial(options, langs, size, seed);

  const { repeats, maxTokens, system, temperature, thinking } = options;
  const settings: AuditSettings = {
    ...size,
    suiteVersions: { follow: SUITE_VERSION, problems: material.problemSet.version },
    ...{ langs, seed, neurons, benchmarks, repeats, maxTokens, system, temperature, thinking },
  };
  const plan = { study: "audit", settings, packs: material.problemSet.packs, within: options.within };
  const perform = (): Promise<RunFolder<AuditSettings>> =>
    Run.perform(plan, options, (run) => auditStages(run, material, options));
  const paidParts = benchmarks ? benchmarkParts(settings) : [];
  if (options.dryRun)
    throw new DryRun([...(await estimate(perform, options)), ...(await estimateExtras(paidParts, options))]);

  const folder = await perform();
  await runExtras(
    [...(neurons ? neuronParts(options, textsOf(material, langs)) : []), ...paidParts],
    options,
  );
  return publish(folder, await conclude(folder));
}
