import type { Spent } from "../analysis/spending.js";
import { unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import { counted, firstFew, listed } from "../language/english.js";
import type { Cards } from "../report/findings.js";
import { formatCell, formatNumber } from "../report/format.js";
import type { CardStyle } from "../scorecard/card-facts.js";
import type { Estimate } from "../stats/estimates.js";
import { FIXES_FILE } from "./fixes-file.js";
import type { RemedyResults, TriedRemedy } from "./results.js";

import { type Place, REQUESTS, repliesUnder } from "./tables.js";

const MOST_IDS = 4;

function points(estimate: Estimate | null | undefined): string {
  return `${formatCell(estimate ?? null, "points")} points`;
}

function at<Entry extends Place>({ model, language }: Place, entries: readonly Entry[]): Entry[] {
  return entries.filter((one) => one.model === model && one.language === language);
}

export function recommendedFor(place: Place, results?: RemedyResults): TriedRemedy | undefined {
  return at(place, results?.tried ?? []).find(({ recommended }) => recommended);
}

export function namesOf(remedies: readonly TriedRemedy[]): string {
  return listed(unique(remedies.map(({ remedy }) => remedy)));
}

function caution({ inBaseline }: TriedRemedy): string {
  return inBaseline?.verdict === "worse" ? " in this language only" : "";
}

function remedyInBrief(place: Place, results?: RemedyResults): string | undefined {
  const best = recommendedFor(place, results);
  if (!best) return undefined;
  const advice = `Use ${best.remedy}${caution(best)}`;
  const { gapAfter } = best.confirmation;
  if (!gapAfter) return `${advice}.`;
  const left = Math.round(-100 * gapAfter.value);
  return `${advice}: ${left > 0 ? `a gap of about ${counted(left, "point")} is left` : "it closed the gap"}.`;
}

function heldOutGain({ confirmation: { gain, items } }: TriedRemedy): string {
  return `${points(gain)}, measured on ${counted(items, "held-out item")}`;
}

function remediesTried(place: Place, results: RemedyResults): string {
  const tried = at(place, results.tried);
  if (tried.length === 0) return "None was tried, since too little is lost or no remedy fits the cause.";
  const best = recommendedFor(place, results);
  const outcome = best
    ? `${best.remedy} is proven to help: ${heldOutGain(best)}. ${FIXES_FILE} holds it.`
    : `${tried.length > 1 ? "None is" : "It is not"} shown to help.`;
  return `Tried ${namesOf(tried)}. ${outcome}`;
}

/** What the first screen says of a run's remedies. */
export function remedyStyle(results?: RemedyResults): Pick<CardStyle, "remedyInBrief" | "remediesTried"> {
  return {
    remedyInBrief: (card) => remedyInBrief(card, results),
    remediesTried: (card) => results && remediesTried(card, results),
  };
}

function harmLine({ mended, broken, probes, inBaseline }: TriedRemedy, baseline: string): string {
  const ids = broken.length > 0 ? ` (${firstFew(broken, MOST_IDS)})` : "";
  const harmed = probes.filter(({ change }) => change.verdict === "worse");
  const atHome = inBaseline
    ? `In ${baseline} it changes the score by ${points(inBaseline.difference)}${inBaseline.verdict === "worse" ? ", so keep it from those users" : ""}.`
    : `It leaves ${baseline} requests as they are.`;
  return [
    `On all items it mends ${counted(mended.length, "reply", "replies")} and breaks ${broken.length}${ids}.`,
    ...harmed.map(({ probe, change }) => `It harms ${probe}, by ${points(change.difference)}.`),
    atHome,
  ].join(" ");
}

function costLine({ spent, plainSpent: plain }: TriedRemedy): string {
  const against = (key: keyof Spent, write: (value: number) => string, unit: string): string[] => {
    const underRemedy = spent[key];
    const base = plain[key];
    return underRemedy && base ? [`${write(underRemedy)} ${unit}, against ${write(base)}`] : [];
  };
  return [
    ...against("tokens", (tokens) => formatNumber(tokens, "integer"), "tokens a request"),
    ...against("dollars", (dollars) => formatNumber(REQUESTS * dollars, "dollars"), "for a thousand"),
    ...against("seconds", (seconds) => `${seconds.toFixed(1)} s`, "at the median"),
  ].join("; ");
}

function whyUnproven({ remedy, gain, confirmation }: TriedRemedy): string {
  const reason =
    gain.verdict === "better"
      ? `which the items held back did not confirm (${points(confirmation.gain)})`
      : gain.verdict === "inconclusive"
        ? "which cut-off, failed or unread replies leave in doubt"
        : "which chance could give among all the remedies tried";
  return `${remedy} gains ${points(gain.difference)}, ${reason}.`;
}

export function cardFor(place: Place, results: RemedyResults, baseline: string): Cards["cards"][number] {
  const tried = at(place, results.tried);
  const best = recommendedFor(place, results);
  const gainOf = ({ gain }: TriedRemedy): number => gain.difference?.value ?? 0;
  const [nearest] = tried
    .filter((one) => !one.proven && gainOf(one) > Math.max(0, best ? gainOf(best) : 0))
    .sort((first, second) => gainOf(second) - gainOf(first));
  const names = (test: (one: TriedRemedy) => boolean): string => namesOf(tried.filter(test));
  const { gapBefore, gapAfter } = best?.confirmation ?? {};
  const facts: [string, string | undefined][] = [
    ["Tried", namesOf(tried)],
    ["Gain", best && heldOutGain(best)],
    ["Gap left", best && `${points(gapAfter)} there, from ${formatCell(gapBefore?.value ?? null, "points")}`],
    ["Side effects", best && harmLine(best, baseline)],
    ["Cost", best && costLine(best)],
    ["Also proven", names(({ proven, recommended }) => proven && !recommended)],
    ["Not proven", nearest && whyUnproven(nearest)],
    ["Makes it worse", names((one) => one.gain.verdict === "worse")],
  ];
  const nothing = tried.length > 0 ? "No remedy is shown to help" : "No remedy was tried";
  return {
    heading: languageName(place.language),
    tone: best ? "good" : "unsure",
    opens: best && repliesUnder(best),
    verdict: best ? `Use ${best.remedy}` : nothing,
    facts: facts.flatMap(([name, text]) => (text ? [{ name, text }] : [])),
  };
}
