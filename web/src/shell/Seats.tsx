import "./Seats.css";
import { ArrowDown, ArrowUp, HandHelping, Lock, LockOpen, Plus, UserMinus, Users, X } from "lucide";
import { useState } from "preact/hooks";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { Select } from "../ui/settings";
import { NameForm } from "./NameForm";
import type { Level, SeatView } from "./types";
import { useVisit } from "./visit";
import { say } from "./words";

const CROWD = 12; // seats, beyond which each is shown smaller
const LEVELS: Level[] = ["easy", "normal", "hard"];

/** Of several people on one device, it belongs to the one who sat down first. */
export function ownerAmong(seats: SeatView[], device: "host" | "mine"): SeatView | undefined {
  return seats.filter((seat) => seat[device]).sort((a, b) => a.chair - b.chair)[0];
}

export function standing(seat: SeatView, seats: SeatView[]): string {
  if (seat.bot) return say("bot", { level: seat.bot });
  if (seat === ownerAmong(seats, "mine")) return say(seat.host ? "you_host" : "you");
  if (seat.mine) return say("with_you");
  return say(!seat.here ? "away" : seat === ownerAmong(seats, "host") ? "host" : "here");
}

export function Seats() {
  const { room, ask, screens } = useVisit();
  const [open, setOpen] = useState<number | "guest" | null>(null);
  const close = () => setOpen(null);
  const chosen = room.seats.find((seat) => seat.chair === open);
  const seated = room.seats.some((seat) => seat.mine);
  const free = room.seats.length < room.most_seats;
  return (
    <section class="stack seats">
      <div class="beside">
        <h2 class="grow">{say("at_the_table")}</h2>
        {room.spectators > 0 && (
          <p class="quiet">{say("watching_count", { count: room.spectators })} ·</p>
        )}
        <p class="quiet">
          {say("seats_taken", { taken: room.seats.length, most: room.most_seats })}
        </p>
        {room.host && (
          <Button
            class="bare"
            icon={room.locked ? Lock : LockOpen}
            label={say(room.locked ? "unlock" : "lock")}
            onPress={() => ask({ type: "lock", locked: !room.locked })}
          />
        )}
      </div>
      <ol class={classes(room.seats.length > CROWD && "crowd")}>
        {room.seats.map((seat, index) => (
          <li key={seat.chair} class={classes("seat paper", !seat.here && "away")}>
            <button
              type="button"
              class="beside grow"
              disabled={!room.host && !seat.mine}
              onClick={() => setOpen(seat.chair)}
            >
              <Badge of={seat} />
              <span class="grow">
                <b class="clipped" dir="auto">
                  {seat.name}
                </b>
                <small class="quiet">{standing(seat, room.seats)}</small>
              </span>
            </button>
            {screens.Handicaps && Object.values(seat.handicap).some(Boolean) && (
              <span class="helped" role="img" aria-label={say("helped")} title={say("helped")}>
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
        {free && room.host && (
          <li>
            <Button class="spare" icon={Plus} onPress={() => void ask({ type: "add_bot" })}>
              {say("add_bot")}
            </Button>
          </li>
        )}
        {free && room.member && (screens.sharesScreens || !seated) && (
          <li>
            <Button class="spare" icon={Users} onPress={() => setOpen("guest")}>
              {say(seated ? "add_player" : "take_seat")}
            </Button>
          </li>
        )}
      </ol>
      {chosen && <SeatSheet seat={chosen} onClose={close} />}
      {open === "guest" && (
        <Sheet title={say(seated ? "add_player" : "take_seat")} onClose={close}>
          {seated && <p>{say("add_player_note")}</p>}
          <NameForm
            label={room.typed_names || room.host ? say(seated ? "their_name" : "your_name") : null}
            button={say("add")}
            onName={async (name) => (await ask({ type: "add_player", name })) && close()}
          />
        </Sheet>
      )}
    </section>
  );
}

function SeatSheet({ seat, onClose }: { seat: SeatView; onClose: () => void }) {
  const { room, ask, screens } = useVisit();
  const { chair, name } = seat;
  const place = room.seats.indexOf(seat);
  const moveTo = (target: number) => {
    const chairs = room.seats.map((other) => other.chair).filter((other) => other !== chair);
    chairs.splice(target, 0, chair);
    return ask({ type: "reorder", chairs });
  };
  return (
    <Sheet title={name} onClose={onClose}>
      {seat.bot && (
        <Select
          label={say("skill")}
          value={seat.bot}
          choices={LEVELS.map((level) => ({ value: level, name: say("bot", { level }) }))}
          onChange={(level) => ask({ type: "set_level", chair, level })}
        />
      )}
      {room.host && !seat.bot && screens.Handicaps && <screens.Handicaps seat={seat} />}
      {room.host && (
        <div class="beside">
          <Button class="grow" icon={ArrowUp} disabled={!place} onPress={() => moveTo(place - 1)}>
            {say("earlier")}
          </Button>
          <Button
            class="grow"
            icon={ArrowDown}
            disabled={place === room.seats.length - 1}
            onPress={() => moveTo(place + 1)}
          >
            {say("later")}
          </Button>
        </div>
      )}
      <Button icon={UserMinus} onPress={() => ask({ type: "remove_seat", chair })}>
        {say("remove", { name })}
      </Button>
    </Sheet>
  );
}
