import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { itemAt, unique } from "../../collections.js";
import { HubRepository } from "../../data/hub.js";
import { isRecord, readJson } from "../../data/json.js";
import { hashText } from "../../data/text-files.js";
import { InputError } from "../../errors.js";
import type { Watchers } from "../../progress.js";
import { type Architecture, readArchitecture, USE_A_SERVER } from "./architecture.js";
import { mustCastAsItGoes } from "./memory.js";
import { readTensorIndex, type StoredTensor } from "./safetensors.js";

/** A model's files, in a folder or on the Hugging Face Hub. */
export interface ModelFiles {
  /** The Hub id, or the folder's absolute path. */
  name: string;
  file(name: string): Promise<string>;
  optionalFile(name: string): Promise<string | undefined>;
  /** The Hub commit, or a fingerprint of the files asked for so far. */
  revision(): string;
}

/** Plain data, so that it can be sent to the worker thread. */
export interface Checkpoint {
  name: string;
  revision: string;
  architecture: Architecture;
  tensors: Map<string, StoredTensor>;
  /** Each weight becomes fp32 only while it is in use: slower, and less than half the memory. */
  castsAsItGoes: boolean;
  tokenizerFile: string;
  template: TemplateFiles;
  endTokens: number[];
}

export interface TemplateFiles {
  config: string;
  /** Newer checkpoints keep the chat template beside `tokenizer_config.json` rather than in it. */
  jinja?: string;
}

function folderFiles(folder: string): ModelFiles {
  const stamps: string[] = [];
  const optionalFile = async (name: string): Promise<string | undefined> => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats) stamps.push(`${name} ${stats.size} ${stats.mtimeMs}`);
    return stats && join(folder, name);
  };
  return {
    name: folder,
    optionalFile,
    revision: () => hashText(stamps.join("\n")).slice(0, 40),
    async file(name) {
      const path = await optionalFile(name);
      if (!path)
        throw new InputError(
          `${folder} has no ${name}, so it is not a safetensors checkpoint. ${USE_A_SERVER}`,
        );
      return path;
    },
  };
}

/** `name` is a folder, a Hub id, or `ID@REVISION`. */
export function modelFiles(name: string, watchers: Watchers): ModelFiles {
  const folder = resolve(name.replace(/^~(?=\/)/, homedir()));
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(
      `${name} is a file, and local: takes a checkpoint's folder. For GGUF, use llamacpp: or ollama:.`,
    );
  }
  if (existsSync(folder)) return folderFiles(folder);
  const [id = "", revision] = name.split("@");
  const advice =
    "Give a Hugging Face id with safetensors weights, or the path of a folder that holds a copy.";
  const hub = new HubRepository({ type: "model", id, revision, advice }, watchers);
  return {
    name: id,
    file: (file) => hub.file(file),
    optionalFile: (file) => hub.optionalFile(file),
    revision: () => hub.commit ?? "",
  };
}

export async function templateFiles(files: ModelFiles): Promise<TemplateFiles> {
  return {
    config: await files.file("tokenizer_config.json"),
    jinja: await files.optionalFile("chat_template.jinja"),
  };
}

async function readObject(path: string | undefined): Promise<Record<string, unknown>> {
  const value = path ? await readJson(path) : {};
  if (!isRecord(value)) throw new InputError(`${path}: expected a JSON object`);
  return value;
}

/** Granite 4 keeps an MLP's gate and up matrices as the two halves of one, under names of its own. */
function underLlamaNames([name, tensor]: [string, StoredTensor]): [string, StoredTensor][] {
  const [, layer, part] = /^(.+)\.shared_mlp\.(input|output)_linear\.weight$/.exec(name) ?? [];
  if (!part) return [[name, tensor]];
  if (part === "output") return [[`${layer}.mlp.down_proj.weight`, tensor]];
  const length = tensor.length / 2;
  const shape = tensor.shape.with(0, itemAt(tensor.shape, 0) / 2);
  return ["gate", "up"].map((half, index) => [
    `${layer}.mlp.${half}_proj.weight`,
    { ...tensor, shape, length, offset: tensor.offset + index * length },
  ]);
}

/** Finds or downloads a checkpoint. What cannot run here is refused before its weights are fetched. */
export async function openCheckpoint(name: string, watchers: Watchers = {}): Promise<Checkpoint> {
  const files = modelFiles(name, watchers);
  const config = await readObject(await files.file("config.json"));
  const architecture = readArchitecture(name, config);
  const castsAsItGoes = mustCastAsItGoes(name, architecture);
  const generation = await readObject(await files.optionalFile("generation_config.json"));
  const tokenizerFile = await files.file("tokenizer.json");
  const template = await templateFiles(files);

  const { weight_map: shardOf } = await readObject(await files.optionalFile("model.safetensors.index.json"));
  const tensors: [string, StoredTensor][] = [];
  for (const shard of isRecord(shardOf) ? unique(Object.values(shardOf)) : ["model.safetensors"]) {
    tensors.push(...(await readTensorIndex(await files.file(String(shard)))));
  }
  return {
    name: files.name,
    revision: files.revision(),
    architecture,
    tensors: new Map(tensors.flatMap(underLlamaNames)),
    castsAsItGoes,
    tokenizerFile,
    template,
    endTokens: [generation.eos_token_id ?? config.eos_token_id ?? []].flat() as number[],
  };
}
