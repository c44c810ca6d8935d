import { z } from "zod";
import { itemAt, range, unique } from "../../../collections.js";
import { fill, type LanguagePack, packSection, wordingWith } from "../../../language/pack.js";
import { Random } from "../../../stats/random.js";
import { type Bounds, type Slot, TEMPLATES, type Template } from "./templates.js";

/** Covers the wording of the prefill too. Versions 1 and 2 have the same problems. */
export const PROBLEMS_VERSION = 2;

export interface WordProblem {
  id: string;
  /** The template, since problems that share one are not independent. */
  cluster: string;
  question: string;
  answer: number;
}

const templates = Object.entries(TEMPLATES);

/** The part of a pack's `reason` section that words the templates. */
const wordingSchema = z.object({
  problems: z.strictObject(
    Object.fromEntries(templates.map(([name, { numbers }]) => [name, wordingWith(...Object.keys(numbers))])),
  ),
});

export function problemWording(pack: LanguagePack): Record<string, string> {
  return packSection(pack, "reason", wordingSchema).problems;
}

/** After 21 to 24, 31 to 34 and so on, Slavic languages would need another form of the noun. */
function countable([lowest, highest]: Bounds): number[] {
  return range(highest - lowest + 1)
    .map((offset) => lowest + offset)
    .filter((number) => number < 20 || number % 10 === 0 || number % 10 >= 5);
}

/** Draws until the answer is whole, and no number stands twice, so that copying one is never right. */
function draw(template: Template, random: Random): { numbers: Record<Slot, number>; answer: number } {
  while (true) {
    const drawn = Object.entries(template.numbers).map(([slot, bounds]) => [
      slot,
      random.pick(countable(bounds)),
    ]);
    const numbers: Record<Slot, number> = Object.fromEntries(drawn);
    const answer = template.answer(numbers);
    const all = [...Object.values(numbers), answer];
    if (Number.isInteger(answer) && answer > 1 && unique(all).length === all.length)
      return { numbers, answer };
  }
}

/** Ids, numbers and answers depend only on the seed: every language has the same, and a larger size contains a smaller. */
export function wordProblems(
  pack: LanguagePack,
  { seed, size }: { seed: number; size: number },
): WordProblem[] {
  const wording = problemWording(pack);
  return range(size).map((index) => {
    const round = new Random("templates", seed, Math.floor(index / templates.length)).shuffled(templates);
    const [name, template] = itemAt(round, index % templates.length);
    const { numbers, answer } = draw(template, new Random("numbers", seed, index));
    return {
      id: `${seed}-${index + 1}`,
      cluster: name,
      question: fill(wording[name] ?? "", numbers),
      answer,
    };
  });
}
