import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { itemAt } from "../../../collections.js";
import type { View } from "../../filter.js";
import { addressOf, EXPLORER, isSelected } from "../../filter.js";
import { CopyLink } from "./copy-link.js";
import type { ExplorerData } from "./data.js";
import { Filters } from "./filters.js";
import type { ItemNames } from "./item-names.js";
import { wordsOf } from "./matching.js";
import { useNavigation } from "./navigation.js";
import { Phrasings } from "./phrasings.js";
import { useIsPrinting } from "./printing.js";
import { Row } from "./row.js";
import { holdRow, rowAt, showRow } from "./scrolling.js";
import type { Hit, SearchIndex } from "./search.js";
import { Status } from "./status.js";
import { TranscriptView } from "./transcript.js";

const FIRST_ROWS = 25;
const MORE_ROWS = 100;
/** Paper has no "Show more". These fill about seven pages. */
const PRINTED_ROWS = 100;

interface Props {
  data: ExplorerData;
  index: SearchIndex;
  names: ItemNames;
}

/** A link may open a row that is not listed. That row heads the list, and stays there when closed, until the list changes. */
function useRows(found: readonly Hit[], listed: readonly Hit[], open: number | undefined): readonly Hit[] {
  const linked = useRef<{ found: readonly Hit[]; hit: Hit }>(undefined);
  const isListed = (place: number): boolean => listed.some((hit) => hit.place === place);
  if (open !== undefined && !isListed(open))
    linked.current = { found, hit: found.find(({ place }) => place === open) ?? { place: open } };
  const hit = linked.current?.found === found ? linked.current.hit : undefined;
  return hit && !isListed(hit.place) ? [hit, ...listed] : listed;
}

/** The filters, the search and the open transcript are in the page's address, so links and Back work. */
export function Explorer({ data, index, names }: Props): JSX.Element {
  const placeOpenIn = ({ open }: View): number | undefined => (open ? names.placeOf(open) : undefined);
  const [view, go] = useNavigation((reached) => {
    const row = rowAt(placeOpenIn(reached));
    const heading = document.querySelector<HTMLElement>(`#${EXPLORER} h2`);
    (row ?? heading)?.focus({ preventScroll: true });
    if (row) showRow(row);
    else heading?.scrollIntoView();
  });
  const isPrinting = useIsPrinting();
  const filters = { ...view, open: undefined, rows: undefined };
  const words = useMemo(() => wordsOf(view.search ?? ""), [view.search]);
  const found = useMemo(() => {
    const places = [...data.transcripts.keys()];
    return index.find(
      words,
      places.filter((place) => isSelected(itemAt(data.transcripts, place), filters)),
    );
  }, [addressOf(filters)]);
  const listed = found.slice(0, Math.max(Number(view.rows) || FIRST_ROWS, isPrinting ? PRINTED_ROWS : 0));
  const open = placeOpenIn(view);
  const rows = useRows(found, listed, open);
  const position = found.findIndex(({ place }) => place === open);

  const toggled = (place: number): View => ({
    ...view,
    open: place === open ? undefined : names.nameAt(place),
  });
  const showMore = (): void =>
    go(
      { ...view, rows: String(listed.length + MORE_ROWS) },
      { control: "more", onDrawn: () => rowAt(found[listed.length]?.place)?.focus() },
    );
  const stepButton = (name: string, to: number): JSX.Element => {
    const place = position < 0 ? undefined : found[to]?.place;
    const onDrawn = (): void => {
      const button = document.querySelector<HTMLElement>(`.actions [name=${name}]:enabled`);
      (button ?? rowAt(place))?.focus({ preventScroll: true });
      showRow(rowAt(place));
    };
    const rowsNeeded = to === listed.length ? String(to + MORE_ROWS) : view.rows;
    const step = (): void => {
      if (place !== undefined) go({ ...toggled(place), rows: rowsNeeded }, { control: "step", onDrawn });
    };
    return (
      <button type="button" name={name} disabled={place === undefined} onClick={step}>
        {name}
      </button>
    );
  };
  const opened = (place: number): JSX.Element => (
    <div class="opened">
      <div class="actions">
        {stepButton("Previous", position - 1)}
        {stepButton("Next", position + 1)}
        <span>
          {position < 0
            ? "Outside these filters"
            : `${(position + 1).toLocaleString("en")} of ${found.length.toLocaleString("en")}`}
        </span>
        <CopyLink address={addressOf({ ...filters, open: names.nameAt(place) })} />
      </div>
      <TranscriptView place={place} data={data} words={words} isPrinting={isPrinting} />
      <Phrasings place={place} data={data} names={names} />
    </div>
  );

  return (
    <div>
      <Filters data={data} view={view} change={(to, control) => go({ ...filters, ...to }, { control })} />
      <Status data={data} view={view} found={found.length} listed={listed.length} />
      {view.open && open === undefined && (
        <p role="alert" class="unsure">
          This report does not hold the transcript that the link names: <bdi>{view.open}</bdi>
        </p>
      )}
      <ol class="rows">
        {rows.map((hit) => (
          <li key={hit.place}>
            <Row
              hit={hit}
              data={data}
              words={words}
              isOpen={hit.place === open}
              href={addressOf(toggled(hit.place))}
              toggle={() => go(toggled(hit.place), { onDrawn: holdRow(hit.place) })}
            />
            {hit.place === open && opened(open)}
          </li>
        ))}
      </ol>
      {listed.length < found.length && (
        <button type="button" onClick={showMore}>
          Show more
        </button>
      )}
    </div>
  );
}
