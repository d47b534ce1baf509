import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRoving } from "../../../ui/a11y/roving";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { ownLayer } from "../../../ui/layers";
import { useSize } from "../../../ui/screen";
import { useTable } from "../table";
import { say } from "../words";
import type { Camera } from "./camera";
import { SIDE } from "./geometry";
import styles from "./Locator.module.css";

/** The board in small: a tap jumps to a tile, and a frame shows what is on screen. */
export function Locator({ camera }: { camera: Camera }) {
  const { view, phase, face } = useTable();
  const hinted = phase.type === "racing" ? phase.hinted : [];
  const roving = useRoving<HTMLDivElement>();
  return (
    <div class={styles.locator} {...roving} role="toolbar" aria-label={say("jump")}>
      {view.layout.map((lie, place) => (
        <button
          key={place}
          type="button"
          class={classes(
            hinted.length > 0 && (hinted.includes(place) ? styles.hinted : styles.cold),
          )}
          aria-label={say("jump_to", { number: place + 1 })}
          onClick={() => camera.show(place)}
        >
          <img src={face(lie.tile, lie.side)} style={{ rotate: `${lie.turns * 90}deg` }} alt="" />
        </button>
      ))}
      <Frame camera={camera} />
    </div>
  );
}

const MOST_STRETCH = 1.5;

/** It follows every move of the board, so it is moved without being rendered. */
function Frame({ camera }: { camera: Camera }) {
  const [ref, { width: side }] = useSize<HTMLDivElement>();
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = frame.current as HTMLElement;
    const small = (px: number) => Math.round(clamp((side * px) / SIDE, 0, side));
    const drawn = { width: 0, height: 0, whole: false };
    return effect(() => {
      const [view, size] = [camera.transform.value, camera.size.value];
      const left = small(view.invertX(0));
      const top = small(view.invertY(0));
      const width = small(view.invertX(size[0])) - left;
      const height = small(view.invertY(size[1])) - top;
      const whole = width === side && height === side;
      // Stretching it is cheap, and drawing it again is not.
      const most = camera.moving.value ? MOST_STRETCH : 1;
      const fits = (now: number, then: number) => now <= then * most && then <= now * most;
      if (whole !== drawn.whole || !fits(width, drawn.width) || !fits(height, drawn.height)) {
        Object.assign(drawn, { width, height, whole });
        style.width = `${width}px`;
        style.height = `${height}px`;
        style.visibility = whole ? "hidden" : "";
      }
      style.transform = `matrix(${width / drawn.width}, 0, 0, ${height / drawn.height}, ${left}, ${top})`;
    });
  }, [camera, side]);
  useLayoutEffect(() => ownLayer(frame.current as HTMLElement), []);
  return (
    <div class="overlay" ref={ref}>
      <i ref={frame} />
    </div>
  );
}
