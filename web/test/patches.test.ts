import { expect, test } from "vitest";
import { patched } from "../src/shell/net/patches";

const view = () => ({ seats: [{ here: false }, { here: true }], play: { until: 5, turn: 1 } });

test("a change sets, appends or deletes, and changes apply in order", () => {
  const changes = [
    [["seats", 0, "here"], true],
    [["seats", 2], { here: true }],
    [["seats", 2, "here"], null],
    [["play", "until"]],
  ];
  expect(patched(view(), changes)).toStrictEqual({
    seats: [{ here: true }, { here: true }, { here: null }],
    play: { turn: 1 },
  });
});

test("an empty path replaces the whole view", () => {
  expect(patched<unknown>(view(), [[[], 7]])).toBe(7);
});

test("the old view is untouched, and what did not change keeps its identity", () => {
  const before = view();
  const after = patched(before, [[["seats", 0, "here"], true]]);
  expect(before).toStrictEqual(view());
  expect(after.play).toBe(before.play);
  expect(after.seats[1]).toBe(before.seats[1]);
});
