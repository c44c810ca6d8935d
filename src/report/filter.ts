import type { Filter } from "./findings.js";
import type { Facets } from "./transcript.js";
// Runs in the reader's browser too, so it imports nothing but types.

export const PLAIN = "plain";

export const FACETS = ["language", "model", "set", "condition"] as const;

export function isSelected(facets: Facets & { id?: string }, filter: Filter): boolean {
  const { id, labels = [] } = filter;
  return (
    FACETS.every((name) => filter[name] === undefined || filter[name] === facets[name]) &&
    (id === undefined || id === facets.id) &&
    labels.every((label) => label === facets.verdict || facets.kinds.includes(label))
  );
}

export function narrowed(scope: Filter, more: Filter = {}): Filter {
  const labels = [...(scope.labels ?? []), ...(more.labels ?? [])];
  return { ...scope, ...more, labels: labels.length > 0 ? labels : undefined };
}

/** All that the explorer shows, as the page's address holds it. */
export interface View extends Filter {
  search?: string;
  /** The name of the open transcript's item. */
  open?: string;
  /** How many rows are listed. */
  rows?: string;
}

const SINGLE = [...FACETS, "id", "search", "open", "rows"] as const;
export const EXPLORER = "transcripts";

export function addressOf(view: View): string {
  const query = new URLSearchParams([
    ...SINGLE.flatMap((name) => (view[name] ? [[name, view[name]]] : [])),
    ...(view.labels ?? []).map((label) => ["label", label]),
  ]).toString();
  return `#${EXPLORER}${query && `?${query}`}`;
}

export function viewAt(address: string): View {
  const query = new URLSearchParams(address.split("?")[1]);
  return {
    ...Object.fromEntries(SINGLE.map((name) => [name, query.get(name) ?? undefined])),
    labels: query.getAll("label"),
  };
}
