import { ListChecks, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { play as sound } from "../../ui/sound";
import { farSheetOpen, isDown } from "../far/FarInvitation";
import { sayOfFar } from "../far/words";
import { guestName, Knocks, knocking, LetEveryoneIn } from "../people/Guests";
import type { Guest, PlayView, SeatView } from "../types";
import { say, show } from "../words";
import { useGameClock, useSecondsUntil } from "./game_clock";
import styles from "./Interruptions.module.css";
import { useVisit } from "./visit";

const NEWS_LASTS = 5000; // ms

function Strip({ text, children }: { text: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class={classes("paper beside", styles.interruption)}>
      <p class="grow" role="status">
        {text}
      </p>
      {children}
    </div>
  );
}

/** The one thing, if any, that the room has to ask or tell this device over the game. */
export function Interruptions() {
  const { room } = useVisit();
  const [listOpen, setListOpen] = useState(false);
  const [putOff, setPutOff] = useState<number[]>([]);
  const [knowsItIsDown, setKnowsItIsDown] = useState(false);
  useEffect(() => setKnowsItIsDown(false), [room.tunnel]);
  const { play } = room;
  const [guests, claim] = [knocking(room), room.guests?.find((guest) => guest.claims !== null)];
  useEffect(() => {
    if (guests.length === 0) setListOpen(false);
  }, [guests.length]);

  if (listOpen) {
    return (
      <Sheet title={say("at_the_door")} onClose={() => setListOpen(false)}>
        <Knocks />
        {guests.length > 1 && <LetEveryoneIn main />}
      </Sheet>
    );
  }
  if (claim) return <Claim key={claim.person} guest={claim} />;
  const summoned = play?.stand_ins.some((each) => play.seats[each.seat]?.mine);
  const [first] = guests.filter((guest) => !putOff.includes(guest.person));
  if (first && !summoned) {
    // A teacher's screen is on the wall, and whoever knocks can type anything.
    const name = room.is_class ? say("someone") : guestName(first);
    const text = { name, others: guests.length - 1, number: String(first.person) };
    const knocks = room.is_class
      ? show("some_knock", { count: guests.length })
      : show(first.returns_to && !text.others ? "namesake_knocks" : "knocks", text);
    return (
      <Strip text={first.marked && !text.others ? show("marked_knocks", text) : knocks}>
        <Button icon={ListChecks} label={say("see_who")} onPress={() => setListOpen(true)} />
        <LetEveryoneIn class={classes("snug", styles.urged)} />
        <Button
          class="bare"
          icon={X}
          label={say("dismiss")}
          onPress={() => setPutOff(guests.map((guest) => guest.person))}
        />
      </Strip>
    );
  }
  if (isDown(room.tunnel) && !knowsItIsDown && !summoned && !farSheetOpen.value) {
    const open = () => {
      farSheetOpen.value = true;
    };
    return (
      <Strip text={sayOfFar("down")}>
        <Button class={styles.urged} onPress={open}>
          {sayOfFar("mend")}
        </Button>
        <Button
          class="bare"
          icon={X}
          label={say("dismiss")}
          onPress={() => setKnowsItIsDown(true)}
        />
      </Strip>
    );
  }
  return play && !play.finished && play.clock.type === "running" ? (
    <Absences key={play.number} play={play} />
  ) : null;
}

function Claim({ guest }: { guest: Guest }) {
  const { room, ask } = useVisit();
  const { chair, name } = room.seats.find((seat) => seat.chair === guest.claims) as SeatView;
  const answer = (allow: boolean) => () => ask({ type: "hand_over", chair, allow });
  // Anyone can give a name, so the host is shown the number that is on the asker's screen.
  const number = String(guest.person);
  return (
    <Strip text={show(guest.marked ? "marked_claim" : "claim_asked", { name, number })}>
      <Button onPress={answer(false)}>{say("claim_refuse")}</Button>
      <Button class={styles.urged} onPress={answer(true)}>
        {say("claim_allow")}
      </Button>
    </Strip>
  );
}

function Absences({ play }: { play: PlayView }) {
  const { room, plays, ask } = useVisit();
  const [dismissed, setDismissed] = useState<number[]>([]);
  const seat = (each: { seat: number }) => play.seats[each.seat] as SeatView;
  const mine = play.stand_ins.find((each) => seat(each).mine);
  const count = useSecondsUntil(mine?.starts ?? 0);
  const late = useGameClock((now) =>
    play.holdups.find(
      (each) =>
        (now >= each.patience_ends || (each.thinking && room.host)) &&
        !dismissed.includes(each.patience_ends) &&
        !play.stand_ins.some((other) => other.seat === each.seat),
    ),
  );
  const fresh = useGameClock((now) =>
    play.stand_ins.find((each) => now < each.starts + NEWS_LASTS),
  );
  const called = mine !== undefined;
  useEffect(() => {
    if (called) sound("stop");
  }, [called]);

  if (mine) {
    return (
      <Strip text={count > 0 ? show("summoned", { count }) : show("stood_in_for")}>
        <Button class={styles.urged} onPress={() => ask({ type: "still_here" })}>
          {say(count > 0 ? "still_thinking" : "im_back")}
        </Button>
      </Strip>
    );
  }
  // Whoever has a move of their own to make is not kept waiting.
  if (play.holdups.some((each) => seat(each).mine)) return null;
  if (late && plays) {
    const { chair, name, here } = seat(late);
    return (
      <Strip text={show(late.thinking && here ? "holdup_thinking" : "holdup", { name, here })}>
        <Button class={styles.urged} onPress={() => ask({ type: "call_stand_in", chair })}>
          {say("call_stand_in")}
        </Button>
        <Button
          class="bare"
          icon={X}
          label={say("dismiss")}
          onPress={() => setDismissed([...dismissed, late.patience_ends])}
        />
      </Strip>
    );
  }
  return fresh ? <Strip text={show("stand_in_called", { name: seat(fresh).name })} /> : null;
}
