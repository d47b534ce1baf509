import { useLayoutEffect, useRef } from "preact/hooks";

export type Way = [right: number, down: number];

export const ARROWS: Record<string, Way> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Step = (buttons: HTMLElement[], from: HTMLElement, way: Way) => HTMLElement | undefined;

/** Left and right go through them all in order; up and down go to the nearest in another row. */
const asLaidOut: Step = (buttons, from, [right, down]) => {
  const here = from.getBoundingClientRect();
  const inOtherRows = buttons
    .map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ box }) => (box.y - here.y) * down > here.height / 2)
    .map(({ button, box }) => ({ button, far: Math.hypot(box.x - here.x, box.y - here.y) }))
    .sort((a, b) => a.far - b.far);
  return inOtherRows[0]?.button ?? buttons[buttons.indexOf(from) + right + down];
};

function nextWithInitial(buttons: HTMLElement[], from: HTMLElement, letter: string) {
  const after = buttons.indexOf(from) + 1;
  return [...buttons.slice(after), ...buttons.slice(0, after)].find((button) =>
    (button.ariaLabel ?? button.textContent)?.toLowerCase().startsWith(letter.toLowerCase()),
  );
}

/**
 * Attributes that make an element's buttons one tab stop, with keys to move among them. It should
 * have the role of a toolbar, to which screen readers hand the arrow keys over.
 */
export function useRoving<E extends HTMLElement>(step: Step = asLaidOut) {
  const ref = useRef<E>(null);
  const latest = useRef<EventTarget | null>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  const mark = () => {
    const all = buttons();
    const stop = all.find((each) => each === latest.current) ?? all[0];
    for (const each of all) each.tabIndex = each === stop ? 0 : -1;
  };
  useLayoutEffect(mark);
  return {
    ref,
    onFocusIn: (event: FocusEvent) => {
      latest.current = event.target;
      mark();
    },
    onKeyDown: (event: KeyboardEvent) => {
      const { key, altKey, ctrlKey, metaKey } = event;
      if (altKey || ctrlKey || metaKey || event.defaultPrevented) return;
      const [all, from, way] = [buttons(), event.target as HTMLElement, ARROWS[key]];
      if (way) step(all, from, way)?.focus();
      else if (key === "Home" || key === "End") all.at(key === "Home" ? 0 : -1)?.focus();
      else if (/^\p{L}$/u.test(key)) nextWithInitial(all, from, key)?.focus();
      else return;
      event.preventDefault();
    },
  };
}
