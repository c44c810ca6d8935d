import { commonest } from "../collections.js";
import { languageOfLabel } from "./codes.js";
import {
  bareWords,
  fitsLanguage,
  hasEnglishGrammar,
  isConfident,
  judgeLanguage,
  loadDetector,
} from "./detection.js";
import type { LanguagePack } from "./pack.js";

const MOST_TEXTS = 200;
const MOSTLY = 2 / 3;
/** With fewer, only a sure detection counts. */
const FEWEST_FOR_A_GUESS = 5;

/** Undefined when texts can be in a pack's language. Otherwise the language that they seem to be in, where the detector is sure. */
export async function misfitOf(
  texts: readonly string[],
  { code, detection: known }: LanguagePack,
): Promise<{ language?: string } | undefined> {
  const detect = await loadDetector();
  const step = Math.ceil(texts.length / MOST_TEXTS);
  const judged = texts
    .filter((_, index) => index % step === 0)
    .map((text) => ({ words: bareWords(text), ...judgeLanguage(text, known, detect) }))
    .filter(({ label }) => label !== undefined);
  const fits = (words: string): boolean => {
    const detection = detect(words);
    // English is also the detector's guess for a language that it does not know.
    if (code === "en")
      return detection.label === "en" && (hasEnglishGrammar(words) || isConfident(detection));
    return Boolean(known.isUnknown) || fitsLanguage(detection, known);
  };
  const misfits = judged.filter(
    ({ verdict, words }) => verdict === "other" || (judged.length >= FEWEST_FOR_A_GUESS && !fits(words)),
  );
  if (misfits.length <= MOSTLY * judged.length) return undefined;
  const sure = misfits.filter(({ verdict }) => verdict === "other");
  const most = commonest(sure.map(({ label }) => label));
  return {
    language: most && most.count > judged.length / 3 ? languageOfLabel(most.value ?? "") : undefined,
  };
}
