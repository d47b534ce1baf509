import { effect, untracked } from "@preact/signals";

const NEVER = 1e12; // ms

export type Transforms = { transform: string; scale?: string };

/**
 * Gives an element that follows a finger a layer of its own, until the returned function is called.
 * An animation that never starts tells Chromium to expect it anywhere, so that the page is not
 * sorted into layers again at every move.
 */
export function ownLayer(
  element: Element,
  transforms: Transforms = { transform: "none" },
): () => void {
  const waiting = element.animate([transforms, transforms], { duration: 1, delay: NEVER });
  return () => waiting.cancel();
}

/** A ref that keeps an element at transforms made from signals, with nothing rendered again. */
export const following = (transforms: () => Transforms) => (element: HTMLElement | null) => {
  if (!element) return;
  const land = ownLayer(element, untracked(transforms));
  const stop = effect(() => {
    Object.assign(element.style, transforms());
  });
  return () => {
    stop();
    land();
  };
};
