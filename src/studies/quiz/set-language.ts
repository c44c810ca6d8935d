import { commonest, unique } from "../../collections.js";
import { InputError } from "../../errors.js";
import type { Item } from "../../eval/benchmarks/items.js";
import { languageCode, tryLanguageCode } from "../../language/codes.js";
import { bareWords, loadDetector } from "../../language/detection.js";
import { languageNamed, languageOfFile } from "../../language/file-names.js";

const QUESTIONS_TO_DETECT = 200;

async function detectedLanguage(questions: readonly Item[]): Promise<string | undefined> {
  const detect = await loadDetector();
  const votes = questions
    .slice(0, QUESTIONS_TO_DETECT)
    .map(({ text, options }) => detect(bareWords([text, ...options].join(" "))).label);
  return tryLanguageCode(commonest(votes)?.value ?? "");
}

/** From the set's `language` column, else its name or its file's, else its text. */
export async function languageOfSet(name: string, path: string, questions: readonly Item[]): Promise<string> {
  const stated = unique(unique(questions.flatMap(({ language }) => language ?? [])).map(languageCode));
  if (stated.length > 1)
    throw new InputError(`The set ${name} mixes ${stated.join(", ")}. Give each language a file of its own.`);
  const language =
    stated[0] ?? languageNamed(name) ?? languageOfFile(path) ?? (await detectedLanguage(questions));
  if (language) return language;
  throw new InputError(`Cannot tell the language of the set ${name}. Give it a "language" column.`);
}
