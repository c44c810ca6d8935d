import { InputError } from "../../errors.js";
import { languageName } from "../../language/codes.js";
import type { Model } from "../../models/model.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { candidateOf } from "./candidates.js";
import { warnOfUnknownLicence } from "./export/licences.js";
import { fileSafe, modelName } from "./names.js";
import type { TranslateOptions } from "./options.js";
import { TRANSLATE_OPTIONS } from "./options.js";
import { performRecipe, type StageContext } from "./pipeline.js";
import type { Output } from "./records.js";
import type { TranslateResults } from "./results.js";
import { runLanguages } from "./several-languages.js";
import { sourceLanguage, targetLanguages } from "./target-languages.js";
import { needsSecondOpinion } from "./thrift.js";

function checkPlan(options: TranslateOptions): void {
  const { models, judges, blind, thrifty, name } = options;
  if (blind && judges?.length !== 1) throw new InputError("--blind needs exactly one --judge.");
  if (thrifty && models.length < 2) throw new InputError("--thrifty needs a second --model to fall back on.");
  if (thrifty && blind) throw new InputError("--thrifty needs ratings, which --blind does not give.");
  if (name === sourceLanguage(options))
    throw new InputError(
      `The name "${name}" belongs to the ${languageName(name)} control. Choose another --name.`,
    );
}

async function translateThriftily(
  { stages, index, items }: StageContext,
  translators: Model[],
  judges: Model[],
): Promise<void> {
  const first = translators.slice(0, 1);
  const others = translators.slice(1);
  await stages.translate(items, first);
  await stages.judge(judges);
  const weak = index.entries().filter((entry) =>
    first.some(({ label }) => {
      const candidate = candidateOf(entry, modelName(label));
      return candidate && needsSecondOpinion(candidate, index.settings.minScore);
    }),
  );
  await stages.translate(weak, others);
}

async function runLanguage(options: TranslateOptions): Promise<Summary<TranslateResults>> {
  const { blind, pilot, name, licence } = options;
  // A pilot compares translators, so each must see every item.
  const thrifty = options.thrifty && pilot === undefined;
  const outputs: Output[] = ["selection", "translations", "damage", "judgements", "matrix"];
  if (pilot === undefined) outputs.push("dataset");
  const settings = {
    outputs,
    blind,
    thrifty,
    ...(name && { name: fileSafe(name) }),
    ...(licence && { licence }),
  };

  async function calls(context: StageContext): Promise<void> {
    const { stages, index, items } = context;
    const translators = await stages.openTranslators(options.models);
    const isContested = translators.length + index.translators.size > 1;
    const judges = options.judges?.length
      ? await stages.open(options.judges)
      : isContested
        ? translators
        : [];
    if (thrifty) await translateThriftily(context, translators, judges);
    else await stages.translate(items, translators);
    await (blind ? stages.pick(judges) : stages.judge(judges));
  }
  return performRecipe(options, { settings, pilot, translates: true, calls });
}

/**
 * Translates a benchmark with several models, checks and judges the translations, and exports the best. The
 * command is `langgap translate run`.
 */
export async function runTranslate(options: TranslateOptions): Promise<Summary<TranslateResults>> {
  checkOptions(TRANSLATE_OPTIONS, options);
  checkPlan(options);
  warnOfUnknownLicence(options.licence, options);
  return targetLanguages(options).length > 1 ? runLanguages(options, runLanguage) : runLanguage(options);
}
