import { recall, remember } from "../../ui/storage";
import type { Role } from "./address";

/** A laptop on a television may hold a seat too, and must not come back showing its secrets. */
export const lastRole = (code: string): Role => (recall(`screen.${code}`) ? "screen" : "player");

export const rememberRole = (code: string, role: Role | null): void =>
  remember(`screen.${code}`, role === "screen" ? "yes" : null);
