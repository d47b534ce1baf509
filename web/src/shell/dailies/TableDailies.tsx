import { CalendarDays, Play } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { complain } from "../../ui/components/Toasts";
import { beforeNews } from "../../ui/input/stray_taps";
import { BOXES, boxOf } from "../games";
import type { Trouble } from "../net/api";
import { NameForm } from "../parts/NameForm";
import { useVisit } from "../room/visit";
import type { TableDay } from "../types";
import { CalendarSheet } from "./CalendarSheet";
import { Results } from "./Results";
import { linkSeat, playAside, tableDay } from "./requests";
import styles from "./TableDailies.module.css";
import { say } from "./words";

const LOOK_AGAIN = 15_000; // ms; dailies end in other rooms, maybe on other nodes

/** It links this seat to this browser's shelf first, even where there is nothing to show. */
function useToday(chair: number | undefined, shown: boolean): TableDay | undefined {
  const { room, connection } = useVisit();
  const [today, setToday] = useState<TableDay>();
  const online = connection.online.value;
  useEffect(() => {
    if (chair === undefined || !online) return;
    let [timer, wanted, linked] = [0, true, false];
    const look = async () => {
      try {
        if (!linked) await linkSeat(room.code);
        linked = true;
        if (!shown) return;
        const answer = await tableDay(room.code, room.game);
        if (wanted && answer.goes.length > 0) beforeNews();
        if (wanted) setToday(answer);
      } catch {
        // What was shown stays, until the next look.
      }
      if (wanted) timer = window.setTimeout(look, LOOK_AGAIN);
    };
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [room.code, room.game, chair, shown, online]);
  return today?.game === room.game ? today : undefined;
}

/** The lobby's card of how its players did at today's daily, once one of them has played it. */
export function TableDailies() {
  const { room, plays } = useVisit();
  const mine = room.seats.filter((seat) => plays && seat.mine).map((seat) => seat.chair);
  const company = room.seats.some((seat) => !seat.bot && !seat.mine);
  const shown = mine.length > 0 && company && room.shares_dailies === true;
  const today = useToday(mine.length > 0 ? Math.min(...mine) : undefined, shown);
  const [open, setOpen] = useState<string>();
  const [locked, setLocked] = useState<{ game: string; day?: string }>();
  if (!shown || !today?.goes.length) return null;
  const played = today.goes.some(({ chair }) => mine.includes(chair));
  const play = (game: string, day?: string) =>
    playAside(room, game, day).catch((trouble: Trouble) =>
      trouble.code === "password_needed" ? setLocked({ game, day }) : complain(trouble.message),
    );
  return (
    <>
      <section class={classes("stack", styles.dailies)} aria-label={say("today")}>
        <div class="beside">
          <h2 class="grow">{say("today")}</h2>
          <Button
            class="bare"
            icon={CalendarDays}
            label={say("calendar")}
            onPress={() => setOpen(room.game)}
          />
        </div>
        <Results of={today} seats={room.seats} />
      </section>
      {open && !locked && (
        <CalendarSheet
          game={open}
          table={room}
          onPlay={(day) => play(open, day)}
          onClose={() => setOpen(undefined)}
        >
          {!played && open === room.game && (
            <div class={classes("beside", styles.invitation)}>
              <p class="quiet grow">{say("seat_is_kept")}</p>
              <Button icon={Play} onPress={() => play(room.game)}>
                {say("play_todays")}
              </Button>
            </div>
          )}
          {BOXES.filter((box) => box.id !== open).map((box) => (
            <Button key={box.id} same="game" onPress={() => setOpen(box.id)}>
              {say("title", { game: box.name })}
            </Button>
          ))}
        </CalendarSheet>
      )}
      {locked && (
        <Sheet title={boxOf(locked.game).name} onClose={() => setLocked(undefined)}>
          <NameForm
            label={null}
            button={say("play")}
            needsPassword
            onName={(_, password) => playAside(room, locked.game, locked.day, password)}
          />
        </Sheet>
      )}
    </>
  );
}
