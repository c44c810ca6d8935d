import type { JSX } from "preact";
import { itemAt } from "../../../collections.js";
import { PLAIN } from "../../filter.js";
import type { Entry, ExplorerData } from "./data.js";
import { twinOf } from "./data.js";
import { Excerpt } from "./marked.js";
import type { Word } from "./matching.js";
import { matchesIn } from "./matching.js";
import { isPlainClick } from "./navigation.js";
import type { Passage } from "./passages.js";
import { askedIn } from "./passages.js";
import type { Hit } from "./search.js";
import { VerdictTag } from "./verdict.js";

/** What a row shows beside its prompt when nothing is searched for: the reply, or a translation's source. */
function usualPassage(entry: Entry, data: ExplorerData): Passage | undefined {
  const { response, faulty, fields } = entry;
  if (!fields) return response ? { name: "reply", text: response, faulty } : undefined;
  const source = twinOf(entry, data);
  return source && { name: "source", text: askedIn(source), language: source.language };
}

interface Props {
  hit: Hit;
  data: ExplorerData;
  words: readonly Word[];
  isOpen: boolean;
  href: string;
  toggle(): void;
}

export function Row({ hit, data, words, isOpen, href, toggle }: Props): JSX.Element {
  const entry = itemAt(data.transcripts, hit.place);
  const { id, language, model, set, condition, repeat } = entry;
  const asked = askedIn(entry);
  const isFoundInAsked = hit.passage?.text === asked && hit.passage.name !== "reply";
  const beside = hit.passage && !isFoundInAsked ? hit.passage : usualPassage(entry, data);
  const about = [
    data.languages[language]?.name,
    model,
    set,
    condition !== PLAIN && condition,
    id,
    repeat && `repeat ${repeat + 1}`,
  ];
  const onClick = (event: MouseEvent): void => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    toggle();
  };
  return (
    <a class="row" href={href} aria-expanded={isOpen} data-place={hit.place} onClick={onClick}>
      <VerdictTag entry={entry} />
      {asked && (
        <span class="preview" lang={language} dir="auto">
          <Excerpt text={asked} found={isFoundInAsked ? matchesIn(asked, words) : []} />
        </span>
      )}
      {beside && (
        <span class="beside">
          <small>{beside.name}</small>
          <span lang={beside.language ?? language} dir="auto">
            <Excerpt {...beside} found={beside === hit.passage ? matchesIn(beside.text, words) : []} />
          </span>
        </span>
      )}
      <span class="about">{about.filter(Boolean).join(" · ")}</span>
    </a>
  );
}
