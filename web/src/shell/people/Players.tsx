import { Ellipsis } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badge } from "../../ui/components/Badge";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import settingsStyles from "../../ui/components/settings.module.css";
import { useVisit } from "../room/visit";
import { say } from "../words";
import styles from "./Players.module.css";
import { SeatSheet } from "./SeatSheet";
import { mayChange, standing } from "./standing";

/** Who is here, and what can be done about those who are not, or should not be. */
export function Players({ onClose }: { onClose: () => void }) {
  const { room, ask } = useVisit();
  const [open, setOpen] = useState<number | null>(null);
  const back = () => setOpen(null);
  const chosen = room.seats.find((seat) => seat.chair === open);
  if (chosen) return <SeatSheet seat={chosen} onClose={back} />;
  return (
    <Sheet title={say("the_players")} onClose={onClose}>
      <div>
        {room.seats.map((seat) => {
          const number = room.play?.seats.findIndex((other) => other.chair === seat.chair);
          const covered = room.play?.stand_ins.some((each) => each.seat === number);
          const awaited = room.play?.holdups.some((each) => each.seat === number);
          return (
            <div key={seat.chair} class={classes(settingsStyles.setting, styles.player)}>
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
                  onPress={() => ask({ type: "call_stand_in", chair: seat.chair })}
                >
                  {say("call_stand_in")}
                </Button>
              )}
              {!seat.bot && mayChange(room, seat) && (
                <Button
                  icon={Ellipsis}
                  label={say("seat_of", { name: seat.name })}
                  onPress={() => setOpen(seat.chair)}
                />
              )}
            </div>
          );
        })}
      </div>
    </Sheet>
  );
}
