import { inEach } from "../../../analysis/gap-findings.js";
import { groupBy, groupsOf, itemAt } from "../../../collections.js";
import { languageName } from "../../../language/codes.js";
import { labelled, plainReplies } from "../../../report/column-table.js";
import { narrowed } from "../../../report/filter.js";
import type { Bars, Finding } from "../../../report/findings.js";
import { formatNumber } from "../../../report/format.js";
import { share, sum } from "../../../stats/descriptive.js";
import type { Part } from "../records.js";
import { METHODS, type ReplyProfile } from "../reply-profile.js";
import type { ReasonRow } from "../rows.js";
import { columnsOf, groupedTable, titleFor } from "./grouped-table.js";
import { foundLabel } from "./transcripts.js";

const MIX_NAMES = ["The question's language", "English", "Other"];
const NOTABLE_RATE = 0.1;

/** English questions count their English sentences once, as their own language. */
function threeWays({ language, mix }: ReplyProfile, part: Part): number[] | undefined {
  const { [language]: inLanguage = 0, ...rest } = mix[part];
  const { en: english = 0, ...others } = rest;
  return Object.keys(mix[part]).length > 0 ? [inLanguage, english, sum(Object.values(others))] : undefined;
}

function mixCharts(profiles: readonly ReplyProfile[]): Bars[] {
  return groupsOf(profiles, ({ suite, model }) => [suite, model]).flatMap((group) => {
    const part = group.some((profile) => threeWays(profile, "trace")) ? "trace" : "response";
    const bars = group.flatMap((profile) =>
      (threeWays(profile, part) ?? []).map((value, index) => ({
        label: languageName(profile.language),
        series: MIX_NAMES[index],
        value,
        opens: { ...plainReplies(profile), set: profile.suite },
      })),
    );
    const title = titleFor(`The language of ${part}s`, itemAt(group, 0), profiles);
    const axis = { name: "Share of sentences", unit: "percent" } as const;
    return bars.length > 0 ? [{ type: "bars", title, stacked: true, axis, bars } satisfies Bars] : [];
  });
}

/** The language of traces and responses, and how the answers were found. */
export function replyFindings(profiles: readonly ReplyProfile[]): Finding[] {
  const methods = METHODS.filter((method) => profiles.some((profile) => profile.methods[method]));
  return [
    ...mixCharts(profiles),
    ...groupedTable(
      {
        title: "Sentences by language",
        note: "In plain replies, by fastText, without their mathematics and code.",
        columns: [{ name: "Language" }, { name: "Text" }, ...columnsOf("percent", ...MIX_NAMES)],
      },
      profiles,
      (profile) =>
        (["trace", "response"] as const).flatMap((part) => {
          const shares = threeWays(profile, part);
          return shares ? [[languageName(profile.language), part, ...shares]] : [];
        }),
      (profile) =>
        (["trace", "response"] as const).flatMap((part) =>
          threeWays(profile, part)
            ? [[undefined, undefined, ...MIX_NAMES.map(() => plainReplies(profile))]]
            : [],
        ),
    ),
    ...groupedTable(
      {
        title: "How the answers were found",
        note: 'In plain responses. A "cue" is a phrase such as "Answer:", and "closing" is a bare number or letter at the end.',
        columns: [
          { name: "Language" },
          ...columnsOf("percent", ...methods),
          ...columnsOf("integer", "Output tokens"),
        ],
      },
      profiles,
      (profile) => [
        [
          languageName(profile.language),
          ...methods.map((method) => profile.methods[method]),
          profile.outputTokens,
        ],
      ],
      (profile) => [
        [
          undefined,
          ...methods.map((method) => narrowed(plainReplies(profile), labelled(foundLabel(method)))),
          plainReplies(profile),
        ],
      ],
    ),
  ];
}

/** Signs that the prefill or the remedy did not work as meant. */
export function replyWarnings(outcomes: readonly ReasonRow[]): string[] {
  return [...groupBy(outcomes, ({ model }) => model)].flatMap(([model, ofModel]) => {
    const warnings: string[] = [];
    const prefilled = ofModel.filter(
      ({ condition, status }) => condition.placement === "thinking" && status === "answered",
    );
    const plain = ofModel.filter(
      ({ condition, status }) => condition.aid === "none" && status === "answered",
    );
    const unclosed = share(prefilled, (outcome) => outcome.unclosed === true) ?? 0;
    const unclosedAnyway = share(plain, (outcome) => outcome.unclosed === true) ?? 0;
    if (unclosed - unclosedAnyway >= NOTABLE_RATE) {
      warnings.push(
        `${formatNumber(unclosed, "percent")} of the prefilled replies of ${model} ended without closing their thinking. ` +
          "Its markers may be neither Qwen3's nor gpt-oss's, or the server may drop them; the cause is then wrong.",
      );
    }
    const remedies = ofModel.filter(({ condition }) => condition.aid === "translation");
    const rates = [...groupBy(remedies, ({ language }) => language)]
      .map(([language, group]) => ({
        language,
        rate: share(group, ({ untranslated }) => untranslated === true),
      }))
      .filter(({ rate }) => rate);
    if (rates.length > 0)
      warnings.push(
        `Translations for ${model} were cut off or empty, and those questions went without: ${inEach(rates, ({ rate }) => rate)}.`,
      );
    return warnings;
  });
}
