import { resolve } from "node:path";
import { readText } from "../../../data/text-files.js";
import { codeInFile } from "../code/code.js";
import { isFileReference } from "./files.js";

// promptfoo shows a check some things that langgap does not have. A check that reads one would fail or pass whatever
// the model replied.

const OTHER_CONTEXT =
  /\b(?:providerResponse(?!\.output\b)(?:\.\w+)?|(?:context|ctx)\.(?:provider|logProbs|trace|metadata|test\.(?:assert|options|threshold|provider)|prompt\.(?:label|raw|id|config)))\b/;
const REASONING_TAG = /<\\?\/?(?:think|thinking|thought|reasoning)>/;
/** Code that only cuts the reasoning off also works on a reply without any. */
const CUTTING = /\.(?:replace|replaceAll|sub|pop)\(/;

function unseenInText(text: string): string | undefined {
  const dotted = text.replace(/(?:\[|\.get\()["'](\w+)["'](?:\]|[^)]*\))/g, ".$1").replaceAll("?.", ".");
  const [part] = OTHER_CONTEXT.exec(dotted) ?? [];
  if (part) return `its code reads ${part}, which langgap does not have`;
  return REASONING_TAG.test(text) && !CUTTING.test(text)
    ? "it looks for the model's reasoning, which langgap takes out of a reply"
    : undefined;
}

/** Why some values and transforms cannot be checked. With a `folder`, the files of code that they name are read too. */
export async function unseenIn(given: unknown, folder: string | undefined): Promise<string | undefined> {
  const texts = [given].flat(2).filter((one) => typeof one === "string");
  const sources = texts.map((text) => {
    const file = isFileReference(text) && codeInFile(text)?.file;
    // A file that cannot be read is reported when it is loaded.
    return file && folder ? readText(resolve(folder, file)).catch(() => "") : text;
  });
  return (await Promise.all(sources)).map(unseenInText).find(Boolean);
}
