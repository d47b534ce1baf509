import "./Locator.css";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { useRoving } from "../../../ui/roving";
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

function Frame({ camera }: { camera: Camera }) {
  const share = (px: number) => clamp((100 * px) / SIDE, 0, 100);
  const [left = 0, top = 0] = camera.transform.value.invert([0, 0]).map(share);
  const [right = 0, bottom = 0] = camera.transform.value.invert(camera.size.value).map(share);
  if (right - left === 100 && bottom - top === 100) return null;
  return <i style={{ inset: `${top}% ${100 - right}% ${100 - bottom}% ${left}%` }} />;
}
