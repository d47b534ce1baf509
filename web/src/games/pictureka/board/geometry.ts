import { clamp } from "../../../ui/clamp";

// The server's board is three tile widths square. On screen there are gaps between the tiles.
export const ACROSS = 3;
export const PLACES = Array.from({ length: ACROSS * ACROSS }, (_, place) => place);

/** Lengths on the unzoomed board, in px. */
export const TILE = 500;
export const GAP = 14;
export const PITCH = TILE + GAP;
export const SIDE = ACROSS * PITCH - GAP;

export type Point = [x: number, y: number];

export const cellOf = (place: number): Point => [place % ACROSS, Math.floor(place / ACROSS)];

/** From tile widths to px. */
export const drawnAt = (along: number): number =>
  along * TILE + Math.min(Math.floor(along), ACROSS - 1) * GAP;

/** From px to tile widths. A point in a gap belongs to the nearer tile. */
export function onBoard(px: number): number {
  const cell = clamp(Math.floor((px + GAP / 2) / PITCH), 0, ACROSS - 1);
  return cell + clamp((px - cell * PITCH) / TILE, 0, 0.9999);
}

export const placeAt = ([x, y]: Point): number =>
  Math.floor(onBoard(y)) * ACROSS + Math.floor(onBoard(x));

export const isOnBoard = (point: Point): boolean =>
  point.every((px) => px >= -GAP && px <= SIDE + GAP);

export const middleOf = (place: number): Point =>
  cellOf(place).map((cell) => cell * PITCH + TILE / 2) as Point;

/** The top left and bottom right corners of the least box that holds these tiles. */
export function boxRound(places: number[]): [Point, Point] {
  const cells = places.map(cellOf);
  const [columns, rows] = [cells.map(([column]) => column), cells.map(([, row]) => row)];
  return [
    [Math.min(...columns) * PITCH, Math.min(...rows) * PITCH],
    [Math.max(...columns) * PITCH + TILE, Math.max(...rows) * PITCH + TILE],
  ];
}
