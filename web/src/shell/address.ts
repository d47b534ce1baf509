// Addresses are relative to the page's <base>, so that the site works under any sub-path.
export type Role = "player" | "watch" | "screen";

export const at = (path: string): URL => new URL(path, document.baseURI);

export function roomInAddress(): string | null {
  const code = location.pathname.slice(at("./").pathname.length).match(/^r\/([^/]+)$/)?.[1];
  return code ?? null;
}

export function roleInAddress(): Role {
  const query = new URLSearchParams(location.search);
  return query.has("screen") ? "screen" : query.has("watch") ? "watch" : "player";
}

export const roomAddress = (code: string, role: Role = "player"): string =>
  at(`r/${encodeURIComponent(code)}${role === "player" ? "" : `?${role}`}`).href;

export const goTo = (address: string): void => location.assign(address);
export const goHome = (): void => goTo(at("./").href);

export const materialFile = (material: string, name: string): string =>
  at(`api/materials/${material}/${name}`).href;
