import type { Case } from "../../eval/probe.js";
import { probeStage } from "../../eval/run-probes.js";
import { spellingsOf } from "../../eval/translation/glossary.js";
import type { Trying } from "../../remedies/catalogue.js";
import { PlainRun } from "../../remedies/plain-run.js";
import { tryRemedies } from "../../remedies/try-remedies.js";
import type { PosedCase, UserCase } from "./case.js";
import { userTurns, withWording } from "./case.js";
import { CaseGrader } from "./grading.js";
import { judgeFor } from "./plan.js";
import type { PreparedCases } from "./prepare.js";
import { caseOf, casesProbe, instructionsOf } from "./probe.js";
import { translationNotes } from "./translation-note.js";
import type { Version } from "./translations/translations.js";
import type { WordedVersion } from "./wordings.js";
import type { CasesRun } from "./write-missing.js";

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
export async function askCases(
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
