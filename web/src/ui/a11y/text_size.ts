// Words grow, and the pictures, gaps and targets round them do not. Our own setting, the browser's
// font size and a phone's page zoom all come down to one number, `--words`: rem to a line of text.
import { signal } from "@preact/signals";
import { recall, remember } from "../storage";

export const TEXT_SIZES = [1, 1.5, 2];

const USUAL_FONT = 16; // px
const PHONE = 390; // px across
// A window smaller than these, in px, is a zoomed one.
const SMALLEST = { upright: 320, onItsSide: { width: 540, height: 260 } };
// A window as large as this, in the browser's own rem, has room for everything to grow.
const ROOMY = { width: 64, height: 42 };

export const textSize = signal(TEXT_SIZES.find((size) => `${size}` === recall("text-size")) ?? 1);
/** Whether screens are laid out to scroll, with room for words of any length. */
export const largeText = signal(false);

export function setTextSize(size: number): void {
  textSize.value = size;
  remember("text-size", `${size}`);
  fit();
}

function browsersFont(): number {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.font = "medium serif";
  const size = Number.parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size;
}

function fit(): void {
  const font = browsersFont();
  const { upright, onItsSide } = SMALLEST;
  const zoomed =
    innerWidth < upright || (innerWidth < onItsSide.width && innerHeight < onItsSide.height);
  const roomy = innerWidth >= ROOMY.width * font && innerHeight >= ROOMY.height * font;
  let rem = roomy ? font : Math.min(font, USUAL_FONT);
  if (zoomed) rem = (USUAL_FONT * Math.min(innerWidth, innerHeight)) / PHONE || rem;
  const words = (textSize.peek() * font) / rem;
  const { style, classList } = document.documentElement;
  style.setProperty("--least-rem", `${rem}px`);
  style.setProperty("--words", `${words}`);
  largeText.value = classList.toggle("large-text", words > 1);
}

fit();
addEventListener("resize", fit);
