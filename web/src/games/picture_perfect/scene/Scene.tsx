import type { ComponentChildren } from "preact";
import { useTable } from "../table";
import type { Flat, Mat } from "../types";
import { type Lens, type Piece, piecesOf, project } from "./lens";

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
  dress?: (item: string) => string | false;
}

/** The room and a mat, in the frame's own lengths. It belongs inside an `<svg>`. */
export function Scene({ mat, lens, wall, underfoot, dress }: Props) {
  const { stage, sprite } = useTable();
  const pieces = piecesOf(stage, mat);
  const lay = (flats: Flat[]) =>
    flats.map((flat, index) => (
      <polygon key={index} points={corners(lens, flat)} fill={flat.colour} />
    ));
  const stand = ({ item, x, y, z }: Pick<Piece, "item" | "x" | "y" | "z">, wide = false) => {
    const { box, href } = sprite(item);
    const foot = project(lens, x, y, z);
    // The table keeps its width, however the figures are shrunk.
    const across = wide ? foot.scale / lens.shrink : foot.scale;
    return (
      <image
        key={item}
        class={dress?.(item) || undefined}
        href={href}
        x={foot.x + box.left * across}
        y={foot.y - (box.bottom + box.height) * foot.scale}
        width={box.width * across}
        height={box.height * foot.scale}
        preserveAspectRatio="none"
      />
    );
  };
  return (
    <>
      {lay(stage.floor)}
      {wall ?? stand({ item: "wall", x: 0, y: 0, z: stage.wall_depth })}
      {underfoot}
      {pieces.filter((piece) => piece.layer < stage.table_layer).map((piece) => stand(piece))}
      {lay(stage.table_top)}
      {stand({ item: "table-front", x: 0, y: 0, z: stage.table_front }, true)}
      {pieces.filter((piece) => piece.layer > stage.table_layer).map((piece) => stand(piece))}
    </>
  );
}

/** Exactly what the photo will hold. */
export function Framed({ children, ...scene }: Props & { children?: ComponentChildren }) {
  const { left, bottom, width, height } = useTable().stage.frame;
  return (
    <svg
      class="framed"
      viewBox={`${left} ${-bottom - height} ${width} ${height}`}
      aria-hidden="true"
    >
      <Scene {...scene} />
      {children}
    </svg>
  );
}
