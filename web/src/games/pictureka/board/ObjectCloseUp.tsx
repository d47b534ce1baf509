import appealStyles from "../mission/Appeal.module.css";
import { useTable } from "../table";
import type { Lie, Ring } from "../types";
import { ACROSS } from "./geometry";

const SURROUND = 1.25; // how much more than the ring is shown

/** One object, cut out of the board as it lies. */
export function ObjectCloseUp({ ring }: { ring: Ring }) {
  const { view, face } = useTable();
  const [column, row] = [Math.floor(ring.x), Math.floor(ring.y)];
  const lie = view.layout[row * ACROSS + column] as Lie;
  const half = ring.radius * SURROUND;
  const [x, y] = [ring.x - column, ring.y - row];
  const circle = (r: number) => `M${x - r} ${y}a${r} ${r} 0 1 0 0-.0001z`;
  return (
    <svg
      class={appealStyles.cutting}
      viewBox={`${x - half} ${y - half} ${2 * half} ${2 * half}`}
      aria-hidden="true"
    >
      <image
        href={face(lie.tile, lie.side)}
        width="1"
        height="1"
        transform={`rotate(${lie.turns * 90} .5 .5)`}
      />
      <path
        d={circle(2 * half) + circle(ring.radius)}
        fill-rule="evenodd"
        fill="var(--cream)"
        opacity=".8"
      />
    </svg>
  );
}
