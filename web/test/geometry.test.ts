import { expect, test } from "vitest";
import * as g from "../src/games/pictureka/board/geometry";

test("a point of the server's board comes back from the screen as it went", () => {
  for (let along = 0; along < 3; along += 1 / 64) {
    expect(g.onBoard(g.drawnAt(along))).toBeCloseTo(along, 9);
  }
});

test("a point in a gap belongs to the nearer tile, and one off the board to the last", () => {
  const xs = [-50, g.TILE + 1, g.PITCH - 1, g.SIDE + 50];
  expect(xs.map((x) => g.placeAt([x, g.PITCH]))).toEqual([3, 3, 4, 5]);
});

test("each tile's middle is on that tile", () => {
  expect(g.PLACES.map((place) => g.placeAt(g.middleOf(place)))).toEqual(g.PLACES);
});

test("the board reaches one gap past its edge", () => {
  expect(g.isOnBoard([-g.GAP, g.SIDE + g.GAP])).toBe(true);
  expect(g.isOnBoard([-g.GAP - 1, 0])).toBe(false);
});

test("the box round a row holds its three tiles and no more", () => {
  expect(g.boxRound([3, 4, 5])).toEqual([
    [0, g.PITCH],
    [g.SIDE, g.PITCH + g.TILE],
  ]);
});
