import { materialFile } from "../../shell/address";
import type { SeatView } from "../../shell/types";
import { useSitting } from "../../shell/visit";
import type { Action, Hand, Offer, View } from "./types";
import { say } from "./words";

// The board shows these itself, and in a race a toast for each would only be in the way.
const OBVIOUS = ["locked_out", "too_early", "too_late", "found_already"];

export type Table = ReturnType<typeof useTable>;

export function useTable() {
  const { play, role, paused, send } = useSitting();
  const view = play.view as View;
  const seat = (number: number) => play.seats[number] as SeatView;
  const seatsOf = (side: number) => (view.sides[side] as Hand).seats.map(seat);
  const teams = Boolean(view.options.teams);
  return {
    view,
    phase: view.phase,
    bigScreen: role === "screen",
    paused,
    learning: play.occasion === "first",
    teams,
    seat,
    seatsOf,
    nameOf: (side: number) => (teams ? say("team", { side }) : seat(side).name),
    offer: (action: string): Offer | undefined => view.offers.find((o) => o.action === action),
    act: (offer: Pick<Offer, "seat">, action: Action, reaction?: number) =>
      send({ action: { ...action, turn: view.turn }, seat: offer.seat, reaction }, OBVIOUS),
    face: (tile: number, side: number) =>
      materialFile(play.material, `tile-${tile + 1}${"ab"[side]}.webp`),
  };
}
