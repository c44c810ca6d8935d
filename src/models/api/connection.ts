import { serverAddress } from "../../data/addresses.js";
import { InputError } from "../../errors.js";
import type { ModelSpec } from "../model-spec.js";
import { PROVIDERS, type Provider, type ProviderName } from "../providers.js";
import { secretsInAddress, secretsInSettings, shownAddress } from "./secrets.js";

/** Where and how to reach one model. */
export interface Connection {
  provider: ProviderName;
  /** As the provider calls it. */
  model: string;
  baseUrl: string;
  /** The address without anything that may be a token. */
  shownAddress: string;
  /** True at a hosted provider's own address. */
  official: boolean;
  /** True at an address to which the provider's own key and account headers may go. */
  isTrusted: boolean;
  key?: string;
  /** What to do when the server turns the key down. */
  keyAdvice: string;
  headers: Record<string, string>;
  /** The key, and what may be one in the headers, settings and address. No message may repeat them. */
  secrets: string[];
  settings: Record<string, unknown>;
  template?: string;
}

const VARIABLE = /\$\{(\w+)\}/g;

function normalAddress(provider: ProviderName, text: string, source: string): string {
  const address = serverAddress(text, source);
  // Azure's portal shows the address without the API's path.
  return provider === "azure" && new URL(address).pathname === "/" ? `${address}/openai/v1` : address;
}

/** The address in the variable that the provider's SDK reads. */
function addressInEnvironment(provider: ProviderName): string | undefined {
  const { addressVariable = "" }: Provider = PROVIDERS[provider];
  const text = process.env[addressVariable]?.trim();
  return text ? normalAddress(provider, text, addressVariable) : undefined;
}

export function addressOf(provider: ProviderName, spec: ModelSpec): string {
  if (spec.baseUrl !== undefined)
    return normalAddress(provider, spec.baseUrl, `The address of ${spec.model}`);
  const { baseUrl, addressVariable }: Provider = PROVIDERS[provider];
  const address = addressInEnvironment(provider) ?? baseUrl;
  if (address) return address;
  throw new InputError(
    `${spec.model} needs its resource's address. Give --base-url, or set ${addressVariable}.`,
  );
}

function isTrustedAddress(provider: ProviderName, address: string): boolean {
  const { baseUrl, hosts }: Provider = PROVIDERS[provider];
  const { origin, protocol, hostname } = new URL(address);
  if (baseUrl && origin === new URL(baseUrl).origin) return true;
  // A gateway may tell its customers apart by the path, so the whole address must match.
  const withoutVersion = (text?: string): string | undefined => text?.replace(/\/v1$/, "");
  if (withoutVersion(address) === withoutVersion(addressInEnvironment(provider))) return true;
  return protocol === "https:" && (hosts?.test(hostname) ?? false);
}

function readKey({ model }: ModelSpec, variable: string, isNeeded: boolean): string | undefined {
  const key = process.env[variable]?.trim() || undefined;
  if (!key && isNeeded)
    throw new InputError(`${model} needs a key. Set the environment variable ${variable}.`);
  if (key && /[^!-~]/.test(key))
    throw new InputError(
      `${variable} holds a space or another character that no key has. Copy the key again.`,
    );
  return key;
}

function readHeaders({ model, headers = {} }: ModelSpec): Pick<Connection, "headers" | "secrets"> {
  const secrets: string[] = [];
  const entries = Object.entries(headers).map(([name, template]) => {
    const value = template.replace(VARIABLE, (_, variable: string) => {
      const secret = process.env[variable]?.trim();
      if (!secret)
        throw new InputError(`The header ${name} of ${model} needs the environment variable ${variable}.`);
      secrets.push(secret);
      return secret;
    });
    if (/[^ -~]/.test(value))
      throw new InputError(`The header ${name} of ${model} must be one line of ASCII.`);
    return [name, value];
  });
  const named = Object.fromEntries(entries);
  return { headers: named, secrets: [...secrets, ...secretsInSettings(named)] };
}

/** A dry run makes no call, so it needs no key. */
export function connect(
  providerName: ProviderName,
  model: string,
  spec: ModelSpec,
  { dryRun = false } = {},
): Connection {
  const provider: Provider = PROVIDERS[providerName];
  const baseUrl = addressOf(providerName, spec);
  const official = provider.hosted === true && baseUrl === provider.baseUrl;
  const isTrusted = isTrustedAddress(providerName, baseUrl);
  const keyVariable = spec.keyVariable ?? (isTrusted ? provider.keyVariable : undefined);
  const needsKey = !dryRun && (official || spec.keyVariable !== undefined);
  const key = keyVariable && readKey(spec, keyVariable, needsKey);
  const keyAdvice = keyVariable
    ? `Check ${keyVariable}, or name another variable with --key-variable.`
    : `No key was sent, since ${provider.keyVariable} goes only to its provider's own address. ` +
      "Name the variable that holds this server's key with --key-variable.";
  const { settings = {}, template } = spec;
  const { headers, secrets } = readHeaders(spec);
  const custom = customHeaders(`${providerName.toUpperCase()}_CUSTOM_HEADERS`);
  secrets.push(...(key ? [key] : []), ...secretsInAddress(baseUrl), ...secretsInSettings([settings, custom]));
  return {
    provider: providerName,
    model,
    baseUrl,
    shownAddress: shownAddress(baseUrl),
    official,
    isTrusted,
    key,
    keyAdvice,
    headers,
    secrets,
    settings,
    template,
  };
}

/** The headers in a variable of `Name: value` lines, as the providers' SDKs read it. */
export function customHeaders(variable: string): Record<string, string> {
  const lines = process.env[variable]?.matchAll(/^([^:\n]+):(.*)/gm) ?? [];
  return Object.fromEntries([...lines].map(([, name = "", value = ""]) => [name.trim(), value.trim()]));
}

/** Tells an SDK not to send these headers. */
export function switchedOff(headers: object): Record<string, null> {
  return Object.fromEntries(Object.keys(headers).map((name) => [name, null]));
}
