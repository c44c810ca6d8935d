import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { z } from "zod";
import { isRecord } from "../../data/json.js";
import { hashText } from "../../data/text-files.js";
import { parseYaml, readYaml } from "../../data/yaml.js";
import { packagePath } from "../../installation.js";
import { validate } from "../../validation.js";

const template = z.string().min(1);

/** docs/reference/public-benchmarks.md says what each field means. */
const definitionSchema = z
  .strictObject({
    format: z.literal(1),
    name: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u, "must be one word, such as my-exam"),
    kind: z.enum(["choice", "number", "span", "translation", "instructions", "conversation"]),
    description: z.string().optional(),
    licence: z.string().optional(),
    citation: z.string().optional(),
    data: template,
    languages: z.array(z.string()).optional(),
    spellings: z.record(z.string(), z.string()).optional(),
    parallel: z.boolean().default(true),
    columns: z.array(z.string()).min(1).optional(),
    id: template.optional(),
    language: template.optional(),
    subject: template.optional(),
    passage: template.optional(),
    question: template.optional(),
    options: z
      .union([template, z.array(z.union([template, z.number().transform(String)])).min(2)])
      .optional(),
    padding: z.string().optional(),
    answer: template.optional(),
    firstOption: z.literal([0, 1]).optional(),
  })
  .superRefine((definition, context) => {
    const { kind, data, language, options } = definition;
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const needed = {
      choice: ["question", "options", "answer"],
      number: ["question", "answer"],
      span: ["passage", "question", "answer"],
      translation: ["question"],
      instructions: [],
      conversation: [],
    } as const;
    for (const field of needed[kind]) if (!definition[field]) fault(field, `is needed for the kind ${kind}`);
    if (options && kind !== "choice") fault("options", "is only for the kind choice");
    if (!data.includes("{language}") && !language)
      fault("data", 'needs {language}, unless a field such as language: "{lang}" names a column or a code');
    if (definition.question?.includes("{") === false)
      fault("question", 'must name a column in braces, as in "{question}"');
    if (definition.answer?.includes("{") === false)
      fault("answer", 'must name a column in braces, as in "{answer}"');
    for (const field of ["id", "passage"] as const)
      if (definition[field]?.includes("{") === false)
        fault(field, `must name a column in braces, as in "{${field}}"`);
  });

export interface Definition extends z.infer<typeof definitionSchema> {
  /** What `data` is relative to. */
  folder: string;
  isBuiltIn: boolean;
  sha256: string;
}

function definitionOf(content: unknown, path: string, isBuiltIn: boolean): Definition {
  const definition = validate(definitionSchema, content, path);
  return { ...definition, folder: dirname(path), isBuiltIn, sha256: hashText(JSON.stringify(definition)) };
}

export function builtInNames(): string[] {
  return readdirSync(packagePath("benchmarks")).map((file) => basename(file, ".yaml"));
}

export function builtInBenchmark(name: string): Definition {
  const path = packagePath("benchmarks", `${name}.yaml`);
  return definitionOf(parseYaml(readFileSync(path, "utf8"), path).value, path, true);
}

/** By a built-in benchmark's name, or a file's path. Undefined when it is neither. */
export async function findBenchmark(nameOrPath: string): Promise<Definition | undefined> {
  if (builtInNames().includes(nameOrPath.toLowerCase())) return builtInBenchmark(nameOrPath.toLowerCase());
  return existsSync(nameOrPath) ? definitionOf(await readYaml(nameOrPath), nameOrPath, false) : undefined;
}

export async function isBenchmarkFile(path: string): Promise<boolean> {
  // Another reader reports a file that is not YAML.
  const content = /\.ya?ml$/i.test(path) ? await readYaml(path).catch(() => undefined) : undefined;
  return (
    isRecord(content) &&
    ("kind" in content || "data" in content) &&
    !("cases" in content || "tests" in content)
  );
}
