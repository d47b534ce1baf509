import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { complain, dropComplaint } from "../../ui/components/Toasts";
import type { GameScreens } from "../games";
import type { Role } from "../net/address";
import type { Connection, Order } from "../net/connection";
import { reasonFor } from "../net/refusals";
import type { PlayView, Request, RoomInfo, RoomView } from "../types";

/** This device's stay in a room. */
export interface Visit {
  room: RoomView;
  role: Role;
  info: RoomInfo;
  screens: GameScreens;
  connection: Connection;
}

/** The seat in whose name the host does what only a host may. */
export const HOST_SEAT = -1;

export const VisitContext = createContext<Visit | null>(null);

/** A step of a replay, which the games' screens show as they would a game in play. */
export interface ReplayStep {
  code: string;
  play: PlayView;
  /** For the room's owner. It resolves once the replay has been fetched again. */
  deleteDrawing?: (seat: number) => Promise<void>;
}

export const ReplayContext = createContext<ReplayStep | null>(null);

/** The game on show, whether in a room or a replay. */
export function useGame() {
  const [visit, replay] = [useVisit(), useContext(ReplayContext)];
  if (replay) return { ...replay, role: "watch", paused: false, send: async () => false };
  const [{ room, role, send }, play] = [visit, visit.room.play as PlayView];
  return { code: room.code, play, role, paused: play.clock.type === "stopped", send };
}

export function useVisit() {
  const visit = useContext(VisitContext) as Visit;
  /** Resolves to whether it was done. A refusal is shown, unless its code is one of `quietly`. */
  const send = async (order: Order, quietly: string[] = []): Promise<boolean> => {
    dropComplaint();
    const refusal = await visit.connection.act(order);
    if (refusal && !quietly.includes(refusal.error)) complain(reasonFor(refusal));
    return !refusal;
  };
  // A watcher is a member too, but has no say.
  const plays = visit?.role === "player" && visit.room.member;
  return { ...visit, plays, send, ask: (request: Request) => send({ action: { ...request } }) };
}
