import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { GameScreens } from "../games/registry";
import { toast } from "../ui/Toasts";
import type { Role } from "./address";
import type { Connection, Order } from "./connection";
import type { Doorplate, Request, RoomView } from "./types";

/** This device's stay in a room. */
export interface Visit {
  room: RoomView;
  role: Role;
  plate: Doorplate;
  screens: GameScreens;
  connection: Connection;
}

/** The seat in whose name the host does what only a host may. */
export const HOST_SEAT = -1;

export const VisitContext = createContext<Visit | null>(null);

export function useVisit() {
  const visit = useContext(VisitContext) as Visit;
  /** Resolves to whether it was done. A refusal is shown, unless its code is one of `quietly`. */
  const send = async (order: Order, quietly: string[] = []): Promise<boolean> => {
    const refusal = await visit.connection.act(order);
    if (refusal && !quietly.includes(refusal.error)) toast(refusal.message);
    return !refusal;
  };
  return { ...visit, send, ask: (request: Request) => send({ action: { ...request } }) };
}

const TICK = 100; // ms

/** The game clock, in milliseconds. Whatever uses it is redrawn as it runs. */
export function useGameTime(): number {
  const { room, connection } = useVisit();
  const [, redraw] = useState({});
  useEffect(() => {
    const ticking = setInterval(() => redraw({}), TICK);
    return () => clearInterval(ticking);
  }, []);
  const clock = room.play?.clock;
  return clock?.type === "running" ? connection.clock.now() - clock.zero : (clock?.at ?? 0);
}
