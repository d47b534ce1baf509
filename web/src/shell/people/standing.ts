import type { RoomView, SeatView } from "../types";
import { say } from "../words";

export const mayChange = (room: RoomView, seat: SeatView): boolean =>
  seat.mine || Boolean(room.host && !seat.owner);

/** Of several people on one device, it belongs to the one who sat down first. */
export function ownerAmong(seats: SeatView[], device: "host" | "mine"): SeatView | undefined {
  return seats.filter((seat) => seat[device]).sort((a, b) => a.chair - b.chair)[0];
}

export function standing(seat: SeatView, seats: SeatView[]): string {
  if (seat.bot) return say("bot", { level: seat.bot });
  if (seat === ownerAmong(seats, "mine")) return say(seat.host ? "you_host" : "you");
  if (seat.mine) return say("with_you");
  return say(!seat.here ? "away" : seat === ownerAmong(seats, "host") ? "host" : "here");
}

export const hostName = (room: RoomView): string =>
  ownerAmong(room.seats, "host")?.name ?? say("the_host");
