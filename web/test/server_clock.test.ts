import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "../src/shell/net/server_clock";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function startedAt(now: number): ServerClock {
  const clock = new ServerClock();
  clock.reset(now);
  return clock;
}

test("it runs on between messages, whatever the device's date does", () => {
  const clock = startedAt(9000);
  vi.advanceTimersByTime(250);
  vi.setSystemTime(0);
  expect(clock.now()).toBe(9250);
});

test("a ping is taken to be half a round trip old", () => {
  const clock = startedAt(9000);
  clock.hear(9000, 300);
  expect(clock.now()).toBe(9150);
});

test("one delayed ping does not set it back, but three in a row do", () => {
  const clock = startedAt(9000);
  const readings = [1, 2, 3].map(() => {
    clock.hear(8000, 0);
    return clock.now();
  });
  expect(readings).toEqual([9000, 9000, 8000]);
});

test("a restarted server's time replaces the old at once", () => {
  const clock = startedAt(9000);
  clock.reset(20);
  expect(clock.now()).toBe(20);
});
