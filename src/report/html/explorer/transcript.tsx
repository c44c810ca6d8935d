import type { JSX } from "preact";
import { PLAIN } from "../../filter.js";
import type { Exchange } from "../../transcript.js";
import type { Entry, ExplorerData } from "./data.js";

function ExchangeView({
  exchange,
  data,
}: {
  exchange: Exchange & Partial<Entry>;
  data: ExplorerData;
}): JSX.Element {
  const { language, heading, prompt, turns, fields, reasoning, response, checks, condition } = exchange;
  const { name, direction } = data.languages[language] ?? {};
  const sent = turns?.map(({ role, content }) => ({ name: role, text: content })) ?? [
    { name: "prompt", text: prompt },
  ];
  const passages = fields ?? [
    ...sent,
    ...(reasoning ? [{ name: "reasoning", text: reasoning }] : []),
    ...(response === null ? [] : [{ name: "reply", text: response }]),
  ];
  return (
    <div class="exchange">
      <h3>{heading ?? [name, condition !== PLAIN && condition].filter(Boolean).join(", ")}</h3>
      <ul class="checks">
        {checks.map(({ name, passed, reason, isRemark }) => (
          <li class={isRemark ? "remark" : passed ? "passed" : "missed"}>
            <b>
              {isRemark ? "ⓘ" : passed ? "✓" : "✗"} {name}
            </b>{" "}
            <bdi>{reason}</bdi>
          </li>
        ))}
      </ul>
      {passages.map(({ name, text }) => (
        <>
          <h4>{name}</h4>
          <div class="text" lang={language} dir={direction}>
            {text}
          </div>
        </>
      ))}
    </div>
  );
}

/** A transcript with what it is to be read against: its twins, and then its rivals or its other conditions. */
function companyOf(place: number, { transcripts, twins, sideBySide }: ExplorerData): Exchange[] {
  const entry = transcripts[place] as Entry;
  const twinOf = ({ twin }: Partial<Entry> = {}): (Exchange & Partial<Entry>) | undefined =>
    twin === undefined ? undefined : (transcripts[twin] ?? twins[twin - transcripts.length]);
  const twin = twinOf(entry);
  const company = sideBySide
    ? [twin, entry, ...transcripts.filter(({ id }) => id === entry.id)]
    : [
        entry,
        twin,
        twinOf(twin),
        ...transcripts.filter((one) => one.twin === place && one.language === entry.language),
      ];
  return [...new Set(company)].filter((one) => one !== undefined);
}

export function TranscriptView({ place, data }: { place: number; data: ExplorerData }): JSX.Element {
  return (
    <div class="company">
      {companyOf(place, data).map((exchange) => (
        <ExchangeView exchange={exchange} data={data} />
      ))}
    </div>
  );
}
