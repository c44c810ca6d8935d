import { InputError } from "../../errors.js";
import type { LanguagePack } from "../../language/pack.js";
import { builtInLanguages, PackRegistry, versionOf } from "../../language/packs.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { DEFAULT_SEED, samplingFor } from "../../runs/options.js";
import { Run } from "../../runs/run.js";
import { conclude, type PackResults, type PackSettings } from "./conclude.js";
import type { CheckPacksOptions } from "./options.js";
import { CHECK_PACKS_OPTIONS } from "./options.js";
import { PACK_SAMPLING, readBack, recordInspection, STUDY } from "./stages.js";

/**
 * Checks language packs: each section's schema, the slots, the language and, with a model, the meaning. The
 * command is `langgap pack check`.
 */
export async function checkPacks(options: CheckPacksOptions): Promise<Summary<PackResults>> {
  checkOptions(CHECK_PACKS_OPTIONS, options);
  const registry = await PackRegistry.open();
  const english = await registry.get("en");
  const packs: LanguagePack[] = [];
  for (const target of options.targets?.length ? options.targets : builtInLanguages()) {
    const pack = await registry.target(target);
    const twin = packs.find(({ code }) => code === pack.code);
    if (twin)
      throw new InputError(`${twin.file} and ${pack.file} are both for ${pack.code}. Check one at a time.`);
    packs.push(pack);
  }
  const { limit, seed = DEFAULT_SEED, system, thinking } = options;
  const settings: PackSettings = options.model
    ? { limit, seed, system, thinking, ...samplingFor(options, PACK_SAMPLING) }
    : {};
  const folder = await Run.perform(
    { study: STUDY, settings, packs: packs.map(versionOf) },
    options,
    async (run) => {
      const [model] = options.model ? await run.open([options.model]) : [];
      for (const pack of packs) {
        await recordInspection(run, pack, english);
        if (model && pack.code !== "en") await readBack(run, model, pack, english, options);
      }
    },
  );
  return publish(folder, await conclude(folder));
}
