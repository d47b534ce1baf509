// A laptop on a television may hold a seat too, and must not come back showing its secrets.
import { recall, recallInTab, remember, rememberInTab } from "../../ui/storage";
import type { RoomInfo } from "../types";
import { leaveFor, type Role, roomAddress } from "./address";

const SEAT_HAS_MOVED = "only";

export const holdsSeat = ({ role }: RoomInfo): boolean =>
  role === "player" || role === "deputy" || role === "owner";

/** Beside a window on the television, one that was playing plays on, unless its seat has moved. */
export function lastRole(code: string): Role {
  const screen = recall(`screen.${code}`);
  const playsOn = screen !== SEAT_HAS_MOVED && recallInTab(`plays.${code}`);
  return screen && !playsOn ? "screen" : "player";
}

export function rememberRole(code: string, role: Role): void {
  rememberInTab(`plays.${code}`, role === "player" ? "yes" : null);
  if (role === "screen" && !recall(`screen.${code}`)) remember(`screen.${code}`, "yes");
}

export const forgetRole = (code: string): void => remember(`screen.${code}`, null);

export const rememberSeatMoved = (code: string): void => remember(`screen.${code}`, SEAT_HAS_MOVED);

export function playHere(code: string): Promise<unknown> {
  forgetRole(code);
  return leaveFor(roomAddress(code));
}
