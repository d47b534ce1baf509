import { isDecoration, kindOf } from "../names";
import { faceOf, type Lens, type Piece, piecesOf, project } from "../scene/lens";
import type { Mat, Sprite, Stage } from "../types";

/** The radius of the mark round a face, in spaces. */
export const RING = 0.275;
const HALF_WIDTH = 0.35; // of a body, as near as a finger can tell

/**
 * What a tap on the viewfinder means: a face's mark, even a hidden one's; or else what stands
 * foremost there; or else the nearest face.
 */
export function itemAt(
  stage: Stage,
  mat: Mat,
  lens: Lens,
  x: number,
  y: number,
): string | undefined {
  const pieces = piecesOf(stage, mat).reverse();
  const distance = (piece: Piece) => {
    const face = faceOf(stage, lens, piece);
    return Math.hypot(face.x - x, face.y - y) / face.scale;
  };
  const isUnder = (piece: Piece) => {
    const foot = project(lens, piece.x, piece.y, piece.z);
    const [across, up] = [(x - foot.x) / foot.scale, (foot.y - y) / foot.scale];
    const { height } = stage.sprites[kindOf(piece.item)] as Sprite;
    return Math.abs(across) < HALF_WIDTH && up > 0 && up < height;
  };
  const [nearest] = pieces
    .filter((piece) => !isDecoration(piece.item))
    .sort((a, b) => distance(a) - distance(b));
  return (nearest && distance(nearest) < RING ? nearest : (pieces.find(isUnder) ?? nearest))?.item;
}
