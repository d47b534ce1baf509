import { signal } from "@preact/signals";

/** Tall is a phone or tablet upright, flat a phone on its side, wide a laptop or television. */
export type Shape = "tall" | "flat" | "wide";

const SHORTEST_WIDE = 600; // px of height
const NARROWEST_WIDE = 980;
const LARGEST_PHONE = 600; // px across its shorter side

function measure(): Shape {
  if (innerWidth < innerHeight * 1.2) return "tall";
  return innerHeight < SHORTEST_WIDE || innerWidth < NARROWEST_WIDE ? "flat" : "wide";
}

export const shape = signal(measure());
addEventListener("resize", () => {
  shape.value = measure();
});

export const isPhone = (): boolean => Math.min(screen.width, screen.height) < LARGEST_PHONE;

export const mayMove = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;
