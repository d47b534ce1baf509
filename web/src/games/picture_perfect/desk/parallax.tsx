import { effect } from "@preact/signals";
import { useCallback } from "preact/hooks";
import { lensOf, project } from "../scene/lens";
import { type Plane, usePlanes, viewBoxOf } from "../scene/Scene";
import { useTable } from "../table";
import type { Camera } from "../types";
import { useDesk } from "./desk";

/**
 * A ref for something drawn from where the camera rests, which keeps it right while a finger has
 * the camera. A transform does this exactly, so nothing is drawn again. `px` is to a space.
 */
export function useParallax(plane: { depth: number } | { level: number }, px: number) {
  const { stage } = useTable();
  const { camera, swung } = useDesk();
  const transformFor = (to: Camera) => {
    if ("level" in plane) {
      const [above, { bottom, height }] = [camera.y - plane.level, stage.frame];
      const [lean, stretch] = [(camera.x - to.x) / above, (to.y - plane.level) / above];
      const hinge = (bottom + height - plane.level) * px; // the line that stays still
      return `matrix(1, 0, ${lean}, ${stretch}, ${-lean * hinge}, ${(1 - stretch) * hinge})`;
    }
    const foot = (from: Camera) => project(lensOf(stage, from), 0, 0, plane.depth);
    const [was, now] = [foot(camera), foot(to)];
    // By whole pixels, or it would blur.
    const move = (spaces: number) => Math.round(spaces * px * devicePixelRatio) / devicePixelRatio;
    return `translate(${move(now.x - was.x)}px, ${move(now.y - was.y)}px)`;
  };
  return useCallback(
    (element: HTMLElement | null) =>
      effect(() => {
        if (element) element.style.transform = transformFor(swung.value ?? camera);
      }),
    [camera, px, "level" in plane ? `level ${plane.level}` : plane.depth],
  );
}

/** What the photo will hold, as a stack of sheets that slide over one another. */
export function Diorama({ px }: { px: number }) {
  const { stage } = useTable();
  const { mat, camera } = useDesk();
  const planes = usePlanes({ mat, lens: lensOf(stage, camera) });
  return (
    <div class="framed diorama" aria-hidden="true">
      {planes.map((plane) => (
        <Sheet
          key={"level" in plane ? `level ${plane.level}` : plane.depth}
          plane={plane}
          px={px}
        />
      ))}
    </div>
  );
}

function Sheet({ plane, px }: { plane: Plane; px: number }) {
  return (
    <div ref={useParallax(plane, px)}>
      <svg viewBox={viewBoxOf(useTable().stage.frame)} aria-hidden="true">
        {plane.parts}
      </svg>
    </div>
  );
}
