import { useEffect, useRef, useState } from "preact/hooks";
import { useGame, useVisit } from "./visit";

const TICK = 100; // ms

const watchers = new Set<() => void>();
let ticking: number | undefined;

function watch(look: () => void): () => void {
  if (watchers.size === 0)
    ticking = setInterval(() => {
      for (const each of watchers) each();
    }, TICK);
  watchers.add(look);
  return () => {
    watchers.delete(look);
    if (watchers.size === 0) clearInterval(ticking);
  };
}

/**
 * What `read` makes of the game clock's milliseconds. Its user is redrawn only when that changes,
 * because on a slow phone each redrawing costs a moving finger a frame.
 */
export function useGameClock<Reading>(read: (now: number) => Reading): Reading {
  const [{ connection }, { clock }] = [useVisit(), useGame().play];
  const [, redraw] = useState({});
  const take = () =>
    read(clock.type === "running" ? connection.clock.now() - clock.zero : clock.at);
  const reading = take();
  const isStale = useRef<() => boolean>(() => false);
  isStale.current = () => take() !== reading;
  useEffect(() => watch(() => isStale.current() && redraw({})), []);
  return reading;
}

/** Whole seconds, rounded up, and never fewer than none. */
export const useSecondsUntil = (time: number): number =>
  useGameClock((now) => Math.max(Math.ceil((time - now) / 1000), 0));

/** For what must move all the time. */
export const useGameTime = (): number => useGameClock((now) => now);
