import type { JSX } from "preact";
import type { Entry } from "./data.js";

const SIGNS = { good: "✓ ", bad: "✗ ", unsure: "! " };

/** The sign says what the colour does, for paper and for readers who cannot tell the colours apart. */
export function VerdictTag({ entry }: { entry: Partial<Entry> }): JSX.Element {
  const { verdict, tone, isChosen } = entry;
  if (isChosen) return <span class="tag good">★ {verdict}</span>;
  return (
    <span class={`tag ${tone ?? ""}`}>
      {tone && SIGNS[tone]}
      {verdict}
    </span>
  );
}
