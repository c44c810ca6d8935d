import { basename } from "node:path";
import { groupsOf, itemAt, partition } from "../../collections.js";
import { localFile } from "../../data/datasets.js";
import { InputError } from "../../errors.js";
import type { Case } from "../../eval/probe.js";
import { probeStage } from "../../eval/run-probes.js";
import { spellingsOf } from "../../eval/translation/glossary.js";
import { tryLanguageCode } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import { PackRegistry } from "../../language/packs.js";
import type { Model } from "../../models/model.js";
import type { ModelChoice } from "../../models/model-spec.js";
import { labelOf } from "../../models/model-spec.js";
import { requireAbility } from "../../models/open-model.js";
import type { Trying } from "../../remedies/catalogue.js";
import { readTrying, triedNames } from "../../remedies/catalogue.js";
import { FIXES_FILE, publishWithFixes } from "../../remedies/fixes-file.js";
import { PlainRun } from "../../remedies/plain-run.js";
import { tryRemedies } from "../../remedies/try-remedies.js";
import type { Summary } from "../../report/findings.js";
import { generationSettings } from "../../runs/options.js";
import type { Plan } from "../../runs/run.js";
import { openOne, Run } from "../../runs/run.js";
import { sum } from "../../stats/descriptive.js";
import type { CaseGroup, PosedCase, UserCase } from "./case.js";
import { userTurns, withWording } from "./case.js";
import { asOwnFormat } from "./case-file.js";
import { openCodeRunner } from "./code/case-code.js";
import type { CasesResults } from "./conclude.js";
import { conclude } from "./conclude.js";
import { CaseGrader } from "./grading.js";
import { judgePlanted } from "./judge.js";
import type { Localising } from "./localise.js";
import { localise } from "./localise.js";
import { refuseMissedPaths } from "./missed-paths.js";
import type { CasesOptions } from "./options.js";
import { PLANTED } from "./planted.js";
import type { PreparedCases } from "./prepare.js";
import { prepareCases, savesTranslations, saveTranslations } from "./prepare.js";
import { caseOf, casesProbe, instructionsOf } from "./probe.js";
import { recordReviews } from "./review/reviewed.js";
import type { CasesSettings } from "./settings.js";
import { translationNotes } from "./translation-note.js";
import { describeProblems } from "./translations/problems.js";
import type { Version } from "./translations/translations.js";
import { DROPPED_STAGE, UNTRANSLATED } from "./translations/translations.js";
import type { WordedVersion } from "./wordings.js";
import { balanced, describeShortfalls, phrasingProblems, wordedVersions } from "./wordings.js";
import { type CasesRun, toolsOf, writeMissing } from "./write-missing.js";

const DEFAULT_MIN_PASS = 70;

/** A translation may have a rubric that its source lacks. */
function countRubrics({ groups, translations }: PreparedCases): number {
  const rubricsOf = (group: CaseGroup): number[] =>
    [group.source, ...translations.map((inLanguage) => inLanguage.version(group).target)].map(
      (version) => version?.expect.rubric?.length ?? 0,
    );
  return sum(groups.map((group) => Math.max(...rubricsOf(group))));
}

/** A judge is used only where there are rubrics, or refusals to tell. */
function judgeFor(prepared: PreparedCases, { judge }: CasesOptions): ModelChoice | undefined {
  const hasRefusals = prepared.groups.some(({ source }) => source.expect.refuses !== undefined);
  return hasRefusals || countRubrics(prepared) > 0 ? judge : undefined;
}

function settingsOf(prepared: PreparedCases, options: CasesOptions, trying?: Trying): CasesSettings {
  const { limit, seed, localise: parts, roundTrip, phrasings } = options;
  const rubrics = countRubrics(prepared);
  const judge = judgeFor(prepared, options);
  const leftOut = groupsOf(prepared.unfit, ({ reason }) => reason).map(
    (same) =>
      `Left out in every language: ${counted(same.length, "case")}, such as ${same[0]?.id}, since ${same[0]?.reason}.`,
  );
  return {
    cases: basename(options.cases),
    langs: prepared.languages,
    isUnpaired: prepared.isUnpaired || undefined,
    judge: judge && labelOf(judge),
    checks: prepared.checks,
    locales: prepared.locales,
    notes: [...prepared.notes, ...leftOut],
    limit,
    seed,
    localise: parts,
    roundTrip,
    phrasings,
    unjudgedRubrics: !judge && rubrics > 0 ? rubrics : undefined,
    try: triedNames(trying),
    ...generationSettings(options),
  };
}

async function planOf(
  prepared: PreparedCases,
  options: CasesOptions,
  trying?: Trying,
): Promise<Plan<CasesSettings>> {
  const { paths, translations, prompts, entries } = prepared;
  const { within, maxGap, mustPass } = options;
  const remedyFiles = trying?.data ?? [];
  return {
    study: "audit",
    settings: settingsOf(prepared, options, trying),
    data: [...(await Promise.all(paths.map(localFile))), ...remedyFiles],
    gate: {
      within,
      maxGap,
      mustPass,
      minPass: options.minPass ?? (within === undefined ? undefined : DEFAULT_MIN_PASS),
    },
    judgesProduct: true,
    files: trying && [FIXES_FILE],
    inputs: {
      paths: [
        options.cases,
        ...remedyFiles.map(({ name }) => name),
        ...translations.flatMap(({ path, reviews }) => [path, reviews.path]),
      ],
      standIns:
        prompts && options.invocation ? { [options.cases]: asOwnFormat(entries, options.cases) } : undefined,
    },
    cite: [],
  };
}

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

/** The case with its user's turns as they came back from its translation, if they have. */
function roundTripOf({ source, language, target }: Version, prepared: PreparedCases): UserCase | undefined {
  if (!target || source.language !== prepared.languages[0] || language === source.language) return undefined;
  const rendering = prepared.translations
    .find((saved) => saved.language === language)
    ?.renderings.get(source.id);
  const returned = new Map(rendering?.backTranslations);
  const fresh = userTurns(target).flatMap((turn) => returned.get(turn) ?? []);
  const turns = fresh.length === userTurns(target).length ? fresh : target.backTranslation;
  if (!turns) return undefined;
  const left = [...turns];
  const messages = source.messages.map((turn) =>
    turn.role === "user" ? { ...turn, content: left.shift() ?? turn.content } : turn,
  );
  return { ...source, messages, followUps: source.followUps?.map((turn) => left.shift() ?? turn) };
}

/** Puts the cases to the product, plainly and then under each remedy. */
async function askCases(
  context: CasesRun,
  versions: readonly WordedVersion[],
  trying?: Trying,
): Promise<void> {
  const { run, options, prepared, registry } = context;
  const isPhrased = versions.some(({ wordings }) => wordings.length > 1);
  const noteOn = translationNotes(prepared);
  const cases = versions.flatMap((version) => {
    const { source, language, target, wordings } = version;
    if (!target) return [];
    const returned = options.roundTrip && roundTripOf(version, prepared);
    const posed = (userCase: UserCase, place: number): Case<PosedCase> =>
      caseOf(
        { target: userCase, source, translation: noteOn(version, userCase) },
        language,
        isPhrased ? place : undefined,
      );
    return [
      ...wordings.map((wording, place) => posed(place === 0 ? target : withWording(target, wording), place)),
      ...(returned ? [posed(returned, 0)] : []),
    ];
  });
  const grader = await CaseGrader.open(
    cases.map(({ data }) => data.target),
    registry,
    {
      locales: prepared.locales,
      terms: spellingsOf(prepared.glossary),
    },
  );
  const probe = casesProbe(cases, { grader, judge: judgeFor(prepared, options), runner: context.runner });
  // The cases hold --system already.
  const asking = { ...options, system: undefined };
  const plain = new PlainRun();
  await (trying ? plain.watch(run) : run).stage(await probeStage(run, probe, asking));
  if (!trying) return;
  const systemsIn = (code: string): string[] =>
    cases.filter(({ language }) => language === code).map(({ data }) => instructionsOf(data.target));
  await tryRemedies(
    run,
    trying,
    { probes: [probe], languages: prepared.languages, plain, registry, systemsIn },
    asking,
  );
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
