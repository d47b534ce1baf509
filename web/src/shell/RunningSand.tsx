import { useEffect } from "preact/hooks";
import { HURRY, Sand } from "../ui/Sand";
import { play } from "../ui/sound";
import { useGameTime } from "./visit";

/** A sand timer on the game clock, which ticks aloud near its end. */
export function RunningSand({ began, until }: { began: number; until: number }) {
  const left = until - useGameTime();
  const count = Math.ceil(left / 1000);
  useEffect(() => {
    if (count > 0 && count <= HURRY) play("tick");
  }, [count]);
  return <Sand left={left} whole={until - began} running />;
}
