// A browser makes no click of a tap while another finger is down, as it often is on a shared tablet.
import { Taps } from "./taps";

const CONTROLS = "button, a[href], label";

const taps = new Taps<Element | null>();
let crowded = false;
let clicked = false;

function onTouch(
  type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
  work: (event: PointerEvent) => void,
): void {
  addEventListener(type, (event) => event.pointerType === "touch" && work(event), true);
}

onTouch("pointerdown", (event) => {
  crowded = !event.isPrimary;
  clicked = false;
  taps.down(event, (event.target as Element).closest(CONTROLS));
});
onTouch("pointermove", (event) => taps.move(event));
onTouch("pointercancel", (event) => taps.cancel(event));
onTouch("pointerup", (event) => {
  const control = taps.up(event);
  if (!crowded || !control?.isConnected || control.matches(":disabled")) return;
  clicked = true;
  const { clientX, clientY } = event;
  const click = { bubbles: true, cancelable: true, detail: 1, view: window, clientX, clientY };
  control.dispatchEvent(new MouseEvent("click", click));
});
// Lest some browser click as well.
addEventListener(
  "touchend",
  (event) => clicked && event.cancelable && event.preventDefault(),
  true,
);
