import { ChevronDown, Ellipsis } from "lucide";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badges } from "../../ui/components/Badge";
import { Button } from "../../ui/components/Button";
import { listed, longDate } from "../../ui/i18n/phrasebook";
import { beforeNews } from "../../ui/input/stray_taps";
import { boxOf } from "../games";
import { roomAddress } from "../net/address";
import type { Trouble } from "../net/api";
import { lastRole } from "../net/last_role";
import { storedKey, takeLoss } from "../net/shelf_key";
import { storedTokens } from "../net/tables";
import { type Holdings, isOnShelf, isUnfinished, myHoldings } from "../shelf/holdings";
import { sayOfShelf } from "../shelf/words";
import type { TableSummary } from "../types";
import { say } from "../words";
import { TableSheet, titleOf } from "./TableSheet";
import styles from "./Tables.module.css";
import { sayOfTables } from "./words";

const SHOWN_AT_FIRST = 6;
const NAMED_SEATS = 4;

/** Asks again whenever the page is come back to, since games move on meanwhile. */
export function useTables() {
  const [holdings, setHoldings] = useState<Holdings>({ tables: [], shelf: null });
  const [loaded, setLoaded] = useState(false);
  const [lost, setLost] = useState(false);
  const [trouble, setTrouble] = useState("");
  const latest = useRef(0);
  const refresh = useCallback(async () => {
    const turn = ++latest.current;
    const found = await myHoldings().catch((error: Trouble) => error);
    if (turn !== latest.current) return;
    beforeNews();
    const failed = found instanceof Error;
    if (!failed) setHoldings(found);
    // A newcomer has nothing to miss.
    setTrouble(failed && (storedKey() || storedTokens().length > 0) ? found.message : "");
    if (takeLoss()) setLost(true);
    setLoaded(true);
  }, []);
  useLayoutEffect(() => {
    refresh();
    const onReturn = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [refresh]);
  return { ...holdings, loaded, lost, trouble, refresh };
}

export function LostKey() {
  return (
    <p class={classes("paper", styles.lostKey)} role="alert">
      {sayOfShelf("lost")}
    </p>
  );
}

/** With `filling`, its cards start at the left and share the whole width. */
export function Tables(props: ReturnType<typeof useTables> & { filling?: boolean }) {
  const { tables, shelf, trouble, refresh, filling } = props;
  const [all, setAll] = useState(false);
  const [opened, setOpened] = useState<string>();
  const open = tables.find((table) => table.code === opened);
  // Of the games for one, only the latest that is unfinished earns a place.
  const resumable = tables.find((table) => table.casual && isUnfinished(table));
  const main = tables.filter((table) => !table.casual || table === resumable);
  const first = main.slice(0, SHOWN_AT_FIRST);
  const rest = tables.filter((table) => !first.includes(table));
  return (
    <section
      class={classes("stack", styles.tables, filling && styles.filling)}
      aria-label={sayOfTables("yours")}
    >
      <ul>
        {(all ? [...first, ...rest] : first).map((table) => (
          <TableCard key={table.code} table={table} onMore={() => setOpened(table.code)} />
        ))}
      </ul>
      {!all && rest.length > 0 && (
        <Button class="bare" icon={ChevronDown} onPress={() => setAll(true)}>
          {sayOfTables("show_more", { count: rest.length })}
        </Button>
      )}
      {trouble && (
        <>
          <p class="prompt" role="alert">
            {trouble}
          </p>
          <Button onPress={refresh}>{say("try_again")}</Button>
        </>
      )}
      {open && (
        <TableSheet
          table={open}
          shelved={isOnShelf(shelf, open.code)}
          onChange={refresh}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}

function gameOf({ game, occasion, day }: TableSummary): string {
  const name = boxOf(game).name;
  if (day) return say("daily_title", { game: name, day: longDate(day), repeat: false });
  if (occasion === "solo") return say("solo_title", { game: name });
  return occasion ? `${name} · ${say("outing_first")}` : name;
}

function stateOf({ state, game, chapter, occasion }: TableSummary): string {
  if (state !== "playing" && state !== "paused") return sayOfTables(state);
  return sayOfTables(state, { unit: chapter && !occasion ? boxOf(game).chapter : "none", chapter });
}

function whoIsAt({ seats }: TableSummary): string {
  const names = seats.map((seat) => seat.name);
  if (names.length <= NAMED_SEATS) return listed(names);
  const named = names.slice(0, NAMED_SEATS - 1);
  return listed([...named, sayOfTables("others", { count: names.length - named.length })]);
}

function TableCard({ table, onMore }: { table: TableSummary; onMore: () => void }) {
  const forOne = table.casual && table.occasion !== null;
  const role = lastRole(table.code);
  const mark = role === "screen" ? "big_screen" : table.your_move && !forOne && "your_move";
  return (
    <li class={classes("paper", styles.table, boxOf(table.game).classes.box)}>
      <a class="grow" href={roomAddress(table.code, role)}>
        <b class="display">
          <bdi>{forOne ? gameOf(table) : titleOf(table)}</bdi>
        </b>
        <span class={styles.state}>
          <span>
            {!forOne && <b>{gameOf(table)} · </b>}
            {stateOf(table)}
          </span>
          {mark && <b class={styles.yourMove}>{sayOfTables(mark)}</b>}
        </span>
        {!forOne && table.seats.length > 0 && (
          <span class={classes("beside quiet", styles.who)}>
            <Badges of={table.seats.slice(0, NAMED_SEATS)} />
            <span>{whoIsAt(table)}</span>
          </span>
        )}
      </a>
      <Button
        class="bare"
        icon={Ellipsis}
        label={sayOfTables("options", { name: titleOf(table) })}
        onPress={onMore}
      />
    </li>
  );
}
