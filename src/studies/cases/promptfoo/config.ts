import { dirname, resolve } from "node:path";
import { collect, itemAt, unique } from "../../../collections.js";
import { isRecord } from "../../../data/json.js";
import { readTable } from "../../../data/tables.js";
import type { YamlFile } from "../../../data/yaml.js";
import { openYaml } from "../../../data/yaml.js";
import { InputError } from "../../../errors.js";
import type { Entry } from "../case.js";
import { codeRefusal } from "../code/code.js";
import type { CaseFile } from "../entries.js";
import { withIds } from "../entries.js";
import { httpProviders } from "./applications.js";
import { isLooselyJudged } from "./assertions.js";
import type { Shared } from "./entries.js";
import { entriesUnder } from "./entries.js";
import { ConfigFiles, isCodeReference, isFileReference, isGlob, Unreadable } from "./files.js";
import { Templates } from "./nunjucks.js";
import type { Prompt } from "./prompts.js";
import { loadPrompts, promptsGiven } from "./prompts.js";
import { providerFor, providerNotes, providersIn } from "./providers.js";
import type { ReadOptions } from "./read-access.js";
import { References } from "./references.js";
import { TemplateMeter } from "./template-meter.js";
import type { Layout } from "./templates.js";
import { namesIn } from "./templates.js";
import type { Test, Values } from "./tests.js";
import { checkCaseCount, expanded, listOf, merged, recordOf, testOfRow, withDefaults } from "./tests.js";
import { withVarsTransformed } from "./vars.js";

class PromptfooConfig {
  /** The vars that the prompts use. */
  #varNames: string[] = [];
  readonly notes: string[] = [];
  readonly files: ConfigFiles;
  readonly references: References;

  constructor(
    readonly path: string,
    private readonly lineOf: YamlFile["lineOf"],
    options: ReadOptions,
  ) {
    this.files = new ConfigFiles(path, options);
    this.references = new References(path, this.files);
  }

  /** Prompts that are code are left out, with a note. */
  async prompts(given: unknown): Promise<Prompt[]> {
    const prompts: Prompt[] = [];
    for (const prompt of promptsGiven(given))
      await this.#unlessUnreadable("A prompt is left out", async () => {
        prompts.push(...(await loadPrompts(prompt, this.files)));
      });
    if (prompts.length === 0)
      throw new InputError(`${this.path} has no prompt that can be read. ${this.notes.join(" ")}`);
    this.#varNames = namesIn(prompts.map(({ template }) => template).join("\n"));
    return prompts;
  }

  /** A file of providers is read, since one may have a transform. Any other is only named. */
  async providers(given: unknown): Promise<Values[]> {
    const load = (one: unknown): unknown =>
      isFileReference(one) && /\.(?:ya?ml|json)$/i.test(one) ? this.files.loaded(one) : one;
    return providersIn((await Promise.all(listOf(given).map(load))).flat());
  }

  async tests(given: unknown, keys: PropertyKey[]): Promise<Test[]> {
    const tests: Test[] = [];
    for (const [index, one] of listOf(given).entries()) {
      const reference = isRecord(one) ? one.path : one;
      if (typeof reference === "string")
        await this.#unlessUnreadable("Some tests are left out", async () => {
          // promptfoo takes a JSON file as it stands, unless that is one of a list.
          const isAlone = !Array.isArray(given) && !isGlob(reference);
          for (const path of this.files.pathsOf(reference))
            tests.push(...(await this.#testsIn(path, isAlone)));
        });
      else tests.push({ ...recordOf(one), place: `${this.path}:${this.lineOf([...keys, index])}` });
    }
    return tests;
  }

  async #testsIn(path: string, isAlone: boolean): Promise<Test[]> {
    this.files.read.add(path);
    if (/\.ya?ml$/i.test(path)) {
      const { value, lineOf } = await openYaml(path);
      const tests = await this.#withFilesLoaded(value, path);
      return tests.map((test, index) => ({ ...test, place: `${path}:${lineOf([index])}` }));
    }
    const rows = await collect(
      readTable(path, { required: [], telling: this.#varNames, mayBeOneRecord: true }),
    );
    const given = rows.map(({ values }) => values);
    const isJson = /\.jsonl?$/i.test(path);
    const tests = isJson && !isAlone ? await this.#withFilesLoaded(given, path) : given;
    const isTest = (values: Values): boolean =>
      isRecord(values.vars) || Array.isArray(values.assert) || (isJson && "vars" in values);
    return tests.map((values, index) => ({
      ...(isTest(values) ? values : testOfRow(values)),
      place: `${path}:${rows[index]?.line ?? 1}`,
    }));
  }

  /** In a file of tests, any value may be a file or a `$ref`. A file of vars lies beside that file. */
  async #withFilesLoaded(given: unknown, path: string): Promise<Values[]> {
    const loaded = await this.files.loadedWithin(
      given,
      (value, key) => key === "vars" || isCodeReference(value),
    );
    const tests = listOf(await this.references.resolve(loaded))
      .flat()
      .map(recordOf);
    return Promise.all(
      tests.map(async (test) =>
        test.vars ? { ...test, vars: await varsGiven(test.vars, this.files, dirname(path)) } : test,
      ),
    );
  }

  async #unlessUnreadable(loss: string, action: () => Promise<void>): Promise<void> {
    await action().catch((error) => {
      if (!(error instanceof Unreadable)) throw error;
      this.notes.push(`${loss}: ${error.message}.`);
    });
  }
}

async function allTests(config: PromptfooConfig, values: Values, options: ReadOptions): Promise<Test[]> {
  const defaults = { metadata: values.metadata, ...recordOf(await config.files.loaded(values.defaultTest)) };
  const tests = await config.tests(values.tests, ["tests"]);
  const scenarios = (await Promise.all(listOf(values.scenarios).map((one) => config.files.loaded(one)))).flat(
    2,
  );
  for (const [index, scenario] of scenarios.map(recordOf).entries()) {
    const scenarioTests = await config.tests(scenario.tests ?? [{}], ["scenarios", index, "tests"]);
    const settings = listOf(scenario.config ?? [{}]);
    checkCaseCount(tests.length + settings.length * scenarioTests.length, config.path);
    for (const setting of settings) {
      // Each setting is a conversation of its own, unless it names one.
      const metadata = {
        conversationId: `scenario ${tests.length}`,
        ...recordOf(recordOf(setting).metadata),
      };
      for (const test of scenarioTests) tests.push(merged({ ...recordOf(setting), metadata }, test));
    }
  }
  const all = tests.length > 0 || values.tests ? tests : await config.tests([{}], []);
  const loaded = await Promise.all(
    all.map(async (test) =>
      withDefaults(defaults, { ...test, vars: await varsGiven(test.vars, config.files) }),
    ),
  );
  const cases: Test[] = [];
  for (const test of await withVarsTransformed(loaded, config.files.folder, options)) {
    cases.push(...expanded(withGlobsListed(test, config.files)));
    checkCaseCount(cases.length, config.path);
  }
  return cases;
}

/** A var that names several files makes a case of each. */
function withGlobsListed(test: Test, files: ConfigFiles): Test {
  const vars = Object.entries(recordOf(test.vars)).map(([name, value]) => [
    name,
    isFileReference(value) && isGlob(value) ? files.matches(value).map((path) => `file://${path}`) : value,
  ]);
  return { ...test, vars: Object.fromEntries(vars) };
}

/** A test's `vars` may be in one file or several. */
async function varsGiven(vars: unknown, files: ConfigFiles, folder = files.folder): Promise<unknown> {
  if (typeof vars !== "string" && !Array.isArray(vars)) return vars;
  const references = listOf(vars).map(
    (name) => `file://${resolve(folder, String(name).replace(/^file:\/\//, ""))}`,
  );
  return Object.assign({}, ...(await Promise.all(references.map((one) => files.loaded(one)))).flat());
}

/** Each test under each prompt that it is asked under. */
async function allEntries(
  prompts: readonly Prompt[],
  tests: readonly Test[],
  shared: Shared,
): Promise<{ entries: Entry[]; layouts: Set<Layout> }> {
  const entries: Entry[] = [];
  const layouts = new Set<Layout>();
  let ids: string[] = [];
  for (const [number, prompt] of prompts.entries()) {
    const { entries: ofPrompt, layouts: found } = await entriesUnder(prompt, tests, shared);
    for (const layout of found) layouts.add(layout);
    if (number === 0) ids = withIds(ofPrompt).map(({ id }) => id);
    for (const [index, entry] of ofPrompt.entries()) {
      const id = itemAt(ids, index);
      const test = itemAt(tests, index);
      const name = `prompt ${number + 1}`;
      const isAsked = (under: Prompt): boolean => providerFor(test, under, shared.providers) !== undefined;
      if (number === 0 && !prompts.some(isAsked))
        entries.push({
          ...entry,
          id,
          unfit: "none of the prompts and providers that it is meant for was read",
        });
      if (!isAsked(prompt)) continue;
      entries.push(
        prompts.length === 1
          ? { ...entry, id }
          : { cluster: id, ...entry, id: `${id} (${name})`, tags: [...(entry.tags ?? []), name] },
      );
    }
  }
  return { entries, layouts };
}

function notesOn({ extensions }: Values, tests: readonly Test[]): string[] {
  return [
    listOf(extensions).length > 0 &&
      "The extensions are not run, so whatever they change in the tests is missing.",
    tests.some(({ assert }) => listOf(assert).map(recordOf).some(isLooselyJudged)) &&
      "Some assertions, such as similar, is-refusal or a rubric with a threshold, get the judge's pass or fail in place of promptfoo's measure.",
  ].filter((note) => typeof note === "string");
}

/** Reads a promptfoo config, or a list of its tests. */
export async function readPromptfoo(
  path: string,
  file: YamlFile,
  errors: string[],
  options: ReadOptions,
): Promise<CaseFile> {
  const isList = Array.isArray(file.value);
  const config = new PromptfooConfig(path, (keys) => file.lineOf(isList ? keys.slice(1) : keys), options);
  const values = recordOf(await config.references.resolve(isList ? { tests: file.value } : file.value));
  if (values.redteam && !values.tests && !values.scenarios)
    throw new InputError(
      `${path} has no tests, only the settings that promptfoo's red team makes them from. Name the file that it writes.`,
    );
  const prompts = await config.prompts(values.prompts);
  const tests = await allTests(config, values, options);
  const providers = await config.providers(values.providers ?? values.targets);
  checkCaseCount(prompts.length * tests.length, path);
  const shared: Shared = {
    files: config.files,
    templates: new Templates(new TemplateMeter(path)),
    providers,
    refusal: codeRefusal(options),
    errors,
  };
  const { entries, layouts } = await allEntries(prompts, tests, shared);
  const overrides = [...prompts.map((prompt) => prompt.config), ...tests.map((test) => test.options)];
  const notes = unique([...config.notes, ...providerNotes(providers, overrides), ...notesOn(values, tests)]);
  return {
    entries,
    notes,
    applications: httpProviders(providers, path, { prompts, tests, layouts }),
    prompts: prompts.length,
    paths: [...config.files.read],
  };
}
