import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { following, type Transforms } from "../../../ui/layers";
import { useDesk } from "../desk/desk";
import { lensOf, project } from "../scene/lens";
import { usePlanes, viewBoxOf } from "../scene/Scene";
import sceneStyles from "../scene/Scene.module.css";
import { useTable } from "../table";
import type { Camera } from "../types";
import viewfinderStyles from "./Viewfinder.module.css";

const THINNEST = 0.01; // scaled to nothing, a sheet could not be scaled back

/**
 * A ref for something drawn from where the camera rests, which keeps it right while a finger has
 * the camera. A transform does this exactly, so nothing is drawn again.
 */
function useSwung(transformsFor: (to: Camera) => Transforms, ...given: number[]) {
  const { camera, swung } = useDesk();
  return useCallback(
    following(() => transformsFor(swung.value ?? camera)),
    [camera, ...given],
  );
}

/** For what stands at one depth. `px` is to a space. */
export function useParallax(depth: number, px: number) {
  const [{ stage }, { camera }, dots] = [useTable(), useDesk(), devicePixelRatio];
  const drift = (1 - project(lensOf(stage, camera), 0, 0, depth).scale) * px;
  // By whole pixels, or it would blur.
  const move = (spaces: number) => Math.round(spaces * drift * dots) / dots;
  return useSwung(
    (to) => ({ transform: `translate(${move(to.x - camera.x)}px, ${move(camera.y - to.y)}px)` }),
    drift,
  );
}

/** What the photo will hold, as a stack of sheets that slide over one another. */
export function Diorama({ px }: { px: number }) {
  const { stage } = useTable();
  const { mat, camera } = useDesk();
  const planes = usePlanes({ mat, lens: lensOf(stage, camera) });
  return (
    <div class={classes(sceneStyles.framed, viewfinderStyles.diorama)} aria-hidden="true">
      {planes.map((plane) => {
        const drawing = (
          <svg viewBox={viewBoxOf(stage.frame)} aria-hidden="true">
            {plane.parts}
          </svg>
        );
        return "level" in plane ? (
          <Lying key={`level ${plane.level}`} at={plane.level} px={px} drawing={drawing} />
        ) : (
          <Standing key={plane.depth} at={plane.depth} px={px} drawing={drawing} />
        );
      })}
    </div>
  );
}

interface SheetProps {
  at: number;
  px: number;
  drawing: ComponentChildren;
}

function Standing({ at: depth, px, drawing }: SheetProps) {
  return <div ref={useParallax(depth, px)}>{drawing}</div>;
}

/**
 * A floor leans and stretches about one line. A changing lean makes Chromium sort the whole page
 * into layers again, so it is made of two changing heights, between fixed leans that cancel.
 */
function Lying({ at: level, px, drawing }: SheetProps) {
  const [{ frame }, { camera }] = [useTable().stage, useDesk()];
  const above = camera.y - level;
  const ref = useSwung((to) => {
    const stretch = (to.y - level) / above;
    const exact = stretch - (camera.x - to.x) / above;
    const first = Math.abs(exact) < THINNEST ? THINNEST : exact;
    return { transform: `matrix(1, 0, ${-first}, ${first}, 0, 0)`, scale: `1 ${stretch / first}` };
  });
  const hinge = { transformOrigin: `0 ${(frame.bottom + frame.height - level) * px}px` };
  return (
    <div class={viewfinderStyles.leaning} style={hinge}>
      <div ref={ref} style={hinge}>
        {drawing}
      </div>
    </div>
  );
}
