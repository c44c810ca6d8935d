import type { Ability } from "./model.js";

export interface Provider {
  api: "openai" | "anthropic" | "local";
  baseUrl?: string;
  keyVariable?: string;
  /** Hosted providers need a key at their own address. */
  hosted?: boolean;
  abilities: readonly Ability[];
}

function selfHosted(port: number, keyVariable: string, abilities: Ability[]): Provider {
  return { api: "openai", baseUrl: `http://127.0.0.1:${port}/v1`, keyVariable, abilities };
}

function hosted(baseUrl: string, keyVariable: string, abilities: Ability[]): Provider {
  return { api: "openai", baseUrl, keyVariable, hosted: true, abilities };
}

export const PROVIDERS = {
  local: { api: "local", abilities: ["chat", "complete", "score", "renderChat"] },
  openai: hosted("https://api.openai.com/v1", "OPENAI_API_KEY", ["chat", "predict"]),
  anthropic: { ...hosted("https://api.anthropic.com", "ANTHROPIC_API_KEY", ["chat"]), api: "anthropic" },
  deepinfra: hosted("https://api.deepinfra.com/v1/openai", "DEEPINFRA_API_KEY", [
    "chat",
    "complete",
    "predict",
    "renderChat",
  ]),
  openrouter: hosted("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", ["chat", "predict"]),
  vllm: selfHosted(8000, "VLLM_API_KEY", ["chat", "complete", "score", "predict", "renderChat"]),
  sglang: selfHosted(30000, "SGLANG_API_KEY", ["chat", "complete", "score", "predict", "renderChat"]),
  llamacpp: selfHosted(8080, "LLAMA_API_KEY", ["chat", "complete", "predict", "renderChat"]),
  ollama: selfHosted(11434, "OLLAMA_API_KEY", ["chat", "complete", "predict", "renderChat"]),
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof PROVIDERS;

export function isProviderName(name: string): name is ProviderName {
  return Object.hasOwn(PROVIDERS, name);
}

export function providersWith(ability: Ability): string[] {
  // Every server's API takes tools, while a local model needs a template for them.
  if (ability === "chatWithTools")
    return [
      ...providersWith("chat").filter((name) => name !== "local"),
      "local with a Granite, Qwen or SmolLM3 checkpoint",
    ];
  return Object.entries<Provider>(PROVIDERS)
    .filter(([, { abilities }]) => abilities.includes(ability))
    .map(([name]) => name);
}
