/** An opened row is brought up when less than this share of the screen is left under it. */
const LEAST_ROOM = 0.4;

export function rowAt(place: number | undefined): HTMLElement | null {
  return document.querySelector(`.row[data-place="${place}"]`);
}

/** Notes where a row is on the screen. The function that it returns puts the row back there, once the rows above it have changed. */
export function holdRow(place: number): () => void {
  const before = Math.max(0, rowAt(place)?.getBoundingClientRect().top ?? 0);
  return () => {
    const item = rowAt(place)?.parentElement;
    if (!item) return;
    scrollBy(0, item.getBoundingClientRect().top + item.clientTop - before);
    if (before > (1 - LEAST_ROOM) * innerHeight) item.scrollIntoView({ block: "nearest" });
  };
}

/** Puts a row at the top of the screen. An open row sticks to that edge, so it is its item that is scrolled to. */
export function showRow(row: HTMLElement | null): void {
  row?.parentElement?.scrollIntoView();
}
