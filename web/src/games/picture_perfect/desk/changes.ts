// A change names only the places that it touches, so that it still makes sense on a mat that has
// changed elsewhere, and does no harm if it is made twice.
import type { Camera, Mat, Stage } from "../types";
import { without } from "./edits";

/** Those places now hold this, and nothing else. */
interface Rearranging extends Mat {
  places: string[];
}

export type Change = Rearranging | { camera: Camera };

export const isAim = (change: Change) => "camera" in change;

const itemsOn = ({ poses, stacks }: Mat): string[] => [
  ...poses.map((pose) => pose.figure),
  ...stacks.flatMap((stack) => stack.decorations),
];

const only = ({ poses, stacks }: Mat, wanted: (place: string) => boolean): Mat => ({
  poses: poses.filter((pose) => wanted(pose.space)),
  stacks: stacks.filter((stack) => wanted(stack.spot)),
});

export function difference(stage: Stage, before: Mat, after: Mat): Change {
  const contents = (mat: Mat, place: string) => {
    const there = only(mat, (each) => each === place);
    return `${itemsOn(there)} ${(there.poses[0] ?? there.stacks[0])?.nudge ?? 0}`;
  };
  const places = Object.keys(stage.places).filter(
    (place) => contents(before, place) !== contents(after, place),
  );
  return { places, ...only(after, (place) => places.includes(place)) };
}

function rearranged(mat: Mat, change: Rearranging): Mat {
  const elsewhere = only(mat, (place) => !change.places.includes(place));
  const rest = itemsOn(change).reduce(without, elsewhere);
  return { poses: [...rest.poses, ...change.poses], stacks: [...rest.stacks, ...change.stacks] };
}

/** A decoration that is no longer `owned` is left out. */
export function matAfter(mat: Mat, changes: Change[], owned: string[]): Mat {
  const changed = changes.reduce((now, each) => (isAim(each) ? now : rearranged(now, each)), mat);
  const sold = changed.stacks
    .flatMap((stack) => stack.decorations)
    .filter((each) => !owned.includes(each));
  return sold.reduce(without, changed);
}

export const cameraAfter = (camera: Camera, changes: Change[]): Camera =>
  changes.filter(isAim).at(-1)?.camera ?? camera;
