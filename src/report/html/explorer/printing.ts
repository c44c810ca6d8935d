import { useLayoutEffect, useState } from "preact/hooks";

export function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useLayoutEffect(() => {
    const note = ({ type }: Event): void => setIsPrinting(type === "beforeprint");
    addEventListener("beforeprint", note);
    addEventListener("afterprint", note);
    return () => {
      removeEventListener("beforeprint", note);
      removeEventListener("afterprint", note);
    };
  }, []);
  return isPrinting;
}
