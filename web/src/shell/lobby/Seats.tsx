import { Eraser, HandHelping, Pencil, Plus, Users, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badge } from "../../ui/components/Badge";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import { Name } from "../../ui/components/Name";
import { Sheet } from "../../ui/components/Sheet";
import { listed } from "../../ui/i18n/phrasebook";
import { beforeNews } from "../../ui/input/stray_taps";
import { isForClasses } from "../games";
import { NameForm } from "../parts/NameForm";
import { Confirm } from "../people/Confirm";
import { watchers } from "../people/Guests";
import { SeatSheet } from "../people/SeatSheet";
import { mayChange, standing } from "../people/standing";
import { mayGoToPhone } from "../people/ToPhone";
import { useVisit } from "../room/visit";
import type { SeatView } from "../types";
import { say } from "../words";
import styles from "./Seats.module.css";

const CROWD = 12; // seats, beyond which each is shown smaller

const RELOAD = 4000; // ms that a phone may take over one

/**
 * A newcomer is away until their socket opens, and so is a phone that reloads. A button that came
 * and went for each would move the options under the host's finger.
 */
function useSomeoneLeft(seats: readonly SeatView[], away: SeatView[]): boolean {
  const settled = useRef(new Set(seats.map((seat) => seat.chair))).current;
  for (const seat of seats) if (seat.here) settled.add(seat.chair);
  const missing = away.some((seat) => settled.has(seat.chair) && !seat.mine);
  const [lasting, setLasting] = useState(missing);
  useLayoutEffect(() => {
    if (!missing) return setLasting(false);
    const timer = setTimeout(() => {
      beforeNews();
      setLasting(true);
    }, RELOAD);
    return () => clearTimeout(timer);
  }, [missing]);
  return missing && lasting;
}

export function Seats() {
  const { room, plays, ask, screens } = useVisit();
  const [open, setOpen] = useState<number | "guest" | "clear" | null>(null);
  const close = () => setOpen(null);
  const chosen = room.seats.find((seat) => seat.chair === open);
  const seated = room.seats.some((seat) => seat.mine);
  const away = room.seats.filter((seat) => !seat.here && !seat.owner);
  const someoneLeft = useSomeoneLeft(room.seats, away);
  const lesson = isForClasses(room.game);
  const free = room.seats.length < room.most_seats;
  // Before the pupils come, a teacher may take a seat to try a lesson out.
  const mayAdd = seated ? screens.sharesScreens : !lesson || room.seats.length === 0;
  return (
    <section class={classes("stack", styles.seats)}>
      <div class="beside">
        <h2 class="grow">{say("at_the_table")}</h2>
        {room.spectators > 0 && (
          <p class="quiet">{say("watching_count", { count: room.spectators })} ·</p>
        )}
        <p class="quiet">
          {lesson
            ? say("pupils", { count: room.seats.length })
            : say("seats_taken", { taken: room.seats.length, most: room.most_seats })}
        </p>
      </div>
      <ol class={classes(room.seats.length > CROWD && styles.crowd)}>
        {room.seats.map((seat, index) => (
          <li key={seat.chair} class={classes("paper", styles.seat, !seat.here && styles.away)}>
            <button
              type="button"
              class="beside grow"
              disabled={!mayChange(room, seat)}
              onClick={() => setOpen(seat.chair)}
            >
              <Badge of={seat} />
              {seat.mine && (
                <span class={styles.editable}>
                  <Icon of={Pencil} />
                </span>
              )}
              <span class="grow">
                <b class="clipped" dir="auto">
                  <Name of={seat.name} />
                </b>
                <small class="quiet">{standing(seat, room.seats)}</small>
              </span>
            </button>
            {screens.Handicaps && Object.values({ ...seat.handicap, age: null }).some(Boolean) && (
              <span
                class={styles.helped}
                role="img"
                aria-label={say("helped")}
                title={say("helped")}
              >
                <Icon of={HandHelping} />
              </span>
            )}
            {screens.SeatMark && <screens.SeatMark seat={index} />}
            {room.host && seat.bot && (
              <Button
                class="bare"
                icon={X}
                label={say("remove", { name: seat.name })}
                onPress={() => ask({ type: "remove_seat", chair: seat.chair })}
              />
            )}
          </li>
        ))}
        {free && room.host && !lesson && (
          <li>
            <Button class={styles.spare} icon={Plus} onPress={() => void ask({ type: "add_bot" })}>
              {say("add_bot")}
            </Button>
          </li>
        )}
        {free && plays && room.may_add_player && mayAdd && (
          <li>
            <Button class={styles.spare} icon={Users} onPress={() => setOpen("guest")}>
              {say(seated ? "add_player" : "take_seat")}
            </Button>
          </li>
        )}
      </ol>
      {mayGoToPhone(room) && !room.other_devices && <p class="quiet">{say("to_phone_hint")}</p>}
      {room.host && someoneLeft && (
        <Button icon={Eraser} onPress={() => setOpen("clear")}>
          {say("clear_away")}
        </Button>
      )}
      {open === "clear" && away.length > 0 && <ClearAway seats={away} onClose={close} />}
      {chosen && <SeatSheet seat={chosen} onClose={close} />}
      {open === "guest" && (
        <Sheet title={say(seated ? "add_player" : "take_seat")} onClose={close}>
          {seated && <p>{say("add_player_note")}</p>}
          <NameForm
            label={room.typed_names || room.owner ? say(seated ? "their_name" : "your_name") : null}
            button={say("add")}
            onName={async (name) => (await ask({ type: "add_player", name })) && close()}
          />
        </Sheet>
      )}
    </section>
  );
}

function ClearAway({ seats, onClose }: { seats: SeatView[]; onClose: () => void }) {
  const { room, ask } = useVisit();
  const gone = [...seats, ...watchers(room).filter((guest) => !guest.here)];
  const people = gone.map(({ person }) => person as number);
  return (
    <Sheet title={say("clear_away")} onClose={onClose}>
      <Confirm
        button={say("free_seats", { count: seats.length })}
        onSure={() => ask({ type: "clear_away", people }).then(onClose)}
        onCancel={onClose}
      >
        {say("clear_away_note", { names: listed(seats.map((seat) => seat.name)) })}
      </Confirm>
    </Sheet>
  );
}
