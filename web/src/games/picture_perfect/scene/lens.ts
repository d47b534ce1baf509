import { kindOf } from "../names";
import type { Camera, Mat, Place, Sprite, Stage } from "../types";

/** A camera, and how far it stands back. Everything upright is drawn `shrink` times its size. */
export interface Lens extends Camera {
  distance: number;
  pivot: number;
  shrink: number;
}

export const lensOf = ({ distance, pivot }: Stage, camera: Camera): Lens => ({
  ...camera,
  distance,
  pivot,
  shrink: 1,
});

/** The server's sums, but with y running down, as it does on a screen. */
export function project(lens: Lens, x: number, y: number, z: number) {
  const scale = (lens.distance + lens.pivot) / (lens.distance + z);
  return {
    x: lens.x + (x - lens.x) * scale,
    y: -(lens.y + (y * lens.shrink - lens.y) * scale),
    scale: scale * lens.shrink,
  };
}

export interface Piece extends Place {
  item: string;
  place: string;
  y: number;
}

/** From the back to the front. */
export function piecesOf(stage: Stage, mat: Mat): Piece[] {
  const at = (item: string, place: string, nudge = 0, y = 0): Piece => {
    const { x, z, layer } = stage.places[place] as Place;
    return { item, place, x: x + nudge * stage.nudge, y, z, layer };
  };
  const pieces = mat.poses.map((pose) => at(pose.figure, pose.space, pose.nudge));
  for (const { spot, decorations, nudge } of mat.stacks) {
    let y = stage.table_height;
    for (const item of decorations) {
      pieces.push(at(item, spot, nudge, y));
      y += (stage.sprites[kindOf(item)] as Sprite).height;
    }
  }
  return pieces.sort((a, b) => a.layer - b.layer || a.x - b.x || a.y - b.y);
}

/** Where a figure's face is in the frame, and the scale there. */
export function faceOf(stage: Stage, lens: Lens, piece: Piece) {
  const foot = project(lens, piece.x, piece.y, piece.z);
  const face = stage.sprites[piece.item]?.face ?? { x: 0, y: 0 };
  return { x: foot.x + face.x * foot.scale, y: foot.y - face.y * foot.scale, scale: foot.scale };
}
