import { cellText } from "../../../data/cells.js";
import { listed } from "../../../language/english.js";
import { asksForTranslation } from "../../../language/requested.js";
import type { Turn } from "../../../models/model.js";
import { conversation } from "../../../models/model.js";
import type { Entry } from "../case.js";
import { withoutCode } from "../code/case-code.js";
import { parseFields } from "../entries.js";
import type { Reading } from "./assertions.js";
import { readAssertions, transformFault } from "./assertions.js";
import type { Unnamed } from "./conversations.js";
import { Conversations } from "./conversations.js";
import { type ConfigFiles, isFileReference, Unreadable } from "./files.js";
import type { Templates, Vars } from "./nunjucks.js";
import { phraseParts } from "./phrases.js";
import type { Prompt } from "./prompts.js";
import { providerFor, settingsOf } from "./providers.js";
import type { Layout } from "./templates.js";
import { namesIn, partUsersWords, render, renderPrompt, renderWithin } from "./templates.js";
import type { PromptfooTest } from "./test-schema.js";
import { codeFor } from "./test-schema.js";
import type { Test, Values } from "./tests.js";
import { recordOf } from "./tests.js";
import { unseenIn } from "./unseen.js";
import { varsOf } from "./vars.js";

/** What all the tests of a config share. */
export interface Shared {
  files: ConfigFiles;
  templates: Templates;
  providers: Values[];
  /** Why no code may run, if none may. */
  refusal: string | undefined;
  errors: string[];
}

const NAMES_LANGUAGE = /^speak in|\bfrom English\b|\{\{ *(?:target_?)?lang(?:uage)? *\}\}/i;
const RUN_VAR = /^__(?:evalId|evalStepId|repeatIndex)$/;
const LONGEST_TAG = 40;

function tagsOf({ metadata }: Test): unknown[] {
  const { conversationId, ...others } = recordOf(metadata);
  return Object.values(others)
    .flat()
    .filter((tag) => typeof tag === "string" && tag.trim() && tag.length < LONGEST_TAG);
}

/** Throws `Unreadable` for a test that cannot be put to a model as promptfoo would put it. */
function requireAskable(test: Test, prompt: string, stored: ReadonlySet<unknown>, { refusal }: Shared): void {
  const names = namesIn(prompt + JSON.stringify([test.vars, test.assert]));
  if (names.some((name) => stored.has(name))) throw new Unreadable("it needs the reply to an earlier test");
  if (names.some((name) => RUN_VAR.test(name)))
    throw new Unreadable("it needs a var that promptfoo sets for each run");
  if (test.providerOutput) throw new Unreadable("it states its own output, so no model is asked");
  if (refusal && recordOf(test.options).transformVars) throw new Unreadable(refusal);
}

async function checksOf(
  test: Test,
  vars: Vars,
  { provider, form }: { provider: Values; form: PromptfooTest["form"] },
  { files, templates, refusal }: Shared,
): Promise<Pick<Entry, "expect" | "skipped">> {
  const { description, metadata } = test;
  const options = recordOf(test.options);
  const transforms = [provider.transform, options.transform ?? options.postprocess]
    .map(cellText)
    .filter(Boolean);
  const reading: Reading = {
    load: (reference) => files.loaded(reference),
    render: (template) => render(template, vars, templates),
    unseenIn: (given) => unseenIn(given, refusal ? undefined : files.folder),
  };
  const transformsFault =
    transforms.map(transformFault).find(Boolean) ?? (await reading.unseenIn(transforms));
  const { rubrics, skipped, ...assertions } = await readAssertions(
    test,
    reading,
    test.assertScoringFunction
      ? "its test's verdict comes from a scoring function, which langgap does not run"
      : transformsFault,
  );
  // A transform that throws fails even a test with no assertions.
  const isGraded =
    assertions.assert.length + rubrics.length > 0 || (skipped.length === 0 && !transformsFault);
  const read = {
    ...assertions,
    transforms: isGraded && transforms.length > 0 ? transforms : undefined,
    form,
  };
  const promptfoo =
    codeFor(read, read.assert).length > 0 ? { ...read, test: { description, vars, metadata } } : read;
  const all = { expect: { promptfoo, ...(rubrics.length > 0 && { rubric: rubrics }) }, skipped };
  const kept = refusal ? withoutCode(all, refusal) : all;
  return { ...kept, expect: { ...phraseParts(kept.expect.promptfoo.assert), ...kept.expect } };
}

/** The messages of a test. `history` is what its template gets as `_conversation`. */
async function promptOf(
  test: Test,
  template: string,
  history: readonly Values[],
  { files, templates }: Shared,
) {
  const { prefix, suffix } = recordOf(test.options);
  const vars = await varsOf(test, files, templates);
  const whole = cellText(prefix) + template + cellText(suffix);
  return { vars, ...renderPrompt(whole, { ...vars, _conversation: history }, templates) };
}

/** One test under one prompt. */
async function entryOf(
  test: Test,
  { template: prompt, config }: Prompt,
  provider: Values,
  shared: Shared,
): Promise<{ entry: Unnamed; layout: Layout }> {
  const { files, templates, errors } = shared;
  const { place, description } = test;
  const given = recordOf(test.vars);
  const { vars, messages, layout } = await promptOf(test, prompt, [], shared);
  const last = messages.pop();
  if (last?.role !== "user") throw new Unreadable("its prompt does not end with a user's message");
  if (!last.content.trim()) {
    const has = listed(Object.keys(given)) || "none";
    throw new Unreadable(`its vars (${has}) leave the user's message empty`);
  }
  const { tools: offered, form } = await settingsOf([provider.config, config, test.options], files);
  if (!offered && messages.some(({ role }) => role === "tool"))
    throw new Unreadable("its prompt holds a tool's result, and its provider has no tools");
  const fromFiles = Object.keys(given).filter((name) => isFileReference(given[name]));
  const asked = partUsersWords(last.content, vars, fromFiles, layout === "chat");
  const { expect, skipped } = await checksOf(test, vars, { provider, form }, shared);
  const tools = offered && renderWithin(offered, vars, templates);
  const fields = { messages, ...asked, expect, tags: tagsOf(test), description, tools };
  const unfit =
    asksForTranslation(prompt) || NAMES_LANGUAGE.test(prompt)
      ? "it asks for a translation or names its language, which translating it would change"
      : undefined;
  return { entry: { ...parseFields(fields, () => place, errors), skipped, place, unfit }, layout };
}

function unreadEntry({ place, description }: Test, error: unknown): Unnamed {
  if (!(error instanceof Unreadable)) throw error;
  return {
    place,
    messages: conversation("(unread)"),
    description: cellText(description) || "unread",
    unfit: error.message,
  };
}

/** Every test under one prompt, in order, also those that are not asked under it, and what the prompt came out as. */
export async function entriesUnder(
  prompt: Prompt,
  tests: readonly Test[],
  shared: Shared,
): Promise<{ entries: Unnamed[]; layouts: Set<Layout> }> {
  const { template } = prompt;
  const conversations = new Conversations();
  /** The vars that hold an earlier test's reply. */
  const stored = new Set<unknown>();
  const entries: Unnamed[] = [];
  const layouts = new Set<Layout>();
  for (const test of tests) {
    const provider = providerFor(test, prompt, shared.providers);
    try {
      requireAskable(test, template, stored, shared);
      const { entry, layout } = await entryOf(test, prompt, provider ?? {}, shared);
      layouts.add(layout);
      const isTurn = provider && template.includes("_conversation");
      const messagesAfter = async (history: readonly Values[]): Promise<Turn[]> =>
        (await promptOf(test, template, history, shared)).messages;
      entries.push(isTurn ? await conversations.add(test, entry, messagesAfter) : entry);
    } catch (error) {
      entries.push(unreadEntry(test, error));
    }
    stored.add(recordOf(test.options).storeOutputAs ?? test.storeOutputAs);
  }
  return { entries, layouts };
}
