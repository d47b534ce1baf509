// Addresses are relative to the page's <base>, so that the site works under any sub-path.
import type { Occasion } from "../types";

export const OCCASIONS: Occasion[] = ["first", "daily", "solo"];

export type Role = "player" | "watch" | "screen";

export const at = (path: string): URL => new URL(path, document.baseURI);

/** Whether this page came through the tunnel, where there are only invited rooms. */
export const isFar = (): boolean => document.documentElement.hasAttribute("data-far");

/** Whether a link leads to one of the addresses that a home's or a school's router hands out. */
export const isOnHomeNetwork = (link: string): boolean =>
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.local$/.test(new URL(link).hostname);

/** The room, and the number of one of its games if this is a replay; or the shelf, or a set on it. */
export function placeInAddress(): { code?: string; game?: string; shelf?: string; set?: string } {
  const path = location.pathname.slice(at("./").pathname.length);
  const [, code, game] = path.match(/^r\/([^/]+)(?:\/games\/([^/]+))?$/) ?? [];
  const [shelf, set] = path.match(/^shelf(?:\/sets\/([^/]+))?$/) ?? [];
  return { code, game, shelf, set };
}

export const startFragment = (occasion: Occasion, day?: string): string =>
  `#${occasion}${day ? `=${day}` : ""}`;

export const homeworkInAddress = () =>
  location.pathname.slice(at("./").pathname.length).match(/^h\/([^/]+)$/)?.[1];

/** A game to start on arrival. It is read once, so that a reload starts nothing. */
export function takeOccasion(): { occasion: Occasion; day?: string } | undefined {
  const [name, day] = location.hash.slice(1).split("=");
  const occasion = OCCASIONS.find((each) => each === name);
  if (occasion) dropFragment();
  return occasion && { occasion, day };
}

export const dropFragment = (): void =>
  history.replaceState(null, "", withoutFragment(location.href));

export const withoutFragment = (link: string): string => link.replace(/#.*/, "");

/** The key in a private room's invitation. */
export const keyIn = (link: string): string | undefined =>
  link.match(/#(?:device=[\w-]+&)?([\w-]{32})$/)?.[1];
export const keyInAddress = () => keyIn(location.hash);

/** The key in a private link to a seat, or to a room's ownership. */
export const deviceKeyIn = (link: string) => link.match(/#device=([\w-]+)/)?.[1];
export const deviceKeyInAddress = () => deviceKeyIn(location.hash);

/** The key in a shelf's private link. It is read once, and leaves the address and the history. */
export function takeShelfKey(): string | undefined {
  const key = location.hash.match(/^#key=([\w-]*)/)?.[1];
  if (key !== undefined) dropFragment();
  return key;
}

/** What the app's window opens the shelf with. It too is read once. */
export function takeTicket(): string | undefined {
  const ticket = location.hash.match(/^#computer=([\w-]+)/)?.[1];
  if (ticket) dropFragment();
  return ticket;
}

export const giftInAddress = () => location.hash.match(/^#gift=([\w-]+)/)?.[1];

export function roleInAddress(): Role {
  const query = new URLSearchParams(location.search);
  return query.has("screen") ? "screen" : query.has("watch") ? "watch" : "player";
}

export const roomAddress = (code: string, role: Role = "player"): string =>
  at(`r/${encodeURIComponent(code)}${role === "player" ? "" : `?${role}`}`).href;

export const replayAddress = (code: string, game: number | string): string =>
  `${roomAddress(code)}/games/${game}`;

export const reportInAddress = (): string | undefined =>
  location.pathname.slice(at("./").pathname.length).match(/^shelf\/reports\/([^/]+)$/)?.[1];
/** After a report's address, it says that the class can see this screen. */
export const IN_CLASS = "#in-class";
export const reportAddress = (id: string): string => at(`shelf/reports/${id}`).href;

export const shelfAddress = (): string => at("shelf").href;
export const setAddress = (id: string): string => at(`shelf/sets/${id}`).href;

export const goTo = (address: string): void => location.assign(address);

/** It settles only if the page is come back to, so that a second tap meanwhile does nothing. */
export function leaveFor(address: string, instead = false): Promise<unknown> {
  instead ? location.replace(address) : goTo(address);
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

export const goHome = (): void => goTo(at("./").href);

export const materialFile = (material: string, name: string): string =>
  at(`api/materials/${material}/${name}`).href;

/** A browser keeps a picture by its address, so that changes whenever one has been erased. */
export const afterErasing = (address: string, erased = 0): string =>
  erased ? `${address}?erased=${erased}` : address;

export const homeworkFile = (id: string, name: string): string =>
  at(`api/rooms/${id}/homework/files/${name}`).href;
