import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../../filter.js";
import { addressOf, FACETS } from "../../filter.js";
import type { Facets } from "../../transcript.js";
import type { ExplorerData } from "./data.js";

const NAMES = { language: "Language", model: "Model", set: "Set", condition: "Condition" };

interface Props {
  data: ExplorerData;
  view: View;
  /** What the facets and labels select, whatever the search. */
  selected: readonly (Facets & { count?: number })[];
  change(to: View, isTyping?: boolean): void;
}

function labelCounts(selected: Props["selected"]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { verdict, kinds, count = 1 } of selected)
    for (const label of new Set([verdict, ...kinds])) counts.set(label, (counts.get(label) ?? 0) + count);
  return [...counts].sort(([first], [second]) => first.localeCompare(second, "en"));
}

export function Filters({ data, view, selected, change }: Props): JSX.Element {
  const { labels = [], id } = view;
  const facets = useMemo(() => {
    const all = [...data.transcripts, ...data.omitted];
    return FACETS.map((name) => ({ name, choices: [...new Set(all.flatMap((one) => one[name] ?? []))] }));
  }, [data]);
  const chip = (text: string, without: View): JSX.Element => (
    <button
      type="button"
      class="chip"
      aria-label={`Remove the filter ${text}`}
      onClick={() => change(without)}
    >
      {text} ×
    </button>
  );
  return (
    <div class="filters">
      <label class="search">
        Search
        <input
          type="search"
          dir="auto"
          value={view.search ?? ""}
          onInput={({ currentTarget }) => change({ search: currentTarget.value }, true)}
        />
      </label>
      {facets
        .filter(({ choices }) => choices.length > 1)
        .map(({ name, choices }) => (
          <label>
            {NAMES[name]}
            <select
              name={name}
              value={view[name] ?? ""}
              onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
            >
              <option value="">All</option>
              {choices.map((choice) => (
                <option value={choice}>{name === "language" ? data.languages[choice]?.name : choice}</option>
              ))}
            </select>
          </label>
        ))}
      <label>
        Label
        <select
          name="label"
          value=""
          onChange={({ currentTarget }) => change({ labels: [...labels, currentTarget.value] })}
        >
          <option value="">Add a label</option>
          {labelCounts(selected)
            .filter(([label]) => !labels.includes(label))
            .map(([label, count]) => (
              <option value={label}>
                {label} ({count.toLocaleString("en")})
              </option>
            ))}
        </select>
      </label>
      {labels.map((label) => chip(label, { labels: labels.filter((other) => other !== label) }))}
      {id && chip(id, { id: undefined })}
      {addressOf({ ...view, open: undefined, rows: undefined }) !== addressOf({}) && (
        <a href={addressOf({})}>Show all</a>
      )}
    </div>
  );
}
