import { faceOf, lensOf, piecesOf } from "../../scene/lens";
import { useTable } from "../../table";
import type { Photo } from "../../types";

/** A point of the frame, and the scale there. */
export type Spot = ReturnType<typeof faceOf>;

/** Finds a figure's face, or a decoration's foot, if it is in the photo. */
export function useSpots({ mat, camera }: Pick<Photo, "mat" | "camera">) {
  const { stage } = useTable();
  const [lens, pieces] = [lensOf(stage, camera), piecesOf(stage, mat)];
  return (item: string | null | undefined): Spot | undefined => {
    const piece = pieces.find((each) => each.item === item);
    return piece && faceOf(stage, lens, piece);
  };
}
