import { effect } from "@preact/signals";

const NEVER = 1e12; // ms

/**
 * Gives an element that follows a finger a layer of its own, until the returned function is called.
 * An animation that never starts tells Chromium to expect it anywhere, so that the page is not
 * sorted into layers again at every move.
 */
export function glide(element: Element): () => void {
  const waiting = element.animate({ transform: ["none", "none"] }, { duration: 1, delay: NEVER });
  return () => waiting.cancel();
}

/** A ref that keeps an element at a transform made from signals, with nothing rendered again. */
export const following = (transform: () => string) => (element: HTMLElement | null) => {
  if (!element) return;
  const land = glide(element);
  const stop = effect(() => {
    element.style.transform = transform();
  });
  return () => {
    stop();
    land();
  };
};
