import { recall, remember } from "../ui/remembered";
import { isPhone } from "../ui/screen";
import { at } from "./address";
import { reasonFor } from "./refusals";
import type { Admission, Doorplate, Problem, Replay } from "./types";
import { say } from "./words";

/** Its message is fit to show. */
export class Trouble extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export async function ask<T>(
  path: string,
  body?: object,
  token?: string | null,
  method = body ? "POST" : "GET",
): Promise<T> {
  const headers = new Headers(body && { "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(at(path), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new Trouble("unreachable", say("unreachable"));
  }
  if (!response.ok) throw new Trouble((answer as Problem).error, reasonFor(answer as Problem));
  return answer as T;
}

export const tokenFor = (code: string): string | null => recall(`token.${code}`);

export function forgetRoom(code: string): void {
  remember(`token.${code}`, null);
  if (recall("room") === code) remember("room", null);
}

async function admitted(
  path: string,
  asked: { name?: string; [field: string]: unknown },
  unnamed?: string,
): Promise<Admission> {
  const name = asked.name || (unnamed ?? asked.name);
  const admission = await ask<Admission>(path, { ...asked, name, phone: isPhone() });
  remember(`token.${admission.code}`, admission.token);
  remember("room", admission.code);
  if (asked.name) remember("name", asked.name);
  return admission;
}

/** `unnamed` stands in for an empty name, and is not suggested next time. */
export const openRoom = (game: string, name: string, password?: string, unnamed?: string) =>
  admitted("api/rooms", { game, name, password }, unnamed);
export const claimSeat = (code: string, chair: number) =>
  admitted(`api/rooms/${code}/claims`, { chair });
export const takeSeat = (code: string, name: string) =>
  admitted(`api/rooms/${code}/seats`, { name });
/** A token gets in even when others on this network have used up its guesses. */
export const doorplate = (code: string) =>
  ask<Doorplate>(`api/rooms/${code}`, undefined, tokenFor(code));
export const replayOf = (code: string, game: string) =>
  ask<Replay>(`api/rooms/${code}/games/${game}`, undefined, tokenFor(code));
