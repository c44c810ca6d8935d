import { languageColumns } from "../analysis/gap-findings.js";
import type { Spent } from "../analysis/spending.js";
import { BETTER_THAN_TWIN, WORSE_THAN_TWIN } from "../analysis/transcripts.js";
import { groupBy, groupsOf, itemAt, unique } from "../collections.js";
import { languageName } from "../language/codes.js";
import { counted, firstFew, listed } from "../language/english.js";
import { filledTable, labelled, severalModels } from "../report/column-table.js";
import { PLAIN } from "../report/filter.js";
import type { Cards, Filter, Finding, Point, Scatter, Statement, Table } from "../report/findings.js";
import { formatCell, formatNumber } from "../report/format.js";
import type { CardStyle } from "../scorecard/card-facts.js";
import type { Estimate } from "../stats/estimates.js";
import type { Fix } from "./fix.js";
import { FIXES_FILE } from "./fixes-file.js";
import type { RemedyResults, TriedRemedy } from "./results.js";

const MOST_IDS = 4;
const REQUESTS = 1000;

type Place = Pick<TriedRemedy, "model" | "language">;

function points(estimate: Estimate | null | undefined): string {
  return `${formatCell(estimate ?? null, "points")} points`;
}

function at<Entry extends Place>({ model, language }: Place, entries: readonly Entry[]): Entry[] {
  return entries.filter((one) => one.model === model && one.language === language);
}

export function recommendedFor(place: Place, results?: RemedyResults): TriedRemedy | undefined {
  return at(place, results?.tried ?? []).find(({ recommended }) => recommended);
}

function namesOf(remedies: readonly TriedRemedy[]): string {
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

function repliesUnder({ model, language, remedy: condition }: Place & { remedy: string }): Filter {
  return { model, language, condition };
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

function cardFor(place: Place, results: RemedyResults, baseline: string): Cards["cards"][number] {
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

function textsOf({ replace = [], system, example, translate }: Fix): NonNullable<Statement["exhibits"]> {
  const texts: [string, string | undefined][] = [
    ["Replace each first text with the second", replace.map((pair) => pair.join("\n")).join("\n\n")],
    ["End the system message with", system],
    ["After the system message, put this from the user", example?.user],
    ["and this from the assistant", example?.assistant],
    [`For each of the user's messages, ask ${translate?.model}`, translate?.prompt],
    ["and send this in the message's place", translate?.message],
  ];
  return texts.flatMap(([caption, text]) => (text ? [{ caption, text }] : []));
}

function fixStatement(
  { model, language, remedy, fix }: TriedRemedy,
  tried: readonly TriedRemedy[],
): Statement {
  return {
    type: "statement",
    title: `${languageName(language)}: ${remedy}, as it was run${severalModels(tried) ? ` on ${model}` : ""}`,
    paragraphs: [],
    note: `${FIXES_FILE} holds the same for a program.`,
    exhibits: textsOf(fix),
  };
}

function remedyTables({ tried, untried }: RemedyResults, baseline: string): Table[] {
  const extra =
    (key: keyof Spent, times = 1) =>
    ({ spent, plainSpent }: TriedRemedy): number | null =>
      spent[key] && plainSpent[key] ? times * (spent[key] - plainSpent[key]) : null;
  const note =
    "Each remedy beside the plain run of the same items. Verdicts are Holm-corrected over the table. The best of several gains is flattered by chance, and the confirmed gain is not.";
  return [
    ...filledTable({ title: "Every remedy tried", note, scope: repliesUnder }, tried, [
      ...languageColumns(tried),
      { name: "Remedy", cell: ({ remedy }) => remedy },
      {
        name: "Verdict",
        cell: ({ proven, gain }) =>
          proven
            ? "proven"
            : gain.verdict === "better"
              ? "not confirmed"
              : gain.verdict === "no gap"
                ? "no effect"
                : gain.verdict,
      },
      { name: "Score", unit: "percent", cell: ({ score }) => score },
      { name: "Gain", unit: "points", cell: ({ gain }) => gain.difference },
      { name: "Confirmed gain", unit: "points", cell: ({ confirmation }) => confirmation.gain },
      {
        name: "Mended",
        unit: "integer",
        cell: ({ mended }) => mended.length,
        opens: labelled(BETTER_THAN_TWIN),
      },
      {
        name: "Broken",
        unit: "integer",
        cell: ({ broken }) => broken.length,
        opens: labelled(WORSE_THAN_TWIN),
      },
      {
        name: `Change in ${languageName(baseline)}`,
        unit: "points",
        cell: ({ inBaseline }) => inBaseline?.difference,
        opens: { language: baseline },
      },
      { name: "Extra tokens", unit: "integer", cell: extra("tokens") },
      { name: "Extra price of 1,000", unit: "dollars", cell: extra("dollars", REQUESTS) },
      { name: "Extra seconds", unit: "decimal", cell: extra("seconds") },
    ]),
    ...filledTable(
      {
        title: "Remedies by probe (exploratory)",
        scope: (one) => ({ ...repliesUnder(one), set: one.probe }),
      },
      tried.flatMap((one) => one.probes.map((probe) => ({ ...one, ...probe }))),
      [
        ...languageColumns(tried),
        { name: "Remedy", cell: ({ remedy }) => remedy },
        { name: "Probe", cell: ({ probe }) => probe },
        { name: "Change", unit: "points", cell: ({ change }) => change.difference },
      ],
    ),
    ...filledTable({ title: "Remedies not tried", headline: true }, untried, [
      ...languageColumns(untried),
      { name: "Remedy", cell: ({ remedy }) => remedy },
      { name: "Reason", cell: ({ reason }) => reason },
    ]),
  ];
}

function costPlot(ofPlace: readonly TriedRemedy[], tried: readonly TriedRemedy[]): Scatter[] {
  const first = itemAt(ofPlace, 0);
  const isPriced = ofPlace.every(({ spent }) => spent.dollars);
  const pointOf = (
    label: string,
    score: Estimate | null,
    { dollars, tokens }: TriedRemedy["spent"],
  ): Point[] => {
    const x = isPriced ? REQUESTS * (dollars ?? 0) : tokens;
    return score && x
      ? [{ x, y: score.value, series: label, opens: repliesUnder({ ...first, remedy: label }) }]
      : [];
  };
  // An example is tried on fewer items than the others.
  const { plainScore, plainSpent } = ofPlace.find(({ fix }) => !fix.example) ?? first;
  const drawn = [
    ...pointOf(PLAIN, plainScore, plainSpent),
    ...ofPlace.flatMap(({ remedy, score, spent }) => pointOf(remedy, score, spent)),
  ];
  const plot: Scatter = {
    type: "scatter",
    title: `Score against cost in ${languageName(first.language)}${severalModels(tried) ? `, ${first.model}` : ""}`,
    x: isPriced
      ? { name: "Price of 1,000 requests", unit: "dollars" }
      : { name: "Tokens a request", unit: "integer" },
    y: { name: "Score", unit: "percent" },
    points: drawn,
  };
  return drawn.length > 1 ? [plot] : [];
}

export function remedyFindings(
  results: RemedyResults | undefined,
  places: readonly Place[],
  baselineCode: string,
): Finding[] {
  if (!results) return [];
  const { tried } = results;
  const baseline = languageName(baselineCode);
  const cards = [...groupBy(places, ({ model }) => model)].map(
    ([model, modelPlaces]): Cards => ({
      type: "cards",
      title: severalModels(places) ? `Remedies for ${model}` : "Remedies",
      headline: true,
      isDetail: true,
      note: "A third of the items pick the best remedy. The other two thirds are held out to measure it, so that luck in the picking does not flatter its gain. Each remedy was tried alone.",
      cards: modelPlaces.map((place) => cardFor(place, results, baseline)),
    }),
  );
  return [
    ...cards,
    ...tried.filter(({ proven }) => proven).map((one) => fixStatement(one, tried)),
    ...remedyTables(results, baselineCode),
    ...groupsOf(tried, ({ model, language }) => [model, language]).flatMap((ofPlace) =>
      costPlot(ofPlace, tried),
    ),
  ];
}

export function remedyAnswer(results: RemedyResults | undefined, places: readonly Place[]): string[] {
  if (!results) return [];
  if (results.tried.length === 0)
    return ["No remedy was tried, since too little was lost or none fitted the cause."];
  const winners = results.tried.filter(({ recommended }) => recommended);
  const gains = winners.map(
    ({ model, language, remedy, confirmation: { gain } }) =>
      `${remedy} gains ${formatCell(gain?.value ?? null, "points").replace("+", "")} points in ${languageName(language)}${severalModels(places) ? ` for ${model}` : ""}`,
  );
  return [
    winners.length > 0
      ? `Proven remedies, which ${FIXES_FILE} holds: ${listed(gains)}.`
      : `No remedy was shown to help, of ${namesOf(results.tried)}.`,
  ];
}
