// What a drop means. Whether the result is allowed is for the server to say.
import { isDecoration, kindOf } from "../names";
import type { Mat, Pose, Stack, Stage } from "../types";

/** The pose or the stack that an item is in. */
export const standOf = (mat: Mat, item: string): Pose | Stack | undefined =>
  mat.poses.find((pose) => pose.figure === item) ??
  mat.stacks.find((stack) => stack.decorations.includes(item));

/** The figure on a space, or the decorations on a spot from the table up. */
export const itemsAt = (mat: Mat, place: string): string[] =>
  mat.stacks.find((stack) => stack.spot === place)?.decorations ??
  mat.poses.filter((pose) => pose.space === place).map((pose) => pose.figure);

export function without(mat: Mat, item: string): Mat {
  const stacks = mat.stacks.map((stack) => ({
    ...stack,
    decorations: stack.decorations.filter((other) => other !== item),
  }));
  return {
    poses: mat.poses.filter((pose) => pose.figure !== item),
    stacks: stacks.filter((stack) => stack.decorations.length > 0),
  };
}

export function put(stage: Stage, mat: Mat, item: string, place: string): Mat {
  return isDecoration(item) ? stacked(stage, mat, item, place) : posed(mat, item, place);
}

/** Whoever stood there takes the newcomer's old space, or leaves the mat. */
function posed(mat: Mat, figure: string, space: string): Mat {
  const origin = mat.poses.find((pose) => pose.figure === figure)?.space;
  const others = without(mat, figure).poses.flatMap((pose) => {
    if (pose.space !== space) return [pose];
    return origin ? [{ figure: pose.figure, space: origin }] : [];
  });
  return { ...mat, poses: [...others, { figure, space }] };
}

/** A flat thing slides under a tall one. A tall one takes another's place, as a figure does. */
function stacked(stage: Stage, mat: Mat, item: string, spot: string): Mat {
  const isLow = (each: string) => stage.low.includes(kindOf(each));
  const origin = mat.stacks.find((stack) => stack.decorations.includes(item))?.spot;
  const rest = without(mat, item);
  const there = rest.stacks.find((stack) => stack.spot === spot);
  const low = there?.decorations.filter(isLow) ?? [];
  const tall = there?.decorations.filter((each) => !isLow(each)) ?? [];
  const stack = {
    spot,
    nudge: there?.nudge,
    decorations: [...low, item, ...(isLow(item) ? tall : [])],
  };
  const result = { ...rest, stacks: [...rest.stacks.filter((other) => other !== there), stack] };
  return !isLow(item) && tall[0] && origin ? stacked(stage, result, tall[0], origin) : result;
}

export function nudged(mat: Mat, item: string, nudge: number): Mat {
  const stand = standOf(mat, item);
  return {
    poses: mat.poses.map((pose) => (pose === stand ? { ...pose, nudge } : pose)),
    stacks: mat.stacks.map((stack) => (stack === stand ? { ...stack, nudge } : stack)),
  };
}
