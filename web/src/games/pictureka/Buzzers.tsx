import "./Buzzers.css";
import { useEffect } from "preact/hooks";
import { useGameTime } from "../../shell/game_clock";
import { Badge, seatColour } from "../../ui/Badge";
import { classes } from "../../ui/classes";
import { useTable } from "./table";
import { say } from "./words";

/** For players who share a screen. Keys 1 to 9 press them too. */
export function Buzzers({ seats, onBuzz }: { seats: number[]; onBuzz: (seat: number) => void }) {
  const { view, phase, seat } = useTable();
  const now = useGameTime();
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const pressed = seats[Number(event.key) - 1];
      if (pressed !== undefined && !event.repeat) onBuzz(pressed);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div class="buzzers">
      {seats.map((number) => {
        const offer = view.offers.find((each) => each.seat === number && each.action === "buzz");
        const buzz = phase.type === "racing" && phase.buzzers.find((each) => each.seat === number);
        const until = buzz ? buzz.until : (offer?.after ?? 0);
        return (
          <button
            key={number}
            type="button"
            class={classes("buzzer", buzz && "buzzed", !buzz && (!offer || until > now) && "dead")}
            style={seatColour(seat(number).badge)}
            // A click comes late, and not at all while another finger is down.
            onPointerDown={() => onBuzz(number)}
            onClick={(event) => event.detail === 0 && onBuzz(number)}
          >
            <span class="unseen">{say("buzzer", { name: seat(number).name })}</span>
            <Badge of={seat(number)} />
            <b class="display clipped" aria-hidden="true">
              {until > now ? Math.ceil((until - now) / 1000) : seat(number).name}
            </b>
          </button>
        );
      })}
    </div>
  );
}
