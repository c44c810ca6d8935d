import type { JSX } from "preact";
import { itemAt } from "../../../collections.js";
import { addressOf, isSelected } from "../../filter.js";
import type { ExplorerData } from "./data.js";
import type { ItemNames } from "./item-names.js";
import { Excerpt } from "./marked.js";
import { askedIn } from "./passages.js";
import { VerdictTag } from "./verdict.js";

interface Props {
  place: number;
  data: ExplorerData;
  names: ItemNames;
}

/** All the phrasings of the open transcript's case that were put to its model in its language, whatever the filters. */
export function Phrasings({ place, data: { transcripts }, names }: Props): JSX.Element | null {
  const { language, model, set, condition, repeat, phrasingsLabel } = itemAt(transcripts, place);
  if (!phrasingsLabel) return null;
  const filter = { language, model, set, condition, labels: [phrasingsLabel] };
  const phrasings = [...transcripts.entries()]
    .filter(([, one]) => isSelected(one, filter) && one.repeat === repeat)
    .sort(([, first], [, second]) => first.id.localeCompare(second.id, "en", { numeric: true }));
  if (phrasings.length < 2) return null;
  const passed = phrasings.filter(([, { kinds }]) => kinds.includes("passed"));
  return (
    <div class="phrasings">
      <h3>
        Phrasings of this case{" "}
        <small>
          {passed.length} of {phrasings.length} passed
        </small>
      </h3>
      <ol>
        {phrasings.map(([other, entry]) => (
          <li>
            <a href={addressOf({ ...filter, open: names.nameAt(other) })} aria-current={other === place}>
              <VerdictTag entry={entry} />
              <span lang={language} dir="auto">
                <Excerpt text={askedIn(entry)} />
              </span>
              <span class="answered" lang={language} dir="auto">
                <Excerpt text={entry.response ?? ""} />
              </span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
