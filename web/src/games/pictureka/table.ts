import { afterErasing } from "../../shell/net/address";
import { HOST_SEAT, useGame } from "../../shell/room/visit";
import type { SeatView } from "../../shell/types";
import { drawnOnAddress, faceAddress } from "./faces";
import type { Action, Colour, Hand, Offer, View } from "./types";
import { say } from "./words";

// The board shows these itself, and in a race a toast for each would only be in the way.
const OBVIOUS = ["locked_out", "too_early", "too_late", "found_already"];

export type Table = ReturnType<typeof useTable>;

export function useTable() {
  const { code, play, role, paused, send } = useGame();
  const view = play.view as View;
  const hosting = view.offers.some((offer) => offer.seat === HOST_SEAT);
  const seat = (number: number) => play.seats[number] as SeatView;
  const seatsOf = (side: number) => (view.sides[side] as Hand).seats.map(seat);
  const together = view.sand_cards !== null;
  const teams = Boolean(view.options.teams) || together;
  const family = view.options.family === true;
  const forAll = view.options.everyone_searches || together || family;
  const leading = view.options.host_leads === true && hosting;
  const seated = play.seats.some((each) => each.mine);
  // A teacher's taps, and those on a screen shared without buzzers, go down to a first player.
  const sidesFind = view.options.host_leads === true || together;
  const nameOf = (side: number | null) => {
    if (side === null || together) return say("everyone");
    return teams ? say("team", { side }) : seat(side).name;
  };
  return {
    view,
    phase: view.phase,
    bigScreen: role === "screen" || (leading && !seated),
    paused,
    learning: play.occasion === "first",
    teams,
    seat,
    seatsOf,
    sideOf: (number: number) => view.sides.findIndex(({ seats }) => seats.includes(number)),
    /** Whether people take it in turn to press things on this device. */
    shared: play.seats.filter((each) => each.mine).length > 1,
    nameOf,
    deckName: (colour: Colour) => say(view.run ? "green" : forAll ? "blue" : colour),
    family,
    together,
    sidesFind,
    finder: (number: number, side: number) => (sidesFind ? nameOf(side) : seat(number).name),
    /** Whether this device plays for a side; null is every side. */
    playsFor: (side: number | null) =>
      side === null ? seated : seatsOf(side).some((each) => each.mine),
    offer: (action: string): Offer | undefined => view.offers.find((o) => o.action === action),
    act: (offer: Pick<Offer, "seat" | "side">, action: Action, reaction?: number) =>
      send(
        { action: { ...action, turn: view.turn, side: offer.side }, seat: offer.seat, reaction },
        OBVIOUS,
      ),
    face: (tile: number, side: number) =>
      afterErasing(
        typeof view.edition === "number"
          ? drawnOnAddress(code, play.number, view.edition, tile, side)
          : faceAddress(play.material, tile, side),
        view.erased,
      ),
  };
}
