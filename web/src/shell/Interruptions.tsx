import "./Interruptions.css";
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { play as sound } from "../ui/sound";
import { useGameClock, useSecondsUntil } from "./game_clock";
import type { PlayView, SeatView } from "./types";
import { useVisit } from "./visit";
import { say, show } from "./words";

const NEWS_LASTS = 5000; // ms

function Strip({ text, children }: { text: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="interruption paper beside">
      <p class="grow" role="status">
        {text}
      </p>
      {children}
    </div>
  );
}

/** The one thing, if any, that the room has to ask or tell this device over the game. */
export function Interruptions() {
  const { room, ask } = useVisit();
  const claimed = room.seats.find((seat) =>
    room.host ? seat.claimed : seat.chair === room.claiming,
  );
  if (claimed) {
    const { chair, name } = claimed;
    if (!room.host) return <Strip text={say("claim_waiting", { name })} />;
    return (
      <Strip text={show("claim_asked", { name })}>
        <Button onPress={() => ask({ type: "hand_over", chair, allow: false })}>
          {say("claim_refuse")}
        </Button>
        <Button class="urged" onPress={() => ask({ type: "hand_over", chair, allow: true })}>
          {say("claim_allow")}
        </Button>
      </Strip>
    );
  }
  const { play } = room;
  return play && !play.finished && play.clock.type === "running" ? (
    <Absences key={play.number} play={play} />
  ) : null;
}

function Absences({ play }: { play: PlayView }) {
  const { room, ask } = useVisit();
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
        <Button class="urged" onPress={() => ask({ type: "still_here" })}>
          {say(count > 0 ? "still_thinking" : "im_back")}
        </Button>
      </Strip>
    );
  }
  // Whoever has a move of their own to make is not kept waiting.
  if (play.holdups.some((each) => seat(each).mine)) return null;
  if (late && room.member) {
    const { chair, name, here } = seat(late);
    return (
      <Strip text={show(late.thinking && here ? "holdup_thinking" : "holdup", { name, here })}>
        <Button class="urged" onPress={() => ask({ type: "call_stand_in", chair })}>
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
