import { computed, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { following } from "../../../ui/layers";
import shootPlanStyles from "../camera/ShootPlan.module.css";
import viewfinderStyles from "../camera/Viewfinder.module.css";
import { isDecoration } from "../names";
import { useTable } from "../table";
import arrangingStyles from "./Arranging.module.css";
import { useDesk } from "./desk";
import matViewStyles from "./MatView.module.css";
import trayStyles from "./Tray.module.css";

export const SLOP = 8; // px that a finger may slide and still be tapping

const TRAYS = `.${arrangingStyles.drawer}, .${shootPlanStyles.spares}, .${trayStyles.tray}`;
const WOBBLE = 24; // px: a finger that lets go so near where it began meant no drag

interface Load {
  pointer: number;
  item: string;
  x: number;
  y: number;
  over: DOMRect | undefined;
}

const carried = signal<Load | null>(null);
// These change seldom, so that a moving finger redraws only what it holds.
export const carriedItem = computed(() => carried.value?.item);
const carriedOver = computed(() => carried.value?.over);

/** What kind of thing is being dragged or has been lifted, for a style sheet to show where it fits. */
export function useInHand() {
  const { lifted } = useDesk();
  return useMemo(
    () =>
      computed(() => {
        const item = carriedItem.value ?? lifted;
        return item ? (isDecoration(item) ? "decoration" : "figure") : undefined;
      }),
    [lifted],
  );
}

const buttonUnder = (x: number, y: number) =>
  (document.elementsFromPoint(x, y) as HTMLElement[]).find((element) => element.dataset.place);

export const placeUnder = (x: number, y: number) => buttonUnder(x, y)?.dataset.place;

/** Gives the box of the place under a point. Asking the page is slow, so it asks only at an edge. */
function survey() {
  const boxes = new Map(
    [...document.querySelectorAll(`.${matViewStyles.place}`)].map((each) => [
      each,
      each.getBoundingClientRect(),
    ]),
  );
  const edges: DOMRect[] = [...boxes.values()].map((box) => box.toJSON());
  const known = new Map<string, DOMRect | undefined>();
  return (x: number, y: number) => {
    let within = "";
    for (const { left, right, top, bottom } of edges)
      if (x >= left && x < right && y >= top && y < bottom) within += ` ${left},${top}`;
    if (within && !known.has(within)) known.set(within, boxes.get(buttonUnder(x, y) as Element));
    return known.get(within);
  };
}

/** A finger that sets off along a tray with more to show is scrolling it. */
function scrollsTray(down: PointerEvent, sideways: boolean): boolean {
  const tile = down.target as Element;
  const tray = tile.closest(`.${trayStyles.tray}`);
  if (!tray || down.pointerType === "mouse") return false;
  const more = sideways
    ? tray.scrollWidth > tray.clientWidth
    : tray.scrollHeight > tray.clientHeight;
  return more && getComputedStyle(tile).touchAction === (sideways ? "pan-x" : "pan-y");
}

/** Gives a pointer-down handler that lets an item be dragged to a place, or off to a tray. */
export function useCarry() {
  const { place, takeOff, lift, stopped } = useDesk();
  return (item: string | undefined) => (down: PointerEvent) => {
    if (!item || stopped || down.button !== 0) return;
    const fromTray = (down.target as Element).closest(TRAYS);
    const listening = new AbortController();
    const on = (
      type: "pointermove" | "pointerup" | "pointercancel",
      work: (event: PointerEvent) => void,
    ) =>
      addEventListener(
        type,
        (event) => event.pointerId === down.pointerId && work(event),
        listening,
      );
    const mine = () => carried.value?.pointer === down.pointerId;
    const finish = () => {
      listening.abort();
      if (mine()) carried.value = null;
    };
    let boxUnder = survey();
    const moved = () => {
      boxUnder = survey();
    };
    addEventListener("scroll", moved, { capture: true, signal: listening.signal });
    on("pointermove", ({ clientX: x, clientY: y }) => {
      const [right, lower] = [x - down.clientX, y - down.clientY];
      if (carried.value ? !mine() : Math.hypot(right, lower) <= SLOP) return;
      if (!carried.value && scrollsTray(down, Math.abs(right) > Math.abs(lower))) finish();
      else carried.value = { pointer: down.pointerId, item, x, y, over: boxUnder(x, y) };
    });
    on("pointercancel", finish);
    on("pointerup", ({ clientX: x, clientY: y }) => {
      const dragged = mine();
      finish();
      if (!dragged) return;
      if (down.pointerType === "mouse") swallowClick();
      const wobbled =
        down.pointerType !== "mouse" && Math.hypot(x - down.clientX, y - down.clientY) < WOBBLE;
      const where = placeUnder(x, y);
      if (wobbled) lift(item);
      else if (where) place(item, where);
      else if (!fromTray && document.elementFromPoint(x, y)?.closest(TRAYS)) takeOff(item);
    });
  };
}

/** Chrome takes a quick drag for a fling, and the next tap only for stopping it, unless told. */
export function claimTouch(event: TouchEvent): void {
  const dragging =
    carried.value || (event.target as Element).closest(`.${viewfinderStyles.viewfinder}`);
  if (dragging && event.cancelable) event.preventDefault();
}

/** A mouse that drags within one button would also click it. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

const followFinger = following(() => {
  const load = carried.value;
  return { transform: load ? `translate(${load.x}px, ${load.y}px)` : "none" };
});

const LIGHT = 50; // px across, until it is stretched over a place
const lightPlace = following(() => {
  const { x, y, width, height } = carriedOver.value ?? new DOMRect(-LIGHT, -LIGHT, LIGHT, LIGHT);
  return { transform: `translate(${x}px, ${y}px) scale(${width / LIGHT}, ${height / LIGHT})` };
});

/** What is being dragged, standing on the fingertip. */
export function Carried() {
  const { sprite } = useTable();
  const item = carriedItem.value;
  if (!item) return null;
  const { href, box } = sprite(item);
  return (
    <>
      <i class={matViewStyles.underHand} ref={lightPlace} style={{ width: `${LIGHT}px` }} />
      <div class={matViewStyles.carried} ref={followFinger}>
        <img src={href} alt="" style={{ height: `${box.height * 3.25}rem` }} />
      </div>
    </>
  );
}
