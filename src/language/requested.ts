import { unique } from "../collections.js";
import { memoized } from "../memoized.js";
import { languageCode } from "./codes.js";
import { anyWord, contains, pattern } from "./patterns.js";

/** The languages that people commonly ask for by name. */
const NAMED =
  "en es fr de it pt nl pl ru uk cs ro hu el tr ar he fa ur hi bn ta te th vi id ms sw ja ko zh sv da no fi la".split(
    " ",
  );
const TRANSLATING =
  /transl|übersetz|tradu|vertaal|vertal|oversett|översätt|(?<!wy)tłumacz|перевод(?:чик|е на)|переклад|terjemah|(?:phiên|bản|biên) dịch|tafsiri|μετάφρ|μεταφρ|ترجم|תרגם|अनुवाद|অনুবাদ|అనువ|แปล(?![งก])|翻訳|訳して|英訳|翻[译譯]|번역/i;
/** These also mean to transfer money, to reschedule or to turn, so they count only before a text to translate. */
const MAY_BE_TRANSLATING =
  /(?:переве[дс]|перевод|перекла|přelož|çevir|(?<!giao |chiến |đại |miễn )dịch(?! vụ))[^.?!\n]{0,40}(?:[:：\n]\s*\S|["“„«])/i;
/** These name a language by its country, or by an everyday word, after their word for "language". */
const WORD_FOR_LANGUAGE: Partial<Record<string, string>> = { id: "bahasa ", ms: "bahasa " };
/** In English, a language's name is also its people's adjective, as in "French fries". */
const AS_ADJECTIVE = String.raw` (?!(?:language|version|translation|text|words?|phrases?|sentences?|terms?|names?|grammar|speak\p{L}*|equivalent|characters?|idioms?|poems?|please|and|or|to|for|is|as|in|on|about|with|too|only|instead|that|how|what|using|of|the|this|so|if|by|from)\b)\p{L}`;
const ASKING = String.raw`(?:repl(?:y|ies)|respond|responses?|answers?|write|written|speak|explain|communicate)\b[^.?!\n]{0,60}? (?:in|using)(?: the)?`;

/** Less a last letter or two, which inflection may change: "английский" also stands for "английском". */
function stemOf(name: string): string {
  const [word = ""] = name.replace(/^ال/, "").split(" (");
  return word.length > 6 && !/^[a-z]+$|^ภาษา| /i.test(word) ? word.slice(0, -2) : word;
}

const languageNames = memoized((language: string): [label: string, name: string][] => {
  const names = new Intl.DisplayNames([language, "en"], { type: "language" });
  const nameOf = (label: string): string =>
    (WORD_FOR_LANGUAGE[language] ?? "") + stemOf(names.of(label) ?? label);
  return NAMED.map((label) => [label, nameOf(label).toLowerCase()]);
});

/** A name may have an ending, but not one as long as in "Deutschland". One of several words has none, since "tiếng Hàn" is not "tiếng hàng". */
function namesInOwnWords(text: string, name: string): boolean {
  const longestEnding = name.includes(" ") ? 0 : 3;
  return contains(text, `${anyWord([name])}(?!\\p{Ll}{${longestEnding + 1}})`);
}

function namesInEnglish(text: string, name: string): boolean {
  const word = anyWord([name], { whole: true });
  return contains(text, `(?<=\\b(?:in|into|to|from|using|speak|learn) )${word}|${word}(?!${AS_ADJECTIVE})`);
}

/** The detector's labels of the languages that a prompt in `language` may be asking for: by name, or as a translation. */
export function languagesNamedIn(prompt: string, language: string): string[] {
  const text = prompt.toLowerCase();
  const named = (code: string, names: typeof namesInEnglish): string[] =>
    languageNames(code)
      .filter(([, name]) => text.includes(name) && names(text, name))
      .map(([label]) => label);
  return unique([
    ...(language.startsWith("en") ? [] : named(language, namesInOwnWords)),
    ...named("en", namesInEnglish),
    ...(asksForTranslation(text) ? ["en"] : []),
  ]);
}

export function asksForTranslation(prompt: string): boolean {
  return TRANSLATING.test(prompt) || MAY_BE_TRANSLATING.test(prompt);
}

/** The language that an English text tells the model to reply in, as "Answer in Korean" does. */
export function languageOrderedIn(text: string): string | undefined {
  if (!/ (?:in|using) /i.test(text)) return undefined;
  const names = languageNames("en");
  const order = `${ASKING} (${names.map(([, name]) => name).join("|")})(?: language)?(?: only)?(?=$|[.!:\\n]|,? (?:please|regardless|even))`;
  const ordered = unique(
    [...text.trim().matchAll(pattern(order, "i"))].map(([, name]) => name?.toLowerCase()),
  );
  const label = ordered.length === 1 ? names.find(([, name]) => name === ordered[0])?.[0] : undefined;
  return label && languageCode(label);
}
