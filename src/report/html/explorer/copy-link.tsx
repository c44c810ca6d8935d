import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A page that is served without HTTPS has no clipboard, so there the link is shown to be copied by hand. */
export function CopyLink({ address }: { address: string }): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const link = new URL(address, location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  };
  return (
    <>
      <button type="button" onClick={copy}>
        Copy link
      </button>
      <span role="status">
        {outcome === "copied" && "Copied."}
        {outcome === "refused" && "Copy it from here:"}
      </span>
      {outcome === "refused" && (
        <input
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
