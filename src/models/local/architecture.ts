import { z } from "zod";
import { range } from "../../collections.js";
import { InputError } from "../../errors.js";
import { validate } from "../../validation.js";

export const USE_A_SERVER =
  "Serve it with vLLM, llama.cpp or Ollama instead, and pass --model vllm:NAME, llamacpp:NAME or ollama:NAME.";

const ropeSchema = z.object({
  rope_type: z.string().optional(),
  type: z.string().optional(),
  rope_theta: z.number().optional(),
  factor: z.number().default(1),
  low_freq_factor: z.number().default(1),
  high_freq_factor: z.number().default(4),
  original_max_position_embeddings: z.number().default(8192),
});

const configSchema = z.object({
  model_type: z.string(),
  dtype: z.string().nullish(),
  torch_dtype: z.string().nullish(),
  vocab_size: z.int(),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int().nullish(),
  head_dim: z.int().nullish(),
  max_position_embeddings: z.int(),
  rms_norm_eps: z.number().default(1e-6),
  hidden_act: z.string().default("silu"),
  tie_word_embeddings: z.boolean().default(false),
  rope_theta: z.number().default(10_000),
  rope_scaling: ropeSchema.nullish(),
  rope_parameters: ropeSchema.nullish(),
  sliding_window: z.int().nullish(),
  use_sliding_window: z.boolean().default(false),
  max_window_layers: z.int().default(28),
  layer_types: z.array(z.string()).nullish(),
  no_rope_layers: z.array(z.int()).nullish(),
  no_rope_layer_interval: z.int().default(4),
  position_embedding_type: z.string().nullish(),
  shared_intermediate_size: z.int().default(1024),
  num_local_experts: z.int().default(8),
  embedding_multiplier: z.number().default(1),
  attention_multiplier: z.number().default(1),
  residual_multiplier: z.number().default(1),
  logits_scaling: z.number().default(1),
});

type Config = z.infer<typeof configSchema>;

/** What the embeddings, the attention scores, each block's output and the logits are multiplied by. */
interface Scales {
  embedding: number;
  attention: number;
  residual: number;
  logits: number;
}

/** How a family departs from Llama, beyond which weights it has. */
interface Family {
  slides?(config: Config, layer: number): boolean;
  rotates?(config: Config, layer: number): boolean;
  scales?(config: Config): Scales;
  mlpSize?(config: Config): number;
  /** What a checkpoint of this family may have that the engine cannot run. */
  obstacle?(config: Config): string | undefined;
}

const GRANITE: Family = {
  scales: (config) => ({
    embedding: config.embedding_multiplier,
    attention: config.attention_multiplier,
    residual: config.residual_multiplier,
    logits: 1 / config.logits_scaling,
  }),
};

function rotatesInSmolLm3(config: Config, layer: number): boolean {
  // Despite the list's name, 1 marks a layer that does rotate.
  return Boolean(config.no_rope_layers?.[layer] ?? (layer + 1) % config.no_rope_layer_interval);
}

/** By `model_type`. */
const FAMILIES: Record<string, Family> = {
  llama: {},
  mistral: { slides: () => true },
  qwen2: {},
  qwen3: {},
  smollm3: {
    rotates: rotatesInSmolLm3,
    slides: (config, layer) =>
      config.layer_types
        ? config.layer_types[layer] === "sliding_attention"
        : config.use_sliding_window && !rotatesInSmolLm3(config, layer),
  },
  granite: GRANITE,
  granitemoehybrid: {
    ...GRANITE,
    rotates: (config) => config.position_embedding_type === "rope",
    mlpSize: (config) => config.shared_intermediate_size,
    obstacle({ layer_types: layers, num_local_experts: experts }) {
      if (experts > 0) return "is a mixture of experts";
      // Where the layers are not listed, they are all Mamba.
      return layers?.every((type) => type.endsWith("attention"))
        ? undefined
        : "is a hybrid with Mamba layers";
    },
  },
};

export interface Architecture {
  vocabularySize: number;
  /** Of one weight in the checkpoint's files. */
  storedBytes: number;
  hiddenSize: number;
  /** Neurons in each layer's MLP. */
  mlpSize: number;
  heads: number;
  keyValueHeads: number;
  headSize: number;
  contextLength: number;
  normEpsilon: number;
  tiedEmbeddings: boolean;
  /** Radians per position, for each pair of a head's dimensions. */
  rotaryFrequencies: number[];
  /** Per layer, how many positions a token sees, itself included. */
  windows: number[];
  /** Per layer, whether queries and keys get rotary positions. */
  rotates: boolean[];
  scales: Scales;
}

function unsupported(name: string, what: string): InputError {
  return new InputError(
    `${name} ${what}. The embedded engine runs unquantised Llama, Mistral, Qwen2, Qwen3, SmolLM3 and Granite checkpoints that have only attention layers and no experts. ${USE_A_SERVER}`,
  );
}

function rotaryFrequencies(name: string, config: Config, headSize: number): number[] {
  const rope = config.rope_parameters ?? config.rope_scaling ?? ropeSchema.parse({});
  const type = rope.rope_type ?? rope.type ?? "default";
  if (!["default", "linear", "llama3"].includes(type))
    throw unsupported(name, `uses "${type}" position scaling`);
  return Array.from({ length: headSize / 2 }, (_, pair) => {
    const frequency = (rope.rope_theta ?? config.rope_theta) ** ((-2 * pair) / headSize);
    if (type !== "llama3") return type === "linear" ? frequency / rope.factor : frequency;
    // Llama 3 slows the long waves, keeps the short ones, and blends those between.
    const turns = (rope.original_max_position_embeddings * frequency) / (2 * Math.PI);
    const blend = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor);
    const kept = Math.min(1, Math.max(0, blend));
    return frequency * (kept + (1 - kept) / rope.factor);
  });
}

function slidesAsListed(config: Config, layer: number): boolean {
  if (config.layer_types) return config.layer_types[layer] === "sliding_attention";
  return config.use_sliding_window && layer >= config.max_window_layers;
}

/** Reads a checkpoint's `config.json`, and refuses what the engine would run wrongly. */
export function readArchitecture(name: string, json: Record<string, unknown>): Architecture {
  const type = String(json.model_type);
  const family = Object.hasOwn(FAMILIES, type) && FAMILIES[type];
  if (!family) throw unsupported(name, `is a "${type}" model`);
  if (json.quantization_config) throw unsupported(name, "is quantised");
  const config = validate(configSchema, json, `${name}: config.json`);
  if (config.hidden_act !== "silu") throw unsupported(name, `uses the activation "${config.hidden_act}"`);
  const obstacle = family.obstacle?.(config);
  if (obstacle) throw unsupported(name, obstacle);
  const { slides = slidesAsListed, rotates = () => true } = family;
  const layers = range(config.num_hidden_layers);
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const contextLength = config.max_position_embeddings;
  return {
    vocabularySize: config.vocab_size,
    storedBytes: (config.dtype ?? config.torch_dtype) === "float32" ? 4 : 2,
    hiddenSize: config.hidden_size,
    mlpSize: family.mlpSize?.(config) ?? config.intermediate_size,
    heads: config.num_attention_heads,
    keyValueHeads: config.num_key_value_heads ?? config.num_attention_heads,
    headSize,
    contextLength,
    normEpsilon: config.rms_norm_eps,
    tiedEmbeddings: config.tie_word_embeddings,
    rotaryFrequencies: rotaryFrequencies(name, config, headSize),
    windows: layers.map((layer) =>
      slides(config, layer) ? (config.sliding_window ?? contextLength) : contextLength,
    ),
    rotates: layers.map((layer) => rotates(config, layer)),
    scales: family.scales?.(config) ?? { embedding: 1, attention: headSize ** -0.5, residual: 1, logits: 1 },
  };
}
