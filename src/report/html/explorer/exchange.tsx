import type { JSX } from "preact";
import { PLAIN } from "../../filter.js";
import type { Entry, ExplorerData, StoredExchange } from "./data.js";
import { Marked } from "./marked.js";
import type { Word } from "./matching.js";
import { matchesIn } from "./matching.js";
import { passagesOf } from "./passages.js";

/** In characters. A longer system message would push the reply off the screen, so it is folded. */
const LONGEST_SYSTEM = 400;

export interface Reading {
  data: ExplorerData;
  /** Those searched for. */
  words: readonly Word[];
  /** Paper cannot be unfolded. */
  isPrinting: boolean;
}

interface Props extends Reading {
  exchange: StoredExchange & Partial<Entry>;
}

function Checks({ exchange, words }: Props): JSX.Element {
  return (
    <ul class="checks">
      {exchange.checks.map(({ name, passed, reason, isRemark }) => (
        <li class={isRemark ? "remark" : passed ? "passed" : "missed"}>
          <b>
            {isRemark ? "•" : passed ? "✓" : "✗"} {name}
          </b>{" "}
          <bdi>
            <Marked text={reason} found={matchesIn(reason, words)} />
          </bdi>
        </li>
      ))}
    </ul>
  );
}

function Tools({ exchange, data, isPrinting }: Props): JSX.Element | null {
  const tools = exchange.tools === undefined ? undefined : data.toolSets[exchange.tools];
  if (!tools) return null;
  return (
    <details class="tools" open={isPrinting}>
      <summary>
        <b>tools</b> {tools.map(({ name }) => name).join(", ")}
      </summary>
      {tools.map(({ name, description, parameters }) => (
        <div class="text">
          <b>{name}</b> <bdi>{description}</bdi>
          <code>{JSON.stringify(JSON.parse(parameters), null, 2)}</code>
        </div>
      ))}
    </details>
  );
}

function Passages({ exchange, data, words, isPrinting }: Props): JSX.Element {
  return (
    <>
      {passagesOf(exchange).map(({ name, text, faulty, language = exchange.language }) => {
        const found = matchesIn(text, words);
        const body = (
          <div
            class={name === "reply" ? "text reply" : "text"}
            lang={language}
            dir={data.languages[language]?.direction}
          >
            <Marked text={text} found={found} faulty={faulty} />
          </div>
        );
        return name === "system" && text.length > LONGEST_SYSTEM ? (
          <details open={isPrinting || found.length > 0}>
            <summary>
              <b>{name}</b> <bdi>{text.slice(0, LONGEST_SYSTEM)}</bdi>
            </summary>
            {body}
          </details>
        ) : (
          <div>
            <h4>{name}</h4>
            {body}
          </div>
        );
      })}
    </>
  );
}

/** Rivals are compared by their texts, so those come before their checks. */
export function ExchangeView(props: Props): JSX.Element {
  const { exchange, data } = props;
  const { language, heading, condition } = exchange;
  const usualHeading = [data.languages[language]?.name, condition !== PLAIN && condition];
  const checks = <Checks {...props} />;
  const texts = (
    <div class="passages">
      <Tools {...props} />
      <Passages {...props} />
    </div>
  );
  return (
    <div class={exchange.isChosen ? "exchange chosen" : "exchange"}>
      <h3>
        {exchange.isChosen && "★ "}
        {heading ?? usualHeading.filter(Boolean).join(", ")}
      </h3>
      {data.sideBySide ? [texts, checks] : [checks, texts]}
    </div>
  );
}
