import {
  computed,
  effect,
  type ReadonlySignal,
  untracked,
  useComputed,
  useSignal,
} from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useVisit } from "../../../shell/visit";
import { type Marking, markingOf } from "../FaceMark";
import { useTable } from "../table";
import type { Look } from "../types";
import { useDesk } from "./desk";

/** It changes ten times a second while the camera moves, so each part reads only what it shows. */
export type Sight = ReadonlySignal<Look[]>;

/** What the server says the camera sees. One question is out at a time, and it is the latest. */
export function useSight(wanted: boolean): Sight {
  const { connection } = useVisit();
  const { paused } = useTable();
  const { mat, camera, shot } = useDesk();
  const sight = useSignal<Look[]>([]);
  const line = useRef({ busy: false, next: null as Record<string, unknown> | null }).current;
  const live = wanted && connection.online.value && !paused;
  useEffect(() => {
    const ask = async () => {
      line.busy = true;
      while (line.next) {
        const query = line.next;
        line.next = null;
        const answer = await connection.preview(query);
        if (answer) sight.value = answer as Look[];
      }
      line.busy = false;
    };
    return effect(() => {
      line.next = live ? shot() : null;
      if (!line.busy) untracked(ask);
    });
  }, [mat, camera, live, connection, line]);
  return sight;
}

/** Undefined until the server has looked at this figure. */
export function useMarking(sight: Sight, figure: string): Marking | undefined {
  return useMemo(
    () =>
      computed(() => {
        const look = sight.value.find((each) => each.figure === figure);
        return look && markingOf(look);
      }),
    [sight, figure],
  ).value;
}

/** The figures on the mat that the photo would lose. */
export function useLost(sight: Sight): string[] {
  const { isPlaced } = useDesk();
  const lost = useComputed(() =>
    sight.value.flatMap((look) => (look.lost ? look.figure : [])).join(" "),
  );
  return lost.value.split(" ").filter(isPlaced);
}

/** The whole sight, as it was when the camera was last let go. */
export function useSightAtRest(sight: Sight): Look[] {
  const { swung, isPlaced } = useDesk();
  const held = useRef<Look[]>([]);
  const resting = useComputed(() => {
    if (!swung.value) held.current = sight.value;
    return held.current;
  });
  return resting.value.filter((look) => isPlaced(look.figure));
}
