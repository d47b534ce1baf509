import { type ComponentChildren, isValidElement } from "preact";
import { useId } from "preact/hooks";
import { clamp } from "../../../../ui/clamp";
import { classes } from "../../../../ui/classes";
import { isDecoration, nameOf } from "../../names";
import { Portrait } from "../../parts/Portrait";
import { lensOf } from "../../scene/lens";
import { corners, usePlanes } from "../../scene/Scene";
import { useTable } from "../../table";
import type { Cause, Flat, Photo, Reason } from "../../types";
import { Peephole } from "../photo/Peephole";
import { type Spot, useSpots } from "../photo/spots";
import styles from "./CausePicture.module.css";

const ABOUT_A_FACE: Reason[] = ["seen", "partly", "hidden", "unscreened"];
const ASPECT = 1.5;
const CLOSE_UP = 3.3; // spaces across
const RING = 0.3; // spaces
const TAG = 0.042; // of the picture's width

interface Props {
  photo: Pick<Photo, "mat" | "camera">;
  guest: string;
  cause: Cause;
  met?: boolean;
}

/** The photo, with all that has nothing to do with the cause in shadow. */
export function CausePicture({ photo, guest, cause, met }: Props) {
  const { stage } = useTable();
  const { figure, others = [], spaces = [] } = cause;
  const shadow = useId();
  const lens = lensOf(stage, photo.camera);
  const spotOf = useSpots(photo);
  const lit = [figure, ...others];
  const floor = spaces.map((space) => (
    <polygon key={space} points={corners(lens, stage.squares[space] as Flat)} />
  ));
  const underfoot = (
    <g key={figure} class={styles.wanted}>
      {floor}
    </g>
  );
  const parts = usePlanes({ mat: photo.mat, lens, underfoot }).flatMap((plane) => plane.parts);
  const isLit = (part: ComponentChildren) =>
    isValidElement(part) && lit.includes(part.key === "table-front" ? "table" : part.key);
  // Neighbours in shadow share a filter, since each costs a layer.
  const runs: ComponentChildren[][] = [];
  for (const [index, part] of parts.entries()) {
    if (index > 0 && !isLit(part) && !isLit(parts[index - 1])) runs.at(-1)?.push(part);
    else runs.push([part]);
  }

  const { frame } = stage;
  const face = spotOf(figure) as Spot;
  const close = ABOUT_A_FACE.includes(cause.reason);
  const width = close ? CLOSE_UP : frame.width;
  const height = width / ASPECT;
  const left = clamp(face.x - width / 2, frame.left, frame.left + frame.width - width);
  const top = clamp(face.y - height / 2, -frame.bottom - frame.height, -frame.bottom - height);
  const named = lit.filter((item) => item !== "table" && !isDecoration(item)).reverse();
  return (
    <div class={classes(styles.evidence, met && styles.met)} aria-hidden="true">
      <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
        <filter id={shadow} color-interpolation-filters="sRGB">
          <feColorMatrix values=".2 .14 .04 0 .02 .08 .28 .04 0 .05 .08 .14 .16 0 .05 0 0 0 1 0" />
        </filter>
        {runs.map((run, index) => (
          <g key={index} filter={isLit(run[0]) ? undefined : `url(#${shadow})`}>
            {run}
          </g>
        ))}
        {["hidden", "unscreened"].includes(cause.reason) && (
          <Peephole class={styles.ghost} figure={figure} at={face} radius={RING} />
        )}
        {named.map((item) => {
          const { x, y, scale } = spotOf(item) as Spot;
          // The two names that matter most point away from each other.
          const above =
            item === figure ? named.every((each) => (spotOf(each) as Spot).y >= y) : y < face.y;
          return (
            <g key={item} class={item === figure ? styles.subject : undefined} data-lit={item}>
              {(item === figure || !close) && <circle cx={x} cy={y} r={RING * scale} />}
              <text
                transform={`translate(${x} ${y + (above ? -RING : RING) * scale}) scale(${(TAG * width) / 16})`}
                y={above ? -5 : 16}
              >
                {nameOf(item)}
              </text>
            </g>
          );
        })}
      </svg>
      {spaces.length > 0 && <Plan photo={photo} guest={guest} cause={cause} />}
    </div>
  );
}

/** From above, since a photo shows little of who stands next to whom. */
function Plan({ photo, guest, cause: { others = [], spaces = [] } }: Props) {
  const { squares } = useTable().stage;
  return (
    <div class={styles.fromAbove}>
      <i class={styles.cloth} />
      {Object.entries(squares).map(([space, { left, back }]) => {
        const figure = photo.mat.poses.find((pose) => pose.space === space)?.figure;
        return (
          <i
            key={space}
            class={classes(spaces.includes(space) && styles.asked, figure === guest && styles.here)}
            style={{ gridArea: `${5 - Math.round(back)} / ${Math.round(left + 3.5)}` }}
          >
            {figure && [guest, ...others].includes(figure) && <Portrait of={figure} />}
          </i>
        );
      })}
    </div>
  );
}
