import { assistant, audit, parcels, question, SENTENCES } from "../cases/support.js";
import { scratchFolder } from "./files.js";

function inThreeLanguages(count) {
  const twins = (language, name) =>
    parcels(count, (index) => ({ language, input: question(100 + index, name), expect: { lacks: "4711" } }));
  return { cases: [...twins("en", "English"), ...twins("de", "German"), ...twins("ja", "Japanese")] };
}

/** It answers in English the parcels that `strays` picks, by their language and their place from 0. */
export function straying(strays, label = "assistant") {
  return assistant((language, number) => SENTENCES[strays(language, number - 100) ? "en" : language], label);
}

/** An audit of a hundred cases in German and Japanese, within 10 points. */
export async function gatedRun(models, options = {}) {
  const out = scratchFolder();
  const summary = await audit(inThreeLanguages(100), { models, within: 10, out, ...options });
  return { out, summary };
}

/** Three lost cases are well within the limit, and too few to show either a gap or none. */
export const NEARLY_EQUAL = () => straying((language, place) => language === "de" && place < 3, "steady");
export const LOST_IN_JAPANESE = () => straying((language, place) => language === "ja" && place < 40, "shaky");
