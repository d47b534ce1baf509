import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { largeText } from "./a11y/text_size";

/** Tall is a phone or tablet upright, flat a phone on its side, wide a laptop or television. */
export type Shape = "tall" | "flat" | "wide";

const SHORTEST_WIDE = 600; // px of height
const NARROWEST_WIDE = 980;
const LARGEST_PHONE = 600; // px across its shorter side

function measure(): Shape {
  if (innerWidth < innerHeight * 1.2) return "tall";
  return innerHeight < SHORTEST_WIDE || innerWidth < NARROWEST_WIDE ? "flat" : "wide";
}

const measured = signal(measure());
addEventListener("resize", () => {
  measured.value = measure();
});

/** Large text starts from the upright layout, whatever the screen. */
export const shape = computed<Shape>(() => (largeText.value ? "tall" : measured.value));

export const isPhone = (): boolean => Math.min(screen.width, screen.height) < LARGEST_PHONE;

export const mayMove = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** An element's width and height in px, kept up to date. */
export function useSize<E extends Element>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current as E;
    const read = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const watcher = new ResizeObserver(read);
    watcher.observe(element);
    read();
    return () => watcher.disconnect();
  }, []);
  return [ref, size] as const;
}
