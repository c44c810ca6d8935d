import { unique } from "../collections.js";
import { memoized } from "../memoized.js";
import { scriptOf } from "./codes.js";
import { foreignCharacters, isTraditional } from "./han.js";
import type { LanguagePack } from "./pack.js";
import { literal, matches } from "./patterns.js";

/** What shows that a text is in a variant or neighbour of the wanted language, which the detector cannot tell. */
export interface Giveaway {
  /** The text is in that variant, or only has some of its letters. */
  label: "wrong variant" | "wrong letters";
  language: string;
  evidence: string;
}

const MOST_SHOWN = 4;

const anyOf = memoized((words: readonly string[]): RegExp => {
  const spelled = words.map(literal).join("|").toLowerCase();
  return new RegExp(`(?<![\\p{L}\\p{M}\\d])(?:${spelled})(?![\\p{L}\\p{M}\\d])`, "gu");
});

/** Those of a pack's words that a text has, each once and in lower case. */
export function wordsAmong(text: string, words: readonly string[]): string[] {
  return words.length > 0 ? unique(text.toLowerCase().match(anyOf(words)) ?? []) : [];
}

/** A rare Traditional character is at home in Simplified text, so those must outnumber the Simplified ones. */
function otherCharacters(
  prose: string,
  code: string,
  isExempt: (text: string) => boolean,
): Giveaway | undefined {
  const system = scriptOf(code);
  if (system !== "Hant" && system !== "Jpan" && !(system === "Hans" && isTraditional(prose)))
    return undefined;
  const found = unique(foreignCharacters(prose, system)).filter((character) => !isExempt(character));
  if (found.length < (system === "Hans" ? 2 : 1)) return undefined;
  const isMostlyOwn = system === "Jpan" || (system === "Hant" && isTraditional(prose));
  return {
    label: isMostlyOwn ? "wrong letters" : "wrong variant",
    language: system === "Hans" ? "zh-Hant" : "zh-Hans",
    evidence: found.slice(0, MOST_SHOWN).join(", "),
  };
}

/** Abstains unless the pack lists the neighbour's marks. A name may have its letters, and the user's words are no fault. */
export function giveawayIn(
  prose: string,
  { code, neighbours }: Pick<LanguagePack, "code" | "neighbours">,
  prompt: string,
): Giveaway | undefined {
  const isExempt = (text: string): boolean => prompt.toLowerCase().includes(text);
  for (const [language, { letters, words, hints }] of Object.entries(neighbours)) {
    const inSmallWord = `(?<![\\p{L}\\p{M}'’-])(?=\\p{Ll}{2})\\p{Ll}*[${letters}]\\p{Ll}*`;
    const telling = (found: string[]): string[] => found.filter((word) => !isExempt(word));
    const sure = telling(wordsAmong(prose, words));
    const likely = telling(wordsAmong(prose, hints));
    if (sure.length > 0 || likely.length > 1)
      return {
        label: "wrong variant",
        language,
        evidence: [...sure, ...likely].slice(0, MOST_SHOWN).join(", "),
      };
    const [spelled] = letters ? telling(matches(prose, inSmallWord)) : [];
    if (spelled) return { label: "wrong letters", language, evidence: spelled };
  }
  return otherCharacters(prose, code, isExempt);
}
