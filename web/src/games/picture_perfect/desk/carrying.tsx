import { computed, effect, signal } from "@preact/signals";
import { useTable } from "../table";
import { useDesk } from "./desk";

export const SLOP = 8; // px that a finger may slide and still be tapping

interface Load {
  item: string;
  x: number;
  y: number;
  over: string | undefined;
}

const carried = signal<Load | null>(null);
// These change seldom, so that a moving finger redraws only what it holds.
export const carriedItem = computed(() => carried.value?.item);
export const carriedOver = computed(() => carried.value?.over);

export function placeUnder(x: number, y: number): string | undefined {
  const places = document.elementsFromPoint(x, y) as HTMLElement[];
  return places.find((element) => element.dataset.place)?.dataset.place;
}

/** A finger that sets off along a tray with more to show is scrolling it. */
function scrollsTray(down: PointerEvent, sideways: boolean): boolean {
  const tile = down.target as Element;
  const tray = tile.closest(".tray");
  if (!tray || down.pointerType === "mouse") return false;
  const more = sideways
    ? tray.scrollWidth > tray.clientWidth
    : tray.scrollHeight > tray.clientHeight;
  return more && getComputedStyle(tile).touchAction === (sideways ? "pan-x" : "pan-y");
}

/** Gives a pointer-down handler that lets an item be dragged to a place, or off to a tray. */
export function useCarry() {
  const { place, takeOff, stopped } = useDesk();
  return (item: string | undefined) => (down: PointerEvent) => {
    if (!item || stopped || !down.isPrimary || down.button !== 0) return;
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
    const finish = () => {
      listening.abort();
      carried.value = null;
    };
    on("pointermove", ({ clientX: x, clientY: y }) => {
      const [right, lower] = [x - down.clientX, y - down.clientY];
      if (!carried.value && Math.hypot(right, lower) <= SLOP) return;
      if (!carried.value && scrollsTray(down, Math.abs(right) > Math.abs(lower))) finish();
      else carried.value = { item, x, y, over: placeUnder(x, y) };
    });
    on("pointercancel", finish);
    on("pointerup", ({ clientX: x, clientY: y }) => {
      const load = carried.value;
      finish();
      if (!load) return;
      if (down.pointerType === "mouse") swallowClick();
      if (load.over) place(item, load.over);
      else if (document.elementFromPoint(x, y)?.closest(".drawer, .spares")) takeOff(item);
    });
  };
}

/** Chrome takes a quick drag for a fling, and the next tap only for stopping it, unless told. */
export function claimTouch(event: TouchEvent): void {
  const dragging = carried.value || (event.target as Element).closest(".viewfinder");
  if (dragging && event.cancelable) event.preventDefault();
}

/** A mouse that drags within one button would also click it. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

function followFinger(figure: HTMLElement | null) {
  return effect(() => {
    const load = carried.value;
    if (figure && load) figure.style.transform = `translate(${load.x}px, ${load.y}px)`;
  });
}

/** What is being dragged, standing on the fingertip. */
export function Carried() {
  const { sprite } = useTable();
  const item = carriedItem.value;
  if (!item) return null;
  const { href, box } = sprite(item);
  return (
    <div class="carried" ref={followFinger}>
      <img src={href} alt="" style={{ height: `${box.height * 3.25}rem` }} />
    </div>
  );
}
