import { isPhone } from "../../ui/screen";
import { recall, remember } from "../../ui/storage";
import type { NewToken, PrivateLink, Problem, Replay, RoomInfo } from "../types";
import { say } from "../words";
import { at } from "./address";
import { reasonFor, refusalsLoaded } from "./refusals";

/** Its message is fit to show. */
export class Trouble extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const tokenFor = (code: string): string | null => recall(`token.${code}`);

/** With no token in storage, the server goes by the room's cookie, whose path it must be told. */
export function headersFor(code?: string): Record<string, string> {
  const token = code && tokenFor(code);
  return {
    "x-parlour-base": at("./").pathname,
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

export async function ask<T>(
  path: string,
  body?: object,
  headers = headersFor(),
  method = body ? "POST" : "GET",
): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(at(path), {
      method,
      headers: { ...headers, ...(body && { "content-type": "application/json" }) },
      body: JSON.stringify(body),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Trouble("unreachable", say("unreachable"));
  }
  if (response.ok) return answer as T;
  await refusalsLoaded;
  throw new Trouble((answer as Problem).error, reasonFor(answer as Problem));
}

export function forgetRoom(code: string): void {
  remember(`token.${code}`, null);
}

async function admitted(path: string, asked: object, code?: string): Promise<NewToken> {
  const admission = await ask<NewToken>(path, { ...asked, phone: isPhone() }, headersFor(code));
  remember(`token.${admission.code}`, admission.token);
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
export const openRoom = (game: string, name: string, password?: string, unnamed?: string) =>
  seated(admitted("api/rooms", { game, name: name || (unnamed ?? name), password }), name);
export const takeSeat = (code: string, name: string, key?: string) =>
  seated(enter(code, "seats", { name, key }), name);
export const claimSeat = (code: string, seat: { chair: number } | { name: string }) =>
  enter(code, "claims", seat);
export const followLink = (code: string, key: string) => enter(code, "devices", { key });
export const askToWatch = (code: string, big_screen: boolean, key?: string) =>
  enter(code, "watchers", { big_screen, key });

export const makeLink = (code: string, owner: boolean) =>
  ask<PrivateLink>(`api/rooms/${code}/links`, { owner }, headersFor(code));
export const deleteRoom = (code: string) =>
  ask(`api/rooms/${code}`, undefined, headersFor(code), "DELETE").then(() => forgetRoom(code));

/** A token gets in even when others on this network have used up its guesses. */
export async function roomInfo(code: string, key?: string): Promise<RoomInfo> {
  const look = () =>
    ask<RoomInfo>(`api/rooms/${code}`, undefined, {
      ...headersFor(code),
      ...(key && { "x-parlour-key": key }),
    });
  const [token, info] = [tokenFor(code), await look()];
  if (!token || info.role !== "visitor") return info;
  // The token has ended, but another tab or the cookie may have a newer one.
  if (token === tokenFor(code)) forgetRoom(code);
  const again = await look();
  return again.role === "visitor" ? info : again;
}

export const replayOf = (code: string, game: string) =>
  ask<Replay>(`api/rooms/${code}/games/${game}`, undefined, headersFor(code));
