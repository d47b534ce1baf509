// All that this browser has: by its tokens, and by its shelf's key.
import { ask, forgetRoom, tokenFor } from "../net/api";
import { ensureShelf, shelfHeaders } from "../net/shelf_key";
import { myTables } from "../net/tables";
import type { TableSummary } from "../types";
import { myShelf } from "./requests";
import type { Adopted, ShelfView } from "./types";

export interface Holdings {
  tables: TableSummary[];
  shelf: ShelfView | null;
}

export const isUnfinished = ({ state }: TableSummary) => state === "playing" || state === "paused";

/** A report is kept with its table or homework. */
export const isEmpty = ({ tables, sets, homework, solo_games }: ShelfView) =>
  tables.length + sets.length + homework.length + solo_games === 0;

export const holdsMoreThanTables = (shelf: ShelfView): boolean =>
  Boolean(shelf.computer) || !isEmpty({ ...shelf, tables: [] });

export const isOnShelf = (shelf: ShelfView | null, code: string): boolean =>
  shelf?.tables.some((table) => table.code === code) ?? false;

/** Puts these owned rooms on the shelf. One that cannot be put there is played as before. */
export async function adopting(
  shelf: ShelfView | null,
  codes: string[],
): Promise<ShelfView | null> {
  const shelved = new Set(shelf?.tables.map((table) => table.code));
  const loose = codes.filter((code) => !shelved.has(code));
  if (loose.length === 0) return shelf;
  const tokens = Object.fromEntries(loose.map((code) => [code, tokenFor(code) ?? undefined]));
  try {
    if (!shelf) await ensureShelf();
    const { adopted } = await ask<Adopted>("api/shelf/tables", { tokens }, shelfHeaders());
    return adopted.length > 0 ? await myShelf() : shelf;
  } catch {
    return shelf;
  }
}

/** As the server orders each of the two lists. */
const inOrder = (one: TableSummary, other: TableSummary) =>
  Number(isUnfinished(other)) - Number(isUnfinished(one)) ||
  Number(one.casual) - Number(other.casual) ||
  other.changed - one.changed;

export async function myHoldings(): Promise<Holdings> {
  const [seated, found] = await Promise.all([myTables(), myShelf()]);
  const owned = seated.filter((table) => table.owner).map((table) => table.code);
  const shelf = await adopting(found, owned);
  const tables = new Map(seated.map((table) => [table.code, table]));
  for (const table of shelf?.tables ?? []) {
    const byToken = tables.get(table.code);
    // A token that has ended, or only watches, would be sent in place of the key.
    if (!byToken) forgetRoom(table.code);
    tables.set(table.code, { ...(byToken ?? table), owner: true });
  }
  return { tables: [...tables.values()].sort(inOrder), shelf };
}
