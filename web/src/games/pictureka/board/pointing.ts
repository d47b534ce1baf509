import { useRef, useState } from "preact/hooks";
import { ARROWS } from "../../../ui/a11y/roving";
import { clamp } from "../../../ui/clamp";
import { Taps } from "../../../ui/input/taps";
import { type Camera, ZOOM_STEP } from "./camera";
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

/** Turns taps into points on the board, and lets keys aim and tap too. */
export function usePointing(camera: Camera, tileKeys: boolean, onTap: OnTap) {
  const [taps] = useState(() => new Taps<Point>());
  const [aim, setAim] = useState<Point | null>(null);
  const movedAt = useRef(-Infinity);
  const tap = (point: Point, tip: number) =>
    isOnBoard(point) && onTap(point, tip / camera.transform.peek().k / TILE);

  const onPointerDown = (event: PointerEvent) => {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    taps.down(event, camera.transform.peek().invert([event.clientX - left, event.clientY - top]));
    setAim(null);
  };
  const onPointerMove = (event: PointerEvent) => taps.move(event);
  const onPointerCancel = (event: PointerEvent) => taps.cancel(event);
  const onPointerUp = (event: PointerEvent) => {
    const point = taps.up(event);
    if (point) tap(point, event.pointerType === "mouse" ? MOUSE_TIP : FINGERTIP);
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
    } else if (tileKeys && /^[1-9]$/.test(key)) {
      camera.show(Number(key) - 1, false);
      setAim(middleOf(Number(key) - 1));
    } else {
      return;
    }
    event.preventDefault();
  };
  return {
    aim,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onKeyDown },
  };
}
