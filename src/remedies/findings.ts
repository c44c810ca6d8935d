import { groupBy, groupsOf } from "../collections.js";
import { languageName } from "../language/codes.js";
import { listed } from "../language/english.js";
import { severalModels } from "../report/column-table.js";
import type { Cards, Finding, Statement } from "../report/findings.js";
import { formatCell } from "../report/format.js";
import { cardFor, namesOf } from "./cards.js";
import type { Fix } from "./fix.js";
import { FIXES_FILE } from "./fixes-file.js";
import type { RemedyResults, TriedRemedy } from "./results.js";
import { costPlot, type Place, remedyTables } from "./tables.js";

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
