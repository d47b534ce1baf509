import { useEffect, useRef, useState } from "preact/hooks";
import { beforeNews } from "../../ui/input/stray_taps";
import { at } from "../net/address";
import { ask, headersFor } from "../net/api";
import { useVisit } from "../room/visit";
import type { HistoryPage } from "../types";

const SETTLE = 400; // ms, so that a class that is arriving does not ask at every seat
const TRY_AGAIN = 10_000; // ms

export const historyOf = (code: string, page = 1) =>
  ask<HistoryPage>(`api/rooms/${code}/history?page=${page}`, undefined, headersFor(code));

export const photoAddress = (code: string, game: number, name: string): string =>
  at(`api/rooms/${code}/games/${game}/${name}`).href;

/** The first page, fetched again when the seats change, since it goes by today's names. */
export function useHistory(): HistoryPage | null {
  const { room, connection } = useVisit();
  const [history, setHistory] = useState<HistoryPage | null>(null);
  const online = connection.online.value;
  const seats = room.seats.map(({ chair, name }) => [chair, name]);
  const naming = JSON.stringify([seats, room.typed_names]);
  // No game ends while the lobby is shown, unless this device is cut off.
  const knownEmpty = useRef(false);
  useEffect(() => {
    if (!online) knownEmpty.current = false;
    if (!online || knownEmpty.current) return;
    let [timer, wanted] = [0, true];
    const load = () =>
      historyOf(room.code).then(
        (page) => {
          if (!wanted) return;
          knownEmpty.current = page.total === 0;
          if (page.total > 0) beforeNews();
          setHistory(page);
        },
        () => {
          if (wanted) timer = window.setTimeout(load, TRY_AGAIN);
        },
      );
    if (history) timer = window.setTimeout(load, SETTLE);
    else load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [room.code, online, naming]);
  return history;
}
