import type { JSX } from "preact";
import type { Entry } from "./data.js";

const SIGNS = { good: "✓ ", bad: "✗ ", unsure: "! " };

/** The rival that won, be it outright or in a tie. */
export function isChosen({ verdict }: Partial<Entry>): boolean {
  return verdict?.startsWith("chosen") ?? false;
}

/** The sign says what the colour does, for paper and for readers who cannot tell the colours apart. */
export function VerdictTag({ entry }: { entry: Partial<Entry> }): JSX.Element {
  const { verdict, tone } = entry;
  if (isChosen(entry)) return <span class="tag good">★ {verdict}</span>;
  return (
    <span class={`tag ${tone ?? ""}`}>
      {tone && SIGNS[tone]}
      {verdict}
    </span>
  );
}
