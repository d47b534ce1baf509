import { mayMove } from "./screen";

const FLIGHT = 800; // ms

/** Sends a copy of one element through the air to another, shrinking or growing to its size. */
export function fly(traveller: Element | null, destination: Element | null, delay = 0): void {
  if (!traveller || !destination || !mayMove()) return;
  const [from, to] = [traveller.getBoundingClientRect(), destination.getBoundingClientRect()];
  const copy = traveller.cloneNode(true) as HTMLElement;
  copy.inert = true;
  const width = (traveller as HTMLElement).offsetWidth;
  copy.style.cssText += `;position:fixed;z-index:40;pointer-events:none;animation:none;opacity:0;
    left:${from.left}px;top:${from.top}px;width:${width}px`;
  document.body.append(copy);
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  const scale = Math.min(to.height / from.height, 1);
  const frames = [
    { opacity: 1, translate: "0 0", scale: 1 },
    { opacity: 1, offset: 0.85 },
    { opacity: 0, translate: `${x}px ${y}px`, scale, rotate: "12deg" },
  ];
  const flight = copy.animate(frames, { duration: FLIGHT, delay, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => copy.remove();
}
