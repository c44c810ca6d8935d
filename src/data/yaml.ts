import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  parseDocument,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { InputError, messageOf } from "../errors.js";
import { sum } from "../stats/descriptive.js";
import { LIMITS, ownSize, tooLarge } from "./limits.js";
import { readText } from "./text-files.js";

export interface YamlFile {
  value: unknown;
  /** For edits that keep its comments. */
  document: Document;
  /** The line of the value at a path, or of the nearest thing around it. */
  lineOf(keys: readonly PropertyKey[]): number;
  lineAt(offset: number): number;
}

/** A few lines of aliases can stand for more values than any memory holds, so they are counted before they are followed. */
function checkAliases(document: Document, path: string): void {
  const anchors = new Map<string, { node: Scalar | YAMLMap | YAMLSeq; size: number }>();
  let repeated = 0;
  function sizeOf(node: unknown): number {
    if (isAlias(node)) {
      const { node: target, size = 0 } = anchors.get(node.source) ?? {};
      // The library would search the whole document for each alias.
      node.resolve = () => target;
      repeated += size;
      if (repeated > LIMITS.expandedValues) throw tooLarge(path, "aliases");
      return size;
    }
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isScalar(node) && !isCollection(node)) return 0;
    // An alias inside its own anchor has no end.
    if (node.anchor) anchors.set(node.anchor, { node, size: Number.POSITIVE_INFINITY });
    const size = isScalar(node) ? ownSize(node.value) : 1 + sum(node.items.map(sizeOf));
    if (node.anchor) anchors.set(node.anchor, { node, size });
    return size;
  }
  sizeOf(document.contents);
}

export async function openYaml(path: string): Promise<YamlFile> {
  return parseYaml(await readText(path, LIMITS.yamlMegabytes), path);
}

/** The library prints the whole text when LOG_STREAM or LOG_TOKENS is set, and looks for those at every word. */
export function yamlDocument(text: string, options?: Parameters<typeof parseDocument>[1]): Document {
  const { env } = process;
  process.env = {};
  try {
    return parseDocument(text, options);
  } finally {
    process.env = env;
  }
}

/** `path` names the text in errors. */
export function parseYaml(text: string, path: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = yamlDocument(text.replace(/\r(?!\n)/g, "\n"), {
    logLevel: "error",
    lineCounter,
    merge: true,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  function lineOf(keys: readonly PropertyKey[]): number {
    const parent = document.getIn(keys.slice(0, -1), true);
    const pair = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))
      : undefined;
    const node = pair?.key ?? document.getIn(keys, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1;
  }
  try {
    if (document.errors[0]) throw document.errors[0];
    checkAliases(document, path);
    return { value: document.toJS({ maxAliasCount: -1 }), document, lineOf, lineAt };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path}: not valid YAML: ${messageOf(error)}`);
  }
}

export async function readYaml(path: string): Promise<unknown> {
  return (await openYaml(path)).value;
}
