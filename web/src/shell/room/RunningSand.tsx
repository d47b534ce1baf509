import { useEffect } from "preact/hooks";
import { HURRY, Sand } from "../../ui/components/Sand";
import { play } from "../../ui/sound";
import { useSecondsUntil } from "./game_clock";

/** A sand timer on the game clock, which ticks aloud near its end. */
export function RunningSand({ began, until }: { began: number; until: number }) {
  const count = useSecondsUntil(until);
  useEffect(() => {
    if (count > 0 && count <= HURRY) play("tick");
  }, [count]);
  return <Sand left={count * 1000} whole={until - began} running />;
}
