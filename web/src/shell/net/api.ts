import { isPhone } from "../../ui/screen";
import { remember } from "../../ui/storage";
import type { NewToken, PrivateLink, Replay, RoomInfo } from "../types";
import { deviceKeyIn, keyInAddress } from "./address";
import { ask, headersFor, headersWith, type Trouble, tokenFor } from "./http";
import { forgetRole } from "./last_role";
import { ensureShelf, storedKey, workingKey } from "./shelf_key";

export { ask, headersFor, Trouble, tokenFor } from "./http";

/** A big screen stays one, since a cookie or the shelf's key may still open its seat. */
export const forgetRoom = (code: string): void => remember(`token.${code}`, null);

export function forgetWholly(code: string): void {
  forgetRoom(code);
  forgetRole(code);
}

const showing = (key?: string): Record<string, string> => (key ? { "x-parlour-key": key } : {});

async function admitted(path: string, asked: object, code?: string): Promise<NewToken> {
  const headers = { ...headersFor(code), ...showing(keyInAddress()) };
  const admission = await ask<NewToken>(path, { ...asked, phone: isPhone() }, headers);
  remember(`token.${admission.code}`, admission.token);
  forgetRole(admission.code);
  return admission;
}

async function seated(admitting: Promise<NewToken>, name: string): Promise<NewToken> {
  const admission = await admitting;
  if (name) remember("name", name);
  return admission;
}

const enter = (code: string, way: string, asked: object) =>
  admitted(`api/rooms/${code}/${way}`, asked, code);

/** `unnamed` stands in for an empty name, and is not suggested next time. */
export async function openRoom(game: string, name: string, password?: string, unnamed?: string) {
  // A room needs no shelf, and is adopted once there is one.
  const shelf = await ensureShelf(password).catch((trouble: Trouble) => {
    if (["password_needed", "wrong_password"].includes(trouble.code)) throw trouble;
  });
  const asked = { game, name: name || (unnamed ?? name), password, shelf };
  return seated(admitted("api/rooms", asked), name);
}

export const takeSeat = (code: string, name: string, key?: string) =>
  seated(enter(code, "seats", { name, key }), name);
export const claimSeat = (code: string, seat: { chair: number } | { name: string }) =>
  enter(code, "claims", seat);
export const followLink = (code: string, key: string) => enter(code, "devices", { key });
export const askToWatch = (code: string, big_screen: boolean, key?: string) =>
  enter(code, "watchers", { big_screen, key });

export const makeLink = (code: string, owner: boolean) =>
  ask<PrivateLink>(`api/rooms/${code}/links`, { owner }, headersFor(code));
export const deleteRoom = (code: string, headers = headersFor(code)) =>
  ask(`api/rooms/${code}`, undefined, headers, "DELETE").then(() => forgetWholly(code));

const SEATLESS: RoomInfo["role"][] = ["visitor", "waiting", "watcher"];

/** A token gets in even when others on this network have used up its guesses. */
export async function roomInfo(code: string, key?: string): Promise<RoomInfo> {
  const look = (headers = headersFor(code)) =>
    ask<RoomInfo>(`api/rooms/${code}`, undefined, { ...headers, ...showing(key) });
  const [token, info] = [tokenFor(code), await look()];
  if (storedKey() && SEATLESS.includes(info.role)) {
    // The shelf's cookie may be lost, or hidden by a token that has ended or only watches.
    const byKey = await look(headersWith(storedKey()));
    if (byKey.role === "owner") {
      await workingKey();
      if (token === tokenFor(code)) forgetRoom(code);
      return byKey;
    }
  }
  if (!token || info.role !== "visitor") return info;
  // The token has ended, but another tab or the cookie may have a newer one.
  if (token === tokenFor(code)) forgetRoom(code);
  const again = await look();
  return again.role === "visitor" ? info : again;
}

export const deleteDrawing = (code: string, game: number, seat: number) =>
  ask(`api/rooms/${code}/games/${game}/drawings/${seat}`, undefined, headersFor(code), "DELETE");

export function replayOf(code: string, game: string): Promise<Replay> {
  const load = () => ask<Replay>(`api/rooms/${code}/games/${game}`, undefined, headersFor(code));
  // Looking at the room lets the shelf's key serve, if it can.
  return load().catch((trouble) =>
    storedKey() ? roomInfo(code).then(load) : Promise.reject(trouble),
  );
}

/** For a device that has only the shelf's key, which stops serving when the room leaves the shelf. */
export async function ensureToken(code: string): Promise<void> {
  if (tokenFor(code)) return;
  await followLink(code, deviceKeyIn((await makeLink(code, true)).link) as string);
}
