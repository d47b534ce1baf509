import { BellRing, Pointer } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { useGameTime } from "../../../shell/room/game_clock";
import { classes } from "../../../ui/classes";
import { Badge, seatColour } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { mayMove } from "../../../ui/screen";
import { useTable } from "../table";
import { say } from "../words";
import styles from "./Buzzers.module.css";

const JUMP = ["none", "translateY(-12%)", "none"];

interface Props {
  seats: number[];
  onBuzz: (seat: number) => void;
  /** How often the board has been tapped with no buzz first. The buzzers jump each time. */
  unbuzzed: number;
}

/** For players who share a screen. Keys 1 to 9 press them too. */
export function Buzzers({ seats, onBuzz, unbuzzed }: Props) {
  const { view, phase, seat } = useTable();
  const now = useGameTime();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (unbuzzed && mayMove())
      row.current?.animate({ transform: JUMP }, { duration: 250, iterations: 3 });
  }, [unbuzzed]);
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const pressed = seats[Number(event.key) - 1];
      if (pressed !== undefined && !event.repeat) onBuzz(pressed);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div class={classes(styles.buzzers, unbuzzed > 0 && styles.forgotten)} ref={row}>
      {seats.map((number) => {
        const offer = view.offers.find((each) => each.seat === number && each.action === "buzz");
        const buzz = phase.type === "racing" && phase.buzzers.find((each) => each.seat === number);
        const until = buzz ? buzz.until : (offer?.after ?? 0);
        return (
          <button
            key={number}
            type="button"
            class={classes(
              styles.buzzer,
              buzz && styles.buzzed,
              !buzz && (!offer || until > now) && styles.dead,
            )}
            style={seatColour(seat(number).badge)}
            // A click comes late, and not at all while another finger is down.
            onPointerDown={() => onBuzz(number)}
            onClick={(event) => event.detail === 0 && onBuzz(number)}
          >
            <span class="unseen">{say("buzzer", { name: seat(number).name })}</span>
            <Badge of={seat(number)} />
            <b class="display clipped" aria-hidden="true">
              {until > now ? Math.ceil((until - now) / 1000) : <Name of={seat(number).name} />}
            </b>
            <Icon of={buzz ? Pointer : BellRing} />
          </button>
        );
      })}
    </div>
  );
}
