import { z } from "zod";
import { InputError } from "../errors.js";
import type { Watchers } from "../progress.js";
import { compiled, validate } from "../validation.js";
import { connect } from "./api/connection.js";
import { overridesOf } from "./api/overrides.js";
import { isApplication } from "./application/spec.js";
import type { Ability, Call, Model, ModelRequest, Reply } from "./model.js";
import { type ModelChoice, type ModelSpec, modelSpecSchema, portableName } from "./model-spec.js";
import { isProviderName, PROVIDERS, type ProviderName, providersWith } from "./providers.js";

/** `module:./assistant.js` names a user's own `Model`. */
export const MODULE = /^\s*module:(.+)$/i;

export function parseModelName(text: string): { provider: ProviderName; name: string } {
  const [prefix = "", ...rest] = text.trim().split(":");
  const provider = prefix.toLowerCase();
  const name = rest.join(":");
  if (isProviderName(provider) && name) return { provider, name };
  throw new InputError(
    `Cannot read the model "${text}". Write PROVIDER:NAME, such as openai:gpt-4o. ` +
      `The providers are ${Object.keys(PROVIDERS).join(", ")}, and module for a file of your own.`,
  );
}

/** The run's address, key and price apply to a model that is given as plain text. */
export function specOf(
  choice: string | ModelSpec,
  { baseUrl, keyVariable, price }: Pick<ModelSpec, "baseUrl" | "keyVariable" | "price">,
): ModelSpec {
  return typeof choice === "string" ? { model: choice, baseUrl, keyVariable, price } : choice;
}

/**
 * Gives a `Model` that you call yourself, with no cache and no retries. Opening it makes no paid call, though
 * a local model is downloaded.
 */
export async function openModel(
  choice: ModelChoice,
  options: Watchers &
    Pick<ModelSpec, "baseUrl" | "keyVariable" | "price" | "device"> & { dryRun?: boolean } = {},
): Promise<Model> {
  if (typeof choice === "object" && "identity" in choice) return choice;
  if (typeof choice === "object" && isApplication(choice))
    return (await import("./application/application.js")).openApplication(choice);
  const given = specOf(choice, options);
  const spec = validate(modelSpecSchema, given, `Model ${given.name ?? given.model}`);
  const [, path] = MODULE.exec(spec.model) ?? [];
  if (path) return (await import("./module-model.js")).openModuleModel(path);
  const { provider, name } = parseModelName(spec.model);
  const label = spec.name ?? portableName(`${provider}:${name}`);
  if (provider === "local") {
    const { openLocalModel } = await import("./local/local-model.js");
    const model = await openLocalModel(name, { ...options, device: spec.device ?? options.device });
    return { ...model, label, isStable: true, concurrency: spec.concurrency ?? model.concurrency };
  }
  const connection = connect(provider, name, spec, options);
  const methods =
    provider === "anthropic"
      ? (await import("./api/anthropic.js")).anthropicMethods(connection)
      : (await import("./api/openai.js")).openAiMethods(connection, options);
  const address = spec.name ? { name: spec.name } : { baseUrl: connection.baseUrl };
  const identity = JSON.stringify({ provider, model: name, ...address, settings: spec.settings });
  const { price, concurrency, settings } = spec;
  return {
    label,
    identity,
    price,
    concurrency,
    isStable: connection.official,
    address: connection.baseUrl,
    remote: true,
    overrides: overridesOf(settings),
    ...methods,
  };
}

const ABILITY_NAMES: Record<Ability, string> = {
  chat: "chat",
  chatWithTools: "call tools",
  complete: "continue raw text",
  score: "score given continuations",
  predict: "give next-token probabilities",
  inspect: "say how sure it was of a text",
  renderChat: "lend its chat template",
};

export function abilitiesOf(model: Model): Ability[] {
  return (Object.keys(ABILITY_NAMES) as Ability[]).filter((name) => model[name]);
}

/** Refuses, before the first call, a model that cannot do what a study needs. */
export function requireAbility(model: Model, ability: Ability): void {
  if (model[ability]) return;
  throw new InputError(
    `${model.label} cannot ${ABILITY_NAMES[ability]}, which this study needs. ` +
      `These providers can: ${providersWith(ability).join(", ")}.`,
  );
}

const replySchema = z.object({
  status: z.enum(["answered", "truncated", "refused"]),
  text: z.string(),
  reasoning: z.string().nullish(),
  toolCalls: z.array(z.object({ id: z.string(), name: z.string(), arguments: z.string() })).nullish(),
  hasRunTools: z.boolean().nullish(),
  sources: z.array(z.string()).nullish(),
  usage: z
    .object({
      inputTokens: z.number().min(0),
      outputTokens: z.number().min(0),
      cost: z.number().min(0).nullish(),
    })
    .nullish(),
});

function schemaFor(request: ModelRequest): z.ZodType {
  if ("sampling" in request) return compiled(replySchema);
  if (request.kind === "inspect")
    return z.object({
      signals: z.object({ promptLoss: z.number(), meanConfidence: z.number(), leastConfidence: z.number() }),
    });
  const scores =
    request.kind === "score" &&
    z.array(z.number().or(z.literal(-Infinity))).length(request.continuations.length);
  const tokens = z.array(z.object({ token: z.string() })).optional();
  return replySchema
    .partial({ text: true })
    .extend(scores ? { logLikelihoods: scores } : { nextTokens: tokens });
}

/** Throws `InputError` for a malformed reply, which must not reach the cache. */
export async function callModel(model: Model, request: ModelRequest, signal?: AbortSignal): Promise<Reply> {
  const call = model[request.kind] as Call<ModelRequest> | undefined;
  if (!call) throw new TypeError(`${model.label} has no ${request.kind} method`);
  const reply = await call.call(model, request, signal);
  validate(
    schemaFor(request),
    reply,
    `The ${request.kind} method of ${model.label} returned a malformed reply`,
  );
  return reply;
}
