import { recall, remember } from "../ui/remembered";
import { isPhone } from "../ui/screen";
import { at } from "./address";
import type { Admission, Doorplate, Problem } from "./types";
import { say } from "./words";

/** Fails with an Error whose message is fit to show. */
async function ask<T>(path: string, body?: object): Promise<T> {
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(at(path), body && { ...post, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Error(say("unreachable"));
  }
  if (!response.ok) throw new Error((answer as Problem).message);
  return answer as T;
}

export const tokenFor = (code: string): string | null => recall(`token.${code}`);

export function forgetRoom(code: string): void {
  remember(`token.${code}`, null);
  if (recall("room") === code) remember("room", null);
}

async function admitted(path: string, asked: { name: string; game?: string }): Promise<Admission> {
  const admission = await ask<Admission>(path, { ...asked, phone: isPhone() });
  remember(`token.${admission.code}`, admission.token);
  remember("room", admission.code);
  remember("name", asked.name);
  return admission;
}

export const openRoom = (game: string, name: string) => admitted("api/rooms", { game, name });
export const takeSeat = (code: string, name: string) =>
  admitted(`api/rooms/${code}/seats`, { name });
export const doorplate = (code: string) => ask<Doorplate>(`api/rooms/${code}`);
