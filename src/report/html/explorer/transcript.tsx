import type { JSX } from "preact";
import { itemAt, unique } from "../../../collections.js";
import { twinOf } from "./data.js";
import type { Reading } from "./exchange.js";
import { ExchangeView } from "./exchange.js";
import { passagesOf } from "./passages.js";

/** More columns than these are too narrow to read. */
const MOST_COLUMNS = 4;

interface Props extends Reading {
  place: number;
}

/** The source, and under it every candidate for it, in the same order whichever was opened. */
function Rivals({ place, ...reading }: Props): JSX.Element {
  const { data } = reading;
  const entry = itemAt(data.transcripts, place);
  const source = twinOf(entry, data);
  const rivals = data.transcripts.filter(
    ({ id, language }) => id === entry.id && language === entry.language,
  );
  const lines = Math.ceil(rivals.length / MOST_COLUMNS);
  const grid = {
    "--columns": Math.ceil(rivals.length / lines),
    "--passages": Math.max(1, ...rivals.map((rival) => passagesOf(rival).length)),
  };
  return (
    <div class="company rivals" style={grid}>
      {source && (
        <div class="source">
          <ExchangeView exchange={source} {...reading} />
        </div>
      )}
      {rivals.map((rival) => (
        <ExchangeView exchange={rival} {...reading} />
      ))}
    </div>
  );
}

/** A transcript, its twins, and then the same item under its other conditions. */
function Twins({ place, ...reading }: Props): JSX.Element {
  const { data } = reading;
  const entry = itemAt(data.transcripts, place);
  const twin = twinOf(entry, data);
  const others = data.transcripts.filter((one) => one.twin === place && one.language === entry.language);
  return (
    <div class="company">
      {unique([entry, twin, twin && twinOf(twin, data), ...others]).map(
        (exchange) => exchange && <ExchangeView exchange={exchange} {...reading} />,
      )}
    </div>
  );
}

/** A transcript with what it is to be read against. */
export function TranscriptView(props: Props): JSX.Element {
  return props.data.sideBySide ? <Rivals {...props} /> : <Twins {...props} />;
}
