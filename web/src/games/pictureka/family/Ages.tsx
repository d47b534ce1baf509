import { Baby, Backpack, Coffee } from "lucide";
import { mayChange } from "../../../shell/people/standing";
import { useVisit } from "../../../shell/room/visit";
import type { SeatView } from "../../../shell/types";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { listed } from "../../../ui/i18n/phrasebook";
import { useOptimistic } from "../../../ui/optimistic";
import type { Age } from "../types";
import styles from "./Ages.module.css";
import { sayOfFamily } from "./words";

const ICONS = { little: Baby, kid: Backpack, grown: Coffee };

function AgeRow({ seat }: { seat: SeatView }) {
  const { room, ask } = useVisit();
  const { chair, handicap, name } = seat;
  const [chosen, choose] = useOptimistic(handicap.age, (age) =>
    ask({ type: "set_handicap", chair, handicap: { ...handicap, age } }),
  );
  return (
    <fieldset class={styles.ageRow} disabled={!mayChange(room, seat)} aria-label={name}>
      <span class="beside">
        <Badge of={seat} />
        <b class="clipped" dir="auto">
          <Name of={name} />
        </b>
      </span>
      <span class={styles.bands}>
        {(Object.keys(ICONS) as Age[]).map((age) => (
          <button
            key={age}
            type="button"
            class="button"
            aria-pressed={age === chosen}
            onClick={() => choose(age)}
          >
            <Icon of={ICONS[age]} />
            {sayOfFamily(age)}
          </button>
        ))}
      </span>
    </fieldset>
  );
}

function AgeList({ seats, title, note }: { seats: SeatView[]; title: string; note: string }) {
  return (
    <section class={classes("paper", styles.ages)} aria-label={title}>
      <p>
        <b>{title}</b>
        <small class="quiet">{note}</small>
      </p>
      {seats.map((seat) => (
        <AgeRow key={seat.chair} seat={seat} />
      ))}
    </section>
  );
}

/** Only a family game goes by age. */
export function AgeQuestion() {
  const { room } = useVisit();
  const seats = room.seats.filter((seat) => mayChange(room, seat));
  if (room.preset !== "family" || seats.length === 0) return null;
  return <AgeList seats={seats} title={sayOfFamily("who")} note={sayOfFamily("who_note")} />;
}

export function AgesUnsaid() {
  const { preset, seats } = useVisit().room;
  const names = seats.filter((seat) => !seat.bot && !seat.handicap.age).map((seat) => seat.name);
  if (preset !== "family" || names.length === 0) return null;
  return (
    <p class="prompt">{sayOfFamily("unsaid", { names: listed(names), count: names.length })}</p>
  );
}

/** This device's people who have come since the deal. */
function useLatecomers(): SeatView[] {
  const { room } = useVisit();
  const dealt = room.play?.seats.map((seat) => seat.chair) ?? [];
  return room.seats.filter((seat) => seat.mine && !dealt.includes(seat.chair));
}

export function LatecomersAge() {
  const seats = useLatecomers().filter((seat) => !seat.handicap.age);
  if (seats.length === 0) return null;
  return (
    <div class={styles.latecomer}>
      <AgeList seats={seats} title={sayOfFamily("who")} note={sayOfFamily("late_note")} />
    </div>
  );
}
