import type { JSX } from "preact";
import type { View } from "../../filter.js";
import { isSelected } from "../../filter.js";
import type { ExplorerData } from "./data.js";

function countText(found: number, omitted: number, isSearching: boolean): string {
  const some = found.toLocaleString("en");
  if (omitted === 0) return `${some} ${found === 1 ? "transcript" : "transcripts"}`;
  const rest = "The page has room for no more, and items.jsonl has them all.";
  return isSearching
    ? `${some} found, and ${omitted.toLocaleString("en")} more not searched. ${rest}`
    : `${some} of ${(found + omitted).toLocaleString("en")} shown. ${rest}`;
}

/** Paper has no menus to show the filters. */
function filtersText(view: View, { languages }: ExplorerData): string {
  const { language, model, set, condition, labels = [], id, search } = view;
  const name = language && (languages[language]?.name ?? language);
  const filters = [name, model, set, condition, ...labels, id, search && `“${search}”`].filter(Boolean);
  return filters.length > 0 ? `Filtered by ${filters.join(", ")}.` : "";
}

interface Props {
  data: ExplorerData;
  view: View;
  found: number;
  listed: number;
}

export function Status({ data, view, found, listed }: Props): JSX.Element {
  const omitted = data.omitted.reduce((total, one) => total + (isSelected(one, view) ? one.count : 0), 0);
  return (
    <p class="status">
      <output>{countText(found, omitted, Boolean(view.search))}</output>{" "}
      {listed < found && <span>The first {listed.toLocaleString("en")} are listed. </span>}
      {view.search && found > 1 && <span>Exact matches and replies come first. </span>}
      <span class="on-paper">{filtersText(view, data)}</span>
    </p>
  );
}
