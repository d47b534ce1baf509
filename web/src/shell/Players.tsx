import { Bot, LogOut, UserMinus } from "lucide";
import { useState } from "preact/hooks";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/settings";
import { goHome } from "./address";
import { standing } from "./Seats";
import type { SeatView } from "./types";
import { useVisit } from "./visit";
import { say } from "./words";

/** Who is here, and what can be done about those who are not, or should not be. */
export function Players() {
  const { room, ask } = useVisit();
  const [going, setGoing] = useState<SeatView | null>(null);
  if (going) {
    const { mine, chair, name } = going;
    const go = async () => {
      if (mine) return (await ask({ type: "leave" })) && goHome();
      await ask({ type: "remove_seat", chair });
      setGoing(null);
    };
    return (
      <>
        <p>{say("removal_note", { name })}</p>
        <Button main onPress={go}>
          {mine ? say("leave_game") : say("remove", { name })}
        </Button>
      </>
    );
  }
  const own = room.seats.find((seat) => seat.mine);
  return (
    <>
      <div>
        {room.seats.map((seat) => {
          const number = room.play?.seats.findIndex((other) => other.chair === seat.chair);
          const covered = room.play?.stand_ins.some((each) => each.seat === number);
          const awaited = room.play?.holdups.some((each) => each.seat === number);
          return (
            <div key={seat.chair} class="setting">
              <Badge of={seat} />
              <span class="grow">
                <b>{seat.name}</b>
                <small class="quiet">
                  {covered ? say("has_stand_in") : standing(seat, room.seats)}
                </small>
              </span>
              {awaited && !covered && !seat.mine && (
                <Button
                  class="snug"
                  icon={Bot}
                  onPress={() => ask({ type: "call_stand_in", chair: seat.chair })}
                >
                  {say("call_stand_in")}
                </Button>
              )}
              {room.host && !seat.mine && !seat.bot && (
                <Button
                  icon={UserMinus}
                  label={say("remove", { name: seat.name })}
                  onPress={() => setGoing(seat)}
                />
              )}
            </div>
          );
        })}
        {room.host && (
          <Toggle
            label={say("lock")}
            note={say("lock_note")}
            value={room.locked}
            onChange={(locked) => ask({ type: "lock", locked })}
          />
        )}
      </div>
      {own && (
        <Button icon={LogOut} onPress={() => setGoing(own)}>
          {say("leave_game")}
        </Button>
      )}
    </>
  );
}
