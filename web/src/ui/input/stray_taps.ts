// A tap is for what the player saw when they chose to make it. So a control ignores one if it has
// only just appeared, moved or changed, through news from the server or through a tap at that spot.

import { mayMove } from "../screen";

export const REACTION = 600; // ms; about the longest double tap, and time enough to hold back a finger
const LONGEST_WAIT = 2000; // ms; a tap that seems older was timed by another clock
const SAME_SPOT = 32; // px
const FRAMES = 50; // ms; news that comes closer together is seen as one change
const CONTROLS = "button, a, label, dialog";

interface Snapshot {
  time: number;
  /** What changed the screen, unless it was news. */
  click?: MouseEvent;
  scrolled?: boolean;
  controls: Map<Element, { says: string; box: DOMRect }>;
}

let recent: Snapshot[] = [];

const ageOf = ({ time }: Snapshot) => Math.abs(Date.now() - time);
const isKept = (snapshot: Snapshot) => ageOf(snapshot) < REACTION + LONGEST_WAIT;
const byKey = (click: MouseEvent) => click.detail === 0;
// A dialog is a control in that a tap beside it closes it.
const saying = (control: Element) =>
  control.matches("dialog") ? "" : control.getAttribute("aria-label") + control.innerHTML;

function takeSnapshot(click?: MouseEvent): void {
  const sheet = [...document.querySelectorAll("dialog[open]")].pop();
  const usable = [...document.querySelectorAll(CONTROLS)].filter(
    (control) =>
      (sheet?.contains(control) ?? true) &&
      !control.matches(":disabled, [aria-disabled=true], [inert] *"),
  );
  const controls = new Map(
    usable.map((control) => [
      control,
      { says: saying(control), box: control.getBoundingClientRect() },
    ]),
  );
  recent = [...recent.filter(isKept), { time: Date.now(), click, controls }];
}

/** To be called just before the screen changes by no doing of the player's. */
export function beforeNews(): void {
  if (!recent.some((each) => !each.click && ageOf(each) < FRAMES)) takeSnapshot();
}

function repeats(click: MouseEvent, earlier: MouseEvent): boolean {
  if (byKey(click) || byKey(earlier)) return byKey(click) && byKey(earlier);
  return Math.hypot(click.x - earlier.x, click.y - earlier.y) < SAME_SPOT;
}

function wasThere(control: Element, click: MouseEvent, snapshot: Snapshot): boolean {
  const before = snapshot.controls.get(control);
  if (before?.says !== saying(control)) return false;
  if (byKey(click) || snapshot.scrolled || control.matches("dialog")) return true;
  const [{ left, top, right, bottom }, now] = [before.box, control.getBoundingClientRect()];
  const covered = click.x >= left && click.x <= right && click.y >= top && click.y <= bottom;
  return covered || (now.left === left && now.top === top);
}

/** On a slow phone a tap waits while the next screen is drawn, but it was made before. */
function waitOf(click: MouseEvent): number {
  const wait = new Event("now").timeStamp - click.timeStamp;
  return wait > 0 && wait < LONGEST_WAIT ? wait : 0;
}

function judge(click: MouseEvent): void {
  if (!click.isTrusted && byKey(click)) return; // the page's own, as on a file field
  const control = click.target instanceof Element && click.target.closest(CONTROLS);
  const besideSheet = control === click.target;
  const within = REACTION + waitOf(click);
  const unseen =
    control &&
    (besideSheet || !control.matches("dialog")) &&
    recent
      .filter((each) => ageOf(each) < within && (!each.click || repeats(click, each.click)))
      .find((each) => !wasThere(control, click, each));
  if (!unseen) {
    takeSnapshot(click);
    return;
  }
  click.preventDefault();
  click.stopImmediatePropagation();
  // The second half of a double tap needs no answer, but this tap may have been meant.
  if (!unseen.click && mayMove()) {
    control.animate({ translate: ["0", "-4px", "4px", "0"] }, 200);
  }
}

// Moving the focus, selecting text and opening a list all come before the click is judged.
let pressed: EventTarget | null = null;
function judgePress(press: MouseEvent): void {
  if (press.detail <= 1) pressed = press.target;
  else if (press.target !== pressed) press.preventDefault();
}

addEventListener("click", judge, true);
addEventListener("mousedown", judgePress, true);
addEventListener(
  "keydown",
  ({ key }) => {
    // Whoever has moved the focus or typed since is not repeating a key.
    if (key !== "Enter" && key !== " ") recent = recent.filter((each) => !each.click);
  },
  true,
);
addEventListener(
  "scroll",
  () => {
    for (const each of recent) each.scrolled = true;
  },
  true,
);
