import { basename, isAbsolute } from "node:path";
import { z } from "zod";
import { hashText } from "../data/text-files.js";
import { type ApplicationSpec, isApplication } from "./application/spec.js";
import { DEVICES, type Device } from "./local/devices.js";
import type { Model, Price } from "./model.js";
import { priceSchema } from "./price.js";

/** A provider's model with settings of its own, like a named model in a config file. */
export interface ModelSpec {
  /** `PROVIDER:NAME`, such as `openai:gpt-4o` or `local:Qwen/Qwen3-0.6B`. */
  model: string;
  /** The model's name in results. A named model is cached without its address, which may then change between runs. */
  name?: string;
  baseUrl?: string;
  /** The environment variable that holds its key, in place of the provider's usual one. */
  keyVariable?: string;
  price?: Price;
  concurrency?: number;
  /** Extra fields for every request body, such as `reasoning_effort`. */
  settings?: Record<string, unknown>;
  /** Extra headers for every request. A variable's name in braces, after a dollar sign, stands for its value. */
  headers?: Record<string, string>;
  /** A Hugging Face id or folder with the model's chat template, for servers that do not lend theirs. */
  template?: string;
  /** Where a `local:` model runs, in place of the run's `device`. */
  device?: Device;
}

/** A way to name a model: `PROVIDER:NAME`, a `ModelSpec`, an `ApplicationSpec`, or a `Model` of your own. */
export type ModelChoice = string | ModelSpec | ApplicationSpec | Model;

export const VARIABLE_NAME = /^[A-Z_][A-Z\d_]*$/;

export const modelSpecSchema: z.ZodType<ModelSpec> = z.strictObject({
  model: z.string(),
  name: z.string().min(1).optional(),
  baseUrl: z.string().optional(),
  keyVariable: z
    .string()
    .regex(VARIABLE_NAME, "expected the name of a variable, such as MY_KEY, and not a key")
    .optional(),
  price: priceSchema.optional(),
  concurrency: z.int().positive().optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
  headers: z.record(z.string().regex(/^[\w-]+$/), z.string()).optional(),
  template: z.string().optional(),
  device: z.enum(DEVICES).optional(),
});

/** A model's name without an absolute path. The hash keeps apart checkpoints whose folders are called alike. */
export function portableName(name: string): string {
  const [, provider, path = ""] = /^(\w+):(.+)$/.exec(name) ?? [];
  if (!isAbsolute(path)) return name;
  return `${provider}:${basename(path)}#${hashText(path).slice(0, 4)}`;
}

/** How `run.json` names a model in a supporting role. */
export function labelOf(choice: ModelChoice): string {
  if (typeof choice === "string") return portableName(choice);
  if ("identity" in choice) return choice.label;
  return choice.name ?? (isApplication(choice) ? "application" : portableName(choice.model));
}
