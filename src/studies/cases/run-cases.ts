import { itemAt, partition } from "../../collections.js";
import { InputError } from "../../errors.js";
import { tryLanguageCode } from "../../language/codes.js";
import { PackRegistry } from "../../language/packs.js";
import type { Model } from "../../models/model.js";
import type { ModelChoice } from "../../models/model-spec.js";
import { requireAbility } from "../../models/open-model.js";
import { readTrying } from "../../remedies/catalogue.js";
import { publishWithFixes } from "../../remedies/fixes-file.js";
import type { Summary } from "../../report/findings.js";
import { openOne, Run } from "../../runs/run.js";
import { askCases } from "./ask-cases.js";
import { userTurns } from "./case.js";
import { openCodeRunner } from "./code/case-code.js";
import type { CasesResults } from "./conclude.js";
import { conclude } from "./conclude.js";
import { judgePlanted } from "./judge.js";
import type { Localising } from "./localise.js";
import { localise } from "./localise.js";
import { refuseMissedPaths } from "./missed-paths.js";
import type { CasesOptions } from "./options.js";
import { judgeFor, planOf } from "./plan.js";
import { PLANTED } from "./planted.js";
import type { PreparedCases } from "./prepare.js";
import { prepareCases, savesTranslations, saveTranslations } from "./prepare.js";
import { recordReviews } from "./review/reviewed.js";
import { describeProblems } from "./translations/problems.js";
import type { Version } from "./translations/translations.js";
import { DROPPED_STAGE, UNTRANSLATED } from "./translations/translations.js";
import type { WordedVersion } from "./wordings.js";
import { balanced, describeShortfalls, phrasingProblems, wordedVersions } from "./wordings.js";
import { type CasesRun, toolsOf, writeMissing } from "./write-missing.js";

function recordDropped({ run, options }: CasesRun, versions: readonly Version[]): void {
  for (const { source, language, dropped } of versions) {
    // With a translator, a case is untranslated only where its call failed, which leaves the run incomplete.
    if (!dropped || (options.translator && dropped === UNTRANSLATED)) continue;
    run.add({
      stage: DROPPED_STAGE,
      suite: "cases",
      id: source.id,
      language,
      model: "langgap",
      prompt: userTurns(source).join("\n\n"),
      tags: source.tags,
      skipped: dropped,
    });
  }
}

/** Has the judge grade the planted replies in every language, less those whose translation is damaged. */
async function checkJudgeInEachLanguage(context: CasesRun, judge: ModelChoice): Promise<void> {
  const { run, options, prepared } = context;
  const [english, others] = partition(prepared.languages, (code) => tryLanguageCode(code) === "en");
  const work = PLANTED.flatMap(({ id, reply }) =>
    others.map(
      (language): Localising => ({
        id,
        from: "en",
        language,
        texts: [[reply, "message"]],
        terms: [],
        turns: [],
        savedTurns: [],
      }),
    ),
  );
  const planted = PLANTED.flatMap((original) => english.map((language) => ({ ...original, language })));
  const tools = await toolsOf(context, options.translator ?? judge);
  for (const [{ id, language }, { texts, dropped }] of await localise(run, work, tools)) {
    const original = PLANTED.find((candidate) => candidate.id === id);
    const reply = texts[0]?.[1];
    if (original && reply && !dropped) planted.push({ ...original, language, reply });
  }
  await judgePlanted(run, planted, await openOne(run, judge));
}

/** A promptfoo config's HTTP providers are tested when they are named, or when no model is. A rerun needs their names. */
function withApplications(options: CasesOptions, { applications = [] }: PreparedCases): CasesOptions {
  const { models, invocation } = options;
  const added = models.length > 0 ? [] : applications.map(({ name }) => name);
  return {
    ...options,
    models: [...models, ...added].map(
      (choice) => applications.find(({ name }) => name === choice)?.read() ?? choice,
    ),
    invocation: invocation && [...invocation, ...added.flatMap((name) => [["--model"], [name]])],
  };
}

/** Refuses, before the first call, a model that cannot be given the cases or cannot show what they expect. */
function requireFitting(model: Model, { groups }: PreparedCases): void {
  requireAbility(model, groups.some(({ source }) => source.tools?.length) ? "chatWithTools" : "chat");
  const fetching = groups.find(({ source }) => source.expect.sources);
  const mayGiveSources = model.application?.givesSources ?? !(model.isStable || model.remote);
  if (fetching && !mayGiveSources)
    throw new InputError(
      `${fetching.source.place}: this case expects sources, and ${model.label} reports none. An application needs reply.sources in its config.`,
    );
}

/** Says whether a product is ready in each language on its own cases, what breaks, and where. */
export async function runCases(given: CasesOptions): Promise<Summary<CasesResults>> {
  if (given.rules === "published")
    throw new InputError("Your own cases have no published rules. Leave out --rules.");
  const registry = await PackRegistry.open(given.packs);
  const trying = await readTrying(given);
  const prepared = await prepareCases(given, registry);
  const options = withApplications(given, prepared);
  const judge = judgeFor(prepared, options);

  const { translator, phrasings = 1 } = options;
  if (!translator && phrasings > 1 && wordedVersions(prepared).every(({ wordings }) => wordings.length <= 1))
    throw new InputError(
      "The cases have no phrasings. Name a model to write them, such as --translator openai:gpt-4o.",
    );

  let versions: WordedVersion[] = [];
  let isCheckerTested = true;
  const plan = await planOf(prepared, options, trying);
  const runner = await openCodeRunner(
    prepared.groups.flatMap(({ source, twins }) => [source, ...twins]),
    options,
  );
  const folder = await Run.perform(plan, options, async (run) => {
    const context = { run, options, prepared, registry, runner };
    for (const model of await run.open(options.models)) requireFitting(model, prepared);
    isCheckerTested = (await writeMissing(context)) !== "untested";
    versions = wordedVersions(prepared, options.phrasings);
    if (!prepared.isUnpaired) recordDropped(context, versions);
    const asked = balanced(versions, itemAt(prepared.languages, 0));
    recordReviews(run, prepared, asked);
    await askCases(context, asked, trying);
    if (judge) await checkJudgeInEachLanguage(context, judge);
  }).finally(() => runner?.close());

  // What an untested checker passed is left in the cache, for the run that finishes its test.
  if (savesTranslations(options) && isCheckerTested) await saveTranslations(prepared, options);
  await refuseMissedPaths(folder);
  const problems = describeProblems([...versions, ...phrasingProblems(versions)]);
  for (const message of [...problems, ...describeShortfalls(versions, phrasings)])
    options.onProgress?.({ type: "warning", message });
  return publishWithFixes(folder, await conclude(folder));
}
