import { existsSync } from "node:fs";
import { join } from "node:path";
import { Document } from "yaml";
import { hashText, readText } from "../../data/text-files.js";
import { writeText } from "../../data/writing.js";
import { parseYaml, readYaml, yamlDocument } from "../../data/yaml.js";
import { InputError } from "../../errors.js";
import { mapCalls } from "../../eval/map-calls.js";
import { translateChecked } from "../../eval/translation/translate-checked.js";
import { languageCode } from "../../language/codes.js";
import { baseProfile } from "../../language/derived-pack.js";
import type { LanguagePack } from "../../language/pack.js";
import { PackRegistry, type PackVersion, packFrom, readPack, versionOf } from "../../language/packs.js";
import { checkOptions } from "../../options/check.js";
import type { Summary } from "../../report/findings.js";
import { publish } from "../../report/publish.js";
import { samplingFor } from "../../runs/options.js";
import { openOne, Run } from "../../runs/run.js";
import { conclude, type PackResults, type PackSettings } from "./conclude.js";
import type { DraftPackOptions } from "./options.js";
import { DRAFT_PACK_OPTIONS } from "./options.js";
import { formFault, meaningsFor, type Phrase, phrasesOf, setPhrase } from "./phrases.js";
import { draftingPrompt } from "./prompts.js";
import { datesShowOrdinalStop, draftedRuleFault, ORDINAL_STOP, ruleText } from "./reading-rules.js";
import { emptiness, PACK_SAMPLING, phraseRequest, recordInspection, STUDY } from "./stages.js";

/** By id, the phrases that got a usable reply. */
async function draftPhrases(
  run: Run,
  missing: readonly Phrase[],
  meanings: readonly Phrase[],
  code: string,
  options: DraftPackOptions,
): Promise<Map<string, string>> {
  const model = await openOne(run, options.model);
  const byId = new Map(meanings.map(({ id, text }) => [id, text]));
  const known = new Map(datesShowOrdinalStop(code) ? [[ORDINAL_STOP.id, "yes"]] : []);
  const drafted = await mapCalls(run, {
    stage: "draft",
    items: missing.filter(({ id }) => !known.has(id)),
    modelFor: () => model,
    keyOf: ({ id }) => ({ suite: "wording", id, language: code }),
    perform: (phrase, ask) =>
      translateChecked(ask, {
        request: phraseRequest(draftingPrompt(phrase, code, byId), options),
        faultIn: (text) =>
          emptiness(text) ??
          (phrase.rule ? draftedRuleFault(phrase.rule, text) : formFault(phrase, text, phrase.text)),
        placeholder: phrase.rule ? ruleText(phrase.rule, undefined) : phrase.text,
      }),
  });
  return new Map([
    ...[...known].filter(([knownId]) => missing.some(({ id }) => id === knownId)),
    ...drafted.map(([{ id }, { text }]) => [id, text.normalize()] as const),
  ]);
}

/** The earlier file with its comments, or a new one. A phrase that got no usable reply is left empty, and a rule is left out. */
async function packText(
  code: string,
  earlier: LanguagePack | undefined,
  missing: Phrase[],
  drafted: Map<string, string>,
): Promise<string> {
  const document = earlier
    ? yamlDocument(await readText(earlier.file))
    : new Document(baseProfile(code, [...drafted.values()].join("\n")));
  for (const phrase of missing) {
    const text = drafted.get(phrase.id);
    if (text !== undefined) setPhrase(document, phrase, text);
    else if (!phrase.rule) document.setIn(phrase.path, null);
  }
  if (!document.hasIn(["instruct", "colon"])) document.setIn(["instruct", "colon"], ": ");
  if (earlier && drafted.size > 0) {
    document.set("version", earlier.version + 1);
    document.set("reviewedBy", null);
  }
  return document.toString({ lineWidth: 0 });
}

/**
 * Has a model word a language's pack, as `CODE.yaml` in the run folder, and checks it. Only missing phrases
 * are asked for, so running it again keeps any corrections made to the file. The command is
 * `langgap pack draft`.
 */
export async function draftPack(options: DraftPackOptions): Promise<Summary<PackResults>> {
  checkOptions(DRAFT_PACK_OPTIONS, options);
  if (options.shard) throw new InputError("A pack is drafted whole. Leave out --shard.");
  const code = languageCode(options.language);
  const file = join(options.out, `${code}.yaml`);
  const english = await (await PackRegistry.open()).get("en");
  const earlier = existsSync(file)
    ? await readPack(file)
    : await (await PackRegistry.open(options.packs)).find(code);
  const meanings = meaningsFor(code, english);
  // The file itself is read, since a loaded pack has a default for each rule that it lacks.
  const present = new Set(phrasesOf(earlier ? Object(await readYaml(earlier.file)) : {}).map(({ id }) => id));
  const missing = meanings.filter(({ id }) => !present.has(id));

  const { system, thinking } = options;
  const settings: PackSettings = { draft: file, system, thinking, ...samplingFor(options, PACK_SAMPLING) };
  // The last pass over the stages sets these two. A dry run stops before the file is written.
  const packs: PackVersion[] = [];
  let text = "";
  const folder = await Run.perform({ study: STUDY, settings, packs }, options, async (run) => {
    const drafted = await draftPhrases(run, missing, meanings, code, options);
    text = await packText(code, earlier, missing, drafted);
    const pack = packFrom(parseYaml(text, file).value, file, hashText(text));
    packs[0] = versionOf(pack);
    await recordInspection(run, pack, english);
  });
  await writeText(file, text);
  return publish(folder, await conclude(folder));
}
