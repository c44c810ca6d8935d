import { groupBy, itemAt } from "../../../collections.js";
import { listed } from "../../../language/english.js";
import type { Attribution, Split } from "../tables/attribution.js";
import { STAGES_EXPLAINED } from "./causes.js";
import { percentRange } from "./percent-range.js";

type Attributed = Attribution & { total: NonNullable<Attribution["total"]> };

const STAGES: Record<keyof Split, string> = { U: "understanding", G: "generation", R: "reasoning" };
const MOST_NAMED = 2;
const TOLERANCE = 1e-9;

function nameOf({ model, dataset }: Attribution): string {
  return `${model} on ${dataset}`;
}

/** One stage, or those that are level. */
function largestStages({ total: { weighted } }: Attributed): string {
  const most = Math.max(...Object.values(weighted));
  const parts = (Object.keys(STAGES) as (keyof Split)[]).filter((part) => weighted[part] > most - TOLERANCE);
  return listed(parts.map((part) => STAGES[part])) + (parts.length > 1 ? " equally" : "");
}

function conclusion(attributed: readonly Attributed[]): string {
  const byStage = [...groupBy(attributed, largestStages)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  const [stage, most] = itemAt(byStage, 0);
  if (attributed.length === 1)
    return `The largest part of the gap of ${nameOf(itemAt(most, 0))} lies in ${stage}.`;
  const all = `${attributed.length} pairs of model and suite`;
  if (byStage.length === 1) return `The largest part of the gap lies in ${stage}, in all ${all}.`;
  const sentenceOf = ([part, group]: (typeof byStage)[number]): string =>
    `For ${group.length > MOST_NAMED ? `${group.length} of them` : listed(group.map(nameOf))} it lies in ${part}.`;
  const sentences =
    most.length > attributed.length / 2
      ? [
          `The largest part of the gap lies in ${stage}, in ${most.length} of ${all}.`,
          ...byStage.slice(1).map(sentenceOf),
        ]
      : [`Where the largest part of the gap lies differs among the ${all}.`, ...byStage.map(sentenceOf)];
  return sentences.join(" ");
}

function sharesSentence(attributed: readonly Attributed[]): string {
  const share = (part: keyof Split): string =>
    percentRange(attributed.map(({ total }) => total.weighted[part]));
  return `Understanding accounts for ${share("U")} of the gap, generation for ${share("G")} and reasoning for ${share("R")}.`;
}

/** The stage that loses most, the shares of all three, and what they mean. */
export function attributionAnswer(attributions: readonly Attribution[]): string[] {
  const attributed = attributions.filter((one): one is Attributed => one.total !== null);
  const others = attributions.filter(({ total }) => !total).map(nameOf);
  return [
    ...(attributed.length > 0 ? [conclusion(attributed), sharesSentence(attributed), STAGES_EXPLAINED] : []),
    ...(others.length > 0 ? [`No gap can be attributed for ${listed(others)}.`] : []),
  ];
}
