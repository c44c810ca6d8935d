import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { unique } from "../../../collections.js";
import type { View } from "../../filter.js";
import { addressOf, FACETS, isSelected } from "../../filter.js";
import type { ExplorerData } from "./data.js";

const NAMES = { language: "Language", model: "Model", set: "Set", condition: "Condition" };
const BY_NAME = new Intl.Collator("en", { numeric: true });

interface Props {
  data: ExplorerData;
  view: View;
  change(to: View, control?: string): void;
}

/** How many transcripts have each label, among those that a view's facets and labels select. */
function labelCounts({ transcripts, omitted }: ExplorerData, view: View): Map<string, number> {
  const counts = new Map<string, number>();
  for (const one of [...transcripts, ...omitted].filter((one) => isSelected(one, view)))
    for (const label of new Set([one.verdict, ...one.kinds]))
      counts.set(label, (counts.get(label) ?? 0) + ("count" in one ? one.count : 1));
  return counts;
}

/** Each label of the filter has a menu of its own, so an arrow key changes that label and adds no other. */
function LabelMenu({ data, view, change, index }: Props & { index: number }): JSX.Element | null {
  const { labels = [] } = view;
  const chosen = labels[index];
  const others = labels.toSpliced(index, 1);
  const among = { ...view, labels: others, search: undefined, open: undefined, rows: undefined };
  const counts = useMemo(() => labelCounts(data, among), [data, addressOf(among)]);
  const choices = unique([...counts.keys(), ...(chosen ? [chosen] : [])])
    .filter((label) => !others.includes(label))
    .sort(BY_NAME.compare);
  if (choices.length === 0 && index > 0) return null;
  const choose = (label: string): void =>
    change({ labels: label ? labels.toSpliced(index, 1, label) : others }, `label ${index}`);
  return (
    <label>
      {index === 0 ? "Label" : "And label"}
      <select name="label" value={chosen ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="">Any</option>
        {choices.map((label) => (
          <option value={label}>
            {label === chosen ? label : `${label} (${counts.get(label)?.toLocaleString("en")})`}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Filters(props: Props): JSX.Element {
  const { data, view, change } = props;
  const { labels = [], id } = view;
  const facets = useMemo(() => {
    const all = [...data.transcripts, ...data.omitted];
    return FACETS.map((name) => ({ name, choices: unique(all.flatMap((one) => one[name] ?? [])) }));
  }, [data]);
  return (
    <div class="filters">
      <label class="search">
        Search
        <input
          type="search"
          dir="auto"
          value={view.search ?? ""}
          onInput={({ currentTarget }) => change({ search: currentTarget.value }, "search")}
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
              onChange={({ currentTarget }) => change({ [name]: currentTarget.value }, name)}
            >
              <option value="">All</option>
              {choices.map((choice) => (
                <option value={choice}>{name === "language" ? data.languages[choice]?.name : choice}</option>
              ))}
            </select>
          </label>
        ))}
      {[...labels, ""].map((_, index) => (
        <LabelMenu key={index} index={index} {...props} />
      ))}
      {id && (
        <button
          type="button"
          class="chip"
          aria-label={`Remove the filter ${id}`}
          onClick={() => change({ id: undefined })}
        >
          {id} ×
        </button>
      )}
      {addressOf({ ...view, open: undefined, rows: undefined }) !== addressOf({}) && (
        <a href={addressOf({})}>Show all</a>
      )}
    </div>
  );
}
