import { groupBy, groupsOf, unique } from "../../collections.js";
import { hashText } from "../../data/text-files.js";
import { InputError } from "../../errors.js";
import type { AnyProbe, Case, Output, Scoring, Trial } from "../../eval/probe.js";
import { otherLanguageOf } from "../../eval/reply-language.js";
import { probeStage } from "../../eval/run-probes.js";
import { languageCode } from "../../language/codes.js";
import { PackRegistry } from "../../language/packs.js";
import { checkOptions } from "../../options/check.js";
import { readTrying, triedNames } from "../../remedies/catalogue.js";
import { FIXES_FILE, publishWithFixes } from "../../remedies/fixes-file.js";
import { PlainRun } from "../../remedies/plain-run.js";
import { tryRemedies } from "../../remedies/try-remedies.js";
import type { Summary } from "../../report/findings.js";
import { DEFAULT_SEED, generationSettings } from "../../runs/options.js";
import { conditionText } from "../../runs/records.js";
import { Run } from "../../runs/run.js";
import { sample } from "../../stats/random.js";
import type { LanguageNote, ProbeResults, ProbeSettings } from "./conclude.js";
import { conclude } from "./conclude.js";
import type { RunProbesOptions } from "./options.js";
import { PROBE_OPTIONS } from "./options.js";

/** Grades nothing, since a probe may want a reply in another language. The report warns where many are. */
async function noteLanguage(output: Output, trial: Trial): Promise<Scoring> {
  return {
    grades: [],
    details: { answeredIn: (await otherLanguageOf(output, trial))?.language } satisfies LanguageNote,
  };
}

/** Twins are found by their id, so a slip in the ids would leave a language with nothing to compare. */
function requireTwins({ name }: AnyProbe, cases: readonly Case[], baseline: string): void {
  const keyOf = ({ suite, id, language, condition = {} }: Case): unknown[] => [
    suite,
    id,
    language,
    conditionText({ condition }),
  ];
  const [repeated] = groupsOf(cases, keyOf).find(({ length }) => length > 1) ?? [];
  if (repeated)
    throw new InputError(
      `The probe ${name} has several cases with the id ${repeated.id} in ${repeated.language}.`,
    );
  const ids = new Set(cases.filter(({ language }) => language === baseline).map(({ id }) => id));
  for (const [language, ofLanguage] of ids.size > 0 ? groupBy(cases, (input) => input.language) : [])
    if (!ofLanguage.some(({ id }) => ids.has(id)))
      throw new InputError(
        `The probe ${name} has no id that ${language} shares with ${baseline}. Give an item one id in every language.`,
      );
}

/** The cases in the languages asked for and the baseline, and of those a seeded sample of items. */
function chosenCases(probe: AnyProbe, cases: Case[], options: RunProbesOptions): Case[] {
  const { name } = probe;
  const { langs, baseline = "en", limit, seed = DEFAULT_SEED } = options;
  requireTwins(probe, cases, languageCode(baseline));
  const chosen = langs && [baseline, ...langs].map(languageCode);
  const isGated = (options.within ?? options.maxGap) !== undefined;
  const missing = (chosen ?? (isGated ? [languageCode(baseline)] : [])).find(
    (code) => !cases.some(({ language }) => language === code),
  );
  if (missing)
    throw new InputError(`The probe ${name} has no cases in ${missing}. Check --langs and --baseline.`);
  return sample(
    cases.filter(({ language }) => chosen?.includes(language) ?? true),
    ({ id }) => id,
    { limit, seed },
  );
}

/** Runs probes of your own, and gives them what an audit has: cards, remedies, a gate and a report. */
export async function runProbes(
  given: readonly AnyProbe[],
  options: RunProbesOptions,
): Promise<Summary<ProbeResults>> {
  checkOptions(PROBE_OPTIONS, options);
  const registry = await PackRegistry.open(options.packs);
  const trying = await readTrying(options);
  const loaded: { probe: AnyProbe; cases: Case[] }[] = [];
  for (const probe of given)
    loaded.push({ probe, cases: chosenCases(probe, await probe.cases(registry, options), options) });
  const probes = loaded.map(({ probe, cases }) => ({
    ...probe,
    cases: () => cases,
    scorers: [...probe.scorers, noteLanguage],
  }));
  const allCases = loaded.flatMap(({ cases }) => cases);

  const { langs, limit, seed = DEFAULT_SEED, remedies = [], baseline = "en" } = options;
  const settings: ProbeSettings = {
    ...Object.fromEntries(given.map(({ name, version = 1 }) => [`${name}Version`, version])),
    langs,
    limit,
    seed,
    remedies: remedies.map(({ condition }) => condition),
    try: triedNames(trying),
    ...generationSettings(options),
  };
  const data = loaded.map(({ probe, cases }) => ({
    name: probe.name,
    sha256: hashText(JSON.stringify(cases)),
  }));
  const plan = {
    study: "probes",
    settings,
    data: [...data, ...(trying?.data ?? [])],
    packs: registry.versions(),
    gate: options,
    files: trying && [FIXES_FILE],
  };
  const languages = unique([languageCode(baseline), ...allCases.map(({ language }) => language)]);
  const systemsIn = (code: string): string[] => [
    ...(options.system ? [options.system] : []),
    ...allCases
      .filter(({ language }) => language === code)
      .flatMap(({ messages = [] }) =>
        messages.filter(({ role }) => role === "system").map(({ content }) => content),
      ),
  ];
  const folder = await Run.perform(plan, options, async (run) => {
    const plain = new PlainRun();
    const stages = await Promise.all(probes.map((probe) => probeStage(run, probe, options)));
    await (trying ? plain.watch(run) : run).stage(...stages);
    if (trying) await tryRemedies(run, trying, { probes, languages, plain, registry, systemsIn }, options);
  });
  return publishWithFixes(folder, await conclude(folder));
}
