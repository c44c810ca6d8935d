import { itemAt, unique } from "../collections.js";
import type { AnyProbe, Remedy } from "../eval/probe.js";
import type { ProbeOptions } from "../eval/run-probes.js";
import { DEFAULT_SAMPLING, probeStage } from "../eval/run-probes.js";
import type { PackRegistry } from "../language/packs.js";
import type { Model } from "../models/model.js";
import type { ModelChoice } from "../models/model-spec.js";
import type { Run } from "../runs/run.js";
import type { RemedyKind, Trying } from "./catalogue.js";
import { REMEDIES } from "./catalogue.js";
import type { Fix } from "./fix.js";
import { withFix } from "./fix.js";
import { translateSystems, writtenInEnglish } from "./instructions.js";
import type { RemedyOptions } from "./options.js";
import type { PlainRun } from "./plain-run.js";
import { FIX_STAGE, isPlain, triedStage } from "./records.js";
/** What a study hands over once its plain trials are done. */
export interface Subject {
  probes: readonly AnyProbe[];
  /** The baseline first. */
  languages: readonly string[];
  plain: PlainRun;
  registry: PackRegistry;
  /** The system messages of a language's cases. */
  systemsIn(language: string): string[];
}

interface Candidate {
  kind: RemedyKind;
  model: Model;
  language: string;
}

/** Stands for an example in a dry run, which has no replies to take one from. */
const SOME_EXAMPLE = { user: "word ".repeat(40), assistant: "word ".repeat(40), cluster: "" };

/** Nothing is tried where nothing is lost. Whatever is tried in a language is also tried in the baseline, to see what it breaks there. */
function candidatesOf(
  model: Model,
  { named, auto }: Trying,
  { languages, plain }: Subject,
  { dryRun, shard }: ProbeOptions,
): Candidate[] {
  const [baseline = "en", ...others] = languages;
  // A dry run has no scores, and a shard cannot know what the others lose.
  const losing =
    dryRun || shard ? others : others.filter((language) => plain.losesAny(model.label, language, baseline));
  const kinds = unique([...named, ...(auto ? REMEDIES : [])]);
  return kinds.flatMap((kind) => {
    const fitting = losing.filter(
      (language) => named.includes(kind) || dryRun || plain.needs(kind.name, model.label, language, baseline),
    );
    const atHome = fitting.length > 0 && !kind.instructsIn ? [baseline] : [];
    return [...atHome, ...fitting].map((language) => ({ kind, model, language }));
  });
}

/** Says why a remedy cannot be tried on a model. */
function obstacleTo({ kind, model: { application } }: Candidate, hasTranslator: boolean): string | undefined {
  if (!application) return undefined;
  if (!kind.changesInput && !application.takesMessages)
    return "It cannot reach an application, which is sent only the user's words.";
  const translates = kind.changesInput || kind.instructsIn;
  return translates && !hasTranslator
    ? "An application cannot translate for it. Name a --translator."
    : undefined;
}

/** `shown` is the cluster of the fix's example, which would give away its own item and those of the same template. */
function remedyFrom(
  fix: Fix,
  { kind, model, language }: Candidate,
  shown?: string,
  translator?: ModelChoice,
): Remedy {
  return {
    condition: { remedy: kind.name },
    suits: (input, tested) =>
      tested === model &&
      input.language === language &&
      (input.cluster ?? input.id) !== shown &&
      isPlain({ condition: input.condition ?? {} }),
    wrap: (solver) => withFix(solver, fix, translator),
  };
}

/** Makes each remedy for each model and language, and runs every probe again under it. */
export async function tryRemedies(
  run: Run,
  trying: Trying,
  subject: Subject,
  options: RemedyOptions & ProbeOptions,
): Promise<void> {
  const { probes, languages, plain, registry } = subject;
  const models = await run.open(options.models);
  const [translator] = options.translator ? await run.open([options.translator]) : [];
  const candidates = models.flatMap((model) => candidatesOf(model, trying, subject, options));
  const obstacles = candidates.map((candidate) => obstacleTo(candidate, translator !== undefined));
  const renderings = candidates.map(({ kind, model, language }, index) => ({
    systems: kind.instructsIn && !obstacles[index] ? subject.systemsIn(language) : [],
    language: kind.instructsIn?.(language) ?? language,
    translator: translator ?? model,
  }));
  const systems = await translateSystems(run, renderings, registry);
  const cases = (await Promise.all(probes.map((probe) => probe.cases(registry, options)))).flat();

  const remedies = candidates.flatMap(({ kind, model, language }, index): Remedy[] => {
    const shown = plain.example(model.label, language) ?? (options.dryRun ? SOME_EXAMPLE : undefined);
    const inLanguage = cases.filter((one) => one.language === language);
    const made =
      obstacles[index] ??
      kind.make({
        language,
        isBaseline: language === languages[0],
        example: shown && { user: shown.user, assistant: shown.assistant },
        instructionsIn: (target) => [
          ...(target === "en" ? writtenInEnglish(inLanguage) : []),
          ...itemAt(systems, index),
        ],
        translator: (translator ?? model).label,
        maxTokens: options.maxTokens ?? DEFAULT_SAMPLING.maxTokens,
      });
    const key = {
      stage: FIX_STAGE,
      suite: "remedies",
      id: kind.name,
      language,
      model: model.label,
      condition: { remedy: kind.name },
    };
    run.add({ ...key, ...(typeof made === "string" ? { skipped: made } : { fix: made }) });
    if (typeof made === "string") return [];
    return [remedyFrom(made, { kind, model, language }, made.example && shown?.cluster, options.translator)];
  });
  const stages = probes.map((probe) =>
    probeStage(
      run,
      { ...probe, stage: triedStage(probe.stage ?? probe.name) },
      { ...options, remedies },
      { plain: false },
    ),
  );
  await run.stage(...(await Promise.all(stages)));
}
