import { counted, listed } from "../../../language/english.js";
import { formatNumber } from "../../../report/format.js";
import { sum } from "../../../stats/descriptive.js";
import type { Candidate } from "../candidates.js";
import { isSound } from "../candidates.js";
import type { Decision } from "../decision.js";
import { CLOSE } from "../evidence/translators.js";
import type { TranslateResults } from "../results.js";
import { isDoubtful } from "../review/doubts.js";
import { votesFor } from "../selection/votes.js";

const LOW_COVERAGE = 0.9;
/** On the judges' scale. Good translators differ by less than this. */
const WIDE_INTERVAL = 0.6;

function dollars(cost: number | null | undefined): string {
  return typeof cost === "number" ? formatNumber(cost, "dollars") : "an unknown sum";
}

function setSentence(
  { index, selection: chosen }: Decision,
  { items, selection }: TranslateResults,
): string[] {
  if (!chosen || !selection) return [];
  const { kept, heldOut, reviewed } = selection;
  const doubtful = chosen.choices.filter((choice) => isDoubtful(choice, index)).length;
  return [
    `${kept.toLocaleString("en")} of ${counted(items, "item")} made the set` +
      (doubtful > 0 ? `, and ${counted(doubtful, "of them is", "of them are")} doubtful.` : ".") +
      (heldOut > 0 ? ` ${counted(heldOut, "item is", "items are")} held out.` : "") +
      (reviewed > 0 ? ` A review decided ${counted(reviewed, "item")}.` : ""),
  ];
}

function tieSentence({ selection }: TranslateResults): string[] {
  return selection?.tied
    ? [
        `In ${counted(selection.tied, "item")} the best translations tied, and a seeded draw chose among them.`,
      ]
    : [];
}

function damageSentence({ translators, checked }: TranslateResults): string[] {
  const damaged = sum(translators.map((one) => one.damaged));
  if (damaged === 0 && !checked) return [];
  const all = counted(sum(translators.map(({ items }) => items)), "translation");
  return [`${damaged.toLocaleString("en")} of ${all} failed${checked ? " or were damaged" : ""}.`];
}

function leaderSentence({ leader, recommended }: TranslateResults): string[] {
  if (!leader) return [];
  const rivals = recommended.filter((name) => name !== leader);
  const others =
    rivals.length > 0
      ? `${listed(rivals)} may be within ${CLOSE.rating} of it, on their scale from 1 to 5.`
      : "No other translator is as good.";
  return [`The judges rate ${leader} highest. ${others}`];
}

function valueSentence({ leader, recommended, translators }: TranslateResults): string[] {
  const [cheapest] = recommended;
  const costOf = (name?: string): number | null =>
    translators.find(({ translator }) => translator === name)?.cost ?? null;
  if (costOf(cheapest) === null) return [];
  const against = cheapest === leader ? "" : `, against ${dollars(costOf(leader))} for ${leader}`;
  return [`The best value is ${cheapest}, at ${dollars(costOf(cheapest))}${against}.`];
}

function pilotSentence({ projections, recommended }: TranslateResults, wholeSize = 0): string[] {
  if (!projections) return [];
  const [first] = recommended;
  const all = projections.find(({ plan }) => plan === "all");
  const thrifty = projections.find(({ plan, translator }) => plan === "thrifty" && translator === first);
  return [
    `The same run on all ${counted(wholeSize, "item")} would cost ${dollars(all?.cost)}.`,
    ...(thrifty
      ? [`Recommended: --thrifty with ${first} as the first --model, for ${dollars(thrifty.cost)}.`]
      : []),
  ];
}

export function answerOf(decision: Decision, results: TranslateResults): string[] {
  const { cost } = results;
  return [
    ...setSentence(decision, results),
    ...leaderSentence(results),
    ...valueSentence(results),
    ...tieSentence(results),
    ...damageSentence(results),
    ...(cost ? [`The replies cost ${dollars(cost)}.`] : []),
    ...pilotSentence(results, decision.index.settings.pilotOf),
  ];
}

function countsOwnVotes({ index, rules }: Decision): boolean {
  const { selfJudgements } = index.settings;
  const hasOwn = (candidate: Candidate): boolean =>
    votesFor(candidate, { rules, selfJudgements }).some(({ judge }) => judge === candidate.translator);
  return rules === "published" && index.entries().some(({ candidates }) => candidates.some(hasOwn));
}

/** Whether a command that should give translations has not one that can be used. */
export function isEmptyHanded({ index, isShard }: Decision, { selection }: TranslateResults): boolean {
  if (isShard) return false;
  if (selection) return selection.kept === 0;
  return (
    index.settings.outputs[0] === "translations" &&
    !index.entries().some(({ candidates }) => candidates.some(isSound))
  );
}

function emptyWarning({ spending }: TranslateResults): string {
  const stages = spending.filter(({ stage }) => stage === "translate");
  if (stages.length === 0) return "No item has a translation that can be used. The report says why.";
  const advice = stages.some(({ failed }) => failed > 0)
    ? "The same command asks again where no usable reply came."
    : "Try another model, or ask this one again with --fresh.";
  return `No item has a translation that can be used. ${advice}`;
}

export function warningsOf(decision: Decision, results: TranslateResults): string[] {
  const { index, selection } = decision;
  const { unmatched = 0, thrifty, pilotOf } = index.settings;
  const { judges, matrix, translators, leader, items, checked } = results;
  const isJudgedOnly = judges.length > 0 && !index.hasTranslations;
  const warnings: [applies: unknown, warning: string][] = [
    [isEmptyHanded(decision, results), emptyWarning(results)],
    [
      isJudgedOnly,
      "The judgement files hold no translations, so a failed one cannot be told from the rest, and its ratings count. Add --translations.",
    ],
    [
      selection && !checked && !isJudgedOnly,
      "The translations were not checked here for damage. Add --source and --langs.",
    ],
    [
      results.selection?.kept && translators.length === 1 && judges.length === 0,
      "No judge rated these translations, and the checks cannot find a mistranslation. Add a --judge, or review them.",
    ],
    [
      selection && countsOwnVotes(decision),
      "Judges' ratings of their own translations count, as in the published run. See --no-self-judgements.",
    ],
    [
      translators.some(
        ({ againstLeader: gap }) => gap && gap.high >= 0 && gap.high - gap.low > WIDE_INTERVAL,
      ),
      "There are too few items to tell the translators apart. Try 100 or more.",
    ],
    [unmatched, `Left out, as not in the source: ${counted(unmatched, "id")} of the given files.`],
    [index.size > items, `There is no translation of ${counted(index.size - items, "item")} of the source.`],
    [
      translators.length > 1 && matrix.some(({ valid }) => valid > 0) && !leader && !thrifty,
      "No judge rated two translators other than itself, so they cannot be compared fairly. Add a --judge.",
    ],
    [
      thrifty && translators.length > 1,
      "The later translators saw only the first one's weak items, so their figures do not compare with its own.",
    ],
    [
      pilotOf && results.cost === null,
      "A model reported no cost. Give it a price in the config file to get projections.",
    ],
    ...translators.map(({ translator, items: all, damaged }): [boolean, string] => [
      judges.length > 0 && damaged / all > 1 - LOW_COVERAGE,
      `${formatNumber(damaged / all, "percent")} of the translations by ${translator} failed or were damaged, which its rating may not show.`,
    ]),
    ...judges.map(({ judge, coverage }): [boolean, string] => [
      coverage < LOW_COVERAGE,
      `${formatNumber(1 - coverage, "percent")} of the judgements by ${judge} failed, and count for nothing.`,
    ]),
    ...results.spending.map(({ stage, model, calls, failed, fault }): [boolean, string] => [
      failed / calls > 1 - LOW_COVERAGE,
      `${model} gave no usable reply for ${counted(failed, "task")} of the ${stage} stage. The first: ${fault}`,
    ]),
  ];
  return warnings.filter(([applies]) => applies).map(([, warning]) => warning);
}
