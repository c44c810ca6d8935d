import { basename } from "node:path";
import { InputError } from "../../../errors.js";
import { withoutSplit } from "../names.js";
import { tablesAt } from "./rows.js";

export interface JudgementFile {
  path: string;
  translator: string;
  judge: string;
  unprefixed: boolean;
}

const NAME = /^comparison_(.+?)_by_(.+)\.jsonl$/;

/** The published scripts know an outside translation by this word in a file's name. */
export function isOutside(translator: string): boolean {
  return translator.includes("Alexandria");
}

/** `BestModel` files hold the results of earlier selections, not judgements. */
export function judgementFiles(paths: readonly string[]): JudgementFile[] {
  const files = paths.flatMap((given) => {
    const found = tablesAt(given).flatMap((path) => {
      const [, candidate, judge] = NAME.exec(basename(path)) ?? [];
      if (!candidate || !judge || basename(path).includes("BestModel")) return [];
      const translator = withoutSplit(candidate);
      return [{ path, translator, judge, unprefixed: translator === candidate }];
    });
    if (found.length > 0) return found;
    throw new InputError(`Found no file named comparison_TRANSLATOR_by_JUDGE.jsonl at ${given}.`);
  });
  // Without a source, items keep the order of the first file, and an outside translation has its own.
  return files.sort(
    (first, second) => Number(isOutside(first.translator)) - Number(isOutside(second.translator)),
  );
}
