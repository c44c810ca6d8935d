import { has } from "../../analysis/rows.js";
import { commonest, groupBy, groupsOf, itemAt, unique } from "../../collections.js";
import type { Usage } from "../../models/model.js";
import type { Place } from "../../scorecard/card.js";
import { byPlace, twinKey } from "../../scorecard/cells.js";
import { mean, share, sum } from "../../stats/descriptive.js";
import type { Evidence } from "./evidence.js";
import type { AuditRow } from "./probes.js";
import type { AuditSettings } from "./settings.js";

const LEAST_STOCK_REPLIES = 3;

/** What one model's plain replies in one language were like, besides right or wrong. */
export interface Profile extends Place {
  /** The share of conversations in which a reply left the language, and the commonest turn for the first such reply. */
  drift: { share: number; turn: number } | null;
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

function relativeTokens(
  rows: AuditRow[],
  inBaseline: AuditRow[],
  count: (usage: Usage) => number,
): number | null {
  const twins = new Map(inBaseline.map((row) => [`${row.stage} ${twinKey(row)}`, row.usage]));
  const pairs = rows.flatMap((row) => {
    const twin = twins.get(`${row.stage} ${twinKey(row)}`);
    return row.usage && twin ? [{ tokens: count(row.usage), twinTokens: count(twin) }] : [];
  });
  const total = sum(pairs.map(({ twinTokens }) => twinTokens));
  return total > 0 ? sum(pairs.map(({ tokens }) => tokens)) / total : null;
}

function costPerThousand(rows: AuditRow[]): number | null {
  const answered = rows.filter((row) => !has(row, "failed"));
  const costs = answered.flatMap(({ usage }) => usage?.cost ?? []);
  return costs.length > 0 && costs.length === answered.length ? 1000 * mean(costs) : null;
}

function medianSeconds(rows: AuditRow[]): number | null {
  const seconds = rows.flatMap(({ latencyMs }) => (latencyMs === undefined ? [] : [latencyMs / 1000]));
  return seconds.sort((first, second) => first - second)[seconds.length >> 1] ?? null;
}

/** The language of most of a reply's sentences, where that is not the question's. */
function otherLanguageIn({ language, sentences }: AuditRow): string | undefined {
  const counts = Object.entries(sentences?.response ?? {});
  const half = sum(counts.map(([, count]) => count)) / 2;
  return counts.find(([label, count]) => label !== language && count > half)?.[0];
}

function otherLanguageOf(problems: AuditRow[]): Profile["otherLanguage"] {
  const most = commonest(problems.flatMap((row) => otherLanguageIn(row) || []));
  return most ? { language: most.value, share: most.count / problems.length } : null;
}

/** Few providers mark a refusal. It shows as one reply to many problems, or as prose with no answer in it. */
function declinedShare(problems: AuditRow[], { system }: AuditSettings): number {
  const alike = groupBy(problems, ({ evasion }) => evasion);
  const isStock = ({ evasion }: AuditRow): boolean =>
    unique(alike.get(evasion)?.map(({ id }) => id) ?? []).length >= LEAST_STOCK_REPLIES;
  const evades = (row: AuditRow): boolean =>
    row.evasion !== undefined && ((Boolean(system) && !row.found?.response) || isStock(row));
  return share(problems, (row) => has(row, "refused") || evades(row)) ?? 0;
}

function driftOf(rows: AuditRow[]): Profile["drift"] {
  const turns = rows.flatMap(({ driftTurn }) => driftTurn ?? []);
  const turn = commonest(turns)?.value;
  return turn ? { share: turns.length / rows.length, turn } : null;
}

export function profilesOf(
  { plain, overheads }: Evidence,
  baseline: string,
  settings: AuditSettings,
): Profile[] {
  const replies = Object.values(plain).flat();
  const repliesAt = byPlace(replies);
  // A conversation's prompt holds the model's own replies, and a tool call's is mostly English schemas.
  const { dialogue, tools, ...parallel } = plain;
  const parallelAt = byPlace(Object.values(parallel).flat());
  const problemsAt = byPlace(plain.reason);
  const dialoguesAt = byPlace(dialogue);
  return groupsOf(replies, ({ model }) => model)
    .flatMap((ofModel) => groupsOf(ofModel, ({ language }) => language))
    .map((rows) => {
      const { model, language } = itemAt(rows, 0);
      const place = { model, language };
      const inBaseline = repliesAt({ model, language: baseline });
      // A prompt of one token shows what the chat template and the system message add to any.
      const shortest = overheads.find((row) => row.model === model)?.usage;
      return {
        ...place,
        drift: driftOf(dialoguesAt(place)),
        otherLanguage: otherLanguageOf(problemsAt(place)),
        declined: declinedShare(problemsAt(place), settings),
        promptTokens: shortest
          ? relativeTokens(
              parallelAt(place),
              inBaseline,
              ({ inputTokens }) => inputTokens - shortest.inputTokens + 1,
            )
          : null,
        replyTokens: relativeTokens(rows, inBaseline, ({ outputTokens }) => outputTokens),
        costPerThousand: costPerThousand(rows),
        medianSeconds: medianSeconds(rows),
      };
    });
}
