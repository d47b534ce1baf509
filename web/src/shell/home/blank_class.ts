// Teach opens a room at once. Until something is done in it, it is no table to come back to.
import { recall, remember } from "../../ui/storage";
import { isForClasses } from "../games";
import type { RoomView, TableSummary } from "../types";

const KEY = "blank_class";

export const rememberBlank = (code: string): void => remember(KEY, code);

export const isBlank = ({ code, game, name, seats, state }: TableSummary): boolean =>
  code === recall(KEY) && isForClasses(game) && state === "lobby" && !name && seats.length === 0;

export function noteIfUsed({ code, game, name, seats, options }: RoomView): void {
  const words = (options as { pack?: unknown }).pack;
  const used = !isForClasses(game) || name || seats.length > 0 || words;
  if (used && code === recall(KEY)) remember(KEY, null);
}
