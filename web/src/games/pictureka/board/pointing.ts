import { useRef, useState } from "preact/hooks";
import { clamp } from "../../../ui/clamp";
import { type Camera, TAP_SLOP, ZOOM_STEP } from "./camera";
import { isOnBoard, type Point, SIDE, TILE } from "./geometry";

const FINGERTIP = 18; // px on screen
const MOUSE_TIP = 5;
const KEY_STEP = TILE / 16;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The point is in unzoomed px, and the reach in tile widths. */
export type OnTap = (point: Point, reach: number) => void;

/** Tells taps from drags and pinches, and lets keys aim and tap too. */
export function usePointing(camera: Camera, onTap: OnTap) {
  const press = useRef<{ id: number; from: Point; at: Point } | null>(null);
  const [aim, setAim] = useState<Point | null>(null);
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
  };
  const onPointerMove = (event: PointerEvent) => {
    const [x, y] = press.current?.from ?? [0, 0];
    if (Math.hypot(event.clientX - x, event.clientY - y) > TAP_SLOP) press.current = null;
  };
  const onPointerUp = (event: PointerEvent) => {
    onPointerMove(event);
    if (press.current?.id === event.pointerId) {
      tap(press.current.at, event.pointerType === "mouse" ? MOUSE_TIP : FINGERTIP);
    }
    press.current = null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey) return;
    const [width, height] = camera.size.peek();
    const [x, y] = aim ?? camera.transform.peek().invert([width / 2, height / 2]);
    const arrow = ARROWS[event.key];
    if (arrow) {
      const step = KEY_STEP * (event.shiftKey ? 5 : 1);
      const next: Point = [
        clamp(x + arrow[0] * step, 0, SIDE),
        clamp(y + arrow[1] * step, 0, SIDE),
      ];
      setAim(next);
      camera.keepInSight(next);
    } else if (event.key === "Enter" || event.key === " ") {
      if (aim) tap(aim, FINGERTIP);
      setAim([x, y]);
    } else if (["+", "=", "-"].includes(event.key)) {
      camera.zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, [x, y]);
    } else {
      return;
    }
    event.preventDefault();
  };
  return { aim, handlers: { onPointerDown, onPointerMove, onPointerUp, onKeyDown } };
}
