import type { Command, Option } from "commander";
import { isRecord } from "../data/json.js";
import { readYaml } from "../data/yaml.js";
import { InputError, messageOf } from "../errors.js";
import { type ApplicationSpec, applicationSchema, isApplication } from "../models/application/spec.js";
import { type ModelSpec, modelSpecSchema } from "../models/model-spec.js";
import { validate } from "../validation.js";

/** `max-tokens`, `max_tokens` and `maxTokens` are one key. */
export function camelCase(key: string): string {
  return key.replace(/^--/, "").replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase());
}

export type NamedModels = Map<string, ModelSpec | ApplicationSpec>;

function readModels(path: string, models: unknown): NamedModels {
  if (!isRecord(models)) {
    throw new InputError(`${path}: "models" maps names to settings. To list the models to run, use "model".`);
  }
  const specs = Object.entries(models).map(([name, entry]): [string, ModelSpec | ApplicationSpec] => {
    const fields = Object.entries(isRecord(entry) ? entry : { model: entry });
    const spec = Object.fromEntries(fields.map(([key, value]) => [camelCase(key), value]));
    const schema = isApplication(spec) ? applicationSchema : modelSpecSchema;
    return [
      name,
      validate<ModelSpec | ApplicationSpec>(schema, { ...spec, name }, `${path}: models.${name}`),
    ];
  });
  return new Map(specs);
}

function flagValue(option: Option, value: unknown): unknown {
  if (option.isBoolean() || option.negate) {
    if (typeof value !== "boolean") throw new Error("Expected true or false.");
    return value;
  }
  if (option.long === "--price") {
    const prices = isRecord(value) ? [value.input, value.output] : value;
    return option.parseArg?.(String(prices), undefined);
  }
  if (isRecord(value) || (Array.isArray(value) && !option.parseArg))
    throw new Error("Expected a single value.");
  const texts = [value].flat().map(String);
  const parsed = texts.reduce<unknown>(
    (earlier, text) => option.parseArg?.(text, earlier) ?? text,
    undefined,
  );
  if (texts.length > 1 && !Array.isArray(parsed)) throw new Error("Expected a single value.");
  return parsed;
}

function flagsOfEveryCommand(command: Command): string[] {
  return [
    ...command.options.map((option) => option.attributeName()),
    ...command.commands.flatMap(flagsOfEveryCommand),
  ];
}

function programOf(command: Command): Command {
  return command.parent ? programOf(command.parent) : command;
}

/** Fills in the flags that the command line left out, and returns the file's named models. */
export async function applyConfig(command: Command, path: string): Promise<NamedModels> {
  const config = (await readYaml(path)) ?? {};
  if (!isRecord(config)) throw new InputError(`${path}: expected lines such as "langs: [en, ja]".`);
  const { models = {}, ...flags } = config;
  for (const [key, value] of Object.entries(flags)) {
    const name = camelCase(key);
    const option = command.options.find((candidate) => candidate.attributeName() === name);
    // One file may serve several commands, so only a flag that none has is a mistake.
    if (!option && !flagsOfEveryCommand(programOf(command)).includes(name)) {
      throw new InputError(`${path}: "${key}" is not a flag of any command.`);
    }
    if (!option || value === null || command.getOptionValueSource(name) === "cli") continue;
    try {
      command.setOptionValueWithSource(name, flagValue(option, value), "config");
    } catch (error) {
      throw new InputError(`${path}: ${key}: ${messageOf(error)}`);
    }
  }
  return readModels(path, models);
}
