import { remembered } from "../../ui/storage";
import type { TableList, TableSummary } from "../types";
import { ask, forgetRoom, forgetWholly, headersFor, tokenFor } from "./api";

/** Under the server's limit, with room for the cookies. */
const MOST_SENT = 900;
const MOST_KEPT = 200;

export function storedTokens(): [code: string, token: string][] {
  return remembered("token.").flatMap((key) => {
    const code = key.match(/^token\.([A-Z]{4})$/)?.[1];
    const token = code && tokenFor(code);
    return code && token ? [[code, token]] : [];
  });
}

/** By the tokens in storage and, since Safari clears that, in the cookies. */
export async function myTables(): Promise<TableSummary[]> {
  const held = storedTokens();
  const found = new Map<string, TableSummary>();
  for (let start = 0; start === 0 || start < held.length; start += MOST_SENT) {
    const tokens = Object.fromEntries(held.slice(start, start + MOST_SENT));
    const { tables, ended } = await ask<TableList>("api/tables", { tokens });
    for (const table of tables) found.set(table.code, table);
    // A token that opens nothing here may be for another server under this address. So it goes
    // only if it hides a cookie that works, or if they pile up.
    for (const code of ended) {
      const inTheWay = found.has(code) || held.length > MOST_KEPT;
      if (inTheWay && tokenFor(code) === tokens[code]) forgetRoom(code);
    }
  }
  return [...found.values()];
}

export const nameTable = (code: string, name: string, headers = headersFor(code)) =>
  ask(`api/rooms/${code}`, { name }, headers, "PATCH");

export const forgetTable = (code: string) =>
  ask(`api/tables/${code}`, undefined, headersFor(), "DELETE").then(() => forgetWholly(code));
