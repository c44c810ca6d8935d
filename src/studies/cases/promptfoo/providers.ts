import { unique } from "../../../collections.js";
import { cellText } from "../../../data/cells.js";
import { isRecord } from "../../../data/json.js";
import type { ConfigFiles } from "./files.js";
import type { Prompt } from "./prompts.js";
import { isChosen } from "./prompts.js";
import type { PromptfooTest } from "./test-schema.js";
import type { Test, Values } from "./tests.js";
import { listOf, recordOf } from "./tests.js";

// Only an HTTP provider can be what is tested. But any provider decides what its tests' assertions see.

const OTHER_CALL_LAYOUT = /^(?:anthropic|google|vertex|bedrock|openai:responses)\b/;

/** Each as `{ id, config, … }`, whether it is given so, by its id alone, or under its id. */
export function providersIn(given: unknown): Values[] {
  return listOf(given).map((one) => {
    if (!isRecord(one)) return { id: one };
    const [id, inner] = Object.entries(one)[0] ?? [];
    return "id" in one || "config" in one || !isRecord(inner) ? one : { id, ...inner };
  });
}

/** The first provider that promptfoo would ask for a test under a prompt, if there is one. */
export function providerFor(test: Test, prompt: Prompt, providers: readonly Values[]): Values | undefined {
  if (!isChosen(prompt, test.prompts)) return undefined;
  const isServing = ({ id, label, prompts }: Values): boolean =>
    isChosen(prompt, prompts) && isChosen({ names: [id, label].map(cellText) }, test.providers);
  const provider = providers.length === 0 ? {} : providers.find(isServing);
  return provider && test.provider ? providersIn(test.provider)[0] : provider;
}

/** What a provider's settings, a prompt's and a test's options come to. The later of them win. */
export async function settingsOf(
  layers: readonly unknown[],
  files: ConfigFiles,
): Promise<{ tools?: unknown[]; form: PromptfooTest["form"] }> {
  const { tools, functions, response_format: format } = Object.assign({}, ...layers.map(recordOf));
  const offered = listOf(await files.loadedWithin(tools ?? functions))
    .flat()
    .flatMap((one) => listOf(recordOf(one).functionDeclarations ?? one))
    .filter((one) => recordOf(one).name ?? recordOf(one).function);
  const isJson = recordOf(await files.loaded(format)).type === "json_schema";
  return {
    tools: offered.length > 0 ? offered : undefined,
    form: functions && !tools ? "function" : isJson ? "json" : undefined,
  };
}

function toolsOf({ config }: Values): unknown {
  return recordOf(config).tools ?? recordOf(config).functions;
}

/** What of the providers is not carried over. `overrides` are the settings of the prompts and the tests. */
export function providerNotes(providers: readonly Values[], overrides: readonly unknown[]): string[] {
  const hasSettings = [...providers, ...overrides].some((one) =>
    /"(?:response_format|tool_choice|instructions|system_?(?:instruction|prompt))":/i.test(
      JSON.stringify(one ?? {}),
    ),
  );
  return [
    hasSettings &&
      "A provider's own instructions, response format and tool choice are not used. Give the instructions with --system.",
    unique(providers.map((one) => JSON.stringify([one.transform, toolsOf(one)]))).length > 1 &&
      "The providers differ in their tools or transforms, and each test takes those of its first provider.",
    providers.some((one) => toolsOf(one) && OTHER_CALL_LAYOUT.test(cellText(one.id))) &&
      "Assertions see tool calls in the layout of OpenAI's chat API, which is not that of every provider here.",
  ].filter((note) => typeof note === "string");
}
