import { groupBy, unique } from "../../collections.js";
import { mean, share, sum } from "../../stats/descriptive.js";
import { type Call, type Evidence, STUDIES, type Study } from "./evidence.js";
import { type FaultRates, faultRates } from "./faults.js";

/** How one model's plain replies in one language went, and what they took. Null where it is not known. */
export interface Profile {
  model: string;
  language: string;
  faults: Record<Study, FaultRates>;
  /** The share of replies that were cut off while they were still getting somewhere. */
  unfinished: Record<Study, number>;
  /** The other language in which most word problems were answered, and their share. */
  otherLanguage: { language: string; share: number } | null;
  /** The share of word problems that it turned away. */
  declined: number;
  /** The tokens of the same prompts, relative to the baseline language. */
  promptTokens: number | null;
  replyTokens: number | null;
  /** In US dollars. */
  costPerThousand: number | null;
  medianSeconds: number | null;
}

const LEAST_STOCK_REPLIES = 3;

function relativeTokens(
  calls: Call[],
  inBaseline: Call[],
  count: (usage: NonNullable<Call["usage"]>) => number,
): number | null {
  const twins = new Map(inBaseline.map(({ key, usage }) => [key, usage]));
  const pairs = calls.flatMap(({ key, usage }) => {
    const twin = twins.get(key);
    return usage && twin ? [{ own: count(usage), twin: count(twin) }] : [];
  });
  const total = sum(pairs.map(({ twin }) => twin));
  return total > 0 ? sum(pairs.map(({ own }) => own)) / total : null;
}

function costPerThousand(calls: Call[]): number | null {
  const answered = calls.filter(({ faults }) => !faults.includes("failed"));
  const costs = answered.flatMap(({ usage }) => usage?.cost ?? []);
  return costs.length > 0 && costs.length === answered.length ? 1000 * mean(costs) : null;
}

function medianSeconds(calls: Call[]): number | null {
  const seconds = calls.flatMap(({ latencyMs }) => (latencyMs === undefined ? [] : [latencyMs / 1000]));
  return seconds.sort((first, second) => first - second)[seconds.length >> 1] ?? null;
}

function otherLanguageOf(problems: Call[]): Profile["otherLanguage"] {
  const [most] = [...groupBy(problems, ({ otherLanguage }) => otherLanguage)]
    .flatMap(([language, { length }]) => (language ? [{ language, share: length / problems.length }] : []))
    .sort((first, second) => second.share - first.share);
  return most ?? null;
}

/** Few providers mark a refusal. It shows as one reply to many problems, or as prose with no answer in it. */
function declinedShare(problems: Call[], hasSystemMessage: boolean): number {
  const alike = groupBy(problems, ({ evasion }) => evasion?.text);
  const isStock = (text: string): boolean =>
    unique(alike.get(text)?.map(({ id }) => id) ?? []).length >= LEAST_STOCK_REPLIES;
  const declines = ({ faults, evasion }: Call): boolean =>
    faults.includes("refused") ||
    (evasion !== undefined && ((hasSystemMessage && !evasion.hasAnswer) || isStock(evasion.text)));
  return share(problems, declines) ?? 0;
}

export function profilesOf(
  { calls, overheads }: Evidence,
  baseline: string,
  hasSystemMessage: boolean,
): Profile[] {
  return [...groupBy(calls, ({ model }) => model)].flatMap(([model, ofModel]) => {
    const byLanguage = groupBy(ofModel, ({ language }) => language);
    const inBaseline = byLanguage.get(baseline) ?? [];
    const overhead = overheads.get(model);
    return [...byLanguage].map(([language, own]) => {
      const [follow = [], reasoning = []] = STUDIES.map((wanted) =>
        own.filter(({ study }) => study === wanted),
      );
      const unfinishedIn = (group: Call[]): number => share(group, ({ unfinished }) => unfinished) ?? 0;
      return {
        model,
        language,
        faults: { follow: faultRates(follow), reasoning: faultRates(reasoning) },
        unfinished: { follow: unfinishedIn(follow), reasoning: unfinishedIn(reasoning) },
        otherLanguage: otherLanguageOf(reasoning),
        declined: declinedShare(reasoning, hasSystemMessage),
        promptTokens:
          overhead === undefined
            ? null
            : relativeTokens(own, inBaseline, ({ inputTokens }) => inputTokens - overhead),
        replyTokens: relativeTokens(own, inBaseline, ({ outputTokens }) => outputTokens),
        costPerThousand: costPerThousand(own),
        medianSeconds: medianSeconds(own),
      };
    });
  });
}
