import { useCallback, useRef, useState } from "preact/hooks";
import { clamp } from "../../../ui/clamp";
import { ARROWS } from "../../../ui/roving";
import { type Camera, TAP_SLOP, ZOOM_STEP } from "./camera";
import { isOnBoard, middleOf, type Point, SIDE, TILE } from "./geometry";

const FINGERTIP = 18; // px on screen
const MOUSE_TIP = 5;
const LONGEST_STEP = TILE / 16; // unzoomed px
// On screen. Less than a fingertip is wide, so that nothing lies between two steps at any zoom.
const KEY_STEP = 24;
const STRIDE = 5; // steps, with Shift
const LOOK_AHEAD = 2; // steps
const CATCHING_UP = 500; // ms for which the camera may lag behind the keys

/** The point is in unzoomed px, and the reach in tile widths. */
export type OnTap = (point: Point, reach: number) => void;

/** Tells taps from drags and pinches, and lets keys aim and tap too. */
export function usePointing(camera: Camera, onTap: OnTap) {
  const press = useRef<{ id: number; from: Point; at: Point } | null>(null);
  const [aim, setAim] = useState<Point | null>(null);
  const movedAt = useRef(-Infinity);
  const tap = (point: Point, tip: number) =>
    isOnBoard(point) && onTap(point, tip / camera.transform.peek().k / TILE);

  const onPointerDown = (event: PointerEvent) => {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const at = camera.transform.peek().invert([event.clientX - left, event.clientY - top]);
    // A second finger makes it a pinch.
    const alone = event.isPrimary && event.button === 0;
    press.current = alone
      ? { id: event.pointerId, from: [event.clientX, event.clientY], at }
      : null;
    setAim(null);
    addEventListener("pointermove", onSlide);
  };
  // It listens no longer than it must, since a drag calls it for every frame.
  const onSlide = useCallback((event: PointerEvent) => {
    const [x, y] = press.current?.from ?? [0, 0];
    if (Math.hypot(event.clientX - x, event.clientY - y) > TAP_SLOP) press.current = null;
    if (!press.current) removeEventListener("pointermove", onSlide);
  }, []);
  const onPointerUp = (event: PointerEvent) => {
    onSlide(event);
    if (press.current?.id === event.pointerId) {
      tap(press.current.at, event.pointerType === "mouse" ? MOUSE_TIP : FINGERTIP);
    }
    press.current = null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, target, currentTarget, timeStamp } = event;
    if (target !== currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const [view, [width, height]] = [camera.transform.peek(), camera.size.peek()];
    const [across, down] = aim ? view.apply(aim) : [-1, -1];
    const inSight = across >= 0 && down >= 0 && across <= width && down <= height;
    // If something else has moved the camera, the cursor starts again from what is on screen.
    const held = inSight || timeStamp - movedAt.current < CATCHING_UP ? aim : null;
    const [x, y] = held ?? view.invert([width / 2, height / 2]);
    const arrow = ARROWS[key];
    if (arrow) {
      const step = Math.min(KEY_STEP / view.k, LONGEST_STEP);
      const after = (steps: number): Point => [
        clamp(x + arrow[0] * step * steps, 0, SIDE),
        clamp(y + arrow[1] * step * steps, 0, SIDE),
      ];
      const steps = event.shiftKey ? STRIDE : 1;
      setAim(after(steps));
      camera.keepInSight(after(steps + LOOK_AHEAD));
      movedAt.current = timeStamp;
    } else if (key === "Enter" || key === " ") {
      // A key held down would be a run of wrong taps.
      if (held && !event.repeat) tap(held, FINGERTIP);
      setAim([x, y]);
    } else if (["+", "=", "-"].includes(key)) {
      camera.zoomBy(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, [x, y]);
      setAim([x, y]);
    } else if (key === "0") {
      camera.show("whole", false);
    } else if (/^[1-9]$/.test(key)) {
      camera.show(Number(key) - 1, false);
      setAim(middleOf(Number(key) - 1));
    } else {
      return;
    }
    event.preventDefault();
  };
  return { aim, handlers: { onPointerDown, onPointerUp, onKeyDown } };
}
