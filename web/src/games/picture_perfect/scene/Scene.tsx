import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useTable } from "../table";
import type { Box, Flat, Mat } from "../types";
import { type Lens, type Piece, piecesOf, project } from "./lens";
import styles from "./Scene.module.css";

export function corners(lens: Lens, { left, right, front, back, y }: Flat): string {
  const points = [
    project(lens, left, y, front),
    project(lens, right, y, front),
    project(lens, right, y, back),
    project(lens, left, y, back),
  ];
  return points.map((point) => `${point.x},${point.y}`).join(" ");
}

interface Props {
  mat: Mat;
  lens: Lens;
  /** In place of the real one. */
  wall?: ComponentChildren;
  /** Drawn on the floor, under everyone. */
  underfoot?: ComponentChildren;
  /** A class for a piece. */
  dress?: (item: string) => ReadonlySignal<string | undefined>;
}

/** What moves as one when the camera does: all that stands at one depth, or lies at one height. */
export type Plane = { parts: ComponentChildren[] } & ({ depth: number } | { level: number });

/** From the back to the front. */
export function usePlanes({ mat, lens, wall, underfoot, dress }: Props): Plane[] {
  const { stage, sprite } = useTable();
  const pieces = piecesOf(stage, mat);
  const lay = (flats: Flat[]) =>
    flats.map((flat, index) => (
      <polygon key={`${flat.y} ${index}`} points={corners(lens, flat)} fill={flat.colour} />
    ));
  const stand = ({ item, x, y, z }: Pick<Piece, "item" | "x" | "y" | "z">, wide = false) => {
    const { box, href } = sprite(item);
    const foot = project(lens, x, y, z);
    // The table keeps its width, however the figures are shrunk.
    const across = wide ? foot.scale / lens.shrink : foot.scale;
    return (
      <image
        key={item}
        class={dress?.(item)}
        href={href}
        x={foot.x + box.left * across}
        y={foot.y - (box.bottom + box.height) * foot.scale}
        width={box.width * across}
        height={box.height * foot.scale}
        preserveAspectRatio="none"
      />
    );
  };
  const rows = (some: Piece[]) =>
    [...new Set(some.map((piece) => piece.z))].map((depth) => ({
      depth,
      parts: some.filter((piece) => piece.z === depth).map((piece) => stand(piece)),
    }));
  const { wall_depth, table_front, table_layer } = stage;
  return [
    { level: 0, parts: lay(stage.floor) },
    { depth: wall_depth, parts: [wall ?? stand({ item: "wall", x: 0, y: 0, z: wall_depth })] },
    ...(underfoot ? [{ level: 0, parts: [underfoot] }] : []),
    ...rows(pieces.filter((piece) => piece.layer < table_layer)),
    { level: stage.table_height, parts: lay(stage.table_top) },
    {
      depth: table_front,
      parts: [stand({ item: "table-front", x: 0, y: 0, z: table_front }, true)],
    },
    ...rows(pieces.filter((piece) => piece.layer > table_layer)),
  ];
}

/** The room and a mat, in the frame's own lengths. It belongs inside an `<svg>`. */
export function Scene(props: Props) {
  return usePlanes(props).flatMap((plane) => plane.parts);
}

export const viewBoxOf = ({ left, bottom, width, height }: Box): string =>
  `${left} ${-bottom - height} ${width} ${height}`;

/** Exactly what the photo will hold. */
export function Framed({ children, ...scene }: Props & { children?: ComponentChildren }) {
  return (
    <svg class={styles.framed} viewBox={viewBoxOf(useTable().stage.frame)} aria-hidden="true">
      <Scene {...scene} />
      {children}
    </svg>
  );
}
