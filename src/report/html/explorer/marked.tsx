import type { JSX } from "preact";
import { itemAt, unique } from "../../../collections.js";
import type { Span } from "../../transcript.js";

/** In UTF-16 units. The lead is short enough for a phone to show the mark after it. */
const LEAD = 24;
const EXCERPT = 240;

interface Props {
  text: string;
  /** What a search found. */
  found?: readonly Span[];
  faulty?: readonly Span[];
}

/** A text with its spans marked. Each piece stays a text node, so nothing in it is read as markup. */
export function Marked({ text, found = [], faulty = [] }: Props): JSX.Element {
  const classes: string[] = [];
  for (const [name, spans] of Object.entries({ faulty, found }))
    for (const [start, end] of spans)
      for (let at = Math.max(0, start); at < Math.min(end, text.length); at++) classes[at] = name;
  const edges = unique([0, ...[...found, ...faulty].flat()])
    .filter((at) => at === 0 || (at > 0 && at < text.length && classes[at] !== classes[at - 1]))
    .sort((first, second) => first - second);
  return (
    <>
      {edges.map((start, index) => {
        const piece = text.slice(start, edges[index + 1]);
        return classes[start] ? <mark class={classes[start]}>{piece}</mark> : piece;
      })}
    </>
  );
}

/** Moves a cut back to where it parts no surrogate pair, and no letter from its marks. */
function cutAt(text: string, at: number): number {
  let cut = Math.max(0, at);
  while (cut > 0 && /[\p{M}\udc00-\udfff]/u.test(text.charAt(cut))) cut--;
  return cut;
}

function excerptStart(text: string, marked: number): number {
  if (marked <= LEAD) return 0;
  const space = text.slice(marked - LEAD, marked).search(/\s/);
  return cutAt(text, marked - LEAD + space + 1);
}

/** The part of a text around its first match or else its first fault, or else its opening. */
export function Excerpt({ text, found = [], faulty = [] }: Props): JSX.Element {
  const [marked] = itemAt([...found, ...faulty, [0, 0] as Span], 0);
  const start = excerptStart(text, marked);
  const end = cutAt(text, start + EXCERPT);
  const shifted = (spans: readonly Span[]): Span[] => spans.map(([from, to]) => [from - start, to - start]);
  return (
    <>
      {start > 0 && "…"}
      <Marked text={text.slice(start, end)} found={shifted(found)} faulty={shifted(faulty)} />
      {end < text.length && "…"}
    </>
  );
}
