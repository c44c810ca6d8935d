import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../filter.js";
import { addressOf, EXPLORER, viewAt } from "../../filter.js";

const EXPLORER_ADDRESS = new RegExp(`^#${EXPLORER}(?:\\?|$)`);

/** A click with a modifier asks for a new tab or window, which is the browser's to open. */
export function isPlainClick({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean {
  return !(ctrlKey || metaKey || shiftKey || altKey);
}

interface Step {
  /** The control that takes it. The steps that one control takes in a row are one step for Back. */
  control?: string;
  /** What to do once the view is drawn, and before it is painted. */
  onDrawn?(): void;
}

/** The view that the page's address holds, and the way to another. `arrive` shows the reader a view that a link led to. */
export function useNavigation(arrive: (view: View) => void): [View, (to: View, step?: Step) => void] {
  const [view, setView] = useState(() => viewAt(location.hash));
  const lastStep = useRef<Step>({});
  const showAddress = (step: Step): void => {
    lastStep.current = step;
    setView(viewAt(location.hash));
  };
  const go = (to: View, step: Step = {}): void => {
    const isSameStep = step.control !== undefined && step.control === lastStep.current.control;
    history[isSameStep ? "replaceState" : "pushState"]({}, "", addressOf(to));
    showAddress(step);
  };

  useLayoutEffect(() => {
    // These addresses name no element, so the browser does not scroll to them.
    const onDrawn = (): void => {
      if (EXPLORER_ADDRESS.test(location.hash)) arrive(viewAt(location.hash));
    };
    const followAddress = (): void => {
      // An entry with a state has been seen before, and Back restores its place.
      showAddress(history.state ? {} : { onDrawn });
      history.replaceState({}, "");
    };
    // A browser takes no step for a link to the address that it is at already.
    const followLink = (event: MouseEvent): void => {
      const link = event.composedPath().find((target) => (target as Element).localName === "a") as
        | Element
        | undefined;
      const address = link instanceof SVGAElement ? link.href.baseVal : link?.getAttribute("href");
      if (!address || !EXPLORER_ADDRESS.test(address) || event.defaultPrevented || !isPlainClick(event))
        return;
      event.preventDefault();
      go(viewAt(address), { onDrawn });
    };
    onDrawn();
    history.replaceState({}, "");
    addEventListener("popstate", followAddress);
    addEventListener("click", followLink);
    return () => {
      removeEventListener("popstate", followAddress);
      removeEventListener("click", followLink);
    };
  }, []);
  useLayoutEffect(() => lastStep.current.onDrawn?.(), [view]);
  return [view, go];
}
