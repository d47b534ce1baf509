// Addresses are relative to the page's <base>, so that the site works under any sub-path.
import type { Occasion } from "../types";

export const OCCASIONS: Occasion[] = ["first", "daily", "solo"];

export type Role = "player" | "watch" | "screen";

export const at = (path: string): URL => new URL(path, document.baseURI);

/** The room, and the number of one of its games if this is a replay. */
export function placeInAddress(): { code?: string; game?: string } {
  const path = location.pathname.slice(at("./").pathname.length);
  const [, code, game] = path.match(/^r\/([^/]+)(?:\/games\/([^/]+))?$/) ?? [];
  return { code, game };
}

/** A game to start on arrival. It is read once, so that a reload starts nothing. */
export function takeOccasion(): Occasion | undefined {
  const occasion = OCCASIONS.find((each) => location.hash === `#${each}`);
  if (occasion) dropFragment();
  return occasion;
}

export const dropFragment = (): void =>
  history.replaceState(null, "", withoutFragment(location.href));

export const withoutFragment = (link: string): string => link.replace(/#.*/, "");

/** The key in a private room's invitation. */
export const keyIn = (link: string): string | undefined => link.match(/#([\w-]{32})$/)?.[1];
export const keyInAddress = () => keyIn(location.hash);

/** The key in a private link to a seat, or to a room's ownership. */
export const deviceKeyInAddress = () => location.hash.match(/^#device=([\w-]+)/)?.[1];

export function roleInAddress(): Role {
  const query = new URLSearchParams(location.search);
  return query.has("screen") ? "screen" : query.has("watch") ? "watch" : "player";
}

export const roomAddress = (code: string, role: Role = "player"): string =>
  at(`r/${encodeURIComponent(code)}${role === "player" ? "" : `?${role}`}`).href;

export const replayAddress = (code: string, game: number | string): string =>
  `${roomAddress(code)}/games/${game}`;

export const goTo = (address: string): void => location.assign(address);
export const goHome = (): void => goTo(at("./").href);

export const materialFile = (material: string, name: string): string =>
  at(`api/materials/${material}/${name}`).href;
