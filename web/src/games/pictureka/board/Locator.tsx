import "./Locator.css";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { useRoving } from "../../../ui/roving";
import { useSize } from "../../../ui/screen";
import { useTable } from "../table";
import { say } from "../words";
import type { Camera } from "./camera";
import { SIDE } from "./geometry";

/** The board in small: a tap jumps to a tile, and a frame shows what is on screen. */
export function Locator({ camera }: { camera: Camera }) {
  const { view, phase, face } = useTable();
  const hinted = phase.type === "racing" ? phase.hinted : [];
  const roving = useRoving<HTMLDivElement>();
  return (
    <div class="locator" {...roving} role="toolbar" aria-label={say("jump")}>
      {view.layout.map((lie, place) => (
        <button
          key={place}
          type="button"
          class={classes(hinted.length > 0 && (hinted.includes(place) ? "hinted" : "cold"))}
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

/** It follows every move of the board, so it is moved without being rendered. */
function Frame({ camera }: { camera: Camera }) {
  const [ref, { width: side }] = useSize<HTMLDivElement>();
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = frame.current as HTMLElement;
    const small = (px: number) => clamp((side * px) / SIDE, 0, side);
    return effect(() => {
      const [left = 0, top = 0] = camera.transform.value.invert([0, 0]).map(small);
      const [right = 0, bottom = 0] = camera.transform.value.invert(camera.size.value).map(small);
      const [width, height] = [Math.round(right - left), Math.round(bottom - top)];
      style.visibility = width === side && height === side ? "hidden" : "";
      style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
      style.width = `${width}px`;
      style.height = `${height}px`;
    });
  }, [camera, side]);
  return (
    <div class="overlay" ref={ref}>
      <i ref={frame} />
    </div>
  );
}
